"""Phrases about resources, playing cards, abilities and forms that are more than one node."""

from typing import Final, Literal, NamedTuple

from msgspec.structs import replace

from rules.marvel_champions.text.building import means
from rules.marvel_champions.text.meaning.logic_amounts import times
from rules.marvel_champions.tree.base import (
    Cards,
    Effect,
    Itself,
    Name,
    Number,
    Players,
    Trait,
    Value,
    You,
)
from rules.marvel_champions.tree.harm.effects import AllOfIt
from rules.marvel_champions.tree.logic.values import AtMost
from rules.marvel_champions.tree.nouns.cards import Described, Identity
from rules.marvel_champions.tree.nouns.filters import AttachedOn, InPlace, OfKind
from rules.marvel_champions.tree.nouns.places import PlayersPile
from rules.marvel_champions.tree.nouns.players import EngagedPlayer
from rules.marvel_champions.tree.nouns.pronouns import Pronoun
from rules.marvel_champions.tree.playing.calls import Called, Resolve, Resolves
from rules.marvel_champions.tree.playing.decks import BeginsWithDeck
from rules.marvel_champions.tree.playing.forms import ChangeForm, Family, Form, InForm
from rules.marvel_champions.tree.playing.limits import MaxUses, PlayOnlyIf
from rules.marvel_champions.tree.playing.plays import (
    AdditionalCost,
    Change,
    ChangeNextCost,
    CostChange,
    Deed,
    LowerCostOf,
    MayPlay,
    Play,
    Plays,
)
from rules.marvel_champions.tree.playing.resources import (
    ONCE,
    Generate,
    Icons,
    Paid,
    PaidWith,
    Spend,
    Yields,
)
from rules.marvel_champions.tree.script import TIMINGS, Timing

HEADINGS: Final = frozenset(label.en for label in TIMINGS.values())
FROM_YOUR_HAND: Final = InPlace("from", PlayersPile(You(), "hand"))


class PrintedOn(NamedTuple):
    cards: Cards


@means
def max_uses_per_card(n: int, like: Described) -> MaxUses | None:
    return None if like.noun == OfKind("card") else MaxUses(n, like=like)


@means
def play_only_in(form: Form) -> PlayOnlyIf:
    return PlayOnlyIf(InForm(form=form))


@means
def resources_on(cards: Cards) -> tuple[PrintedOn]:
    return (PrintedOn(cards),)


@means
def generate(
    icons: Icons | None = None,
    bought: Cards | None = None,
    player: Players | None = None,
    ability: Name | None = None,
    printed: PrintedOn | None = None,
    overpay: bool = False,
) -> Generate | None:
    if isinstance(bought, Described) and bought.quantity == "each" and not bought.noun.is_plural():
        return None  # "for each" counts
    return Generate(
        icons, ONCE, bought, player, ability, printed.cards if printed else None, overpay
    )


@means
def yields(icons: Icons, count: Value, most: int = 0, additional: bool = False) -> Yields:
    return Yields(icons, AtMost(count, Number(most)) if most else count, additional)


@means
def source_card(noun: Described) -> Cards:
    return replace(noun, quantity="a")


@means
def payment_for(bought: Cards | None = None) -> Paid:
    return Paid(bought=bought)


@means
def paid_with(
    paid: Paid,
    icons: Icons | None = None,
    n: int = 1,
    only: bool = False,
    types: bool = False,
    source: Cards | None = None,
    ability: Name | None = None,
) -> PaidWith | None:
    if icons and icons.resources[1:]:
        return None
    return PaidWith(
        replace(paid, icons=icons, types=types, source=source, ability=ability), n, only
    )


@means
def exhausted_to_pay(source: Cards, bought: Cards) -> PaidWith:
    return PaidWith(Paid(source=source, bought=bought), exhausted=True)


@means
def paid_for(
    bought: Cards, icons: Icons | None = None, types: bool = False, overpaid: bool = False
) -> Paid:
    return Paid(icons, types, overpaid, bought)


@means
def paid_from(source: Cards, ability: Name, bought: Cards) -> Paid:
    return Paid(bought=bought, source=source, ability=ability)


def _out_of_hand(cards: Cards) -> Cards:
    """Without "from your hand", which is no longer true of a card once it is played."""
    if not isinstance(cards, Described):
        return cards
    return replace(cards, qualifiers=tuple(q for q in cards.qualifiers if q != FROM_YOUR_HAND))


@means
def plays_card(
    target: Cards, player: Players | None = None, from_hand: bool = False
) -> Plays | None:
    played = _out_of_hand(target)
    if any(isinstance(node, InPlace | AttachedOn) for node in played.walk()):
        return None
    return Plays(player, played, from_hand=from_hand or played != target)


@means
def plays_on(player: Players, target: Cards, host: Cards) -> Plays:
    return Plays(player, target, host)


@means
def play_itself(discount: Value | None = None, free: bool = False) -> Play:
    return Play(Itself(), discount, free, as_if_in_hand=True)


@means
def change_cost(change: Change, cards: Cards, amount: Value) -> CostChange | None:
    is_placed = any(isinstance(node, AttachedOn) for node in cards.walk())
    return None if is_placed or isinstance(cards, Pronoun) else CostChange(change, cards, amount)


@means
def change_next_cost(
    change: Change, cards: Cards, amount: Value, period: Literal["", "round", "phase", "turn"] = ""
) -> ChangeNextCost:
    return ChangeNextCost(change, _out_of_hand(cards), amount, period, _out_of_hand(cards) != cards)


@means
def change_cost_here(change: Change, cards: Cards, amount: Value) -> CostChange:
    return CostChange(change, cards, amount, host=Itself())


@means
def change_first_cost(
    change: Change, cards: Cards, each: Literal["round", "phase", "turn"], amount: Value
) -> CostChange:
    return CostChange(change, cards, amount, first_each=each)


@means
def may_play_discarded() -> MayPlay:
    return MayPlay(Itself(), from_discard_pile=True)


@means
def called_so(
    title: Name | None = None, timings: tuple[Timing, ...] = (), forced: bool = False
) -> Called | None:
    is_heading = title is not None and title.title in HEADINGS
    return None if is_heading or (title and timings) else Called(title, timings, forced)


@means
def any_ability() -> Called:
    return Called()


@means
def revealed_text_of(cards: Cards) -> tuple[Called, Cards]:
    return Called(timings=("revealed",)), cards


@means
def resolve_theirs(called: Called) -> Resolve:
    return Resolve(called, Pronoun("them"), in_any_order=True)


@means
def resolves(player: Players, called: Called, target: Cards) -> Resolves:
    """ "Your Special ability" is on any card of yours."""
    return Resolves(player, called, None if target == Identity(You()) and called.title else target)


@means
def hero_form(other: bool = False, trait: Trait | None = None) -> Form:
    return Form(other=other, trait=trait, side="hero")


@means
def other_form(family: Family = "") -> Form:
    return Form(other=True, family=family)


@means
def change_by_flipping(form: Form, family: Family) -> ChangeForm | None:
    return ChangeForm(form=form, by_flipping=True) if form.family == family else None


@means
def change_to_your_form() -> ChangeForm:
    return ChangeForm(form=Form(yours=True))


@means
def taxed_on(
    deeds: tuple[Deed, ...], player: Players | None = None, target: Cards | None = None
) -> AdditionalCost:
    return AdditionalCost(deeds, player, target=target)


@means
def taxed_doer(
    deeds: tuple[Deed, ...], doer: Cards, player: Players | None = None, basic: bool = False
) -> AdditionalCost | None:
    return None if "ready" in deeds else AdditionalCost(deeds, player, doer, basic=basic)


@means
def taxed_change(form: Form) -> AdditionalCost:
    return AdditionalCost(("change",), form=form)


@means
def additional_cost(taxed: AdditionalCost, cost: Effect) -> AdditionalCost:
    return replace(taxed, cost=cost)


@means
def one_additional(n: int) -> str | None:
    return "additional" if n == 1 else None


@means
def spend_either(one: Spend, other: Spend) -> Spend | None:
    is_plain = all(
        not (each.up_to or each.types or (each.amount and each.icons)) for each in (one, other)
    )
    return replace(one, otherwise=other) if is_plain else None


@means
def spend_from_hand(spend: Spend) -> Spend:
    return replace(spend, from_hand=True)


@means
def engaged_hero() -> Cards:
    return Identity(EngagedPlayer(Itself()), "hero")


@means
def change_cost_for_each(
    change: Change, cards: Cards, amount: Value, count: Value
) -> CostChange | None:
    return change_cost(change, cards, times(amount, count))


@means
def alive_and_attacked(hit_points: int) -> str | None:
    return "alive" if hit_points == 1 else None


@means
def overpaid_at_most(icons: Icons, overpaid: bool, bought: Cards, most: Icons) -> Value:
    return AtMost(Paid(icons, False, overpaid, bought), Number(len(most.resources)))


@means
def overpaid_with(bought: Cards, icons: Icons | None = None) -> PaidWith:
    return PaidWith(Paid(icons, overpaid=True, bought=bought))


@means
def next_costs_nothing(
    cards: Cards, period: Literal["round", "phase", "turn"], cost: int
) -> ChangeNextCost | None:
    return None if cost else ChangeNextCost("reduce", cards, AllOfIt(), period)


@means
def lower_cost_of(
    cards: Pronoun, amount: Value, until: Literal["round", "phase", "turn"]
) -> LowerCostOf:
    return LowerCostOf(cards, amount, until)


@means
def begins_with_decks(who: Cards, traits: tuple[Trait, ...]) -> tuple[BeginsWithDeck, ...]:
    return tuple(BeginsWithDeck(who, trait) for trait in traits)
