"""Decks: building, keeping, sharing, and reading and writing lists.

- Keeping: `models` within `limits`, changed through `building/` and read through `browsing/`.
- What a user owns: `collection/`. What is played at events: `field/`.
- Judging: `judging/` and `odds/`.
- In and out: `formats/` and `exports/`.
- Showing: `pages/` and `api/`.
- After a change elsewhere: `receivers`, `tasks` and `following`.
"""
