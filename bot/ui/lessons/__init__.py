"""Set hands that teach each game."""
