"""Many processes and one PostgreSQL."""
