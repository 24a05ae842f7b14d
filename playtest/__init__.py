"""Saved tables: one framework on which every game is played.

- Opening one: `tables`, with `deck_choice`, `invitations` and `positions`.
- Changing it: `actions` and `free_moves`, with `proposals` and `secrecy` for what takes consent.
- Keeping it: `models`, `history`, `snapshots`, `frozen_cards`; `leaving`, `tasks` and `own_data`.
- Showing it: `sight` decides what; `drawing`, `board` and `pictures` draw that.
- Ways in: `views` with `forms`, and `api/`, which share `parameters`.
"""
