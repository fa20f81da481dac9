"""Hints and reviews, with reasons. All that is said follows from one seat's view."""
