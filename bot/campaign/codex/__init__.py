"""The campaign's pages: people, places, goals, debts and clues."""
