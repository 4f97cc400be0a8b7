menu-register = 📋 Register
activity-names = The register
register-none =
    📋 <b>{ $chat }</b> has no register, so I use pupils' own first names.
    Paste your names for them, and each pupil picks theirs once. You then also see who never came.
register = 📋 <b>{ $chat }</b>: { $claimed } of { $count } names claimed.
register-key = <i>✅ claimed · ▫️ free · ❓ not in the register. Tap a name to change it.</i>
register-add = ➕ Add names
register-post = 📣 Post the link
register-posted = The link is on its way to the class.
register-paste =
    📋 <b>Paste your pupils' names</b>, one to a line or with commas. The class will see them.
    Up to { $most } names of { $longest } characters.
register-commas = Which is right? A comma could part two pupils, or a surname and a first name.
register-answer-first = Answer the question about commas first, then send this part again.
register-no-names = I found no name there. Send the names as text.
register-too-long = Nothing was saved: “{ $name }” is over { $longest } characters. Put each name on its own line.
register-no-letters = Nothing was saved: “{ $name }” has no letters. Send it again without that.
register-too-many = Nothing was saved: that would make { $count } names, and a register holds { $most }.
register-added = Names added: { $count }.
register-known = There already: { $count }. To add a namesake, give an initial too.
register-namesakes = I numbered the namesakes ({ $names }). Rename them, so that each knows which to pick.
register-changed = That has changed meanwhile.

seat-unlisted = not in the register
seat-held = This is { $name } in Telegram.
seat-free = Nobody holds this name.
seat-unlink = Wrong pupil: unlink
seat-unlinked = The name is free. The pupil keeps their work, and picks again next time.
seat-rename = ✏️ Rename
seat-rename-ask = Type the new name.
seat-name = ✏️ Give a name
seat-name-ask = Type this pupil's name: a free one from the register, or a new one.
seat-remove = 🗑 Remove
seat-removed = Removed: { $name }.

claim-post = 📋 <b>Pick your name</b>, so that your teacher knows whose work is whose.
claim-open = Pick my name
claim-ask = 📋 <b>Which is your name</b> in { $chat }? You pick it only once.
claim-missing = My name is not here
claim-sure = Are you <b>{ $name }</b>? Only your teacher can change it later.
claim-yes = ✓ That's me
claim-taken = That name is no longer free.
claim-done = In { $chat } you are <b>{ $name }</b>. If that is wrong, tell your teacher.
claim-unlisted = You can go on. Your teacher will see that your name is missing.
claim-teacher = That link is for your pupils. The register is under /class.
