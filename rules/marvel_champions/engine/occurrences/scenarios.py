"""A scenario moving on."""

from rules.marvel_champions.engine.records import Occurrence


class Completion(Occurrence, kw_only=True):
    """The main scheme `target` has reached its threshold."""

    by_text: bool = False  # whatever its threat


class Flipping(Occurrence, kw_only=True):
    """A card that is no identity is turned to another face."""

    face: int = 0
    changes_form: bool = False  # which is no reveal


class Vacancy(Occurrence, kw_only=True):
    """The villain is to activate against `seat`, and none is in play."""
