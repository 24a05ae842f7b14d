// Shows a job's progress in the markup of jobs/progress.html.
import { RequestError, send } from "./http.js";

const POLL_MS = 400;

/** Resolves to the job once it is done or cancelled; rejects with its message if it fails. */
export async function follow(job, element) {
  const box = element.matches(".job") ? element : element.querySelector(".job");
  const bar = box.querySelector("progress");
  box.querySelector("button").onclick = () => send("DELETE", job.url);
  box.hidden = false;
  try {
    while (job.state === "waiting" || job.state === "running") {
      if (job.total) Object.assign(bar, { max: job.total, value: job.done });
      else bar.removeAttribute("value");
      box.querySelector("[role=status]").textContent = job.message || box.dataset.waiting;
      await new Promise((wake) => setTimeout(wake, POLL_MS));
      job = await send("GET", job.url).catch((error) => {
        if (error.status) throw error;
        return job; // the connection dropped, but the work goes on
      });
    }
  } finally {
    box.hidden = true;
  }
  if (job.state === "failed") throw new RequestError(job.message, 400);
  return job;
}
