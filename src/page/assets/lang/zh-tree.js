// What is said about the drawing of the search, in Simplified Chinese.

/** @import { tree as english } from "./en-tree.js" */

import { signed } from "./numbers.js";

/** @param {boolean} isMax */
const extreme = (isMax) => (isMax ? "最高" : "最低");

/** @type {typeof english} */
export const tree = {
  positions: (count) => `${count} 个局面`,
  skipped: "已跳过",
  key: (max, min, prunes) =>
    `${max} 获胜记 10 分，再减去所用的步数。${min} 获胜记相应的负分，和棋记 0 分。` +
    (prunes
      ? `α 是 ${max} 已经有把握的分数，β 是 ${min} 已经有把握的分数。两者一旦相遇，` +
        "其余的走法就不再影响结果，可以跳过，这时得到的分数只是一个界限。" +
        "还没有算出任何走法时，它们就是最快的负和最快的胜。"
      : ""),
  counts: (pruned, plain) => `剪枝时搜索 ${pruned} 个局面，不剪枝时搜索 ${plain} 个。`,
  stepOf: (step, steps, visited) => `第 ${step} 步，共 ${steps} 步，已看 ${visited} 个局面`,
  move: (mark, cell) => `${mark} 下 ${cell}`,
  result: (winner) => (winner ? `${winner} 已获胜` : "和棋"),
  wants: (mark, isMax) => `${isMax ? "极大" : "极小"}：${mark} 取${extreme(isMax)}分`,

  tries: (mark, cell) => `${mark} 试下 ${cell}。`,
  looksAt: (mark, isMax) => `现在 ${mark} 要找分数${extreme(isMax)}的一步。`,
  isOver: (winner, score) => `${winner ? `${winner} 已获胜` : "这盘是和棋"}，记 ${score} 分。`,
  goesOn: (count, score) => `搜索继续看了 ${count} 个没有画出的局面，得到 ${score}。`,
  takes: (mark, isMax, cell, score, isRoot) =>
    `${extreme(isMax)}分是 ${score}，来自 ${mark} 下 ${cell}。` +
    (isRoot ? "所以这是最好的走法之一。" : "这个分数传给上一层。"),
  isBound: (score) => `这个局面的分数 ${score}。确切的分数不影响结果，所以只把界限传给上一层。`,
  cutOff(cut) {
    const skipped = `所以跳过 ${cut.skipped.join("、")}。`;
    if (cut.kind === "quickest") {
      return `${cut.cause.mark} 下 ${cut.cause.cell} 立即获胜。不可能赢得更快，${skipped}`;
    }
    const { mark, cell, score } = cut.rival;
    const sure = `${mark} 靠之前下 ${cell} 已经能得到 ${signed(score)}`;
    if (cut.kind === "too_slow") return `${sure}。这里不可能赢得更快，${skipped}`;
    return `${sure}，而 ${cut.cause.mark} 下 ${cut.cause.cell} 使它无法得到更好的结果，${skipped}`;
  },
};
