"""What noun phrases mean on the board.

`cards`, `players` and `places` find what each phrase could mean, by way of `filters` for the
words that describe a card and `titles` for names. `choosing` settles the phrases in an effect's
`slots` before it is carried out, and `picking` puts the questions, in the words of `prompting`.
"""
