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
