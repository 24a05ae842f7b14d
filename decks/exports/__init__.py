"""Decks as pictures, as PDFs to print, and as Tabletop Simulator objects.

- Everything is made from an order (`orders`), which `serving` makes of a request.
- Pictures: `pictures` and `qr`.
- PDFs: `proxies` and `decklist`, on `paper`.
- Tabletop Simulator: `tabletop` and its `sheets`, which the site keeps in `models`.
- Ways in: `formats`, `views`, `api`, `panels`, `tasks` and the `convert` command.
"""
