// Narrows a label whose longest word is wider than its place. Only the browser knows the font.
import { page } from "./session.js";

const LABELS = ".spot :is(.card-name, .card-foot), .zone-label, .pin, .nameplate strong, .phase > *";
const NARROWEST = 0.5; // any less cannot be read; tapping the card still tells all

export function fitLabels() {
  page.addEventListener("drawn", fit);
  new ResizeObserver(fit).observe(page);
}

// An epithet clips itself, so its label does not see it overflow.
const excess = (label) => Math.max(...[label, ...label.querySelectorAll("small")].map((part) => part.scrollWidth - part.clientWidth));

function fit() {
  const labels = [...page.querySelectorAll(LABELS)];
  for (const piece of page.querySelectorAll("button.piece")) piece.drawnAs ??= piece.innerHTML;
  for (const label of labels) label.removeAttribute("style");
  const tight = labels.filter((label) => label.clientWidth > 1 && excess(label) > 0);
  const widths = tight.map((label) => [label.offsetWidth, label.clientWidth + excess(label) + 1 + parseFloat(getComputedStyle(label).paddingRight)]);
  tight.forEach((label, index) => {
    const [room, needed] = widths[index];
    Object.assign(label.style, {
      boxSizing: "border-box",
      minWidth: `${needed}px`,
      maxWidth: `${needed}px`,
      marginInline: `${(room - needed) / 2}px`,
      scale: `${room / needed} 1`,
      color: room / needed < NARROWEST && label.matches(".card-name") ? "transparent" : "",
    });
  });
}
