"""The owner's own cards and translations, from a spreadsheet or a form, and back out again.

`files` turns a file into rows of text under the `columns`. `cells` reads one value, `drafting`
makes cards of the rows, and `exporting` makes rows of cards.
"""
