// What the page has to tell in Simplified Chinese.

/** @type {Record<string, string>} */
export const notices = {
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
