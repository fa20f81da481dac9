"""Keeping Discord's messages in step with the tables."""
