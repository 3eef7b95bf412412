// What a saved game says of its board, so that the right variant can be chosen for it. The server
// reads its moves.

/** Managers write Gomocup's number for the rules, and other programs their name. */
const RULES = [
  { variant: "renju", pattern: /renju|连珠|^[45]$/i },
  { variant: "gomoku-exact", pattern: /standard|exact|^1$/i },
  { variant: "gomoku", pattern: /./ },
];

/**
 * @param {string} text SGF, Piskvork's `.psq`, or anything else.
 * @param {string} chosen The variant that is chosen now, which holds where the file does not say.
 */
export function variantOfFile(text, chosen) {
  const isSgf = /^\W*\(\s*;/.test(text);
  const size = text.match(isSgf ? /\bSZ\s*\[(\d+)(?::(\d+))?\]/ : /^\W*[a-z]+ (\d+)x(\d+),/i);
  if (!size && !isSgf) return chosen;
  const [, cols = "15", rows = cols] = size ?? [];
  if (cols !== "15" || rows !== "15") return `${rows}x${cols}x5`;
  const stated = text.match(/\bRU\s*\[([^\]]*)\]/)?.[1]?.trim() ?? "";
  const named = RULES.find(({ pattern }) => pattern.test(stated));
  return (named ?? RULES.find(({ variant }) => variant === chosen))?.variant ?? "gomoku";
}
