### Files that are stored, and what can go wrong with them.

## Causes. Each follows a file's name and a colon, or stands inside another message.

save-newer = it was saved by a newer version of Powerwalk; update the game
save-damaged = it is damaged ({ $cause })
save-unreadable = it cannot be read ({ $cause })
save-too-large = it is larger than { $mebibytes } MiB
save-room-too-large = it is larger than 1 MiB, the limit for a room
save-gone = the file is gone
save-empty = it is empty
save-cut-short = it is cut short
save-garbled = it is cut short or garbled
save-not-a-save = it does not start like a Powerwalk save
save-version-0 = its format version is 0
save-garbled-version = its version number is garbled
save-garbled-entry = an entry cannot be read
save-no-game = it holds no game
save-no-classic-game = it does not hold a whole game
save-not-a-file = it is not an ordinary file
save-no-folder = its folder cannot be read
save-leads-out = it is a link to a file outside the pack's folder
save-changed = { $file } was changed by something else
save-crashed = the write crashed
save-other-copy = another copy of Powerwalk is running
save-other-tab = Powerwalk is open in another tab
save-empty-slot = slot { $slot } holds no adventure
save-solved-not-moves = each line under [moves] must give a number of moves

## Errors that stand alone. $location is a path, or the next message.

save-browser = this browser
save-unusable = { $location } cannot be loaded: { $cause }
save-in-use = another copy of Powerwalk is using { $location }; close it, or give this one a --data-dir
save-no-data-dir = this system has no usual folder for saves; give one with --data-dir
save-failed = the game was not saved: { $cause }
save-cannot-read = cannot read { $location }: { $cause }
# $name is that of a file, or of a key in one.
save-mistake-in = { $name }: { $cause }

## Sentences of a notice. $kept is the name that a file gets when it is kept aside.

save-kept-aside = { $file }: { $cause }. It will be kept as { $kept }.
save-missing = { $file } is missing.
save-loaded-whole = The save itself is whole, and was loaded.
save-loaded-last-good = The last good state was loaded.
save-loaded-nothing = Nothing could be loaded.
save-behind-backup = { $file } is an earlier state of the game than its backup. It was loaded, and the backup will be kept as { $kept }.
save-ahead-of-backup = { $file } is a later state of the game than its backup. It was loaded, and the backup will be kept as { $kept }.
save-import-damaged = The file is damaged, and this is its last good state.
save-lost-lines = { $file } has lost some lines.
save-solved-restored = Your solved rooms were read from its backup.
save-draft-damaged = { $file }: { $cause }. It will be kept as { $kept }
save-draft-history-damaged = The draft's undo history is damaged. It will be kept as { $kept }
save-settings-mended = { $file }: { $cause }. Only that was reset, and the file is kept as { $kept }.
save-settings-reset = { $file }: { $cause }. The defaults are in use, and the file is kept as { $kept }.

## Mistakes in settings.toml. Keys and values are never translated.

save-two-mistakes = { $first }; { $second }
# $cause begins with the line's number.
save-setting-line = { $key }, { $cause }
save-setting-twice = { $key }: this key is given twice
save-setting-unknown = { $key }: there is no such setting
save-setting-number = { $key }: must be a whole number from { $least } to { $most }
save-setting-switch = { $key }: must be true or false
save-setting-keys = { $key }: must be a list of keys, such as ["U", "Pad B"]
save-setting-format = format: must be { $format }
save-setting-theme = theme: must be "light" or "dark"
save-setting-goal = classic_goal: must be 0, or a tile from 128 to 2048
save-setting-window = window_size: must be like [1280, 720], with each side from { $least } to { $most }
save-setting-bindings = bindings: must be a [bindings] heading, with a line for each action under it
