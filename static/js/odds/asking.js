// Asks the form's question without leaving the page. The address keeps it, for a reload or a link.
import { refresh } from "../present.js";

let asking = Promise.resolve();

function keepInAddress(form, button) {
  const fields = new FormData(form);
  if (button?.name) fields.set(button.name, button.value);
  history.replaceState(null, "", `?${new URLSearchParams([...fields].filter(([, value]) => value))}`);
}

// Without its seed, each redrawing of the page would deal another hand.
if (document.forms.asking?.seed) keepInAddress(document.forms.asking);

document.addEventListener("submit", (event) => {
  if (event.target.id !== "asking") return;
  event.preventDefault();
  keepInAddress(event.target, event.submitter);
  asking = asking.then(() => refresh()).then((drawn) => drawn || location.reload(), () => location.reload());
});

document.addEventListener("change", ({ target }) => {
  const { form, name } = target;
  if (form?.id !== "asking" || target.type === "checkbox") return;
  if (name === "card") form.q.value = "";
  if (name === "q") form.card.value = "";
  form.requestSubmit();
});
