"""Each module measures one topic. `python -m benchmarks [TOPIC...]` runs them."""
