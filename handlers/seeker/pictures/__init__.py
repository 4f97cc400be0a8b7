"""The game's art. Worker processes import it, so it knows neither Telegram nor the database."""
