### The worlds, and what the adventure answers.

world-journey = Journey
world-journey-about = { land-count } lands: your value is your key
world-open-country = Open Country
world-open-country-about = roam freely between { $count } rooms
world-seed = seed { $seed }
# Rooms won, of those that the world has.
world-rooms = { $wild ->
    [0] { $won } of { $all }
   *[other] { $won } of { $all } + { $wild } wild
}

## What kind of puzzle a portal or a door leads to.

kind-crown = Crown
kind-secret = Secret
# A room that is sealed in a cliff.
kind-chamber = Chamber
kind-wild = Wild
kind-pass = Pass
kind-vault = Vault
kind-lair = Lair
kind-summit = Summit

## What a player lacks that a place needs.

place-needs-crowns = The summit needs the tiles of all { land-count } crowns
place-needs-push-limit = { $kind ->
    [vault] This vault needs a push limit of { $limit }
    [lair] This lair needs a push limit of { $limit }
   *[pass] This pass needs a push limit of { $limit }
}
# $keys is such as "4 or 16".
place-needs-key = { $kind ->
    [vault] This vault needs { $keys }
    [lair] This lair needs { $keys }
   *[pass] This pass needs { $keys }
}

## Why a command did nothing.


denied-fatal = Careful: that move would be your last
denied-undo = Nothing to undo
denied-redo = Nothing to redo
denied-already-there = You are already there
denied-not-in-room = That only works in a room, a place or a zone
denied-not-in-overworld = That only works in the overworld
denied-no-portal = Stand on a portal to enter its room
denied-summit-rooms = The summit opens once you have won { $needed } rooms. You have won { $won }
denied-summit-value = The summit opens only to a { $value }
denied-crown = The crown opens once you have won { $needed } of this land's other rooms. You have won { $won }
denied-hunt = { $count ->
    [one] It opens when the last hostile here is neutralised
   *[other] It opens when all { $count } hostiles here are neutralised
}
denied-secret = This portal opens once its place is solved
denied-replay = Solve it where it lies first
denied-in-place = Leave this place first
denied-value = You have not won this room as that value
denied-charted = That land is already on your map
denied-no-free-cell = There is no free cell there. Regrow that land first
denied-not-visited = You have not been there yet
denied-too-dear = That costs { points }, and you have { $balance }
denied-top-limit = Your push limit is as high as it goes
denied-damaged = The save's history does not add up beyond this point

## What is wrong with a saved adventure. Each is a cause, as in "it is damaged: it begins twice".

restore-no-start = its first entry is missing
restore-two-starts = it begins twice
restore-push-limit = its push limit is out of range
restore-number = a number is out of range
restore-room = it refers to a room that it does not hold
restore-move = it holds an unknown move
restore-cell = it names a cell beyond the world's edge
restore-tile = a tile is over 4096
restore-no-roster = its list of rooms and places is missing
restore-no-map = its map is missing or garbled
restore-order = an entry is out of place
restore-history = its history does not add up
