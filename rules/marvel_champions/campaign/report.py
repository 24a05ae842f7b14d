"""What a finished game tells the campaign log."""

from msgspec import Struct


class SeatReport(Struct, frozen=True):
    hit_points: int  # 0 for a hero who was eliminated
    hero_form: bool = False
    engaged: bool = False  # with a minion
    rescued: tuple[str, ...] = ()  # Captive allies
    tech_used: tuple[str, ...] = ()  # TECH upgrades whose one use is spent


class Report(Struct, frozen=True):
    won: bool
    seats: tuple[SeatReport, ...]
    experimental: tuple[str, ...] = ()  # weapons that entered play at any time
    delay: int = 0  # delay counters on the main scheme
    prison: tuple[str, ...] | None = None  # the allies under the prison, while it is in play
