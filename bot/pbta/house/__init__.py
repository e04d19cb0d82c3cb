"""A campaign's rules: reading them, and changing them."""
