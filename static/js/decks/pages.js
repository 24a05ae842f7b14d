// Buttons and forms that call the API and redraw the page, each with its undo.
import { newKey, send } from "../http.js";
import { toast } from "../ui.js";
import { rememberOrder } from "./common.js";
import { refresh } from "../present.js";
import { Outbox, waiting } from "./outbox.js";

const words = document.getElementById("deck-words")?.dataset;

export async function call({ method = "PATCH", url, done, undo }, body, fail = (error) => toast(error.message)) {
  try {
    const answer = await send(method, url, body);
    if (method === "POST") return location.assign(`${answer.url}edit/`);
    await refresh();
    const back = undo ? JSON.parse(undo) : answer?.undo;
    const action = back && { label: words.undo, run: () => call({ url }, back) };
    if (done) toast(done, { action });
    return answer;
  } catch (error) {
    return void fail(error);
  }
}

document.addEventListener("click", async ({ target }) => {
  const button = target.closest("button[data-url]");
  if (!button || button.ariaBusy || (button.dataset.confirm && !confirm(button.dataset.confirm))) return;
  const body = JSON.parse(button.dataset.body ?? "{}");
  if (button.dataset.method === "POST") body.key = button.key ??= newKey();
  button.ariaBusy = true;
  await call({ ...button.dataset }, body);
  button.ariaBusy = null;
});

document.addEventListener("submit", async (event) => {
  const form = event.target;
  if (!form.dataset.url) return;
  event.preventDefault();
  if (await call(form.dataset, Object.fromEntries(new FormData(form)))) form.reset();
});

document.addEventListener("change", ({ target }) => {
  if (rememberOrder(target)) refresh();
  else if (target.form && "auto" in target.form.dataset) target.form.requestSubmit();
});

// Edits left by a builder that was closed while offline.
for (const deck of new Set(waiting().map((entry) => entry.deck))) {
  new Outbox(deck, { onState: (state) => state === "saved" && refresh() }).flush();
}
