"""Turns a list of cards into the writes that the catalogue's tables need."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable
from typing import Any

import msgspec
from msgspec.structs import asdict, replace

from cards import models
from cards.journal import Journal, Key, Values
from cards.loading import OWN, Texts, rename_traits
from cards.models import CODE_LENGTH, Source
from cards.storing.identities import as_known
from longbox.web.language import bilingual
from rules.core.cards import Card, CardList, CardSet, CardText, Face
from rules.core.game import Game
from rules.core.wording import EN, Refusal

ART = "art"  # in a printing's or face's data: addresses of its picture, which soon expire
FOIL = "foil"


def without_art(data: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in data.items() if key not in (ART, OWN, "image")}


class Writer:
    def __init__(self, game: Game, source: Source, replacing: Collection[str]) -> None:
        self.game, self.source, self.replacing = game, source, replacing
        self.journal = Journal()
        stored = models.Card.objects.filter(game=game.slug)
        self._kept = stored.exclude(code__in=replacing)
        for row in stored.filter(code__in=replacing).values("id"):
            self.journal.add(models.Card, "delete", dict(row))

    def write(self, found: CardList) -> list[tuple[Values, Card]]:
        """Returns each card's row, and the card as it will be, with the owner's corrections."""
        cards = as_known(self.game, found.cards, self.replacing)
        rows = self._cards(cards)
        texts = self._texts(cards, rows)
        self._traits(cards)
        self._printings(cards, rows, self._sets(found.sets, cards))
        return [(rows[card.code], _as_stored(card, rows[card.code], texts)) for card in cards]

    def _coded(self, model: Any, wanted: dict[str, Values], *correctable: str) -> dict[str, Values]:
        stored = {
            models.Card: self._kept,
            models.Printing: models.Printing.objects.filter(card__in=self._kept),
        }.get(model, model.objects)
        rows = self.journal.merge(
            stored.filter(game=self.game.slug),
            ("game", "code"),
            {(self.game.slug, code): values for code, values in wanted.items()},
            self._corrects(*correctable),
        )
        return {code: row for (game, code), row in rows.items()}

    def _codes(self, model: Any, codes: Iterable[str]) -> dict[str, int]:
        return _ids(self._coded(model, {code: {} for code in codes if code}))

    def _corrects(self, *fields: str) -> tuple[str, ...]:
        return fields if self.source == Source.OWN else ()

    def _cards(self, cards: list[Card]) -> dict[str, Values]:
        sources = dict(self._kept.values_list("code", "source"))
        for card in cards:
            if {sources.get(card.code), self.source} == {Source.SYNC, Source.PRACTICE}:
                both = bilingual(
                    "%s is the number of both a practice card and a real one.", card.code
                )
                raise Refusal(both)
        wanted: dict[str, Values] = {}
        for position, card in enumerate(cards):
            wanted[card.code] = {
                "kind": card.kind,
                "stats": card.stats,
                "data": without_art(card.data),
                "faces": [
                    {"code": f.code, "kind": f.kind, "stats": f.stats, "data": without_art(f.data)}
                    for f in card.faces
                ],
            }
            if self.source != Source.OWN:
                wanted[card.code] |= {"source": self.source, "position": position}
            elif card.code not in sources:
                wanted[card.code] |= {"source": self.source, "position": len(sources) + position}
        return self._coded(models.Card, wanted, "kind", "stats", "data", "faces")

    def _texts(self, cards: list[Card], rows: dict[str, Values]) -> dict[Key, Texts]:
        wanted: dict[Key, Values] = {
            (rows[card.code]["id"], face, language): asdict(text) | {"traits": list(text.traits)}
            for card in cards
            for face, words in _faces(card)
            for language, text in words.items()
        }
        merged = self.journal.merge(
            models.CardText.objects.filter(card__in=self._kept),
            ("card_id", "face", "language"),
            wanted,
            self._corrects(*CardText.__struct_fields__),
        )
        texts: dict[Key, Texts] = defaultdict(dict)
        for (card_id, face, language), row in merged.items():
            texts[card_id, face][language] = msgspec.convert(row, CardText)
        rename_traits(self.game, list(texts.values()))
        return texts

    def _traits(self, cards: list[Card]) -> None:
        votes: defaultdict[tuple[str, str], Counter[str]] = defaultdict(Counter)
        for texts in (texts for card in cards for face, texts in _faces(card)):
            original = texts.get(self.game.text_language, CardText(""))
            for language, text in texts.items():
                for code, name in zip(original.traits, text.traits, strict=False):
                    votes[code[:CODE_LENGTH], language][name] += 1
        ids = self._codes(models.Trait, (code for code, language in votes))
        self.journal.merge(
            models.TraitName.objects.filter(trait__game=self.game.slug),
            ("trait_id", "language"),
            {
                (ids[code], language): {"name": names.most_common(1)[0][0]}
                for (code, language), names in votes.items()
                if code
            },
        )

    def _sets(self, sets: list[CardSet], cards: list[Card]) -> dict[str, int]:
        rows = models.CardSet.objects.filter(game=self.game.slug)
        stored = dict(rows.values_list("code", "names"))
        used = {printing.set for card in cards for printing in card.printings}
        unnamed = [CardSet(code, {EN: code}) for code in sorted(used) if code not in stored]
        wanted: dict[str, Values] = {}
        for position, card_set in enumerate([*unnamed, *sets]):
            wanted[card_set.code] = {"names": card_set.names, "released": card_set.released}
            if self.source != Source.OWN:
                wanted[card_set.code]["position"] = position
                if stored.get(card_set.code) == {EN: card_set.code}:
                    wanted[card_set.code]["corrected"] = []  # an own card's set had no name to keep
            elif card_set.code not in stored:
                wanted[card_set.code]["position"] = len(stored) + position
        return _ids(self._coded(models.CardSet, wanted, "names", "released"))

    def _rarities(self, used: Iterable[str]) -> dict[str, int]:
        tier_of = {rarity.code: rarity.art_tier for rarity in self.game.rarities}
        tiers = self._codes(models.ArtTier, (str(tier) for tier in tier_of.values() if tier))
        wanted = {
            code: {"art_tier_id": tiers.get(str(tier_of.get(code)))}
            for code in (*tier_of, *used)
            if code
        }
        return _ids(self._coded(models.Rarity, wanted))

    def _printings(self, cards: list[Card], rows: dict[str, Values], sets: dict[str, int]) -> None:
        printings = [printing for card in cards for printing in card.printings]
        rarities = self._rarities(printing.rarity for printing in printings)
        environments = self._codes(models.Environment, (p.environment for p in printings))
        foils = self._codes(models.Foil, (FOIL for printing in printings if printing.foil))
        wanted = {
            printing.key: {
                "card_id": rows[card.code]["id"],
                "position": position,
                "number": printing.code,
                "card_set_id": sets[printing.set],
                "rarity_id": rarities.get(printing.rarity),
                "foil_id": foils[FOIL] if printing.foil else None,
                "serial": printing.serial,
                "environment_id": environments.get(printing.environment),
                "quantity": printing.quantity,
                "data": without_art(printing.data),
            }
            for card in cards
            for position, printing in enumerate(card.printings)
        }
        self._coded(models.Printing, wanted, "card_set_id")


def _ids(rows: dict[str, Values]) -> dict[str, int]:
    return {code: row["id"] for code, row in rows.items()}


def _as_stored(card: Card, row: Values, texts: dict[Key, Texts]) -> Card:
    faces = tuple(Face(**face, texts=texts[row["id"], face["code"]]) for face in row["faces"])
    facts = {name: row[name] for name in ("kind", "stats", "data")}
    return replace(card, **facts, texts=texts[row["id"], ""], faces=faces)


def _faces(card: Card) -> list[tuple[str, dict[str, CardText]]]:
    return [("", card.texts), *((face.code, face.texts) for face in card.faces)]
