"""The catalogue as it is stored. Everything that reads cards uses a Pool made from these rows."""

from django.db import models
from django.utils.translation import gettext_lazy as _

CODE_LENGTH = 64


class Source(models.TextChoices):
    """Where a card came from. A pool lists cards in this order."""

    SYNC = "sync", _("Synced")
    OWN = "own", _("Own")
    PRACTICE = "practice", _("Practice")


class Origin(models.TextChoices):
    OFFICIAL = "official", _("Official")
    COMMUNITY = "community", _("Community text")
    MACHINE = "machine", _("Unofficial machine translation")
    LITERAL = "literal", _("Literal translation")
    USER = "user", _("Written on this site")


class Catalogue(models.Model):
    """The state of one game's cards."""

    game = models.SlugField(unique=True)
    version = models.CharField(max_length=32, blank=True)  # a new random one for each change
    tables = models.JSONField(default=dict)  # other reference data, by Source
    fixture_digest = models.CharField(max_length=32, blank=True)
    reader_digest = models.CharField(max_length=32, blank=True)
    synced_at = models.DateTimeField(null=True, blank=True)

    def __str__(self) -> str:
        return self.game


class Batch(models.Model):
    """The part of a change that has yet to reach the other tables. See `cards.journal`."""

    game = models.SlugField(db_index=False)
    writes = models.BinaryField()

    def __str__(self) -> str:
        return f"{self.game} {self.pk}"


class Correctable(models.Model):
    """A row whose fields the owner may correct. A sync leaves the corrected fields alone."""

    corrected = models.JSONField(_("corrected fields"), default=list, blank=True, editable=False)

    class Meta:
        abstract = True


class Coded(models.Model):
    """Something of one game that is known by a code."""

    game = models.SlugField(_("game"))
    code = models.CharField(_("code"), max_length=CODE_LENGTH)

    class Meta:
        abstract = True
        constraints = [
            models.UniqueConstraint(fields=["game", "code"], name="one_%(class)s_a_code")
        ]

    def __str__(self) -> str:
        return self.code


class Environment(Coded):
    """The season of organised play that a printing belongs to, such as S1."""

    class Meta(Coded.Meta):
        verbose_name = _("environment")
        verbose_name_plural = _("environments")


class Foil(Coded):
    class Meta(Coded.Meta):
        verbose_name = _("foil")
        verbose_name_plural = _("foils")


class ArtTier(Coded):
    """A grade of alternate art. Its code is its number."""

    class Meta(Coded.Meta):
        verbose_name = _("alternate-art tier")
        verbose_name_plural = _("alternate-art tiers")


class Rarity(Coded):
    art_tier = models.ForeignKey(
        ArtTier, models.PROTECT, null=True, blank=True, verbose_name=_("alternate-art tier")
    )

    class Meta(Coded.Meta):
        verbose_name = _("rarity")
        verbose_name_plural = _("rarities")


class CardSet(Coded, Correctable):
    names = models.JSONField(_("names"), default=dict)  # by language
    released = models.CharField(_("released"), max_length=32, blank=True)
    position = models.PositiveIntegerField(default=0, editable=False)

    class Meta(Coded.Meta):
        verbose_name = _("set")
        verbose_name_plural = _("sets")


class Trait(Coded):
    """Its code is its name in the language that the game's rules read."""

    class Meta(Coded.Meta):
        verbose_name = _("trait")
        verbose_name_plural = _("traits")


class TraitName(Correctable):
    """What cards usually call a trait in one language. A correction changes all of them."""

    trait = models.ForeignKey(Trait, models.CASCADE, related_name="names")
    language = models.CharField(_("language"), max_length=16)
    name = models.TextField(_("name"))

    class Meta:
        verbose_name = _("trait name")
        verbose_name_plural = _("trait names")
        constraints = [models.UniqueConstraint(fields=["trait", "language"], name="one_trait_name")]

    def __str__(self) -> str:
        return self.name


class Card(Coded, Correctable):
    """What the rules see as one card. Its code is its first number, and never changes."""

    source = models.CharField(_("source"), max_length=16, choices=Source)
    position = models.PositiveIntegerField(default=0, editable=False)
    kind = models.CharField(_("type"), max_length=CODE_LENGTH)
    stats = models.JSONField(_("stats"), default=dict, blank=True)
    data = models.JSONField(_("other facts"), default=dict, blank=True)
    faces = models.JSONField(_("further faces"), default=list, blank=True)  # without their texts
    face_images = models.JSONField(default=dict, editable=False)
    reading = models.JSONField(default=dict, editable=False)
    reading_digest = models.CharField(max_length=32, blank=True, editable=False)

    class Meta(Coded.Meta):
        verbose_name = _("card")
        verbose_name_plural = _("cards")


class CardText(Correctable):
    """What one face of a card says in one language."""

    card = models.ForeignKey(Card, models.CASCADE, related_name="texts")
    face = models.CharField(_("face"), max_length=CODE_LENGTH, blank=True)  # empty for the front
    language = models.CharField(_("language"), max_length=16)
    name = models.TextField(_("name"))
    text = models.TextField(_("text"), blank=True)
    traits = models.JSONField(_("traits"), default=list, blank=True)
    subname = models.TextField(_("subtitle"), blank=True)
    flavor = models.TextField(_("flavour text"), blank=True)
    origin = models.CharField(_("origin"), max_length=16, choices=Origin, default=Origin.USER)

    class Meta:
        verbose_name = _("card text")
        verbose_name_plural = _("card texts")
        constraints = [
            models.UniqueConstraint(fields=["card", "face", "language"], name="one_text_a_language")
        ]

    def __str__(self) -> str:
        return f"{self.name} ({self.language})"


class Printing(Coded, Correctable):
    """One physical version of a card. Its code is its key in deck files: `BP01-001@MR`."""

    card = models.ForeignKey(Card, models.CASCADE, related_name="printings")
    position = models.PositiveIntegerField(default=0, editable=False)
    number = models.CharField(_("number"), max_length=CODE_LENGTH)
    card_set = models.ForeignKey(CardSet, models.PROTECT, verbose_name=_("set"))
    rarity = models.ForeignKey(
        Rarity, models.PROTECT, null=True, blank=True, verbose_name=_("rarity")
    )
    foil = models.ForeignKey(Foil, models.PROTECT, null=True, blank=True, verbose_name=_("foil"))
    serial = models.PositiveSmallIntegerField(default=1, editable=False)
    environment = models.ForeignKey(
        Environment, models.PROTECT, null=True, blank=True, verbose_name=_("environment")
    )
    quantity = models.PositiveSmallIntegerField(_("copies in its product"), default=1)
    image = models.CharField(max_length=CODE_LENGTH, blank=True, editable=False)
    data = models.JSONField(default=dict, editable=False)

    class Meta(Coded.Meta):
        verbose_name = _("printing")
        verbose_name_plural = _("printings")
