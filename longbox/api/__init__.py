"""What every API view shares. Start at `endpoints`.

A handler's `signature` says what it takes and gives. `inputs` checks a request against that,
`complaints` words what is wrong, and `schema` documents it. Around them are `json` and its
`codecs`, one shape for `errors`, and `pages`.
"""
