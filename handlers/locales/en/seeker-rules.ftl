## The text in a flowchart. Each label is also a statement of the language.

seeker-block-start = Start
seeker-block-end = End
seeker-block-speed = Input speed
seeker-block-result = Output result
seeker-block-walk = Walk { $count }
seeker-block-jump = Jump { $count }
seeker-block-crawl = Crawl { $count }
seeker-block-take = Take diamond
seeker-block-wait = Wait { $count }
seeker-block-lie = Lie down
seeker-block-stand = Stand up
seeker-block-turn = Turn around
seeker-block-kick = Kick
seeker-block-wall = Wall ahead?
seeker-block-fire = Fire ahead?
seeker-block-repeated = Repeated { $count }?
seeker-yes = Yes
seeker-no = No

seeker-status-not_passed = Map not passed
seeker-status-one_branch = One branch checked
seeker-status-passed = Map passed

seeker-output-goal = Diamonds taken: { $taken } of { $total }. The goal is reached.
seeker-output-no-goal = Diamonds taken: { $taken } of { $total }. The goal is not reached yet.

seeker-name = Block { $id }, <b>{ $label }</b>
seeker-name-with-line = Block { $id }, <b>{ $label }</b> (line { $line })
seeker-at-block = { $block }: { $what }
seeker-at-line = Line { $line }: { $what }

## How a run ends

seeker-ending-reached = The hero has every diamond and takes the lift up!
seeker-ending-snake = the snake bit the hero. Jump over it.
seeker-ending-swords = the swords struck the hero. Lie down and crawl under them.
seeker-ending-fire = the fire burnt the hero. Wait in a loop until it goes out.
seeker-ending-wall = { $command ->
    [kick] a kick cannot break this wall, only ice.
   *[other] a wall is in the way.
  }
seeker-ending-standing = { $command ->
    [stand] the hero is already standing.
   *[other] the hero is standing. He must lie down first.
  }
seeker-ending-lying = { $command ->
    [lie] the hero is already lying down.
   *[other] the hero is lying down. He must stand up first.
  }
seeker-ending-hanging = the hero is hanging on a wall. Jump to climb it, or turn around and jump off.
seeker-ending-no_diamond = there is no diamond in this cell.
seeker-ending-ceiling = the hero cannot climb through the ceiling.
seeker-ending-no_foothold = the wall ends here, and there is no floor on top to climb onto.
seeker-ending-diamonds_left = { $left ->
    [one] a diamond is
   *[other] { $left } diamonds are
  } still to be taken before the hero can take the lift.
seeker-ending-not_in_lift = { $posture ->
    [lying] the hero is lying down, but must end standing in the lift.
    [hanging] the hero is hanging on a wall, but must end standing in the lift.
   *[standing] the hero has not reached the lift.
  }
seeker-ending-too_long = the run was stopped after { $limit } blocks. Look for a loop that never ends.

## The integrity check

seeker-fault-too_many_blocks = A chart holds up to { $blocks } blocks.
seeker-fault-no_start = The chart has no Start block.
seeker-fault-no_end = The chart has no End block.
seeker-fault-several_starts = a chart has only one Start.
seeker-fault-same_id = another block has the same number.
seeker-fault-same_cell = another block is in the same cell.
seeker-fault-off_grid = it is outside the grid.
seeker-fault-bad_count = its number is not allowed. A block that takes a number takes 1 to { $largest }.
seeker-fault-no_link = no link leaves it.
seeker-fault-no_yes_link = its Yes has no link.
seeker-fault-no_no_link = its No has no link.
seeker-fault-extra_link = it has more links than exits.
seeker-fault-link_to_nothing = its link leads to a block that is not there.
seeker-fault-link_to_start = a link cannot lead into Start.
seeker-fault-unreachable = no path leads to it from Start.
seeker-fault-never_ends = no path leads from it to End.

## Mistakes in a program's text

seeker-syntax-too_long = a program takes up to { $characters } characters.
seeker-syntax-too_many_blocks = a chart holds up to { $blocks } blocks, with Start and End. A loop can make it shorter.
seeker-syntax-too_deep = loops and branches nest up to { $deepest } deep.
seeker-syntax-unknown_command = “{ $typed }” is not a command.
seeker-syntax-unknown_question = “{ $typed }” needs a question: <code>wall</code> or <code>fire</code>.
seeker-syntax-lone_question = “{ $typed }” is a question. Put <code>if</code> or <code>while</code> before it.
seeker-syntax-bad_count = “{ $typed }” needs a whole number from 1 to { $largest }, in digits.
seeker-syntax-takes_no_count = “{ $typed }” has a number too many. To do something several times, use <code>repeat</code>.
seeker-syntax-extra_words = “{ $typed }” is more than one command. Put each on its own line, or <code>;</code> between them.
seeker-syntax-stray_start = “{ $typed }” can only come first, and may be left out.
seeker-syntax-stray_else = “{ $typed }” has no <code>if</code> of its own. Is an <code>end</code> missing or too early?
seeker-syntax-stray_end = “{ $typed }” has no <code>if</code>, <code>while</code> or <code>repeat</code> to close. Remove it.
seeker-syntax-missing_end = “{ $typed }” is never closed. Add <code>end</code> after its last command.
seeker-suggestion = Did you mean <code>{ $suggestion }</code>?
seeker-known-commands = The commands are: { $commands }.

## Mistakes in a map's text

seeker-mapfile-too_long = a map takes up to { $characters } characters.
seeker-mapfile-unknown_key = “{ $typed }” is not understood. Only <code>title:</code>, <code>hint:</code> and <code>par:</code> may come before the drawing.
seeker-mapfile-repeated_key = “{ $typed }” is given twice.
seeker-mapfile-long_title = a title takes up to { $title } characters.
seeker-mapfile-long_hint = a hint takes up to { $hint } characters.
seeker-mapfile-bad_par = the par must be a whole number from 1 to { $par }.
seeker-mapfile-no_drawing = there is no drawing. It begins with <code>+---+---+---+---+---+---+</code>
seeker-mapfile-too_few_lines = the drawing stops here, but needs { $height } lines.
seeker-mapfile-extra_line = “{ $typed }” comes after the drawing's { $height } lines. Remove it.
seeker-mapfile-tab = a tab has no fixed width. Use spaces.
seeker-mapfile-width = its length is { $length }, but each line of the drawing has { $width } characters. Count the spaces.
seeker-mapfile-bad_floor = “{ $typed }” should be <code>+---+</code> for a floor, or three spaces between the pluses.
seeker-mapfile-bad_wall = “{ $typed }” stands where a wall goes. Use <code>|</code>, <code>I</code>, <code>?</code> or a space.
seeker-mapfile-bad_thing = “{ $typed }” cannot be inside a cell. Use <code>&gt; &lt; * L S X F</code> or spaces.
seeker-mapfile-open_border = the border must be stone all round: <code>|</code> at the sides, <code>---</code> at the top and bottom.
seeker-mapfile-twice_in_cell = “{ $typed }” is in one cell twice.
seeker-mapfile-no_floor = “{ $typed }” has no floor. Draw <code>---</code> under its cell.
seeker-mapfile-no_start = the map has no start. Put <code>&gt;</code> or <code>&lt;</code> in a cell.
seeker-mapfile-several_starts = here is a second start. A map has one.
seeker-mapfile-no_lift = the map has no lift. Put <code>L</code> in a cell.
seeker-mapfile-several_lifts = here is a second lift. A map has one.
