"""The one reader of rows, for decks, collections and own cards.

- `files` turns an uploaded file into text, or into grids of cells with `workbooks` and `grids`.
- `tables` finds the headings in a grid, and accounts for every cell below and around them.
- `cells` reads a cell as a number or a tick.
- `writing` makes CSV and XLSX files.
"""
