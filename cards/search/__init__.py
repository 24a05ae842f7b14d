"""The search language, and the in-memory index that answers it."""
