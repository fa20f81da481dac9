"""Training the expert by self-play: `python -m bot.ai.training GAME FILE`."""
