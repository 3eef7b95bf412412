// Starts the parts of the model that work by themselves.

import { startCoach } from "./coach.js";
import { startGradingAnswers } from "./lesson.js";
import { reloadList } from "./list.js";
import { adoptEarlierTables } from "./migration.js";
import { catchUp, startWatchingForNews } from "./news.js";
import { startAskingForRulings } from "./position.js";
import { update } from "./state.js";
import { readAgain, startBookmarking } from "./table.js";
import { startWatching } from "./watch.js";

export function startModel() {
  adoptEarlierTables();
  startBookmarking();
  startAskingForRulings();
  startCoach();
  startGradingAnswers();
  startWatching();
  startWatchingForNews();
  catchUp();
  addEventListener("storage", () => {
    reloadList();
    update({});
  });
  addEventListener("visibilitychange", () => {
    update({});
    if (!document.hidden) readAgain();
  });
  addEventListener("focus", () => Promise.all([readAgain(), catchUp()]));
}
