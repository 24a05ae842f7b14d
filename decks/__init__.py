"""Decks: building, keeping, sharing, and reading and writing lists.

- Keeping: `models`, read through `library` and changed through `editing`, with `edits`, `history`
  and `limits`; `collection`.
- Judging: `reports`, `contexts`, `charts` and `odds/`.
- In and out: `formats/`, `uploads`, `downloads` and `exports/`.
- Finding: `filters` and `sharing`.
- Showing: `pages/` and `api/`, with `notes`, `plots` and `links`.
- Playing: `playtest/` and `campaigns/`.
- After a change elsewhere: `receivers` and `tasks`.
"""
