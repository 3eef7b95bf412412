// The page in English. Every other language has this shape.

/** @import { Analysis, Evaluation, Mark, Move, ReviewedMove } from "../types.js" */

import { is3x3, label } from "../model/cells.js";
import { isSlip } from "../model/coach.js";
import { colourOf } from "../model/stones.js";
import { goal, howTo } from "./en-help.js";
import { lead, ownMoves, percent } from "./numbers.js";

const PLACES = [
  ...["top left", "top", "top right"],
  ...["left", "centre", "right"],
  ...["bottom left", "bottom", "bottom right"],
];
const GRADES = {
  forced: "All moves are equal",
  best: "Best",
  good: "Good",
  inaccuracy: "Inaccuracy",
  missed_win: "Missed win",
  blunder: "Blunder",
};

const COLOURS = { black: "Black", white: "White" };

/** @param {Mark} mark */
function who(mark) {
  const colour = colourOf(mark);
  return colour ? COLOURS[colour] : mark;
}

/** @param {number | null} [number] It is 0 for any. */
const smallBoard = (number) => (number ? `the ${PLACES[number - 1]} board` : "any open board");
/** @param {Evaluation} move */
const result = ({ outcome, plies }) =>
  outcome &&
  { win: `Win in ${ownMoves(plies)}`, draw: "Draw", loss: `Loss in ${ownMoves(plies)}` }[outcome];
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
  internal_error: "The server ran into an error.",
  not_withdrawn: "Your earlier invitation could not be withdrawn, and still works.",

  stale_version: "That did not count: the game had moved on. This is where it stands.",
  cell_occupied: "That move did not count: the cell was taken meanwhile.",
  game_over: "That did not count: the game is over.",
  not_your_turn: "That move did not count: it is not your turn.",
  illegal_move: "That move did not count: the rules forbid it.",
  two_threes: "Black may not play there: it would make two open threes.",
  two_fours: "Black may not play there: it would make two fours.",
  overline: "Black may not play there: it would make six or more in a row.",
  wrong_small_board: "The last move has sent you to the highlighted board. Play there.",
  closed_small_board: "That small board has been taken. Play in a highlighted one.",
  nothing_to_undo: "There is nothing more to take back.",
  unauthorized: "That did not count: you hold no seat in this game.",
  forbidden: "Your seat is not allowed to do that.",
  bad_name: "A name has at most 40 characters, and no control characters.",

  game_not_found: "This game has expired or been deleted.",
  dead_link: "The game of that link has expired or been deleted.",
  cut_link: "That link is not whole. Ask for it again.",
  bad_position: "That link holds no position that can be studied. Ask for it again.",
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
  space: " ",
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
  value: (move, rank) => result(move) ?? `Choice ${rank}, ${percent(move.estimate)}, not proved`,
  forbiddenPoint: "forbidden",
  /** @param {number | null} [number] */
  sendsTo: (number) => `sends to ${smallBoard(number)}`,
  /** @param {number | null} [number] */
  leadsTo: (number) => `It sends to ${smallBoard(number)}.`,
  /** @param {number | null} [number] */
  whereToPlay: (number) => `Next: ${smallBoard(number)}.`,

  who,
  goal,
  /** @param {number} seconds */
  timeForAMove: (seconds) => `Each move has ${seconds} s.`,
  noGame: "No game here",
  waitingForFriend: "Waiting for a friend",
  sendTheLink: "Send them the link, or read them the code.",
  watching: "You are watching.",
  thinking: "Thinking…",
  aiThinks: "The AI is thinking…",
  itIsADraw: "A draw",
  youWin: "You win",
  yourMove: "Your turn",
  theirMove: "Their turn",
  theyAskedRematch: "They ask for a rematch.",
  youAskedRematch: "You have asked for a rematch.",
  /** @param {Mark} mark */
  rematchAsked: (mark) => `${who(mark)} asks for a rematch.`,
  /** @param {Mark} mark */
  wins: (mark) => `${who(mark)} wins`,
  /** @param {Mark} mark */
  turnOf: (mark) => `${who(mark)} to move`,
  /** @param {Mark} mark */
  yourTurn: (mark) => `Your turn, as ${who(mark)}`,
  /** @param {Mark} mark */
  waitingFor: (mark) => `Waiting for ${who(mark)}`,
  /** @param {Mark} mark */
  resigned: (mark) => `${who(mark)} resigned.`,
  /** @param {Mark} mark */
  ranOutOfTime: (mark) => `${who(mark)} ran out of time.`,
  /** @param {Mark} mark */
  madeALine: (mark) => `${who(mark)} made three in a row.`,
  /** @param {Mark} mark */
  tookMore: (mark) => `${who(mark)} took more small boards.`,
  /** @param {Move} move */
  played: ({ mark, cell }) => `${who(mark)} played ${named(cell)}.`,
  /** @type {(move: Move, grade: string) => string} */
  playedAndGraded: ({ mark, cell }, grade) => `${who(mark)} played ${label(cell)}. ${grade}.`,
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
  askResign: (mark) => `Resign as ${who(mark)}? That cannot be undone.`,
  withdraw: "Withdraw",
  askWithdraw: "Withdraw the invitation? Its link and its code will stop working.",
  askLeave: "Your friend is still playing. Resign, and start a new game?",
  askAbandon: "This game is not over. Leave it, and start a new one?",
  back: "Step back",
  forward: "Step on",
  play: "Play",
  pause: "Pause",
  replay: "Replay",
  showValues: "Keep hints on",
  ranksKey: "Numbers rank the best moves. ▲, ▼ and = mark a proved win, loss and draw.",
  valuesKey: "Each cell shows its result for the side to move, counting that side’s moves.",
  /** @type {(best: Evaluation, analysis: Analysis) => string} */
  advice({ mark, cell }, { explanation, rules }) {
    const sentence = explanation.replace(/\bX\b/g, who("X")).replace(/\bO\b/g, who("O"));
    const proof = rules.solved ? " This is proved." : "";
    return `For ${who(mark)}: ${is3x3() ? "cell " : ""}${named(cell)}. ${sentence}${proof}`;
  },

  whoIsAhead: "Who is ahead",
  lookDeeper: "Look deeper",
  lookedDeeper: "Looked deeper",
  estimatesKey: "A percentage is the result that the side to move can expect, with a draw as half.",
  /** @param {Evaluation} best */
  standing(best) {
    if (best.outcome === "win") return `${who(best.mark)} has a proved win.`;
    if (best.outcome === "draw") return "The best move is a proved draw.";
    // A move that the search has not rated may still hold.
    if (best.outcome === "loss") return `No move was found that saves ${who(best.mark)}.`;
    const ahead = lead(best);
    return ahead ? `${who(ahead.leader)} is ahead, at ${ahead.share}.` : "It is about even.";
  },
  /** @param {Evaluation} move */
  prospect: (move) => (move.outcome ? `${result(move)}, proved` : percent(move.estimate)),

  study: "Study",
  studyIntro: "Step to any move, and play another on the board to see where it leads.",
  studyGame: "Study this game",
  playOn: "Play on from here",
  backToTheGame: "Back to the first line",
  record: "The record of the moves",
  positionLink: "A link to this position",
  paste: "Paste moves, such as h8i9j10, or a board",
  firstToMove: "Who moves first",
  asUsual: "Automatic",
  nextBoard: "Small board to play in",
  anyBoard: "Any",
  /** @param {number} number */
  badMove: (number) => `Move ${number} cannot be played.`,
  /** @type {(code: string) => string} */
  badPaste(code) {
    if (code === "invalid_board")
      return "That is neither a list of moves nor a board of this game.";
    return code === "impossible_position"
      ? "No game reaches that board."
      : "That cannot be studied.";
  },

  review: "Review",
  reviewing: "Going through the moves…",
  graph: "The estimate after each move",
  /** @param {Mark} mark */
  isAhead: (mark) => `${who(mark)} ahead`,
  showMe: "Show me",
  noSlip: "No move gave away a win or a draw.",
  noBlunder: "The review found no blunder.",
  /** @type {(number: number, move: ReviewedMove) => string} */
  turnedAt(number, { mark, cell, best_cells, estimate, best_estimate }) {
    const turn = `The turning point was move ${number}, ${who(mark)} on ${label(cell)}.`;
    if (best_cells.includes(cell)) return turn;
    return `${turn} It left ${who(mark)} at ${percent(estimate)}, where ${anyOf(best_cells)} kept ${percent(best_estimate)}.`;
  },
  /** @type {(number: number, move: ReviewedMove) => string} */
  lostAt: (number, { mark, cell, best_cells }) =>
    `${who(mark)} lost the game on move ${number}, by playing ${label(cell)} instead of ${anyOf(best_cells)}.`,
  /** @type {(number: number, move: ReviewedMove) => string} */
  slippedAt: (number, { mark, cell, best_cells }) =>
    `${who(mark)} gave away a better result on move ${number}, by playing ${label(cell)} instead of ${anyOf(best_cells)}.`,
  /** @type {(number: number, move: Move) => string} */
  numbered: (number, { mark, cell }) => `${number}. ${who(mark)} on ${label(cell)}`,
  /** @param {ReviewedMove} move */
  grade(move) {
    const { grade, cell, best_cells, estimate } = move;
    if (grade === "forced" && (estimate !== undefined || best_cells.length === 1)) {
      return "The only move";
    }
    if (best_cells.includes(cell)) return GRADES[grade];
    return isSlip(move) ? `${GRADES[grade]}: ${anyOf(best_cells)} was better` : GRADES.good;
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
  modeStudy: "Study a game or a position",
  classic: "Classic: 3×3",
  misere: "Misère: a line loses",
  ultimate: "Ultimate: nine boards",
  ultimateMajority: "Ultimate: most boards win",
  four: "4×4, four in a row",
  five: "5×5, four in a row",
  gomoku: "Gomoku: 15×15, five in a row",
  gomokuExact: "Gomoku: exactly five",
  renju: "Renju: with bans for Black",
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
  /** @type {(strength: number, most: number) => string} */
  strengthOutOf: (strength, most) => `Strength: ${strength} of ${most}`,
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
  plays: (mark, cell) => `${who(mark)} plays ${cell}`,
  passedUp: "passed up",
  skipped: "Skipped: it cannot matter",
  /** @param {number} count */
  visited: (count) => (count === 1 ? "1 position" : `${grouped(count)} positions`),
  aDraw: "a draw",
  /** @type {(mark: Mark, plies: number) => string} */
  winsIn: (mark, plies) => `${who(mark)} wins in ${ownMoves(plies)}`,
  /** @type {(mark: Mark, result: string) => string} */
  atBest: (mark, result) => `${result}, or worse for ${who(mark)}`,
  /** @type {(mark: Mark, result: string) => string} */
  atWorst: (mark, result) => `${result}, or better for ${who(mark)}`,

  howToPlay: "How to play",
  howTo,
  howKeys: "The arrow keys move around the board, and Enter plays. On 3×3, so do the keys 1 to 9.",
  lastCall: "See the API at work",
  lastCallIntro: "This page uses only the public API. Here is its latest call, and the reply.",
  tokenNote: "$TOKEN stands for your seat’s secret, which came with creating or joining the game.",
  lastEvent: "And the latest event from the game’s stream:",

  /** @param {string} code */
  unknownError: (code) => `The server refused that (${code}). Try again, or start a new game.`,
  notices,
};
