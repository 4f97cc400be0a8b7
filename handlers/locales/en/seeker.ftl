menu-seeker = 💎 Diamond Seeker
activity-seeker = Diamond Seeker
seeker-in-private = 💎 <b>Diamond Seeker</b>: program a hero past snakes, swords and fire to the diamonds. Everyone plays in a private chat with me, and the teacher sees their maps in /marks.
seeker-enrolled = The teacher of <b>{ $title }</b> will see your Diamond Seeker maps and charts.
seeker-no-such-map = The maps are numbered from 1 to { $last }. Try <code>/seeker 1</code>.
seeker-stopped = Your programs and stars are kept.

seeker-par = par: { $count } { $count ->
        [one] block
       *[other] blocks
    }
seeker-how = Take every diamond and finish at the blue lift. Tap <b>Build</b>, or type commands such as <code>walk 2; take</code>.
seeker-program = Your program · { $count } { $count ->
        [one] block
       *[other] blocks
    }
seeker-drawn = You drew this chart, so it has no text. Blocks: { $count }.
seeker-mend = Mend it and send it again. Your saved program has not changed.
seeker-that-is-a-map = That looks like a map. Send /map first, and then the map.

seeker-key-build = 🧩 Build
seeker-key-run = ▶️ Run
seeker-key-previous = ‹ Previous
seeker-key-reset = ⏹ Reset
seeker-key-next = Next ›
seeker-key-onward = 🎉 On to the next map
seeker-key-unpassed = 🗺 More maps
seeker-key-back = ‹ Map
seeker-key-restore = ↩️ Old program
seeker-was-reset = The hero is at the start. Your program is kept.
seeker-kept = Your program is kept.

seeker-key-more = more…
seeker-key-repeat = repeat
seeker-key-while = while…
seeker-key-if = if…
seeker-key-data = in / out…
seeker-key-else = else
seeker-key-end = end
seeker-key-undo = ⌫ Undo
seeker-key-clear = 🗑 Clear
seeker-tip-next = Tap a command.
seeker-tip-count = Tap a number or a command.
seeker-tip-inside = Fill it, then tap <b>end</b>.
seeker-tip-then = Fill it, then <b>else</b> or <b>end</b>.
seeker-tip-question = What should he look for?
seeker-tip-data = <b>speed</b> asks how fast to play the run. <b>result</b> tells how many diamonds are taken.
seeker-no-count = A number goes after walk, jump, crawl, wait or repeat.
seeker-count-limit = Numbers go from 1 to { $most }.
seeker-no-else = “else” goes inside an “if”, once.
seeker-no-end = “end” closes a repeat, while or if. None is open.
seeker-no-undo = There is nothing to undo.
seeker-cleared = Cleared. Undo brings it back.
seeker-restored = Your old program is back.

seeker-ask-overwrite = You drew a chart for this map. A new program would erase it. Replace it?
seeker-key-overwrite = Replace it
seeker-key-keep = Keep my chart
seeker-overwritten = Replaced.
seeker-changed = The chart has changed meanwhile, so I kept it.

seeker-ask-speed = How fast shall the hero go?
seeker-key-slow = 🐢 Slow
seeker-key-normal = 🚶 Normal
seeker-key-fast = 🐇 Fast
seeker-key-fastest = 🚀 Very fast
seeker-nothing-to-run = There is no program yet. Tap Build, or type some commands.
seeker-faulty = The chart cannot run yet.
seeker-running = Off he goes…
seeker-other-branch = That works { $walls ->
        [1] with
       *[0] without
    } the random wall. Tap <b>Run</b> again to check the other case.
seeker-star = ⭐ You met the par: a star!
seeker-over-par = For a star, do it in { $count } { $count ->
        [one] block
       *[other] blocks
    }.

activity-map = My own map
map-for-class = 🗺 <b>A map for { $title }</b>
map-for-anyone = 🗺 <b>A map of your own.</b> To see a class's results on it, send /map in that class instead.
map-how = Copy this, change it, and send it back as a message or a .txt file.
map-template =
    title: My map
    hint: Jump over the snake, and kick the ice.
    par: 5
map-legend =
    In a cell, on a floor: <code>&gt;</code> or <code>&lt;</code> the start, <code>L</code> the lift, <code>*</code> a diamond, <code>S</code> a snake, <code>X</code> swords, <code>F</code> fire.
    Between cells: <code>|</code> stone, <code>I</code> ice, <code>?</code> a random wall, <code>---</code> a floor.
    Par is the number of blocks that earns a star.
map-limits = You can keep { $maps } maps, and a file can have { $size } KB. /stop cancels.
map-not-text = Send the map as a message, or as a .txt file of up to { $size } KB.
map-unfit = The title or the hint has a word that I do not show in class.
map-again = Mend it and send it again, or /stop.
map-untitled = A teacher's map
map-way-found = ✅ This map can be solved.
map-way-likely = ✅ There is a way through. I have not checked that one program can handle the fire or the random walls, so try it.
map-way-none = ⚠️ This map cannot be solved: no way takes every diamond and ends at the lift.
map-way-unknown = ❔ My quick search could not tell whether it can be solved, so try it.
map-draw-or-type = Tap <b>Draw a map</b>, or type one.
map-too-many-drafts = You have { $maps } drawings that are not shared. Share or delete one to draw another.
map-par-own = ⭐ Par is { $par }, from your own chart.
map-par-met = ⭐ Par is { $par }, and a chart has met it.
map-par-unmet = ⚠️ Nobody has met the par of { $par } yet, so the star may be out of reach.
map-par-none = ⚠️ You have not passed it yet, so it has no par and no star. Your passing chart will set the par.
map-change-keeps = Pupils keep their charts, passes and stars.
map-change-loses = ⚠️ Pupils whose charts no longer pass: { $pupils }. They will lose the pass and its star, and keep their drafts.
map-read-first = Read the warning first.
map-updated = Pupils now get the changed map, by the same link:
map-ask-discard = Delete your changes to <b>{ $title }</b>? The shared map stays as it is.
map-discarded = The changes are deleted.
map-key-draw = ✏️ Draw a map
map-key-edit = ✏️ Edit
map-key-text = 📄 Text
map-key-share-anyway = ⚠️ Share anyway
map-key-update = 📣 Share changes
map-key-update-anyway = ⚠️ Share changes
map-key-try = ▶️ Try it
map-key-share = 📣 Share
map-key-play = 💎 Play this map
map-key-forward = Send the link to a chat
map-key-delete = 🗑 Delete
map-invitation = A new Diamond Seeker map for the class!
map-posted = I have posted it in the class. This link opens it too:
map-link = This link opens the map:
map-too-many = You have { $maps } maps already. Send /map, open one and delete it.
map-ask-delete = Delete <b>{ $title }</b>, with every pupil's chart and star for it?
map-deleted = The map is deleted.
map-gone = That map has been deleted or replaced. /seeker has the others.
seeker-key-draw = ✏️ Draw the flowchart
seeker-has-drawn = This map has a chart that you drew.
task-maps = 💎 Seeker maps
task-maps-title = Maps { $first } to { $last }
task-maps-words = maps, map, seeker, seeker maps
