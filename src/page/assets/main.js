// Starts the play page. It is a client of the public API, which decides every move and result.
//
// Imports run one way, down this list:
//
//   views/        each draws one part of the page from the state, and takes its input
//   lang/         the page's words
//   model/        state.js holds all that is shown, and the others change it. It needs no browser
//   net/          the calls to the API, its event streams, and the server's clock
//
// Each fact has one home. A game and its score are the server's, the visitor's games and studies
// are in model/list.js, and the position on screen is in model/position.js.

import { arrive } from "./model/arrival.js";
import { startModel } from "./model/start.js";
import { mountBoard } from "./views/board.js";
import { mountCalls } from "./views/calls.js";
import { mountControls } from "./views/controls.js";
import { mountEstimates } from "./views/estimates.js";
import { mountFiles } from "./views/files.js";
import { mountFocus, showTable } from "./views/focus.js";
import { mountGames } from "./views/games.js";
import { mountGraph } from "./views/graph.js";
import { mountHelp } from "./views/help.js";
import { mountInput } from "./views/input.js";
import { askToJoin, mountJoining, stopAskingToJoin } from "./views/joining.js";
import { mountLanguage } from "./views/language.js";
import { newGame } from "./views/leaving.js";
import { mountLesson } from "./views/lesson.js";
import { mountPasteFault } from "./views/paste-fault.js";
import { mountPlayback } from "./views/playback.js";
import { mountPreview } from "./views/preview.js";
import { mountQuestion } from "./views/question.js";
import { mountReview } from "./views/review.js";
import { mountScore } from "./views/score.js";
import { chosenGame, mountSetup } from "./views/setup.js";
import { mountShare } from "./views/share.js";
import { mountSmallBoards } from "./views/small-boards.js";
import { mountStatus } from "./views/status.js";
import { mountStudy } from "./views/study.js";
import { ignoreSecondTaps } from "./views/taps.js";
import { mountTree } from "./views/tree.js";

function goToAddress() {
  stopAskingToJoin();
  return arrive({ askToJoin, newGame: chosenGame });
}

startModel();
ignoreSecondTaps();
mountLanguage();
mountSetup(newGame);
mountFiles();
mountPasteFault();
mountStatus();
mountScore();
mountBoard();
mountSmallBoards();
mountInput();
mountControls();
mountQuestion();
mountPlayback();
mountEstimates();
mountPreview();
mountReview();
mountGraph();
mountLesson();
mountStudy();
mountShare();
mountJoining(goToAddress);
mountGames();
mountTree();
mountHelp();
mountCalls();
// It comes last, to see what the others have hidden.
mountFocus();

addEventListener("hashchange", () => {
  showTable();
  goToAddress();
});
goToAddress();
