"""A player's own results, from the table or from cardboard.

`record` keeps them, `tables` fills them in when a game ends, `summary` adds them up and `sheets`
takes them in and out as CSV. `columns` says which facts a game's results have.
"""
