"""The rivals that Longbox is measured beside."""
