"""The way in: the menus, /help, /settings, /class, /privacy, and where typed text goes."""
