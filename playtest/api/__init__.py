"""`/api/v1/tables/`. The table page makes its moves through it too."""
