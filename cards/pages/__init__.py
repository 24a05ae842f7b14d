"""The catalogue's pages: home, the browser, a card, the sets and how to play."""
