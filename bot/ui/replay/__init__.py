"""The replay: a finished game, walked through with every card face up."""
