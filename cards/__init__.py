"""The catalogue: where cards come from, how they are stored, searched and shown.

- In: `syncing` from `sources/`, and `own/`. Both go through `storing/` and the `journal` to the
  `models`; `tasks` runs them as jobs.
- In memory: `loading` makes a pool of the rows, and `catalogue` (with `prebuilt`) keeps it fresh.
  `receivers` readies both at the start.
- Finding: `search/`, `lookup`, `relations`, `glossary` and `checklists`.
- Showing: `drawing/` and `images/`, for `pages/`, `api/`, `tryout/` and `admin`.
- For the apps above: `extensions`, and the `headings` of a table of cards.
"""
