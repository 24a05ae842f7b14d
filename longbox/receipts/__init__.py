"""A request that is sent twice acts once.

The `middleware` keeps the answer to the first in `models`, and gives it to the second.
"""
