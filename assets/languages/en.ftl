### Every word of the window and the coach, in Fluent: https://projectfluent.org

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

## Results and values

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
