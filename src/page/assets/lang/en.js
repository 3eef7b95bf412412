// The page in English. Every other language has this shape.

/** @import { Analysis, Evaluation, Mark, Move, ReviewedMove } from "../types.js" */

import { is3x3, label } from "../model/cells.js";

const PLACES = [
  ...["top left", "top", "top right"],
  ...["left", "centre", "right"],
  ...["bottom left", "bottom", "bottom right"],
];
const GRADES = {
  forced: "All moves are equal",
  best: "Best",
  inaccuracy: "Inaccuracy",
  missed_win: "Missed win",
  blunder: "Blunder",
};

/** @param {number} cell */
const named = (cell) => (is3x3() ? `${cell} (${PLACES[cell - 1]})` : label(cell));
/** @param {number[]} cells */
const anyOf = (cells) =>
  new Intl.ListFormat("en-GB", { type: "disjunction" }).format(cells.map(label));
/** @param {number} count */
const grouped = (count) => count.toLocaleString("en");

/** @type {Record<string, string>} By the API's error codes, and some of the page's own. */
const notices = {
  joined: "Your friend has joined.",
  undone: "A move was taken back.",
  counted: "The server has answered: that counted.",
  replaced: "That game has expired or been deleted, so here is a new one.",

  slow: "The server is slow to answer. Still trying…",
  unconfirmed: "No answer yet, so that may not have counted. Still trying…",
  reconnecting: "The connection has dropped. Reconnecting…",
  unreachable: "The server cannot be reached. Check your connection.",
  store_unavailable: "The server cannot reach its games just now.",
  at_capacity: "The server is full. Try again in a while.",
  rate_limited: "That was too much at once. Wait a moment, and try again.",
  internal_error: "The server ran into an error. Reload to see whether that counted.",

  stale_version: "That did not count: the game had moved on. This is where it stands.",
  cell_occupied: "That move did not count: the cell was taken meanwhile.",
  game_over: "That did not count: the game is over.",
  not_your_turn: "That move did not count: it is not your turn.",
  nothing_to_undo: "There is nothing more to take back.",
  unauthorized: "That did not count: you hold no seat in this game.",
  forbidden: "Your seat is not allowed to do that.",
  bad_name: "A name has at most 40 characters, and no control characters.",

  game_not_found: "This game has expired or been deleted.",
  dead_link: "The game of that link has expired or been deleted.",
  cut_link: "That link is not whole. Ask for it again.",
  dead_invite: "No game has this code. Check all eight characters, or ask for a new one.",

  watch_link: "This link holds no seat.",
  game_full: "Somebody else has taken the seat.",
  seat_taken: "That seat is somebody else’s.",
  seat_of_ai: "That seat is the AI’s.",
  seat_open: "To take the open seat, you need the invitation.",
  bad_token: "The link’s secret is cut off or wrong. Ask for the link again.",
};

export const english = {
  tag: "en",
  name: "English",
  comma: ", ",
  colon: ": ",
  title: "Tic-tac-toe",
  apiReference: "API",
  game: "Game",
  board: "Board",

  empty: "empty",
  lastMove: "last move",
  suggested: "suggested",
  inWinningLine: "in the line",
  /** @param {number} cell */
  cell: (cell) => `Cell ${named(cell)}`,
  /** @type {(move: Evaluation, rank: number) => string} */
  value: ({ outcome, plies }, rank) =>
    outcome
      ? { win: `Win in ${plies}`, draw: "Draw", loss: `Loss in ${plies}` }[outcome]
      : `Choice ${rank}, not proved`,

  /** @param {number} count */
  goal: (count) => `${count} in a row wins.`,
  avoidALine: "Whoever makes three in a row loses.",
  noGame: "No game here",
  waitingForFriend: "Waiting for a friend",
  sendTheLink: "Send them the link, or read them the code.",
  watching: "You are watching.",
  thinking: "Thinking…",
  aiThinks: "The AI is thinking…",
  itIsADraw: "A draw",
  youWin: "You win",
  youAskedRematch: "You have asked for a rematch.",
  /** @param {Mark} mark */
  rematchAsked: (mark) => `${mark} asks for a rematch.`,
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
  /** @param {Mark} mark */
  ranOutOfTime: (mark) => `${mark} ran out of time.`,
  /** @param {Mark} mark */
  madeALine: (mark) => `${mark} made three in a row.`,
  /** @param {Move} move */
  played: ({ mark, cell }) => `${mark} played ${named(cell)}.`,
  /** @type {(move: Move, grade: string) => string} */
  playedAndGraded: ({ mark, cell }, grade) => `${mark} played ${label(cell)}. ${grade}.`,
  /** @type {(shown: number, total: number) => string} */
  moveOf: (shown, total) => `Move ${shown} of ${total}`,
  /** @param {string} cell */
  tapAgain: (cell) => `Tap ${cell} again to play it.`,
  /** @param {string} cell */
  playAt: (cell) => `Play ${cell}`,

  hint: "Hint",
  undo: "Undo",
  resign: "Resign",
  rematch: "Rematch",
  acceptRematch: "Accept",
  newGame: "New game",
  cancel: "Cancel",
  /** @param {Mark} mark */
  askResign: (mark) => `Resign as ${mark}? That cannot be undone.`,
  withdraw: "Withdraw",
  askWithdraw: "Withdraw the invitation? Its link and its code will stop working.",
  askLeave: "Your friend is still playing. Resign, and start a new game?",
  back: "Step back",
  forward: "Step on",
  play: "Play",
  pause: "Pause",
  replay: "Replay",
  showValues: "Show what each cell leads to",
  ranksKey: "A bare number ranks a move whose result is not proved.",
  valuesKey: "For the side to move, counting both sides’ moves.",
  /** @type {(best: Evaluation, analysis: Analysis) => string} */
  advice({ mark, cell }, { explanation, rules }) {
    // Every number in the server's sentence is a cell's, but for a count of moves.
    const sentence = explanation.replace(/\b\d+\b(?! of its)/g, (cell) => label(Number(cell)));
    return `For ${mark}: cell ${named(cell)}. ${sentence}${rules.solved ? " This is proved." : ""}`;
  },

  review: "Review",
  showMe: "Show me",
  noSlip: "No move gave away a win or a draw.",
  /** @type {(number: number, move: ReviewedMove) => string} */
  lostAt: (number, { mark, cell, best_cells }) =>
    `${mark} lost the game on move ${number}, by playing ${label(cell)} instead of ${anyOf(best_cells)}.`,
  /** @type {(number: number, move: ReviewedMove) => string} */
  slippedAt: (number, { mark, cell, best_cells }) =>
    `${mark} gave away a better result on move ${number}, by playing ${label(cell)} instead of ${anyOf(best_cells)}.`,
  /** @type {(number: number, move: Move) => string} */
  numbered: (number, { mark, cell }) => `${number}. ${mark} on ${label(cell)}`,
  /** @param {ReviewedMove} move */
  grade({ grade, cell, best_cells }) {
    if (grade === "forced" && best_cells.length === 1) return "The only move";
    return GRADES[grade] + (best_cells.includes(cell) ? "" : `: ${anyOf(best_cells)} was better`);
  },

  invite: "Share this game",
  seatLink: "Your friend’s link",
  orCode: "Or read them this code",
  watchLink: "For anyone to watch",
  localOnly:
    "These links work only on this computer. For others, start the server with --host 0.0.0.0, " +
    "and open this page by an address that they can reach.",
  copy: "Copy",
  copied: "Copied.",
  copyByHand: "The link is selected. Copy it from there.",
  haveCode: "Have a code?",
  joinTitle: "Join a game",
  code: "Code",
  yourName: "Your name, if you like",
  join: "Join",
  yourGames: "Your unfinished games",

  score: "Score",
  you: "You",
  /** @param {string} name */
  youAs: (name) => `${name} (you)`,
  /** @param {string} level */
  ai: (level) => `AI: ${level}`,
  opponent: "Opponent",
  they: "They do",
  player: "Player",
  openSeat: "Open seat",
  draws: "Draws",

  nextGame: "Next game",
  mode: "Who plays",
  modeAi: "You and the AI",
  modeLocal: "Two players",
  modeFriend: "Invite a friend",
  modeWatch: "AI against AI",
  classic: "Classic: 3×3",
  misere: "Misère: a line loses",
  four: "4×4, four in a row",
  five: "5×5, four in a row",
  gomoku: "Gomoku: 15×15, five in a row",
  custom: "Another size",
  rows: "Rows",
  cols: "Columns",
  inARow: "In a row",
  level: "Level",
  /** @type {Record<string, string>} */
  levels: {
    random: "Random",
    easy: "Easy",
    medium: "Medium",
    hard: "Hard",
    perfect: "Perfect",
    expert: "Expert",
    corner: "Corner script",
  },
  yourMark: "Your mark",
  whoStarts: "Who starts",
  clock: "Time for a move",
  noClock: "No limit",
  tenSeconds: "10 seconds",
  thirtySeconds: "30 seconds",
  twoMinutes: "2 minutes",
  firstAi: "The AI for X",
  secondAi: "The AI for O",
  start: "Start",

  howItThinks: "How the AI thinks",
  traceIntro:
    "It tries each move, each reply, and so on to the end. Each side picks what is best for " +
    "itself, and that value is passed up. Once a move is known to be no better than another, the " +
    "rest of its replies are skipped, so its value is only a limit. Open a move to look below it.",
  noTrace: "Nobody is to move. Step back to see a search.",
  /** @type {(visited: number, all: number) => string} */
  saving: (visited, all) =>
    `It looked at ${grouped(visited)} of ${grouped(all)} positions: skipping saved ${Math.floor(1000 - (1000 * visited) / all) / 10}%.`,
  /** @type {(mark: Mark, cell: number) => string} */
  plays: (mark, cell) => `${mark} plays ${cell}`,
  passedUp: "passed up",
  skipped: "Skipped: it cannot matter",
  /** @param {number} count */
  visited: (count) => (count === 1 ? "1 position" : `${grouped(count)} positions`),
  aDraw: "a draw",
  /** @type {(mark: Mark, plies: number) => string} */
  winsIn: (mark, plies) => `${mark} wins in ${plies}`,
  /** @type {(mark: Mark, result: string) => string} */
  atBest: (mark, result) => `${result}, or worse for ${mark}`,
  /** @type {(mark: Mark, result: string) => string} */
  atWorst: (mark, result) => `${result}, or better for ${mark}`,

  howToPlay: "How to play",
  howRules:
    "Take turns marking a free cell. Three of your marks in a row, a column or a diagonal win, " +
    "and a larger board may need more. A full board with no line is a draw.",
  howForks:
    "Win if you can, and block if you must. Then look for a fork: one move that threatens two " +
    "lines, so that only one can be blocked. Stop your opponent’s forks before they are made.",
  howOpenings:
    "In the classic game every opening is a draw. Answer the centre with a corner, and a corner " +
    "with the centre. Answer an edge with the centre, a corner beside it, or the opposite edge.",
  howKeys: "The arrow keys move around the board, and Enter plays. On 3×3, so do the keys 1 to 9.",
  lastCall: "See the API at work",
  lastCallIntro: "This page uses only the public API. Here is its latest call, and the reply.",
  tokenNote: "$TOKEN stands for your seat’s secret, which came with creating or joining the game.",
  lastEvent: "And the latest event from the game’s stream:",

  /** @param {string} code */
  unknownError: (code) => `The server refused that (${code}). Try again, or start a new game.`,
  notices,
};
