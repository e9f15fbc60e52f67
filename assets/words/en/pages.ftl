### The pages that open over a game in play.

## The pause menu.

pause-title = Paused
pause-resume = Resume
pause-restart-place = Restart place
pause-restart-room = Restart room
pause-revert = Back to the savepoint
pause-whole-room = Whole room or close up
pause-help = Help and solution
pause-to-editor = Back to the editor
pause-leave-place = Leave place
pause-leave-room = Leave room
pause-keep = Keep in My rooms
pause-map = Map
pause-recall = Recall as a 2
pause-regrow = Regrow this land
pause-start-again = Restart from the savepoint
pause-revert-zone = Back to when you came in
pause-ending = Watch the ending
pause-move = { $kind ->
    [split] Split
    [shift] Shift
   *[push] Push without merging
}
pause-movement = Movement
pause-zoom = Zoom
pause-settings = Settings
pause-controls = Controls
pause-home = Home screen
pause-quit = Quit
pause-saves-first = Saves first

## The shop.

shop-title = Shop
shop-charted = On your map
not-now = Not now
shop-buy = Buy it
shop-top-limit = Your push limit is at the top
shop-about = A higher push limit moves longer rows of tiles in the overworld. You have { points }.
shop-about-with-charts = A higher push limit moves longer rows of tiles in the open, and in the zones and vaults that allow it. A chart puts a whole land on your map. You have { points }.
shop-confirm = A purchase cannot be undone. It leaves you { points }.
shop-push-limit = Push { $limit } pieces at once
shop-chart = Chart of the { $land }

## Fast travel.

travel-title = Fast travel
travel-none = Portals and savepoints appear here once you have stood on them.
travel-keeping-value = Go to a place that you have visited, keeping your value.
travel-savepoint = Savepoint
travel-as = Go to a place that you have visited. You arrive as a { $value }.
travel-as-shown = You arrive as the value that the savepoint shows, and its land grows back.
travel-gate = Gate
travel-flag = Flag for { $value }
travel-beacons = Beacons
travel-hunts = Hunts
travel-forks = Forks in the road
# $name is a wonder's or a landmark's, such as The Mill.
travel-beacon = { $name } · Beacon
beacon-dark = { $name } is dark
beacon-lit = { $name } is lit
travel-distance = { $cells ->
    [0] here
    [one] { $cells } cell away
   *[other] { $cells } cells away
}
# A savepoint, by the title of the pass beside it.
travel-before = Before { $title }
travel-beyond = Beyond { $title }

## A won portal.

won-regrows = regrows the land
won-play-again = Play the room again
won-about = A won room gives each value that you have won it with.
won-become = Become { $value }

## The journal.

journal-title = Journal
journal-rooms = Rooms: { $summary }
journal-places = Places: { $won } of { $all }
journal-crowns = Crowns: { $won } of { $all }
journal-within-par = within par
journal-solved = solved
journal-unsolved = unsolved
journal-play = Play
journal-consumed = undo or recall first
journal-solution = Watch the solution
journal-travel = Travel there
journal-found = { $solved } solved of { $found } found
journal-arrival = as a { $value }
journal-is-solved = Solved.
journal-is-unsolved = Unsolved.
journal-is-shut = { $why }.
# $values is a list of numbers, each pair joined by journal-and.
journal-won-as = Won as { $values }.
journal-and = { $first } and { $second }
journal-par = Par is { $par }.
journal-par-met = Par is { $par }, which you have met.

## Help in a room or a place. $puzzle is "room" or "place".

help-title = Stuck?
help-hide-hints = Hide the hints
help-hint = Show a hint
help-another-hint = Show another hint
help-can-win = { $puzzle ->
    [zone] Can I still cross?
   *[other] Can I still win?
}
help-next-move = Show the next move
help-solution = Show the solution
help-best-run = Watch my best run
help-free = Free
help-lost = No way to win
help-lost-about = It cannot be won from here.
help-unsure = No way in sight
help-unsure-about = The solver gave up before it found a way to win from here.
help-no-earlier-way = It found none from any earlier position, either.
help-zone-value = A { $value } cannot cross from here, with only what is in this zone.
help-zone-lost = It cannot be crossed from here, with only what is in it.
help-zone-own-value = From its savepoint, a { $value } always can.
help-stay = Stay here
help-leave = Leave
help-which-values = Which values can?
help-shortfall = Not as you are
help-buy = Buy and watch
help-buy-title = The official solution
help-hint-number = Free · { $number } of { $all }
help-costs-bonus = { $puzzle ->
    [place] (Help that you pay for costs this place's par bonus too.)
   *[room] (Help that you pay for costs this room's par bonus too.)
}
help-last-way = It last could be { moves } ago.
help-some-way = There was a way { moves } ago.
help-rewind = Rewind { moves }
help-wrong-value = { $kind ->
    [lair] A { $value } cannot solve this lair
   *[vault] A { $value } cannot solve this vault
}
help-shortfall-about = { $why }. Leaving costs nothing.
# $puzzle is "none" if no par bonus is left to lose.
help-buy-about = { $puzzle ->
    [room] Buy it once and watch it as often as you like, but lose this room's par bonus. You have { points }.
    [place] Buy it once and watch it as often as you like, but lose this place's par bonus. You have { points }.
   *[none] Buy it once and watch it as often as you like. You have { points }.
}

## The ending.

ending-title = The top of the world
ending-walk-on = Walk on
ending-again = Watch it again
ending-rooms = ROOMS WON
ending-within-par = WITHIN PAR
ending-points = POINTS
ending-moves = MOVES
ending-time = TIME
ending-undos = UNDOS
ending-consumed = TIMES CONSUMED
ending-places-solved = PLACES SOLVED
ending-landmarks = PLACES VISITED
ending-duration = { $hours } h { $minutes } min
ending-by-crowns = You set out as a 2, and { land-count } crowns have made you 2048. One last room lies underfoot, and far off the wild has no edge.
ending-by-room = You set out as a 2, and now there is nothing higher to become. Even from here the world has no edge, and wild portals shine all over it.
ending-last-title = The heart of the rock
ending-by-chambers = The cliffs were tiles all along, and you have been to the bottom of every one. There is nothing left in this world that you are too small for.
ending-walked = You walked all this way, in { moves }.
ending-largest = By now you had been as large as { $value }.
ending-set-out = You set out as a 2.
