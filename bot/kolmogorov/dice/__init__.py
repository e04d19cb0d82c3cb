"""Plain rolls."""
