// Swaps in a new drawing of the table, and lets each card glide from where it was.
const GLIDE = { duration: 260, easing: "cubic-bezier(.2, .8, .2, 1)" };
const calm = matchMedia("(prefers-reduced-motion: reduce)");

const pieces = (root) => root.querySelectorAll("button.piece");
const tallies = (root) => [...root.querySelectorAll(".opener .count, .counter b")];

export function redraw(old, html) {
  const before = new Map();
  for (const piece of pieces(old)) {
    before.set(piece.dataset.id, { box: piece.getBoundingClientRect(), face: piece.drawnAs, piece });
  }
  const counts = tallies(old).map((tally) => tally.textContent);
  const focused = old.contains(document.activeElement) ? document.activeElement : null;
  const handScroll = old.querySelector(".hand .zone")?.scrollLeft;

  const fresh = document.createRange().createContextualFragment(html).firstElementChild;
  const changed = new Set();
  for (const piece of pieces(fresh)) {
    const was = before.get(piece.dataset.id);
    piece.drawnAs = piece.innerHTML;
    // Keeping an unchanged face keeps its picture on screen.
    if (was?.face === piece.drawnAs) piece.replaceChildren(...was.piece.childNodes);
    else changed.add(piece);
  }
  old.replaceWith(fresh);
  fresh.querySelector(".hand .zone")?.scrollTo({ left: handScroll });
  if (focused) refocus(fresh, focused);
  if (calm.matches) return;

  for (const [piece, box] of [...pieces(fresh)].map((p) => [p, p.getBoundingClientRect()])) {
    move(piece, before.get(piece.dataset.id)?.box, box, changed.has(piece));
  }
  const now = tallies(fresh);
  if (now.length !== counts.length) return;
  now.forEach((tally, index) => {
    if (tally.textContent !== counts[index]) tally.animate({ scale: [1.8, 1] }, 420);
  });
}

function move(piece, from, to, changed) {
  if (!from) return piece.animate({ opacity: [0, 1], scale: [0.7, 1] }, GLIDE);
  const x = from.x + from.width / 2 - to.x - to.width / 2;
  const y = from.y + from.height / 2 - to.y - to.height / 2;
  if (Math.hypot(x, y) > 3) piece.animate({ translate: [`${x}px ${y}px`, "0 0"] }, GLIDE);
  else if (changed) piece.animate({ filter: ["brightness(1.5)", "none"] }, 420);
}

function refocus(fresh, focused) {
  const { id, action } = focused.dataset;
  const same =
    (id && fresh.querySelector(`button.piece.lit[data-id="${id}"]`)) ||
    (action && fresh.querySelector(`[data-action="${action}"]:enabled`));
  (same || fresh.querySelector(".question"))?.focus({ preventScroll: true });
}
