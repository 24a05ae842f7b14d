"""Building a Marvel Champions deck."""
