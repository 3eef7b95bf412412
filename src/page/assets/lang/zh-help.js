// The rules of each game, in Simplified Chinese.

/** @import { Rules } from "../types.js" */

const STONES = "黑方先行，双方轮流在交叉点上落子。";
const THREATS = "对方冲四必须立刻挡住，活三也要及时应对。一步棋同时做出两个这样的威胁，就能取胜。";
const FORKS =
  "能赢就赢，该堵就堵。然后寻找双重威胁：一步棋同时威胁两条线，对方只能堵住一条。" +
  "也要提前防住对方的双重威胁。";
const SMALL_BOARDS = [
  "大棋盘由九个小棋盘组成。在小棋盘里连成三子就占领它，占领的小棋盘连成一线就获胜。",
  "你在小棋盘里落子的位置，决定对方下一步要下在哪个小棋盘：下在右上格，对方就要去右上的小棋盘。" +
    "如果那个小棋盘已被占领或已下满，对方可以任选其他小棋盘。",
  "可以落子的小棋盘会高亮显示。把指针移到格子上，或轻点一次，就能看到对方会被送到哪里。",
];

/** @type {Record<string, {name: string, goal: string, help: string[]}>} */
const GAMES = {
  classic: {
    name: "井字棋",
    goal: "先连成 3 子者获胜。",
    help: [
      "双方轮流在空格落子。横、竖或斜向先连成三子的一方获胜；棋盘下满仍无连线则为和棋。",
      FORKS,
      "双方都不失误则任何开局都是和棋。对方占中心，你就占角；对方占角，你就占中心；" +
        "对方占边，你可以占中心、与它相邻的角或对面的边。",
    ],
  },
  misere: {
    name: "反井字棋",
    goal: "先连成三子者输。",
    help: [
      "双方轮流在空格落子。横、竖或斜向先连成三子的一方输；棋盘下满仍无连线则为和棋。",
      "如果你先走，就占中心，之后每一步都下在对方上一步的正对面。只要对方不失误，其他开局都会输。",
    ],
  },
  ultimate: {
    name: "终极井字棋",
    goal: "三个小棋盘连成一线者获胜。",
    help: [...SMALL_BOARDS, "所有小棋盘都被占领或下满而无人连线，则为和棋。"],
  },
  "ultimate-majority": {
    name: "终极井字棋（多者胜）",
    goal: "三个小棋盘连成一线者获胜，否则多者胜。",
    help: [...SMALL_BOARDS, "所有小棋盘都被占领或下满而无人连线，则占领更多的一方获胜。"],
  },
  gomoku: {
    name: "五子棋",
    goal: "先连成五子者获胜。",
    help: [`${STONES}任一方向连成五子或更多即获胜。`, THREATS],
  },
  "gomoku-exact": {
    name: "五子棋（长连不算）",
    goal: "恰好连成五子者获胜。",
    help: [`${STONES}恰好连成五子才获胜，长连（六子或更多）不算。`, THREATS],
  },
  renju: {
    name: "连珠",
    goal: "连成五子者获胜，黑方有禁手。",
    help: [
      `${STONES}黑方恰好连成五子获胜，白方连成五子或更多获胜。`,
      "黑方不能下出三三、四四或长连，除非这一步同时连成五子。禁手点标有红叉，点一下可以看到原因。",
      "黑方通常靠四三取胜。白方还可以冲四，逼黑方去挡禁手点而取胜。",
    ],
  },
};

/** @type {(variant: string, rules: Rules) => string} */
export const goal = (variant, { in_a_row }) =>
  GAMES[variant]?.goal ?? `先连成 ${in_a_row} 子者获胜。`;

/** @type {(variant: string, rules: Rules) => string[]} Its paragraphs. */
export const howTo = (variant, { in_a_row }) =>
  GAMES[variant]?.help ?? [
    `双方轮流在空格落子。横、竖或斜向先连成 ${in_a_row} 子或更多的一方获胜；棋盘下满仍无连线则为和棋。`,
    FORKS,
  ];

/** @type {(game: {variant: string, rules: Rules}) => string} */
export const variantName = ({ variant, rules }) =>
  GAMES[variant]?.name ?? `${rules.rows}×${rules.cols}`;
