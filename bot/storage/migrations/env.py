"""Alembic runs this inside the transaction that `bot.storage.schema.migrate` holds."""

from alembic import context

context.configure(connection=context.config.attributes["connection"])
context.run_migrations()
