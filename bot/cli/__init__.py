"""What each `cardnight` command does."""
