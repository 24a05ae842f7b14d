"""What the table API takes."""

from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from playtest.actions import ACTIONS
from playtest.models import Seat

LARGEST = 2**31 - 1


def whole_number(**options: Any) -> serializers.IntegerField:
    return serializers.IntegerField(min_value=0, max_value=LARGEST, **options)


@extend_schema_field(
    {"type": "array", "items": {"oneOf": [{"type": "string"}, {"type": "integer"}]}}
)
class MoveField(serializers.Field):
    default_error_messages = {"invalid": "A move is a list of words and whole numbers."}

    def to_internal_value(self, data: Any) -> tuple[str | int, ...]:
        if not (isinstance(data, list) and data and all(type(i) in (str, int) for i in data)):
            self.fail("invalid")
        return tuple(data)


@extend_schema_field({"oneOf": [{"type": "string"}, {"type": "object"}]})
class DeckField(serializers.JSONField):
    """The id of a saved or ready deck, or a whole deck file."""


class PlaceSerializer(serializers.Serializer):
    kind = serializers.ChoiceField([kind for kind in Seat.Kind.values if kind != Seat.Kind.LEFT])
    deck = DeckField(required=False, allow_null=True)
    bot = serializers.CharField(default="", allow_blank=True, max_length=40)


class NewTableSerializer(serializers.Serializer):
    game = serializers.CharField(default="")
    name = serializers.CharField(default="", allow_blank=True, max_length=200)
    seats = PlaceSerializer(many=True, required=False, max_length=20)  # type: ignore[call-arg]
    settings = serializers.DictField(required=False)
    first = whole_number(required=False, allow_null=True, help_text="The seat that begins.")
    seed = serializers.IntegerField(
        required=False,
        min_value=0,
        max_value=2**63 - 1,
        help_text="Fixes the shuffle. Ignored where a friend plays.",
    )
    scenario = serializers.CharField(
        required=False,
        trim_whitespace=False,
        help_text="A scenario file's text, in place of everything else.",
    )


class ActionSerializer(serializers.Serializer):
    action = serializers.ChoiceField(list(ACTIONS))
    version = whole_number(help_text="The version of the table that you last saw.")
    seat = whole_number(required=False, help_text="One of your seats, counted from 0.")
    move = MoveField(required=False, help_text="For `move`: one of the prompt's choices.")
    verb = serializers.CharField(required=False, max_length=60, help_text="For `free`.")
    arguments = serializers.DictField(required=False, help_text="For `free`.")
    step = whole_number(required=False, help_text="For `seek`.")


class JoinSerializer(serializers.Serializer):
    deck = DeckField(required=False, allow_null=True)
    name = serializers.CharField(default="", allow_blank=True, max_length=40)


class InviteSerializer(serializers.Serializer):
    seat = whole_number()
