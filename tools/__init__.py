"""Scripts that rebuild the project's data. They are not installed with the bot."""
