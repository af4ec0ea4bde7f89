## What a ghost is thinking

ghost-home = At home
ghost-frightened = Frightened
ghost-eaten = Going home
period-scatter = Scatter
period-chase = Chase
period-fright = Fright
period-pause = Pause
thought-chase = { $ghost } is at { $cell }, in [thief:chase] mode, so his personality chooses his target.
thought-chase-as = { $ghost } is at { $cell }, in [thief:chase] mode, and chooses his target as { $other } would.
thought-scatter = { $ghost } is at { $cell }, in [path:scatter] mode, so he takes no notice of the player.
thought-frightened = { $ghost } is at { $cell } and [flight:frightened], so he has no target.
aim-player = His target is the player's own cell, { $target }.
aim-ahead = The player is at { $player }, facing { $dir }; { $cells } { $cells ->
        [one] cell
       *[other] cells
    } ahead is { $cell }.
aim-is = So his target is { $target }.
aim-overflow = Facing up, a bug in the arcade also counts { $cells } to the left, which gives { $cell }.
aim-arrow = He draws an arrow from { $ghost }, at { $from }, to { $pivot }.
aim-doubled = He doubles it: 2 × { $pivot } − { $from } = { $target }, his target.
aim-measure = His distance from the player at { $player }, squared, is { $squared }. The circle of 8 cells is at 64.
aim-far = That is far enough, so his target is the player, { $target }.
aim-near = That is too near, so he makes for his corner: his target is { $target }.
aim-loop = His target is { $target }, on the loop that he walks in his corner.
aim-corner = His target is { $target }, beyond a corner. He can never reach it, so he ends up circling there.
aim-floor = A* cannot reach that, so he takes the nearest floor, { $cell }.
ghost-measure = His place { $cell } minus { $target } gives [dx:Dx = { $dx }] and [dy:Dy = { $dy }].
ghost-weigh = From the cell { $dir }, the distance to the target, squared, is { $squared }.
ghost-stays = His rule finds no way, so he stays where he is.
ghost-avoids = He would go { $wanted }, but another ghost is in that corridor, so he goes [thief:{ $dir }].
ghost-reverses = The mode has just changed, so he must turn back, whatever his target: he goes [thief:{ $dir }].
ghost-random = He draws lots among the ways that are not back, and goes [thief:{ $dir }].
ghost-steps-aside = He is on his own target, so he takes the neighbour farthest from the player, and goes [thief:{ $dir }].
ghost-planned = He takes the first move of A*'s path, and goes [thief:{ $dir }].
ghost-nearest = He takes the way that leaves him nearest in a straight line, and goes [thief:{ $dir }].
ghost-goes = That way is free, so he goes [thief:{ $dir }].
ghost-other-agrees = { $did } { $rule } would do the same.
ghost-other-differs = { $did } { $rule } would go [path:{ $dir }] instead.
thought-at = His last choice, at { $time }
thought-next = His next move
thought-board = Board of the ghost's decision
targets-title = The ghosts' targets
targets-board = Targets by { $rules }, with the player at { $cell }
targets-all = All
targets-hint = Drag anyone, or move one with Shift and an arrow.
targets-face = Face { $dir }
targets-line = { $ghost } aims at { $target }, and goes { $dir }.
targets-line-still = { $ghost } aims at { $target }.
targets-needs-maze = This takes a maze of up to { $limit } × { $limit } cells, with a G where the player stands.
csv-ghost = ghost
csv-rules = rules
csv-target = target { $axis }
ask-target = { $ghost } is chasing, by { $rules }. The player is at { $player }, facing { $dir }. Click { $ghost }'s target. It may be a wall, or outside the maze.
ask-target-far = On this maze the target is too far outside to be clicked.
wrong-target-other = { $cell } would be right by { $rules }, but those are not the rules here.
wrong-target-overflow = { $cell } is what the programmers meant. But the player is facing up: remember the bug.
wrong-target-pivot = { $cell } is only the middle of his arrow. Go as far again.
wrong-target-player = { $cell } is the player's own cell, and this ghost is not aiming there now.
wrong-target = He is not aiming at { $cell }. Start from the player's cell, and count.
ask-swerve = { $ghost } is coming, by { $rules }. The player faces him, looking { $dir }. Click where the player should stand, so that { $ghost } turns away.
hint-swerve = He aims ahead of the player. Get so close that this is no longer between the two of you.
right-swerve = His target is { $target }. { $did }
wrong-swerve-line = From { $cell } the player is not facing him along a clear street.
wrong-swerve-comes = His target is { $target }, so he keeps coming.
wanted-four-cells = Give four cells, for Blinky, Pinky, Inky and Clyde.
add-target = Predict a ghost's target
add-swerve = Make Pinky swerve
thought-hint = Press → to follow his thinking.
