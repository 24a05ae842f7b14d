// The dialog that shows cards in full, each with what can be done with it.
import { figureOf, loadFaces } from "./faces.js";
import { freeMovesFor } from "./free.js";
import { ask, state } from "./session.js";

const dialog = document.querySelector("#gallery");

export const choicesFor = (selector) => [
  ...(state().querySelector("template.choices")?.content.querySelectorAll(selector) ?? []),
];
export const cardChoices = (piece) => choicesFor(`[data-for-card="${piece.dataset.id}"]`);

// Every card that the seat can see, those inside piles included.
export function allPieces() {
  const piles = [...state().querySelectorAll(".zone template")].map((pile) => pile.content);
  const found = [state(), ...piles].flatMap((root) => [...root.querySelectorAll(".piece[data-id]")]);
  return [...new Map(found.map((piece) => [piece.dataset.id, piece])).values()];
}

export function openGallery(title, pieces, { buttons = [], explain = false } = {}) {
  loadFaces(pieces.map((piece) => piece.dataset.code));
  const cards = dialog.querySelector(".figures");
  cards.replaceChildren(...pieces.map((piece, index) => entry(piece, explain && index === 0)));
  dialog.classList.toggle("single", pieces.length <= 1);
  dialog.querySelector("h2").textContent = title;
  dialog.querySelector(".nothing").hidden = pieces.length + buttons.length > 0;
  dialog.querySelector("footer").replaceChildren(...buttons.map((button) => button.cloneNode(true)));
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

function entry(piece, explain) {
  const figure = figureOf(piece.dataset);
  if (!piece.dataset.id) return figure;
  const choices = cardChoices(piece);
  figure.classList.toggle("picked", piece.classList.contains("picked"));
  figure.querySelector(".moves").append(...choices.map((choice) => choice.cloneNode(true)));
  figure.querySelector("figcaption").append(freeMovesFor(piece.dataset.id));
  if (explain && !choices.length) {
    ask("why-not/", { card: piece.dataset.id })
      .then((answer) => (figure.querySelector(".why-not").textContent = answer.reason))
      .catch(() => {});
  }
  return figure;
}
