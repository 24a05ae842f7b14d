// The builder from the keyboard. The ? dialog lists the same keys.
import { isComposing, isTyping } from "../ui.js";

const ITEM = ".hit, .line[data-key]";

export function listenToKeys({ finder, counts, commands }) {
  const focus = (item) => item?.querySelector("[data-show]").focus();

  finder.box.addEventListener("keydown", async (event) => {
    if (isComposing(event)) return;
    if (event.key !== "Enter" && event.key !== "ArrowDown") return;
    event.preventDefault();
    const hits = await finder.hits();
    if (event.key === "Enter" && hits.length === 1) {
      counts.step(hits[0], event.shiftKey ? -1 : 1);
      finder.box.select();
    } else focus(hits[0]);
  });

  const onCard = {
    "+": (item) => counts.step(item, 1),
    "=": (item) => counts.step(item, 1),
    "-": (item) => counts.step(item, -1),
    delete: (item) => counts.set(item, 0),
    m: (item) => counts.move(item),
    arrowleft: (item) => focus(neighbour(item, -1)),
    arrowright: (item) => focus(neighbour(item, 1)),
    arrowup: (item) => focus(neighbour(item, -columns(item))),
    arrowdown: (item) => focus(neighbour(item, columns(item))),
  };
  const anywhere = {
    "/": () => finder.box.select(),
    d: () => focus(document.querySelector(".line[data-key]")),
    b: commands.text,
    n: commands.details,
    t: commands.test,
    "?": commands.keys,
  };

  document.addEventListener("keydown", (event) => {
    const key = event.key?.toLowerCase();
    const item = event.target.closest(ITEM);
    const withControl = event.ctrlKey || event.metaKey;
    // After a quick add the caret is still in the search box, and undo should mean the deck.
    const undoes = withControl && event.target === finder.box && !isComposing(event);
    if ((isTyping(event) && !undoes) || event.altKey || document.querySelector(":modal")) return;
    let act = anywhere[key];
    if (withControl) act = { z: event.shiftKey ? commands.redo : commands.undo, y: commands.redo }[key];
    else if (item && /^\d$/.test(key)) act = () => counts.set(item, Number(key));
    else if (item) act = onCard[key] ?? act;
    if (!act) return;
    event.preventDefault();
    act(item);
  });
}

function neighbour(item, distance) {
  const items = [...item.closest("#results, #panel").querySelectorAll(ITEM)];
  return items[items.indexOf(item) + distance];
}

function columns(item) {
  return getComputedStyle(item.parentNode).gridTemplateColumns.split(" ").length;
}
