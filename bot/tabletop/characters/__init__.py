"""Characters, from their form into play and out of it."""
