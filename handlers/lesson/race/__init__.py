"""The class race: everyone plays their own copy of one word, on one shared keyboard."""
