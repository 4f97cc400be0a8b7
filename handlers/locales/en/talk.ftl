# What people type during a round, in place of a guess. Each is a list, with commas.
# The name after `typed-` is a command's, or `hint`, or `talk` for words that only cost nothing.

typed-hint = hint, hints, clue, a hint, hint please, hint pls, give me a hint
typed-help = help, help me, help please, rules, how to play
typed-stop = stop, quit, exit, give up, i give up, stop the game
typed-start = menu, start
typed-hangman = hangman, play, play again, new game
typed-settings = settings
typed-top = top
typed-stats = stats
typed-talk = hi, hey, hello, bye, thanks, thank you, thx, please, pls, sorry, ok, okay, yes, yeah,
    yep, no, nope, what, why, huh, wait, idk, dunno, lol, omg, wow, oops, ugh, hmm, hmmm, haha,
    hahaha, bruh, yay, cool, again, next, skip, back, cancel, undo, pause

outcome-ruled_out = That does not fit. No ❤️ lost.
reply-is-no-guess = A reply to that message is no guess, so it costs you nothing. Send your guess by itself.
no-hints-here = There is no hint to take here. Asking costs you nothing.
board-all-out = ❌ All who played are out.
board-last-call = ⏳ Anyone else? 1 minute!
stop-sure = <b>{ $activity }</b>: stop now?
stop-yes = Yes, stop
stop-no = Keep playing
stop-dropped = The game goes on.
