### Mistakes in a pack's file. Each is a cause, which may follow a file's name and a colon.
### Keys such as `rooms`, and examples of what to type, are never translated.

manifest-too-large = it is larger than 1 MiB, the limit for a pack
manifest-not-one = this is not a pack: one has rooms = ["…"], and no grid
manifest-newer = it is from a newer version of Powerwalk; update the game
manifest-unknown-format = format must be 1
manifest-half-chapter = each chapter needs a title and rooms
manifest-wrong-type = { $key ->
    [chapters] chapters must be [[chapters]] headings, each with a title and rooms
    [files] files must be a [files] heading, with each room's text in quotes under it
    [rooms] rooms must be a list of names in quotes, such as ["first", "second"]
   *[other] { $key } must be text in quotes
}
manifest-too-many-rooms = a pack holds at most { $most } rooms

## Each of these follows the name of one of the pack's rooms.

manifest-no-such-file = the pack has no file of this name
manifest-several-files = several files have this name, but for letter case or accents
manifest-no-solution = it has no known solution
