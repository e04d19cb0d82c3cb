"""What the games with a simple sheet share: its form, its numbers, and rolls that use them."""
