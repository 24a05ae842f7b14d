"""The constants topic."""
