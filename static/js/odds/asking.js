// Asks the form's question without leaving the page. The address keeps it, for a reload or a link.
import { refresh } from "../decks/morph.js";

let asking = Promise.resolve();

document.addEventListener("submit", (event) => {
  if (event.target.id !== "asking") return;
  event.preventDefault();
  const fields = new FormData(event.target);
  if (event.submitter?.name) fields.set(event.submitter.name, event.submitter.value);
  history.replaceState(null, "", `?${new URLSearchParams([...fields].filter(([, value]) => value))}`);
  asking = asking.then(() => refresh()).then((drawn) => drawn || location.reload(), () => location.reload());
});

document.addEventListener("change", ({ target }) => {
  const { form, name } = target;
  if (form?.id !== "asking" || target.type === "checkbox") return;
  if (name === "card") form.q.value = "";
  if (name === "q") form.card.value = "";
  form.requestSubmit();
});
