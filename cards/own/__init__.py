"""The owner's own cards and translations, from a spreadsheet or a form, and back out again.

- In: `files` turns a file into rows under the `columns`, `cells` reads one value by the game's
  `conventions`, `drafting` makes cards of the rows, and `importing` stores them.
- Out: `exporting` makes rows of cards, `examples` fills the template, and `removing` deletes.
- `views`, `forms` and `api` serve them.
"""
