// The Print page: a picture that follows the choices, and PDFs made as jobs.
import { send } from "../http.js";
import { follow } from "../jobs.js";

const form = document.getElementById("printing");

function showPicture() {
  const address = `${form.action}?${new URLSearchParams(new FormData(form))}&format=png`;
  form.querySelector(".picture img").src = address;
}

async function print(button) {
  const section = button.closest("section");
  const problem = section.querySelector("[role=alert]");
  button.disabled = problem.hidden = true;
  try {
    const asked = { ...Object.fromEntries(new FormData(form)), format: button.value };
    const job = await follow(await send("POST", form.dataset.job, asked), section);
    if (job.download) location.assign(job.download);
  } catch (error) {
    Object.assign(problem, { textContent: error.message, hidden: false });
  } finally {
    button.disabled = false;
  }
}

form?.addEventListener("change", ({ target }) => target.name !== "paper" && showPicture());
form?.addEventListener("submit", (event) => {
  if (!("long" in event.submitter.dataset)) return;
  event.preventDefault();
  print(event.submitter);
});
