"""People who tap anything, at any time."""
