### Rooms and places in play.

room-forbids-move = { $kind ->
    [split] You cannot split in this room
    [shift] You cannot shift in this room
    [push] You cannot push without merging in this room
   *[slide] You cannot slide in this room
}
room-already-won = The room is already won
room-consumed = You were consumed

## The values that can solve a place, such as "0, 1, 2 or −8 to −32".

keys-none = no value
keys-range = { $first } to { $last }
keys-from = { $first } or larger
keys-choice = { $others } or { $last }
# One of the choices is a `keys-from`. Without the comma, two uses of "or" would run together.
keys-open-choice = { $others }, or { $last }
