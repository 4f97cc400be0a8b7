"""/learn: Morse code by Koch's method."""
