oddwords-usage =
    I reverse every second word of a sentence, up to its first full stop.

    <code>/oddwords what's the matter with kansas</code>
    gives: what's eht matter htiw kansas.

    To convert a message, reply to it with /oddwords.
oddwords-no-text = That message has no text to convert. Reply to one that has, or try <code>/oddwords one two three</code>

# The terminal shows these too, so each is one line.
oddwords-no-words = Write at least one word before the first full stop.
oddwords-not-a-letter = The character <code>{ $typed }</code> at position { $position } is not a letter. Use only letters, spaces and a full stop.
oddwords-word-too-long = Word { $number }, <code>{ $beginning }…</code>, has more than { $limit } letters. Shorten it or split it.
