command-morse = Turn text into Morse code, or back

morse-usage =
    I turn text into Morse code, and code into text. Try one:

    <code>/morse Hello class</code>
    <code>/morse ... --- ...</code>

    Put a space between signs and / between words. To convert a message, reply to it with /morse.
morse-no-text = That message has no text to convert. Reply to one that has, or try <code>/morse Hello</code>

morse-unknown-character = Morse code has no sign for <code>{ $typed }</code> (character { $position }).
morse-unknown-sign = <code>{ $typed }</code> (sign { $position }) is not a Morse sign.
morse-unknown-more = …and { $count } more.
morse-check-spaces = Check that there is a space after each sign.
morse-partial = Here is the rest, with { $gap } in each gap:
