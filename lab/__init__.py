"""The deck lab on the site: simulations as rows, shards on the queue, pages, API and commands.

- Running: `starting` checks and stores one (`models`), perhaps against a list of `opponents` or of
  `scenarios`, and `tasks` plays its shards.
- A tuning is a simulation too: `tuning` finds its cards and saves it.
- Reading: `shapes` for the API, `presenting` for people, and `receivers` for an account's download.
- Ways in: `views` with `forms`, `api`, and `simulate` and `tune`, which share `terminal`.
- The playing and the statistics are in `rules.core.simulation`.
"""
