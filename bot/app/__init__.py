"""The one place that names every feature."""
