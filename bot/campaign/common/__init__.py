"""What every part of a campaign shares."""
