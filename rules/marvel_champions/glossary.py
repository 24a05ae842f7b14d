"""The game's terms in both languages."""

from rules.core.vocabulary import Term

GLOSSARY: tuple[Term, ...] = ()
