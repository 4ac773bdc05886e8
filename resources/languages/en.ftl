### The words of the window, in Fluent: https://projectfluent.org/fluent/guide/
###
### "At most N" counts the letters that fit at full size. Longer text wraps or shrinks, and
### `cargo test languages` says where it cannot. A heading is shown in capitals.
### Any argument that is a count may choose a plural form, even where English does not.

# What the language calls itself, on one line.
language-name = English
# The window's title. $state is the screen, and how things stand on it.
title = Snake — { $state }

## Numbers, dates and lists

# A time in a game: 1:07.4.
stopwatch = { $minutes }:{ $seconds }.{ $tenths }
decimal = { $whole }.{ $fraction }
percent = { $number }%
# Of a board, in cells.
size = { $width }x{ $height }
# Joins any two neighbours of a list.
list = { $first }, { $next }
# $month and $day have two figures each. At most 10.
date-numeric = { $year }-{ $month }-{ $day }
# $date is date-numeric. The hour runs to 23.
date-and-time = { $date } { $hour }:{ $minute }
# $month is month-after-day.
date-day = { $day } { $month }
# A heading. $date is date-day. At most 14.
date-weekday = { $weekday } { $date }
# A heading. $month is month-alone. At most 10.
date-month = { $month } { $year }
# At most 5.
month-after-day = { $month ->
    [1] Jan
    [2] Feb
    [3] Mar
    [4] Apr
    [5] May
    [6] Jun
    [7] Jul
    [8] Aug
    [9] Sep
    [10] Oct
    [11] Nov
   *[12] Dec
}
# At most 5.
month-alone = { $month ->
    [1] Jan
    [2] Feb
    [3] Mar
    [4] Apr
    [5] May
    [6] Jun
    [7] Jul
    [8] Aug
    [9] Sep
    [10] Oct
    [11] Nov
   *[12] Dec
}
# At most 4.
weekday = { $weekday ->
    [1] Mon
    [2] Tue
    [3] Wed
    [4] Thu
    [5] Fri
    [6] Sat
   *[7] Sun
}

## Keys, as they are printed on a keyboard. At most 6.

key-space = Space
key-enter = Enter
key-delete = Del
key-escape = Esc
key-tab = Tab
key-control = Ctrl
key-command = Cmd
key-shift = Shift

## Keys that steer. At most 12.

key-any = Any key
key-insert = Insert
key-home = Home
key-end = End
key-page-up = PageUp
key-page-down = PageDown
key-numpad = Num { $digit }
# All four of a player's keys.
key-set-arrows = Arrows
key-set-numpad = Number pad

## Buttons and hints on many screens. At most 10, and shorter is better.

back = Back
cancel = Cancel
# What the arrow keys do to the focus.
move = Move
# What left and right do to a value.
change = Change
choose = Choose
copy = Copy
paste = Paste
quit = Quit
# Starts a game.
play = Play
pause = Pause
resume = Resume
discard = Discard
# Watch the recording of a run.
replay = Replay
# Play against the ghost of a recorded run.
race-it = Race it
# Steer on from here, in place of the autopilot or the recording.
take-over = Take over

## Screens. Each is a heading, and most are buttons of the menu. At most 12.

menu = Menu
menu-continue = Continue
journey = Journey
puzzles = Puzzles
editor = Editor
calendar = Calendar
autopilot = Autopilot
scores = Scores
settings = Settings
keys = Keys
saves = Saved runs
# The gallery of extra rules.
twists = Twists
# While a long run is being read.
opening = Opening

## Rows and questions

# A row of a list, in the title.
row-value = { $label }: { $value }
on = on
off = off
# The answer that destroys nothing.
question-keep = Keep
question-warning = This cannot be undone.

## Games. A name is a heading, of at most 12.

mode-classic = Classic
mode-classic-about = Eat apples, grow, and fill the board.
mode-arcade = Arcade
mode-arcade-about = Faster with each apple, and worth more.
mode-chase = Chase
mode-chase-about = Eat nine numbers before the monster gets you.
# Classic with a target, against the clock.
sprint = Sprint
# The game of the day, which is the same for everyone.
daily = Daily
daily-of = Daily { $date }
# Several snakes on one board.
party = Party
# A game with the player's own rules.
custom = Custom
stage = Stage { $number }
maze = Maze
score = Score { $score }
# Headings: what someone who is sent a run has to do.
beat-score = Beat { $score }
beat-time = Beat { $time }

## Twists, which are extra rules. A name has at most 9. "-detail" is its form inside a list.

twist-wrap = Wrap
twist-wrap-detail = wrap
twist-wrap-about = Leave by one edge, come in at the other.
twist-walls = Walls
twist-walls-detail = walls
twist-walls-about = Every second apple raises a wall.
twist-portals = Portals
twist-portals-detail = portals
twist-portals-about = Go in at one ring, come out of the other.
twist-bonus = Bonus
twist-bonus-detail = bonus
twist-bonus-about = Every fifth apple brings a critter worth 5.
twist-poison = Poison
twist-poison-detail = poison
twist-poison-about = A deadly toadstool moves with each apple.
twist-peaceful = Peaceful
twist-peaceful-detail = peaceful
twist-peaceful-about = Nothing kills, and you may cross yourself.
twist-speedup = Speedup
twist-speedup-detail = speedup
twist-speedup-about = Faster with each apple, and worth more.
twist-monster = Monster
twist-monster-detail = monster
twist-monster-about = A monster hunts your head.
twist-swap = Swap
twist-swap-detail = swap
twist-swap-about = After each meal, your tail becomes your head.
twist-mirror = Mirror
twist-mirror-detail = mirror
twist-mirror-about = Your reflection eats too. Do not touch it.
twist-beads = Beads
twist-beads-detail = beads
twist-beads-about = Only the beads are solid. Cross between them.
twist-stone = Stone
twist-stone-detail = stone
twist-stone-about = Each meal turns your track to stone for a while.
twist-pairs = Pairs
twist-pairs-detail = pairs
twist-pairs-about = Bite one apple, and come out at its twin.
twist-wings = Wings
twist-wings-detail = wings
twist-wings-about = The apples fly. Head them off.
twist-crates = Crates
twist-crates-detail = crates
twist-crates-about = Push the crate onto the mark.
twist-lasso = Lasso
twist-lasso-detail = lasso
twist-lasso-about = Loop round fireflies. Two score 4, three 9.
# Buttons of the gallery, of at most 10: tick a twist to play it with others; tick two at random.
twists-tick = Combine
twists-surprise = Surprise

## Items of a list that describes a game: "Classic, 20x20, fast, 3 apples".

detail-slow = slow
detail-normal = normal
detail-fast = fast
detail-apples = { $count ->
    [one] { $count } apple
   *[other] { $count } apples
}
# The game is won by eating so many.
detail-target = target { $foods }
detail-race = race to { $foods }
detail-players = { $count ->
    [one] { $count } player
   *[other] { $count } players
}
detail-easy-rivals = { $count ->
    [one] { $count } easy rival
   *[other] { $count } easy rivals
}
detail-normal-rivals = { $count ->
    [one] { $count } normal rival
   *[other] { $count } normal rivals
}
detail-hard-rivals = { $count ->
    [one] { $count } hard rival
   *[other] { $count } hard rivals
}
# The number that decides where the apples fall.
detail-seed = seed { $seed }
# Of a run, after its time.
detail-won = won
# Times that the monster touched the snake's body.
detail-contacts = { $count ->
    [one] { $count } contact
   *[other] { $count } contacts
}

## Values to choose from. At most 11.

speed = Speed
speed-slow = Slow
speed-normal = Normal
speed-fast = Fast
# The time of one step.
speed-exact = { $milliseconds } ms
# The fastest that a replay goes. At most 4.
rate-max = max
skill-easy = Easy
skill-normal = Normal
skill-hard = Hard
medal-bronze = Bronze
medal-silver = Silver
medal-gold = Gold
# On the snake's skin.
pattern-stripe = Stripe
pattern-spots = Spots
pattern-bands = Bands
pattern-diamonds = Diamonds
pattern-plain = Plain
steering-four-key = Four-key
steering-two-key = Two-key
direction-up = Up
direction-down = Down
direction-left = Left
direction-right = Right

## Players

player = Player { $number }
# In the title.
player-short = P{ $number }
# The one person among computer rivals.
player-you = You
# That snake has crashed in this round. At most 8 besides the name.
player-out = { $name }: out

## The computer's snakes have pet names, of at most 8.

rival-easy-1 = Noodle
rival-easy-2 = Pickle
rival-easy-3 = Button
rival-normal-1 = Slinky
rival-normal-2 = Pretzel
rival-normal-3 = Zigzag
rival-hard-1 = Viper
rival-hard-2 = Mamba
rival-hard-3 = Cobra

## The labels of the figures above the board. At most 8.

figure-score = Score
figure-eaten = Eaten
figure-best = Best
# A recorded run that races alongside.
figure-ghost = Ghost
figure-moves = Moves
# The fewest moves that solve a puzzle, as in golf.
figure-par = Par
figure-level = Level
figure-contacts = Contacts
figure-time = Time

## The same figures in the title

# "Score 12"
figure = { $name } { $value }
# "P1 0/3, eaten 4/10"
figure-racing = { $figure }, eaten { $eaten }
figure-out = { $figure }, out

## How a run ended

ending-target = The target is reached.
ending-numbers = All nine numbers are eaten.
ending-full = The board is full.
ending-no-room = There is no room for more food.
ending-autopilot-crashed = The autopilot crashed.
ending-autopilot-stuck = The autopilot can get no further.
ending-wall = You hit the wall.
ending-own-body = You ran into yourself.
ending-other-snake = You ran into another snake.
ending-toadstool = You ate the toadstool.
ending-monster = The monster caught you.
ending-stone = You hit a stone.
ending-reflection = You ran into your reflection.
ending-given-up = You ended the run.

## The board's state, in the title

state-rewinding = Rewinding
state-ready = Ready
state-playing = Playing
state-paused = Paused
state-lost = Game over
state-won = You win
title-round = Round { $number }
title-draw = Draw
# The autopilot is.
title-stuck = Stuck
title-ghost = Ghost { $score }, lead { $lead }

## Buttons beside the board. Three stand in a row on a phone, so at most 9.

again = Again
# The same stage again, after finishing it.
retry = Retry
restart = Restart
rematch = Rematch
next = Next
# To the result of a round.
skip = Skip
# After the autopilot has shown a stage.
your-turn = Your turn
# Lets the autopilot play the stage.
show-me = Show me
# Of the journey.
map = Map
# Also a heading.
details = Details
# Copies the run, for a friend to race.
challenge = Challenge
# Goes back to the move that lost the run.
rewind = Rewind
end-run = End run
# Draws the autopilot's.
route = Route
mute = Mute
unmute = Unmute
# Also in the editor, and the label of a figure.
undo = Undo
hint = Hint
done = Done

## Before and during a run. A line has at most 90.

aim-chase = Eat all nine before the monster gets your head. Edges and your body are safe.
# "It" is the monster. Of two runs that tie, the one with fewer contacts ranks first.
aim-contact = A contact: it touches your body. That breaks ties.
aim-sprint = Eat { $foods }, against the clock.
aim-sprint-keys = A direction starts. { $key } resets at any time.
aim-race = Be first to eat { $foods }. A crash costs { $cost }. { $rounds } rounds take the match.
aim-survival = Outlive the others. { $rounds } rounds take the match.
steer-swipe = Swipe to steer.
# Before a party of several people, after a touch.
steer-swipe-first = Player 1 swipes. The others need a keyboard.
# Each is a set of keys, such as "Arrows" or "WASD".
steer-keys = { $first } or { $second } to steer.
steer-two-keys = Left and right turn the snake.
steer-gamepad = The D-pad or the stick steers.
# A heading.
paused = Paused
playing-no-record = This run sets no record.
# Items of a list: a recorded run is racing alongside; the sound is off.
playing-ghost = ghost
playing-muted = muted
# A browser lets sound begin only on a tap, and a swipe is none.
playing-tap-for-sound = Tap here for sound
# The time at which so many foods were reached.
split = { $foods } eaten in { $time }

## After a run: headings, of at most 18

result-lost = Game over
result-won = You win!
result-autopilot-won = Autopilot wins
# A friend's run.
result-challenge-won = You beat it!
result-challenge-lost = The ghost wins
result-challenge-tied = A dead heat
result-record = New record!
result-first-score = Your first best!
result-bronze = Bronze medal!
result-silver = Silver medal!
result-gold = Gold medal!
# Days in a row with a medal in the daily. $count is 2 or more.
result-streak = { $count }-day streak!
result-chapter = Chapter done!
# The last stage of the journey.
result-journey = You made it!
result-all-gold = All gold!
result-match-won = { $name } wins!
result-match-ended = Match ended
result-round-won = { $name } takes round { $round }
result-round-drawn = Round { $round } is a draw

## After a run: lines, of at most 40

result-no-record = Autopilot: no record
result-stage-not-open = No medal: stage { $number } is not open yet
# Foods.
result-more = { $count } more to go
# The most foods in any try at this stage.
result-farthest = Farthest yet: { $count }
result-farthest-now = Your farthest yet
result-try-slower = A slower finish earns a medal too
result-beats-score = Beats your { $score }
result-beats-time = Beats your { $time }
result-best-time = Your best took { $time }
result-gold-takes = Gold takes { $time }
result-ghost-beaten = You beat the ghost, { $own } to { $ghost }
result-ghost-tied = A dead heat with the ghost
result-ghost-wins = The ghost wins, { $ghost } to { $own }
details-score = Score { $score } in { $time }
details-attempt = Attempt { $number }
details-sum-of-best = Sum of your best splits: { $time }
# The lines of a chart. At most 14.
details-this-run = This run
details-old-best = Old best

## The coach, which finds the move that lost a run. These end with no full stop.

coach-trap = { $count ->
    [one] You were trapped { $count } move before the crash
   *[other] You were trapped { $count } moves before the crash
}
coach-maybe-trap = { $count ->
    [one] You had a way out { $count } move before the crash, and perhaps later
   *[other] You had a way out { $count } moves before the crash, and perhaps later
}
coach-missed-turn = Turning { $way } would have saved you
coach-wrong-turn = Turning { $way } was the mistake
# $verdict is coach-trap or coach-maybe-trap, and $rule one of the next three.
coach-with-rule = { $verdict }: { $rule }
coach-smaller-side = you turned into the smaller side
coach-closed-loop = you closed a loop with your head inside
coach-follow-tail = follow your tail
# Three of the last five losses were alike. A button beside the line offers the remedy.
habit-wall = Walls keep catching you. Try a slower pace
habit-smaller-side = You often take the smaller side. Puzzles drill that
habit-closed-loop = You often coil round your head. Puzzles drill that
habit-left-tail = You often lose your tail. Puzzles drill that
# The $way of those two, and of hint-move and hint-move-over-par.
way-up = up
way-down = down
way-left = left
way-right = right

## Practice from that move

# Headings, also written across the board. At most 14.
practice = Practice
practice-rewinding = Rewind
# A maze from the editor is being tried. Also the editor's button. At most 8.
trial = Test
# In the title.
practice-from = From step { $step }
# Buttons, of at most 9.
practice-try = Try
practice-slow = Slow
practice-fast = Fast
# Buttons before a stage or a daily, and after losses. At most 11.
slower = Slower
slowest = Slowest
full-speed = Full speed
# An item of a list. $speed is a percentage.
played-slower = slower, at { $speed }
practice-way-out = Way out
practice-hide = Hide it
# $verdict is one of the coach's. A ring marks the cell.
practice-at-ring = { $verdict }, at the ring.
practice-won = The game is won.
practice-escaped = You escaped. Play on if you like.
practice-later-crash = That crash came after your escape.
practice-failed = Not that way. Try as often as you like.
practice-stay-alive = Now stay alive.
practice-no-score = It earns no score.

## The cards of the menu. A line has at most 50.

menu-journey = Thirty stages. Next: { $stage }.
# $name is the daily's.
menu-daily = #{ $number }: { $name }.
menu-puzzles = No clock. Eat every apple in the fewest moves.
menu-custom = Sixteen twists, and your own board.
menu-party = Up to four snakes: friends or rivals.
# $speed is speed-slow or the like, and $other is detail-slow or the like.
menu-best-elsewhere = { $speed } has its own bests. At { $other } speed yours is { $best }.
# $speed is detail-slow or detail-fast.
menu-at-speed = { $about } Speed: { $speed }.
# In the title.
menu-best = { $game }: Best { $best }

## The journey's map, and its prizes

# In the title. $state is a medal, or one of the two below.
journey-stage = { $number }. { $name }: { $state }
journey-open = Open
journey-locked = Locked
journey-how-to-open = Finish one of the two stages before it, and it opens.
# What the snake can wear. At most 10.
skin-blossom = Blossom
skin-coral = Coral
skin-birch = Birch
skin-bones = Bones
skin-frost = Frost
skin-golden = Golden
skin-ember = Ember
skin-moon = Moon
# A heading.
prize-skin = New skin: { $skin }
# Buttons, of at most 12.
prize-wear = Wear it
prize-take-off = Take it off
# At the end of each chapter. At most 60.
prize-garden = Beyond the hedge, you can hear the sea.
prize-edge = The shore is behind you, and the trees close in.
prize-wood = The wood thins out. Something is waiting at the gate.
prize-haunt = Dawn at last, and a mountain ahead.
# Two headings of at most 18, each with its line.
prize-finale = Journey's end
prize-finale-about = From the garden to the peak. All golds earn one more skin.
prize-all-gold = All gold
prize-all-gold-about = Thirty stages, and not one left to better.
# For a streak of dailies.
prize-week = Seven days in a row. Thirty earn one more skin.
prize-month = Thirty days, and not one missed.

## The daily

# A heading, of at most 16.
daily-number = Daily #{ $number }
# Its name, after its twists and its maze. $place is one of those below, and has to go with each twist.
daily-one-twist = { $twist } { $place }
daily-two-twists = { $one } and { $other } { $place }
maze-pillars-place = among the Pillars
maze-corners-place = round the Corners
maze-lanes-place = down the Lanes
maze-cross-place = at the Crossroads
maze-gates-place = at the Gates
maze-rooms-place = through the Rooms
maze-orchard-place = in the Orchard
maze-pinwheel-place = in the Pinwheel
maze-islands-place = on the Islands
maze-citadel-place = in the Citadel
maze-spiral-place = in the Spiral
# $result is a time, or share-eaten.
daily-first-try = First try: { $result }
daily-waiting = Today's daily is waiting.
daily-next-hours = { $count ->
    [one] Next daily in { $count } hour
   *[other] Next daily in { $count } hours
}
daily-next-minutes = { $count ->
    [one] Next daily in { $count } minute
   *[other] Next daily in { $count } minutes
}
# Of a streak. At most 8.
days = { $count ->
    [one] { $count } day
   *[other] { $count } days
}
# Days in a row with a medal.
streak = { $count ->
    [one] Streak: { $count } day
   *[other] Streak: { $count } days
}
# At most 32.
streak-none = A medal today starts a streak
# $date is date-weekday.
calendar-day = { $date }: { $name }.
calendar-past = A past day does not mend a streak.
# In the title.
calendar-no-medal = No medal
calendar-streak = Streak { $count }

## Text that is copied, to be posted. Those in lower case are items of a list.

# The code follows on the next line.
share-advice = To open this, copy it and press Ctrl+V in iced-snake:
share-eaten = { $count } eaten
share-first-try = first try
share-tries = { $count ->
    [one] { $count } try
   *[other] { $count } tries
}
share-puzzle = iced-snake puzzle: { $name }
share-match = Watch the match
share-autopilot = by the autopilot
share-practice = in practice

## Settings. A label has at most 18, and a value 14.

setting-theme = Theme
theme-night = Night
theme-night-about = Deep blue-grey, with a vivid snake.
theme-meadow = Meadow
theme-meadow-about = Light and green.
theme-candy = Candy
theme-candy-about = White and pink, with outlines.
theme-lcd = LCD
theme-lcd-about = A 1990s phone: dark square pixels on grey-green.
theme-contrast = Contrast
theme-contrast-about = At least 7:1, with heavy outlines.
setting-language = Language
# The language follows the system's.
setting-system = System
setting-zoom = Size of everything
setting-colours = Snake's colours
setting-one-of = { $number } of { $count }
setting-pattern = Snake's pattern
setting-skin = Skin
setting-no-skin = None
# One of the journey's places, in which other games are played.
setting-scenery = Scenery
setting-no-scenery = None
setting-scenery-about = Any place that the journey has reached.
setting-volume = Volume
setting-sound = Sound
setting-speed-about = For Classic, Arcade, Chase and Sprint.
setting-steering = Steering
setting-keys = Keys…
# Four arrows on the screen.
setting-pad = Pad of arrows
setting-reduced-motion = Reduced motion
# The floor's checkerboard.
setting-grid = Grid
setting-frame-rate = Frame rate
setting-full-screen = Full screen
setting-save-backup = Save a backup
setting-load-backup = Load a backup
setting-load-backup-about = It only adds to what is here.

## The form for a custom game or a party. A label has at most 14, and a value 11.

form-more = More…
# What the number keys do.
form-type = Type
# In place of a maze.
form-open-board = Open board
# How a round is won: form-survival or form-race.
form-contest = Contest
form-survival = Survival
form-race = Race to { $foods }
# Its value is form-no-target or eat.
form-target = Target
form-no-target = None
# A sprint's, its three sizes, and the target that fills it.
sprint-board = Board
sprint-small = Small
sprint-standard = Standard
sprint-large = Large
sprint-all = All
eat = Eat { $foods }
form-players = Players
form-rivals = Rivals
# The rivals'.
form-skill = Their skill
form-width = Width
form-height = Height
form-apples = Apples
# A width or a height that the maze decides. At most 20.
form-set-by-maze = { $cells }, by the maze
your-best = Your best is { $best }

## The editor of mazes and puzzles

# What one is called until it is named. At most 14.
editor-my-maze = My maze
editor-my-puzzle = My puzzle
# The name of a copy of a built-in maze or puzzle.
editor-copy-of = My { $name }
# Rows, of at most 18.
editor-name = Name
editor-begin = Begin from…
editor-remove-row = Remove…
editor-mirror-across = Mirror left, right
editor-mirror-down = Mirror up, down
# A heading over what there is to begin from, of which the first is an empty board.
editor-begin-heading = Begin from
editor-blank = Nothing
editor-unsaved = Unsaved
# Buttons, of at most 10. The first three are what is drawn.
editor-wall = Wall
editor-apple = Apple
editor-snake = Snake
# Puts the pen down, so that the arrows draw, or lifts it.
editor-pen = Pen
# Moves the snake's start to the cursor.
editor-start = Start here
editor-tools = Tools
# Back from the tools to the board.
editor-draw = Draw
editor-redo = Redo
editor-save = Save
editor-replace = Replace
editor-remove = Remove
# Saves the drawing in a new file, beside the one that it came from.
editor-keep-both = Keep both
editor-how = Drag to draw or erase, or to move the snake.
# At most 36.
editor-needs-apples = Place an apple.
editor-needs-body = Draw the body, from the head.
# Kinds of floor, each before a count. At most 16.
editor-sealed = Sealed off
editor-dead-ends = Dead ends
editor-gaps = One-cell gaps
editor-discard-question = { $name } is not saved. Discard it?
editor-replace-question = Replace what is in { $file }?
editor-remove-question = Remove { $name }?
# In the title. $tile is one of the four below.
editor-cell = Row { $row }, column { $column }: { $tile }
editor-on-floor = floor
editor-on-wall = wall
editor-on-apple = apple
editor-on-snake = snake
editor-naming = Naming

## Choosing keys

keys-note = Keys go by position. Playing alone, the first two sets both steer.
keys-player = Player
keys-listening = Press a key, or Esc
keys-reset = Reset every player's keys
keys-swap = Swap
keys-taken = { $key } already steers { $slot }. Swap the two, or try another.
keys-reserved = The game needs the key in that place. Try another.
keys-cannot-steer = That key cannot steer. Try another.

## What a key steers: the $slot of keys-taken and mistake-taken.

slot-up = player { $number } up
slot-down = player { $number } down
slot-left = player { $number } left
slot-right = player { $number } right

## Saved runs. $game is a list such as "Classic, 20x20, fast".

saves-none = No other runs are saved.
saves-question = Discard this run of { $game }?
# $begun is a date and an hour, and $time is the time in the game.
saves-detail = Begun { $begun }, stopped at { $time }

## Scores

scores-none = No scores yet. Go and eat an apple.
scores-clear = Clear
scores-question = Clear every score of { $game }?
# Buttons for the tables of dailies and of chosen seeds. At most 16.
scores-show-seeds = Seeds, dailies
scores-hide-seeds = Hide seeds
scores-entry = { $rank }. { $score } in { $time }, { $date }
scores-chart = Your best over time
scores-chart-seconds = Your wins, in seconds
# Under the end of the chart.
scores-attempts = { $count ->
    [one] { $date }, after { $count } attempt
   *[other] { $date }, after { $count } attempts
}

## Watching a replay

# The screen's name, in the title and across the board. At most 14.
watch = Replay
# Buttons, of at most 12. This one sets the replay going.
watch-play = Play
# One step back or on.
watch-step = Step
# Goes to the move that lost the run.
watch-lost-here = Lost here
watch-playing = Playing
watch-finished = Finished
watch-paused = Paused — Step { $step } of { $steps }

## A run or a maze that was pasted

pasted-challenge = Challenge
# A heading: a game of several snakes.
pasted-match = A match
pasted-by-autopilot = { $game }, by the autopilot
pasted-in-practice = { $game }, in practice
pasted-watch = Watch
# Saves the maze.
pasted-keep = Keep
pasted-edit = Edit
# The name of one that came with none.
pasted-maze = Pasted maze
pasted-puzzle = Pasted puzzle

## Notices. A $cause is one of the clauses further down, which also stand after a colon.

notice-unplayable = That game cannot be played: { $cause }.
# Beside a board that is being set up.
unplayable = This cannot be played: { $cause }.
notice-false-run = That run does not verify: { $cause }.
notice-no-replay = There is no replay of that run.
notice-race-of-match = Only a run of one snake can be raced.
notice-stage-not-open = Stage { $number } is not open yet. Finish one of the two before it.
notice-bad-code = What was pasted cannot be opened: { $cause }.
notice-puzzle-not-open = Solve any earlier puzzle of this set, and one more opens.
notice-copied = Copied.
notice-copied-until-quit = Copied. Paste it before you quit.
notice-saved = Saved as { $file }.
notice-removed = Removed { $file }.
notice-backup-loaded = Loaded { $file }.
notice-backup-partly-loaded = Only part of { $file } could be loaded.
notice-no-backup = There is no backup in { $folder }. Put one there.
# On the home screen of an iPhone or iPad, which has storage of its own.
notice-empty-app = This app starts empty. To bring your scores from the browser, save a backup in Settings there.
notice-no-home = There is no home folder, so nothing is saved. Set ICED_SNAKE_HOME to name one.
# The file was renamed to $aside.
notice-set-aside = { $file } was set aside as { $aside }, because { $cause }.
notice-unreadable = { $file } is left as it is and not used: { $cause }.
notice-unwritable = Could not save { $file }: { $cause }.
notice-unopened = Could not open { $file }: { $cause }.
notice-left-out = { $file } is not in the backup: { $cause }.
notice-garbled = Only part of { $file } could be read: { $cause }.
notice-changed = { $file } has changed, and is left as it is.
notice-run-taken = That run is open in another window, or has moved on.
notice-timeout = The disk does not answer.
notice-mistake = settings.toml, line { $line }: { $cause }.
notice-mistake-in-setting = settings.toml, line { $line }: { $setting }: { $cause }.

## What is wrong with a file. "It" is the file.

file-absent = there is no such file
file-too-large = it is too large: the limit is { $mebibytes } MiB
file-read-only = it is read-only
file-locked = another window holds the .lock file beside it
file-dead-link = it links to { $path }, which is not there
file-browser-full = the browser's storage is full
file-browser-blocked = the browser lets this page store nothing
file-denied = permission denied
file-disk-full = no space left on device
file-disk-read-only = read-only file system
file-is-folder = is a directory
# A part of its path is a file.
file-not-in-folder = not a directory
file-exists = file exists
file-empty = it is empty
file-cut = it is cut short
# $report is a parser's, in English.
file-damaged = it is damaged: { $report }
file-foreign = it is another kind of file
# Also said of a code.
file-newer = it is from a newer version of the game
file-run-over = its run is over
file-has-mistake = it has a mistake, which has to be mended first
file-encoding = it is not UTF-8 text; save it again as UTF-8

## What is wrong with a code, which is a run or a maze as a line of text

code-absent = there is no code in it; a code begins with `icedsnake`
code-cut = the code is cut short
code-altered = the code has been altered, or a part of it is missing
code-too-large = the code is too large: the limit is { $mebibytes } MiB
# Where another kind was wanted.
code-of-run = it is the code of a run
code-of-maze = it is the code of a maze
code-of-puzzle = it is the code of a puzzle

## What is wrong with a run or with its rules

run-too-long = it claims an absurd length
run-false = its turns do not lead to the result that it claims
rules-no-loop = the maze has no loop for the snake to move in
rules-no-room-for-snakes = { $count ->
    [one] the board has no room for { $count } snake
   *[other] the board has no room for { $count } snakes
}
rules-no-room-for-apples = { $count ->
    [one] the board has no room for { $count } apple
   *[other] the board has no room for { $count } apples
}
# $twist is the name of one.
rules-no-room-for-twist = the board has no room for { $twist }
rules-no-room-for-numbers = the board is too small for Chase
rules-target = this board has room for a target of { $most } at most
rules-out-of-range = a number in its rules is out of range
rules-at-odds = its rules do not go together
# Why a twist is greyed. Each has at most 50. $one, $other and $twist are names of twists.
clash-two-foods = { $one } and { $other } both replace the food
clash-needs-apples = { $one } needs the apples that { $other } replaces
clash-soft-body = a peaceful snake has no solid beads
clash-crowd = { $twist } is for one snake
clash-fireflies = fireflies need the apples set to 1

## What is wrong with a maze's file. Words in `backticks` stay as they are.

grid-at-line = line { $line }: { $cause }
grid-at-column = line { $line }, column { $column }: { $cause }
grid-tab = a tab has no fixed width; use spaces or dots
grid-second-head = a second `@`; the first is on line { $line }
grid-unknown = unknown character { $character }
grid-no-end = `start` has no `end` after it
grid-second-start = a second `start`; a file holds one maze
grid-empty = there is no grid
grid-is-puzzle = it is a puzzle, not a maze
grid-no-head = there is no `@` for the head
grid-no-apples = there is no `*` for an apple
grid-no-body = there is no line such as `body=LLD` for the snake's body
grid-second-body = a second `body=`; a file holds one puzzle
grid-bad-segment = segment { $number } of the body is not on free floor
grid-covered-apple = an apple is not on free floor
grid-side = a side must be { $least } to { $most } cells

## What is wrong with a line of the settings. The file's own words stay in English:
## [keys], player1, up, down, left, right, slow, normal and fast.

mistake-no-such-setting = there is no such setting
mistake-misplaced = move this line up, above [keys]
mistake-no-such-slot = expected player1 to player4, with up, down, left and right
mistake-no-such-key = there is no key called { $key }
mistake-reserved = { $key } is one of the game's own keys
mistake-taken = { $key } already steers { $slot }
mistake-not-in = expected a whole number from { $least } to { $most }
mistake-not-one-of = expected one of { $values }
mistake-no-speed = expected slow, normal, fast, or 30 to 1000 milliseconds a step

## The mazes that come with the game. At most 14.

maze-pillars = Pillars
maze-corners = Corners
maze-lanes = Lanes
maze-cross = Cross
maze-gates = Gates
maze-rooms = Rooms
maze-orchard = Orchard
maze-pinwheel = Pinwheel
maze-islands = Islands
maze-citadel = Citadel
maze-spiral = Spiral
maze-labyrinth = Labyrinth

## The journey. A chapter's name has at most 20. A stage's name is a heading of at most 18,
## and its idea a tip of at most 80. In English they are as in resources/journey.

chapter-1 = The Garden
stage-1 = First Bites
stage-1-idea = Steer to the apples. Nothing here can hurt you.
stage-2 = The Fence
stage-2-idea = Now the edge is real, and so is your own tail.
stage-3 = Windfall
stage-3-idea = Five apples at once: pick the order that wastes no step.
stage-4 = Flower Beds
stage-4-idea = Walls are as hard as the edge. Go round the beds.
stage-5 = Beetle Drive
stage-5-idea = Every fifth apple brings a beetle. It scores, but the clock runs on.
stage-6 = The Glasshouse
stage-6-idea = Apples inside and out, and a door in every wall.

chapter-2 = The Edge
stage-7 = Round the World
stage-7-idea = Leave by one edge, and come in at the other.
stage-8 = The Long Wall
stage-8-idea = No door in this wall: the only way across is round the back.
stage-9 = Rabbit Hole
stage-9-idea = Go in at one ring, and come out of the other, heading the same way.
stage-10 = Downhill
stage-10-idea = Each fish makes you a little faster.
stage-11 = Back Doors
stage-11-idea = Two short cuts at once: the rings, and the gaps in the fence.
stage-12 = Four Corners
stage-12-idea = Four rooms that meet only round the edges, and you are gathering speed.

chapter-3 = The Wild Wood
stage-13 = Toadstool
stage-13-idea = The toadstool kills, and it moves with every berry.
stage-14 = Undergrowth
stage-14-idea = Every second berry raises a wall. Leave yourself room.
stage-15 = Tight Fit
stage-15-idea = A small clearing and a long snake: fold yourself up neatly.
stage-16 = Birch Grove
stage-16-idea = Look past the trunks: the toadstool hides among them.
stage-17 = The Ford
stage-17-idea = One narrow crossing. Do not meet your own tail in it.
stage-18 = The Old Oak
stage-18-idea = Walls sprout and toadstools spread, under the oldest tree in the wood.

chapter-4 = The Haunt
stage-19 = Footsteps
stage-19-idea = A monster hunts your head. It is slow, so keep moving.
stage-20 = Nine Lives
stage-20-idea = Chase: eat all nine numbers. You are slow while you grow.
stage-21 = Headstones
stage-21-idea = The monster has to walk round walls too. Keep one between you.
stage-22 = Cold Spot
stage-22-idea = Lose the monster through a ring. It will follow, but later.
stage-23 = Witching Hour
stage-23-idea = One danger follows you, and the other lies in wait.
stage-24 = The Crypt
stage-24-idea = Chase among the tombs, where a toadstool grows. Take the big numbers with a good lead.

chapter-5 = The Summit
stage-25 = Thin Air
stage-25-idea = Nothing in the way but the speed. Turn early.
stage-26 = Switchbacks
stage-26-idea = Hairpin after hairpin: press both keys, and they will wait their turn.
stage-27 = Rockfall
stage-27-idea = Faster with every bite, and the rocks keep coming.
stage-28 = Ice Cave
stage-28-idea = Ways one cell wide. Choose the way out before you go in.
stage-29 = The Yeti
stage-29-idea = It follows you round the edges, and the snow is closing in.
stage-30 = The Peak
stage-30-idea = All that you have learnt, on one mountain.

## Puzzles, in which the snake moves only on a key. Par is the fewest moves that solve one.

# In the title.
puzzle = Puzzle
puzzle-numbered = { $number }. { $name }
# Five tabs stand in a row on a phone, so at most 8. They are about the order of the apples,
# following your tail, filling a room, and edges that are joined; and the player's own.
set-order = Order
set-tail = Tails
set-room = Rooms
set-wrap = Edges
set-own = Yours
# In the title: solved, or at par with no hint.
mark-solved = Solved
mark-star = Star
# A heading, its line, and its button of at most 9.
puzzle-new = New puzzle
puzzle-new-about = Draw one, and send it to a friend.
puzzle-make = Draw
puzzle-aim = Eat every apple in as few moves as you can.
# Before the first move of a puzzle, after a touch.
puzzle-how = Swipe to move, and eat every apple.
puzzle-stuck = No move is left. Undo, or restart.
# The title and a screen reader say these. $columns and $ways are lists.
spoken-offer = { $key } tells the board
spoken-size = Rows 1 to { $rows }, columns 1 to { $columns }
spoken-wraps = The edges join
spoken-walls = Row { $row } has walls at { $columns }
spoken-apples = Row { $row } has apples at { $columns }
spoken-body = From the head, the body goes { $ways }
spoken-head = Head in row { $row }, column { $column }
spoken-ate = Ate an apple. Apples left: { $count }
spoken-blocked = That way is blocked
# What is beside the head.
spoken-wall = wall
spoken-snake = body
spoken-apple = apple
spoken-free = free
# Headings, of at most 14, and their lines.
puzzle-solved = Solved!
puzzle-star = Perfect!
puzzle-star-about = Par, with no hint.
puzzle-hinted = Par. Without a hint it earns a star.
puzzle-over-par = { $count ->
    [one] A star takes { $count } move.
   *[other] A star takes { $count } moves.
}
par = Par { $moves }
par-searching = Thinking…
par-no-solution = There is no solution.
par-too-hard = This is too hard to prove.
hint-move = Go { $way }.
hint-move-over-par = Go { $way }. Par is out of reach from here.
hint-undo = { $count ->
    [one] It cannot be solved from here. Undo { $count } move.
   *[other] It cannot be solved from here. Undo { $count } moves.
}
hint-undo-at-most = { $count ->
    [one] Undo { $count } move, and it can be solved.
   *[other] Undo { $count } moves, and it can be solved.
}
hint-unknown = This is too hard for a hint.

## The forty puzzles. A name is a heading of at most 18, after its shape or its idea. An idea
## nudges, and gives no more away than the English. In English they are as in resources/puzzles.

puzzle-1 = First Fork
puzzle-1-idea = Some apples can only be the last.
puzzle-2 = Three in a Row
puzzle-2-idea = Begin a row at its end.
puzzle-3 = Crossroads
puzzle-3-idea = The middle can wait.
puzzle-4 = Key
puzzle-4-idea = There is no way back along the shaft.
puzzle-5 = Two Rooms
puzzle-5-idea = Finish one room before you cross to the other.
puzzle-6 = Ladder
puzzle-6-idea = Pass a rung by, and take it on the way back.
puzzle-7 = Heart
puzzle-7-idea = Choose the way round that ends at the tip.
puzzle-8 = Butterfly
puzzle-8-idea = Visit both wings before you settle.
puzzle-9 = Four Towers
puzzle-9-idea = Take a few, go round a tower, and come back.
puzzle-10 = Temple
puzzle-10-idea = Find the last apple, and work back from there.
puzzle-11 = Ring
puzzle-11-idea = Your tail moves out of the way just in time.
puzzle-12 = Figure Eight
puzzle-12-idea = A full loop is safe for as long as you do not eat.
puzzle-13 = Basket
puzzle-13-idea = Give your tail time to clear the basket.
puzzle-14 = Spectacles
puzzle-14-idea = Each apple holds your tail back by one move.
puzzle-15 = Roundabout
puzzle-15-idea = Leave the circle, and join it again behind your tail.
puzzle-16 = Window
puzzle-16-idea = Keep to the frame until the middle is clear.
puzzle-17 = Chain
puzzle-17-idea = Enter each link by the side that lets you out.
puzzle-18 = Padlock
puzzle-18-idea = Follow your tail until it opens the way.
puzzle-19 = Courtyard
puzzle-19-idea = Take the long way, while your tail leaves the yard.
puzzle-20 = Knot
puzzle-20-idea = Each loop that you close must open again in time.
puzzle-21 = Pantry
puzzle-21-idea = Leave no apple behind you.
puzzle-22 = Bottle
puzzle-22-idea = There is no way out, so leave room to turn.
puzzle-23 = Pillar
puzzle-23-idea = Wind round the pillar, and keep the door clear.
puzzle-24 = Mug
puzzle-24-idea = Empty the mug so that you come out by the handle.
puzzle-25 = Hourglass
puzzle-25-idea = What goes down does not come up again.
puzzle-26 = House
puzzle-26-idea = Keep a way open to the roof.
puzzle-27 = Comb
puzzle-27-idea = Go up one side of a tooth, and down the other.
puzzle-28 = Mask
puzzle-28-idea = Fill one side, and keep a path to the other.
puzzle-29 = Crown
puzzle-29-idea = In the end you will cover every cell.
puzzle-30 = Round Table
puzzle-30-idea = Every lap leaves less room for the next.
puzzle-31 = Back Door
puzzle-31-idea = Leave by one edge, and come in at the other.
puzzle-32 = Four Corners
puzzle-32-idea = The four corners are one room.
puzzle-33 = Stairs
puzzle-33-idea = The bottom step leads to the top one.
puzzle-34 = Stripes
puzzle-34-idea = Each stripe is a ring.
puzzle-35 = Two Halves
puzzle-35-idea = The way to the other half is round the back.
puzzle-36 = Pinwheel
puzzle-36-idea = Each arm leads into the one across from it.
puzzle-37 = Bricks
puzzle-37-idea = Every long row is a loop.
puzzle-38 = Lattice
puzzle-38-idea = Apples at opposite edges are near to each other.
puzzle-39 = Crossed Paths
puzzle-39-idea = The middle is not the only crossing.
puzzle-40 = Globe
puzzle-40-idea = The poles meet, and so do the ends of the equator.

## The web page around the game. Each is plain text on one line.

page-loading = Loading Snake
page-too-old = This browser cannot run Snake, which needs WebAssembly with SIMD. A newer browser will.
page-not-loaded = Snake could not be loaded. Check the connection, and reload the page.
page-not-started = This browser could not start Snake. A newer one may.
page-stopped = Snake has stopped on a fault. Reload the page to go on from the last save.
page-copy-by-hand = The browser would not let the game copy this. Copy it from here.
page-text-to-copy = The text to copy
page-done = Done
page-paste-by-hand = The browser would not let the game read the clipboard. Paste the link here.
