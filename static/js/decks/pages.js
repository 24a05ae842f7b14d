// Buttons and forms that call the API and redraw the page, each with its undo.
import { newKey, send } from "../http.js";
import { refresh } from "../present.js";
import { toast } from "../ui.js";
import { offerTheirs, rememberOrder } from "./common.js";
import { Outbox, waitingFor } from "./outbox.js";

const words = () => document.getElementById("deck-words").dataset;
const redraw = () => refresh().catch(() => {}); // coming online redraws too
const outboxes = new Map();
const unanswered = new Map(); // the key of each request that may have acted, for its next try

export async function call({ method = "PATCH", url, done, undo }, body, fail = (error) => toast(error.message)) {
  const request = JSON.stringify([method, url, body]);
  if (!unanswered.has(request)) unanswered.set(request, newKey());
  let answer;
  try {
    answer = await send(method, url, body, { key: unanswered.get(request) });
  } catch (error) {
    if (error.status && error.status < 500) unanswered.delete(request);
    return void fail(error);
  }
  if (method === "POST") return location.assign(`${answer.url}edit/`);
  unanswered.delete(request);
  await redraw();
  const back = undo ? JSON.parse(undo) : answer?.undo;
  const action = back && { label: words().undo, run: () => call({ url }, back) };
  if (done) toast([done, ...(answer.messages ?? [])].join(" "), { action });
  return answer;
}

/** The one outbox of a collection. The page hears `counted` after each of its edits. */
export function collectionOutbox(url) {
  const counted = (counts) => document.dispatchEvent(new CustomEvent("counted", { detail: counts }));
  const handlers = {
    onAnswer({ counts, undo, messages }, edit) {
      counted(counts);
      const action = { label: words().undo, run: () => collectionOutbox(url).push(undo) };
      if (edit.product) toast([words().added, ...messages].join(" "), { action });
    },
    onRefusal: (error) => (toast(error.message), counted({})),
    onState,
  };
  if (!outboxes.has(url)) outboxes.set(url, new Outbox({ collection: url }, handlers));
  return outboxes.get(url);
}

export function deckOutbox(deck) {
  const handlers = {
    onAnswer: (answer) => offerTheirs(answer, (edit) => deckOutbox(deck).push(edit)),
    onRefusal: (error) => toast(error.message),
    onState: (state) => state !== "locked" && onState(state), // perhaps another user's, left on this device
  };
  if (!outboxes.has(deck)) outboxes.set(deck, new Outbox({ deck }, handlers));
  return outboxes.get(deck);
}

function onState(state) {
  if (state === "saved") redraw();
  else if (state !== "saving") toast(words().unsent);
}

async function whileBusy(element, work) {
  if (element.isBusy) return;
  Object.assign(element, { isBusy: true, ariaBusy: true });
  await work();
  Object.assign(element, { isBusy: false, ariaBusy: null });
}

document.addEventListener("click", ({ target }) => {
  const button = target.closest("button[data-url]");
  if (!button || (button.dataset.confirm && !confirm(button.dataset.confirm))) return;
  whileBusy(button, () => call({ ...button.dataset }, JSON.parse(button.dataset.body ?? "{}")));
});

document.addEventListener("submit", (event) => {
  const form = event.target;
  if (!form.dataset.url) return;
  event.preventDefault();
  const valueOf = (field) => ({ checkbox: field.checked, number: field.valueAsNumber })[field.type] ?? field.value;
  const fields = Object.fromEntries([...form.elements].filter((field) => field.name).map((field) => [field.name, valueOf(field)]));
  const body = form.dataset.as ? { [form.dataset.as]: fields } : fields;
  whileBusy(form, async () => (await call(form.dataset, body)) && form.reset());
});

document.addEventListener("change", ({ target }) => {
  if (rememberOrder(target)) refresh();
  else if (target.form && "auto" in target.form.dataset) target.form.requestSubmit();
});

// Once the page has shown the present, a press is meant anew.
addEventListener("redrawn", () => unanswered.clear());

// Edits left by a page that was closed while offline.
for (const url of waitingFor("collection")) collectionOutbox(url).flush();
for (const deck of waitingFor("deck")) deckOutbox(deck).flush();
