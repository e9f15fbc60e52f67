### Two boards of classic 2048, one against the other.

versus-title = Versus
versus-rules = Two merges in one move start a combo, and each move that keeps merging sends 1s to the other board. Once a player is stuck, or idle for 30 seconds, the other wins by passing that score.
versus-start = Start
versus-left-board = Left board
versus-right-board = Right board

## $seat is who plays a board, and $player is 1 on the left and 2 on the right.

versus-seat = { $seat ->
    [easy] Easy AI
    [normal] Normal AI
   *[hard] Hard AI
}
versus-figure-seat = { $seat ->
    [easy] EASY AI
    [normal] NORMAL AI
    [hard] HARD AI
   *[person] PLAYER { $player }
}
versus-wins = { $seat ->
    [easy] Easy AI wins
    [normal] Normal AI wins
    [hard] Hard AI wins
   *[person] Player { $player } wins
}

## Round the boards.

versus-figure-matches = MATCHES
versus-figure-combo = COMBO
versus-winner = Winner
versus-out-of-time = Out of time
versus-stuck = No moves left
versus-hurry = Move within { $seconds }
versus-combo = Combo ×{ $combo }

## The pages over a match.

versus-new-match = New match
versus-discard-title = Discard this match?
versus-loss = This match is not saved, and would be lost.
versus-discard = Start a new match
versus-draw = A draw
# The left board's points, and then the right one's.
versus-scores = { points } to { $right }.
versus-tally = { $draws ->
    [0] Matches: { $lefts } to { $rights }.
   *[other] Matches: { $lefts } to { $rights }, with { $draws } drawn.
}
versus-rematch = Rematch
