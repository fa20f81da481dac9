"""Card Night: Oh Hell and Auction Forty-Five in Discord."""
