"""The pocket reader: searching it, and having it when the server is gone."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_sound
from tests.browser.tables import call, practice_deck
from tests.pools import practice_pool

READER = "/hero-rush/pocket/"
CARD = practice_pool("hero-rush")["LB01-007"]
ENGLISH, CHINESE = (CARD.text_in(language).name for language in ("en", "zh-hans"))
IS_KEPT = """async (word) => {
  for (const name of await caches.keys())
    for (const kept of await (await caches.open(name)).matchAll())
      if ((await kept.text()).includes(word)) return true;
  return false;
}"""


def first_found(page, query):
    page.get_by_role("searchbox").fill(query)
    return page.locator("#results > *").first


def open_reader(page, site, state="kept"):
    page.goto(site + READER)
    expect(page.locator(f"[data-state={state}]")).to_be_visible()


def save_deck(page, site, name):
    page.goto(f"{site}/account/sign-in/")
    deck = call(page, "POST", f"{site}/api/v1/decks/", {"copy": practice_deck("hero-rush")})
    call(page, "PATCH", f"{site}/api/v1/decks/{deck['id']}/", {"name": name})


def wait_until_kept(page, word):
    for _ in range(200):
        if page.evaluate(IS_KEPT, word):
            return
        page.wait_for_timeout(200)
    pytest.fail(f"“{word}” was never kept")


def test_one_box_finds_cards_terms_rulings_and_decks(site, new_page):
    page = new_page("phone")
    save_deck(page, site, "Friday night")
    open_reader(page, site)
    for query in ("LB01-007", "ｌｂ０１－７", ENGLISH.upper(), CHINESE):
        expect(first_found(page, query)).to_contain_text(CHINESE)
    for query in ("kongxi", "空襲", "air raid"):
        expect(first_found(page, query).get_by_role("heading")).to_contain_text("Air Raid")
    expect(first_found(page, "SP01-018 keywords")).to_contain_text("The printed card")
    first_found(page, "friday").click()
    assert_sound(page)
    page.locator("#results li a").first.click()
    expect(page.locator("#results > *").first).to_contain_text("unofficial")
    page.go_back()
    expect(page.get_by_role("searchbox")).to_have_value("friday")
    page.get_by_label("Cards").check()
    expect(page.locator("#nothing")).to_be_visible()


def test_half_typed_pinyin_does_not_filter(site, new_page):
    page = new_page("phone", "zh-hans")
    open_reader(page, site)
    everything = page.locator("#count").inner_text()
    page.get_by_role("searchbox").focus()
    keyboard = page.context.new_cdp_session(page)
    keyboard.send(
        "Input.imeSetComposition", {"text": "kong", "selectionStart": 4, "selectionEnd": 4}
    )
    expect(page.get_by_role("searchbox")).to_have_value("kong")
    assert page.locator("#count").inner_text() == everything
    keyboard.send("Input.insertText", {"text": "空袭"})
    expect(page.locator("#results h2").first).to_contain_text("Air Raid")


def test_the_downloaded_file_needs_nothing_else(site, page, tmp_path):
    save_deck(page, site, "Friday night")
    page.add_init_script("Object.defineProperty(window, 'isSecureContext', {value: false})")
    open_reader(page, site, "insecure")
    with page.expect_download() as download:
        page.get_by_text("Download as one file").click()
    download.value.save_as(file := tmp_path / download.value.suggested_filename)
    page.goto(file.as_uri())
    expect(first_found(page, CHINESE)).to_contain_text(ENGLISH)
    expect(first_found(page, "friday")).to_contain_text("Friday night")
    assert page.evaluate("performance.getEntriesByType('resource').length") == 0


@pytest.mark.parametrize("store", ["full", "refused"])
def test_a_full_or_refused_store_leaves_the_site_working(site, page, store):
    if store == "full":
        quota = {"origin": site, "quotaSize": 20_000}
        page.context.new_cdp_session(page).send("Storage.overrideQuotaForOrigin", quota)
    else:
        page.add_init_script("delete Navigator.prototype.serviceWorker")
    open_reader(page, site, "refused")
    expect(first_found(page, CHINESE)).to_contain_text(ENGLISH)
    assert page.goto(f"{site}/hero-rush/cards/").ok


def test_with_the_server_stopped(new_page, homes, tmp_path):
    owner, leaver = new_page("phone"), new_page("phone")
    site = homes.site(tmp_path / "home")
    site.run("shell", "-c", "from benchmarks.first_load import give_art; give_art()")
    with site:
        owner.goto(site.owner_link)
        open_reader(owner, site.url)
        owner.get_by_label("Keep the art too").check()
        expect(owner.locator("#art span")).to_have_text(
            re.compile(r"\((\d+) / \1\)"), timeout=60_000
        )

        # A new card and a new deck reach the copy, though the reader is not opened again.
        tried = {"name": "Latecomer", "text": "", "stats": {"level": "1", "power": "1000"}}
        call(owner, "POST", f"{site.url}/api/v1/hero-rush/try/save/", tried)
        save_deck(owner, site.url, "Friday night")
        owner.goto(f"{site.url}/hero-rush/decks/")
        expect(owner.get_by_text("Friday night")).to_be_visible()
        for word in ("Latecomer", "Friday night"):
            wait_until_kept(owner, word)

        leaver.goto(f"{site.url}/account/sign-up/")
        leaver.locator("[name=username]").fill("leaver")
        for field in leaver.locator("[type=password]").all():
            field.fill("a long secret")
        leaver.locator("main form button").first.click()
        expect(leaver.get_by_text("Sign out")).to_be_attached()
        save_deck(leaver, site.url, "Secret plan")
        open_reader(leaver, site.url)
        assert leaver.evaluate(IS_KEPT, "Secret plan")
        leaver.get_by_role("link", name="Whole site").click()
        leaver.locator(".masthead summary").last.click()
        leaver.get_by_role("button", name="Sign out").click()
        leaver.wait_for_url(f"{site.url}/")
        assert not leaver.evaluate(IS_KEPT, "Secret plan")

    open_reader(owner, site.url, "offline")
    expect(first_found(owner, "latecomer")).to_contain_text("Latecomer")
    expect(first_found(owner, "friday")).to_contain_text("Friday night")
    owner.goto(f"{site.url}/hero-rush/cards/LB01-007/")
    found = owner.locator("#results > *").first
    expect(found).to_contain_text(CHINESE)
    expect(found.locator("img")).to_have_js_property("naturalWidth", 300)
    for path in ("/", "/realms/pocket/", "/hero-rush/decks/"):
        leaver.goto(site.url + path)
        expect(leaver).to_have_url(site.url + READER)
        expect(first_found(leaver, ENGLISH)).to_contain_text(CHINESE)
    expect(first_found(leaver, "secret plan")).to_have_count(0)
