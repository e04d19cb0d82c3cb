"""Everything on its way out to Discord."""
