# One short line on the animation. The caption under it says the rest.
seeker-film-reached = Hooray! You made it!
seeker-film-snake = Ouch! The snake!
seeker-film-swords = Ouch! The swords!
seeker-film-fire = Ouch! The fire!
seeker-film-wall = A wall is in the way
seeker-film-standing = He is standing
seeker-film-lying = He is lying down
seeker-film-hanging = He is hanging on a wall
seeker-film-no_diamond = No diamond here
seeker-film-ceiling = The ceiling is in the way
seeker-film-no_foothold = Nothing to hold on to
seeker-film-diamonds_left = Not all diamonds are taken
seeker-film-not_in_lift = He is not in the lift
seeker-film-too_long = It goes on and on…
seeker-film-skip = Skipping ahead…
seeker-film-ready = Your flowchart
