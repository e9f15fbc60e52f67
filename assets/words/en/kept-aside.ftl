### What was replaced, removed or damaged, and is kept so that it can be brought back.

kept-title = Kept aside
kept-blurb = What was replaced, removed or damaged, the latest first.
kept-nothing = Nothing yet. What is replaced, removed or damaged will be kept here.

## What a file holds.

kept-room = Room: { $title }
kept-draft = Draft: { $title }
kept-pack = Pack: { $title }
kept-damaged-adventure = A damaged adventure
kept-damaged-room = A damaged room
kept-damaged-draft = A damaged draft
kept-damaged-pack = A damaged pack
kept-draft-history = The editor's undo history
kept-classic = A classic game
kept-settings = Settings
kept-solved = A list of solved rooms
kept-under-way = Moves in unsolved rooms
kept-unknown = A file
# $label is one of the above, or an adventure's world and progress.
kept-backup = Backup: { $label }

## Sentences about it.

kept-about-adventure = { $adventure } · { moves }.
kept-about-room = It is { $width } × { $height }.
kept-about-pack = It has { rooms }.
kept-about-damage = It does not load: { $cause }.
kept-file = Its file is { $file }.
kept-dated-file = Its file is { $file }, and was last changed on { $date } at { $time }.

## What can be done with it.

kept-bring-back = Bring it back
kept-pack-is-back = It is among your packs again, under Rooms.
kept-not-brought-back = It cannot be brought back: { $cause }.
kept-download = Download
kept-unreadable = It cannot be read: { $cause }.
kept-delete = Delete
kept-delete-title = Delete it for good?
kept-delete-blurb = “{ $label }” cannot be brought back after this.
kept-delete-it = Delete it
kept-not-deleted = It was not deleted: { $cause }.
