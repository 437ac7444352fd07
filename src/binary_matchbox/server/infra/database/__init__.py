"""SQLite or PostgreSQL: opening it, its tables and their migrations, and backups."""
