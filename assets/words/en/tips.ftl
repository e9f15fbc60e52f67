### First-time tips. One with a key begins just after that key's cap: "[Z] takes back a move".

tip-move = to move
tip-split = and then a direction, to split: half of you moves on, and half stays
tip-push = and then a direction, to push without merging
tip-shift = and then a direction, to shift: a whole straight run in one move
tip-undo = takes back a move, as often as you like
tip-redo = puts back what you undid
tip-revert = goes back to the savepoint
tip-restart = starts the room again
tip-help = asks whether the room can still be won, or for the next move
tip-leave = leaves the room. Any other portal can come first
tip-recall = frees you: back to the last portal or savepoint, as a 2
tip-click = a cell to walk there
tip-map = opens the map of all that you have explored
tip-shop = opens the shop: you can afford to push more tiles at once
tip-travel = travels to any portal or savepoint that you have visited
tip-replay = plays this room again. A win within par pays a bonus
tip-zoom = and { KEY("zoom_in") } zoom, and so does the wheel
tip-mode = switches to gliding freely, off the grid, and back
tip-regrow = regrows this land's tiles and hostiles, and recalls you as a 2
tip-hostiles-take-turns = Hostiles move once for each move of yours. One with a red frame can consume you
tip-kin = Tiles that wear your face are kin. They step when you do, unless they are blocked
tip-opposite = A tile with your face upside down is your opposite. It steps the other way
tip-rock = A tile on mortar is rock, and cannot be pushed. It lights up when you could slide or split into it
tip-chest = Push a tile into a chest, or a chest into a tile, and both vanish. A + chest pays the tile's value in points, and a − chest its negative
tip-gray = Gray bars let you through, and nothing else
tip-blue = A blue net lets hostiles through, and nothing else
tip-red = Red waves let a loose 32 or 64 through, of either sign, and nothing else
tip-zone-edge = Kin and hostiles in a zone stir only while you move on its paler ground
tip-start-again = grows the land back, and puts you on the last flag as the number that it shows
tip-zone-help = gives a hint, or says whether this zone can still be crossed. It is free
tip-hunter = A hunter, with cross-hairs, merges and splits on its way to match your value
tip-trapper = A trapper, with jaws, stands in your best way out or pushes a tile across it
tip-runner = A runner, shaped like a dart, shifts. Keep out of its row and its column
tip-bounty = Push a hostile's opposite into it to neutralise it, and earn a bounty
tip-leave-a-place = leaves. The place is put back, and so is the value that you came with
tip-pass = Your value is your key. Merge or split to become what the sign shows, and the door lights up
tip-vault = A vault or a lair hides a secret room. Study it to work out which value to bring
tip-field = Merge and split your way through a field. A 2 always has a way, and { KEY("revert") } makes you one
tip-summit = Each crown puts a tile here, and you must merge { tip-all-crowns } into a 2048
tip-regrow-a-key = brings back any tiles that you have used up. It recalls you as a 2
tip-take-a-value = on a won portal gives you its value again, whenever you need it
tip-crown = A crown opens when half of its land's other rooms are won. The summit needs { tip-all-crowns }
tip-all-crowns = { $crowns ->
    [7] all seven
    [8] all eight
    [0] them all
    [1] them all
   *[other] all { $crowns }
}
tip-travel-as-a-2 = travels to any portal or savepoint that you have visited. You arrive as a 2
tip-travel-to-a-flag = travels to any flag or gate that you have stood on
tip-outgrow = A hostile can consume only its own size, half of that, or a 0. Eat your way past it, and you are safe
tip-chart = opens the shop, where a chart reveals this land. No arrow leads from here on
