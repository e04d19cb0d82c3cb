"""What characters and the party own."""
