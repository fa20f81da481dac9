"""A card party's screens."""
