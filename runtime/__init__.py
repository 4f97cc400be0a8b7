"""What any feature runs on. It knows no game."""
