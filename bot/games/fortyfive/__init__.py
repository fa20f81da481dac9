"""Auction Forty-Five: bid for the right to name trump, then take what you bid."""
