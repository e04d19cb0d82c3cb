"""The use cases of the AD&D priests: look-ups, sheets, faiths and the circle."""
