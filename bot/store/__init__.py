"""Everything that is kept. The same queries run on SQLite and on PostgreSQL."""
