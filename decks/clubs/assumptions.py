"""What is known of a game's boosters, and what is assumed, in words."""

from collections import Counter

from django.utils.translation import gettext as _

from decks.clubs.sealed import SealedPool
from longbox.web.language import say
from rules.core.game import Game
from rules.core.wording import listed


def assumptions(game: Game, opened: SealedPool | None) -> list[str]:
    """With a pool, they include the shares that follow for its set."""
    booster = game.construction.booster
    sections = [s for s in game.construction.sections if s.key in booster.slots]
    slots = listed(f"{say(section.label)} × {booster.slots[section.key]}" for section in sections)
    contents = say(slots) if sections[1:] else sum(booster.slots.values())
    lines = [say(booster.known), _("Cards opened in each booster: %s.") % contents]
    if booster.weights:
        weights = " : ".join(f"{rarity} {n}" for rarity, n in booster.weights.items())
        message = _(
            "Rarity odds are unpublished. We assume that one card of each rarity turns up in the"
            " proportions %s. Foils, promos and other arts are left out."
        )
        lines.append(message % weights)
        if opened:
            lines.append(_("In this set that comes to %s.") % _shares(game, opened))
    else:
        lines.append(_("No odds are published. We assume that all cards are equally likely."))
    return [
        *lines,
        _("Each card is drawn on its own, so a booster may hold the same card twice."),
        _("We know of no official sealed rules, so the game's usual deck rules apply."),
        _("A small pool or set may not hold a legal deck. More boosters add to the same pool."),
    ]


def _shares(game: Game, opened: SealedPool) -> str:
    booster = game.construction.booster
    expected = dict.fromkeys(booster.weights.values(), 0.0)  # cards in a booster, by weight
    for section, weights in opened.weights.items():
        for weight, cards in Counter(weights.values()).items():
            expected[weight] += booster.slots[section] * weight * cards / sum(weights.values())
    size = sum(expected.values())
    shares = ((rarity, expected[weight] / size) for rarity, weight in booster.weights.items())
    return say(listed(f"{rarity} {share:.0%}" for rarity, share in shares if share))
