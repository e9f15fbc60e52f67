### What the play screen says. KEY("undo") stands for whatever key or button undoes.

## The points, and the modes of movement.

score-chests = Chests: { $points }
mode-snap = Snap
mode-slide = Slide

## Cards, signs and maps.

card-within-par = solved within par
card-summit-rooms = win { $needed } rooms and arrive as { $value }
card-summit-value = arrive as { $value }
card-shut = shut
card-hunt = { $count ->
    [one] { $count } hostile left
   *[other] { $count } hostiles left
}
# $what is the text of the door's sign.
card-needs = needs { $what }
sign-crowns = { $count } crowns
sign-push-limit = push limit { $limit }
rooms-won = { $won } of { $all } rooms won
arrival-land = Land { $number } of { $all }
arrival-wild = It has no edge
arrival-country = Keep your eyes on the road
arrival-hunt = Neutralise the whole pack
pin-player = You
pin-room = Room
pin-solved = Solved
pin-within-par = Within par
pin-beacon = Beacon
pin-vault-or-lair = Vault or lair

## A room's exit conditions.

exit-clear = Neutralise every hostile
exit-value = Arrive as { $value }
exit-points = Chest points: { $points } of { $needed }
# $needs lists those that do not hold.
exit-shut = The portal is shut. { $needs }

## The line above the keys. $kind is a kind of move.

play-solved = Solved!
play-awaiting-room = The room is taking shape…
play-push-limit = Push limit { $limit }
play-kin-rule = Kin: tiles of your number copy you
# $turn is one of the three below, or the reason why the move is blocked.
preview-choose = { $turn }. Each direction shows its turn
preview-again = { $turn }. The same move again makes it
preview-turn = { $kind ->
    [split] If you split { direction }
    [shift] If you shift { direction }
    [push] If you push { direction }
   *[slide] If you slide { direction }
}
preview-wins = This move wins
preview-consumed = You would be consumed
play-which-way = { $kind ->
    [split] Which way to split?
    [shift] Which way to shift?
   *[push] Which way to push?
}
play-thinking = The solver is thinking…
play-hunt-from-gate = Help knows one way to win this hunt. Restart ({ KEY("restart") }), and ask for it move by move
play-next-move = { $kind ->
    [split] Next move: split ({ KEY("split") }) { direction }
    [shift] Next move: shift ({ KEY("shift") }) { direction }
    [push] Next move: push ({ KEY("push") }) { direction }
   *[slide] Next move: slide { direction }
}
direction = { $way ->
    [up] up
    [right] right
    [down] down
   *[left] left
}
playback-solution = Solution: { $played } of { $all }
playback-best-run = Your best run: { $played } of { $all }
playback-paused = paused

## Messages that come and go.

play-bounty = Bounty! Each hostile pays once
play-snap-mode = Snap mode: one press, one move
play-slide-mode = Slide mode: glide freely, and push without merging
play-snap-only = This puzzle is played in snap mode
play-savepoint-inside = Savepoint. { KEY("revert") } brings you back to this moment
play-savepoint-outside = Savepoint. { KEY("revert") } recalls you here as a 2
play-consumed-first = You were consumed. Undo ({ KEY("undo") }) or recall ({ KEY("revert") }) first
play-place-left = The place is back as it was, and so are you
play-pass-opened = The pass opens from behind. { KEY("confirm") } on a door plays its puzzle
play-regrown = The land has grown back, and you are { $value }. { KEY("undo") } takes that back
play-gate = The gate makes you { $value }, and all within grows back
play-reverted = Back to the moment when you came in. { KEY("undo") } takes that back
play-backed-out = Nothing larger goes back past a flag, and no 0. It has made you { $value }
play-empty-chest = That chest has paid as much before. A better tile would pay the difference
# $name is a wonder's, such as Old Knuckle.
play-foot-dark = { $name }. Its beacon is dark
play-foot-lit = { $name }. { KEY("restart") } makes you { $value }
play-beacon-lit = { $name } is lit, and opens your map. From now on, the flag at its foot makes you { $value }: { KEY("restart") } goes there
play-landmark-lit = { $name } is lit. The flag outside the gate now makes you { $value }, and travel lists it under Beacons.
play-seated = That { $value } also takes its seat in { $name }.
play-pulled-up = You pull up short: something hungry lies in wait
play-early-2048 = A 2048! The summit still wants its crowns. But what could stand in your way now?
play-other-value = This zone was laid out for { $value }. Try it as you are, or { KEY("restart") } to become that
play-zone-crossed = You are across
play-reloaded = Reloaded, as its file changed
play-tab-editor = Room editor
play-tab-rooms = { $summary } rooms
play-back-at-start = Back at the start. { KEY("undo") } returns to where you left off
play-back-at-savepoint = Back at your savepoint. { KEY("undo") } returns to where you left off
play-no-solution = Nothing to show: this room comes without a solution
play-bad-solution = Nothing to show: { $cause }
play-can-win = { $puzzle ->
    [place] Yes: this place can still be won from here
    [zone] Yes: this zone can still be crossed from here
   *[room] Yes: this room can still be won from here
}
play-undo-restart = This is where you started again. { KEY("undo") } once more goes further back
play-undo-regrowth = This is where the land grew back. { KEY("undo") } once more goes further back
play-undo-jump = You came here by a recall or by fast travel. { KEY("undo") } once more goes further back

## Advice on a blocked move. $why is the reason that it is blocked.

play-needs-snap = { $kind ->
    [split] Switch to snap mode ({ KEY("mode") }) to split
   *[shift] Switch to snap mode ({ KEY("mode") }) to shift
}
play-split-would-do = { $why }. A split ({ KEY("split") }) would get through
play-gray-match = No tile passes a gray membrane. Only a match for this { $value } gets by
# In a room that forbids slides. $allowed names the moves that are left.
play-no-slides = { $allowed ->
    [split] { $why }. You can split ({ KEY("split") })
    [shift] { $why }. You can shift ({ KEY("shift") })
    [push] { $why }. You can push ({ KEY("push") })
    [split-shift] { $why }. You can split ({ KEY("split") }) or shift ({ KEY("shift") })
    [split-push] { $why }. You can split ({ KEY("split") }) or push ({ KEY("push") })
    [shift-push] { $why }. You can shift ({ KEY("shift") }) or push ({ KEY("push") })
   *[split-shift-push] { $why }. You can split ({ KEY("split") }) or shift ({ KEY("shift") }) or push ({ KEY("push") })
}

## A walk to a clicked cell.

walk-no-floor = You cannot stand there
walk-threatened = Stopped: a hostile ahead could consume you. It waits for your move
walk-would-change = The only way there makes you { $value }. { KEY("click") } again to take it
walk-not-clear = No clear way there. { KEY("click") } beside you to push or merge
walk-changes-value = No way there keeps your value. { KEY("click") } beside you to push or merge
walk-kin-in-the-way = Stopped: your kin have changed what lies ahead
walk-out-of-zone = Leaving over this savepoint would change your value
walk-not-safe = No safe way there was found

## Being consumed.

defeat-as-zero = Consumed! Any hostile can merge with a 0
defeat-by-half = Consumed! A hostile split, and its half, { $hostile }, merged with your { $player }
defeat-by-merge = Consumed! Your { $player } merged with a hostile { $hostile }

## A win's banner. A $gain has its sign.

win-title = { $title } solved
win-moves-and-par = { moves }, par { $par }
win-reward = reward { $gain }
win-chests = chests { $gain }
win-par-bonus = par bonus { $gain }
win-pass = The pass stays open. You go on as { $value }.
win-as = You come out as { $value }.
win-unchanged = You are still { $value }, where you stood.
win-crown = Crown { $won } of { $all } puts a tile on the summit.
win-chapter = On to chapter { $number }: { $title }.
win-secret = You stand on the portal of a secret room.
win-summit-opens = The summit will now open to a 2048. The map shows where.
win-climb = Now climb the mountain, and arrive as 2048.
win-next-portal = The green arrow points to the next portal.
win-wild-portal = The green arrow points to a wild portal.
