"""The deck lab on the site: simulations as rows, shards on the queue, pages and API.

- Running: `starting` checks and stores one (`models`), and `tasks` plays its shards.
- Reading: `shapes` for the API, `presenting` for people, and `own_data` for an account's download.
- Ways in: `views` with `forms`, `api`, and the `simulate` command.
- The playing and the statistics are in `rules.core.simulation`.
"""
