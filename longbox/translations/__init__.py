"""The interface's Chinese: one `.po` file for each area, merged into one catalogue."""
