"""What goes where on a drawn card, whether it becomes HTML or a picture."""

from django.utils.translation import gettext as _

from cards.drawing.frames import frame_of
from cards.drawing.wording import term_of
from cards.search.names import EPITHET_END
from longbox.web.language import interface_language
from rules.core.cards import Card, Face, Printing
from rules.core.game import Game
from rules.core.vocabulary import Stat, Term


def image_of(side: Card | Face, printing: Printing) -> str:
    return printing.image if isinstance(side, Card) else side.data.get("image", "")


def split_name(whole: str) -> tuple[str, str]:
    """The epithet with its brackets, if there is one, and the character."""
    epithet, bracket, name = whole.rpartition(EPITHET_END)
    return (epithet + bracket, name) if name else ("", whole)


def corner_stat(game: Game, corner: str) -> Stat | None:
    return next((stat for stat in game.stats if stat.corner == corner), None)


def marks_of(game: Game, side: Card | Face, stat: Stat) -> list[Term]:
    return [term_of(game.icons, key) for key in (game.marks(side, stat.key) if game.marks else ())]


def kind_of(game: Game, side: Card | Face) -> str:
    flags = [stat.label for stat in game.stats if stat.type == "flag" and side.stats.get(stat.key)]
    labels = dict.fromkeys([*flags, frame_of(game, side)[1], term_of(game.kinds, side.kind).label])
    return " ".join(label.pick(interface_language()) for label in labels)


def strip_of(game: Game, side: Card | Face, corners: bool) -> list[Stat | list[Term]]:
    """The stats to spell out, and the icons that stand for the others."""
    icons = {icon.key: icon for icon in game.icons}
    items: list[Stat | list[Term]] = []
    for stat in game.stats:
        value = side.stats.get(stat.key)
        is_elsewhere = (stat.corner and not corners) or stat.key == game.frame_stat
        if is_elsewhere or value in (None, "", [], ()):
            continue
        if isinstance(value, list) and all(item in icons for item in value):
            items.append([icons[item] for item in value])
        elif stat.type == "number" or stat.values or stat.drawn:
            items.append(stat)
    return items


def imprint_of(card: Card, side: Card | Face, printing: Printing) -> str:
    marks = [
        printing.code if side is card else side.code,
        printing.rarity,
        _("foil") if printing.foil else "",
        _("unofficial") if card.practice else "",
    ]
    return " ".join(filter(None, marks))
