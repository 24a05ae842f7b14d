// Forms for free moves. The server wrote one for each; this fills in today's cards and zones.
import { allPieces, placeOf } from "./gallery.js";
import { act, state, words } from "./session.js";

const forms = document.querySelector("#free-moves").content;

export function freeMovesFor({ id, menu }) {
  const details = forms.querySelector("details").cloneNode(true);
  if (!forms.querySelector("form[data-on-card]") || "over" in state().dataset || "readOnly" in words) return "";
  const suited = menu?.split(" ").map((verb) => `form[data-verb="${verb}"]`).join();
  const fill = () => details.append(...freeForms(suited ?? "form[data-on-card]", id));
  details.addEventListener("toggle", fill, { once: true });
  return details;
}

export function freeForms(selector, cardId) {
  const cards = allPieces().map((piece) => new Option(`${piece.dataset.name} · ${placeOf(piece)}`, piece.dataset.id));
  const zones = [...state().querySelector("template.zones").content.children];
  const inputs = (form) => form.querySelectorAll("label").length;
  const quickestFirst = [...forms.querySelectorAll(selector)].sort((a, b) => inputs(a) - inputs(b));
  return quickestFirst.map((original) => {
    const form = original.cloneNode(true);
    for (const select of form.querySelectorAll("select")) {
      const options = { card: cards, zone: zones }[select.dataset.type] ?? [];
      select.append(...options.map((option) => option.cloneNode(true)));
    }
    if (cardId) {
      const subject = form.querySelector("select");
      subject.value = cardId;
      subject.closest("label").hidden = true;
    }
    form.addEventListener("submit", submit);
    return form;
  });
}

function submit(event) {
  event.preventDefault();
  const given = {};
  for (const input of event.target.querySelectorAll("[data-type]")) {
    const numeric = ["card", "number"].includes(input.dataset.type);
    given[input.name] = numeric ? Number(input.value) : input.value;
  }
  event.target.closest("dialog").close();
  act("free", { verb: event.target.dataset.verb, arguments: given });
}
