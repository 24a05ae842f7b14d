"""What a deck amounts to: the validator's `reports`, outside `contexts`, and `charts`."""
