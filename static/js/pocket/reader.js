// The pocket reader. The server draws each entry and works out its keys, and a table of what each
// typed character becomes; this only looks for the one in the other. It is sent inside its page.

const AT_FIRST = 2;
const A_PAGE = 12;
const PAUSE_MS = 120;
const PICTURES_AT_ONCE = 6;
const POLL_MS = 60_000;
const ART_CACHE = `art ${location.pathname}`; // its being there is the choice to keep art
const [form, box, results, count, more, art] = ["search", "query", "results", "count", "more", "art"].map(byId);

let entries = [];
let spelling = {};
let found = [];
let showsArt = false;
let pause;

function byId(id) {
  return document.getElementById(id);
}

// Searching

function hold(parts) {
  spelling = Object.assign({}, ...parts.map((part) => part.spelling));
  entries = parts
    .flatMap((part) => part.entries)
    .map(([kind, html, names, words, picture]) => ({ kind, html, names: ` ${names} `, words, picture }));
  search();
}

/** A whole name or number comes first, then parts of one, then text. */
function search() {
  const spelled = (word) => Array.from(word, (typed) => spelling[typed] ?? typed).join("");
  const words = [...new Set(box.value.split(/\s+/).map(spelled))].filter(Boolean);
  const whole = ` ${spelled(box.value.replace(/\s+/g, ""))} `;
  const kind = form.elements.kind.value;
  const [exact, named, worded] = [[], [], []];
  for (const entry of entries) {
    if (kind && entry.kind !== kind) continue;
    if (words.every((word) => entry.names.includes(word))) (words.length && entry.names.includes(whole) ? exact : named).push(entry);
    else if (words.every((word) => entry.names.includes(word) || entry.words.includes(word))) worded.push(entry);
  }
  show(exact.concat(named, worded));
}

/** A keystroke draws only the first few, and leaves alone those that stay. The rest follow a pause. */
function show(matches) {
  let staying = 0;
  while (staying < results.children.length && matches[staying] === found[staying]) staying++;
  while (results.children.length > staying) results.lastChild.remove();
  found = matches;
  count.textContent = count.dataset.words.replace("#", found.length);
  byId("nothing").hidden = found.length > 0;
  drawUpTo(AT_FIRST);
  more.hidden = true;
  clearTimeout(pause);
  pause = setTimeout(() => drawUpTo(A_PAGE), PAUSE_MS);
}

function drawUpTo(length) {
  for (const { html, picture } of found.slice(results.children.length, length)) {
    results.insertAdjacentHTML("beforeend", html);
    if (!showsArt || !picture) continue;
    const image = Object.assign(new Image(), { loading: "lazy", alt: "", src: picture, onerror: () => image.remove() });
    results.lastChild.append(image);
  }
  more.hidden = results.children.length === found.length;
}

function searchFromTop() {
  if (scrollY) scrollTo(0, 0);
  search();
}

// The address holds the search, so a card's name is a link, and Back returns from it.
function readAddress() {
  box.value = new URLSearchParams(`q=${location.hash.slice(1)}`).get("q");
  form.elements.kind.value = history.state?.kind ?? "";
}

function writeAddress() {
  history.replaceState({ kind: form.elements.kind.value }, "", `#${encodeURIComponent(box.value)}`);
}

form.addEventListener("input", (event) => event.isComposing || searchFromTop());
box.addEventListener("compositionend", searchFromTop);
form.addEventListener("change", writeAddress);
results.addEventListener("click", writeAddress);
more.addEventListener("click", () => drawUpTo(results.children.length + A_PAGE));
form.addEventListener("submit", (event) => {
  event.preventDefault();
  box.blur(); // puts a phone's keyboard away
});
addEventListener("hashchange", () => {
  readAddress();
  searchFromTop();
});

// Fetching and keeping

const addresses = document.body.dataset.parts.split(" ").map((name) => `${location.pathname}${name}.json`);
let parts = [];
let loads = 0;

/** Resolves with whether every part came. One that did not is dropped: it may have been private. */
async function load() {
  const mine = ++loads;
  const fresh = await Promise.all(addresses.map((address, index) => fetchPart(address, parts[index]).catch(() => null)));
  if (mine === loads && fresh.some((part, index) => part !== parts[index])) {
    parts = fresh.map((part, index) => part ?? (parts[index]?.isPublic ? parts[index] : null));
    hold(parts.filter(Boolean));
  }
  return fresh.every(Boolean);
}

async function fetchPart(address, held) {
  const response = await fetch(address);
  if (!response.ok) return null;
  const version = response.headers.get("ETag");
  if (version && version === held?.version) return held;
  return { ...(await response.json()), version, isPublic: !response.headers.get("Cache-Control")?.includes("private") };
}

/** Has the worker bring its copy up to date, and resolves with how that went. */
async function keep() {
  if (!isSecureContext) return "insecure";
  try {
    const registration = (await navigator.serviceWorker.getRegistration()) ?? (await navigator.serviceWorker.register(document.body.dataset.worker));
    const worker = registration.active ?? registration.waiting ?? registration.installing;
    const { port1, port2 } = new MessageChannel();
    worker.postMessage({ reader: location.pathname, addresses }, [port2]);
    return await new Promise((resolve) => (port1.onmessage = ({ data }) => resolve(data)));
  } catch {
    return "refused";
  }
}

async function refresh() {
  if (document.hidden && parts.length) return;
  const hasAll = await load();
  const outcome = await keep();
  const state = hasAll || outcome === "offline" ? outcome : "unreachable";
  for (const line of byId("keeping").children) line.hidden = line.dataset.state !== state;
  if (!["kept", "offline"].includes(outcome)) return;
  await load(); // on a slow line, the first was answered from the copy
  await offerArt();
}

// Art

const artBox = art?.querySelector("input");
let isKeepingArt = false;

async function offerArt() {
  const pictures = new Set(entries.map((entry) => entry.picture).filter(Boolean));
  const megabytes = Math.ceil((pictures.size * document.body.dataset.pictureBytes) / 1e6);
  const note = art.querySelector("span");
  artBox.checked = await caches.has(ART_CACHE);
  art.hidden = !pictures.size && !artBox.checked;
  if (showsArt !== artBox.checked) {
    showsArt = artBox.checked;
    results.replaceChildren();
    search();
  }
  if (!showsArt) note.textContent = `(≤ ${megabytes} MB)`;
  else if (!isKeepingArt) await keepArt(pictures, (kept) => (note.textContent = `(${kept} / ${pictures.size})`));
}

async function keepArt(pictures, report) {
  isKeepingArt = true;
  const missing = new Set(pictures);
  try {
    const cache = await caches.open(ART_CACHE);
    for (const request of await cache.keys()) {
      if (!missing.delete(new URL(request.url).pathname)) await cache.delete(request);
    }
    const queue = [...missing].values();
    const work = async () => {
      for (const picture of queue) {
        if (!artBox.checked) break;
        report(pictures.size - missing.size);
        await cache.add(picture).then(() => missing.delete(picture), stopIfFull);
      }
    };
    await Promise.all(Array.from({ length: PICTURES_AT_ONCE }, work));
  } catch {
    // The next refresh goes on from here.
  }
  isKeepingArt = false;
  if (artBox.checked) report(pictures.size - missing.size);
  byId("art-failed").hidden = !artBox.checked || !missing.size;
}

function stopIfFull(error) {
  if (error.name === "QuotaExceededError") throw error;
}

artBox?.addEventListener("change", async () => {
  byId("art-failed").hidden = true;
  await (artBox.checked ? caches.open(ART_CACHE) : caches.delete(ART_CACHE)).catch(() => (byId("art-failed").hidden = false));
  await offerArt();
});

if (location.hash) readAddress();
if (byId("inside")) {
  hold(JSON.parse(byId("inside").textContent));
} else {
  refresh();
  addEventListener("online", refresh);
  addEventListener("pageshow", ({ persisted }) => persisted && refresh());
  document.addEventListener("visibilitychange", refresh);
  setInterval(refresh, POLL_MS);
  new BroadcastChannel("longbox.pocket").onmessage = load;
}
