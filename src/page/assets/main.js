// Starts the play page. It is a client of the public API, which decides every move and result.
//
// Imports run one way, down this list:
//
//   arrival.js    finds the game that the visitor has come for
//   views/        each draws one part of the page from the state, and takes its input
//   lang/         the page's words
//   model/        state.js holds all that is shown, and the others change it
//   net/          the calls to the API, its event stream, and the server's clock
//
// Each fact has one home. The game and its score are the server's, the visitor's seats are in
// model/seats.js, and the position on screen is shownPosition().

import { arrive } from "./arrival.js";
import { startCoach } from "./model/coach.js";
import { startWatching } from "./model/watch.js";
import { mountBoard } from "./views/board.js";
import { mountCalls } from "./views/calls.js";
import { mountControls } from "./views/controls.js";
import { mountEstimates } from "./views/estimates.js";
import { mountFocus } from "./views/focus.js";
import { mountGraph } from "./views/graph.js";
import { mountHelp } from "./views/help.js";
import { mountInput } from "./views/input.js";
import { mountJoining } from "./views/joining.js";
import { mountLanguage } from "./views/language.js";
import { newGame } from "./views/leaving.js";
import { mountOffers } from "./views/offers.js";
import { mountPlayback } from "./views/playback.js";
import { mountQuestion } from "./views/question.js";
import { mountReview } from "./views/review.js";
import { mountScore } from "./views/score.js";
import { mountSetup } from "./views/setup.js";
import { mountShare } from "./views/share.js";
import { mountSmallBoards } from "./views/small-boards.js";
import { mountStatus } from "./views/status.js";
import { mountStudy } from "./views/study.js";
import { ignoreSecondTaps } from "./views/taps.js";
import { mountTrace } from "./views/trace.js";

ignoreSecondTaps();
mountLanguage();
mountSetup(newGame);
mountStatus();
mountScore();
mountBoard();
mountSmallBoards();
mountInput();
mountControls();
mountQuestion();
mountPlayback();
mountEstimates();
mountReview();
mountGraph();
mountStudy();
mountShare();
mountJoining();
mountOffers();
mountTrace();
mountHelp();
mountCalls();
// It comes last, to see what the others have hidden.
mountFocus();
startCoach();
startWatching();

addEventListener("hashchange", arrive);
arrive();
