// Anything with data-show opens that card in full, and shows it beside a resting mouse.

const dialog = document.getElementById("card-sheet");
const preview = document.getElementById("card-preview");
const sheets = new Map();
let hovered = null;

function sheetOf(key) {
  const load = async () => {
    const response = await fetch(`${dialog.dataset.url}key=${encodeURIComponent(key)}`);
    return response.ok ? response.text() : "";
  };
  if (!sheets.has(key)) sheets.set(key, load().catch(() => (sheets.delete(key), "")));
  return sheets.get(key);
}

document.addEventListener("click", async (event) => {
  const opener = event.target.closest("[data-show]");
  if (!opener || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  const html = await sheetOf(opener.dataset.show);
  if (!html) return;
  preview.hidden = true;
  dialog.querySelector(".sheet").innerHTML = html;
  dialog.dispatchEvent(new Event("drawn"));
  if (!dialog.open) dialog.showModal();
});

document.addEventListener("pointerover", async ({ target, pointerType }) => {
  const opener = pointerType === "mouse" ? target.closest("[data-show]:not(.face)") : null;
  if (opener === hovered) return;
  hovered = opener;
  preview.hidden = true;
  const html = opener && (await sheetOf(opener.dataset.show));
  if (!html || opener !== hovered || dialog.open) return;
  preview.innerHTML = html;
  preview.replaceChildren(preview.querySelector(".card"));
  preview.hidden = false;
  const { left, right, top } = opener.getBoundingClientRect();
  const { offsetWidth: width, offsetHeight: height } = preview;
  preview.style.left = `${left > width + 60 ? left - width - 48 : right + 16}px`;
  preview.style.top = `${Math.max(8, Math.min(top - height / 3, innerHeight - height - 8))}px`;
});
