"""The pocket reader: cards, glossary, rulings and one's own decks, for where there is no signal.

- What it holds: `entries` draws each thing with its search keys, and `parts` packs them.
- Serving it: `views` for the page, its parts and the one file; `installing` for the web app.
- In the browser: `static/js/pocket/reader.js` searches, and `worker.js` keeps it all.
"""
