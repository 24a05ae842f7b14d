// Joins the builder's parts. The server judges and draws the deck; this only sends edits.
import { send } from "../http.js";
import { onReturn } from "../present.js";
import { isTyping, toast } from "../ui.js";
import { copyText, offerTheirs, rememberOrder } from "./common.js";
import { Counts } from "./counts.js";
import { Draft } from "./draft.js";
import { Field } from "./fields.js";
import { Finder } from "./finder.js";
import { listenToKeys } from "./keys.js";
import { morph } from "../morph.js";
import "./sheet.js";

const byId = (id) => document.getElementById(id);
const [builder, panel, bulk] = ["builder", "panel", "bulk"].map(byId);
const words = builder.dataset;
const page = (name, id = draft.stored.id) => `${words.decks}${id}/${name}`;
const fetchPanel = () => send("GET", page("panel/?new"));

const draft = new Draft(JSON.parse(byId("deck").textContent), {
  onChange: paint,
  onState: showState,
  onRefusal(error, edit) {
    if ("text" in edit) openText(edit.text, error.message, edit.version);
    else toast(error.message);
    if ("options" in edit) location.reload();
    for (const field of fields) field.keepRefused(edit);
  },
  onAnswer(answer, edit, before) {
    drawPanel(answer.panel);
    history.replaceState(null, "", page("edit/"));
    for (const field of fields) field.update(answer, edit, before);
    if (JSON.stringify(answer.options) !== JSON.stringify(before.options)) finder.search();
    if (answer.messages.length) toast(answer.messages.join(" "));
    offerTheirs(answer, (theirs) => draft.edit(theirs));
  },
});
const counts = new Counts(draft);
const finder = new Finder(byId("finder"), paint);
const fields = [...document.querySelectorAll("[data-field]")].map((input) => new Field(input, draft));

function paint() {
  counts.paint();
  byId("undo").disabled = !draft.canUndo;
  byId("redo").disabled = !draft.canRedo;
}

function drawPanel(html) {
  const rows = () => [...panel.querySelectorAll(".line [data-show]")];
  const place = rows().indexOf(document.activeElement);
  morph(panel, html);
  if (place >= 0 && !panel.contains(document.activeElement)) (rows()[place] ?? rows().at(-1))?.focus();
}

function showState(state) {
  if (state === "saved" && fields.some((field) => field.refused)) state = "refused";
  builder.dataset.state = state;
  byId("state").textContent = byId("state").dataset[state];
  if (draft.stored.version) return;
  history.replaceState(null, "", page("edit/?new")); // a reload must find the waiting edits
  if (state === "locked") commands.rescue(); // the answer that signed us in was lost
}

/** Other pages know only what the server has, so send it everything first. */
async function whenSaved(go) {
  for (const field of fields) field.save();
  if (!draft.stored.version && !draft.outbox.entries.length) draft.save({});
  if (await draft.outbox.flush()) return go();
  return toast(words.unsaved);
}

function openText(text, error = "", version = draft.stored.version) {
  Object.assign(bulk.querySelector("textarea"), { value: text, version });
  bulk.querySelector("[role=alert]").textContent = error;
  if (!bulk.open) bulk.showModal();
}

const commands = {
  undo: () => draft.undo(),
  redo: () => draft.redo(),
  keys: () => byId("keys").showModal(),
  details: () => byId("details").showModal(),
  test: () => whenSaved(() => byId("test").requestSubmit()),
  share: () => whenSaved(() => copyText(new URL(page(""), location).href)),
  text: () =>
    whenSaved(async () => {
      const { id, version } = draft.stored;
      const query = `format=text&version=${version}&lang=${words.language}`;
      openText(await send("GET", `/api/v1/decks/${id}/export/?${query}`), "", version);
    }),
  apply() {
    const { value, version } = bulk.querySelector("textarea");
    bulk.close();
    draft.edit({ text: value, version });
  },
  async rescue() {
    const id = await draft.rescue().catch((error) => void toast(error.message));
    if (id) location.assign(page("edit/", id));
  },
  drawer: () => builder.classList.toggle("drawer-open"),
  repair: (button) => draft.edit({ repair: button.dataset.repair }),
};

document.addEventListener("click", (event) => {
  const button = event.target.closest("[data-command]");
  const link = event.target.closest("a[data-needs-deck]");
  if (button) commands[button.dataset.command](button);
  if (!link || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  whenSaved(() => location.assign(link.href));
});

builder.addEventListener("change", async ({ target }) => {
  const option = target.closest("[data-option]");
  if (option && target.reportValidity()) {
    draft.edit({ options: { [option.dataset.option]: valueOf(option) } });
  } else if (rememberOrder(target)) {
    drawPanel(await fetchPanel());
    paint();
  }
});

function valueOf(option) {
  if (option.type === "checkbox") return option.checked;
  if (option.type === "number") return option.valueAsNumber;
  if (option.type === "fieldset") return [...option.querySelectorAll(":checked")].map((box) => box.value);
  return option.value || null;
}

document.addEventListener("paste", (event) => {
  const text = event.clipboardData.getData("text").trim();
  const isList = event.target === finder.box ? text.includes("\n") : !isTyping(event);
  if (!text || !isList || document.querySelector(":modal")) return;
  event.preventDefault();
  openText(text);
});

finder.box.addEventListener("focus", () => builder.classList.remove("drawer-open"));
byId("card-sheet").addEventListener("drawn", paint);
listenToKeys({ finder, counts, commands });
onReturn(() => draft.catchUp(fetchPanel));
paint();
draft.outbox.flush();
