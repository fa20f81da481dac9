"""What can go wrong with the store."""


class Unusable(Exception):
    """The database cannot be used at all. The message names the cause and the cure."""


class Unavailable(Exception):
    """The database did not answer just now. A write may or may not have been kept."""


class Conflict(Exception):
    """Someone else got there first. Nothing was written."""
