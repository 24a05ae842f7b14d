"""Owners, members and guests.

- Who they are: `models`, `guests`, `owner`, and `backends` for signing in.
- What they may do: `permissions`, and `safety` for the rules that pages and API share.
- Taking it all away: `export`.
- Ways in: `views` with `forms`, `api` and `admin`.
"""
