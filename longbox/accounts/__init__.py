"""Owners, members and guests.

- Who they are: `models`, `guests`, `owner`, and `backends` for signing in.
- How a browser is known: `sessions`, tended by `tasks`. Resets go by `mail`.
- What they may do: `permissions`, and `services` for the rules that pages and API share.
- Taking it all away: `export`.
- Ways in: `views` with `forms`, `api` and `admin`.
"""
