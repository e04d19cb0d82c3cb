"""What every game shares: dice, refusals, bilingual text, search and data loading."""
