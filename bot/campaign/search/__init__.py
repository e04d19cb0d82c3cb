"""One search of posts, rolls and pages."""
