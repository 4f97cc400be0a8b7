"""The games: rules and data, with no Telegram, database, clock or interface language."""
