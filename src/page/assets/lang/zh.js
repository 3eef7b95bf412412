// The page in Simplified Chinese.

/** @import { english } from "./en.js" */
/** @import { Analysis, Evaluation } from "../types.js" */

import { is3x3, label } from "../model/cells.js";

const PLACES = ["左上", "上", "右上", "左", "中心", "右", "左下", "下", "右下"];
const GRADES = {
  forced: "各步等价",
  best: "最佳",
  inaccuracy: "不够精确",
  missed_win: "错失胜机",
  blunder: "败着",
};
/** @type {Record<string, string>} */
const DEEDS = {
  win: "连成一线",
  block: "挡住对方的连线",
  fork: "形成双重威胁",
  block_fork: "防住对方的双重威胁",
  threat: "做出威胁，逼对方防守",
  center: "占据中心",
  corner: "占据角格",
  edge: "占据边格",
};
const MOVES_SHOWN = 9;

/** @param {number} cell */
const named = (cell) => (is3x3() ? `${cell} 号格（${PLACES[cell - 1]}）` : `${label(cell)} 格`);
/** @param {number[]} cells */
const listed = (cells) => cells.map(label).join("、");
/** @param {number[]} cells */
const anyOf = (cells) => listed(cells).replace(/、(?=\w+$)/, " 或 ");

/**
 * What a move does is told only where that is why it is good.
 * @param {Evaluation} best
 * @param {Analysis} analysis
 */
function verdict({ outcome, plies, reason }, { rules, best_line }) {
  const deed = DEEDS[reason] ? `${DEEDS[reason]}。` : "";
  const line = `预计走法：${listed(best_line.slice(0, MOVES_SHOWN))}。`;
  if (outcome === null) return "这是搜索认为最好的一步。";
  if (outcome === "draw") return `${deed}双方都不失误则是和棋。`;
  if (outcome === "win") {
    if (plies === 1) return `${deed}立即获胜。`;
    const isFork = plies === 3 && reason === "block";
    const means = reason === "block_fork" ? "" : deed;
    return `${means}${isFork ? "同时形成双重威胁。" : ""}双方合计 ${plies} 步内必胜。${line}`;
  }
  if (plies === 1) return "每个空格都会让自己连成一线，这盘已经输了。";
  if (plies === 2) return `已经挡不住了：对方下一步就能在 ${listed(best_line.slice(1))} 获胜。`;
  const loss = `只要对方不失误，双方合计 ${plies} 步内就会输`;
  return `${loss}${rules.solved ? "；没有哪一步能坚持得更久" : ""}。${line}`;
}

/** @type {Record<string, string>} */
const notices = {
  joined: "朋友已加入。",
  undone: "有人悔了一步棋。",
  counted: "服务器已回应：刚才的操作已生效。",
  replaced: "那盘对局已过期或被删除，已为你开了一盘新的。",

  slow: "服务器响应很慢，仍在尝试……",
  unconfirmed: "还没收到回应，刚才的操作可能未生效。仍在尝试……",
  reconnecting: "连接已断开，正在重连……",
  unreachable: "无法连接服务器。请检查网络。",
  store_unavailable: "服务器暂时读不到对局。",
  at_capacity: "服务器已满。请稍后再试。",
  rate_limited: "操作太频繁了。请稍等片刻再试。",
  internal_error: "服务器出错了。请刷新页面，看看操作是否生效。",

  stale_version: "操作未生效：对局已有变化。棋盘已更新为最新局面。",
  cell_occupied: "这步棋未生效：该格已被占用。",
  game_over: "操作未生效：对局已结束。",
  not_your_turn: "这步棋未生效：还没轮到你。",
  nothing_to_undo: "没有可以再悔的棋了。",
  unauthorized: "操作未生效：你在本局没有座位。",
  forbidden: "你的座位无权这样做。",
  bad_name: "名字最多 40 个字符，且不能含控制字符。",

  game_not_found: "这盘对局已过期或被删除。",
  dead_link: "该链接的对局已过期或被删除。",
  cut_link: "该链接不完整。请让对方重新发送。",
  dead_invite: "找不到这个邀请码。请核对全部八个字符，或让对方重新邀请。",

  watch_link: "这个链接不带座位。",
  game_full: "座位已被别人占了。",
  seat_taken: "那是别人的座位。",
  seat_of_ai: "那是电脑的座位。",
  seat_open: "要坐空位，需要邀请码。",
  bad_token: "链接里的密钥不完整或有误。请让对方重新发送。",
};

/** @type {typeof english} */
export const chinese = {
  tag: "zh-CN",
  name: "中文",
  comma: "，",
  colon: "：",
  title: "井字棋",
  apiReference: "API 文档",
  game: "对局",
  board: "棋盘",

  empty: "空",
  lastMove: "最后一步",
  suggested: "推荐",
  inWinningLine: "在连线上",
  cell: named,
  value: ({ outcome, plies }, rank) =>
    outcome
      ? { win: `${plies} 步胜`, draw: "和棋", loss: `${plies} 步负` }[outcome]
      : `第 ${rank} 选，未经证明`,

  goal: (count) => `先连成 ${count} 子者获胜。`,
  avoidALine: "先连成三子者输。",
  noGame: "这里没有对局",
  waitingForFriend: "等待朋友加入",
  sendTheLink: "把链接发给朋友，或把邀请码念给对方。",
  watching: "你正在观战。",
  thinking: "思考中……",
  aiThinks: "电脑思考中……",
  itIsADraw: "和棋",
  youWin: "你赢了",
  youAskedRematch: "你已邀请对方再来一局。",
  rematchAsked: (mark) => `${mark} 想再来一局。`,
  wins: (mark) => `${mark} 获胜`,
  turnOf: (mark) => `轮到 ${mark}`,
  yourTurn: (mark) => `轮到你了（${mark}）`,
  waitingFor: (mark) => `等待 ${mark} 落子`,
  resigned: (mark) => `${mark} 认输了。`,
  ranOutOfTime: (mark) => `${mark} 超时了。`,
  madeALine: (mark) => `${mark} 连成了三子。`,
  played: ({ mark, cell }) => `${mark} 下在 ${named(cell)}。`,
  playedAndGraded: ({ mark, cell }, grade) => `${mark} 下在 ${label(cell)}。${grade}。`,
  moveOf: (shown, total) => `第 ${shown} 步，共 ${total} 步`,
  tapAgain: (cell) => `再点一次 ${cell} 即可落子。`,
  playAt: (cell) => `下在 ${cell}`,

  hint: "提示",
  undo: "悔棋",
  resign: "认输",
  rematch: "再来一局",
  acceptRematch: "同意再来",
  newGame: "新对局",
  cancel: "取消",
  askResign: (mark) => `${mark} 要认输吗？认输后不能反悔。`,
  withdraw: "撤回邀请",
  askWithdraw: "要撤回邀请吗？链接和邀请码都会失效。",
  askLeave: "朋友还在下这盘棋。要认输并开始新对局吗？",
  back: "上一步",
  forward: "下一步",
  play: "播放",
  pause: "暂停",
  replay: "回放",
  showValues: "显示每个空格的结果",
  ranksKey: "单独的数字是推荐顺序，其结果未经证明。",
  valuesKey: "针对轮到的一方，步数含双方。",
  advice: (best, analysis) =>
    `建议 ${best.mark} 下在 ${named(best.cell)}：${verdict(best, analysis)}` +
    (best.outcome ? "此结果已证明。" : "结果未经证明。"),

  review: "复盘",
  showMe: "看这一步",
  noSlip: "没有哪一步丢掉胜局或和局。",
  lostAt: (number, { mark, cell, best_cells }) =>
    `${mark} 输在第 ${number} 步：下了 ${label(cell)}，应下 ${anyOf(best_cells)}。`,
  slippedAt: (number, { mark, cell, best_cells }) =>
    `${mark} 在第 ${number} 步错过了更好的结果：下了 ${label(cell)}，应下 ${anyOf(best_cells)}。`,
  numbered: (number, { mark, cell }) => `${number}. ${mark} 下在 ${label(cell)}`,
  grade({ grade, cell, best_cells }) {
    if (grade === "forced" && best_cells.length === 1) return "唯一的一步";
    return GRADES[grade] + (best_cells.includes(cell) ? "" : `：应下 ${anyOf(best_cells)}`);
  },

  invite: "分享这盘对局",
  seatLink: "给朋友的链接",
  orCode: "或把这个邀请码念给对方",
  watchLink: "观战链接（人人可看）",
  localOnly:
    "这些链接只能在本机打开。要让别人也能打开，请用 --host 0.0.0.0 启动服务器，" +
    "并通过对方能访问的地址打开本页。",
  copy: "复制",
  copied: "已复制。",
  copyByHand: "链接已选中，请手动复制。",
  haveCode: "有邀请码？",
  joinTitle: "加入对局",
  code: "邀请码",
  yourName: "你的名字（可不填）",
  join: "加入",
  yourGames: "你未下完的对局",

  score: "比分",
  you: "你",
  youAs: (name) => `${name}（你）`,
  ai: (level) => `电脑：${level}`,
  opponent: "对手",
  they: "对手",
  player: "玩家",
  openSeat: "空位",
  draws: "和棋",

  nextGame: "下一局",
  mode: "对战方式",
  modeAi: "人机对战",
  modeLocal: "同屏双人",
  modeFriend: "邀请好友",
  modeWatch: "电脑对电脑",
  classic: "经典：3×3",
  misere: "反井字棋：连成一线者输",
  four: "4×4，四子连线",
  five: "5×5，四子连线",
  gomoku: "五子棋：15×15",
  custom: "自定义大小",
  rows: "行数",
  cols: "列数",
  inARow: "连子数",
  level: "难度",
  levels: {
    random: "随机",
    easy: "简单",
    medium: "中等",
    hard: "困难",
    perfect: "完美",
    expert: "专家",
    corner: "角部定式",
  },
  yourMark: "你的棋子",
  whoStarts: "谁先走",
  clock: "每步限时",
  noClock: "不限时",
  tenSeconds: "10 秒",
  thirtySeconds: "30 秒",
  twoMinutes: "2 分钟",
  firstAi: "执 X 的电脑",
  secondAi: "执 O 的电脑",
  start: "开始",

  howItThinks: "电脑如何思考",
  traceIntro:
    "它逐一尝试每步棋和每种应对，直到终局。双方各选对自己最有利的结果，并把它传给上一层。" +
    "一旦确定某步棋不会比另一步更好，就跳过其余的应对，所以它的结果只是一个界限。点开一步棋可以看到下一层。",
  noTrace: "现在没有人要落子。后退一步即可查看搜索过程。",
  saving: (visited, all) =>
    `共 ${all} 个局面，只看了 ${visited} 个：剪枝省下了 ${Math.floor(1000 - (1000 * visited) / all) / 10}%。`,
  plays: (mark, cell) => `${mark} 下在 ${cell}`,
  passedUp: "传给上一层",
  skipped: "已跳过：不影响结果",
  visited: (count) => `${count} 个局面`,
  aDraw: "和棋",
  winsIn: (mark, plies) => `${mark} ${plies} 步胜`,
  atBest: (mark, result) => `${result}，或对 ${mark} 更差`,
  atWorst: (mark, result) => `${result}，或对 ${mark} 更好`,

  howToPlay: "玩法",
  howRules:
    "双方轮流在空格落子。横、竖或斜向先连成三子的一方获胜，更大的棋盘可能要连更多；" +
    "棋盘下满仍无连线则为和棋。",
  howForks:
    "能赢就赢，该堵就堵。然后寻找双重威胁：一步棋同时威胁两条线，对方只能堵住一条。" +
    "也要提前防住对方的双重威胁。",
  howOpenings:
    "经典玩法中，双方都不失误则任何开局都是和棋。对方占中心，你就占角；对方占角，你就占中心；" +
    "对方占边，你可以占中心、与它相邻的角或对面的边。",
  howKeys: "方向键在棋盘上移动，回车键落子。3×3 棋盘也可以按数字键 1 到 9 直接落子。",
  lastCall: "看看 API 如何工作",
  lastCallIntro: "本页只使用公开的 API。下面是最近一次调用及其响应。",
  tokenNote: "$TOKEN 代表你座位的密钥，是创建或加入对局时得到的。",
  lastEvent: "以及对局事件流中最新的一条：",

  unknownError: (code) => `服务器拒绝了这个请求（${code}）。请重试，或开始新对局。`,
  notices,
};
