"""A sealed pool: the cards that a seed finds in some boosters of one set."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple, Self
from urllib.parse import urlencode

from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from cards.catalogue import pool_of
from cards.loading import RETIRED
from cards.search.folding import fold
from decks.clubs.parts import Parts
from decks.clubs.searches import REMEMBERED, unknown_set
from decks.judging.restrictions import Restriction, Unusable
from decks.limits import one_line
from longbox.web.language import interface_language, say
from rules.core.boosters import draw
from rules.core.cards import Card, Pool
from rules.core.decks import Deck, Problem
from rules.core.game import Game
from rules.core.wording import Refusal, listed, mention, same

MOST_BOOSTERS = 100
SEED_LENGTH = 40
OPTION = re.compile(r"(.+?):(\d{1,9}):(.+)")

Weights = dict[str, dict[str, int]]  # by section, and then by card number


class Ticket(NamedTuple):
    """All that decides a pool. A deck's option holds it as `SET:BOOSTERS:SEED`."""

    set: str
    boosters: int
    seed: str

    def __str__(self) -> str:
        return f"{self.set}:{self.boosters}:{self.seed}"

    @classmethod
    def checked(cls, game: Game, pool: Pool, set_code: str, boosters: int, seed: str) -> Self:
        """Letter case and spacing make no difference, so that a seed can be read aloud."""
        codes = {fold(code): code for code in pool.sets}
        if (code := codes.get(fold(set_code).strip())) is None:
            raise unknown_set(pool, set_code)
        if code not in sets_to_open(game, pool):
            raise Refusal(_("%(set)s has no cards for a booster.") % {"set": code})
        if not 1 <= boosters <= MOST_BOOSTERS:
            raise Refusal(_("A sealed pool takes from 1 to 100 boosters."))
        if not 0 < len(seed := one_line(fold(seed), len(fold(seed)))) <= SEED_LENGTH:
            raise Refusal(_("A seed has from 1 to 40 characters."))
        return cls(code, boosters, seed)

    @classmethod
    def read(cls, game: Game, pool: Pool, option: str) -> Self:
        if not (found := OPTION.fullmatch(option)):
            raise Refusal(_("A sealed pool is written SET:BOOSTERS:SEED."))
        return cls.checked(game, pool, found[1], int(found[2]), found[3])


class SealedPool(Restriction):
    title = gettext_lazy("Sealed pool")

    def __init__(self, game: Game, pool: Pool, ticket: Ticket) -> None:
        self.ticket, self.parts = ticket, pool.derived(Parts, game)
        self.weights = sets_to_open(game, pool)[ticket.set]
        self.cards = pool.remembering(_open, REMEMBERED)(game, ticket)
        self.is_practice = any(pool[code].practice for code in self.cards)
        self.label = _("%(set)s × %(boosters)d, seed %(seed)s") % ticket._asdict()
        self.url = f"{reverse('clubs:sealed', args=[game])}?{urlencode(ticket._asdict())}"

    @classmethod
    def find(cls, game: Game, values: set[str]) -> dict[str, Restriction]:
        pool = pool_of(game)

        def opened(value: str) -> Restriction:
            try:
                return cls(game, pool, Ticket.read(game, pool, value))
            except Refusal as refusal:
                reason = _("The sealed pool cannot be opened. %s") % say(refusal.text)
                url = reverse("clubs:sealed", args=[game])
                return Unusable(one_line(value), url, "unknown_pool", reason)

        return {value: opened(value) for value in values}

    def allowance(self, card: Card) -> int | None:
        """What no booster of the set could hold is left open."""
        return self.cards[card.code] if self.parts.of(card) in self.weights else None

    def problems(self, deck: Deck) -> Iterator[Problem]:
        absent = []
        for code, entries in self.parts.held_by(deck).items():
            keys, most = tuple(entry.key for entry in entries), self.allowance(entries[0].card)
            copies = sum(entry.copies for entry in entries)
            if most == 0:
                absent.append(keys)
            elif most and copies > most:
                message = _("The sealed pool has %(most)d of %(card)s, and the deck has %(has)d.")
                words = {"card": mention(code), "most": most, "has": copies}
                yield Problem("over_pool_count", same(message % words), keys)
        if absent:
            names = listed(mention(keys[0]) for keys in absent).pick(interface_language())
            text = same(_("Not in the sealed pool: %s.") % names)
            yield Problem("outside_pool", text, tuple(key for keys in absent for key in keys))


def sets_to_open(game: Game, pool: Pool) -> dict[str, Weights]:
    """The sets that have cards for a deck's main section, and how likely each card is."""
    return pool.derived(_weigh, game)


def _weigh(pool: Pool, game: Game) -> dict[str, Weights]:
    booster, parts = game.construction.booster, pool.derived(Parts, game)
    sets: dict[str, Weights] = {code: {} for code in pool.sets}
    for card in pool:
        if (part := parts.of(card)) and part in booster.slots and not card.data.get(RETIRED):
            for printing in card.printings:
                if weight := booster.weight_of(printing.rarity):
                    weights = sets.setdefault(printing.set, {}).setdefault(part, {})
                    weights[card.code] = max(weight, weights.get(card.code, 0))
    main = game.construction.sections[0].key
    return {code: weights for code, weights in sets.items() if main in weights}


def _open(pool: Pool, game: Game, ticket: Ticket) -> Counter[str]:
    slots, cards = game.construction.booster.slots, Counter[str]()
    for section, weights in sets_to_open(game, pool)[ticket.set].items():
        cards += draw(weights, slots[section] * ticket.boosters, f"{ticket.set} {ticket.seed}")
    return cards
