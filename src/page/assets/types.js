// The shapes that the scripts share. The API's are those of openapi.yaml, as far as they are used.

/**
 * @typedef {"X" | "O"} Mark
 * @typedef {{mark: Mark, cell: number}} Move
 * @typedef {Move & {outcome: "win" | "draw" | "loss", plies: number, reason: string}} Evaluation
 * @typedef {"forced" | "best" | "inaccuracy" | "missed_win" | "blunder"} Grade
 * @typedef {Evaluation & {grade: Grade, best_cells: number[]}} ReviewedMove
 * @typedef {{moves: ReviewedMove[]}} Review
 * @typedef {{board: string, turn: Mark | null}} Position
 * @typedef {Position & {moves: Evaluation[], explanation: string}} Analysis
 */

/**
 * @typedef {object} Game
 * @property {string} id
 * @property {number} version
 * @property {string} x
 * @property {string} o
 * @property {boolean} protected
 * @property {Position} start
 * @property {Mark | null} turn
 * @property {string} status
 * @property {Mark | null} winner
 * @property {number[][]} winning_lines
 * @property {number[]} legal_moves
 * @property {Move[]} moves
 * @property {Move | null} ai_move
 * @property {{x?: string, o?: string}} [tokens]
 */

/**
 * This window's place at a game.
 * @typedef {object} Table
 * @property {string} id
 * @property {"ai" | "local" | "friend" | "watch" | "spectate"} mode
 * @property {Mark} [seat] The visitor's own mark, where there is just one.
 * @property {string} [token]
 * @property {string} [invitation] The link to the other seat.
 */

/**
 * What a link says.
 * @typedef {Pick<Table, "id" | "seat" | "token" | "invitation">} Link
 */

export {};
