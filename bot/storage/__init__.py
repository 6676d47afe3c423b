"""The database: schema, transactions and queries. The same SQL runs on SQLite and PostgreSQL."""
