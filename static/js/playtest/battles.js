// Tells how a battle went, on the board itself: a phone has no room to keep the log in sight.
import { page, state } from "./session.js";

const LINES = 4;
const MS_A_LINE = 1800;

const report = document.querySelector("#battle-report");
let told = Number(state().dataset.step);
let timer;

export function reportBattles() {
  for (const type of ["pointerdown", "keydown"]) addEventListener(type, () => show([]));
  page.addEventListener("drawn", () => {
    const { step, over } = state().dataset;
    const news = [...state().querySelectorAll(".line-battle")].filter((line) => line.dataset.step > told);
    if (step < told || over !== undefined) show([]);
    else if (news.length) show(news.slice(-LINES));
    told = Number(step);
  });
}

function show(lines) {
  report.replaceChildren(...lines.map(({ textContent }) => Object.assign(document.createElement("p"), { textContent })));
  clearTimeout(timer);
  timer = setTimeout(() => report.replaceChildren(), (lines.length + 1) * MS_A_LINE);
}
