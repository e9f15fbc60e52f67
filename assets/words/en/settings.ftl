### The pages of settings and controls.

settings-title = Settings
settings-effects-volume = Effects volume
settings-music-volume = Music volume
settings-full-screen = Full screen
settings-scale = Interface scale
settings-theme = Theme
settings-high-contrast = High contrast
settings-reduced-motion = Reduced motion
settings-animation-speed = Animation speed
settings-repeat = Held key repeats
settings-journey-hostiles = Journey hostiles
settings-country-hostiles = Country hostiles
settings-classic-colors = Classic's colours
settings-frame-meter = Frame meter

## What a dial is turned to. There is room for about fourteen letters.

settings-off = Off
settings-on = On
settings-per-cent = { $number }%
settings-largest-scale = { $number }%, the most
settings-milliseconds = { $number } ms
settings-light = Light
settings-dark = Dark
settings-take-turns = Take turns
settings-restless = Restless
settings-on-a-clock = On a clock
settings-relaxed = Relaxed
settings-distinct = Distinct
settings-traditional = Traditional

## The list of controls.

settings-controls = Controls
settings-how-to-touch = Swipe to move, or tap a cell to walk there. Tap or hold split, shift or push, then swipe. Pinch to zoom. The keys below are for a keyboard.
settings-how-to-press = Tap or hold split, shift or push, then a direction.
settings-chords = Ctrl, Shift and Alt do the same.
settings-reset-all = Reset all
settings-reset-title = Reset all keys?
settings-reset-blurb = Every key and button goes back to its usual place.
settings-reset-no = Keep my keys
settings-reset-yes = Reset them

## The keys of one control. $control is its row in the list.

settings-first-key = Key
settings-second-key = Second key
settings-button = Gamepad button
settings-unbound = None
settings-remove-key = Remove { $key }
settings-press-key = Press its new key.
settings-press-button = Press its new gamepad button.
settings-unbindable-title = That key cannot be used
settings-unbindable-blurb = Letters, digits, signs, arrows, the number pad and F1 to F12 can.
settings-needed-title = That key is needed
settings-needed-blurb = { $key } is all that “{ $control }” has, and the menus need it.
settings-in-use-title = That key is in use
settings-in-use-blurb = { $key } belongs to “{ $control }”.
settings-swap = Swap them
# Beside that row. “It” is the control that had the key.
settings-swap-gives = it gets { $key }
settings-take = Take it from there
