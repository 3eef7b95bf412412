// Starts the play page. It is a client of the public API, and knows no rule of the game.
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
import { mountBoard } from "./views/board.js";
import { mountCalls } from "./views/calls.js";
import { mountControls, newGame } from "./views/controls.js";
import { mountInput } from "./views/input.js";
import { mountJoining } from "./views/joining.js";
import { mountLanguage } from "./views/language.js";
import { mountOffers } from "./views/offers.js";
import { mountPlayback } from "./views/playback.js";
import { mountReview } from "./views/review.js";
import { mountScore } from "./views/score.js";
import { mountSetup } from "./views/setup.js";
import { mountShare } from "./views/share.js";
import { mountStatus } from "./views/status.js";
import { mountTrace } from "./views/trace.js";

mountLanguage();
mountSetup(newGame);
mountStatus();
mountScore();
mountBoard();
mountInput();
mountControls();
mountPlayback();
mountReview();
mountShare();
mountJoining();
mountOffers();
mountTrace();
mountCalls();
startCoach();

addEventListener("hashchange", arrive);
arrive();
