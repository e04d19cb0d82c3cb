"""What every part of these games shares."""
