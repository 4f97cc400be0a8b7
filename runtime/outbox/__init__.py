"""Everything on its way to Telegram. Pacing, retries and Telegram's errors end here."""
