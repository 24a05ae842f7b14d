"""A hundred real decks imported at once, through the API and the page."""

from collections.abc import Iterator
from itertools import cycle, islice

import httpx

from benchmarks.harness import Figure, seconds_for, serving, sized
from tests.files import zipped
from tests.pools import ROOT, read_deck, real_pool

DECKS = sized(100, 5)
FOLDERS = {"hero-rush": "event-*.json", "marvel-champions": "starter-*.json"}


def run() -> Iterator[Figure]:
    with (
        serving(*FOLDERS) as site,
        httpx.Client(base_url=site.url, trust_env=False, timeout=60) as client,
    ):
        client.get(site.owner_link)
        client.get("/")
        client.headers["X-CSRFToken"] = client.cookies["csrftoken"]
        for slug in FOLDERS:
            yield from _imports(client, slug)


def _imports(client: httpx.Client, slug: str) -> Iterator[Figure]:
    paths = sorted((ROOT / "fixtures" / slug / "decks").glob(FOLDERS[slug]))
    paths, pool = [*islice(cycle(paths), DECKS)], real_pool(slug)
    files = [("file", (f"{n}.json", path.read_bytes())) for n, path in enumerate(paths)]
    typed = {
        f"{n}.txt": "\n".join(
            f"{copies} {pool[key].text_in('en').name}"
            for key, copies in read_deck(path).sections["main"].items()
        )
        for n, path in enumerate(paths)
    }
    archive = [("file", ("decks.zip", zipped(typed)))]

    def through_the_api(files: list) -> None:
        answer = client.post(f"/api/v1/{slug}/decks/import/", files=files)
        assert len(answer.json()["decks"]) == DECKS

    def through_the_page() -> None:
        page = f"/{slug}/decks/import/"
        assert f"Save as {DECKS} decks" in client.post(page, files=archive).text
        assert client.post(page, files=archive, data={"save": ""}).is_redirect

    client.get(f"/{slug}/decks/")  # loads the cards
    for label, action in {
        "deck files, API": lambda: through_the_api(files),
        "lists of names in a zip, API": lambda: through_the_api(archive),
        "lists of names in a zip, previewed and saved": through_the_page,
    }.items():
        yield Figure(f"Importing {DECKS} {label}, {slug}", seconds_for(action), "s", at_most=3)
