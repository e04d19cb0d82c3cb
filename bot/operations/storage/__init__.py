"""Looking after the database as a whole: migrations, backups and checks."""
