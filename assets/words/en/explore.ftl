### `powerwalk explore` says these where the window has a picture, or needs no typing.

## Why something that was typed did nothing. What is typed is the same in every language.

explore-not-a-move = move { $number }, in { $text }, is not a move: use u r d l to slide, with s, j or p in front to split, shift or push, z or y to undo or redo, the number of a page's row, or one of: { $words }
explore-nothing-open = Nothing is open
explore-no-page = No page is open. Pick a row in the list of moves that opens its page, as in: travel 2
explore-no-row = Row { $number } cannot be chosen
explore-no-values = Only a won portal has values to give
explore-blocked = move { $number } ({ $typed }) is blocked: { $why }
explore-earlier = After move { $number }: { $text }
explore-how = Type moves, such as r r sd, or one of: { $words }. An empty line shows the screen again, and quit ends.

## What the symbols among the cells stand for.

explore-player = @ you
explore-hostile = ! hostile
explore-chest = C+ C- chests
explore-ground = ground
explore-wall = wall
explore-gray = gray membrane
explore-blue = blue membrane
explore-red = red membrane
explore-portal = portal
explore-savepoint = savepoint
explore-mortar = mortar, on which any tile but a 0 is rock
explore-chart-key = @ you · o tile · ! hostile · C chest · # wall · % cliff · ~ water · , path · blank: unexplored

## Each of these stands with the cells that it is about.

explore-you = You, as { $value }
explore-you-were-here = You were here
explore-prowler = Prowler
explore-hunter = Hunter
explore-trapper = Trapper
explore-runner = Runner
explore-deadly = framed in red: it can consume you
explore-kin = wears your face: it steps with you
explore-opposite = wears your face upside down: it steps the other way
explore-lit-rock = lit rock: you could enter it
explore-watching = has noticed you
explore-intent = { $kind ->
    [shift] has noticed you, and would shift { direction } if you stayed put
   *[other] has noticed you, and would move { direction } if you stayed put
}
explore-door = Door
explore-flag = Flag that shows { $value }
explore-next-flag = A flag that you have not stood on
explore-dark-beacon = The beacon of { $name }, dark
explore-lit-beacon = The beacon of { $name }, lit
explore-gate = Gate that shows { $value }
explore-zone-exit = Chevrons that mark a zone's end, pointing { direction }
explore-zone = The paler ground of this zone runs from { $from } to { $to }
explore-speech = { $name }: “{ $words }”
# $gain has its sign, as in +32.
explore-gain = Points: { $gain }
explore-cliff = cliff
explore-water = water
explore-stonework = landmark
explore-path = path
explore-figure = inhabitant or signpost
explore-lit-door = The door is lit
explore-sign = Sign: { $text }
explore-open-portal = Open portal
explore-shut-portal = Shut portal
explore-won-portal = Won portal
explore-gives = gives { $value }
explore-outline = The golden outline of a tile
# $pin is what the map's key calls it.
explore-pin = On the minimap: { $pin }
explore-goal = Where the green arrow leads
# 12 o'clock is up.
explore-arrow = A green arrow points to { $hour } o'clock
explore-summit = Summit: beyond the map, at { $hour } o'clock

## Rooms and pages.

explore-term-holds = { $term } (holds now)
explore-term-fails = { $term } (not yet)
explore-playback = Its moves: { $moves }
explore-row = { $number }. { $row }
explore-disabled-row = { $number }. { $row } (cannot be chosen)
