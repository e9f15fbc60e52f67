### Mistakes in room files and codes. Each is a cause, which may follow a file's name and a colon.
### Keys such as `grid`, and examples of what to type, are the file's own and are never translated.

room-at-line = line { $line }: { $cause }

## The file as a whole.

room-too-large = the file is larger than 1 MiB, the limit for a room
room-not-text = this is not UTF-8 text, or UTF-16 with a byte-order mark; save the file as UTF-8
room-no-grid = there is no grid; a room needs grid = """…"""

## A line that is not TOML, in any file that players type.

toml-curly-quotes = this line has curly quotes; type straight ones, as in "this"
toml-open-quotes = nothing closes the three quotes on this line
toml-open-quote = this text has no closing quote on its line
toml-inner-quote = this text has a quote inside it; write that as \", or put the text in the other kind of quotes
toml-backslash = a backslash is written twice, as \\, or else the text goes in single quotes
toml-key-twice = this key is given twice
toml-no-setting = this line is no setting; one is written as key = value
toml-unquoted = this is not a number, and text goes in quotes, as in "this"
# $detail is the parser's own English.
toml-invalid = this is not valid TOML: { $detail }

## Keys and their values. $typed and $found are what the player wrote, in quotes.

room-misspelt-word = { $kind ->
    [mechanic] unknown mechanic { $typed }; did you mean "{ $nearest }"?
    [move] unknown move { $typed }; did you mean "{ $nearest }"?
    [place] unknown place { $typed }; did you mean "{ $nearest }"?
   *[key] unknown key { $typed }; did you mean "{ $nearest }"?
}
room-unknown-word = { $kind ->
    [mechanic] unknown mechanic { $typed }; use one of: { $known }
    [move] unknown move { $typed }; use one of: { $known }
    [place] unknown place { $typed }; use one of: { $known }
   *[key] unknown key { $typed }; use one of: { $known }
}
room-key-twice = { $key } is given twice
room-wrong-type = { $wanted ->
    [flag] { $key } must be true or false, not { room-found }
    [integer] { $key } must be a whole number, not { room-found }
    [hints] hints must be a list such as ["Gentle.", "Plain."], not { room-found }
    [keys] keys must be a list such as [4, 8], not { room-found }
    [teaches] teaches must be a list such as ["merge"], not { room-found }
    [allow] allow must be a list such as ["slide"], not { room-found }
   *[text] { $key } must be text in quotes, not { room-found }
}
# Only the message above uses this. $written is TOML's name for the kind of value that was written.
room-found = { $written ->
    [string] the text { $found }
   *[other] { $found }
}
room-out-of-range = { $key } must be from { $least } to { $most }, not { $found }
room-unknown-format = format must be 1, not { $found }
room-newer-format = format { $format } is newer than this version of Powerwalk reads ({ $known }); update the game
room-backslash = in the { $key }, a backslash is written twice, as \\, or else the text goes in single quotes
room-hint-and-hints = hints and hint are both given; put that hint in the list
room-not-a-value = { $key } is { $number }: { $cause }
room-no-moves-allowed = allow must name at least one move
# $key is `solution` or `lure`, and $cause says which of its moves is wrong.
room-not-moves = { $key } { $cause }
room-undo-in-moves = { $key } cannot undo or redo
room-keys-without-place = keys is only for a place
room-place-without-keys = place needs its keys, such as keys = [4, 8]
room-place-goals = place needs exactly one P, as its goal
room-place-off-door = place needs the player to start on its door; write G:@4, say
room-pass-with-exit = place is a pass, which has no exit conditions

## The grid.

room-grid-empty = the grid is empty
room-too-many-rows = a room has at most { $most } rows
room-too-many-cells = a row has at most { $most } cells
room-uneven-row = { $cells ->
    [one] this row has { $cells } cell, but the others have { $width }
   *[other] this row has { $cells } cells, but the others have { $width }
}
room-empty-cell = cell { $column } is empty; ground is written as a full stop
room-cells-not-spaced = cells are separated by spaces, and { $typed } has none
room-bad-cell = cell { $column }, { $typed }: { $cause }
room-no-player = the grid has no player; add one, such as @2
room-second-player = a second player; the first is on line { $first }
room-no-portal = the grid has no portal; add a P
cell-not-a-value = a value is 0 or a power of two from 1 to 4096, of either sign; try { $nearest }
cell-zero-hostile = a hostile cannot be 0
cell-piece-in-wall = nothing can stand in a wall
cell-unknown = a cell is a floor (. # G B R P S M), a piece (8 @8 !8 C+ C-) or both (G:8)

## The solution, and the lure: a tempting plan that loses. $mv is a move as it is written.

room-no-solution = its file gives no solution; add one, as in solution = "r r"
room-solution-blocked = the solution does not win: move { $number } ({ $mv }) is blocked: { $cause }
room-solution-consumed = the solution does not win: the player is consumed
room-solution-falls-short = the solution does not win: it does not end on an open portal
room-lesson-unused = the room teaches "{ $lesson }", but the solution never uses it
room-lure-blocked = move { $number } ({ $mv }) of the lure is blocked: { $cause }

## A room as a code of one line.

code-not-one = this is not a room code: one starts with PW1- or PW2-
code-newer = this code is from a newer version of Powerwalk; update the game
code-damaged = this code has been cut short or altered; copy all of it again
code-too-large = this code holds more than 1 MiB, the limit for a room
code-invalid = the room in this code has a mistake: { $cause }
code-of-place = a code cannot hold a place; share its file
