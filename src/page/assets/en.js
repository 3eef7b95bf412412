// The page in English. Every other language has this shape.

/** @import { Evaluation, Mark, Move, ReviewedMove } from "./types.js" */

const PLACES = [
  ...["top left", "top", "top right"],
  ...["left", "centre", "right"],
  ...["bottom left", "bottom", "bottom right"],
];
const GRADES = {
  forced: "As good as any",
  best: "Best",
  inaccuracy: "Inaccuracy",
  missed_win: "Missed win",
  blunder: "Blunder",
};

/** @param {number} cell */
const named = (cell) => `${cell} (${PLACES[cell - 1]})`;
/** @param {number[]} cells */
const anyOf = (cells) =>
  new Intl.ListFormat("en-GB", { type: "disjunction" }).format(cells.map(String));

export const english = {
  tag: "en",
  name: "English",
  comma: ", ",
  title: "Tic-tac-toe",
  apiReference: "API",
  game: "Game",
  board: "Board",

  empty: "empty",
  suggested: "suggested",
  inWinningLine: "in the winning line",
  /** @param {number} cell */
  cell: (cell) => `Cell ${named(cell)}`,
  /** @param {Evaluation} move */
  value: ({ outcome, plies }) =>
    ({ win: `Win in ${plies}`, draw: "Draw", loss: `Loss in ${plies}` })[outcome],

  pickACell: "Pick a cell, or press 1 to 9.",
  pickAgainstAi: "You are playing the AI. Pick a cell.",
  gameGone: "This game is gone",
  sendTheLink: "Send your friend the link to their seat.",
  watching: "You are watching.",
  itIsADraw: "A draw",
  youWin: "You win",
  /** @param {Mark} mark */
  wins: (mark) => `${mark} wins`,
  /** @param {Mark} mark */
  turnOf: (mark) => `${mark} to move`,
  /** @param {Mark} mark */
  yourTurn: (mark) => `Your turn, as ${mark}`,
  /** @param {Mark} mark */
  waitingFor: (mark) => `Waiting for ${mark}`,
  /** @param {Mark} mark */
  resigned: (mark) => `${mark} resigned.`,
  /** @param {Move} move */
  played: ({ mark, cell }) => `${mark} played ${named(cell)}.`,
  /** @type {(move: Move, grade: string) => string} */
  playedAndGraded: ({ mark, cell }, grade) => `${mark} played ${cell}. ${grade}.`,
  /** @type {(shown: number, total: number) => string} */
  moveOf: (shown, total) => (shown ? `Move ${shown} of ${total}` : "The start"),

  hint: "Hint",
  undo: "Undo",
  resign: "Resign",
  newGame: "New game",
  back: "Step back",
  forward: "Step on",
  play: "Play",
  pause: "Pause",
  replay: "Replay",
  showValues: "Show what each cell leads to",
  valuesKey: "With best play, counting both sides’ moves.",
  /** @type {(best: Evaluation, explanation: string) => string} */
  advice: ({ cell }, explanation) => `Try ${named(cell)}. ${explanation}`,

  review: "Review",
  showMe: "Show me",
  noSlip: "No move changed the result.",
  /** @type {(number: number, move: ReviewedMove) => string} */
  lostAt: (number, { mark, cell, best_cells }) =>
    `${mark} lost the game on move ${number}, by playing ${cell} instead of ${anyOf(best_cells)}.`,
  /** @type {(number: number, move: ReviewedMove) => string} */
  slippedAt: (number, { mark, cell, best_cells }) =>
    `${mark} gave away a better result on move ${number}, by playing ${cell} instead of ${anyOf(best_cells)}.`,
  /** @type {(number: number, move: Move) => string} */
  numbered: (number, { mark, cell }) => `${number}. ${mark} on ${cell}`,
  /** @param {ReviewedMove} move */
  grade: ({ grade, cell, best_cells }) =>
    GRADES[grade] + (best_cells.includes(cell) ? "" : `: ${anyOf(best_cells)} was better`),

  invite: "Invite",
  seatLink: "For your opponent only",
  watchLink: "For anyone to watch",
  copy: "Copy",
  rematch: "For a rematch, one of you starts a new game and sends its link.",
  copied: "Copied.",
  copyByHand: "The link is selected. Copy it from there.",

  score: "Score",
  reset: "Reset",
  you: "You",
  ai: "AI",
  opponent: "Opponent",
  draws: "Draws",

  nextGame: "Next game",
  mode: "Who plays",
  modeAi: "You and the AI",
  modeLocal: "Two players",
  modeFriend: "Invite a friend",
  modeWatch: "AI against AI",
  level: "Level",
  random: "Random: any move",
  easy: "Easy: takes a win",
  medium: "Medium: wins and blocks",
  hard: "Hard: mostly perfect",
  perfect: "Perfect: never loses",
  corner: "Corner script: always starts",
  yourMark: "Your mark",
  whoStarts: "Who starts",
  firstAi: "X, who starts",
  secondAi: "O, who replies",
  start: "Start",

  howToPlay: "How to play",
  howRules:
    "Take turns marking a free cell. Three of your marks in a row, a column or a diagonal win. " +
    "A full board with no line is a draw.",
  howForks:
    "Win if you can, and block if you must. Then look for a fork: one move that threatens two " +
    "lines, so that only one can be blocked. Stop your opponent’s forks before they are made.",
  howOpenings:
    "With best play every opening is a draw. Answer the centre with a corner, and a corner with " +
    "the centre. Answer an edge with the centre, a corner beside it, or the opposite edge.",
  howKeys: "The arrow keys move around the board, and Enter plays. The keys 1 to 9 play a cell.",
  lastCall: "See the API at work",
  lastCallIntro: "This page uses only the public API. Here is its latest call, and the reply.",

  reconnecting: "The connection has dropped. Reconnecting…",
  /** @param {string} code */
  unknownError: (code) => `The server refused that (${code}). Try again, or start a new game.`,
  /** @type {Record<string, string>} */
  errors: {
    unreachable: "The server cannot be reached. Check your connection, and try again.",
    replaced: "That game has expired or been deleted, so here is a new one.",
    dead_link: "The game of that link has expired or been deleted.",
    game_not_found: "This game has expired or been deleted. Start a new one.",
    stale_version: "The game had moved on. The board now shows where it stands.",
    unauthorized: "This link does not hold a seat in the game. Ask for it again.",
    forbidden: "Your seat is not allowed to do that.",
    not_your_turn: "It is not your turn.",
    rate_limited: "That was too many new games at once. Wait a moment, and try again.",
    at_capacity: "The server is full. Try again in a while.",
    store_unavailable: "The server cannot reach its games just now. Try again in a moment.",
    internal_error: "The server ran into an error. Try again, or start a new game.",
  },
};
