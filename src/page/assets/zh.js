// The page in Simplified Chinese.

/** @import { english } from "./en.js" */

const PLACES = ["左上", "上", "右上", "左", "中心", "右", "左下", "下", "右下"];
const GRADES = {
  forced: "各步等价",
  best: "最佳",
  inaccuracy: "不够精确",
  missed_win: "错失胜机",
  blunder: "败着",
};
/** @type {Record<string, string>} */
const REASONS = {
  win: "连成一线",
  block: "挡住对方的连线",
  fork: "形成双重威胁",
  block_fork: "防住对方的双重威胁",
  threat: "做出两子，逼对方防守",
  center: "占据中心",
  corner: "占据角格",
  edge: "占据边格",
};

/** @param {number} cell */
const named = (cell) => `${cell} 号格（${PLACES[cell - 1]}）`;
/** @param {number[]} cells */
const anyOf = (cells) => cells.join("、").replace(/、(?=\d$)/, " 或 ");

/** @type {typeof english} */
export const chinese = {
  tag: "zh-CN",
  name: "中文",
  comma: "，",
  title: "井字棋",
  apiReference: "API 文档",
  game: "对局",
  board: "棋盘",

  empty: "空",
  suggested: "推荐",
  inWinningLine: "在获胜连线上",
  cell: named,
  value: ({ outcome, plies }) =>
    ({ win: `${plies} 步胜`, draw: "和棋", loss: `${plies} 步负` })[outcome],

  pickACell: "点一个格子，或按数字键 1 到 9。",
  pickAgainstAi: "你的对手是电脑。请点一个格子。",
  gameGone: "对局已不存在",
  sendTheLink: "把对手链接发给朋友。",
  watching: "你正在观战。",
  itIsADraw: "和棋",
  youWin: "你赢了",
  wins: (mark) => `${mark} 获胜`,
  turnOf: (mark) => `轮到 ${mark}`,
  yourTurn: (mark) => `轮到你了（${mark}）`,
  waitingFor: (mark) => `等待 ${mark} 落子`,
  resigned: (mark) => `${mark} 认输了。`,
  played: ({ mark, cell }) => `${mark} 下在 ${named(cell)}。`,
  playedAndGraded: ({ mark, cell }, grade) => `${mark} 下在 ${cell}。${grade}。`,
  moveOf: (shown, total) => (shown ? `第 ${shown} 步，共 ${total} 步` : "开局"),

  hint: "提示",
  undo: "悔棋",
  resign: "认输",
  newGame: "新对局",
  back: "上一步",
  forward: "下一步",
  play: "播放",
  pause: "暂停",
  replay: "回放",
  showValues: "显示每个空格的结果",
  valuesKey: "按双方最佳着法计算，步数含双方。",
  advice({ cell, reason, outcome, plies }, explanation) {
    const verdict = {
      win: plies === 1 ? "立即获胜。" : `双方合计 ${plies} 步内必胜。`,
      draw: "双方都不失误则是和棋。",
      loss: "只要对方不失误，这盘已经输了；没有哪一步能坚持得更久。",
    }[outcome];
    const why = REASONS[reason];
    return why ? `建议下在 ${named(cell)}：${why}。${verdict}` : explanation;
  },

  review: "复盘",
  showMe: "看这一步",
  noSlip: "没有哪一步改变了结果。",
  lostAt: (number, { mark, cell, best_cells }) =>
    `${mark} 输在第 ${number} 步：下了 ${cell}，应下 ${anyOf(best_cells)}。`,
  slippedAt: (number, { mark, cell, best_cells }) =>
    `${mark} 在第 ${number} 步错过了更好的结果：下了 ${cell}，应下 ${anyOf(best_cells)}。`,
  numbered: (number, { mark, cell }) => `${number}. ${mark} 下在 ${cell}`,
  grade: ({ grade, cell, best_cells }) =>
    GRADES[grade] + (best_cells.includes(cell) ? "" : `：应下 ${anyOf(best_cells)}`),

  invite: "邀请",
  seatLink: "对手链接（只发给对手）",
  watchLink: "观战链接（人人可看）",
  copy: "复制",
  rematch: "想再来一局，请由一方开新对局并发送新链接。",
  copied: "已复制。",
  copyByHand: "链接已选中，请手动复制。",

  score: "比分",
  reset: "清零",
  you: "你",
  ai: "电脑",
  opponent: "对手",
  draws: "和棋",

  nextGame: "下一局",
  mode: "对战方式",
  modeAi: "人机对战",
  modeLocal: "同屏双人",
  modeFriend: "邀请好友",
  modeWatch: "电脑对电脑",
  level: "难度",
  random: "随机：随便落子",
  easy: "简单：能赢就赢",
  medium: "中等：会赢也会堵",
  hard: "困难：多数时候完美",
  perfect: "完美：从不输棋",
  corner: "角部定式：总是先手",
  yourMark: "你的棋子",
  whoStarts: "谁先走",
  firstAi: "X（先手）",
  secondAi: "O（后手）",
  start: "开始",

  howToPlay: "玩法",
  howRules: "双方轮流在空格落子。横、竖或斜向先连成三子的一方获胜；棋盘下满仍无连线则为和棋。",
  howForks:
    "能赢就赢，该堵就堵。然后寻找双重威胁：一步棋同时威胁两条线，对方只能堵住一条。" +
    "也要提前防住对方的双重威胁。",
  howOpenings:
    "双方都不失误时，任何开局都是和棋。对方占中心，你就占角；对方占角，你就占中心；" +
    "对方占边，你可以占中心、与它相邻的角或对面的边。",
  howKeys: "方向键在棋盘上移动，回车键落子。也可以按数字键 1 到 9 直接落子。",
  lastCall: "看看 API 如何工作",
  lastCallIntro: "本页只使用公开的 API。下面是最近一次调用及其响应。",

  reconnecting: "连接已断开，正在重连……",
  unknownError: (code) => `服务器拒绝了这个请求（${code}）。请重试，或开始新对局。`,
  errors: {
    unreachable: "无法连接服务器。请检查网络后重试。",
    replaced: "那盘对局已过期或被删除，已为你开了一盘新的。",
    dead_link: "该链接的对局已过期或被删除。",
    game_not_found: "这盘对局已过期或被删除。请开始新对局。",
    stale_version: "对局已有变化，棋盘已更新为最新局面。",
    unauthorized: "这个链接不能在本局落子。请让对方重新发送。",
    forbidden: "你的座位无权这样做。",
    not_your_turn: "还没轮到你。",
    rate_limited: "开局太频繁了。请稍等片刻再试。",
    at_capacity: "服务器已满。请稍后再试。",
    store_unavailable: "服务器暂时读不到对局。请稍后再试。",
    internal_error: "服务器出错了。请重试，或开始新对局。",
  },
};
