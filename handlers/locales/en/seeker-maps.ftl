seeker-map-1-title = First steps
seeker-map-1-hint = Count the cells. “walk 4” goes four cells, “take” picks up a diamond. Finish at the blue lift.
seeker-map-2-title = Look behind you
seeker-map-2-hint = The hero only goes the way he is facing. “turn” faces him the other way.
seeker-map-3-title = Snakes
seeker-map-3-hint = Snakes bite whoever steps on them. “jump 2” flies over one cell and lands in the next.
