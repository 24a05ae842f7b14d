"""Gives each pronoun the name of the phrase that it stands for, or refuses the paragraph.

The tree is visited in the order of the text. Each phrase that is met becomes a `Mention`, and a
pronoun takes the latest one that agrees with it. A second visit then names the phrases that were
pointed at or that a player must choose, so that the engine can keep what they came to mean.
"""

from collections import defaultdict
from typing import Any, NamedTuple

from msgspec.structs import replace

from rules.core.parsing.errors import NO_ANTECEDENT, Stopped
from rules.marvel_champions.terms import ATTACHMENT, UPGRADE
from rules.marvel_champions.text.agreement import (
    agrees,
    is_a_belonging,
    is_definite,
    is_plural,
    kinds_of,
    looseness,
)
from rules.marvel_champions.text.meaning.logic_values import NeitherInPlay, neither_is
from rules.marvel_champions.tree.base import (
    Cards,
    Effect,
    Event,
    Itself,
    Node,
    Place,
    Players,
    Rule,
    Value,
    You,
)
from rules.marvel_champions.tree.enemies.activations import ActivatingEnemy, Attacker
from rules.marvel_champions.tree.enemies.defending import Defends
from rules.marvel_champions.tree.harm.events import Acts, TakesDamage
from rules.marvel_champions.tree.logic.conditions import Exists, Is, Not
from rules.marvel_champions.tree.logic.flow import If, Paying, Unless
from rules.marvel_champions.tree.nouns.cards import (
    Attached,
    Choose,
    Described,
    EndOfPile,
    Identity,
    OneOf,
    TheVillain,
    This,
    Together,
    is_chosen,
)
from rules.marvel_champions.tree.nouns.filters import (
    Among,
    AttachedOn,
    BeingInPlay,
    ControlledBy,
    Filter,
    OfKind,
    Other,
)
from rules.marvel_champions.tree.nouns.kinds import COVERS
from rules.marvel_champions.tree.nouns.players import (
    Actor,
    ControllerOf,
    FirstPlayer,
    NamedPlayer,
    SomePlayers,
)
from rules.marvel_champions.tree.nouns.pronouns import PlayerPronoun, Pronoun
from rules.marvel_champions.tree.piles.decks import Search, UnlikeFound
from rules.marvel_champions.tree.piles.in_play import Attach
from rules.marvel_champions.tree.piles.moves import Discard
from rules.marvel_champions.tree.script import Ability, Grants

Path = tuple[Node, ...]  # the nodes around one, the innermost last

PERSONAL = ("he", "she")
NOBODYS = COVERS["scheme"] | COVERS["villain"] | COVERS["environment"]
FRIENDS = COVERS["identity"] | COVERS["ally"]
ACTED_ON: dict[tuple[str, ...], OfKind] = {
    ("attack",): OfKind("enemy"),
    ("thwart",): OfKind("scheme"),
}
# These hold a phrase without being a clause of their own.
WRAPPERS = (Together, Identity, EndOfPile, Place)


class Mention(NamedTuple):
    phrase: Any
    name: str
    path: Path
    in_cost: bool

    @property
    def holder(self) -> Node | None:
        return _holder(self.path)

    @property
    def is_bound(self) -> bool:
        """Whether the engine notes what it came to mean."""
        holder = self.holder
        return isinstance(holder, Effect | Event | Rule) or getattr(holder, "BINDS", False)


def bound(parts: tuple[Node, ...], kind: str) -> tuple[Node, ...]:
    """One paragraph's abilities and rules, on a face of this kind. Raises Stopped."""
    binder = _Binder(kind)
    resolved = [binder.visit(part, ()) for part in parts]
    return tuple(binder.finish(part) for part in resolved)


def _holder(path: Path) -> Node | None:
    return next((node for node in reversed(path) if not isinstance(node, WRAPPERS)), None)


def _encloses(node: Node | None, path: Path) -> bool:
    return any(each is node for each in path)


def _is_in_cost(path: Path) -> bool:
    return any(isinstance(n, Ability | Paying) and _encloses(n.cost, path) for n in path)


def _governs(node: Node | None) -> bool:
    """Whether it takes its phrase one at a time, as "each player ..." and "for each ..." do."""
    if isinstance(node, Effect):
        return any(isinstance(part, Effect) for part in node.parts())
    return isinstance(node, Rule)


def _persons_beside(pronoun: Pronoun, clause: Node) -> list[Pronoun]:
    others = clause.walk() if pronoun.word == "it" else ()
    return [each for each in others if isinstance(each, Pronoun) and each.word in PERSONAL]


def _names_two(event: Event) -> bool:
    return sum(isinstance(part, Cards) for part in event.parts()) > 1


def _is_one(pronoun: Pronoun) -> bool:
    return not (pronoun.noun.is_plural() if pronoun.noun else pronoun.word == "them")


def _means_the_attacker(pronoun: Pronoun, path: Path) -> bool:
    """ "After you defend against an attack, stun that enemy"."""
    triggers = (node.trigger for node in path if isinstance(node, Ability) and node.trigger)
    is_attacked = any(isinstance(e, Defends | TakesDamage) for t in triggers for e in t.events)
    return is_attacked and pronoun.noun == OfKind("enemy")


def _with_implied_target(ability: Ability, kind: str) -> Ability:
    """In "after you thwart, ... another scheme", the first scheme is the one thwarted."""
    deed, *others = ability.trigger.events if ability.trigger else (None,)
    if others or not (ability.trigger and isinstance(deed, Acts) and deed.source):
        return ability
    noun = ACTED_ON.get(deed.powers)
    if deed.target or not noun or not kinds_of(deed.source, kind) <= FRIENDS:
        return ability
    phrases = (node for node in ability.walk() if isinstance(node, Described | Pronoun))
    first = next((p for p in phrases if p.noun and p.noun.kinds() <= noun.kinds()), None)
    if not (isinstance(first, Pronoun) or (first and Other() in first.adjectives)):
        return ability
    aimed = replace(deed, target=Described(noun, quantity="a"))
    return replace(ability, trigger=replace(ability.trigger, events=(aimed,)))


class _Binder:
    def __init__(self, kind: str) -> None:
        self.kind = kind
        self.mentions: list[Mention] = []
        self.called: dict[Cards, str] = {}  # what has been "it" is not also "he"
        self.path: Path = ()  # to the node that is being visited
        self.count = 0
        self.needed: set[str] = set()
        self.paid: set[str] = set()  # cards that pay a cost must be able to, whatever follows
        self.later: dict[str, list[Effect]] = defaultdict(list)

    def visit(self, node: Any, path: Path) -> Any:
        self.path = (*path, node)
        if isinstance(node, Pronoun):
            return self._pronoun(node, path)
        if isinstance(node, PlayerPronoun):
            return self._player_pronoun(node, path)
        if isinstance(node, NeitherInPlay):
            return neither_is(*self._the_two_titles(), (BeingInPlay(),))
        if self._is_singular_they(node):
            return self._pronoun(Pronoun("he"), path)
        if isinstance(node, Ability):
            node = _with_implied_target(node, self.kind)
            self.path = (*path, node)
        elif isinstance(node, This):
            node = self._this(node, path)
        elif node == Other():
            return self._other(path)
        elif isinstance(node, Attached) and (host := self._new_host(node)):
            return self._pointing_at(host, Pronoun("that", node.noun))
        elif isinstance(node, SomePlayers) and node.other and not node.but:
            node = self._other_players(node, path)
        visited = self._visit_parts(node, (*path, node))
        if isinstance(visited, Effect):
            self._note_later(visited)
        return self._mention(visited, path) if isinstance(node, Cards | Players) else visited

    def _visit_parts(self, node: Node, path: Path) -> Node:
        """An amount may come after the target that it speaks of: "... equal to its REC"."""
        waiting = []

        def first(part: Node) -> Node:
            try:
                return self.visit(part, path)
            except Stopped:
                if not isinstance(part, Value):
                    raise
            waiting.append(part)
            return part

        visited = node.mapped(first)
        if not waiting:
            return visited
        return visited.mapped(lambda part: self.visit(part, path) if part in waiting else part)

    def finish(self, node: Any) -> Any:
        node = node.mapped(self.finish)
        if not isinstance(node, Cards | Players) or not node.binding:
            return node
        if node.binding not in self.needed:
            return replace(node, binding="")
        later = self.later.pop(node.binding, None) if isinstance(node, Described) else None
        if not later or node.binding in self.paid:
            return node
        return replace(node, later=tuple(map(self.finish, later)))

    def _mention(self, phrase: Any, path: Path) -> Any:
        if isinstance(phrase, You | Actor):
            return phrase
        self.count += 1
        in_cost = _is_in_cost(path)
        if (
            isinstance(phrase, Described)
            and in_cost
            and phrase.quantity not in ("a", "each", "the")
        ):
            phrase = replace(phrase, at_least_one=True)
        mention = Mention(phrase, str(self.count), path, in_cost)
        self.mentions.append(mention)
        if in_cost and not isinstance(mention.holder, Choose):
            self.paid.add(mention.name)
        in_effect = any(isinstance(node, Effect) for node in path)
        is_open = is_chosen(phrase) or (
            phrase == TheVillain() and isinstance(mention.holder, Effect)
        )
        if in_effect and is_open and isinstance(mention.holder, Effect | Rule):
            self.needed.add(mention.name)
        return replace(phrase, binding=mention.name)

    def _note_later(self, effect: Effect) -> None:
        """An effect on "it" also decides which cards are worth choosing in the first place."""
        if any(isinstance(part, Effect) for part in effect.parts()):
            return
        target = getattr(effect, "target", None)
        holders = [effect, *(node for node in effect.walk() if isinstance(node, Rule))]
        for part in (part for holder in holders for part in holder.parts()):
            if isinstance(part, Pronoun) and (part is target or target is None):
                self.later[part.refers_to].append(effect)

    def _the_two_titles(self) -> tuple[Cards, Cards]:
        phrases = (mention.phrase for mention in self.mentions)
        titles = [*dict.fromkeys(p for p in phrases if isinstance(p, Described) and p.is_title)]
        if len(titles) != 2:
            raise Stopped(NO_ANTECEDENT)
        return titles[0], titles[1]

    def _is_singular_they(self, node: Node) -> bool:
        """ "Choose an ally. They get +1 ATK", where no player has been spoken of."""
        they = PlayerPronoun("they")
        if node != Identity(they):
            return False
        try:
            self._player_pronoun(they, self.path)
        except Stopped:
            return not any(isinstance(mention.phrase, Players) for mention in self.mentions)
        return False

    def _this(self, phrase: This, path: Path) -> Cards:
        is_granted = any(isinstance(node, Grants) and node.target for node in path)
        is_boost = any(isinstance(node, Ability) and node.timing == "boost" for node in path)
        if is_boost and phrase.noun in ("enemy", "villain"):
            return ActivatingEnemy()
        if not (is_granted or self.kind in COVERS[phrase.noun]):
            raise Stopped(NO_ANTECEDENT)
        return Itself()

    def _other(self, path: Path) -> Filter:
        """ "Another enemy" is not the last one spoken of or, failing that, not this card."""
        described = next((n for n in reversed(path) if isinstance(n, Described)), None)
        kinds = kinds_of(described, self.kind) if described else frozenset()
        words = described.filters if described else ()
        if kinds == COVERS["card"] and any(isinstance(word, ControlledBy) for word in words):
            return Other(Itself())  # "if you control another card"
        latest = self.mentions[::-1]
        if described and described.noun.is_plural():  # "the other villains"
            latest.sort(key=lambda each: not is_plural(each.phrase))
        for mention in latest:
            phrase = mention.phrase
            if isinstance(phrase, Cards) and not isinstance(mention.holder, Filter):
                theirs = kinds_of(phrase, self.kind)
                if kinds & theirs and (theirs != COVERS["card"] or kinds == theirs):
                    return Other(self._with_its_others(mention))
        if self.kind not in kinds and any(isinstance(node, Search) for node in path):
            return UnlikeFound()  # "each player searches for a different ..."
        return Other(self._standing_for(kinds))

    def _standing_for(self, kinds: frozenset[str]) -> Cards:
        """Among characters, an attachment or upgrade stands for the one that carries it."""
        is_carried = self.kind in COVERS["attachment"] | COVERS["upgrade"]
        if not (is_carried and kinds and kinds <= COVERS["character"]):
            return Itself()
        if self.kind in COVERS["upgrade"] and kinds & COVERS["identity"]:
            return Identity(You())
        return Attached(OfKind("character"))

    def _new_host(self, phrase: Attached) -> Mention | None:
        """On a card that has no host, "the attached enemy" is the one just given another card."""
        if self.kind in (ATTACHMENT, UPGRADE) or phrase.noun.kinds() == COVERS["card"]:
            return None
        host = next((m for m in reversed(self.mentions) if isinstance(m.holder, Attach)), None)
        if not host or isinstance(host.phrase, Itself):
            return None
        return host if kinds_of(host.phrase, self.kind) & phrase.noun.kinds() else None

    def _other_players(self, phrase: SomePlayers, path: Path) -> SomePlayers:
        """In a lasting rule they are not the player last named or, failing that, not its own."""
        if any(isinstance(node, Ability) for node in path):
            return phrase
        for mention in reversed(self.mentions):
            if isinstance(mention.phrase, NamedPlayer | FirstPlayer):
                return replace(phrase, other=False, but=mention.phrase)
        if self.kind in NOBODYS:
            raise Stopped(NO_ANTECEDENT)
        return phrase

    def _with_its_others(self, mention: Mention) -> Cards:
        """A third card is neither the second nor the first."""
        meant: Cards = self._pointing_at(mention, Pronoun("it"))
        words = getattr(mention.phrase, "adjectives", ())
        earlier = [word.than for word in words if isinstance(word, Other) and word.than]
        return Together((meant, *earlier)) if earlier and earlier != [Itself()] else meant

    def _pronoun(self, pronoun: Pronoun, path: Path) -> Cards:
        fitting = self._fitting(pronoun, path)
        for person in _persons_beside(pronoun, path[-1]):  # "if it is attached to him"
            taken = self._fitting(person, path)[:1]
            fitting = [each for each in fitting if each.phrase not in (t.phrase for t in taken)]
        if not fitting and pronoun.word == "them":
            return self._one_of_them(path)
        if not fitting and _means_the_attacker(pronoun, path):
            return self._mention(Attacker(), path)
        if not fitting:
            raise Stopped(NO_ANTECEDENT)
        mention = fitting[0]
        if isinstance(mention.phrase, Described) and not pronoun.noun:
            self.called[mention.phrase] = pronoun.word
        meant = self._pointing_at(mention, pronoun)
        if not isinstance(meant, Pronoun):
            return self._mention(meant, path)
        if isinstance(mention.holder, Exists) and is_plural(mention.phrase) and _is_one(pronoun):
            some = Described(mention.phrase.noun, qualifiers=(Among(meant),), quantity="a")
            return self._mention(some, path)
        self.mentions.append(mention._replace(in_cost=False))
        return meant

    def _fitting(self, pronoun: Pronoun, path: Path) -> list[Mention]:
        """The likeliest first."""
        cards = (each for each in reversed(self.mentions) if isinstance(each.phrase, Cards))
        found = (each for each in cards if self._may_mean(pronoun, each, path))
        return sorted(found, key=lambda each: self._remoteness(pronoun, each, path))

    def _one_of_them(self, path: Path) -> Cards:
        """ "Them" may also be one player, or a character who goes by that word."""
        if any(isinstance(mention.phrase, Players) for mention in self.mentions):
            return Identity(self._player_pronoun(PlayerPronoun("them"), path))
        return self._pronoun(Pronoun("he"), path)

    def _may_mean(self, pronoun: Pronoun, mention: Mention, path: Path) -> bool:
        holder = mention.holder
        if mention.path and isinstance(mention.path[-1], OneOf):
            return False
        if (
            isinstance(holder, Exists)
            and isinstance(mention.path[-2], Not)
            and is_plural(mention.phrase)
        ):
            return False  # there are none
        # In "attach this card to it", the two cannot be one.
        if holder is path[-1] and not pronoun.noun and not _governs(holder):
            return False
        one_at_a_time = _governs(holder) and _encloses(holder, path)
        # "If there is a minion" finds them all, and "it" is then any one of them.
        one_at_a_time |= isinstance(holder, Exists) and _is_one(pronoun)
        plural = is_plural(mention.phrase) and not one_at_a_time
        return agrees(pronoun, mention.phrase, plural, self.kind)

    def _remoteness(self, pronoun: Pronoun, mention: Mention, path: Path) -> int:
        """Some mentions are made only in passing, or fit only loosely. They count for less."""
        holder = mention.holder
        is_host = isinstance(holder, AttachedOn) and is_definite(mention.phrase)
        if (
            is_host
            and pronoun.word in PERSONAL
            and any(isinstance(n, Discard) for n in mention.path)
        ):
            return self._unlike_a_person(
                mention.phrase
            )  # "discard each upgrade from X and stun her"
        if isinstance(holder, Filter | Cards | Players):
            return 1 if _encloses(holder, path) else 3
        if pronoun.word == "the_chosen":
            return int(not isinstance(holder, Choose))
        in_passing = isinstance(holder, Value) and is_definite(mention.phrase)
        if pronoun.noun:
            is_found = isinstance(holder, Event) or hasattr(holder, "sought")
            return max(looseness(pronoun.noun, mention.phrase, self.kind, is_found), in_passing)
        if pronoun.word in PERSONAL:
            return max(self._unlike_a_person(mention.phrase), in_passing)
        return self._unlike_it(mention, path)

    def _unlike_a_person(self, phrase: Cards) -> int:
        is_own = isinstance(phrase, Itself) and self.kind not in COVERS["character"]
        if is_own or is_a_belonging(phrase) or self.called.get(phrase) == "it":
            return 4
        return int(not is_definite(phrase) or isinstance(phrase, Attached))

    def _unlike_it(self, mention: Mention, path: Path) -> int:
        phrase, holder, clause = mention.phrase, mention.holder, path[-1]
        if self.called.get(phrase) in PERSONAL:
            return 2
        if isinstance(clause, Is) and BeingInPlay() in clause.words:
            return int(isinstance(phrase, TheVillain | Identity))
        if isinstance(holder, Event):  # "after this minion engages your hero, it attacks"
            return int(_names_two(holder) and kinds_of(phrase, self.kind) <= COVERS["identity"])
        is_only_where = isinstance(holder, Effect) and getattr(holder, "target", phrase) != phrase
        if is_only_where and not isinstance(clause, Filter):
            # "Tuck it under here, and place threat equal to its cost".
            is_host = isinstance(holder, Attach) and getattr(phrase, "is_title", False)
            if is_host or isinstance(phrase, Itself):
                return 1
        return int(mention.in_cost and not _is_in_cost(path) and isinstance(phrase, Itself))

    def _gave_way(self, mention: Mention) -> bool:
        """Whether it is in an instruction that the present words take the place of."""
        replaced = (
            n.usual
            for n in self.path
            if isinstance(n, Unless) and not _encloses(n.usual, self.path)
        )
        return any(_encloses(each, mention.path) for each in replaced)

    def _is_one_of_two_ways(self, mention: Mention) -> bool:
        """After "if ..., discard A; otherwise, discard B", "that card" is not always B."""
        forks = (n for n in mention.path if isinstance(n, If) and not _encloses(n, self.path))
        return any(_encloses(fork.otherwise, mention.path) for fork in forks)

    def _pointing_at(self, mention: Mention, pronoun: Any) -> Any:
        phrase = mention.phrase
        definite = is_definite(phrase)
        # What is bound in one ability means nothing in the next.
        is_bound = (
            mention.is_bound and mention.path[0] is self.path[0] and not self._gave_way(mention)
        )
        if isinstance(phrase, Itself) or (definite and not is_bound):
            return phrase
        if not is_bound or (not definite and self._is_one_of_two_ways(mention)):
            raise Stopped(NO_ANTECEDENT)
        self.needed.add(mention.name)
        return replace(pronoun, refers_to=mention.name, otherwise=phrase if definite else None)

    def _player_pronoun(self, pronoun: PlayerPronoun, path: Path) -> Players:
        for mention in reversed(self.mentions):
            phrase, holder = mention.phrase, mention.holder
            if isinstance(phrase, Players):
                if isinstance(holder, Effect) and _governs(holder) and _encloses(holder, path):
                    return Actor()
                if isinstance(holder, Filter):
                    continue
                if is_plural(phrase) and not (_governs(holder) and _encloses(holder, path)):
                    raise Stopped(NO_ANTECEDENT)
                return self._pointing_at(mention, pronoun)
        for mention in reversed(self.mentions):
            phrase = mention.phrase
            is_one = isinstance(phrase, Described) and not is_plural(phrase)
            if is_one and kinds_of(phrase, self.kind) <= COVERS["identity"]:
                return ControllerOf(self._pointing_at(mention, Pronoun("that", phrase.noun)))
        for mention in reversed(self.mentions):
            if isinstance(mention.phrase, NamedPlayer):  # even one named only in passing
                return mention.phrase
        raise Stopped(NO_ANTECEDENT)
