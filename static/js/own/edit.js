// Redraws the card as its form is typed.
import { send } from "../http.js";
import { onCommittedInput } from "../ui.js";

const form = document.getElementById("card-form");
let latest = 0;

async function redraw() {
  const asked = ++latest;
  const html = await send("POST", "?live", new FormData(form)).catch(() => null);
  if (html && asked === latest) document.getElementById("picture").innerHTML = html;
}

for (const field of form.elements) onCommittedInput(field, redraw);
