### Every word of the window and the coach, in Fluent: https://projectfluent.org

title = Tic-tac-toe

## Phrases. Only other messages use these, so a language may add the forms that it needs.

square = row { $square-row }, column { $square-column }
Square = Row { $square-row }, column { $square-column }

## Joining

two-sentences = { $first } { $second }
# Parts of a spoken name, as in "Row 1, column 3, empty, hint".
two-labels = { $first }, { $second }

## Boards and opponents

board-classic = Classic
board-misere = Misère
board-large = { $size }×{ $size }
rule-line-wins =
    { $length ->
        [3] Three in a row wins
       *[4] Four in a row wins
    }
rule-line-loses = Three in a row loses
human = Two players
human-note = Take turns
easy = Computer: Easy
easy-note = For beginners
medium = Computer: Medium
medium-note = Can be tricked
perfect = Computer: Perfect
perfect-note = Never loses

## The header and the menu

board-picker = Board: { $chosen }
opponent-picker = Opponent: { $chosen }
not-saved = Not saved
play-as = Play as { $mark }
moves-first = Moves first
theme-system = System theme
theme-light = Light theme
theme-dark = Dark theme

## Commands. A purpose is a tooltip.

tooltip = { $purpose } ({ $key })
new-game = New game
new-game-purpose = New game; Undo brings the old one back
undo = Undo
redo = Redo
hint = Hint
hint-purpose = Marks a best move, and says why
values = Values
values-purpose = Shows what each square leads to if both players play their best
try-again = Try again
try-again-purpose = Goes back to just before the mistake
copy-game = Copy game
paste-game = Paste game
reset-score = Reset score
animations = Animations
zoom-in = Larger text
zoom-out = Smaller text
reset-zoom = Normal text size
full-screen = Full screen
menu = Menu
help = Help
quit = Quit

## The board and the fields

grid = { $size } by { $size } board
square-empty = { Square }, empty
square-marked = { Square }, { $mark }
square-hint = hint
square-in-line = in the line
# On a square, above a large number of moves.
tile-wins = Wins in
tile-loses = Loses in
row = Row
column = Column
play = Play

## The score

score-marks = X { $wins }, draws { $draws }, O { $losses }
score-computer = You { $wins }, draws { $draws }, Computer { $losses }
count-wins = Wins { $count }
count-draws = Draws { $count }
count-you = You { $count }
count-computer = Computer { $count }

## The status

to-move = { $mark } to move
to-move-spoken = { $mark } to move.
played = { $mark } played { square }.
thinking = The computer is thinking.
status-search-failed = The search failed.
you-won = You won!
computer-won = The computer won.

wins = { $mark } wins!
draw = It's a draw!
made-losing-line = { $mark } made three in a row.
value-wins = Wins in { $moves }
value-draw = Draw
value-loses = Loses in { $moves }

## Refused moves

taken = That spot is already taken! Try again.
no-such-row = The row must be a number from 1 to { $size }. Try again.
no-such-column = The column must be a number from 1 to { $size }. Try again.
game-over = The game is over. Start a new game.
wait-for-computer = Wait for the computer's move.

## Notices

copied = The game is copied.
score-is-reset = The score is reset. Undo brings it back.
score-is-back = The score is back.
previous-game = This is the previous game.
next-game = This is the later game again.
nothing-to-undo = There is no move to undo.
nothing-to-redo = There is no move to redo.
search-failed = The search failed. Undo, or start a new game.

## The save

unsaved-second-window = This game is not being saved, because another window opened the save first. To keep it, use Copy game.
unsaved-newer-version = This game is not being saved, because the save is from a newer version. Update Tic-tac-toe to open it.
unsaved-changed-outside = This game is not being saved, because the save holds another game. Restart to open that one.
unsaved-no-folder = This game is not being saved, because there is no home folder. To keep it, use Copy game.
unsaved-disk-full = This game is not saved: the disk is full. Check { $folder }; the next change tries again.
unsaved-read-only = This game is not saved: the folder cannot be written. Check { $folder }; the next change tries again.
# $cause is the system's own error message.
unsaved-other = This game is not saved: { $cause }. Check { $folder }; the next change tries again.
damage-too-long = The save was damaged: it is over 64 KiB.
damage-not-text = The save was damaged: it is not text.
damage-no-version = The save was damaged: it has no valid version.
damage-line = The save was damaged: see line { $line }.
damage-game = The save was damaged: { $table } has an illegal move or board.
set-aside = It is now { $file }. To get it back, mend it and rename it save.toml.

## Help

help-title = How to play
close-help = Close help
page-advice = Tab reads the page, a line at a time.
page-entry = { $term }: { $meaning }
help-rules = Rules
help-turns = Turns
help-turns-meaning = X moves first. Click a square, or type its row and its column.
help-lines = Lines
help-lines-meaning = A line runs across, down or on a diagonal. A full board with no line is a draw.
help-coach = The coach
help-wins-in-meaning = A win within two moves, counting this one. A small square shows +2 for that, −2 for a loss and = for a draw.
help-keys = Keys
help-enter = Enter
help-enter-meaning = Goes from Row to Column, and then plays. You can also type 2,3 in Row.
help-tab = Tab
help-tab-meaning = Goes to the next control. The board is one stop.
help-arrows = Arrows
help-arrows-meaning = Up or Down goes from a box to the board. There the arrows move, and Enter or Space plays.
help-digits = 1 to 9
help-digits-meaning = Play that square, while a 3×3 board has the focus.
