"""What a GM has ready: kept foes, encounters, and how dangerous they are."""
