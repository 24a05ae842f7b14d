// Whole cards, fetched once each, for the dialog and the reading pane.
import { send } from "../http.js";
import { words } from "./session.js";

export const pane = document.querySelector("#reading");
const faces = new Map();

export function loadFaces(codes) {
  const missing = [...new Set(codes)].filter((code) => code && !faces.has(code));
  if (!missing.length) return;
  const query = new URLSearchParams(missing.map((code) => ["code", code]));
  const answer = send("GET", `${words.faces}?${query}`).catch(() => {
    missing.forEach((code) => faces.delete(code));
    return {};
  });
  missing.forEach((code) => faces.set(code, answer.then((all) => all[code])));
}

// `card` holds a piece's data attributes: code, name and facts.
export function figureOf(card, place = "") {
  const figure = document.querySelector("#figure").content.firstElementChild.cloneNode(true);
  const face = figure.querySelector(".face");
  face.hidden = !card.code;
  face.textContent = card.name ?? "";
  figure.querySelector(".facts").textContent = [place, card.facts].filter(Boolean).join(" · ");
  loadFaces([card.code]);
  faces.get(card.code)?.then((found) => {
    if (!found) return;
    face.innerHTML = found.html;
    const note = figure.querySelector(".by-hand");
    note.hidden = !found.manual;
    note.append(" ", found.manual ?? "");
  });
  return figure;
}

export function showInPane(card) {
  if (!pane.offsetParent || !card.code || pane.shows === card) return;
  pane.shows = card;
  pane.replaceChildren(figureOf(card));
}
