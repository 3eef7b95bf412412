// The shapes that the scripts share. The API's are those of openapi.yaml, as far as they are used.

/**
 * @typedef {"X" | "O"} Mark
 * @typedef {{rows: number, cols: number, in_a_row: number, misere: boolean, solved: boolean}} Rules
 * @typedef {{mark: Mark, cell: number}} Move
 * @typedef {"win" | "draw" | "loss"} Outcome
 * @typedef {{outcome: Outcome | null, plies: number | null, estimate?: number}} Worth
 * @typedef {Move & Worth & {reason: string}} Evaluation
 * @typedef {"forced" | "best" | "good" | "inaccuracy" | "missed_win" | "blunder"} Grade
 * @typedef {Evaluation & {grade: Grade, best_cells: number[], best_estimate?: number}} ReviewedMove
 * @typedef {{moves: ReviewedMove[], turning_point?: number | null}} Review
 * @typedef {{board: string, turn: Mark | null, next_board?: number | null}} Start
 * @typedef {Start & {variant: string}} Position
 * @typedef {Partial<Position> & {moves?: number[] | string}} Line Moves, played from a position.
 * @typedef {{search: SearchNode, minimax_nodes: number, alpha_beta_nodes: number}} GameTree
 */

/**
 * @typedef {object} Analysis
 * @property {string} variant
 * @property {Rules} rules
 * @property {string} board
 * @property {Mark | null} turn
 * @property {number | null} [next_board]
 * @property {string} status
 * @property {Mark | null} winner
 * @property {number[][]} winning_lines
 * @property {number[]} [forbidden]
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
 * @property {string} id It is empty in a game of two AIs, which the server does not store.
 * @property {number} version
 * @property {string} variant
 * @property {Rules} rules
 * @property {string} x
 * @property {string} o
 * @property {number | null} [strength]
 * @property {{x: string | null, o: string | null}} names
 * @property {number | null} seed
 * @property {boolean} protected
 * @property {boolean} refereed
 * @property {number | null} move_seconds
 * @property {number} round
 * @property {{x: number, o: number, draws: number}} tally
 * @property {Mark | null} rematch
 * @property {Start} start
 * @property {Mark | null} turn
 * @property {string} status
 * @property {Mark | null} winner
 * @property {number[][]} winning_lines
 * @property {number[]} legal_moves
 * @property {number[]} [forbidden]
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
 * @property {"ai" | "local" | "friend" | "watch" | "study" | "spectate"} mode
 * @property {Mark} [seat] The visitor's own mark, where there is just one.
 * @property {string} [token]
 * @property {string} [invite] The code that the seat was offered or taken with.
 * @property {Record<Mark, string>} [levels] The two AIs that the page moves for.
 * @property {Game} [game] Their game so far.
 * @property {number[]} [studied] The moves that a study began with.
 * @property {string} [why] Why the visitor only watches.
 * @property {boolean} [isByLink] Others know the game, and may change it.
 */

/**
 * A game that the visitor would like to start.
 * @typedef {object} Choice
 * @property {Omit<Table, "id">} place
 * @property {() => Promise<Game>} create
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
