"""Where sessions are kept: in memory, in SQLite or in Postgres."""
