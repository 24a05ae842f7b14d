#!/usr/bin/env python
"""The `longbox` command, run from a checkout."""

from longbox.cli import main

if __name__ == "__main__":
    main()
