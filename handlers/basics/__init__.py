"""What belongs to no one game: the menu, the settings, and where a typed message goes."""
