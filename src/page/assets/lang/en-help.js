// The rules of each game, in English.

/** @import { Rules } from "../types.js" */

const STONES = "Black starts, and the two sides take turns placing a stone where lines cross.";
const THREATS =
  "A four must be blocked at once, and so must a three that is open at both ends. To win, make " +
  "two such threats with one move.";
const FORKS =
  "Win if you can, and block if you must. Then look for a fork: one move that threatens two " +
  "lines, so that only one can be blocked. Stop your opponent’s forks before they are made.";
const SMALL_BOARDS = [
  "There are nine small boards. Three of your marks in a row take one, and three small boards in " +
    "a row win the game.",
  "Where you play within a small board sends your opponent to the board in that place. The top " +
    "right cell sends them to the top right board. If that one is taken or full, they may play in " +
    "any other.",
  "The boards that you may play in are highlighted. Point at a cell, or tap it once, to see where " +
    "it sends your opponent.",
];

/** @type {Record<string, {name: string, goal: string, help: string[]}>} */
const GAMES = {
  classic: {
    name: "Classic",
    goal: "3 in a row wins.",
    help: [
      "Take turns marking a free cell. Three of your marks in a row, a column or a diagonal win. " +
        "A full board with no line is a draw.",
      FORKS,
      "Every opening is a draw. Answer the centre with a corner, and a corner with the centre. " +
        "Answer an edge with the centre, a corner beside it, or the opposite edge.",
    ],
  },
  misere: {
    name: "Misère",
    goal: "Whoever makes three in a row loses.",
    help: [
      "Take turns marking a free cell. Whoever completes a row, a column or a diagonal of their " +
        "own marks loses. A full board with no line is a draw.",
      "If you start, take the centre, and then always the cell opposite your opponent’s last. " +
        "Any other opening loses against best play.",
    ],
  },
  ultimate: {
    name: "Ultimate",
    goal: "Three small boards in a row win.",
    help: [...SMALL_BOARDS, "If all are taken or full and nobody has a row, it is a draw."],
  },
  "ultimate-majority": {
    name: "Ultimate by majority",
    goal: "Three small boards in a row win, or else the most.",
    help: [
      ...SMALL_BOARDS,
      "If all are taken or full and nobody has a row, whoever has taken more wins.",
    ],
  },
  gomoku: {
    name: "Gomoku",
    goal: "Five in a row wins.",
    help: [`${STONES} Five or more in a row, in any direction, win.`, THREATS],
  },
  "gomoku-exact": {
    name: "Exact gomoku",
    goal: "Exactly five in a row wins.",
    help: [`${STONES} Exactly five in a row win, and six or more count for nothing.`, THREATS],
  },
  renju: {
    name: "Renju",
    goal: "Five in a row wins, and Black has bans.",
    help: [
      `${STONES} Black wins with exactly five in a row, and White with five or more.`,
      "Black may not make two open threes, two fours, or six in a row, unless the same move makes " +
        "five. Such points have a red cross. Tap one to learn why it is forbidden.",
      "Black usually wins by a four and an open three at once. White can also win by a four that " +
        "Black is forbidden to block.",
    ],
  },
};

/** @type {(variant: string, rules: Rules) => string} */
export const goal = (variant, { in_a_row }) => GAMES[variant]?.goal ?? `${in_a_row} in a row wins.`;

/** @type {(variant: string, rules: Rules) => string[]} Its paragraphs. */
export const howTo = (variant, { in_a_row }) =>
  GAMES[variant]?.help ?? [
    `Take turns marking a free cell. ${in_a_row} or more of your marks in a row, a column or a ` +
      "diagonal win. A full board with no line is a draw.",
    FORKS,
  ];

/** @type {(game: {variant: string, rules: Rules}) => string} */
export const variantName = ({ variant, rules }) =>
  GAMES[variant]?.name ?? `${rules.rows}×${rules.cols}`;
