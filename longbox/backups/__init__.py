"""Backups: a zip of an SQLite copy of the database, the pictures and the secret key.

Whatever database a site runs on, its backup holds SQLite. A later Longbox opens an old backup by
running its ordinary migrations on that file, so there is no second format to keep alive.

- The two commands: `saving` and `restoring`.
- The zip file: `archive`. Its rows: `databases`.
- What is kept before an upgrade or a restore: `safety_copies`.
"""
