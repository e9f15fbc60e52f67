### Rows and remarks that several screens share. A remark in lower case stands beside a row.

menu-continue = Continue
menu-resume = Resume
menu-home = Home screen
menu-quit = Quit
menu-leave = Leave
menu-quit-game = Quit Powerwalk
menu-play = Play
menu-edit = Edit
menu-done = Done
menu-remove = Remove
menu-remove-it = Remove it
menu-keep-it = Keep it
menu-yes = Yes
menu-no = No
# No goal, or no least number of points.
menu-none = None
menu-not-added = Nothing was added: { $cause }.
menu-not-removed = It was not removed: { $cause }.
menu-not-shared = It cannot be shared: { $cause }.

## A room in a list. These are facts, which stand between dots.

listed-difficulty = difficulty { $difficulty }
listed-author = by { $author }
listed-no-solution = no known solution
listed-under-way = under way
listed-solved = solved in { moves }
listed-within-par = { moves } · within par

## A text that is being typed.

field-title = Title
field-author = Author
field-full = { $most } letters are the most that fit.

## The question before something is thrown away.

leaving-title = Leave?
leaving-stay = Stay

## The question before quitting, when a save has failed.

unsaved-title = Not saved
unsaved-advice = { $cause }. Free some space or make the folder writable, and the game saves by itself.
unsaved-mended = Everything is saved now.
unsaved-keep-playing = Keep playing
unsaved-quit = Quit anyway
