"""Rolls that use a sheet's numbers."""
