"""Coached lessons on the real table.

- `shipped` reads them from their scenario files, and `opening` lays one on a table.
- `coaching` says what comes next there, and turns any other move away.
"""
