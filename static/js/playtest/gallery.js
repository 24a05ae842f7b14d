// The dialog that shows cards in full, each with what can be done with it.
import { figureOf, loadFaces, pane } from "./faces.js";
import { freeMovesFor } from "./free_moves.js";
import { ask, state, words } from "./session.js";

const dialog = document.querySelector("#gallery");
const piles = () => [...state().querySelectorAll(".zone template")];

export const choicesFor = (selector) => [
  ...(state().querySelector("template.choices")?.content.querySelectorAll(selector) ?? []),
];
export const cardChoices = (piece) => choicesFor(`[data-for-card="${piece.dataset.id}"]`);

// Outlines one move's button, and its card or place on the board. `move` is its JSON.
export function markMove(move) {
  for (const marked of state().querySelectorAll(".hinted")) marked.classList.remove("hinted");
  for (const button of [...choicesFor("[data-move]"), ...state().querySelectorAll(".answers [data-move]")]) {
    if (!button.classList.toggle("hinted", button.dataset.move === move)) continue;
    const { forCard, forZone } = button.dataset;
    state().querySelector(`.piece[data-id="${forCard}"], [data-zone="${forZone}"]`)?.classList.add("hinted");
  }
}

// Every card that the seat can see, those inside piles included.
export function allPieces() {
  const roots = [state(), ...piles().map((pile) => pile.content)];
  const found = roots.flatMap((root) => [...root.querySelectorAll(".piece[data-id]")]);
  return [...new Map(found.map((piece) => [piece.dataset.id, piece])).values()];
}

export function openGallery(title, pieces, { buttons = [], tapped = null } = {}) {
  loadFaces(pieces.map((piece) => piece.dataset.code));
  const cards = dialog.querySelector(".figures");
  cards.replaceChildren(...pieces.map((piece) => entry(piece, piece === tapped)));
  dialog.classList.toggle("single", pieces.length <= 1);
  dialog.querySelector("h2").textContent = title;
  dialog.querySelector(".nothing").hidden = pieces.length + buttons.length > 0;
  dialog.querySelector("footer").replaceChildren(...buttons.map((button) => button.cloneNode(true)));
  anchor(pieces.length === 1 && pane.offsetParent ? tapped : null);
  dialog.showModal();
  dialog.querySelector("[data-move]")?.focus({ preventScroll: true });
  dialog.scrollTop = 0;
}

export function openChoices() {
  const lit = allPieces().filter((piece) => piece.classList.contains("lit"));
  const loose = state().querySelectorAll(".answers [data-move]");
  const buttons = [...choicesFor("[data-for-zone]"), ...loose];
  openGallery(state().querySelector(".question").textContent, lit, { buttons });
}

// Which seat and zone a card is in, so that two copies can be told apart.
export function placeOf(piece) {
  const pile = piles().find((template) => template.content.contains(piece));
  const key = (pile ?? piece).closest(".zone")?.dataset.zone;
  return state().querySelector("template.zones").content.querySelector(`[value="${key}"]`)?.text ?? "";
}

function anchor(piece) {
  dialog.classList.toggle("anchored", Boolean(piece));
  dialog.removeAttribute("style");
  if (!piece) return;
  const { left, width, top, bottom } = piece.getBoundingClientRect();
  const above = top > innerHeight - bottom;
  dialog.style.left = `${Math.max(8, Math.min(left + width / 2 - 160, pane.offsetLeft - 328))}px`;
  dialog.style[above ? "bottom" : "top"] = `${(above ? innerHeight - top : bottom) + 12}px`;
  dialog.style.maxHeight = `${(above ? top : innerHeight - bottom) - 24}px`;
}

function entry(piece, explain) {
  const figure = figureOf(piece.dataset, placeOf(piece));
  if (!piece.dataset.id) return figure;
  const choices = cardChoices(piece);
  figure.classList.toggle("picked", piece.classList.contains("picked"));
  figure.querySelector(".moves").append(...choices.map((choice) => choice.cloneNode(true)));
  figure.querySelector("figcaption").append(freeMovesFor(piece.dataset));
  const [reason] = choicesFor(`[data-why-not="${piece.dataset.id}"]`);
  if (reason) figure.querySelector(".why-not").textContent = reason.textContent;
  if (explain && !choices.length && !("readOnly" in words)) {
    ask("why-not/", { card: piece.dataset.id })
      .then((answer) => (figure.querySelector(".why-not").textContent = answer.reason))
      .catch(() => {});
  }
  return figure;
}
