### The room editor, and My rooms.

editor-title = Room editor

## The palette. The chosen brush's name stands above it.

brush-wall = Wall
brush-ground = Empty ground
brush-tile = Tile
brush-player = Player
brush-hostile = Hostile
brush-plus-chest = Plus chest
brush-minus-chest = Minus chest
brush-portal = Portal
brush-savepoint = Savepoint
brush-gray = Gray membrane: only the player passes
brush-blue = Blue membrane: only hostiles pass
brush-red = Red membrane: only 32s and 64s pass
brush-mortar = Mortar: a tile on it is rock
editor-paint = Paint
editor-fill = Fill
editor-select = Select
editor-how-to-mark = Mark a part of the room to move
editor-how-to-stretch = Stretch it over what you want to move
editor-how-to-drop = Move it, and then put it down
editor-idle-piece = Idle: the room is just as short without this

## The figures above the board, with their captions in capitals.

editor-figure-solver = SOLVER
editor-needs = { $lack ->
    [player] Needs a player
   *[portal] Needs a portal
}
editor-thinking = Thinking
editor-solvable = Solvable
editor-unsolvable = Unsolvable
editor-gave-up = Gave up: win it in a playtest
editor-figure-shortest = SHORTEST
editor-figure-best-known = BEST KNOWN
editor-figure-difficulty = DIFFICULTY
editor-difficulty = { $difficulty } of 5
# Pieces without which the shortest solution is just as long.
editor-figure-idle = IDLE PIECES
# Above the room's title.
editor-figure-state = { $state ->
    [failed] NOT SAVED
    [saving] SAVING
    [saved] SAVED IN MY ROOMS
   *[draft] DRAFT
}
# In place of that, on a narrow screen.
editor-title-and-state = { $state ->
    [failed] { $title } · not saved
    [saving] { $title } · saving
    [saved] { $title } · saved in my rooms
   *[draft] { $title } · draft
}

## Passing notices.

editor-needs-first = { $lack ->
    [player] The room needs a player first
   *[portal] The room needs a portal first
}
editor-no-solution-yet = No solution has been found yet
editor-waiting = Waiting for the solver
editor-not-saved = The room was not saved: { $cause }
editor-draft-stays = The draft stays, as it cannot be kept aside: { $cause }
editor-code-copied = Its code is on the clipboard.
editor-link-copied = A link to it is on the clipboard.
editor-copied-unsolved = It has no known solution.

## The menu.

editor-blurb = Your draft is kept, whatever you do next.
editor-resume = Keep editing
editor-save = Save to My rooms
editor-save-copy = Save as a copy
editor-copy-code = Copy its code
editor-rules = Size, title and rules
editor-playtest = Playtest
editor-watch = Watch the solution
editor-new-room = New room
editor-discard-title = Discard your draft?
editor-discard-blurb = The editor holds changes that are not in My rooms. It will be kept aside, with its undo and redo.
editor-go-to-draft = Go to the draft
editor-discard = Discard it

## The page of rules. An exit is what must hold before the portal wins.

editor-hint = { $number ->
    [2] Second hint
    [3] Third hint
   *[1] Hint
}
editor-push-limit = Push limit
editor-kin = Kin: your number moves
editor-allow = { $kind ->
    [split] Allow split
    [shift] Allow shift
    [push] Allow push
   *[slide] Allow slide
}
editor-exit-value = Exit: arrive as
editor-any-value = Anything
editor-exit-points = Exit: chest points
editor-exit-points-blurb = The least that opens the portal. Leave it empty for none.
editor-exit-clear = Exit: no hostile left
editor-not-a-number = That is not a whole number, such as 16 or −8.
editor-push-limit-range = The push limit is from 1 to { $most }.
editor-no-moves = A room must allow some move.

## The page of size.

editor-size = Size
editor-width = Width
editor-height = Height
editor-size-blurb = The room grows and shrinks at its right and its bottom.
editor-size-cuts = { $things ->
    [one] This cuts off { $things } thing. Turn it back to keep them.
   *[other] This cuts off { $things } things. Turn it back to keep them.
}
editor-side-range = A side is from 1 to { $most } cells.

## My rooms.

my-rooms-title = My rooms
# $folder is a path, or words for a browser's storage.
my-rooms-blurb = They earn no adventure points, and are kept in { $folder }.
my-rooms-new = Make a new room
my-rooms-paste = Paste a room code
my-rooms-kept-aside = removed and replaced
my-rooms-remove-title = Remove this room?
my-rooms-remove-blurb = { $file } will be kept aside, and can be brought back.
