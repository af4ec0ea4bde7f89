## What a maze lacks for the game

city-too-large = The city game takes mazes of up to { $limit } × { $limit } cells.
city-no-paul = The city game needs a G, where Paul starts.
city-no-thief = The city game needs an S, where the thieves start.
city-no-bags = The city game needs at least one money bag (“.” in a maze file).
city-bag-out-of-reach = Paul cannot reach the bag at { $cell }, so the game could not be won.

## What is happening

mode-normal = Normal
mode-vigilance = Vigilance
mode-flight = Flight
mode-jailed = In jail
city-status-normal = Collect every bag and keep clear of the thieves; each ${ $price } of budget buys a patrol car.
city-status-vigilance = Thief { $thief } is in [vigilance:vigilance], pacing the same cells. Nobody programmed that: click him to see why.
city-status-both-vigilance = Both thieves are in [vigilance:vigilance], pacing the same cells. Nobody programmed that: click one to see why.
city-status-patrol = Paul has the patrol car and the thieves are in [flight:flight]: touch one to send him to jail.
city-status-caught = A thief [blocked:caught] Paul: { $lives } { $lives ->
        [one] life
       *[other] lives
    } left.
city-status-won = Paul has every bag, and the city is safe. Drag the timeline to study any moment.
city-status-lost = Paul has no lives left. Drag the timeline back, and play on from before it went wrong.

## A moment of the game, side by side

moment-astar-agrees = [path:A*] would have gone { $dir } too, on a path of cost { $cost }.
moment-astar-differs = [path:A*] would have gone [path:{ $dir }] instead, on a path of cost { $cost }.
moment-astar-chasing = [path:A*] cannot flee; chasing, it would have gone { $dir }, on a path of cost { $cost }.
moment-astar-stays = [path:A*] would have stayed: it has no move toward Paul.
moment-next-step-agrees = With [thief:next step] he would have gone { $dir } too.
moment-next-step-differs = With [thief:next step] he would have gone [thief:{ $dir }] instead.
moment-next-step-stays = With [thief:next step] he would have stayed too.
moment-account = At { $time }, thief { $thief } is at { $cell } and Paul at { $target }. { $why } { $other }
moment-changed = You have changed this moment, so it is now an experiment of your own. The game itself is as it was.
moment-back = ← Game

## Around the board

city-rule-of = Rule of thief { $thief }
city-turn-based = Turn by turn
city-new-game = New game
city-board = The city, with Paul at { $cell }
city-thief-at = Thief { $thief } at { $cell }
banner-start = Collect the city's money!
banner-start-how = Press an arrow key, or W A S D, to set Paul walking.
banner-won = The city is safe!
banner-lost = The thieves win this one.
banner-score = Your score: { $score }.
panel-lives = Lives: { $lives }
panel-score = { $score } points
panel-bags = { $bags } { $bags ->
        [one] bag
       *[other] bags
    } left
panel-budget = Budget: ${ $budget } of ${ $price }
panel-patrol = Patrol car: { $seconds } s left
panel-thief = Thief { $thief }
panel-why = Why?
panel-why-thief = Why did thief { $thief } go that way? (key { $thief })
panel-play-on = Play on from here
panel-watch = Watch the game
panel-play-again = Play again
panel-replay = Replay with { $rule }
panel-same-keys = The same keys, from { $time }
panel-tally = { $rule }: [vigilance:vigilance × { $episodes }], { $lost } { $lost ->
        [one] life
       *[other] lives
    } lost
panel-two-rules = { $first } and { $second }
panel-mixed-rules = Before, with several rules
hint-playing = Arrows or W A S D steer. Paul walks on until a wall stops him. Space pauses.
hint-paused = Paused. Steer to go on, drag the timeline to rewind, or click a thief to see why he moved.
hint-turns = Each arrow plays one turn. Space plays one without turning Paul, and Backspace goes back one.
hint-reviewing = ← and → move through time. Click a thief to see why he moved. Enter plays on from here.
hint-cued = ← and → move through time. Enter or Space plays the recording.
hint-replaying = Replaying your keys. Enter takes over.
hint-over = ← and → move through time. Enter starts a new game.
timeline = Timeline
timeline-life-lost = Life lost
timeline-vigilance = Thief { $thief }: vigilance from { $time }
banner-start-touch = Swipe on the city to set Paul walking.
hint-touch = Swipe on the city to steer. Paul walks on until a wall stops him.
hint-touch-reviewing = Drag the timeline to move through time. Tap a thief to see why he moved.
city-invite = Play
