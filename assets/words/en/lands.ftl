### The names of the lands.

land-meadow = Meadow
land-terraces = Terraces
land-salt-flats = Salt Flats
land-quarry = Quarry
land-foundry = Foundry
land-warrens = Warrens
land-mere = Mere
land-ice = Ice
land-mountain = Mountain
# What lies between the Journey's lands.
land-country = The country
# A walled ground in which a pack of hostiles guards a portal.
land-hunt = Hunt
# The endless ground beyond the Journey's coast.
land-wild = The wild

## The minimap's captions in Open Country, by what lies round the player.

land-summit = The summit
land-heath = Heath
# A hollow of negative tiles.
land-pit = Pit
land-sea = Sea of zeros
land-hill = Hill

## What is read in the open.

# Over a hint that was asked for in a zone.
zone-hint = Hint
signpost = Signpost
signpost-arm = { $way ->
    [up] North
    [right] East
    [down] South
   *[left] West
}: { $land }

## A number of lands or crowns, in a sentence that spells it out.

land-count = { $count ->
    [7] seven
    [8] eight
    [9] nine
   *[other] { $count }
}
