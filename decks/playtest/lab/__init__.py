"""The deck lab on the site: simulations as rows, shards on the queue, pages and API."""
