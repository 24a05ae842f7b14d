"""The site itself: settings, addresses, and the commands that run it.

- Ways in: `cli` and `commands` from a terminal, `wsgi` and `urls` from the web.
- Around every request: `web/`. Around every process: `runtime/`.
- For the apps: `accounts/`, `api/`, `jobs/`, `receipts/`, `spreadsheets/` and `translations/`.
- Keeping it all: `backups/`.
"""

OUR_APPS = (
    "longbox",
    "longbox.accounts",
    "longbox.jobs",
    "longbox.receipts",
    "cards",
    "decks",
    "playtest",
    "lab",
    "campaigns",
    "plays",
    "rulings",
    "pocket",
    "decks.clubs",
    "decks.exports",
    "decks.odds",
)
