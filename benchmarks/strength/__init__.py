"""How well the computers play, and what they cost: `python -m benchmarks.strength --help`."""
