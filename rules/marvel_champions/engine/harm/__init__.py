"""The harm topic."""
