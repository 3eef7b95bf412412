// The page in English. Every other language has this shape.

/** @import { Analysis, Evaluation, Mark, Move, ReviewedMove } from "../types.js" */

import { is3x3, label } from "../model/cells.js";
import { isSlip } from "../model/coach.js";
import { side, state } from "../model/state.js";
import { colourOf } from "../model/stones.js";
import { goal, howTo, variantName } from "./en-help.js";
import { tree } from "./en-tree.js";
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

/** @param {Mark} mark */
const player = (mark) => state.game?.names?.[side(mark)] ?? who(mark);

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
/** @type {Record<string, string>} Why a move of a pasted game cannot be played. */
const CAUSES = {
  cell_occupied: "that place is already taken",
  game_over: "the game is already over",
  invalid_cell: "this board has no such place",
  two_threes: "it would give Black two open threes",
  two_fours: "it would give Black two fours",
  overline: "it would give Black six or more in a row",
  wrong_small_board: "it is in the wrong small board",
  closed_small_board: "its small board is closed",
};

/** @type {Record<string, string>} By the API's error codes, and some of the page's own. */
const notices = {
  joined: "Your friend has joined.",
  undone: "A move was taken back.",
  counted: "The server has answered: that counted.",
  game_kept: "What you left is kept under “Your games”.",
  invitation_kept: "Your earlier invitation still stands. It is under “Your games”.",
  replaced: "That game has expired or been deleted, so here is a new one.",

  slow: "The server is slow to answer. Still trying…",
  unconfirmed: "No answer yet, so that may not have counted. Still trying…",
  reconnecting: "The connection has dropped. Reconnecting…",
  unreachable: "The server cannot be reached. Check your connection.",
  store_unavailable: "The server cannot reach its games just now.",
  at_capacity: "The server is full. Try again in a while.",
  rate_limited: "That was too much at once. Wait a moment, and try again.",
  internal_error: "The server ran into an error.",
  cannot_look_deeper: "The server is too busy to look deeper. Try again in a while.",
  body_too_large: "That is too large for a saved game, which has at most 64 KB.",
  unreadable_file: "That file could not be read.",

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
  withdrawn: "The invitation has been withdrawn.",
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
  variantName,
  /** @type {(seconds: number, first?: number) => string} */
  timeForAMove: (seconds, first) =>
    `Each move has ${seconds} s${first && first !== seconds ? `, and each side’s first has ${first} s` : ""}.`,
  setOpening: "The first few moves are set.",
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
  youWon: "You won",
  youLost: "You lost",
  youLostOnTime: "You lost on time",
  theyWantRematch: "They ask for a rematch",
  youWantRematch: "You have asked for a rematch",
  youAskedRematch: "You have asked for a rematch.",
  /** @param {Mark} mark */
  rematchAsked: (mark) => `${player(mark)} asks for a rematch.`,
  /** @param {Mark} mark */
  wins: (mark) => `${player(mark)} wins`,
  /** @param {Mark} mark */
  turnOf: (mark) => `${who(mark)} to move`,
  /** @param {Mark} mark */
  yourTurn: (mark) => `Your turn, as ${who(mark)}`,
  /** @param {Mark} mark */
  waitingFor: (mark) => `Waiting for ${player(mark)}`,
  /** @param {Mark} mark */
  resigned: (mark) => `${player(mark)} resigned.`,
  /** @param {Mark} mark */
  ranOutOfTime: (mark) => `${player(mark)} ran out of time.`,
  /** @param {Mark} mark */
  madeALine: (mark) => `${player(mark)} made three in a row.`,
  /** @param {Mark} mark */
  tookMore: (mark) => `${player(mark)} took more small boards.`,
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
  askLeave: "Your clock in this game goes on running. Start another game anyway?",
  close: "Close",
  stop: "Stop",
  back: "Step back",
  forward: "Step on",
  play: "Play",
  pause: "Pause",
  replay: "Replay",
  showValues: "Keep hints on",
  showNumbers: "Number the moves",
  /** @param {number} number */
  moveNumber: (number) => `move ${number}`,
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
  /** @type {(plies: number, goesOn: boolean) => string} */
  depth: (plies, goesOn) => `Depth ${plies}${goesOn ? ", and looking deeper…" : ""}`,
  /** @type {(first: string, shown: number, total: number, latest: string) => string} */
  inLine: (first, shown, total, latest) =>
    `The line from ${first}: ${shown} of ${total}, at ${latest}`,
  estimatesKey:
    "Point at a move or tap it to see its line. A percentage is the result that the side to move " +
    "can expect, with a draw as half.",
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
  openFile: "Open a saved game, or drop it here",
  saveSgf: "Save as SGF",
  savePicture: "Save as a picture",
  looksLikeGomoku: "Those points are not on this board, but they make a game of gomoku.",
  openAsGomoku: "Open it as gomoku",
  /** @type {(number: number, cause?: string) => string} */
  badMove: (number, cause = "") =>
    `Move ${number} cannot be played: ${CAUSES[cause] ?? "the rules forbid it"}.`,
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
  noBlunder: "No single move decided this game.",
  showBetter: "Show the best line",
  learn: "Learn from your mistakes",
  showAnswer: "Show the answer",
  nextMistake: "Next",
  finish: "Finish",
  /** @type {(nth: number, total: number) => string} */
  mistakeOf: (nth, total) => `Mistake ${nth} of ${total}`,
  /** @type {(mistake: ReviewedMove, tried?: number, verdict?: string) => string} */
  puzzle({ mark, cell, best_cells }, tried, verdict) {
    if (verdict === "shown") return `The best move was ${anyOf(best_cells)}.`;
    if (!tried) return `${who(mark)} played ${label(cell)} here. Find a better move.`;
    if (!verdict) return `Checking ${label(tried)}…`;
    if (verdict === "good") return `Yes, ${label(tried)} is a good move.`;
    return `No, ${label(tried)} is not good enough. Try another.`;
  },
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
  /** @param {string} [host] */
  invitedBy: (host) => (host ? `${host} invites you to a game.` : "You are invited to a game."),
  /** @type {(isFirst: boolean) => string} */
  youStart: (isFirst) => (isFirst ? "Your side starts." : "The other side starts."),
  seatsAreTaken: "This game has begun, so you can only watch.",

  yourGames: "Your games",
  aFriend: "A friend",
  dismiss: "Dismiss",
  /** @param {string} game */
  remove: (game) => `Remove from the list: ${game}`,
  /** @param {number} count */
  movesPlayed: (count) => (count === 1 ? "1 move" : `${count} moves`),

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
  nineteen: "19×19, five in a row",
  twenty: "20×20, five in a row",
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
  beginner: "Beginner",
  expert: "Expert",
  appliesLater: "This applies when you press Start or New game. A rematch keeps the present AI.",
  opening: "Opening",
  emptyBoard: "The empty board",
  balanced: "A few moves that are fair to both",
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

  howItThinks: "How the AI thinks: minimax",
  traceIntro:
    "The AI tries each move, each reply, and so on to the end of the game. One side takes the " +
    "highest score and the other the lowest, which is why the method is called minimax. Step " +
    "through the search, or pick a board to see the moves below it.",
  noTrace: "Nobody is to move. Step back to see a search.",
  pruning: "Alpha-beta pruning",
  fromTheStart: "From the start",
  toTheEnd: "To the end",
  searchFromHere: "Search from the marked board",
  searchTheGame: "Back to the game’s board",
  tree,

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
