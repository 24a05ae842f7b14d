"""Rulings and errata, each with its authority and, where the table can play it, a position.

- What there is: `ruling`, from the files in `shipped` and the `models` that staff fill by `forms`.
- Finding them: `finding`. Showing them: `drawing`, and on a table `positions`.
- Ways in: `views` and `api`.
"""
