"""Matching a scenario's words with the cards and the moves of a match."""

from typing import Any

from rules.core.cards import Pool
from rules.core.match import GAME_OVER, Match
from rules.core.scenarios.facts import card_facts, seat_name
from rules.core.views import REFEREE, Move
from rules.core.wording import listed


class Names:
    def __init__(self, match: Match, pool: Pool, labels: dict[str, int], codes: list[str]) -> None:
        self.match, self.pool, self.labels = match, pool, labels
        self._codes = dict(enumerate(codes))

    def open_moves(self) -> list[Move]:
        return [] if self.match.to_act is None else list(self.match.legal_moves())

    def move(self, step: str) -> Move | None:
        words = step.split()
        moves = self.moves_beginning(step)
        return next((move for move in moves if len(self.match.spell(move)) <= len(words)), None)

    def moves_beginning(self, step: str) -> list[Move]:
        words = step.split()
        return [
            move
            for move in self.open_moves()
            if len(spelled := self.match.spell_in_full(move)) >= len(words)
            and all(map(self.stands_for, words, spelled))
        ]

    def only_card(self, word: str) -> int | None:
        """The card with this label, or else the only one with this number."""
        named = [card for card in self._codes if self.stands_for(word, card)]
        return named[0] if len(named) == 1 else None

    def stands_for(self, word: str, part: str | int) -> bool:
        if isinstance(part, str):
            return word.casefold() == part.casefold()
        if word in self.labels:
            return self.labels[word] == part
        code = self._code(part)
        return self.pool[word] is self.pool.get(code) if word in self.pool else word == code

    def is_showing(self, word: str, code: str | None) -> bool:
        """Whether a card that shows this number does so for a word: a face's means that face."""
        card = None if word in self.labels else self.pool.get(word)
        faces = [side.code for side in card.sides] if card and card.faces else []
        return word not in faces or word == code

    def has_form(self, step: str, forms: tuple[str, ...]) -> bool:
        """Whether a step could ever be an answer in this match. See `TableRules.step_forms`."""
        view = self.match.view(REFEREE)
        facts = card_facts(view)
        self._codes = {card: its["card"] or "?" for card, its in facts.items()} | self._codes

        def kinds(word: str) -> set[str]:
            tests = {
                "CARD": any(self.stands_for(word, card) for card in self._codes),
                "ZONE": word.casefold() in (zone.key for zone in view.zones),
                "SEAT": word.casefold() in map(seat_name, range(self.match.seats)),
                "N": word.isdecimal(),
            }
            return {word.casefold(), "WORD", *(kind for kind, holds in tests.items() if holds)}

        if all(len(form.split()) != len(step.split()) for form in forms):
            return False
        words = [kinds(word) for word in step.split()]
        return any(
            len(slots) == len(words)
            and all(word & {*slot.split("|")} for word, slot in zip(words, slots, strict=True))
            for slots in map(str.split, forms)
        )

    def word_for(self, part: str | int) -> str:
        if isinstance(part, str):
            return part
        labels = (label for label, card in self.labels.items() if card == part)
        return next(labels, None) or self._code(part)

    def question(self) -> dict[str, Any]:
        """What is being asked, of whom, and the answers: the slots of a complaint."""
        seat = self.match.to_act
        prompt = None if seat is None else self.match.view(seat).prompt
        moves = (" ".join(map(self.word_for, self.match.spell(move))) for move in self.open_moves())
        return {
            "prompt": prompt.text if prompt else GAME_OVER,
            "seat": seat_name(seat) or "-",
            "moves": listed(dict.fromkeys(moves)),
        }

    def _code(self, card: int) -> str:
        if card not in self._codes:  # the game made it after the position was set
            facts = card_facts(self.match.view(REFEREE))
            self._codes[card] = facts.get(card, {}).get("card") or "?"
        return self._codes[card]
