### What many screens say.

back = Back
points = { $points ->
    [one] { $points } point
   *[other] { $points } points
}
moves = { $moves ->
    [one] { $moves } move
   *[other] { $moves } moves
}
rooms = { $rooms ->
    [one] { $rooms } room
   *[other] { $rooms } rooms
}
# A cause that the system, a library or the command line has already worded.
verbatim = { $text }
two-sentences = { $first } { $second }
