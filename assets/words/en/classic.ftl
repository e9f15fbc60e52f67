### Classic 2048.

## Mistakes in a board that is typed as `2 2 / . 4`.

classic-board-size = a board has from { $least } to { $most } rows, with / between them; this has { $rows }
classic-board-not-square = { $cells ->
    [one] a board is square, but this has { $rows } rows, and row { $row } has { $cells } cell
   *[other] a board is square, but this has { $rows } rows, and row { $row } has { $cells } cells
}
classic-board-not-a-tile = row { $row } holds { $typed }; a cell is . or a power of two from 2 to 2^{ $power }
