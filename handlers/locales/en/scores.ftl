command-top = High scores
command-stats = Your rounds, wins and streak
command-name = Your name in the scores

activity-name = My new name
top = 🏆 <b>High scores</b>
top-class = 🏆 <b>High scores in this chat</b>
top-empty = No runs yet.
top-own = You: { $place }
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
