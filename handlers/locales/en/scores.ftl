command-top = High scores
command-stats = Your rounds, wins and streak

activity-name = My new name
top = 🏆 <b>High scores</b>
top-class = 🏆 <b>High scores in this chat</b>
top-empty = No runs yet.
top-own = You: { $place }
top-runs = 🏃 <b>Best runs</b>
wins-week = 🏆 <b>Words won this week</b>
wins-none = None yet. Solve a word in a race, or find two letters of one that the chat solves.
wins-last-week = 👑 Last week: { $names } — { $count }
wins-ever = 🏛 <b>All time</b>
name-taken = Someone in one of your chats has a name like that. Try another.
daily-solvers = <b>Solved today: { $count }</b>
daily-nobody = Nobody here has solved it yet. Be the first!
daily-solver = { $name } — { $count ->
        [0] no wrong guesses
        [one] { $count } wrong guess
       *[other] { $count } wrong guesses
    }
daily-more = and { $count } more
daily-play = ▶️ Play today's word
run-cleared = You have solved every word there is!
stats =
    👤 <b>{ $name }</b>
    Rounds: { $rounds }
    Wins: { $wins }
    Streak: { $streak }
stats-best = Best run, { $level }: { $score }
change-name = Change my name
name-ask = Others see you as <b>{ $name }</b>. Type a new name.
name-set = Others see you as <b>{ $name }</b>.
name-too-long = A name can have up to { $limit } characters. Try a shorter one.
name-empty = A name needs at least one letter or digit.
name-unfit = That name is not fit for a classroom. Try another.
