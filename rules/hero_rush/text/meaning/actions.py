"""What players do and what is done to cards, one clause at a time."""

from collections.abc import Callable
from typing import Any, TypeGuard

from msgspec.structs import replace

from rules.core.parsing.errors import NO_ANTECEDENT
from rules.core.parsing.syntax import Syntax
from rules.hero_rush.text import tree as t
from rules.hero_rush.text.meaning.choosing import again, chosen, chosen_one_way
from rules.hero_rush.text.meaning.phrases import known
from rules.hero_rush.text.meaning.quantities import two_numbers
from rules.hero_rush.text.meaning.scope import (
    DECK_ENDS,
    HIDDEN,
    ON_FIELD,
    SLOTS,
    Mention,
    Scope,
    in_order,
    meaning,
    refuse,
    sides_in,
)

MAX_REPEATS = 4
MAX_OPTIONS = 6
_LASTING = t.Give | t.Forbid | t.Skip | t.MoreSummons | t.MoreUses


def adverbs(s: Syntax) -> set[str]:
    """A clause's adverbs, those inside its verb phrase included."""
    inner = [word for part in s.all("effect") for word in part.words("ADVERB")]
    return {*s.words("ADVERB"), *inner}


def one_of(actions: list[t.Action]) -> t.Action:
    return actions[0] if len(actions) == 1 else t.OneOf(tuple(actions))


def with_picks(action: t.Action, s: Syntax, **changes: Any) -> t.Action:
    """The action with its choices made in another way: at random, or by another player."""
    changed: t.Action = t.rewrite(
        action, lambda n: replace(n, **changes) if isinstance(n, t.Pick) else n
    )
    return changed if any(isinstance(node, t.Pick) for node in t.walk(action)) else refuse(s)


@meaning
def options(scope: Scope, s: Syntax) -> t.Action:
    clauses, known_before = s.all("clause"), len(scope.mentions)
    scope.offered = None
    actions = []
    for part in clauses:
        # In "return 1 card or place it", either way begins by choosing the card.
        scope.subject = scope.offered or scope.subject
        actions.append(clause(scope, part))
    if any(part.has("cards") or part.has("doing") for part in clauses[1:]):
        for mention in scope.mentions[known_before:]:
            mention.certain = False
    scope.subject = scope.subject and again(scope.subject)
    return one_of(actions)


@meaning
def clause(scope: Scope, s: Syntax) -> t.Action:
    words, subject = adverbs(s), s.find("cards")
    is_rider = "extra" in words or s.has("变更为")
    if s.has("本回合"):
        scope.duration = "turn"
    origin = scope.places(s, "you") or scope.places(s.parts[-1]._replace(parts=_origin(s)), "you")
    with scope.assuming(actor=_actor(scope, s), area=origin, is_rider=is_rider):
        if s.has("doing"):
            action: t.Action = scope.read(s.part("doing"))
        else:
            action = scope.read(s.part("effect"), subject)
    if s.has("本回合") and not any(isinstance(node, _LASTING) for node in t.walk(action)):
        refuse(s)
    if "random" in words:
        action = with_picks(action, s, random=True, chooser="you")
    if "ordered" in words:
        action = t.rewrite(
            action, lambda n: replace(n, ordered=True) if isinstance(n, t.Put) else n
        )
    if isinstance(action, t.MoreUses):
        if not s.has("此效果"):  # a player's uses are not counted
            refuse(s)
    elif s.has("此效果") and s.has("doing") and not s.has("变更为"):
        refuse(s)
    return scope.after_choices(_with_amount_chosen(s, action, "may" in words))


def _with_amount_chosen(s: Syntax, action: t.Action, is_offered: bool) -> t.Action:
    """ "Up to 3" from a deck's end leaves a choice of number, and none of card."""
    limits = [node.pick.count for node in t.walk(action) if _is_up_to_from_deck(node)]
    if not limits:
        return action
    if len(limits) > 1 or limits[0] not in range(1, MAX_OPTIONS + 1):
        refuse(s)
    counts = range(1, MAX_OPTIONS + 1)[: limits[0]]
    choice = one_of([with_picks(action, s, count=count, up_to=False) for count in counts])
    return choice if is_offered else t.May(choice)


def _is_up_to_from_deck(node: t.Node) -> TypeGuard[Any]:
    match node:
        case t.Select(source=t.Area(places=(place, *_)), pick=t.Pick(up_to=True)):
            return place.zone in DECK_ENDS
    return False


def _origin(s: Syntax) -> tuple[Syntax, ...]:
    """The place after 从 in "put it from your hand onto the field"."""
    effect = s.parts[-1]
    return effect.parts[1:2] if effect.has("从") else ()


def _actor(scope: Scope, s: Syntax) -> t.Side:
    if leader := s.find("leader"):
        yours, theirs = two_numbers(scope, leader)
        if scope.leader or sides_in(yours) != {"you"}:
            refuse(leader)
        higher = leader.word("MORE", leader.word("EXTREME"))
        scope.leader = t.AsPlayer(yours, theirs, higher, t.Steps(()))
        return "that"
    return scope.side_in(s, "you")


def for_subject(
    scope: Scope,
    s: Syntax,
    subject: Syntax | None,
    build: Callable[[t.Cards], t.Action],
    on_field: bool | None = True,
) -> t.Action:
    """An action on the clause's cards, or on those of the clause before if it names none."""
    if not subject:
        implied = scope.subject or (t.This() if scope.continuous else None)
        return build(implied or refuse(s, NO_ANTECEDENT))
    actions = []
    with scope.assuming(wants_field=on_field):
        ways = chosen(scope, subject)
    for cards in ways:
        scope.subject, scope.offered = again(cards), cards
        actions.append(build(cards))
    return one_of(actions)


@meaning
def act(scope: Scope, s: Syntax) -> t.Action:
    return undergo(scope, s, s.part("cards"))


@meaning
def undergo(scope: Scope, s: Syntax, subject: Syntax | None) -> t.Action:
    verb = s.word("VERB")

    def do(cards: t.Cards) -> t.Action:
        scope.verbs.add(verb)
        if verb in ("retreat", "trim", "discard"):
            scope.send(cards, to_field=False)
        return t.Act(verb, cards)

    return for_subject(scope, s, subject, do, verb not in ("discard", "reveal", "look"))


@meaning
def put_cards(scope: Scope, s: Syntax) -> t.Action:
    return put(scope, s, s.part("cards"))


@meaning
def put(scope: Scope, s: Syntax, subject: Syntax | None) -> t.Action:
    after_verb = s._replace(parts=s.parts[2:] if s.has("从") else s.parts)
    stays_on_side = s.word("PUT") in ("move", "detach", "return") or scope.actor == "both"
    places = scope.places(after_verb, "own" if stays_on_side else scope.actor)

    if s.has("和") or (s.has("破绽") and not {p.zone for p in places} <= {"battle", *SLOTS}):
        refuse(s)

    def send(cards: t.Cards) -> t.Action:
        return one_of([_put(scope, s, cards, place) for place in places])

    enters = s.word("PUT") in ("place", "set") and places[0].zone in ON_FIELD
    return for_subject(scope, s, subject, send, None if s.word("PUT") == "return" else not enters)


def _put(scope: Scope, s: Syntax, cards: t.Cards, to: t.Place) -> t.Action:
    verb = s.word("PUT")
    if to.zone == "timeline" or (verb == "set" and to.zone != "base"):
        refuse(s)
    if to.zone in ON_FIELD:
        verb = "move" if verb == "return" else verb
        to = t.Place("own", to.zone) if to.side == "both" else to
    else:
        if verb == "detach":
            refuse(s)
        verb, to = "return" if to.zone in HIDDEN else "place", t.Place("own", to.zone)
    scope.verbs.add(verb)
    scope.send(cards, to.zone in ON_FIELD)
    return t.Put(verb, cards, to, chooser="own" if scope.actor == "both" else scope.actor)


@meaning
def attach(scope: Scope, s: Syntax, subject: Syntax | None) -> t.Action:
    def onto(cards: t.Cards) -> t.Action:
        with scope.assuming(area=(), wants_field=True):
            hosts = chosen(scope, s.part("choice"))
        if any(isinstance(n, t.Pick) and n.count != 1 for n in t.walk(tuple(hosts))):
            refuse(s)  # which card goes to which host?
        return one_of([t.Attach(cards, host) for host in hosts])

    scope.verbs.add("attach")
    return for_subject(scope, s, subject, onto, None)


@meaning
def swap(scope: Scope, s: Syntax, subject: Syntax | None) -> t.Action:
    pair = subject.all("choice") if subject else refuse(s)
    scope.verbs.add("place")
    if len(pair) == 1:
        return _swap_two_alike(scope, s, chosen_one_way(scope, pair[0]))
    if len(pair) != 2:
        refuse(s)
    # With "a LvX+1 character and another, X is the Lv of that one", the second is chosen first.
    if pair[0].mentions("VARIABLE") and not pair[1].mentions("VARIABLE"):
        pair.reverse()
    first, second = (chosen_one_way(scope, part) for part in pair)
    return t.Swap(first, second)


def _swap_two_alike(scope: Scope, s: Syntax, both: t.Cards) -> t.Action:
    if not isinstance(both, t.Select) or both.pick != t.Pick(2):
        refuse(s)
    first = scope.mention(replace(both, pick=t.Pick()), certain=False)
    rest = (*both.filters, t.Unless((t.Among(t.Ref(first.bind)),)))
    return t.Swap(first, t.Select(both.source, both.noun, rest, t.Pick()))


@meaning
def make_move(scope: Scope, s: Syntax, subject: Syntax | None) -> t.Action:
    kinds = [kind for part in s.all("move") for kind in scope.read(part)]
    times = s.word("NUMBER", 1)
    if not 1 <= times <= MAX_REPEATS:
        refuse(s)

    def moves(cards: t.Cards) -> t.Action:
        each = [cards, *[again(cards)] * (times - 1)]
        return in_order([one_of([t.Act(kind, moved) for kind in kinds]) for moved in each])

    scope.verbs.update(kinds)
    return for_subject(scope, s, subject, moves)


@meaning
def redirect(scope: Scope, s: Syntax, subject: Syntax | None) -> t.Action:
    attacker: t.Cards = t.Select(
        t.Area((t.Place("both", "battle"),)), filters=(t.State("attacking"),)
    )
    if subject:
        attacker = known(scope, subject)
    target = chosen_one_way(scope, s.part("phrase")) if s.has("phrase") else None
    return t.Redirect(attacker, target, scope.actor)


@meaning
def choose(scope: Scope, s: Syntax) -> t.Action:
    return for_subject(scope, s, s.part("cards"), t.Choose)


@meaning
def draw(scope: Scope, s: Syntax) -> t.Action:
    count = scope.read(s.part("amount"))
    if s.word("NOUN", "card") != "card" or s.has("最多"):
        refuse(s)
    name = f"drawn{s.at}"
    scope.verbs.add("draw")
    hand = (t.Place(scope.actor, "hand"),)
    scope.mentions.append(Mention(name, "card", hand, found=True, on_field=False))
    return t.Draw(scope.actor, count, name)


@meaning
def skip(scope: Scope, s: Syntax) -> t.Action:
    return t.Skip(scope.actor, s.word("PHASE")) if scope.duration == "turn" else refuse(s)


@meaning
def shuffle(scope: Scope, s: Syntax) -> t.Action:
    (place,) = scope.places(s)
    side = scope.actor if place.side == "own" else place.side
    return t.Shuffle(side) if place.zone == "deck" else refuse(s)


@meaning
def more_summons(scope: Scope, s: Syntax) -> t.Action:
    if s.word("SUMMON") == "response_summon":
        refuse(s)
    return t.MoreSummons(scope.actor, _more_this_turn(scope, s))


@meaning
def more_uses(scope: Scope, s: Syntax) -> t.Action:
    count = _more_this_turn(scope, s)
    return t.MoreUses(count) if 1 <= count <= MAX_REPEATS else refuse(s)


def _more_this_turn(scope: Scope, s: Syntax) -> int:
    if s.has("SIGN", "TREND"):
        is_more = s.word("SIGN") == 1 or s.word("TREND")
    else:
        is_more = scope.is_rider or s.has("获得")
    return int(s.word("NUMBER")) if is_more and scope.duration == "turn" else refuse(s)


@meaning
def win(scope: Scope, s: Syntax) -> t.Action:
    return t.Win(scope.actor) if scope.actor != "both" else refuse(s)


@meaning
def score(scope: Scope, s: Syntax) -> t.Action:
    count = scope.read(s.part("amount"))
    side = scope.side_in(s, scope.actor)
    places = scope.places(s, side) if s.has("PLACE") else None
    scores = places == (t.Place(side, "timeline"),) if places else s.word("NOUN") == "point"
    return t.Score(side, count) if scores else refuse(s)
