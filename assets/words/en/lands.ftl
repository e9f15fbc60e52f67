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
# The endless country outside the Journey's lands.
land-wild = The wild

## The minimap's captions in Open Country, by what lies round the player.

land-summit = The summit
land-heath = Heath
# A hollow of negative tiles.
land-pit = Pit
land-sea = Sea of zeros
land-hill = Hill

## A number of lands or crowns, in a sentence that spells it out.

land-count = { $count ->
    [7] seven
    [8] eight
    [9] nine
   *[other] { $count }
}
