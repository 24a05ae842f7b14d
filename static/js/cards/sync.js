// The home page's buttons that download the real cards.
import { send } from "../http.js";
import { follow } from "../jobs.js";

const OUTCOME = "sync-outcome";

function tell(form, message, tone) {
  Object.assign(form.querySelector(".notice"), { textContent: message, className: `notice ${tone}`, hidden: !message });
}

async function watch(form, started) {
  const button = form.querySelector("button");
  button.disabled = true;
  tell(form, "");
  try {
    const job = await follow(await started, form);
    if (job.state !== "done") return tell(form, form.dataset.cancelled, "warn");
    // The page is loaded again to show the new cards, and then says what was done.
    const message = job.result[document.documentElement.lang.toLowerCase()];
    sessionStorage.setItem(OUTCOME + form.action, message);
    location.reload();
  } catch (error) {
    tell(form, error.message, "bad");
  } finally {
    button.disabled = false;
  }
}

for (const form of document.querySelectorAll("form.sync")) {
  tell(form, sessionStorage.getItem(OUTCOME + form.action), "good");
  sessionStorage.removeItem(OUTCOME + form.action);
  if (form.dataset.job) watch(form, JSON.parse(form.dataset.job));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    watch(form, send("POST", form.action, { art: form.art.checked }));
  });
}
