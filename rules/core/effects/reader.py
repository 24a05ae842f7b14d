"""Reads a card in the effect language, and holds it to what one game can carry out."""

from abc import abstractmethod
from collections.abc import Callable, Iterator, Mapping
from typing import Final

from msgspec.structs import replace

from rules.core import saving
from rules.core.cards import Card, Reading
from rules.core.effects import tree
from rules.core.effects.definitions import labels_of, program_of
from rules.core.effects.tags import tags_of
from rules.core.effects.tree import Ability, Cards, Program, Trigger, walk
from rules.core.effects.words import sentences
from rules.core.markup import plain
from rules.core.parsing.errors import Stopped
from rules.core.reader import Reader
from rules.core.wording import EN, Text

MAX_SENTENCES: Final = 20

NO_ENGLISH = Text("Only English text plays by itself.", "只有英文效果文字才能自动结算。")
TOO_LONG = Text("The text has more than {limit} sentences.", "效果文字超过{limit}句。")

# Why reading stops at a sentence that parses.
FOREIGN = Text("this game has no “{word}”", "本游戏没有“{word}”")
MISPLACED = Text(
    "it does not say when it works, in a way that this kind of card can",
    "没有写明此类卡牌可用的发动时机",
)
NOT_CONSTANT = Text(
    "it always works, so it can only change values, with no choice, limit or duration",
    "持续效果只能改变数值，且不能带有选择、数值限制或持续时间",
)
ONLY_CONSTANT = Text("it can only be a passive effect", "只能作为持续效果")
UNCLEAR = Text("it does not say which card or player it means", "没有指明对象")
WRONG_OBJECT = Text(
    "it asks something of a kind of card that cannot do it", "效果不适用于所指的卡牌类型"
)
SAME_LINE = Text(
    "it may or may not belong to the trigger. Give it a duration, or a line of its own",
    "是否属于前面的触发效果并不明确。请写明持续时间，或另起一行",
)
HIDDEN = Text("it picks among hidden cards", "要从不可见的卡牌中选择")

# What every game in the language has. A game adds its own kinds, stats, verbs and events.
COMMON: Final = frozenset(
    {"self", "it", "implied", "attacker", "defender", "attacking", "defending", "facedown"}
    | {"faceup", "destroy", "revive", "return", "search", "peek", "choose", "attack-under-way"}
    | {"turn-start", "turn-end", "attacks", "attacked", "player-attacked", "dies"}
)
FROM_PILES: Final = ("return", "revive", "search", "fortify", "choose")  # the rest need play


class EffectReader(Reader):
    vocabulary: frozenset[str]
    names: frozenset[str] = frozenset()  # the Factions that need no quotation marks on any card
    # The kinds of card that a verb, a state or a "change" suits, where it does not suit them all.
    suits: Mapping[str, frozenset[str]] = {}
    kinds: frozenset[str] = frozenset()

    @abstractmethod
    def place(self, card: Card, ability: Ability) -> Ability | None:
        """The ability with the mode that it has on this kind of card, or None if it has none."""

    def continues(self, card: Card) -> bool:
        """Whether a line without a heading carries on the line above."""
        return False

    def english(self, card: Card) -> str:
        return plain(card.texts[EN].text) if EN in card.texts else ""

    def prompting(self, card: Card) -> tuple[Ability, ...]:
        """For a manual card: abilities without steps, which only say when to carry it out."""
        return ()

    def read(self, card: Card) -> Reading:
        limit = None
        drafts: list[tuple[Ability, str]] = []
        failure = None
        for meaning, sentence, opens_line in self._sentences(card):
            if isinstance(meaning, Text):
                failure = failure or meaning
            elif isinstance(meaning, int):
                limit = meaning
            elif _stands_alone(meaning) or not drafts or (opens_line and not self.continues(card)):
                drafts.append((meaning, sentence))
            else:
                last, text = drafts[-1]
                if not self.continues(card) and _may_stand_apart(last, meaning):
                    failure = failure or Stopped(SAME_LINE).explained(sentence)
                drafts[-1] = replace(last, steps=last.steps + meaning.steps), f"{text}. {sentence}"
        settled = []
        for draft, text in drafts:
            try:
                settled.append(self.settle(card, draft))
            except Stopped as stop:
                failure = failure or stop.explained(text)
        abilities = () if failure else tuple(settled)
        # A printed copy limit binds the deck even where the rest is left to the player.
        kept = Program(self.prompting(card) if failure else abilities, limit)
        return Reading(failure, saving.plain(kept) or None, tags=tags_of(abilities))

    def picks(self, card: Card) -> Callable[[Card], bool] | None:
        wanted = [n.labels for n in walk(program_of(card)) if isinstance(n, Cards) and n.labels]
        if not wanted:
            return None
        return lambda other: any(labels_of(other).issuperset(labels) for labels in wanted)

    def names_on(self, card: Card) -> frozenset[str]:
        return self.names | labels_of(card)

    def _sentences(self, card: Card) -> Iterator[tuple[Ability | int | Text, str, bool]]:
        """Each sentence's meaning or the reason that it has none, and whether it opens a line."""
        from rules.core.effects.parser import parse_sentence

        english = self.english(card)
        found = [
            (s, n == 0) for line in english.splitlines() for n, s in enumerate(sentences(line))
        ]
        if not english.strip() and any(text.text.strip() for text in card.texts.values()):
            yield NO_ENGLISH, "", True
        if len(found) > MAX_SENTENCES:
            yield TOO_LONG.format(limit=MAX_SENTENCES), "", True
        names = self.names_on(card)
        for sentence, opens_line in found[:MAX_SENTENCES]:
            try:
                yield parse_sentence(sentence, names), sentence, opens_line
            except Stopped as stop:
                yield stop.explained(sentence), sentence, opens_line

    def settle(self, card: Card, draft: Ability) -> Ability:
        for word in _words_in(draft):
            if word not in COMMON and word not in self.vocabulary:
                raise Stopped(FOREIGN.format(word=word.removesuffix("-under-way")))
        ability = self.place(card, draft)
        if ability is None:
            raise Stopped(MISPLACED)
        if flaw := _flaw(ability):
            raise Stopped(flaw)
        if not all(self._is_suited(card, node) for node in walk(ability)):
            raise Stopped(WRONG_OBJECT)
        return ability

    def _is_suited(self, card: Card, node: tree.Node) -> bool:
        """Otherwise "Tap target Hero" would count as automated, and never find a target."""
        if isinstance(node, Cards):
            cards, asked = node, node.words
        elif isinstance(node, tree.Act | tree.Change):
            cards, asked = node.cards, (getattr(node, "verb", "change"),)
            if cards.zone != "play" and asked[0] not in FROM_PILES:
                return False
        elif isinstance(node, Trigger) and node.cards:
            cards, asked = node.cards, (node.name,)
        else:
            return True
        named = self.kinds.intersection((*cards.words, *cards.any_of))
        if cards.ref == "self":
            if named - {card.kind}:
                return False
            named = frozenset({card.kind})
        return all(named <= self.suits.get(word, named) for word in asked)


def _stands_alone(ability: Ability) -> bool:
    return bool(ability.mode or ability.event or ability.defense)


def _may_stand_apart(last: Ability, following: Ability) -> bool:
    """Whether a sentence after a trigger could as well be a constant effect of its own."""
    constant = all(map(_is_constant, walk(following.steps)))
    return bool(last.event) and constant and not tree.refers_to(following, "it", "attacker")


def _words_in(ability: Ability) -> Iterator[str]:
    """Everything in an ability that one game may have and another lack."""
    for node in walk(ability):
        match node:
            case Cards():
                yield from filter(None, (node.ref, node.stat, *node.words, *node.any_of))
            case tree.Amount(stat=word) | tree.Trigger(name=word) | tree.Act(verb=word) if word:
                yield word
            case tree.Gain():
                yield "extra attack" if node.counter == "attacks" else node.counter
            case tree.Change():
                yield from (f"{stat} change" for stat, _ in node.stats)
            case tree.Condition(test="life"):
                yield "life"
            case tree.Cancel() if node.what != "it":
                yield f"{node.what}-under-way"


def _flaw(ability: Ability) -> Text | None:
    """Why an ability that parses could still not be played in full."""
    nodes = walk(ability.steps)
    phrases = [node for node in nodes if isinstance(node, Cards)]
    if ability.mode == "passive" and not ability.event:
        if not all(map(_is_constant, nodes)):
            return NOT_CONSTANT
    elif any(isinstance(node, tree.HandLimit) for node in nodes):
        return ONLY_CONSTANT
    if ability.event and tree.refers_to(ability.event, "it"):
        return UNCLEAR
    about_a_card = ability.event and not ability.event.name.startswith("turn-")
    if phrases and phrases[0].ref == "it" and not about_a_card:
        return UNCLEAR
    if not ability.event and getattr(nodes[0], "who", "") == "that":
        return UNCLEAR
    for node in nodes:
        looked_at = node.each if isinstance(node, tree.Amount) else None
        if isinstance(node, tree.Condition) and node.test == "is":
            looked_at = node.cards
        if looked_at and looked_at.pick != "all":
            return UNCLEAR
        if isinstance(node, tree.Act | tree.Change) and _is_hidden(node.cards):
            return HIDDEN
    return None


def _is_hidden(cards: Cards) -> bool:
    return cards.zone in ("hand", "deck") and cards.side != "own"


def _is_constant(node: tree.Node) -> bool:
    match node:
        case Cards():
            return node.pick == "all" and not node.stat
        case tree.Amount():
            return not node.stat
        case tree.Change():
            return not node.becomes and not node.lasts
        case tree.Condition():
            return node.test not in ("did", "otherwise")
    return isinstance(node, tree.If | tree.HandLimit | tree.Bound)
