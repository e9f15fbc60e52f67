### The home screen, and its pages about adventures. A remark in lower case stands beside a row.

# It is spelt out in tiles.
home-logo = POWERWALK
home-tagline = You are one tile. Your value is your key.
home-start = Start the adventure
home-new-or-other = New or other adventure
home-others = Other adventures
home-slots-and-import = Slots and import
home-choose-world = Choose a world
home-rooms = Puzzle rooms
home-packs = in any order
home-daily = a new one each day
home-my-rooms = made or received
home-editor = make one
home-classic-and-versus = Classic and versus
home-classic = the original game
home-versus = two boards, one winner
home-seed = seed { $seed }
home-stays-open = Your adventure stays open, as it is not saved: { $cause }.

## The three slots.

slots-title = Adventures
slots-seed = A new one will have the seed { $seed }.
slots-slot = Slot { $slot }
slots-empty = Empty: start here
slots-damaged = Damaged: start here
slots-refused = Unreadable, or from a newer version
slots-kept-aside = older saves and rooms
slots-import = Import a save
slots-export = Export
slots-export-detail = for a desktop or another browser
slots-not-exported = Nothing was exported: { $cause }.

## Starting an adventure.

slots-start-again = Start again here
slots-replace-title = Start a new adventure?
slots-replace-blurb = It replaces the adventure in slot { $slot }. A copy of the old save is kept.
slots-replace-no = Keep my adventure
slots-replace-yes = Start again
slots-world-title = Which world?

## Importing one.

import-title = Import to which slot?
import-empty = Empty
# $adventure is its world, its progress and its seed.
import-over = Replace { $adventure }
import-refused = From a newer version
import-replace-title = Replace this adventure?
import-replace-blurb = The adventure in slot { $slot } is kept aside, and can be brought back.
import-replace = Replace it
