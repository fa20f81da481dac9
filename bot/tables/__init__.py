"""Lobbies, seats, turns and clocks: running any game, with no knowledge of Discord."""
