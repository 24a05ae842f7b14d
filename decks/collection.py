"""The cards that a user owns, counted by printing."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from django.db import transaction
from msgspec import Struct

from cards.search.names import key_for
from decks import limits
from decks.browsing.library import shipped_decks
from decks.models import Holding
from longbox.accounts.models import User
from rules.core.cards import Card, Pool, Printing
from rules.core.decks import MAYBE, Deck
from rules.core.game import Game
from rules.core.wording import Refusal, Text

MOST = 9999  # of one printing

NO_PRINTING = Text("There is no printing “{key}”.", "没有“{key}”这一版本。")
NO_PRODUCT = Text("There is no product “{code}”.", "没有“{code}”这一产品。")


class Progress(Struct):
    """How many of some printings are owned at least once."""

    label: str
    owned: int = 0
    total: int = 0


class SetProgress(NamedTuple):
    whole: Progress
    rarities: list[Progress]


class Need(Struct):
    card: str
    wanted: int
    owned: int

    @property
    def missing(self) -> int:
        return self.wanted - self.owned


def counts_of(user: object, game: Game) -> dict[str, int]:
    if not (owner := getattr(user, "pk", None)):
        return {}
    holdings = Holding.objects.filter(owner=owner, game=game.slug)
    return dict(holdings.values_list("printing", "count"))


def owned_keys(user: object, game: Game, pool: Pool) -> Iterable[str]:
    return counts_of(user, game)


def printings_by_set(pool: Pool) -> dict[str, list[tuple[Card, Printing]]]:
    found = defaultdict(list)
    for card in pool:
        for printing in card.printings:
            found[printing.set].append((card, printing))
    return {code: sorted(pairs, key=lambda pair: pair[1].code) for code, pairs in found.items()}


def product(game: Game, pool: Pool, code: str) -> dict[str, int]:
    """What one box holds: its listed quantities, else its starter deck, else one of each number."""
    if not (printings := [p for _, p in pool.derived(printings_by_set).get(code, ())]):
        raise Refusal(NO_PRODUCT.format(code=code[:40]))
    if any(printing.quantity != 1 for printing in printings):
        return {printing.key: printing.quantity for printing in printings}
    usual = {printing.code: printing.key for printing in reversed(printings)}
    lists = [_lines(deck) for deck in shipped_decks(game).values()]
    starters = [lines for lines in lists if all(key in usual for key, _ in lines)]
    if len(starters) == 1:
        return by_printing(dict(starters[0]), pool)
    return dict.fromkeys(usual.values(), 1)


def _lines(deck: Deck) -> list[tuple[str, int]]:
    sections = (cards for name, cards in deck.sections.items() if name != MAYBE)
    return [line for cards in sections for line in cards.items()]


def change(
    user: User, game: Game, counts: Mapping[str, int], *, add: bool
) -> tuple[dict[str, int], dict[str, int]]:
    """Set counts, or add to them. Returns them as they were and as they are."""
    with transaction.atomic():
        User.objects.select_for_update().get(pk=user.pk)  # one writer of a collection at a time
        owned = counts_of(user, game)
        before = {key: owned.get(key, 0) for key in counts}
        after = {k: min(MOST, max(0, n + (before[k] if add else 0))) for k, n in counts.items()}
        Holding.objects.bulk_create(
            [Holding(owner=user, game=game.slug, printing=k, count=n) for k, n in after.items()],
            update_conflicts=True,
            update_fields=["count"],
            unique_fields=["owner", "game", "printing"],
        )
        Holding.objects.filter(owner=user, game=game.slug, count=0).delete()
    return before, after


def by_printing(counts: Mapping[str, int], pool: Pool) -> dict[str, int]:
    """The same counts under exact printing keys; a bare number means its usual printing."""
    exact: dict[str, int] = {}
    for typed, count in counts.items():
        key = typed if typed in pool else key_for(pool, typed[: limits.KEY_LENGTH])
        if key is None or not pool[key].printings:
            raise Refusal(NO_PRINTING.format(key=typed[: limits.KEY_LENGTH]))
        printing = pool.printing(key) or pool[key].printings[0]
        exact[printing.key] = exact.get(printing.key, 0) + count
    return exact


def progress(game: Game, pool: Pool, counts: Mapping[str, int]) -> dict[str, SetProgress]:
    return {code: set_progress(game, pool, counts, code) for code in pool.derived(_keys_by_rarity)}


def set_progress(game: Game, pool: Pool, counts: Mapping[str, int], code: str) -> SetProgress:
    order = {rarity.code: place for place, rarity in enumerate(game.rarities)}
    groups = pool.derived(_keys_by_rarity).get(code, {})
    whole, rarities = Progress(code), []
    for rarity, foil in sorted(groups, key=lambda group: (order.get(group[0], len(order)), group)):
        keys, tally = groups[rarity, foil], Progress(f"{rarity}{' ✦' if foil else ''}")
        tally.total, tally.owned = len(keys), sum(map(counts.__contains__, keys))
        whole.total += tally.total
        whole.owned += tally.owned
        rarities += [tally] if rarity else []
    return SetProgress(whole, rarities)


def _keys_by_rarity(pool: Pool) -> dict[str, dict[tuple[str, bool], list[str]]]:
    """For each set, the keys of its printings by rarity and foil."""
    found: dict[str, dict[tuple[str, bool], list[str]]] = {}
    for code, pairs in pool.derived(printings_by_set).items():
        for _, p in pairs:
            found.setdefault(code, {}).setdefault((p.rarity, p.foil), []).append(p.key)
    return found


def needs(deck: Deck, pool: Pool, counts: Mapping[str, int]) -> list[Need]:
    """What the deck has more of than the collection. Any printing covers a card."""

    def by_card(lines: Iterable[tuple[str, int]]) -> Counter[str]:
        totals: Counter[str] = Counter()
        for key, count in lines:
            totals[pool[key].code if key in pool else key] += count
        return totals

    wanted, owned = by_card(_lines(deck)), by_card(counts.items())
    return [Need(code, n, owned[code]) for code, n in wanted.items() if n > owned[code]]
