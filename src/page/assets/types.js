// The shapes that the scripts share. The API's are those of openapi.yaml, as far as they are used.

/**
 * @typedef {"X" | "O"} Mark
 * @typedef {{rows: number, cols: number, in_a_row: number, misere: boolean, solved: boolean}} Rules
 * @typedef {{mark: Mark, cell: number}} Move
 * @typedef {"win" | "draw" | "loss"} Outcome
 * @typedef {Move & {outcome: Outcome | null, plies: number | null, reason: string}} Evaluation
 * @typedef {"forced" | "best" | "inaccuracy" | "missed_win" | "blunder"} Grade
 * @typedef {Evaluation & {grade: Grade, best_cells: number[]}} ReviewedMove
 * @typedef {{moves: ReviewedMove[]}} Review
 * @typedef {{variant: string, board: string, turn: Mark | null}} Position
 * @typedef {{search: SearchNode, minimax_nodes: number, alpha_beta_nodes: number}} GameTree
 */

/**
 * @typedef {object} Analysis
 * @property {Rules} rules
 * @property {Evaluation[]} moves
 * @property {number[]} best_line
 * @property {string} explanation
 * @property {Move | null} ai_move
 */

/**
 * @typedef {object} SearchNode
 * @property {number | null} cell
 * @property {number | null} alpha
 * @property {number | null} beta
 * @property {number | null} score
 * @property {number} nodes
 * @property {SearchNode[]} children
 */

/**
 * @typedef {object} Game
 * @property {string} id
 * @property {number} version
 * @property {string} variant
 * @property {Rules} rules
 * @property {string} x
 * @property {string} o
 * @property {{x: string | null, o: string | null}} names
 * @property {number | null} seed
 * @property {boolean} protected
 * @property {boolean} refereed
 * @property {number} round
 * @property {{x: number, o: number, draws: number}} tally
 * @property {Mark | null} rematch
 * @property {{board: string}} start
 * @property {Mark | null} turn
 * @property {string} status
 * @property {Mark | null} winner
 * @property {number[][]} winning_lines
 * @property {number[]} legal_moves
 * @property {Move[]} moves
 * @property {Move | null} ai_move
 * @property {string | null} deadline
 * @property {string} [invite]
 * @property {{x?: string, o?: string}} [tokens]
 */

/**
 * This window's place at a game: all that the server does not know.
 * @typedef {object} Table
 * @property {string} id
 * @property {"ai" | "local" | "friend" | "watch" | "spectate"} mode
 * @property {Mark} [seat] The visitor's own mark, where there is just one.
 * @property {string} [token]
 * @property {string} [invite] The code that the seat was offered or taken with.
 * @property {string} [invitation] The link to the other seat, as release 1.0.0 saved it.
 * @property {Record<Mark, string>} [levels] The two AIs that the page moves for.
 * @property {string} [why] Why the visitor only watches.
 * @property {boolean} [isByLink] Others know the game, and may change it.
 */

/**
 * A wish to change the game, or to read it afresh. An undo goes on until `keep` moves are left.
 * @typedef {object} Action
 * @property {"moves" | "undo" | "resign" | "rematch" | "read"} kind
 * @property {number} [cell]
 * @property {Mark} [mark]
 * @property {number} [keep]
 */

export {};
