"""The deck pages.

- Views: `lists`, `builder`, `deck`, `versions`, `importing`, `field` and `collection`.
- What they draw: `listing` (a deck's rows), `finder` (the builder's search), `notes` and `plots`.
- On other apps' pages: `panels`.
"""
