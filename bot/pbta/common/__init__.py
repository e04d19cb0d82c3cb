"""What every part of a PbtA game shares."""
