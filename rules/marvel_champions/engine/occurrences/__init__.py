"""All that can happen, as data alone, so that any topic may cause or await any other's."""
