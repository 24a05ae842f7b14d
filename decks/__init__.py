"""Decks: building, keeping, sharing, and reading and writing lists.

- Keeping: `models` within `limits`, changed through `building/` and read through `browsing/`.
- What a user owns: `collection/`. What is played at events: `field/`.
- Judging: `judging/` and `odds/`. A club's own formats, and sealed pools: `clubs/`.
- In and out: `formats/` and `exports/`.
- Showing: `pages/`, `api/` and `admin`.
- After a change elsewhere: `receivers`, `tasks` and `following`.
"""
