"""How far 若, 否则, 可以, 每有 and 如此做后 reach. The grammar leaves the clauses in a row."""

from collections import deque
from collections.abc import Sequence
from itertools import pairwise

from msgspec.structs import replace

from rules.core.parsing.errors import NO_ANTECEDENT, TOO_LONG, UNFINISHED
from rules.core.parsing.syntax import Syntax
from rules.hero_rush.text import tree as t
from rules.hero_rush.text.meaning.actions import adverbs, options, with_picks
from rules.hero_rush.text.meaning.quantities import amended, scaled
from rules.hero_rush.text.meaning.scope import Scope, in_order, refers_to, refuse

_LEADS = ("if_done", "otherwise", "when", "per", "guard")
_ITEMS = (*_LEADS, "options", "definition", "amendment", "revision", "chooser")
MAX_DEFINITIONS = 4
Items = deque[Syntax]


def body(scope: Scope, sentences: Sequence[Syntax]) -> t.Action:
    items = [item for s in sentences for item in (*s.all(*_ITEMS), Syntax("。", s.parts[-1].at))]
    rest = _without_definitions(scope, items)
    action = _block(scope, rest)
    if rest:
        refuse(rest[0], NO_ANTECEDENT)
    for definition in scope.definitions:
        if definition.at not in scope.variables:
            refuse(definition)
    return action


def _without_definitions(scope: Scope, items: list[Syntax]) -> Items:
    """Set aside whatever says what X is: it is read where X is first used."""
    kept: Items = deque()
    for item, following in pairwise([*items, items[-1]]):
        before = kept[-1].name if kept else ""
        if item.name not in ("definition", "amendment"):
            kept.append(item)
        elif before == "when":
            scope.amendments.append((kept[-1] if following.name == "options" else kept.pop(), item))
        elif before == "otherwise" and scope.amendments and item.has("quantity"):
            kept.pop()
            scope.definitions.append(item)
        else:
            scope.definitions.append(item if item.name == "definition" else refuse(item))
    if len(scope.definitions) + len(scope.amendments) > MAX_DEFINITIONS:
        refuse(items[-1], TOO_LONG)
    letters = {definition.word("VARIABLE") for definition in scope.definitions}
    for change in (*scope.definitions, *(change for _, change in scope.amendments)):
        if change.word("VARIABLE") not in letters or change.word("VARIABLE")[1] != 1:
            refuse(change)
    return kept


def _block(scope: Scope, items: Items) -> t.Action:
    """Everything up to 如此做后, and what depends on it."""
    start, had_leader = items[0], scope.leader is not None
    actions: list[t.Action] = []
    is_rider = False
    while items and items[0].name not in ("if_done", "otherwise"):
        if items[0].name == "。":
            items.popleft()
            continue
        is_rider = _ends_in_rider(items)
        _sentence(scope, items, actions)
        if items[0].name not in ("。", "if_done", "otherwise"):
            refuse(items[0])
    action = in_order(actions) if actions else refuse(start, UNFINISHED)
    leader = None if had_leader else scope.leader
    if items and items[0].name == "if_done":
        items.popleft()
        action = _gated(action, _block(scope, items), is_rider)
    if items and (whole := _or_else(scope, action, items)):
        action = whole
    return replace(leader, action=action) if leader else action


def _or_else(scope: Scope, action: t.Action, items: Items) -> t.Action | None:
    """A 否则 after 如此做后 answers the 若 that began it all, or failing that the 如此做后."""
    first: t.Action
    match action:
        case t.If(otherwise=None) if items[0].has("否则"):
            items.popleft()
            return replace(action, otherwise=_block(scope, items))
        case t.If(otherwise=None):
            then = _or_else(scope, action.then, items)
            return then and replace(action, then=then)
        case t.May(action=t.IfDone() as gated):
            first, then = replace(action, action=gated.first), gated.then
        case t.IfDone(otherwise=None):
            first, then = action.first, action.then
        case t.May():
            first, then = action, t.Steps(())
        case _:
            return None
    items.popleft()
    return t.IfDone(first, then, _block(scope, items))


def _ends_in_rider(items: Items) -> bool:
    sentence = [*items][: [item.name for item in items].index("。")]
    return sentence[-1].mentions("ADVERB", "extra")


def _gated(first: t.Action, then: t.Action, is_rider: bool = False) -> t.Action:
    """如此做后 reaches inside the conditions and offers that lead up to it."""
    match first:
        case t.If(otherwise=None):
            return replace(first, then=_gated(first.then, then, is_rider))
        case t.May():
            return replace(first, action=_gated(first.action, then, is_rider))
        case t.Steps(actions=(*earlier, t.If(otherwise=None) as last)) if not is_rider:
            return t.IfDone(in_order(earlier), _gated(last, then))
    return t.IfDone(first, then)


def _sentence(
    scope: Scope,
    items: Items,
    actions: list[t.Action],
    inside: Syntax | None = None,
    is_offer: bool = False,
) -> None:
    """Add to `actions` the clauses up to the full stop, or the end of the 若 they are in."""
    while (item := items[0]).name not in ("。", "if_done", "otherwise"):
        if item.name == "when" and inside and actions and not _is_nested(inside, items):
            return
        if is_offer and item.mentions("剩余") and not any(map(_shows, actions)):
            return  # the rest of some revealed cards are dealt with whether or not one was taken
        if item.name in ("when", "guard"):
            _conditional(scope, items, actions)
        elif item.name == "chooser":
            actions.append(
                _chosen_by(scope, actions.pop() if actions else refuse(item), items.popleft())
            )
        elif (head := _head(items)).name != "options":
            refuse(head)
        elif "may" in adverbs(head.parts[0]):
            offered = [_step(scope, items)]
            if isinstance(offered[0], t.MoreSummons | t.MoreUses):  # 可以 is the permission itself
                actions += offered
                continue
            _sentence(scope, items, offered, inside, is_offer=True)
            side = scope.side(head, head.parts[0].word("SIDE"), "you")
            actions.append(t.May(in_order(offered), side) if side != "both" else refuse(head))
        elif _is_instead(head) and not (inside and not actions):
            refuse(head, NO_ANTECEDENT)
        else:
            actions.append(_step(scope, items))


def _shows(action: t.Action) -> bool:
    return isinstance(action, t.Act) and action.verb in ("reveal", "look")


def _head(items: Items) -> Syntax:
    return items[1] if items[0].name == "per" else items[0]


def _is_nested(outer: Syntax, items: Items) -> bool:
    """A second 若 belongs to the first if it follows up on what the first one did."""
    inner, following = items[0], items[1]
    if following.mentions("ADVERB", "extra") or inner.mentions("此效果"):
        return True
    return inner.mentions("THAT") and not outer.mentions("THAT")


def _branch(scope: Scope, items: Items, inside: Syntax) -> t.Action:
    actions: list[t.Action] = []
    _sentence(scope, items, actions, inside)
    return in_order(actions) if actions else refuse(items[0], UNFINISHED)


def _conditional(scope: Scope, items: Items, actions: list[t.Action]) -> None:
    when = items.popleft()
    condition = scope.read(when.part("conditions", "during"))
    choices, scope.choices = scope.choices, []
    if any(refers_to(tuple(choices), n.bind) for n in t.walk(condition) if isinstance(n, t.Select)):
        refuse(when, NO_ANTECEDENT)  # it would be chosen before the condition had found it
    if items[0].name == "revision" or _is_instead(items[0]):
        earlier = actions.pop() if actions else refuse(when, NO_ANTECEDENT)
        *picks, usual = _choice_apart(earlier, condition)
        changed = _instead(scope, items, when, usual)
        while isinstance(usual, t.Steps) and _chooses_for(usual.actions[0], (condition, changed)):
            picks.append(usual.actions[0])
            usual = in_order([*usual.actions[1:]])
        if items[0].has("否则"):
            usual = in_order([usual, _branch(scope, items, items.popleft())])
        actions += [*picks, *choices, t.If(condition, changed, usual)]
        return
    then = _branch(scope, items, when)
    if items[0].name == "。" and len(items) > 1 and items[1].has("否则"):
        items.popleft()
    otherwise = _branch(scope, items, items.popleft()) if items[0].has("否则") else None
    action = t.If(condition, then, otherwise)
    is_of_one = when.mentions("THAT", "one") and not (
        when.mentions("均") or when.mentions("filter", "alike")
    )
    if actions and is_of_one and (each := _for_each(scope, actions[-1], action)):
        actions[-1] = each
    else:
        actions += [*choices, action]


def _chooses_for(action: t.Action, part: object) -> bool:
    return isinstance(action, t.Choose) and refers_to(part, getattr(action.cards, "bind", ""))


def _is_instead(item: Syntax) -> bool:
    return item.name == "options" and item.parts[0].has("变更为")


def _instead(scope: Scope, items: Items, when: Syntax, usual: t.Action) -> t.Action:
    """What happens in place of `usual` when the condition holds."""
    actions = [_revised(scope, usual, items.popleft())] if items[0].name == "revision" else []
    if items[0].name == "options":
        actions.append(_branch(scope, items, when))
    return in_order(actions)


def _revised(scope: Scope, action: t.Action, s: Syntax) -> t.Action:
    """The action with one of its amounts changed: "this effect's increase is 1000 more"."""
    match action:
        case t.Give() if s.has("STAT"):
            sign = 1 if s.word("TREND") else -1
            grants = tuple(
                t.Add(grant.stat, scaled(amended(scope, s, scaled(grant.amount, sign)), sign))
                if isinstance(grant, t.Add)
                and grant.stat == s.word("STAT")
                and t.is_increase(grant) == (sign > 0)
                else grant
                for grant in action.grants
            )
            if grants != action.grants:
                return replace(action, grants=grants)
        case t.Draw() if s.has("抽"):
            return replace(action, count=amended(scope, s, action.count))
        case t.Act(cards=t.Select(pick=t.Pick() as pick) as cards) if pick.count and (
            action.verb == s.word("VERB") or s.has("目标")
        ):
            count = amended(scope, s, pick.count)
            return replace(action, cards=replace(cards, pick=replace(pick, count=count)))
    return refuse(s, NO_ANTECEDENT)


def _choice_apart(action: t.Action, condition: t.Condition) -> list[t.Action]:
    """An action split into its choice and the rest, if the words that follow look at the choice."""
    if not isinstance(action, t.Act | t.Put | t.Give) or not isinstance(action.cards, t.Select):
        return [action]
    if not isinstance(action, t.Give) and not refers_to(condition, action.cards.bind):
        return [action]
    return [t.Choose(action.cards), replace(action, cards=t.Ref(action.cards.bind))]


def _for_each(scope: Scope, earlier: t.Action, rider: t.If) -> t.Action | None:
    """In "all your characters get this; if that character is red, that too", each is tested."""
    if not isinstance(earlier, t.Act | t.Put | t.Give) or not isinstance(earlier.cards, t.Select):
        return None
    name, several = earlier.cards.bind, scope.is_several(earlier.cards)
    if not several or not refers_to(rider.condition, name) or name in scope.parts.values():
        return None
    return t.ForEach(earlier.cards, name, in_order([replace(earlier, cards=t.Ref(name)), rider]))


def _step(scope: Scope, items: Items) -> t.Action:
    if items[0].name != "per":
        return options(scope, items.popleft())
    per = items.popleft()
    times = scope.read(per)
    return _multiplied(options(scope, items.popleft()), times, per)


def _multiplied(action: t.Action, times: t.Quantity, per: Syntax) -> t.Action:
    def by(amount: t.Quantity) -> t.Quantity:
        return scaled(times, amount) if isinstance(amount, int) else refuse(per)

    def grant(each: t.Grant) -> t.Grant:
        if isinstance(each, t.Add):
            return t.Add(each.stat, by(each.amount))
        if isinstance(each, t.Rescale) and each.times == 1:
            return replace(each, plus=by(each.plus))
        return refuse(per)

    match action:
        case t.Give():
            return replace(action, grants=tuple(map(grant, action.grants)))
        case t.Draw() | t.Score():
            return replace(action, count=by(action.count))
        case (
            t.Act(cards=t.Select(pick=t.Pick(count=int(count)) as pick) as cards)
            | t.Put(cards=t.Select(pick=t.Pick(count=int(count)) as pick) as cards)
        ):
            return replace(action, cards=replace(cards, pick=replace(pick, count=by(count))))
    return refuse(per)


def _chosen_by(scope: Scope, action: t.Action, s: Syntax) -> t.Action:
    side = scope.side_in(s, "you")
    side = "own" if side == "both" else side
    if isinstance(action, t.Redirect) and not action.to:
        return replace(action, chooser=side)
    if isinstance(action, t.Put) and not any(isinstance(n, t.Pick) for n in t.walk(action)):
        return replace(action, chooser=side)
    return with_picks(action, s, chooser=side)
