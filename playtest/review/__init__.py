"""Looking back at a finished game. Nothing here changes its steps.

- Which game, and from which seat: `replays`, with `consent` for a friend's hidden cards.
- The chance of winning and the turning points: `analysing` finds them, `analyses` keeps them.
- Playing on from a step: `copies`.
- Showing it: `answers` as data and `drawing` as HTML, through `api` and `views`.
"""
