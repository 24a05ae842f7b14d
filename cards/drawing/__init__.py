"""Cards as HTML, drawn from their data."""
