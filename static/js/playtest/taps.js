// What a tap on the table means.
import { loadFaces, showInPane } from "./faces.js";
import { cardChoices, choicesFor, openChoices, openGallery } from "./gallery.js";
import { act, page, state } from "./session.js";

const announcer = document.querySelector("#announcer");

/** `own` gives a page its own meaning for some of the selectors. */
export function listenForTaps(own = {}) {
  document.addEventListener("click", (event) => {
    const handler = Object.entries({ ...TAPS, ...own }).find(([selector]) => event.target.closest(selector));
    // The second click of a double click would land on whatever the first one brought up.
    const repeats = event.target.closest("[data-action=undo], [data-action=redo]");
    if (handler && (event.detail < 2 || repeats)) {
      handler[1](event.target.closest(handler[0]));
    }
  });
  page.addEventListener("contextmenu", (event) => {
    const piece = event.target.closest("button.piece");
    if (!piece) return;
    event.preventDefault();
    inspect(piece);
  });
  page.addEventListener("pointerover", preview);
  page.addEventListener("focusin", preview);
  page.addEventListener("drawn", drawn);
}

export function play(button) {
  closeDialogs();
  act("move", { move: JSON.parse(button.dataset.move) });
}

export function inspect(piece) {
  const stack = [...piece.closest(".spot").querySelectorAll(".piece")];
  showInPane(piece.dataset);
  openGallery(piece.dataset.name, stack, { tapped: piece });
}

export function closeDialogs(selector = "dialog[open]") {
  document.querySelectorAll(selector).forEach((dialog) => dialog.close());
}

const TAPS = {
  "[data-move]": play,
  "[data-action]": (button) => {
    closeDialogs();
    act(button.dataset.action);
  },
  "[data-shortcut]": ({ dataset }) => act("free", { verb: dataset.shortcut, arguments: JSON.parse(dataset.arguments) }),
  "button.piece": (piece) => {
    const offered = [...piece.closest(".spot").querySelectorAll(".piece")].flatMap(cardChoices);
    const choosing = "choosing" in state().dataset && piece.classList.contains("lit");
    if (choosing && offered.length === 1) play(offered[0]);
    else inspect(piece);
  },
  ".target": (target) => {
    const zone = target.closest(".zone");
    const buttons = choicesFor(`[data-for-zone="${zone.dataset.zone}"]`);
    if (buttons.length === 1) play(buttons[0]);
    else openGallery(zone.ariaLabel, [], { buttons });
  },
  ".opener": (stack) => {
    const zone = stack.closest(".zone");
    const pieces = [...zone.querySelector("template").content.children];
    openGallery(`${zone.ariaLabel} · ${stack.querySelector(".count").textContent}`, pieces);
  },
  "button[data-code]": (mention) => openGallery(mention.firstChild.textContent, [mention]),
  "[data-list-choices]": openChoices,
};

function preview({ target }) {
  const card = target.closest("[data-code]")?.dataset;
  if (card) showInPane(card);
}

function drawn() {
  const now = state();
  closeDialogs("#gallery[open]:has([data-move])"); // those moves belong to the state that has gone
  loadFaces([...now.querySelectorAll("[data-code]")].map((card) => card.dataset.code));
  now.querySelector(".log")?.scrollTo({ top: 1e6 });
  announcer.textContent = now.querySelector(".question")?.textContent ?? "";
  const source = now.querySelector(".source");
  if (source) showInPane(source.dataset);
  if (now.querySelector(".shown .lit")) openChoices();
}
