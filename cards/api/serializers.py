"""The shapes of the catalogue's API. Those of cards only describe: `shapes` makes the JSON."""

from typing import Any

from rest_framework import serializers as s

from cards import models


class Words(s.Serializer[Any]):
    name = s.CharField()
    subname = s.CharField(required=False)
    text = s.CharField(allow_blank=True)
    traits = s.ListField(child=s.CharField())
    origin = s.CharField(help_text=", ".join(models.Origin.values))


class CardFace(Words):
    code = s.CharField()
    type = s.CharField()
    stats = s.DictField()


class CardPrinting(s.Serializer[Any]):
    code = s.CharField()
    key = s.CharField(help_text="How a deck file names exactly this printing.")
    set = s.CharField()
    rarity = s.CharField(allow_blank=True)
    art_tier = s.IntegerField()
    foil = s.BooleanField()
    environment = s.CharField(required=False)
    image = s.CharField(required=False)
    thumbnail = s.CharField(required=False)


class Card(CardFace):
    printings = CardPrinting(many=True)
    faces = CardFace(many=True)
    automated = s.BooleanField()
    practice = s.BooleanField()


class GlossaryTerm(s.Serializer[Any]):
    key = s.CharField()
    names = s.DictField(child=s.CharField())
    aliases = s.ListField(child=s.CharField())
    meaning = s.CharField(allow_blank=True)


class CardDetail(Card):
    texts = s.DictField(child=Words())
    literal = s.CharField(allow_blank=True)
    manual = s.CharField(allow_null=True)
    notices = s.ListField(child=s.CharField())
    tags = s.DictField(child=s.ListField(child=s.CharField()))
    glossary = GlossaryTerm(many=True)
    picks = s.ListField(child=s.CharField())
    picked_by = s.ListField(child=s.CharField())


class NamedCode(s.Serializer[Any]):
    code = s.CharField()
    name = s.CharField()


class CardPage(s.Serializer[Any]):
    count = s.IntegerField()
    next = s.CharField(allow_null=True)
    previous = s.CharField(allow_null=True)
    suggestions = NamedCode(many=True)
    results = Card(many=True)


class CardSet(NamedCode):
    released = s.CharField(allow_blank=True)
    size = s.IntegerField(help_text="Printings.")


class ChecklistEntry(CardPrinting):
    name = s.CharField()


class ChecklistPart(s.Serializer[Any]):
    rarity = s.CharField(allow_blank=True)
    foil = s.BooleanField()
    count = s.IntegerField()
    printings = ChecklistEntry(many=True)


class Checklist(CardSet):
    rarities = ChecklistPart(many=True)


class SearchField(s.Serializer[Any]):
    key = s.CharField()
    name = s.CharField()
    aliases = s.ListField(child=s.CharField())
    values = s.ListField(child=s.CharField())


class GameSummary(s.Serializer[Any]):
    slug = s.CharField()
    name = s.CharField()
    cards = s.IntegerField()
    synced = s.BooleanField()
    search_fields = SearchField(many=True)


class Sync(s.Serializer[Any]):
    art = s.BooleanField(default=False)


class Printing(s.ModelSerializer[models.Printing]):
    key = s.CharField(source="code")
    code = s.CharField(source="number")
    card = s.CharField(source="card.code")
    set = s.CharField(source="card_set.code")
    rarity = s.CharField(source="rarity.code", default="")
    art_tier = s.IntegerField(source="rarity.art_tier.code", default=0)
    foil = s.SerializerMethodField()
    environment = s.CharField(source="environment.code", default="")

    class Meta:
        model = models.Printing
        fields = (
            *("key", "code", "card", "set", "rarity"),
            *("art_tier", "foil", "environment", "quantity"),
        )

    def get_foil(self, printing: models.Printing) -> bool:
        return printing.foil_id is not None
