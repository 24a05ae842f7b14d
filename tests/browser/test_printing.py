import json

import httpx
import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser.checks import assert_sound
from tests.printouts import facts_of

DECK = "/hero-rush/decks/ready-practice-red/"


def download(page, button):
    with page.expect_download() as started:
        page.get_by_role("button", name=button).click()
    return started.value.path()


def test_the_picture_follows_the_language_and_downloads(sized_page, site):
    page = sized_page
    page.goto(f"{site}{DECK}export/")
    page.get_by_role("link", name="Choose one").click()
    with page.expect_response(lambda response: "lang=both" in response.url) as asked:
        page.locator("#printing").get_by_label("Card language").select_option("both")
    assert download(page, "Download the picture").read_bytes() == asked.value.body()
    assert_sound(page)


@pytest.mark.parametrize(
    ("button", "pages"),
    [("Make the proxies", "7"), ("Make the slips", "6"), ("Download the list", "1")],
)
def test_a_visitor_prints_on_letter_paper(page, site, button, pages):
    page.goto(f"{site}{DECK}print/")
    page.get_by_label("Paper").select_option("letter")
    facts = facts_of(download(page, button).read_bytes())
    assert facts["Pages"] == pages and "letter" in facts["Page size"]


def test_a_long_job_shows_progress_and_can_be_cancelled(page, site):
    job = {"url": "/api/v1/jobs/slow/", "state": "running", "done": 1, "total": 4, "message": "…"}

    def answer(route):
        if route.request.method == "DELETE":
            job["state"] = "cancelled"
        route.fulfill(json=job)

    page.goto(f"{site}{DECK}print/")
    page.route("**/api/v1/decks/*/print/", answer)
    page.route("**/api/v1/jobs/slow/", answer)
    page.get_by_role("button", name="Make the proxies").click()
    expect(page.get_by_role("progressbar")).to_have_attribute("max", "4")
    page.get_by_role("button", name="Cancel").click()
    expect(page.get_by_role("button", name="Make the proxies")).to_be_enabled()
    expect(page.get_by_role("progressbar")).to_have_count(0)


def test_tabletop_simulator_can_fetch_the_objects_sheet(new_page, site):
    page = new_page("phone", "zh-hans", dark=True)
    page.goto(f"{site}/marvel-champions/decks/ready-practice-lamplighter/print/")
    assert_sound(page)
    main = json.loads(download(page, "下载对象").read_bytes())["ObjectStates"][0]
    sheet = httpx.get(main["CustomDeck"]["1"]["FaceURL"], trust_env=False, timeout=60)
    assert sheet.headers["Content-Type"] == "image/jpeg"


def test_a_cards_page_links_to_its_picture_and_a_decks_names_its_preview(page, site, tmp_path):
    page.goto(f"{site}{DECK}")
    preview = page.locator("[property='og:image']").get_attribute("content")
    (tmp_path / "preview").write_bytes(page.request.get(preview).body())
    assert Image.open(tmp_path / "preview").size == (1200, 630)
    page.goto(f"{site}/hero-rush/cards/LB01-001/")
    with page.expect_download() as started:
        page.get_by_role("link", name="Both languages").click()
    assert Image.open(started.value.path()).size == (744, 1039)
