"""Counters coming and going on the card `target`."""

from rules.marvel_champions.engine.records import Occurrence


class CounterPlacing(Occurrence, kw_only=True):
    name: str


class CounterRemoval(Occurrence, kw_only=True):
    name: str
