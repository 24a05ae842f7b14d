"""What keeps a first visit light must change nothing that shows."""

import re

import pytest

from longbox.runtime import paths

# A picture far below the screen, as the last tiles of a long page are.
FAR_PICTURE = f'{"<br>" * 1000}<img src="/far.webp" id="far" alt="" loading="lazy"></main>'
RULES_OF = """(css) => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(css);
    return [...sheet.cssRules].map((rule) => rule.cssText);
}"""


def test_a_picture_is_not_fetched_until_it_is_near(page, site):
    def with_far_picture(route):
        answer = route.fetch()
        route.fulfill(response=answer, body=answer.text().replace("</main>", FAR_PICTURE))

    fetched = []
    page.on("request", lambda request: fetched.append(request.url))
    page.route(f"{site}/hero-rush/cards/", with_far_picture)
    page.goto(f"{site}/hero-rush/cards/")
    assert f"{site}/far.webp" not in fetched
    with page.expect_request(f"{site}/far.webp"):
        page.evaluate("document.querySelector('#far').scrollIntoView()")


@pytest.mark.parametrize(
    ("path", "sheets"),
    [("cards", "base card catalogue"), ("decks/new", "base card deck-list builder")],
)
def test_styles_sent_in_a_page_mean_what_their_files_do(page, site, path, sheets):
    def rules(css):
        # Conditions, and values with a variable in them, keep the spaces that they came with.
        return [re.sub(r"\s*([,/(:])\s*", r"\1", rule) for rule in page.evaluate(RULES_OF, css)]

    page.goto(f"{site}/hero-rush/{path}/")
    files = ((paths.STATIC / f"css/{name}.css").read_text("utf-8") for name in sheets.split())
    assert rules(page.locator("style").first.text_content()) == rules("".join(files))
