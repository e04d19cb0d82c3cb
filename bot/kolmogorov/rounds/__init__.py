"""What the game adds to a round and to the desks."""
