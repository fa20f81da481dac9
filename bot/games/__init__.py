"""The rules of the games: pure functions, with no I/O, clock or randomness."""
