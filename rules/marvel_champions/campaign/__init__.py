"""The Rise of Red Skull campaign: five scenarios, and a log of what carries over."""
