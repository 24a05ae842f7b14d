"""Deck lists in and out. A module here that has `FORMATS` is found by the registry."""
