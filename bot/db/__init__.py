"""Connections, transactions and column types."""
