"""A class's people: who is in it, who runs it, its register, its clock and its mutes."""
