// The page in Simplified Chinese.

/** @import { english } from "./en.js" */
/** @import { Analysis, Evaluation, Mark } from "../types.js" */

import { is3x3, label } from "../model/cells.js";
import { isSlip } from "../model/coach.js";
import { side, state } from "../model/state.js";
import { colourOf } from "../model/stones.js";
import { lead, ownMoves, percent } from "./numbers.js";
import { goal, howTo, variantName } from "./zh-help.js";
import { tree } from "./zh-tree.js";

const PLACES = ["左上", "上边", "右上", "左边", "中心", "右边", "左下", "下边", "右下"];
const GRADES = {
  forced: "各步等价",
  best: "最佳",
  good: "好棋",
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
  small_board: "占领小棋盘",
  center: "占据中心",
  corner: "占据角格",
  edge: "占据边格",
};
/** @type {Record<string, string>} */
const CAUSES = {
  cell_occupied: "那里已经有子",
  game_over: "对局已经结束",
  invalid_cell: "它不在这个棋盘上",
  two_threes: "黑方三三禁手",
  two_fours: "黑方四四禁手",
  overline: "黑方长连禁手",
  wrong_small_board: "它不在该下的小棋盘里",
  closed_small_board: "那个小棋盘已经结束",
};
const COLOURS = { black: "黑方", white: "白方" };
const PROVED = "此结果已证明。";
const MOVES_SHOWN = 9;

/** @param {Mark} mark */
function who(mark) {
  const colour = colourOf(mark);
  return colour ? COLOURS[colour] : mark;
}

/** @param {Mark} mark */
const player = (mark) => state.game?.names?.[side(mark)] ?? who(mark);

/**
 * Takes out the spaces that set a Latin mark apart, where a colour stands in its place.
 * @param {string} text
 */
const tight = (text) =>
  text.replace(/(?<=\p{Script=Han}) (?=[黑白]方)|(?<=[黑白]方) (?=\p{Script=Han})/gu, "");
/** @param {number | null} [number] It is 0 for any. */
const smallBoard = (number) => (number ? `${PLACES[number - 1]}的小棋盘` : "任一可下的小棋盘");
/** @param {Evaluation} move */
const result = ({ outcome, plies }) =>
  outcome &&
  { win: `${ownMoves(plies)} 步胜`, draw: "和棋", loss: `${ownMoves(plies)} 步负` }[outcome];
/** @param {number} cell */
const named = (cell) => (is3x3() ? `${cell} 号格（${PLACES[cell - 1]}）` : label(cell));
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
  if (outcome === null) return "这是搜索认为最好的一步。结果未经证明。";
  if (outcome === "draw") return `${deed}双方都不失误则是和棋。${PROVED}`;
  if (outcome === "win") {
    if (plies === 1) return `${rules.solved ? deed : ""}立即获胜。${PROVED}`;
    const isFork = plies === 3 && reason === "block";
    const means = reason === "block_fork" ? "" : deed;
    return `${means}${isFork ? "同时形成双重威胁。" : ""}己方 ${ownMoves(plies)} 步内必胜。${line}${PROVED}`;
  }
  // A search rates only some of the moves, and another may still hold.
  if (!rules.solved) return `搜索没有找到能守住的棋，这一步也会输。${line}`;
  if (plies === 1) return `每个空格都会让自己连成一线，这盘已经输了。${PROVED}`;
  if (plies === 2) {
    return `已经挡不住了：对方下一步就能在 ${listed(best_line.slice(1))} 获胜。${PROVED}`;
  }
  return `只要对方不失误，己方 ${ownMoves(plies)} 步内就会输；没有哪一步能坚持得更久。${line}${PROVED}`;
}

/** @type {Record<string, string>} */
const notices = {
  joined: "朋友已加入。",
  undone: "有人悔了一步棋。",
  counted: "服务器已回应：刚才的操作已生效。",
  game_kept: "刚才的棋已保存在“你的对局”里。",
  invitation_kept: "之前的邀请仍然有效，可在“你的对局”里找到。",
  replaced: "那盘对局已过期或被删除，已为你开了一盘新的。",

  slow: "服务器响应很慢，仍在尝试……",
  unconfirmed: "还没收到回应，刚才的操作可能未生效。仍在尝试……",
  reconnecting: "连接已断开，正在重连……",
  unreachable: "无法连接服务器。请检查网络。",
  store_unavailable: "服务器暂时读不到对局。",
  at_capacity: "服务器已满。请稍后再试。",
  rate_limited: "操作太频繁了。请稍等片刻再试。",
  internal_error: "服务器出错了。",
  cannot_look_deeper: "服务器太忙，暂时无法深入分析。请稍后再试。",
  body_too_large: "内容太大了，棋谱最多 64 KB。",
  unreadable_file: "无法读取这个文件。",

  stale_version: "操作未生效：对局已有变化。棋盘已更新为最新局面。",
  cell_occupied: "这步棋未生效：该格已被占用。",
  game_over: "操作未生效：对局已结束。",
  not_your_turn: "这步棋未生效：还没轮到你。",
  illegal_move: "这步棋未生效：规则不允许。",
  two_threes: "黑方不能下在这里：三三禁手。",
  two_fours: "黑方不能下在这里：四四禁手。",
  overline: "黑方不能下在这里：长连禁手。",
  wrong_small_board: "上一步把你送到了高亮的小棋盘，请下在那里。",
  closed_small_board: "这个小棋盘已被占领。请下在高亮的小棋盘里。",
  nothing_to_undo: "没有可以再悔的棋了。",
  unauthorized: "操作未生效：你在本局没有座位。",
  forbidden: "你的座位无权这样做。",
  bad_name: "名字最多 40 个字符，且不能含控制字符。",

  game_not_found: "这盘对局已过期或被删除。",
  withdrawn: "邀请已撤回。",
  dead_link: "该链接的对局已过期或被删除。",
  cut_link: "该链接不完整。请让对方重新发送。",
  bad_position: "该链接里没有可以研究的局面。请让对方重新发送。",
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
  space: "",
  title: "井字棋",
  apiReference: "API 文档",
  game: "对局",
  board: "棋盘",

  empty: "空",
  lastMove: "最后一步",
  suggested: "推荐",
  inWinningLine: "在连线上",
  cell: named,
  value: (move, rank) => result(move) ?? `第 ${rank} 选，${percent(move.estimate)}，未经证明`,
  forbiddenPoint: "禁手",
  sendsTo: (number) => `把对方送到${smallBoard(number)}`,
  leadsTo: (number) => `对方将去${smallBoard(number)}。`,
  whereToPlay: (number) => `下一步：${smallBoard(number)}。`,

  who,
  goal,
  variantName,
  timeForAMove: (seconds, first) =>
    `每步限时 ${seconds} 秒${first && first !== seconds ? `，双方的第一步各有 ${first} 秒` : ""}。`,
  setOpening: "开头几步已经摆好。",
  noGame: "这里没有对局",
  waitingForFriend: "等待朋友加入",
  sendTheLink: "把链接发给朋友，或把邀请码念给对方。",
  watching: "你正在观战。",
  thinking: "思考中……",
  aiThinks: "电脑思考中……",
  itIsADraw: "和棋",
  youWin: "你赢了",
  yourMove: "轮到你了",
  theirMove: "轮到对方",
  youWon: "你赢了",
  youLost: "你输了",
  youLostOnTime: "你超时输了",
  theyWantRematch: "对方想再来一局",
  youWantRematch: "你已邀请再来一局",
  youAskedRematch: "你已邀请对方再来一局。",
  rematchAsked: (mark) => tight(`${player(mark)} 想再来一局。`),
  wins: (mark) => tight(`${player(mark)} 获胜`),
  turnOf: (mark) => tight(`轮到 ${who(mark)}`),
  yourTurn: (mark) => tight(`轮到你了（${who(mark)}）`),
  waitingFor: (mark) => tight(`等待 ${player(mark)} 落子`),
  resigned: (mark) => tight(`${player(mark)} 认输了。`),
  ranOutOfTime: (mark) => tight(`${player(mark)} 超时了。`),
  madeALine: (mark) => tight(`${player(mark)} 连成了三子。`),
  tookMore: (mark) => tight(`${player(mark)} 占领的小棋盘更多。`),
  played: ({ mark, cell }) => tight(`${who(mark)} 下在 ${named(cell)}。`),
  playedAndGraded: ({ mark, cell }, grade) => tight(`${who(mark)} 下在 ${label(cell)}。${grade}。`),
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
  askResign: (mark) => tight(`${who(mark)} 要认输吗？认输后不能反悔。`),
  withdraw: "撤回邀请",
  askWithdraw: "要撤回邀请吗？链接和邀请码都会失效。",
  askLeave: "这盘棋里你的计时不会暂停。仍要开始新对局吗？",
  close: "关闭",
  stop: "停止",
  back: "上一步",
  forward: "下一步",
  play: "播放",
  pause: "暂停",
  replay: "回放",
  showValues: "一直显示提示",
  showNumbers: "显示手数",
  moveNumber: (number) => `第 ${number} 步`,
  ranksKey: "数字是推荐顺序。▲、▼ 和 = 表示已证明的胜、负、和。",
  valuesKey: "每个空格显示轮到的一方下在那里的结果，步数只算该方。",
  advice: (best, analysis) =>
    tight(`建议 ${who(best.mark)} 下在 ${named(best.cell)}：${verdict(best, analysis)}`),

  whoIsAhead: "形势判断",
  lookDeeper: "深入分析",
  lookedDeeper: "已深入分析",
  depth: (plies, goesOn) => `深度 ${plies}${goesOn ? "，仍在深入……" : ""}`,
  inLine: (first, shown, total, latest) =>
    `${first} 的变化：第 ${shown} 步（${latest}），共 ${total} 步`,
  estimatesKey: "指向或点按一步棋，可以看到它的变化。百分比是轮到的一方的预期得分，和棋算一半。",
  standing(best) {
    if (best.outcome === "win") return tight(`已证明 ${who(best.mark)} 必胜。`);
    if (best.outcome === "draw") return "最好的一步已证明是和棋。";
    if (best.outcome === "loss") return tight(`没有找到能让 ${who(best.mark)} 守住的棋。`);
    const ahead = lead(best);
    return ahead ? tight(`${who(ahead.leader)} 领先，预期得分 ${ahead.share}。`) : "双方大致均势。";
  },
  prospect: (move) => (move.outcome ? `${result(move)}，已证明` : percent(move.estimate)),

  study: "研究",
  studyIntro: "退到任意一步，在棋盘上改下别处，看看会怎样。",
  studyGame: "研究这盘棋",
  playOn: "从这里接着下",
  backToTheGame: "回到原来的棋谱",
  record: "棋谱",
  positionLink: "当前局面的链接",
  paste: "粘贴棋谱（如 h8i9j10）或棋盘",
  firstToMove: "谁先走",
  asUsual: "自动",
  nextBoard: "该下的小棋盘",
  anyBoard: "任意",
  openFile: "打开棋谱文件，或把它拖到这里",
  saveSgf: "保存为 SGF",
  savePicture: "保存为图片",
  looksLikeGomoku: "这些坐标不在这个棋盘上，但它们是一盘五子棋。",
  openAsGomoku: "按五子棋打开",
  badMove: (number, cause = "") => `第 ${number} 步不能这样下：${CAUSES[cause] ?? "规则不允许"}。`,
  badPaste(code) {
    if (code === "invalid_board") return "这既不是棋谱，也不是这种棋的棋盘。";
    return code === "impossible_position" ? "对局中不可能出现这个局面。" : "无法研究这个局面。";
  },

  review: "复盘",
  reviewing: "正在逐步分析……",
  graph: "每一步之后的形势",
  isAhead: (mark) => tight(`${who(mark)} 领先`),
  showMe: "看这一步",
  noSlip: "没有哪一步丢掉胜局或和局。",
  noBlunder: "没有哪一步单独决定了这盘棋。",
  showBetter: "看最佳变化",
  learn: "从失误中学习",
  showAnswer: "看答案",
  nextMistake: "下一题",
  finish: "完成",
  mistakeOf: (nth, total) => `第 ${nth} 处失误，共 ${total} 处`,
  puzzle({ mark, cell, best_cells }, tried, verdict) {
    if (verdict === "shown") return `最好的一步是 ${anyOf(best_cells)}。`;
    if (!tried) return tight(`${who(mark)} 在这里下了 ${label(cell)}。请找出更好的一步。`);
    if (!verdict) return `正在检查 ${label(tried)}……`;
    if (verdict === "good") return `对了，${label(tried)} 是好棋。`;
    return `不对，${label(tried)} 还不够好。再试一步。`;
  },
  turnedAt(number, { mark, cell, best_cells, estimate, best_estimate }) {
    const turn = tight(`转折点是第 ${number} 步，${who(mark)} 下在 ${label(cell)}。`);
    if (best_cells.includes(cell)) return turn;
    return `${turn}此后预期得分是 ${percent(estimate)}，而下 ${anyOf(best_cells)} 可保持 ${percent(best_estimate)}。`;
  },
  lostAt: (number, { mark, cell, best_cells }) =>
    tight(`${who(mark)} 输在第 ${number} 步：下了 ${label(cell)}，应下 ${anyOf(best_cells)}。`),
  slippedAt: (number, { mark, cell, best_cells }) =>
    tight(
      `${who(mark)} 在第 ${number} 步错过了更好的结果：下了 ${label(cell)}，应下 ${anyOf(best_cells)}。`,
    ),
  numbered: (number, { mark, cell }) => tight(`${number}. ${who(mark)} 下在 ${label(cell)}`),
  grade(move) {
    const { grade, cell, best_cells, estimate } = move;
    if (grade === "forced" && (estimate !== undefined || best_cells.length === 1)) {
      return "唯一的一步";
    }
    if (best_cells.includes(cell)) return GRADES[grade];
    return isSlip(move) ? `${GRADES[grade]}：应下 ${anyOf(best_cells)}` : GRADES.good;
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
  invitedBy: (host) => (host ? `${host} 邀请你下棋。` : "有人邀请你下棋。"),
  youStart: (isFirst) => (isFirst ? "你是先手方。" : "你是后手方。"),
  seatsAreTaken: "这盘棋已经开始，你只能观战。",

  yourGames: "你的对局",
  aFriend: "朋友",
  dismiss: "忽略",
  remove: (game) => `从列表中移除：${game}`,
  movesPlayed: (count) => `${count} 步`,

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
  modeStudy: "研究棋谱或局面",
  classic: "经典：3×3",
  misere: "反井字棋：连成一线者输",
  ultimate: "终极井字棋：九个小棋盘",
  ultimateMajority: "终极井字棋：多者胜",
  four: "4×4，四子连线",
  five: "5×5，四子连线",
  gomoku: "五子棋：15×15",
  gomokuExact: "五子棋：长连不算",
  renju: "连珠：黑方有禁手",
  nineteen: "19×19，五子连线",
  twenty: "20×20，五子连线",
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
  strengthOutOf: (strength, most) => `棋力：${strength}（最高 ${most}）`,
  beginner: "初学",
  expert: "专家",
  appliesLater: "按“开始”或“新对局”后生效。“再来一局”仍是现在的对手。",
  opening: "开局",
  emptyBoard: "空棋盘",
  balanced: "先摆几步，对双方都公平",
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

  howItThinks: "电脑如何思考：极小化极大算法（minimax）",
  traceIntro:
    "电脑逐一尝试每步棋和每种应对，直到终局。一方取最高分，另一方取最低分，“极小化极大”由此得名。" +
    "你可以一步步地看搜索过程，也可以点一个棋盘，看它下面的走法。",
  noTrace: "现在没有人要落子。后退一步即可查看搜索过程。",
  pruning: "α-β 剪枝",
  fromTheStart: "从头看",
  toTheEnd: "看结果",
  searchFromHere: "从选中的棋盘开始搜索",
  searchTheGame: "回到对局的棋盘",
  tree,

  howToPlay: "玩法",
  howTo,
  howKeys: "方向键在棋盘上移动，回车键落子。3×3 棋盘也可以按数字键 1 到 9 直接落子。",
  lastCall: "看看 API 如何工作",
  lastCallIntro: "本页只使用公开的 API。下面是最近一次调用及其响应。",
  tokenNote: "$TOKEN 代表你座位的密钥，是创建或加入对局时得到的。",
  lastEvent: "以及对局事件流中最新的一条：",

  unknownError: (code) => `服务器拒绝了这个请求（${code}）。请重试，或开始新对局。`,
  notices,
};
