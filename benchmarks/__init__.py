"""Each module measures one topic. `python -m benchmarks [TOPIC...]` runs them.

- Finding and showing: `search`, `first_load`, `decks`, `champions` and `exports`.
- Reading text: `compiler`, `effect_language` and `own_cards`.
- Playing: `engine`, `table`, `champions_table`, `bots` and `lab`.
- The whole site: `scale`, `memory`, `endurance` and `robustness`.
- Helpers, not topics: `harness`, `baselines/`, `growth`, `soak`, `fuzzing` and `schema_hooks`.
"""
