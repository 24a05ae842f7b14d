"""Owners, members and guests."""
