command-morse = Turn text into Morse code, or back

# Not shown: the file in engine/morse/data that this language's readers start from.
morse-alphabet = latin

morse-usage =
    📡 <b>Type anything</b>, and I turn it into Morse code.

    I read code too, typed or whistled into a voice note. Tap this to copy it, then send it:
    <code>.... .. / - .... . .-. .</code>
morse-usage-class =
    📡 <b>Reply to this message</b> with any text, and I turn it into Morse code. I read code too.

    Or try <code>/morse Hello class</code>
morse-spacing = Put a space between letters, and / between words.
morse-table = 🔤 All signs
morse-stopped = Morse is off. What next?
activity-morse = Morse code
morse-no-text = That message has no text to convert. Reply to one that has, or try <code>/morse Hello</code>

morse-unknown-character = Morse code has no sign for <code>{ $typed }</code> (character { $position }).
morse-unknown-sign = <code>{ $typed }</code> (sign { $position }) is not a Morse sign.
morse-unknown-more = And { $count } more.
morse-known-letters = I have no table for those letters.
morse-check-spaces = Check that there is a space after each sign.
morse-partial = Here is the rest, with { $gap } in each gap:
morse-other-reading = In another alphabet it reads:
morse-in = { $alphabet ->
        [latin] In Latin letters
        [russian] In Russian letters
        [ukrainian] In Ukrainian letters
       *[other] { $name }
    }
morse-fallbacks = Sent as other letters, as they have no sign: { $list }
morse-send-again = I cannot use that message, as it is too long or too old. Send the text, or a part of it, with /beep or /morse.

## Sound

beep-usage = Send text or code after /beep, and I make it sound: <code>/beep SOS</code>
beep-coming = 🎧 Here it comes.
beep-too-long = That is over 5 minutes of sound. At { $wpm } WPM the first { $count } signs fit. Send less, or raise the speed in /settings.
morse-listen = 🔊 Listen
morse-speed = { $wpm } WPM, { $pitch } Hz
morse-silent = No Morse found: the recording is silent. Check that nothing covers the microphone, and try again.
morse-no-tone = No Morse found: I hear sound, but no clear tone. Whistle or beep close to the phone, in a quiet place. I cannot read a spoken “dit-dah”.
morse-no-morse = No Morse found: I hear a tone, but no dots and dashes in it. Make a dash three times as long as a dot, and pause between letters.
morse-no-sound = That video has no sound. Send it with the sound on, or send a voice note.
morse-unreadable = I cannot open that recording: it is broken, or of a kind that I do not know. Send a voice note, a video message, or an OGG, MP3, M4A or WAV file.
morse-too-long = That recording is over 5 minutes long. Send a shorter one.
morse-too-large = That file is over 20 MB, the most that a bot can fetch. Send a smaller one.
morse-being-asked = That is being asked in a lesson or a race right now, so you do the listening! I will read it once that is over.
morse-unread-station = ⚠️ I also heard a second station, and could not read all of it.
morse-stations = Stations take turns here. Each turn has its own line.
morse-doubts = ⚠️ I am not sure of the signs in brackets: { $words }
morse-show = 👀 Show me
morse-picture-coming = 👀 Here it comes.
morse-picture = The dots and dashes, as I heard them.
morse-picture-doubts = Yellow: I am not sure.
morse-picture-slips = Red: there is no such sign.
morse-picture-cut = Only the first signs fit: { $count } of { $total }.
morse-reading-gone = I no longer have that reading. Reply to the recording with /morse.
morse-underscores = I read each underscore as a dash. Phones may drop underscores, so type hyphens instead.
option-speed = Morse speed
option-speed-value = { $value } WPM
option-farnsworth = Longer Morse gaps
option-farnsworth-value = { $value ->
        [0] Off
       *[other] { $value } WPM overall
    }
option-pitch = Morse pitch
option-pitch-value = { $value } Hz

## Inline mode

inline-code = Morse code
