"""How Forty-Five looks."""
