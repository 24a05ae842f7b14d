import re

from playwright.sync_api import expect

from tests.browser.checks import assert_sound
from tests.catalogue import Mirror


def test_a_collector_finds_loki(sized_page, real_site):
    page = sized_page
    page.goto(f"{real_site}/hero-rush/cards/")
    box, cards = page.get_by_role("searchbox"), page.locator(".tiles a")
    box.fill("洛基")
    expect(page).to_have_url(re.compile("q=%E6%B4%9B%E5%9F%BA$"))
    expect(cards.filter(has_text="SD04-001")).to_contain_text("Loki")
    assert_sound(page)

    box.fill("SC04-001")
    expect(page.get_by_role("heading", name="Did you mean")).to_be_visible()
    expect(cards.first).to_contain_text("SD04-001")
    box.fill("SD04-001")
    expect(cards).to_have_count(1)
    cards.click()

    expect(page.locator(".facts")).to_contain_text(re.compile(r"Level 6\s*Power 6000"))
    expect(page.locator(".version").filter(has_text="洛基")).to_be_visible()
    for art in ("MR", "SEC"):
        expect(page.get_by_role("link", name=f"SD04-001 {art}")).to_be_visible()
    page.get_by_role("button", name="结附").click()
    expect(page.locator(":popover-open")).to_contain_text("under a character")
    assert_sound(page)

    page.goto(f"{real_site}/hero-rush/sets/BP01/")
    counts = [
        "C × 30",
        "R × 52",
        "R foil × 52",
        "SR × 32",
        "GR × 24",
        "UR × 12",
        "MR × 40",
        "SEC × 8",
    ]
    expect(page.locator("a[href^='#part']")).to_have_text(counts)


def test_filters_live_in_the_address(sized_page, site):
    page = sized_page
    page.goto(f"{site}/hero-rush/cards/")
    if page.get_by_text("Filters and sorting").is_visible():
        page.get_by_text("Filters and sorting").click()
    red = page.get_by_role("button", name="Red", exact=True)
    red.click()
    page.get_by_label("Sort by").select_option("power")
    expect(page.get_by_role("searchbox")).to_have_value("color:red order:power")
    expect(page.locator(".tiles .card:not(.frame-red)")).to_have_count(0)
    page.get_by_role("link", name="List").click()
    expect(page).to_have_url(re.compile(r"q=color:red\+order:power&view=list$"))
    page.reload()
    expect(page.locator("[value='color:red']")).to_have_attribute("aria-pressed", "true")
    page.go_back()
    page.go_back()
    expect(page.get_by_role("searchbox")).to_have_value("color:red")


def test_back_returns_to_each_search(page, site):
    page.goto(f"{site}/hero-rush/cards/")
    box = page.get_by_role("searchbox")
    for typed in ("dr", "draw", "", "c:red", "c:blue", "c:blue lv>2"):
        box.fill(typed)
        page.wait_for_selector(f"#results[data-query='{typed}']")
        if typed == "c:blue":
            with page.expect_response(re.compile("partial")):
                box.press("Enter")
            page.wait_for_selector("#results:not([aria-busy])")
    for earlier in ("c:blue", "c:red", "draw", ""):
        page.go_back()
        page.wait_for_selector(f"#results[data-query='{earlier}']")
        expect(box).to_have_value(earlier)


def test_filters_on_a_phone_are_chinese_and_leave_the_count_in_view(new_page, site):
    page = new_page("phone", "zh-hans")
    page.set_viewport_size({"width": 360, "height": 640})
    page.goto(f"{site}/hero-rush/cards/")
    page.locator(".filters summary").click()
    page.get_by_role("button", name="绿", exact=True).click()
    expect(page.get_by_role("searchbox")).to_have_value("颜色:绿")
    expect(page.locator("[value='color:green']")).to_have_attribute("aria-pressed", "true")
    expect(page.locator(".summary b")).to_be_in_viewport(ratio=1)
    label = page.locator(".tiles .cost i").first
    assert label.evaluate("label => parseFloat(getComputedStyle(label).fontSize)") >= 11
    assert_sound(page)


def test_an_input_method_makes_one_search_and_keys_reach_the_cards(page, site):
    page.goto(f"{site}/hero-rush/cards/")
    searches = []
    page.on("request", lambda request: "partial" in request.url and searches.append(request.url))
    page.keyboard.press("/")
    session = page.context.new_cdp_session(page)
    for typed in ("j", "jin", "jin'xin"):
        caret = {"selectionStart": len(typed), "selectionEnd": len(typed)}
        session.send("Input.imeSetComposition", {"text": typed, **caret})
        page.wait_for_timeout(150)
    session.send(
        "Input.dispatchKeyEvent",
        {"type": "rawKeyDown", "key": "Enter", "windowsVirtualKeyCode": 229},
    )
    session.send("Input.insertText", {"text": "烬心"})
    expect(page).to_have_url(re.compile("q=%E7%83%AC%E5%BF%83$"))
    assert len(searches) == 1

    page.keyboard.press("ArrowDown")
    page.keyboard.press("ArrowRight")
    expect(page.locator(".tiles a").nth(1)).to_be_focused()


def test_pages_are_sound_in_chinese_in_the_dark_on_a_phone(new_page, site):
    page = new_page("phone", "zh-hans", dark=True)
    for path in (
        "",
        "hero-rush/how-to-play/",
        "realms/cards/?view=list&q=type:trap",
        "marvel-champions/cards/?q=type:ally+cost<3",
    ):
        page.goto(f"{site}/{path}")
        assert_sound(page)


def test_the_owner_syncs_with_one_button(page, homes, tmp_path):
    with Mirror(cards=120) as mirror, homes.site(tmp_path, LONGBOX_MIRROR=mirror.url) as site:
        page.goto(site.owner_link)
        shelf = page.locator("#hero-rush")
        button = shelf.get_by_role("button", name="Get the real cards")
        mirror.mischief = lambda request: request.answer(403)
        button.click()
        expect(shelf.get_by_role("alert")).to_contain_text("answered 403")

        mirror.mischief = lambda request: request.name != "list" and not mirror.closing.wait()
        button.click()
        expect(shelf.get_by_role("progressbar")).to_be_visible()
        page.reload()
        expect(shelf.get_by_role("status")).to_contain_text("Downloading")
        mirror.closing.set()
        expect(shelf.get_by_role("alert")).to_contain_text("120 cards")

        mirror.mischief = lambda request: request.name != "list" and request.answer(403)
        mirror.lists["zh-CN"][0]["effect"] = "这句话读不懂。"
        shelf.get_by_label("keep a copy").check()
        shelf.get_by_role("button", name="Update the cards").click()
        expect(shelf.get_by_role("alert")).to_contain_text("automatically: ZZ01-001")
        shelf.get_by_role("button", name="Sync anyway").click()
        expect(shelf.get_by_role("listitem")).to_contain_text("Skipped community.zh.json")
        expect(shelf.get_by_role("link", name="Save the copy")).to_be_visible()

        mirror.lists["en"][0]["image"] = {"key": "k", "url": "https://art.example/0.png"}
        wait = [("Retry-After", "200")]
        mirror.mischief = lambda r: r.name == "0.png" and r.answer(429, headers=wait)
        shelf.get_by_label("with their art").check()
        shelf.get_by_role("button", name="Update the cards").click()
        expect(shelf.get_by_role("status")).to_contain_text("Downloading the art")
        shelf.get_by_role("button", name="Cancel").click()
        expect(shelf.get_by_role("listitem")).to_contain_text("The cards were saved")
        shelf.get_by_role("link", name="Cards", exact=True).click()
        expect(page.locator(".summary")).to_contain_text("120 cards")
