"""How a scenario is set up and moves on."""
