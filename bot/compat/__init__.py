"""Released names, forwarded to where they are now. Nothing else in the bot uses them."""
