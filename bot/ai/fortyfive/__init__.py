"""Forty-Five's computer players."""
