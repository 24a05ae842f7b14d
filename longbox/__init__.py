"""The site itself: settings, accounts, background work, and the commands that run it."""
