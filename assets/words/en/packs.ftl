### Packs: sets of rooms that are played without an adventure.

packs-title = Room packs
# $folder is a path, or words for a browser's storage.
packs-blurb = Only the puzzles, for no adventure points. Other packs go in { $folder }.
packs-journey = The Journey
packs-mere = The Mere
packs-extras = Extra rooms
packs-progress = { $solved } of { $rooms } solved
packs-author = By { $author }
packs-make = Make a pack
packs-make-detail = from My rooms
packs-open-file = Open a pack file
packs-edit-copy = Edit a copy
packs-remove-title = Remove this pack?
packs-remove-blurb = { $file } will move to the folder old-packs.

## Sharing a pack.

packs-share = Share as one file
packs-downloaded = Look for { $file } in your downloads.
packs-written = The file to send is { $path }
packs-flaws-title = It may not be winnable
packs-flaw = “{ $room }”: { $cause }.
packs-more-flaws = { $rooms ->
    [one] And { $rooms } more room with a flaw.
   *[other] And { $rooms } more rooms with a flaw.
}
packs-share-later = Not yet
packs-share-anyway = Share it anyway

## Making a pack.

packs-editor-title = Pack
packs-editor-blurb = Choose a room to move it, or to take it out.
packs-not-changed = Nothing was changed: { $cause }.
packs-add = Add rooms
packs-add-title = Add from My rooms
packs-add-blurb = The pack gets a copy of each room that you choose.
packs-add-nothing = My rooms is empty. Save a room from the editor first.
packs-has-room = in the pack
packs-has-older-room = update its copy
packs-alike-blurb = The pack may hold an earlier version of this room.
packs-add-another = Add it as another room
packs-replace = Replace “{ $room }”
# Where a room comes in the pack's order.
packs-order = Its place
packs-position = { $number } of { $rooms }
packs-take-out = Take it out
