"""A stand-in for Discord on loopback, written from Discord's documentation.

It has the routes that Card Night uses and no others. Where the documentation is silent, it does the
unkindest thing that has been reported. It does not limit how often a bot identifies, work out
permissions or validate layouts: SimCord and `benchmarks.payloads` do the last two.
"""
