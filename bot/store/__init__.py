"""The database: its tables, its migrations, and the stored form of a fight."""
