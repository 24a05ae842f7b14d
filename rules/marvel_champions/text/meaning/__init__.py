"""What an alias of the grammar means, where that is more than one node. See `building`."""
