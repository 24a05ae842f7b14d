// The service worker. It keeps each pocket reader that has been opened, and no other page, so the
// site is never stale: the network is always asked first, and when it fails a reader stands in.

const PUBLIC = "pocket";
const PRIVATE = "pocket private";
const READER = /^\/[^/]+\/pocket\/$/;
const PART = /^\/[^/]+\/pocket\/\w+\.json$/;
const PATIENCE_MS = 3000; // with one bar of signal, a request neither fails nor arrives
const SETTLE_MS = 1500; // lets a change reach the server, and a run of them count as one
const NO_SERVER = [502, 504]; // as a proxy says it

const openReaders = new BroadcastChannel("longbox.pocket");
const wait = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
const kept = (address) => caches.match(address, { ignoreVary: true }).catch(() => undefined);
let accountChanges = 0;
let changes = 0;

addEventListener("install", () => skipWaiting());
addEventListener("activate", (event) => event.waitUntil(Promise.all([clients.claim(), registration.navigationPreload?.enable()])));

addEventListener("message", (event) => {
  const { reader, addresses } = event.data;
  event.waitUntil(keep([...addresses, reader]).then((outcome) => event.ports[0].postMessage(outcome)));
});

addEventListener("fetch", (event) => {
  const { request } = event;
  const { pathname } = new URL(request.url);
  if (request.method !== "GET") {
    if (pathname.includes("/account/")) event.waitUntil(forgetPrivate());
    if (request.mode !== "navigate" && !pathname.includes("/tables/")) event.waitUntil(refreshSoon());
  } else if (request.mode === "navigate") {
    event.respondWith(navigate(event, pathname));
    if (!READER.test(pathname)) event.waitUntil(refreshSoon());
  } else if (PART.test(pathname)) {
    event.respondWith(freshOrKept(fetch(request), pathname));
  } else if (pathname.startsWith("/art/") && request.referrer.includes("/pocket/")) {
    event.respondWith(kept(pathname).then((picture) => picture ?? fetch(request)));
  }
});

// Answering

async function navigate(event, pathname) {
  const fresh = Promise.resolve(event.preloadResponse).then((early) => early ?? fetch(event.request));
  const answer = await (READER.test(pathname) ? freshOrKept(fresh, pathname) : fresh).catch(() => Response.error());
  if (answer.type !== "error" && !NO_SERVER.includes(answer.status)) return answer;
  return (await toReader(new URL(event.request.url))) ?? answer;
}

async function freshOrKept(fresh, address) {
  const answer = await Promise.race([fresh.catch(() => null), wait(PATIENCE_MS)]);
  return answer && answer.status < 500 ? answer : ((await kept(address)) ?? fresh);
}

/** That game's reader if it is kept, looking for the card or the words that were wanted. */
async function toReader({ pathname, searchParams }) {
  const [, game, area, code] = pathname.split("/");
  const readers = await keptReaders();
  const own = readers.find((reader) => reader === `/${game}/pocket/`);
  const wanted = own && ((area === "cards" && code?.split("@")[0]) || encodeURIComponent(searchParams.get("q") ?? ""));
  const reader = own ?? readers.at(-1);
  return reader && Response.redirect(wanted ? `${reader}#${wanted}` : reader);
}

// Keeping

async function keptAddresses() {
  try {
    return (await (await caches.open(PUBLIC)).keys()).map((request) => new URL(request.url).pathname);
  } catch {
    return []; // the browser refuses its store
  }
}

const keptReaders = async () => (await keptAddresses()).filter((address) => READER.test(address));

/** A reader's page comes last, so that it is never kept without its parts. */
async function keep(addresses) {
  for (const address of addresses) {
    const askedAt = accountChanges;
    const response = await fetch(address).catch(() => null);
    if (!response?.ok) return "offline";
    const version = response.headers.get("ETag");
    if (version && version === (await kept(address))?.headers.get("ETag")) continue;
    const isPrivate = response.headers.get("Cache-Control")?.includes("private");
    try {
      if (isPrivate) await (await caches.open(PRIVATE)).delete(address); // it may be another's
      if (isPrivate && askedAt !== accountChanges) continue;
      await (await caches.open(isPrivate ? PRIVATE : PUBLIC)).put(address, response);
    } catch (error) {
      return error instanceof TypeError ? "offline" : "refused";
    }
    if (version) openReaders.postMessage("changed");
  }
  return "kept";
}

/** After a visit or an edit: there may have been a sync, or a deck may have changed. */
async function refreshSoon() {
  const mine = ++changes;
  await wait(SETTLE_MS);
  if (mine !== changes) return;
  const addresses = await keptAddresses();
  for (const reader of await keptReaders()) {
    const parts = addresses.filter((address) => address !== reader && address.startsWith(reader));
    await keep([`${reader}decks.json`, ...parts, reader]); // the private part may have been cleared
  }
}

/** Before signing in or out. Whoever is there afterwards gets their own at the next refresh. */
async function forgetPrivate() {
  accountChanges++;
  await caches.delete(PRIVATE).catch(() => {});
  await wait(SETTLE_MS);
  openReaders.postMessage("changed");
}
