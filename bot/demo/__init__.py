"""The demo: the real bot, a simulated Discord server, and a web page that shows it."""
