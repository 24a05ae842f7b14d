"""What every request passes through.

- On the way in: `middleware`, `guards` and `limits`; `converters` for addresses.
- On every page: `navigation`, `language`, `vocabulary`, `preferences` and `styles`.
- On the way out: `errors` and `views` for refusals, `downloads` for files.
"""
