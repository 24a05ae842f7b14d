"""A ruling, whether it ships with Longbox or was added by staff."""

from django.db.models import TextChoices
from django.utils.translation import gettext_lazy as _
from msgspec import Struct

from rules.core.scenarios import Scenario
from rules.core.wording import Text


class Authority(TextChoices):
    """Whose word it is, the weightiest first."""

    ERRATUM = "erratum", _("Publisher’s erratum")
    CARD = "card", _("The printed card")
    RULEBOOK = "rulebook", _("Rulebook")
    PUBLISHER = "publisher", _("Publisher’s answer")
    JUDGE = "judge", _("Judge")
    UNSURE_JUDGE = "unsure-judge", _("Judge, who was unsure")
    CLUB = "club", _("This site’s staff")
    LONGBOX = "longbox", _("Longbox’s own, unofficial")


class Ruling(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    id: str
    authority: Authority
    source: Text = Text("", "")
    cards: tuple[str, ...] = ()  # where the words give one of these numbers, it is shown by name
    question: Text
    answer: Text
    machine_made: bool = True  # the wording and the translation
    positions: tuple[Scenario, ...] = ()
