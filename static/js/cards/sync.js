// The home page's buttons that download the real cards.
import { send } from "../http.js";
import { follow } from "../jobs.js";

const OUTCOME = "sync-outcome";
const language = document.documentElement.lang.toLowerCase();

function tell(form, message, tone, { result, download } = {}) {
  const box = form.querySelector("[role=alert]");
  const warnings = (result?.warnings ?? []).map((warning) =>
    Object.assign(document.createElement("li"), { textContent: warning[language] }),
  );
  box.hidden = !message;
  Object.assign(box.querySelector("p"), { textContent: message, className: `notice ${tone}` });
  Object.assign(box.querySelector("ul"), { hidden: !warnings.length }).replaceChildren(...warnings);
  Object.assign(box.querySelector("a"), { href: download ?? "", hidden: !download });
  form.force.hidden = !result?.damaged;
}

async function watch(form, starting) {
  const button = form.querySelector("button");
  button.disabled = true;
  tell(form, "");
  let job;
  try {
    job = await follow((job = await starting), form);
    if (!job.result) return tell(form, form.dataset.cancelled, "warn");
    // The page is loaded again to show the new cards, and then says what was done.
    sessionStorage.setItem(OUTCOME + form.action, JSON.stringify(job));
    location.reload();
  } catch (error) {
    tell(form, error.message, "bad", job && (await send("GET", job.url).catch(() => job)));
  } finally {
    button.disabled = false;
  }
}

for (const form of document.querySelectorAll("form.sync")) {
  const ended = JSON.parse(sessionStorage.getItem(OUTCOME + form.action));
  sessionStorage.removeItem(OUTCOME + form.action);
  if (ended) tell(form, ended.result[language], "good", ended);
  if (form.dataset.job) watch(form, JSON.parse(form.dataset.job));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const wishes = { art: form.art.checked, save: form.save.checked, force: event.submitter === form.force };
    watch(form, send("POST", form.action, wishes));
  });
}
