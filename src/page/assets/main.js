// Starts the play page. It is a client of the public API, and knows no rule of the game.
//
// state.js holds all that is shown, and each fact has one home:
//
//   The game and its score    the server, by way of api.js and live.js
//   The visitor's seats       seats.js
//   The position on screen    shownPosition(), which the board, the coach and the trace all read
//
// arrival.js, table.js, actions.js, playback.js and coach.js change the state. The other modules
// each draw one part of the page from it.

import { arrive } from "./arrival.js";
import { mountBoard } from "./board.js";
import { mountCalls } from "./calls.js";
import { startCoach } from "./coach.js";
import { mountControls, newGame } from "./controls.js";
import { mountInput } from "./input.js";
import { mountJoining } from "./joining.js";
import { mountLanguage } from "./language.js";
import { mountOffers } from "./offers.js";
import { mountPlayback } from "./playback.js";
import { mountReview } from "./review.js";
import { mountScore } from "./score.js";
import { mountSetup } from "./setup.js";
import { mountShare } from "./share.js";
import { mountStatus } from "./status.js";
import { mountTrace } from "./trace.js";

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
