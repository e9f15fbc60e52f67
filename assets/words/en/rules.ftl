### Why a move is blocked, in words short enough to read mid-game.

blocked-by-wall = A wall is in the way
blocked-by-gray = Only you can pass a gray membrane
blocked-by-blue = Only hostiles can pass a blue membrane
blocked-by-red = Only a loose red tile, a 32 or a 64, can pass a red membrane. You never can
blocked-by-refuge = Hostiles cannot enter portals or savepoints
blocked-by-mortar = Only you and tiles can enter mortar
blocked-by-rock = Rock cannot be pushed, and merges only with its own size
blocked-by-cliff = A cliff is in the way
blocked-by-water = Water is in the way
blocked-by-stuck-tile = That tile has no room to move
# An inhabitant or a signpost.
blocked-by-figure = That will not budge
blocked-by-door = Only you can pass a door
split-on-door = You cannot split while you stand on a door
push-too-heavy = { $limit ->
    [1] Too heavy: you can push one piece at a time
   *[other] Too heavy: you can push { $limit } pieces at a time
}
push-zone-limit = Too heavy: in this zone, your push limit counts only up to { $limit }
push-would-merge = A push never merges a tile or feeds a chest. An ordinary move does
push-hostile = Hostiles cannot be pushed
split-too-small = A { $value } is too small to split
shift-no-room = A shift needs an empty cell ahead
nothing-to-move = Nothing stands there to move

## A mistake in a written list of moves. $text is what was typed, in quotes. The letters are notation.

not-a-move = move { $number }, { $text }, is not a move: use u r d l to slide, with s, j or p in front to split, shift or push, and z or y to undo or redo
