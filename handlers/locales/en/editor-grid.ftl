## The editor's palette, grid and toolbar. The page puts a number in place of %s.

editor-grid-palette = Blocks and commands
editor-grid-oval = Start and end
editor-grid-parallelogram = Data
editor-grid-rectangle = Actions
editor-grid-rhombus = Questions
editor-grid-sheet = Flowchart. Shift and an arrow choose a cell. Enter edits a number or, in link mode, picks an exit and then an entry. [ and ] zoom.
editor-grid-block = Block %s
editor-grid-faulty = has a fault

editor-grid-tools = Chart tools
editor-grid-delete = Delete
editor-grid-left = Move left
editor-grid-up = Move up
editor-grid-down = Move down
editor-grid-right = Move right
editor-grid-number = The block's number
editor-grid-less = One less
editor-grid-more = One more
editor-grid-undo = Undo
editor-grid-redo = Redo
editor-grid-area = Select
editor-grid-link = Link
editor-grid-overview = Overview
editor-grid-check = Check
editor-grid-run = Run

editor-grid-hint-ended = Now press Run, or press Link to join the blocks yourself.
editor-grid-hint-area = Drag over the cells, or tap two corners.
editor-grid-hint-link = Pick a red dot, then a blue one. Top to bottom joins a whole column.
editor-grid-hint-held = Now pick a blue dot. An empty spot erases the link.
editor-grid-hint-overview = This is the whole chart. Press Overview again to edit it.

editor-grid-choose-cell = Pick a cell first, then a block.
editor-grid-no-adding = Press Link again to add blocks.
editor-grid-no-entry = No link can lead to Start.
editor-grid-occupied = That cell is taken, so nothing moved.
editor-grid-edge = The grid ends here.
editor-grid-too-many = A chart holds up to %s blocks.
editor-grid-bad-number = Use a whole number from 1 to %s.
