"""Oh Hell's computer players."""
