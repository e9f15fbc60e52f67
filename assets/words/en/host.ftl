### The window, and what is shown over every screen.

host-game-name = Powerwalk
# The title of a browser's tab. $title is a room's title, or a screen's name.
host-tab-title = { $title } · { host-game-name }
host-paused = Paused
host-not-saving = Not saving: { $cause }
host-job-failed = A background job failed, and the game goes on: { $cause }
host-no-cause = no cause given
host-not-copied = Nothing was copied. { $cause }
host-not-pasted = Nothing was pasted. { $cause }
host-not-imported = That file cannot be imported: { $cause }.
host-bad-link = The link cannot be opened: { $cause }.
host-other-tab = Powerwalk is open in another tab.
host-stopped = Powerwalk has stopped: { $cause }
# $usual and $worst are milliseconds.
host-frame-meter = { $usual } ms a frame, { $worst } at worst · { $calls } draw calls
# Under a long list, which is shown a part at a time.
menu-page = { $page } of { $pages }

## Why the game cannot start.

host-no-display = cannot open a window: there is no display (DISPLAY is not set)
host-no-window = cannot open an OpenGL window on the display { $display }: { $cause }
host-no-drawing = cannot set up drawing: { $cause }
