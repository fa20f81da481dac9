"""A stand-in for Discord on loopback, written from Discord's documentation.

It has the routes that Card Night uses and no others. It does not limit how often a bot
identifies, check permissions or validate messages: SimCord and `benchmarks.payloads` do the last.
"""
