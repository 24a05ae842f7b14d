"""English for actions and for what they grant."""

import re

from rules.core.wording import capitalised
from rules.hero_rush.text import tree as t
from rules.hero_rush.text.english import conditions, words
from rules.hero_rush.text.english.descriptions import Describer
from rules.hero_rush.text.english.words import STATS, agree, joined

_VERBS = {"look": "look at", "turn_over": "turn over"}
_BANS = {
    "attack": "attack",
    "attack_opening": "attack an Opening",
    "be_attacked": "be attacked",
    "move": "move",
    "base_move": "make a Battle/Base move",
    "battle_move": "make a Battle Zone move",
    "be_attached": "receive attachments",
    "activate": "activate effects",
}
_UNAVAILABLE = {
    "pay": "retreated to pay for a Summon",
    "summon": "summoned",
    "response_summon": "summoned as a response",
    "place": "placed on the field by an effect",
}
_FORBIDDEN = {
    "pay": "retreat {} to pay for a Summon",
    "summon": "summon {}",
    "response_summon": "summon {} as a response",
    "deploy": "make a Base Deployment",
    "place": "place {} on the field by an effect",
}


def action(say: Describer, what: t.Action) -> str:
    """One or more sentences, without the first capital or the last full stop."""
    match what:
        case t.Steps(actions=steps):
            said = [action(say, step) for step in steps]
            if all(map(_is_simple, steps)):
                return f"{', '.join(said[:-1])}, and {said[-1]}"
            return ". ".join([said[0], *map(capitalised, said[1:])])
        case t.IfDone():
            sentences = [action(say, what.first)]
            is_theirs = isinstance(what.first, t.May) and what.first.chooser != "you"
            doer = "they" if is_theirs else "you"
            if what.then != t.Steps(()):
                sentences.append(f"If {doer} do{_then(say, what.then)}")
            if what.otherwise:
                sentences.append(f"If {doer} do not{_then(say, what.otherwise)}")
            return ". ".join(sentences)
        case t.If():
            text = f"if {conditions.clause(say, what.condition)}, {action(say, what.then)}"
            return f"{text}. Otherwise, {action(say, what.otherwise)}" if what.otherwise else text
        case t.May():
            link = "may" if _is_order(what.action) else "may choose that"
            return f"{words.PLAYERS[what.chooser]} {link} {action(say, what.action)}"
        case t.OneOf():
            return "either " + ", or ".join(action(say, option) for option in what.options)
        case t.ForEach():
            return f"for each of {say.cards(what.cards, 'the')}, {action(say, what.action)}"
        case t.AsPlayer():
            numbers = f"{say.number(what.yours)} with {say.number(what.theirs)}"
            leader = f"the player with the {'higher' if what.higher else 'lower'} number"
            return f"compare {numbers}. For {leader}, {action(say, what.action)}"
        case t.Give():
            plural = say.is_plural(what.cards)
            grants = _grants(say, what.grants, plural)
            return f"{say.cards(what.cards)} {grants}{_until(what.duration)}"
        case t.Forbid(side="both", cards=t.This() | t.Ref() | t.Select() as barred):
            doing = _UNAVAILABLE[what.what]
            return f"{say.cards(barred, '')} cannot be {doing}{_until(what.duration)}"
        case t.Forbid():
            doing = _FORBIDDEN[what.what].format(
                say.cards(what.cards, "") if what.cards else "characters"
            )
            return words.does(what.side, f"cannot {doing}{_until(what.duration)}")
        case t.Draw():
            count = say.number(what.count)
            cards = f"cards equal to {count}" if " " in count else say.amount(what.count, "card")
            return _by(what.side, f"draw {cards}")
        case t.Skip():
            return _by(what.side, f"skip the {what.phase.title()} Phase this turn")
        case t.Shuffle():
            return f"shuffle {words.place(t.Place(what.side, 'deck'))}"
        case t.Score():
            return _by(what.side, f"score {say.amount(what.count, 'Rush Point')}")
        case t.MoreSummons():
            return words.does(what.side, f"have {say.amount(what.count, 'more Summon')} this turn")
        case t.MoreUses():
            times = "once more" if what.count == 1 else f"{what.count} more times"
            return f"this effect can be used {times} this turn"
        case t.Win():
            return words.does(what.side, "win the game")
    return _handling(say, what)


def _then(say: Describer, what: t.Action) -> str:
    """What follows an "if". A second condition joins the first, unless it has an "otherwise"."""
    text = action(say, what)
    if isinstance(what, t.If) and not what.otherwise and not isinstance(what.condition, t.Or):
        return f" and {text.removeprefix('if ')}"
    return f", then {text}" if text.startswith("if ") else f", {text}"


def _handling(
    say: Describer, what: t.Act | t.Put | t.Attach | t.Swap | t.Redirect | t.Choose
) -> str:
    match what:
        case t.Act() if what.verb in words.MOVES:
            return f"make a {words.MOVES[what.verb]} with {say.cards(what.cards)}"
        case t.Act():
            return f"{_VERBS.get(what.verb, what.verb)} {_taken(say, what.cards)}"
        case t.Put():
            return _putting(say, what)
        case t.Attach():
            return f"attach {_taken(say, what.cards)} to {say.cards(what.host)}"
        case t.Swap():
            return f"swap {say.cards(what.first)} with {say.cards(what.second)}"
        case t.Redirect():
            chooser = words.PLAYERS[what.chooser]
            to = say.cards(what.to) if what.to else f"another legal target, chosen by {chooser}"
            return f"change the attack target of {say.cards(what.attacker)} to {to}"
    return f"choose {say.cards(what.cards)}"


def _putting(say: Describer, put: t.Put) -> str:
    verb = "put" if put.verb == "return" and say.is_in_deck(put.cards) else put.verb
    to = words.into(put.to) if verb in ("place", "set", "put") else f"to {words.place(put.to)}"
    if verb == "put" and put.to.zone != "hand":
        to = words.inside(put.to)
    if put.to.side == "own" and (side := say.side_of(put.cards)):
        to = re.sub("its (owner|side)'s", words.OWNERS[side], to)
    elif say.is_plural(put.cards):
        to = to.replace("its ", "their ")
    text = f"{verb} {_taken(say, put.cards)}{' face down' if verb == 'set' else ''} {to}"
    if put.ordered:
        text += " in any order"
    return f"{text} and shuffle it" if put.to.zone == "deck" else text


def _taken(say: Describer, cards: t.Cards) -> str:
    """Cards that an action takes out of their zone."""
    return re.sub("^this card in (?=your (hand|Retreat|Void))", "this card from ", say.cards(cards))


def _is_simple(what: t.Action) -> bool:
    return not isinstance(what, t.If | t.IfDone | t.ForEach | t.OneOf | t.Choose)


def _is_order(what: t.Action) -> bool:
    """Whether its English begins with a verb, so that "you may" can go in front."""
    match what:
        case t.Steps(actions=(first, *_)) | t.IfDone(first=first) | t.OneOf(options=(first, *_)):
            return _is_order(first)
        case t.Draw() | t.Skip() | t.Score():
            return what.side == "you"
    return not isinstance(
        what, t.Give | t.Forbid | t.If | t.ForEach | t.Win | t.May | t.MoreSummons | t.MoreUses
    )


def _by(side: t.Side, phrase: str) -> str:
    return phrase if side == "you" else words.does(side, phrase)


def _until(duration: t.Duration) -> str:
    return {"turn": " this turn", "while": "", "lasting": " from now on"}[duration]


def _grants(say: Describer, grants: tuple[t.Grant, ...], plural: bool) -> str:
    """ "Gets R +1 and Power +500": a verb that repeats is said once."""
    stays = [grant for grant in grants if isinstance(grant, t.Stays)]
    if len(stays) == len(grants):
        fates = joined((words.PARTICIPLES[stay.verb] for stay in stays), "or")
        return agree(f"are not {fates} {say.causes(stays[0].causes)}", plural)
    phrases, last = [], ""
    for grant in grants:
        verb, _, rest = (phrase := _grant(say, grant)).partition(" ")
        phrases.append(rest if verb == last != "cannot" else agree(phrase, plural))
        last = verb
    return joined(phrases)


def _signed(say: Describer, amount: t.Quantity) -> str:
    match amount:
        case t.Scaled(value=t.Count(cards=t.Select() as cards, distinct=None), per=1, plus=0):
            return f"{amount.times:+} for each {say.kind(cards, False)}"
        case t.Scaled(value=t.Count() | t.Total(), plus=0) if amount.per != 1:
            return f"{amount.times:+} for every {amount.per} in {say.number(amount.value)}"
        case t.Count(cards=t.Select() as cards, distinct=None):
            return f"+1 for each {say.kind(cards, False)}"
    text = say.number(amount)
    return text if text.startswith("-") else f"+{text}"


def _grant(say: Describer, grant: t.Grant) -> str:
    match grant:
        case t.Add():
            return f"get {STATS[grant.stat]} {_signed(say, grant.amount)}"
        case t.Become():
            return f"have {STATS[grant.stat]} set to {say.number(grant.value)}"
        case t.Gain():
            return f"gain {words.keyword(grant.keyword)}"
        case t.Lose():
            return f"lose {words.keyword(grant.keyword) if grant.keyword else 'all effects'}"
        case t.Borrow():
            return f"gain the effects of {say.cards(grant.cards)}"
        case t.SecondAttack():
            limit = f" (which {_grant(say, grant.only)})" if grant.only else ""
            return f"get a second attack{limit}"
        case t.AttackOnly(
            cards=t.Select(filters=(t.Unless(filters=(t.Among(cards=banned),)),)),
            openings=(t.Place(side="both"),),
        ):
            return f"cannot attack {say.cards(banned, '')}"
        case t.AttackOnly(
            cards=t.Select(source=t.Area(places=(t.Place(side="both"),)), filters=())
        ):
            allowed = joined(map(words.inside, grant.openings), "or").replace(
                "either player's", "the"
            )
            return f"can attack an Opening only {allowed}"
        case t.AttackOnly():
            targets = [say.cards(grant.cards, "")] if grant.cards else []
            targets += [f"an Opening {words.inside(place)}" for place in grant.openings]
            return f"can attack only {joined(targets, 'or')}"
        case t.Cannot():
            return f"cannot {_BANS[grant.what]}"
        case t.Stays():
            return f"are not {words.PARTICIPLES[grant.verb]} {say.causes(grant.causes)}"
        case t.Immune():
            return f"are not affected by {say.effect(grant.to)}"
        case t.Distance():
            return f"are at distance {say.number(grant.value)} from {say.cards(grant.cards)}"
    change = f"each {STATS[grant.stat]} {'increase' if grant.up else 'reduction'}"
    if not grant.times:
        return f"ignore {change}"
    if grant.times != 1:
        return f"have {change} {'doubled' if grant.times == 2 else f'multiplied by {grant.times}'}"
    sign, size = (by := _signed(say, grant.plus))[0], by[1:]
    return f"have {change} made {'smaller' if sign == '-' else 'larger'} by {size}"
