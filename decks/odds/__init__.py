"""Sample hands and odds, for pages and the API. The arithmetic is in `rules.core.odds`."""
