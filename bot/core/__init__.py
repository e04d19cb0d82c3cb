"""What every feature uses: the store, the journal, the router and the card kit."""
