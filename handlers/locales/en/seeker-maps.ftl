seeker-map-1-title = First steps
seeker-map-1-hint = “Walk 4” goes four cells. “Take diamond” in its cell, then finish at the blue lift.

seeker-map-2-title = Look behind you
seeker-map-2-hint = The hero only goes the way he faces. “Turn around” faces him the other way.

seeker-map-3-title = Snakes
seeker-map-3-hint = Snakes bite. “Jump 2” flies over one cell, and you can jump further.

seeker-map-4-title = Heads down
seeker-map-4-hint = Go under the swords: “Lie down”, then “Crawl”. “Stand up” in the lift.

seeker-map-5-title = Thin ice
seeker-map-5-hint = “Kick” breaks an ice wall and takes you one cell forward.

seeker-map-6-title = Over the edge
seeker-map-6-hint = Falling does not hurt. Step off the edge: the hero drops and walks on.

seeker-map-7-title = Islands
seeker-map-7-hint = A jump flies straight, and only then falls. What is under its last cell?

seeker-map-8-title = The tower
seeker-map-8-hint = Jump at a wall and you hang on it. Then “Jump 2” climbs two rows.

seeker-map-9-title = Wall to wall
seeker-map-9-hint = Climb another wall first, then “Turn around” as you hang and jump across.

seeker-map-10-title = Down the stairs
seeker-map-10-hint = { $drawing ->
        [1] Count the steps and loop: link No of “Repeated 3?” to the moves, and them back to it.
       *[0] The steps are all alike, so count them and loop: “repeat 3”, commands, “end”.
    }

seeker-map-11-title = Up the stairs
seeker-map-11-hint = Each step is a little wall. Work out how to get one diamond, then repeat it.

seeker-map-12-title = Snake house
seeker-map-12-hint = The floors look different, but can the same commands get you across each one?

seeker-map-13-title = Fire!
seeker-map-13-hint = { $drawing ->
        [1] Stand next to it and ask “Fire ahead?”. On Yes, wait and link back to ask again.
       *[0] Stand next to it and keep checking: “while fire”, “wait”, “end”.
    }

seeker-map-14-title = The well
seeker-map-14-hint = The fire below is out of sight. But all fires burn and go out together…

seeker-map-15-title = The ghost wall
seeker-map-15-hint = { $drawing ->
        [1] Go up to it and ask “Wall ahead?”. Draw one way from Yes and another from No.
       *[0] Go up to it and plan two ways: “if wall”, one way, “else”, the other, “end”.
    }

seeker-map-16-title = How far?
seeker-map-16-hint = { $drawing ->
        [1] Ask “Wall ahead?”. On No, move one cell and link back to ask again.
       *[0] Which wall will stop you? Loop until one is ahead: “while not wall”.
    }

seeker-map-17-title = The ice palace
seeker-map-17-hint = A kick works even where there is no ice. And a loop can go inside another loop!

seeker-map-18-title = The treasury
seeker-map-18-hint = Diamonds repeat along a floor, and the floors repeat too. Start with one floor.

seeker-map-19-title = Two towers
seeker-map-19-hint = The low tower is a good place to jump from.

seeker-map-20-title = The attic
seeker-map-20-hint = Climb through the hole, and jump off the wall. Is the next floor very different?

seeker-map-21-title = The rock climber
seeker-map-21-hint = Three walls lead to the top. Can you climb them all in the same way?

seeker-map-22-title = The long way down
seeker-map-22-hint = You know all these dangers. Solve one floor, run it, then add the next.

seeker-map-23-title = Over or under
seeker-map-23-hint = Only one of the two ways goes through the fire. A loop can go inside a branch.

seeker-map-24-title = The last diamond
seeker-map-24-hint = One diamond lies at the very bottom. The outer wall will help you back up.
