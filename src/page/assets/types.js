// The shapes that the scripts share. Those of the API are generated from openapi.yaml.

/** @import * as api from "openapi" */

/**
 * @typedef {api.Analysis} Analysis
 * @typedef {api.Evaluation} Evaluation
 * @typedef {api.CreatedGame} Game
 * @typedef {api.GameTree} GameTree
 * @typedef {api.Mark} Mark
 * @typedef {api.NewGame} NewGame
 * @typedef {api.Position} Position
 * @typedef {api.Problem} Problem
 * @typedef {api.Review} Review
 * @typedef {api.ReviewedMove} ReviewedMove
 * @typedef {api.Rules} Rules
 * @typedef {api.SearchNode} SearchNode
 * @typedef {api.Tally} Tally
 * @typedef {Pick<api.Move, "mark" | "cell">} Move
 */

/**
 * What is on the board. The server stores no study and no game of two AIs, so those have only the
 * fields of a position.
 * @typedef {Position & Partial<Game>} Round
 */

/**
 * Moves that are played from a position, as the API takes them.
 * @typedef {object} Line
 * @property {string} [variant]
 * @property {string} [board]
 * @property {Mark | null} [turn]
 * @property {number | null} [next_board]
 * @property {string} [moves]
 */

/**
 * One of the visitor's games or studies: all that the server does not know of it.
 * @typedef {object} Table
 * @property {string} id The server's, or the page's own where the server stores nothing.
 * @property {"ai" | "local" | "friend" | "watch" | "study" | "spectate"} mode
 * @property {Mark} [seat] The visitor's own mark, where there is just one.
 * @property {string} [token]
 * @property {string} [invite] The code that the seat was offered or taken with.
 * @property {boolean} [isByLink] Others know the game, and may change it.
 * @property {string} [why] Why the visitor only watches.
 * @property {Line} [line] What a study began with, or the game of two AIs so far.
 * @property {string} [variation] A study's moves, while they differ from those.
 * @property {boolean} [isEntered] The study began with no moves, so its first line grows on the board.
 * @property {Match} [match]
 */

/**
 * The series of two AIs.
 * @typedef {{levels: Record<Mark, string>, strength?: number, seed: number, tally: Tally}} Match
 */

/**
 * A table as the list has it.
 * @typedef {object} Bookmark
 * @property {Summary} [summary]
 * @property {number} [seen] The latest version of the game that the visitor has seen.
 * @property {number} [dismissed] The version whose news the visitor has waved away.
 * @property {number} [usedAt]
 * @property {number | null} [cursor]
 * @typedef {Table & Bookmark} Entry
 * @typedef {Omit<Round, "start" | "moves" | "legal_moves" | "winning_lines"> & {played: number}} Summary
 */

/** @typedef {() => Promise<{table: Table, game: Round}>} Choice It makes a table to sit down at. */

/**
 * A wish to change the game. An undo goes on until `keep` moves are left.
 * @typedef {object} Action
 * @property {"moves" | "undo" | "resign" | "rematch"} kind
 * @property {number} [cell]
 * @property {Mark} [mark]
 * @property {number} [keep]
 */

export {};
