import re
from base64 import b64encode
from hashlib import sha256

import pytest


@pytest.mark.django_db
@pytest.mark.parametrize("path", ["/hero-rush/cards/", "/hero-rush/decks/new/"])
def test_the_first_pages_wait_for_no_stylesheet_and_admit_only_their_own(client, path):
    page = client.get(path)
    assert 'rel="stylesheet"' not in page.text
    (css,) = re.findall("<style>(.*?)</style>", page.text)
    digest = b64encode(sha256(css.encode()).digest()).decode()
    assert page["Content-Security-Policy"].endswith(f"style-src 'self' 'sha256-{digest}'")
