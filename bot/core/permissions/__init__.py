"""Checking the bot's permissions in a channel."""
