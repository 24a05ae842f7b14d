"""Saved tables: one framework on which every game is played.

- Opening one: `tables`, with `seating`, `deck_choice`, `invitations` and `positions`.
- Changing it: `actions` and `free_moves`, with `proposals` and `secrecy` for what takes consent.
- Keeping it: `models`, `history`, `snapshots` and `frozen_cards`; `signals` tells of an ending.
- Deleting it: `leaving`, called by `tasks` and `receivers` too.
- Showing it: `viewers` decides what; `drawing`, `board`, `pictures` and `names` draw that.
- Letting others in: `watching`, and `links` to pass on.
- Hints and reasons: `advice`.
- Learning to play: `lessons/`.
- Looking back at a finished game: `review/`.
- Ways in: `views` with `forms`, and `api/`.
"""
