// The buttons of "Learn from your mistakes". The status line has its words.

import { endLesson, mistakes, nextPuzzle, showAnswer, startLesson } from "../model/lesson.js";
import { observe, state } from "../model/state.js";
import { byId, onPress, setEnabled, setText } from "./dom.js";
import { goToBoard } from "./focus.js";
import { words } from "./language.js";

export function mountLesson() {
  onPress(byId("learn"), () => {
    startLesson();
    goToBoard();
  });
  onPress(byId("answer"), showAnswer);
  onPress(byId("next-puzzle"), nextPuzzle);
  onPress(byId("end-lesson"), endLesson);
  observe(() => {
    const { lesson } = state;
    byId("learn").hidden = mistakes().length === 0;
    byId("lesson").hidden = !lesson;
    byId("controls").hidden = Boolean(lesson);
    if (!lesson) return;
    const [isLast, isSolved] = [
      lesson.nth + 1 === lesson.mistakes.length,
      lesson.verdict === "good",
    ];
    setText("next-puzzle", isLast ? words.finish : words.nextMistake);
    byId("next-puzzle").classList.toggle("primary", isSolved || lesson.verdict === "shown");
    byId("end-lesson").hidden = isLast;
    setEnabled(byId("answer"), lesson.verdict !== "shown");
  });
}
