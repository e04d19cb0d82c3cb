"""The dungeon crawl."""
