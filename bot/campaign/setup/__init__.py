"""Starting a campaign: its settings and its GMs."""
