"""Slash commands and button handlers. They translate a tap and hand it on."""
