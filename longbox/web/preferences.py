"""The reader's choices that need no account. Each is a cookie."""

from typing import Any, NamedTuple

from django.conf import settings
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from longbox.web.language import BOTH, CARD_LANGUAGE_COOKIE, card_language, interface_language
from longbox.web.vocabulary import CARDS, OURS, VOCABULARY, vocabulary


class Preference(NamedTuple):
    label: StrOrPromise
    cookie: str
    choices: dict[str, StrOrPromise]


LANGUAGES: dict[str, StrOrPromise] = dict(settings.LANGUAGES)
THEME = Preference(_("Theme"), "theme", {"auto": _("Auto"), "light": _("Light"), "dark": _("Dark")})
PREFERENCES = (
    Preference(_("Interface language"), settings.LANGUAGE_COOKIE_NAME, LANGUAGES),
    Preference(_("Card language"), CARD_LANGUAGE_COOKIE, {**LANGUAGES, BOTH: _("Both")}),
    Preference(
        _("Game terms"), VOCABULARY, {OURS: _("Longbox’s"), CARDS: _("As on English cards")}
    ),
    THEME,
)


def context(request: HttpRequest) -> dict[str, Any]:
    chosen = request.COOKIES.get(THEME.cookie, "")
    theme = chosen if chosen in THEME.choices else "auto"
    current = (interface_language(), card_language(request), vocabulary(), theme)
    return {
        "card_language": card_language(request),
        "theme": theme,
        "preferences": [
            (preference.label, preference.cookie, value, preference.choices.items())
            for preference, value in zip(PREFERENCES, current, strict=True)
        ],
    }
