"""The log, the chronicle, the export and erasure."""
