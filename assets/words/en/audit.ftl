### Why a room that can be won is still no sound puzzle. $moves are moves as they are written,
### and a state is one position that a search looked at.

audit-not-shortest = the solution takes { $length } moves, but { $shortest } will do: { $moves }
audit-shortest-unproved = { $states } states in { $megabytes } MB did not prove that the solution is a shortest one; a large room may set best_known = true
audit-wrong-keys = the values that can solve it are keys = { $keys }
audit-key-unsettled = { $states } states in { $megabytes } MB did not settle whether a { $value } can solve it; make the place smaller

## The lure is a tempting plan, which must lose.

audit-lure-wins = the lure wins
audit-lure-recovers = the room can still be won after the lure: { $moves }
audit-lure-unproved = { $states } states in { $megabytes } MB did not prove that the lure loses

## A lesson is a word in the room's `teaches`. Taking it away must change the room.

audit-lesson-skipped = { $taken ->
    [move] the lesson "{ $lesson }" can be skipped: without the { $lesson } move, the room still takes { moves }
    [kin] the lesson "{ $lesson }" can be skipped: with kin turned off, the room still takes { moves }
    [mortar] the lesson "{ $lesson }" can be skipped: without its mortar, the room still takes { moves }
    [chests] the lesson "{ $lesson }" can be skipped: without its chests, the room still takes { moves }
    [hostiles] the lesson "{ $lesson }" can be skipped: without its hostiles, the room still takes { moves }
    [membranes] the lesson "{ $lesson }" can be skipped: without its membranes, the room still takes { moves }
   *[limit] the lesson "{ $lesson }" can be skipped: with a push limit of { $limit }, the room still takes { moves }
}
audit-lesson-unproved = { $states } states in { $megabytes } MB did not prove that the lesson "{ $lesson }" cannot be skipped; a large room may set best_known = true

## A hard room must hold out against play without thought.

audit-beeline-wins = too easy for difficulty { $difficulty }: always heading for the portal wins: { $moves }
audit-beeline-may-win = too easy for difficulty { $difficulty }: always heading for the portal may win
audit-chance-wins = too easy for difficulty { $difficulty }: { $wins } of { $plays } random plays win
