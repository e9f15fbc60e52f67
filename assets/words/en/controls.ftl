### Keys and buttons, and what they do.

## The rows of the list of controls.

control-up = Up
control-left = Left
control-down = Down
control-right = Right
control-split = Split
control-shift = Shift
control-push = Push, never merge
control-undo = Undo
control-redo = Redo
control-confirm = Confirm, preview
control-menu = Menu, back
control-restart = Restart the room
control-revert = Revert or recall
control-help = Help when stuck
control-solution = Show the solution
control-leave = Leave the room
control-mode = Snap or slide mode
control-map = Map
control-travel = Fast travel
control-journal = Journal
control-shop = Shop
control-zoom-in = Zoom in
control-zoom-out = Zoom out
control-step = Playback: step on
control-step-back = Playback: step back
control-playtest = Editor: playtest
control-erase = Editor: erase
control-controls = This list
control-home = Home screen
control-quit = Quit

## What a prompt or a tip says to press.

# It stands for a control that has no key on this device, but a button or a row of about this name.
control-without-key = { $control ->
    [up] Up
    [left] Left
    [down] Down
    [right] Right
    [split] Split
    [shift] Shift
    [push] Push
    [undo] Undo
    [redo] Redo
    [confirm] Confirm
    [menu] Menu
    [restart] Restart
    [revert] Revert
    [help] Help
    [solution] Solution
    [leave] Leave
    [mode] Mode
    [map] Map
    [travel] Travel
    [journal] Journal
    [shop] Shop
    [zoom_in] Zoom in
    [zoom_out] Zoom out
    [step] Step
    [step_back] Step back
    [playtest] Playtest
    [erase] Erase
    [controls] Controls
    [home] Home
   *[quit] Quit
}
control-swipe = Swipe
control-stick = Stick
control-tap = Tap
control-click = Click
# What is printed on a key that types no letter. Most are called what settings.toml calls them.
key-label = { $key ->
    [Escape] Esc
    [Delete] Del
   *[other] { $key }
}
key-on-number-pad = Num { $key }
key-on-gamepad = Pad { $button }

## Mistakes under [bindings] in settings.toml. $action is a name in that file.

binding-no-such-action = there is no action { $action } to bind
binding-no-such-key = there is no key { $key } for { $action }
binding-shared = { $key } is bound to both { $other } and { $action }
binding-too-many = { $action } has over two keys or one button
binding-needed = { $action } must keep a key and a button, or the menus would not work
