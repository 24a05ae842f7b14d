// Previews a chosen file, and imports it once all is well.
import { send } from "../http.js";
import { follow } from "../jobs.js";

const form = document.getElementById("upload");
const preview = document.getElementById("preview");
const confirm = document.getElementById("import");

const element = (tag, properties, ...children) => {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
};
const notice = (tone, text) => element("p", { className: `notice ${tone}` }, text);
const complain = (error) => preview.replaceChildren(notice("bad", error.message));

function show(found) {
  const words = form.dataset;
  preview.replaceChildren(
    found.fault_count
      ? notice("bad", words.faults.replace("{count}", found.fault_count))
      : notice("good", words.summary.replace("{new}", found.new).replace("{changed}", found.changed)),
    found.ignored_columns.length ? notice("warn", `${words.ignored} ${found.ignored_columns.join(", ")}`) : "",
    ...found.notes.map((note) => notice("warn", note)),
    element("ul", {}, ...[...found.faults, ...found.replaced].map((line) => element("li", {}, line))),
    element("div", { className: "own-cards" }, ...found.drawn.map((html) => element("div", { innerHTML: html }))),
  );
  confirm.hidden = found.fault_count > 0 || found.new + found.changed === 0;
}

// Choosing the same file again, once mended, must count as a change.
form.elements.file.addEventListener("click", ({ target }) => { target.value = ""; confirm.hidden = true; });
form.elements.file.addEventListener("change", () => {
  const body = new FormData(form);
  body.set("preview", "true");
  confirm.hidden = true;
  send("POST", form.action, body).then(show, complain);
});

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  confirm.hidden = true;
  try {
    await follow(await send("POST", form.action, new FormData(form)), form);
    location.reload();
  } catch (error) {
    complain(error);
  }
});
