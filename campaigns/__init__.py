"""The Marvel Champions campaign log: stored, served, and joined to decks and tables.

`views` and `api` turn a request into one of the `actions`, which `keeping` carries out. `seating`
keeps each seat's deck, and `receivers` answers the other apps.
"""
