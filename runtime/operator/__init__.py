"""`chalkbot setup` and `chalkbot check`: for whoever runs the bot, who may be no programmer."""
