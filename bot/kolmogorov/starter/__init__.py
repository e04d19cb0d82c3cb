"""The starter adventure."""
