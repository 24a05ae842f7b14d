"""The search language, and the in-memory index that answers it.

- Start at `finding`. `query` parses, `matching` selects and `ordering` sorts.
- What can be asked: `fields` and `flags`.
- What is searched: the `index`, made of `columns` and `bits`, with text put through `folding`.
- With no syntax, for the rulings and the pocket reader: `keys`.
- Beside the search: `names` for whole names and near misses, `refining` for the filters, and
  `spelling` to write a term in the reader's language.
"""
