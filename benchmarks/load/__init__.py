"""Many live tables on one core."""
