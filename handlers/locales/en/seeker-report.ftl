## A pupil's charts

report-which-map = <b>{ $name }</b>: which map?
report-which-pupil = Whose charts shall I show?
report-no-chart = There is no chart to show.
report-best-of = <b>{ $name }</b>'s chart that passed · { $count } { $count ->
        [one] block
       *[other] blocks
    }
report-chart-of = <b>{ $name }</b>'s chart in progress · { $count } { $count ->
        [one] block
       *[other] blocks
    }
report-best-lost = The map was passed with an earlier chart, which was not kept.
report-failures = Failed runs: { $count }
report-failures-since = Failed runs since the pass: { $count }
report-hints = 💡 Used hints, up to step { $step }

## The class at a glance

menu-overview = 🗺 Class at a glance
overview-title = 💎 <b>{ $title }</b>: pupils and maps
overview-note = Stuck means { $runs } or more failed runs and no pass.
overview-empty = Nobody has begun a map yet.
overview-hardest = <b>{ $map }</b>: { $count } stuck · { $reason }
overview-star = star
overview-passed = passed
overview-stuck = stuck
overview-begun = begun
overview-hint = used a hint
overview-why =
    Commonest
    reason to fail
overview-reason-snake = snake
overview-reason-swords = swords
overview-reason-fire = fire
overview-reason-wall = hit a wall
overview-reason-standing = standing
overview-reason-lying = lying down
overview-reason-hanging = hanging
overview-reason-no_diamond = no diamond
overview-reason-ceiling = ceiling
overview-reason-no_foothold = no foothold
overview-reason-diamonds_left = diamond left
overview-reason-not_in_lift = not in the lift
overview-reason-too_long = endless loop
overview-reason-faulty = broken chart

## Bringing back the chart that passed

seeker-key-best = ✅ My chart that passed
seeker-key-best-anyway = Replace it
seeker-best-back = The chart that passed is back.
seeker-ask-best = The chart that passed would take the place of the one you drew. Replace it?
