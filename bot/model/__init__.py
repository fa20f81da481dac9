"""What tables, people and results are, as plain values. Their JSON is a stored format."""
