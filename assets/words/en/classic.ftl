### Classic 2048.

classic-title = Classic 2048
classic-new-game = New game
classic-grid-size = { $size }×{ $size }

## Before a game.

classic-about = Each grid keeps its own game. Best on { $size }×{ $size }: { $best }.
classic-no-save = No saved game
classic-grid = Grid
classic-any-size = Any size
classic-next-goal = Goal of a new game

## The captions of the figures above the board.

classic-figure-grid = GRID
classic-figure-goal = GOAL
classic-figure-moves = MOVES
classic-figure-score = SCORE
classic-figure-helped-score = SCORE WITH AI
classic-figure-best = BEST

## The pages over a game.

classic-ai-plays = Let the AI play
classic-ai-title = Use the AI?
classic-ai-blurb = From then on, this game sets no best score.
classic-ai-no = Play on alone
classic-ai-yes = Use the AI
classic-won-title = You win!
classic-won-blurb = You made { $goal }, and have { points }.
classic-keep-going = Keep going
classic-over-title = Game over
classic-over-blurb = { points }, and a top tile of { $top }.
classic-over-helped = The AI helped, so it sets no best score.
classic-over-best = That is your best on this grid.
classic-undo = Undo
classic-discard-title = Discard this game?
classic-discard-open = Your { $size }×{ $size } game has { points }, and can go on.
classic-discard-over = Your { $size }×{ $size } game has { points }, and can be undone.
classic-discard = Start a new game

## Mistakes in a board that is typed as `2 2 / . 4`.

classic-board-size = a board has from { $least } to { $most } rows, with / between them; this has { $rows }
classic-board-not-square = { $cells ->
    [one] a board is square, but this has { $rows } rows, and row { $row } has { $cells } cell
   *[other] a board is square, but this has { $rows } rows, and row { $row } has { $cells } cells
}
classic-board-not-a-tile = row { $row } holds { $typed }; a cell is . or a power of two from 2 to 2^{ $power }
