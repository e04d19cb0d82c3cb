"""The story so far, for whoever joins late or comes back."""
