"""What a format asks of a deck."""

from collections import defaultdict
from collections.abc import Iterator

from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import pgettext_lazy

from cards.catalogue import pool_of
from decks.clubs.models import NAME_LENGTH, ClubFormat, key_of
from decks.clubs.parts import Parts
from decks.clubs.searches import cards_found
from decks.judging.restrictions import Restriction, Unusable
from decks.limits import one_line
from longbox.web.language import interface_language, say
from rules.core.cards import Card, Pool
from rules.core.decks import Deck, Problem
from rules.core.game import Game
from rules.core.vocabulary import Term
from rules.core.wording import Refusal, listed, mention, same

BANNED, OUTSIDE = "banned_card", "outside_format"


class FormatRules(Restriction):
    title = pgettext_lazy("of a club", "Format")

    def __init__(self, game: Game, pool: Pool, saved: ClubFormat) -> None:
        """Refuses a format that refers to something that the catalogue no longer has."""
        if lost := [code for code in (*saved.banned, *saved.limits) if code not in pool]:
            raise Refusal(_("There is no card “%(words)s”.") % {"words": lost[0]})
        self.saved, self.label, self.url = saved, saved.name, saved.get_absolute_url()
        self.parts, self.found = pool.derived(Parts, game), cards_found(game, pool, saved.search)
        self.is_practice = self.found.is_practice
        self.banned = {pool[code].code for code in saved.banned}
        self.limits = {pool[code].code: copies for code, copies in saved.limits.items()}

    @classmethod
    def find(cls, game: Game, values: set[str]) -> dict[str, Restriction]:
        stored = {saved.key: saved for saved in ClubFormat.objects.filter(game=game.slug)}
        return {
            value: rules_of(game, saved)
            if (saved := stored.get(key_of(value)))
            else _missing(game, value)
            for value in values
        }

    @classmethod
    def choices(cls, game: Game) -> list[Term]:
        names = ClubFormat.objects.filter(game=game.slug).values_list("key", "name")
        return [Term(key, same(name)) for key, name in names]

    def allowance(self, card: Card) -> int | None:
        if self._barred_by(card):
            return 0
        return self.limits.get(card.code, self.saved.copies if self.parts.of(card) else None)

    def problems(self, deck: Deck) -> Iterator[Problem]:
        barred, name = defaultdict(list), self.label
        for code, entries in self.parts.held_by(deck).items():
            card, keys = entries[0].card, tuple(entry.key for entry in entries)
            copies, most = sum(entry.copies for entry in entries), self.allowance(card)
            if rule := self._barred_by(card):
                barred[rule].append(keys)
            elif most and copies > most:
                message = _("“%(format)s” limits %(card)s to %(most)d, and the deck has %(has)d.")
                words = {"format": name, "card": mention(code), "most": most, "has": copies}
                yield Problem("over_format_limit", same(message % words), keys)
        for rule, cards in barred.items():
            if rule == BANNED:
                message = _("Banned in “%(format)s”: %(cards)s.")
            else:
                message = _("Not among the cards of “%(format)s” (%(search)s): %(cards)s.")
            names = listed(mention(keys[0]) for keys in cards).pick(interface_language())
            text = same(message % {"format": name, "search": self.saved.search, "cards": names})
            yield Problem(rule, text, tuple(key for keys in cards for key in keys))

    def open_parts(self) -> str:
        """The parts of a deck for which the search finds nothing, so that any card will do."""
        labels, parts = self.parts.labels(), self.parts.among(self.parts.pool) - self.found.parts
        return say(listed(labels[part] for part in sorted(parts)))

    def _barred_by(self, card: Card) -> str | None:
        if card.code in self.banned:
            return BANNED
        is_searched = self.saved.search and self.parts.of(card) in self.found.parts
        return OUTSIDE if is_searched and card.code not in self.found.codes else None


def rules_of(game: Game, saved: ClubFormat) -> FormatRules | Unusable:
    try:
        return FormatRules(game, pool_of(game), saved)
    except Refusal as refusal:
        message = _("“%(format)s” cannot be checked until staff mend it. %(why)s")
        reason = message % {"format": saved.name, "why": say(refusal.text)}
        return Unusable(saved.name, saved.get_absolute_url(), "broken_format", reason)


def _missing(game: Game, value: str) -> Unusable:
    name = one_line(value, NAME_LENGTH)
    reason = _("This site has no format “%(format)s”. Choose another, or none.") % {"format": name}
    return Unusable(name, reverse("clubs:formats", args=[game]), "unknown_format", reason)
