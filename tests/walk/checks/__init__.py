"""What must hold after every step. A check is made for a world, and raises a `Fault`."""
