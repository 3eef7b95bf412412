// Starts the play page. It is a client of the public API, and knows no rule of the game.
//
// state.js holds all that is shown. table.js, replay.js and coach.js change it, through api.js and
// live.js. The other modules each draw one part of the page from it.

import { mountBoard } from "./board.js";
import { mountCalls } from "./calls.js";
import { startCoach } from "./coach.js";
import { mountControls } from "./controls.js";
import { mountLanguage } from "./language.js";
import { mountLinks } from "./links.js";
import { mountReview } from "./review.js";
import { mountScore } from "./score.js";
import { mountSetup } from "./setup.js";
import { mountStatus } from "./status.js";
import { resume, startGame } from "./table.js";

mountLanguage();
mountSetup(startGame);
mountStatus();
mountBoard();
mountControls();
mountReview();
mountScore();
mountLinks();
mountCalls();
startCoach();

addEventListener("hashchange", resume);
resume();
