// Brings a deleted result back.
import { send } from "../http.js";
import { toast } from "../ui.js";

addEventListener("click", ({ target }) => {
  if (!target.dataset.restore) return;
  send("POST", target.dataset.restore).then((run) => location.assign(run.url), (error) => toast(error.message));
});
