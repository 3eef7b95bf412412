// What the page has to tell in English, by the API's error codes and some of its own.

/** @type {Record<string, string>} */
export const notices = {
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
