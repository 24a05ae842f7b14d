"""Text that counts printed resource icons, or does something for each kind."""

from collections import Counter

from msgspec.structs import replace

from rules.core.views import zone_key
from rules.core.wording import Text
from rules.marvel_champions.engine.board import Board
from rules.marvel_champions.engine.constants.in_force import in_force
from rules.marvel_champions.engine.decisions import Ask, Decision, option
from rules.marvel_champions.engine.handlers import carries_out, counts, enforces, tests
from rules.marvel_champions.engine.logic.options import Note
from rules.marvel_champions.engine.nouns.choosing import can_do
from rules.marvel_champions.engine.nouns.filters import passes
from rules.marvel_champions.engine.occurrences.piles import Discarding
from rules.marvel_champions.engine.playing.sources import resources_on
from rules.marvel_champions.engine.playing.spending import payment_for
from rules.marvel_champions.engine.scene import Scene, scene_for
from rules.marvel_champions.engine.state import Piece
from rules.marvel_champions.terms import RESOURCES
from rules.marvel_champions.tree.base import Cards, Effect
from rules.marvel_champions.tree.playing.icons import (
    ByIcon,
    CountsTwice,
    HasResourceIcon,
    IconsOn,
    NameResource,
    WithNamedResource,
)
from rules.marvel_champions.tree.playing.resources import Paid

NAMED = "named resource"

WHICH_TYPE = Text("{card}: name a resource type.", "{card}：请说出一种资源类型。")
FOR_THE_WILD = Text("{card}: choose what the wild resource does.", "{card}：请选择万用资源的效果。")


def _printed_on(scene: Scene, cards: Cards) -> list[str]:
    return [icon for piece in scene.cards(cards) for icon in _counted(scene, piece)]


@enforces(CountsTwice)
def _counted(scene: Scene, piece: Piece) -> tuple[str, ...]:
    icons = resources_on(scene.board, piece)
    for holder, rule in in_force(scene.board, CountsTwice):
        deck = zone_key(holder.seat, "deck")
        if any(it.target == piece.id and it.origin == deck for it in scene.this_way(Discarding)):
            icons += tuple(icon for icon in icons if icon in rule.icons.resources)
    return icons


@counts(IconsOn)
def icons_on(scene: Scene, value: IconsOn) -> int:
    """A printed wild is a type of its own."""
    icons = _printed_on(scene, value.cards)
    icons = [icon for icon in icons if not value.icons or icon in value.icons.resources]
    return len(set(icons) if value.types else icons)


@tests(HasResourceIcon)
def has_icon(scene: Scene, condition: HasResourceIcon) -> bool:
    icons = _printed_on(scene, condition.cards)
    return any(each.resources[0] in icons for each in condition.icons)


@carries_out(NameResource)
def name_resource(scene: Scene, effect: NameResource) -> None:
    scene.board.then(AskResource(scene.actor, scene.use.id, effect.not_wild))


class AskResource(Decision, frozen=True):
    use: int
    not_wild: bool

    def ask(self, board: Board) -> Ask:
        card = scene_for(board, self).card
        options = [
            option(("option", str(n)), term.label, Note(self.seat, self.use, NAMED, term.key))
            for n, term in enumerate(RESOURCES, 1)
            if not (self.not_wild and term.key == "wild")
        ]
        return Ask(board.words(WHICH_TYPE, card=card), options, card.id)


@passes(WithNamedResource)
def has_named_resource(scene: Scene, word: WithNamedResource, piece: Piece) -> bool:
    return scene.use.noted.get(NAMED) in resources_on(scene.board, piece)


@carries_out(ByIcon)
def by_icon(scene: Scene, effect: ByIcon) -> None:
    if isinstance(effect.counted, Paid):
        _by_payment(scene, effect, effect.counted)
        return
    held = Counter(_printed_on(scene, effect.counted.cards))
    above: list[Effect] = []
    for item in effect.items:
        n = held[item.icons.resources[0]]
        for _ in range(n if effect.each else min(n, 1)):
            if item.effect:
                scene.do(item.effect)
            elif item.above == "all_of_the_above":
                scene.do(*above)
            else:
                scene.board.then(ChooseItems(scene.actor, scene.use.id, tuple(above), 1))
        above += [item.effect] if item.effect else []


def _by_payment(scene: Scene, effect: ByIcon, paid: Paid) -> None:
    """Each wild stands for one more type. A surplus was not paid, so it does nothing."""
    if not (payment := payment_for(scene, paid)):
        return
    items = {item.icons.resources[0]: item.effect for item in effect.items if item.effect}
    due = tuple(each for icon, each in items.items() if icon in payment.icons)
    n = min(len(due) + payment.icons.count("wild"), payment.amount)
    if n <= len(due):
        scene.board.then(ChooseItems(scene.actor, scene.use.id, due, n))
    else:
        scene.board.then(ChooseItems(scene.actor, scene.use.id, (*items.values(),), n, due))


class ChooseItems(Decision, frozen=True):
    """`n` of them in all, which are then done in their printed order."""

    use: int
    items: tuple[Effect, ...]
    n: int
    chosen: tuple[Effect, ...] = ()

    def ask(self, board: Board) -> Ask | None:
        scene, wanted = scene_for(board, self), self.n - len(self.chosen)
        left = [each for each in self.items if each not in self.chosen and can_do(scene, each)]
        if not 0 < wanted < len(left):
            done = (*self.chosen, *left[:wanted])
            scene.do(*(each for each in self.items if each in done))
            return None
        options = [
            option(("option", str(n)), each.say(), replace(self, chosen=(*self.chosen, each)))
            for n, each in enumerate(self.items, 1)
            if each in left
        ]
        return Ask(board.words(FOR_THE_WILD, card=scene.card), options, scene.card.id)
