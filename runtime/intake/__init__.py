"""Everything on its way from Telegram: stored first, then applied in each chat's order."""
