### The bar at the bottom of the screen. Each of these follows a key, or is a button by itself.

prompt-move = move
prompt-undo = undo
prompt-redo = redo
prompt-menu = menu
prompt-solution = solution

## Classic 2048 and versus.

prompt-hint = hint
prompt-ai-plays = AI plays
prompt-take-over = take over from the AI
prompt-new-game = new game
prompt-left-board = left board
prompt-right-board = right board

## The editor. A part of the room is marked, lifted and then dropped.

prompt-paint = paint
prompt-fill = fill
prompt-mark = mark
prompt-lift = lift
prompt-drop = drop
prompt-erase = erase
prompt-brush = brush
prompt-value = value
prompt-tool = tool
prompt-playtest = playtest
prompt-rules = rules

## The keys of a game in play.

prompt-split = split
prompt-shift = shift
prompt-push = push
prompt-preview = preview
prompt-hold-to-preview = hold to preview
prompt-close-up = close up
prompt-whole-room = whole room
prompt-restart = restart
prompt-help = help
prompt-skip = skip
prompt-map = map
prompt-play = play
prompt-pause = pause
prompt-back = back
prompt-step = step
prompt-slower = slower
prompt-faster = faster
prompt-stop = stop
prompt-travel = travel to a visited place
prompt-list = list them
prompt-zoom-out = out
prompt-zoom-in = in
prompt-close = close
prompt-pan = pan
prompt-recall = recall
prompt-revert = revert
prompt-regrow = regrow
prompt-edit = edit
prompt-leave = leave
prompt-values = take a value, or play
prompt-enter = play room
prompt-replay = play again
prompt-journal = journal
prompt-mode = mode
prompt-shop = shop
prompt-go-on = go on
prompt-next-room = next room
