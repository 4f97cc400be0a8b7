"""Diamond Seeker in the chat."""
