"""The catalogue: where cards come from, how they are stored, searched and shown."""
