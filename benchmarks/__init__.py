"""Each module measures one topic. `python -m benchmarks [--tiny] [TOPIC...]` runs them.

- Finding and showing: `search`, `first_load`, `pocket`, `decks`, `champions` and `exports`.
- Taking in: `compiler`, `effect_language`, `own_cards`, `importing` and `storing`.
- Playing: `engine`, `table`, `table_storage` and `champions_table`.
- Bots: `bots`, `slow_bots`, `champions_bots`, `events`, `lab` and `tuning`.
- The whole site: `scale`, `memory`, `endurance` and `robustness`.
- Not topics: `harness`, `baselines/`, `duels`, `growth`, `soak`, `fuzzing` and `schema_hooks`.
"""

TINY_VARIABLE = "LONGBOX_BENCH_TINY"  # how `--tiny` reaches every process that a topic starts
