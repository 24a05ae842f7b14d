// The table's page. The server decides and draws everything; these modules only pass taps along.
import { reportBattles } from "./battles.js";
import { coach } from "./coach.js";
import "./copy.js";
import { fitLabels } from "./fit.js";
import { listenForKeys } from "./keys.js";
import { listenToMenu } from "./menu.js";
import { start } from "./session.js";
import { listenForTaps } from "./taps.js";

listenForTaps();
listenForKeys();
listenToMenu();
coach();
reportBattles();
fitLabels();
start();
