"""The typed tree into which a card's text is read. The engine runs nothing else.

`base` has the categories that combine freely, and `script` what a whole face is made of. Each
other module has the nodes of one topic, under the same name as its grammar and its part of the
engine. Every node can `say` itself in both languages, by way of `saying`, and
`finding` remembers what lies within one.
"""
