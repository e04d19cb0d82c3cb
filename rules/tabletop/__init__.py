"""A sheet that any game can use: named numbers, tracks and saved rolls."""
