"""What the phrases about damage, threat and statuses mean."""

from msgspec.structs import replace

from rules.marvel_champions.text.building import means
from rules.marvel_champions.tree.base import Cards, Effect, Event, Itself, Value
from rules.marvel_champions.tree.harm import changes, effects, events
from rules.marvel_champions.tree.harm.effects import AllOfIt, ShareAmong, Status, Token
from rules.marvel_champions.tree.harm.events import Means, Power
from rules.marvel_champions.tree.harm.results import ThatDamage, ThatMuch
from rules.marvel_champions.tree.logic.flow import Both
from rules.marvel_champions.tree.nouns import Identity
from rules.marvel_champions.tree.nouns.cards import Together
from rules.marvel_champions.tree.nouns.filters import OfKind
from rules.marvel_champions.tree.nouns.players import SomePlayers
from rules.marvel_champions.tree.nouns.pronouns import Pronoun


@means
def no_player(subject: Cards) -> Cards | None:
    return None if isinstance(subject, Identity) and not subject.form else subject


@means
def just_one(n: int) -> tuple[()] | None:
    return () if n == 1 else None


@means
def that_damage() -> Value:
    return ThatMuch("damage")


@means
def that_threat() -> Value:
    return ThatMuch("threat")


@means
def deal_to_both(amount: Value, targets: tuple[Cards, ...]) -> Effect:
    return effects.DealDamage(amount, Together(targets))


@means
def take_it_as_damage(target: Cards | None = None) -> Effect:
    return effects.TakeDamage(target, ThatMuch("threat"))


@means
def reset_hit_points(target: Cards) -> Effect:
    return effects.SetHitPoints(target, full=True)


@means
def shared_damage(amount: Value, target: Cards, up_to: bool = False) -> Effect:
    return ShareAmong(effects.DealDamage(amount, target), up_to)


@means
def shared_healing(amount: Value, target: Cards, up_to: bool = False) -> Effect:
    return ShareAmong(effects.Heal(amount, target), up_to)


@means
def shared_removal(amount: Value, target: Cards, up_to: bool = False) -> Effect:
    return ShareAmong(effects.RemoveThreat(amount, target), up_to)


@means
def shared_placing(amount: Value, target: Cards, up_to: bool = False) -> Effect:
    return ShareAmong(effects.PlaceThreat(amount, target), up_to)


@means
def shared_statuses(amount: Value, status: Status, most: int, target: Cards) -> Effect:
    return ShareAmong(effects.GiveStatus((status,), target, amount), most=most)


@means
def alterations(each: tuple[changes.Alteration, ...]) -> Effect:
    return changes.Alterations(each)


@means
def prevent_all(what: Token) -> Effect:
    return changes.Prevent(AllOfIt(), what)


@means
def prevent_damage(amount: Value, attack: bool = False) -> Effect:
    return changes.Prevent(amount, "damage", attack)


@means
def any_damage() -> tuple[()]:
    return ()


@means
def done_by(source: Cards, deeds: tuple[Event, ...]) -> tuple[Event, ...] | None:
    first, *others = deeds
    if others and all(isinstance(deed, events.Acts) for deed in deeds):
        is_plain = not getattr(first, "target", None)
        if is_plain:  # "attacks or thwarts" is read as one
            return None
    # One "would" goes for all: "would scheme or attack".
    return tuple(replace(deed, source=source, would=deed.would or first.would) for deed in deeds)


@means
def defeats(target: Cards, by: Means | None = None) -> Event:
    return events.Defeats(None, target, by)


@means
def acts_on(
    powers: tuple[Power, ...] = events.POWERS,
    target: Cards | None = None,
    outcome: events.Outcome = "",
    basic: bool = False,
    would: bool = False,
    keywords: tuple[changes.AttackKeyword, ...] = (),
) -> Event | None:
    if target and "recovery" in powers:
        return None
    return events.Acts(None, powers, target, basic, outcome, keywords=keywords, would=would)


@means
def uses_hero_power() -> Event:
    """Recovery is the alter-ego's."""
    return events.Acts(None, ("attack", "thwart", "defense"), basic=True)


@means
def undergoes(
    target: Cards, power: Power, source: Cards | None = None, would: bool = False
) -> Event:
    return events.Acts(source, (power,), target, would=would, passive=True)


@means
def is_dealt_damage(
    target: Cards, least: int = 0, by: Means | None = None, would: bool = False
) -> Event:
    return events.DealsDamage(by, target, least, would=would)


@means
def deals_with_attack(source: Cards, target: Cards, least: int = 0) -> Event:
    return events.Acts(source, ("attack",), target, outcome="damages", least=least)


@means
def consequential_means() -> Means:
    return Means(consequential=True)


@means
def indirect_means() -> Means:
    return Means(indirect=True)


@means
def other_means(than: Means) -> Means:
    return replace(than, other=True)


@means
def attacks_with_keyword() -> Event:
    return events.Acts(powers=("attack",), keywords=("overkill", "piercing", "ranged"))


@means
def add_matching_power(helper: Cards, who: Cards) -> Effect:
    return changes.AddToPower(who, changes.MatchingPower(helper))


@means
def listed_attack(effect: Effect) -> Effect:
    return effects.Perform(("attack",), effect)


@means
def place_it_here() -> Effect:
    return effects.PlaceDamage(ThatDamage("damage"), Itself())


@means
def prevent_threat(amount: Value) -> Effect:
    return changes.Prevent(amount, "threat")


@means
def place_two_lots(amounts: tuple[Value, ...], targets: tuple[Cards, ...]) -> Effect:
    return Both(tuple(map(effects.PlaceThreat, amounts, targets)))


@means
def remove_two_lots(amounts: tuple[Value, ...], targets: tuple[Cards, ...]) -> Effect:
    return Both(tuple(map(effects.RemoveThreat, amounts, targets)))


@means
def hurt_the_group(amount: Value) -> Effect:
    return effects.DealIndirectDamage(amount, SomePlayers("each"), among=True)


@means
def one_more(n: int) -> int:
    return n + 1


@means
def prevent_all_but(n: int) -> Effect:
    return changes.Prevent(AllOfIt(n), "damage")


@means
def remove_more_threat(amount: Value) -> Effect:
    return effects.RemoveThreat(amount, Pronoun("that", OfKind("scheme")), additional=True)


@means
def deal_more_damage(amount: Value) -> Effect:
    return effects.DealDamage(amount, Pronoun("that", OfKind("enemy")), additional=True)


@means
def soften_attack(amount: Value) -> Effect:
    return changes.SoftenAttack(amount)


@means
def attacks_by_own_ability(power: Power) -> Event:
    return events.Acts(powers=(power,), own_ability=True)


@means
def deal_two_lots(amounts: tuple[Value, ...], targets: tuple[Cards, ...]) -> Effect:
    return Both(tuple(map(effects.DealDamage, amounts, targets)))


@means
def heal_two_lots(amounts: tuple[Value, ...], targets: tuple[Cards, ...]) -> Effect:
    return Both(tuple(map(effects.Heal, amounts, targets)))


@means
def uses_power(power: Power) -> Event | None:
    return acts_on((power,), basic=True)
