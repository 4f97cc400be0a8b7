"""/study: each word from a card to typing it, and again on later days."""
