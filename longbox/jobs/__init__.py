"""Long work that runs on the queue, shows its progress and can be cancelled."""
