"""How sentences are put together (`flow`), with their `values`, `conditions` and `counters`."""
