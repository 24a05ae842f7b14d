"""What follows 因: why something happened, and by whose effect."""

from msgspec.structs import replace

from rules.core.parsing.syntax import Syntax
from rules.hero_rush.text import tree as t
from rules.hero_rush.text.meaning.phrases import alternatives
from rules.hero_rush.text.meaning.scope import Scope, meaning, refuse


@meaning
def causes(scope: Scope, s: Syntax) -> tuple[t.Cause, ...]:
    return tuple(scope.read(part) for part in s.all("cause", "follows"))


@meaning
def unsummoned(scope: Scope, s: Syntax) -> tuple[t.Cause, ...]:
    """Only a summon or an effect brings a card onto the field."""
    return (t.Cause("effect"),) if s.word("SUMMON") == "summon" else refuse(s)


@meaning
def cause(scope: Scope, s: Syntax) -> t.Cause:
    if s.has("origin"):
        effect: t.Cause = scope.read(s.part("origin"))
        return replace(effect, kind="discard") if s.word("VERB") == "discard" else effect
    if verb := s.word("VERB"):
        kinds = {"trim": t.Cause("effect"), "discard": t.Cause("discard")}
        return kinds.get(verb) or refuse(s)
    if s.has("follows"):
        return t.Cause("follow")
    if s.has("SUMMON"):
        return t.Cause(s.word("SUMMON"))
    if s.word("RESULT") == "wins":
        refuse(s)
    return t.Cause("attack" if s.has("攻击") else "tie" if s.word("RESULT") == "ties" else "defeat")


@meaning
def follows(scope: Scope, s: Syntax) -> t.Cause:
    return t.Cause("follow")


@meaning
def origin(scope: Scope, s: Syntax) -> t.Cause:
    """Whose effect: a player's, or that of the cards described."""
    if not s.has("choice"):
        return t.Cause("effect", scope.side_in(s, "both"))
    with scope.assuming(default_zone="anywhere", subject=scope.subject or t.This()):
        source, *others = alternatives(scope, s.part("choice"))
    if others or source.number or source.agreement:
        refuse(s)
    if not source.places:
        return t.Cause("effect", filters=(t.Among(source.cards()),))
    place, *elsewhere = source.places
    where = () if place.zone == "anywhere" else (t.Located(place),)
    if elsewhere:
        refuse(s)
    return t.Cause("effect", place.side, source.noun, where + source.filters)
