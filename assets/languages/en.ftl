### Every word of the window and the coach, in Fluent: https://projectfluent.org

title = Tic-tac-toe

## Phrases. Only other messages use these, so a language may add the forms that it needs.

square = row { $square-row }, column { $square-column }
Square = Row { $square-row }, column { $square-column }
line =
    { $line-kind ->
        [row] row { $line-row }
        [column] column { $line-column }
       *[diagonal] the diagonal
    }
second =
    { $second-kind ->
        [row] row { $second-row }
        [column] column { $second-column }
        [other-diagonal] the other diagonal
       *[diagonal] the diagonal
    }
# Two threats at once. On 5×5 both may lie in the same row, column or diagonal.
fork =
    { $second-kind ->
        [same] three in a row with both ends open, in { line }
       *[other] two ways to win, in { line } and in { second }
    }
# A small board of Ultimate.
place =
    { $place ->
        [top-left] top left
        [top-middle] top middle
        [top-right] top right
        [middle-left] middle left
       *[centre] centre
        [middle-right] middle right
        [bottom-left] bottom left
        [bottom-middle] bottom middle
        [bottom-right] bottom right
    }

## Joining

two-sentences = { $first } { $second }
# Parts of a spoken name, as in "Row 1, column 3, empty, hint".
two-labels = { $first }, { $second }

## Boards and opponents

board-classic = Classic
board-misere = Misère
board-large = { $size }×{ $size }
board-ultimate = Ultimate
rule-ultimate = Three small boards in a row win
ultimate-rules = Take three small boards in a row to win. Where you play in a small board picks the board where the other player must move.
# A newcomer gets these as they apply. A square has a place in its board, as a board has in the grid.
tip-sent = { $mark } played a { place } square, so you play in the { place } board.
tip-freed = { $mark } played a { place } square, but the { place } board is closed. So you may play in any open board.
tip-took = { $mark } took the { place } board, with three in a row. Three boards in a row win.
tip-ties = A board that fills up with no line counts for nobody. With no board left to play in, it is a draw.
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
hard = Computer: Hard
hard-note = Sees two moves ahead
# On Ultimate, Hard has ranks. Rank 8 is the strongest.
hard-ranked = Computer: Hard { $rank }
hard-ranked-note = Ranks from 1 to 8
perfect = Computer: Perfect
perfect-note = Never loses
# Perfect's name on Ultimate, where it can lose.
master = Computer: Master
master-note = Plays its very best
puzzles = Puzzles
puzzles-note = Find the win
ways-in = Click a square, or try something else:
way-computer = Play the computer
way-computer-note = Four levels, starting with Easy
way-ultimate = Try Ultimate
way-ultimate-note = Nine boards in one
way-friend = Play a friend
way-friend-note = Take turns on this computer
way-puzzles = Solve puzzles
way-puzzles-note = Find the one square that wins

## The header and the menu

board-picker = Board: { $chosen }
opponent-picker = Opponent: { $chosen }
not-saved = Not saved
play-as = Play as { $mark }
moves-first = Moves first
theme = Theme
theme-system = System theme
theme-light = Light theme
theme-dark = Dark theme
language-system = System language
# Beside a language that cannot be shown.
language-no-font = No font

## Commands. A purpose is a tooltip.

tooltip = { $purpose } ({ $key })
new-game = New game
new-game-purpose = New game; Undo brings the old one back
next-puzzle = Next puzzle
swap-sides = Swap sides each game
undo = Undo
redo = Redo
hint = Hint
hint-purpose = Marks a best move, and says why
values = Values
values-purpose = Shows what each square leads to if both players play their best
try-again = Try again
try-again-purpose = Goes on from just before the mistake, as practice
show-me = Show me
show-me-purpose = Plays out the proof, one step at a time
see-move = See move { $number }
next-mistake = Next mistake
previous-step = Previous
next-step = Next
call-it-a-draw = Call it a draw
try-medium = Try Medium
try-hard = Try Hard
try-perfect = Try Perfect
try-master = Try Master
easier = Easier
harder = Harder
previous-move = Previous move
next-move = Next move
first-move = Start of the game
back-to-game = Back to the game
copy-game = Copy game
paste-game = Paste game
reset-score = Reset score
animations = Animations
zoom-in = Larger text
zoom-out = Smaller text
reset-zoom = Normal text size
full-screen = Full screen
language = Language
menu = Menu
help = Help
about = About
quit = Quit

## Keys, as the keyboard has them

key-control = Ctrl
key-shift = Shift
key-plus = Plus
key-minus = Minus
key-page-up = Page Up
key-page-down = Page Down
key-home = Home
key-end = End

## The board and the fields

grid = { $size } by { $size } board
square-empty = { Square }, empty
square-marked = { Square }, { $mark }
square-hint = hint
square-better = better square
square-move = move { $number }
square-sends = sends { $mark } to the { place } board
square-frees = lets { $mark } play in any open board
square-board-taken = { $mark } holds the { place } board
square-board-full = the { place } board is full
# After the mark on a square, in Show me.
square-foreseen = only shown
square-mistake = the mistake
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
score-players = Player 1: { $wins }, draws { $draws }, Player 2: { $losses }
score-puzzles = Solved { $wins }, missed { $losses }
count-wins = Wins { $count }
count-draws = Draws { $count }
count-player = Player { $player }: { $count }
count-solved = Solved { $count }
count-missed = Missed { $count }
count-run = { $run } in a row
count-best = Best { $best }
# It follows score-puzzles.
score-runs = { $run } in a row, best { $best }
count-you = You { $count }
count-computer = Computer { $count }

## The status

to-move = { $mark } to move
to-move-spoken = { $mark } to move.
to-move-in = { $mark } to move in the { place } board.
to-move-anywhere = { $mark } to move in any open board.
in-board = In the { place } board
in-any-board = In any open board
took-board = { $mark } took the { place } board.
filled-board = The { place } board is full, and counts for nobody.
your-turn = Your turn
computers-turn = Computer's turn
computer-won-headline = The computer won
played = { $mark } played { square }.
thinking = The computer is thinking.
coach-thinking = The coach is thinking.
status-search-failed = The search failed.
practice = Practice.
no-line-left = No line can be made.
move-of = Move { $number } of { $total }
move-of-spoken = Move { $number } of { $total }.
looking-back = Looking back.
that-lost = A losing move.
that-missed = A missed win.
that-mistake = It looks like a mistake.
# Only a screen reader says this.
better-square = Better square: { square }.
players-turn = Player { $player }'s turn.
player-won = Player { $player } won!
you-won = You won!
computer-won = The computer won.
next-rank = Next game: Hard { $rank }

wins = { $mark } wins!
draw = It's a draw!
made-losing-line = { $mark } made three in a row.
no-line-of-boards = Nobody has three boards in a row.
value-wins = Wins in { $moves }
value-draw = Draw
value-loses = Loses in { $moves }
value-chances = about { $chances }%
# On a square, where there is room for little else.
tile-chances = { $chances }%

## Refused moves

taken = That spot is already taken! Try again.
no-such-row = The row must be a number from 1 to { $size }. Try again.
no-such-column = The column must be a number from 1 to { $size }. Try again.
game-over = The game is over. Start a new game.
puzzle-over = The puzzle is over. Go on with Next puzzle.
wait-for-computer = Wait for the computer's move.
play-in = Play in the { place } board: rows { $first-row } to { $last-row }, columns { $first-column } to { $last-column }.
board-closed = The { place } board is closed. Play in any open board.
only-shown = These moves are only shown. To play, go back to the game.

## Hints. $us is the mark to move, and $them the other one.

hint-wins = { Square } wins: it completes { line }.
hint-last-square = { Square } is the last square, and ends the game in a draw.
hint-no-lines-left = { Square } is as good as any square, because nobody can make a line any more.
hint-forks =
    { $second-kind ->
        [same] { Square } makes { fork }; { $them } can block only one end.
       *[other] { Square } makes { fork }; { $them } can block only one of them.
    }
hint-blocks = { Square } blocks { $them }, who is about to complete { line }.
hint-takes-fork = { Square } takes the square where { $them } could make { fork }.
hint-stops-fork = { Square } blocks { line }, before { $them } can use it to make two ways to win.
hint-outruns-fork = { Square } threatens to complete { line }; { $them } must block, and has no time to make two ways to win.
hint-threatens = { Square } threatens to complete { line }, so { $them } must block.
hint-builds-two = { Square } builds two of { $us }'s lines at once: { line } and { second }.
hint-builds-and-spoils =
    { $second-kind ->
        [same] { Square } does two jobs in { line }: it builds { $us }'s line, and gets in { $them }'s way.
       *[other] { Square } does two jobs: it builds on { line } for { $us }, and gets in { $them }'s way in { second }.
    }
hint-spoils = { Square } gets in { $them }'s way in { line }, before that line can grow.
hint-builds = { Square } builds on { line }, where { $us } still has room for a line.
# $count is 2 or more.
hint-crossroads = { Square } is on { $count } lines that are still open to { $us }; the more open lines, the more ways to win.

## Hints in misère, where a line loses. A safe square is one that completes no line.

hint-leaves-only-lines = { Square } wins: wherever { $them } plays next, { $them } makes a line and loses.
hint-must-complete = { Square } completes { line } and loses, but { $us } has no safe square left.
hint-opens-mirror = { Square } is the only safe start; then copy each move of O on the opposite side of the centre.
hint-mirrors = { Square } copies O's move on the opposite side of the centre; if X keeps copying, X never makes the first line.
hint-leaves-trap = { Square } uses up a square that was safe for { $them }, and leaves the one where { $them } would complete { line }.
hint-never-a-line = { Square } can never be part of a line for { $us }, because every line through it already has an { $them }.
hint-on-one-line = { Square } is on only one line that { $us } could complete: { line }; squares on few lines are the safest.
hint-keeps-apart = { Square } keeps { $us }'s marks apart: it puts no two of them in a line that { $us } could complete.
hint-no-line-yet = { Square } makes no line for { $us }; whoever runs out of safe squares first loses.

## Hints on Ultimate: a square, and then at most two of the sentences that follow.

# Only this one is an estimate. The next three are proved.
hint-looks-best = { Square } looks best.
hint-forces-win = { Square } wins.
hint-holds-draw = { Square } holds the draw.
hint-resists = { Square } holds out longest.
# What a move does. These also explain a mistake, and are the steps of Show me.
effect-wins = { $us } takes the { place } board, the third in a row.
effect-no-safe-move = Whatever { $them } replies, { $us } can win the game.
effect-lines-up = { $us } takes the { place } board, and needs only one more.
effect-breaks-line = { $us } takes the { place } board, which { $them } needed to win.
effect-takes = { $us } takes the { place } board.
effect-saves-game = { $us } saves the { place } board, which { $them } needs to win.
effect-saves = { $us } saves the { place } board, by blocking { $them }.
effect-forces-board = Whatever { $them } replies, { $us } can take a board.
effect-threatens-game = { $us } threatens to take the { place } board, and win.
effect-forces-gift = Whatever { $them } replies, { $us } gets a board or a free choice.
effect-baits = If { $them } takes a board, { $us } can take one too.
effect-threatens = { $us } makes two in a row in the { place } board.
effect-guards-game = { $us } keeps { $them } from winning in the { place } board.
effect-keeps-out = { $us } keeps { $them } from taking the { place } board.
effect-nothing = { $them } gets no board to take, and no free choice.
effect-useless-board = { $them } is sent to a board that cannot help { $them } win.
effect-keeps-threats = { $them } can neither take a board nor block { $us }.
effect-nothing-to-do = { $them } can neither make two in a row nor block.
# $count other moves are within a few points of the best.
others-alike =
    { $count ->
        [1] Another move is about as good.
       *[other] Other moves are about as good.
    }
# What a move gives away. In a hint, each of these is the $price.
at-a-price = But { $price }
price-game = { $them } is sent to the { place } board, and can win there.
price-free-game = { $them } gets a free choice, and can win in the { place } board.
price-board = { $them } is sent to the { place } board, and can take it.
price-free-board = { $them } gets a free choice, and can take the { place } board.
# $count is 2 or more.
price-boards = { $them } gets a free choice, and can take one of { $count } boards.
price-choice = { $them } gets a free choice.
# These say why a hint does not take a board that it could.
taking-gives-game = Taking the { place } board would let { $them } win.
taking-gives-board = Taking the { place } board would let { $them } take one too.
taking-gives-choice = Taking the { place } board would give { $them } a free choice.
taking-sends = Taking a board would send { $them } to the { place } board.

## Show me: a claim, and then a sentence for each move.

proof-wins = If both play their best, { $mark } wins.
proof-tempting = { Square } is tempting, but it loses.
proof-lost = After move { $number }, { $mark } wins against any defence.
# These four are headlines.
proof-title-wins = How { $mark } wins
proof-title-lost = Why move { $number } lost
proof-title-tempting = Why not there?
proof-title-instead = The way to win
step-of = Step { $number } of { $total }
step-of-spoken = Step { $number } of { $total }.
step-plays = { $mark } plays { square }.
step-threatens = { $mark } threatens to complete { line }.
step-blocks = { $mark } has to block { line }.
step-blocks-and-threatens = { $mark } blocks, and threatens to complete { line }.
step-blocks-one = { $mark } can block only one, and { line } is still open.
step-forks = { $mark } makes { fork }.
step-builds-two = { $mark } builds two lines at once: { line } and { second }.
step-builds = { $mark } builds on { line }.
step-best = { $mark } has no better move than this.
step-wins = { $mark } completes { line }, and wins.
step-safe = { $mark } takes a safe square, and leaves { $them } { $count ->
        [0] none
       *[other] { $count }
    }.
step-loses = { $mark } has no safe square left, completes { line }, and loses.

## The review of a finished game

review-lost = { $mark } lost the game at move { $number }.
review-you-lost = Your move { $number } lost the game.
# These two are for a move that could have lost the game, and did not.
review-losing-move = { $mark }'s move { $number } was a losing move.
review-your-losing-move = Your move { $number } was a losing move.
review-did-not-block = At move { $number }, { $mark } did not block { line }.
review-you-did-not-block = At move { $number }, you did not block { line }.
review-already-lost = Move { $number } had already lost the game.
review-missed = { $mark } missed a win at move { $number }.
review-you-missed = You missed a win at move { $number }.
review-mistake = { $mark }'s move { $number } looks like a mistake.
review-your-mistake = Your move { $number } looks like a mistake.
review-slipped-away = The game slipped away from { $mark } a little at a time.
review-you-slipped-away = The game slipped away a little at a time.
review-costliest = Move { $number } cost the most.
review-was-safe = { Square } was safe.
review-would-win = { Square } would have won.
review-would-hold-out = { Square } would have held out longer.
review-looks-better = { Square } looks better.
# These five follow review-lost or review-you-lost, and say why that move lost.
lost-line = It left { $winner } a line to complete.
lost-two-ways = It let { $winner } make two ways to win.
lost-open-three = It gave { $winner } three in a row with both ends open.
lost-safe-squares = It let { $winner } use up the safe squares.
lost-own-line = It made three in a row.
lost-by-force = It let { $winner } force a win.
# On Ultimate, a price follows the first of these, and an effect the second.
sent-to-closed = It sends { $them } to a closed board.
allows-reply = It allows a reply at { square }.
missed-line = { Square } would have completed a line.
missed-two-ways = { Square } would have led to two ways to win.
missed-open-three = { Square } would have led to three in a row with both ends open.
won-line = You saw the line that the computer left open.
won-two-ways = You made two ways to win, and the computer could not block both.
won-open-three = You made three in a row with both ends open, and the computer could not block both.
won-safe-squares = You left the computer no safe square.
won-own-line = You stayed out of a line, and the computer walked into one.
won-no-safe-move = You left the computer no safe move: each one let you take a third board in a row.
review-nobody-slipped = Nobody slipped. When both sides play well, it is a draw.
review-no-key-move = No one move stands out in this game.
review-lost-from-start = The game was already lost for { $mark } on the pasted board.
# The task that Try again sets.
find-a-better-move = Find a better move for { $mark }.
# What the first move of a practice leads to, if both then play their best.
verdict-wins = That wins.
verdict-holds = That holds.
verdict-loses = That loses.
verdict-holds-out = That holds out longer, but the game was already lost.
# These are estimates. $old is what the move that was made in the game had.
verdict-better = That looks better: your chances go up from { $old }% to { $chances }%.
verdict-better-still = There is an even better move.
verdict-same = That looks about the same: your chances are { $chances }%, and were { $old }%.
verdict-worse = That looks worse: your chances go down from { $old }% to { $chances }%.
verdict-chances = That gives you chances of about { $chances }%. The best move gives { $best }%.

## Puzzles

making-puzzle = Making a puzzle.
find-the-win = Find the win in { $moves }.
find-the-win-headline = Find the win in { $moves }
puzzle-one-square = Only one square wins.
puzzle-try-larger = This board has no harder puzzles: try 5×5.
puzzle-slipped = Your move ({ square }) let the win go.
# One of these follows it, or one of the sentences that say why a move lost.
slip-block = It let { $them } block { line }, and hold the draw.
slip-time = It made no threat, so { $them } has time to hold the draw.
slip-draw = It let { $them } hold the draw.
puzzle-slipped-headline = Not that square!
puzzle-solved = Solved!
puzzle-solved-late = Well done! You found the win.
puzzle-helped = With help, this puzzle counts as missed.

## The move list

move-list = Moves
move-name = Move { $number }: { $mark }, { square }
grade-missed-win = missed a win
grade-losing = losing move
grade-mistake = mistake

## The graph of a game of Ultimate

graph = Estimated chances
graph-reading = { $mark } { $chances }%
graph-spoken = Estimated chances at move { $number }: X { $x }%, O { $o }%

## Notices

copied = The game is copied.
pasted = A pasted game opens for two players.
score-is-reset = The score is reset. Undo brings it back.
score-is-back = The score is back.
game-left = Undo brings back the game that you left.
practice-left = Undo brings back the practice that you left.
back-in-game = You are back where you left off.
previous-game = This is the previous game.
next-game = This is the later game again.
nothing-to-undo = There is no move to undo.
nothing-to-redo = There is no move to redo.
no-font = This computer has no font for { $language }, so the game is in English. Install one, such as Noto Sans, and start the game again.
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

## Pasted text that cannot be read. Examples, and board names such as misere, stay as they are.

read-too-long = The text is longer than 64 KiB, which is too long for a game.
read-not-text = The text is not in UTF-8.
read-empty = There is no game in the text. Write moves like 1,3 2,2 or a board like X../.O./...
read-unknown-board = No board is named "{ $text }". The boards are { $names }.
read-two-boards = The text names the { $named } board, but --board says { $asked }.
read-title = The title suggests the { $suggested } board. Start with { $suggested }: or { $assumed }: to say which is meant.
read-but-turn = The text says "{ $text }", but it is { $mark }'s turn on this board.
read-but-won = The text says "{ $text }", but { $mark } has won on this board.
read-but-drawn = The text says "{ $text }", but this board is a draw.
read-but-x-starts = The text says "{ $text }", but X moves first here. Swap X and O.
read-but-row-first = The text says "{ $text }", but here the row comes first, and then the column.
read-but-from-one = The text says "{ $text }", but here rows and columns count from 1, from the top left.
read-but-legend = The text says "{ $text }", but here 1 is X, -1 is O and 0 is empty. Write X, O, or a dot for empty.
read-move-in-words = "{ $text }" seems to hold a move, but is not just a row and a column. Write it like 1,3.
read-several = The text holds several games. Give one position at a time.
read-beside-row = The words beside row { $row } are not squares. Put them on a line of their own.
read-board-and-moves = The text holds both a board and a move. Keep only the board, or only the moves.
read-o-moved-first = O seems to have moved first, but here X does. Swap X and O.
read-not-a-move = Move { $number }, "{ $text }", is not a row and a column. Write it like 1,3.
read-lettered = Write row,column, like 1,3: in "{ $text }", 1 could be the top or the bottom.
read-from-zero = Move { $number } has a 0, so the moves seem to count from 0. Add 1 to each row and column.
read-misnumbered = Move { $number } has another move's number. Check that no move is missing.
read-wrong-mark = Move { $number } is { $mark }'s, but the text gives it to { $given }. Turns alternate.
read-off-board = Move { $number } is off the { $board } board, whose rows and columns go from 1 to { $size }.
read-name-the-board = For another board, start with its name, like { $board }:
read-taken = Move { $number } is illegal: { square } is already taken.
read-after-the-end = Move { $number } is illegal: the game was already over.
read-outside-board = Move { $number } is illegal: it had to be in the { place } board.
read-closed-board = Move { $number } is illegal: the { place } board was closed.
read-ultimate-grid = Ultimate is read by its moves, not as a position. Write them like ultimate: 5,5 4,6
read-either-board = These moves could be for the classic board or for Ultimate. Write classic ones like 1,3, or start with ultimate:
read-only-for-ultimate = These moves are for Ultimate, and not for the { $board } board. Write a row and a column, like 1,3.
read-seems-from-zero = The moves seem to count from 0. Add 1 to each number.
read-seems-board-and-square = The moves seem to be board and square. Write those like 5-3.
read-seems-row-and-column = The moves seem to be row and column. Write those like 4,6.
read-but-elsewhere = The text says "{ $text }", but the next move is not sent to that board.
read-bare-numbers = Bare numbers are ambiguous. Write moves like 1,3 2,2 or a board like X../.O./...
read-zero = Square { $number } is 0, which could mean O or empty. Write the letter O or a dot.
read-not-a-square = Square { $number } is "{ $text }". Write X, O, or a dot for empty.
read-gaps = The gaps in row { $row } could be empty squares. Write a dot for each empty square.
read-row-length = Each of { $rows } rows needs { $rows } squares, but row { $row } has { $found }. Write a dot for each empty square.
read-square-count = A board has 9, 16 or 25 squares, not { $found }. Write a dot for each empty square.
# $found and $count are each 9, 16 or 25.
read-wrong-size = The text has { $found } squares, but the { $board } board has { $count }.
read-mark-count = No game reaches this board: it has { $x } X and { $o } O, but turns alternate from X.
read-both-have-lines = No game reaches this board: both X and O have a line, but one line ends a game.
read-moved-after-win = No game reaches this board: { $mark } moved after { $winner } had won.
read-moved-after-loss = No game reaches this board: { $mark } moved after { $loser } had made a line and lost.
read-separate-lines = No game reaches this board: { $mark } has lines that no single last move could complete.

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
help-small-boards = Small boards
# It follows ultimate-rules.
help-small-boards-meaning = Three in a row takes a small board. A full one counts for nobody. Whoever is sent to a taken or full board may play in any open one.
help-coach = The coach
help-wins-in-meaning = A win within two moves, counting this one. A small square shows +2 for that, −2 for a loss and = for a draw.
help-chances-meaning = On Ultimate, an estimate of the mover's chances, with a draw counting half. Unlike a win or a loss, it is not proved.
help-looking = Looking back
help-looking-meaning = Choose a move in the list, or step through the game. That changes nothing.
help-practice = Practice
help-practice-meaning = A move on an earlier board goes on from there, for no points. Undo returns to the game.
help-puzzles-meaning = Only one square wins. A slip, Hint or Values counts as a miss. The more you solve, the longer the wins.
help-keys = Keys
help-enter = Enter
help-enter-meaning = Goes from Row to Column, and then plays. You can also type 2,3 in Row.
help-tab = Tab
help-tab-meaning = Goes to the next control. The board is one stop.
help-arrows = Arrows
help-arrows-meaning = Up or Down goes from a box to the board. There the arrows move, and Enter or Space plays.
help-digits = 1 to 9
help-digits-meaning = Play that square of a 3×3 board, or of the small board in Ultimate, while it has the focus.

## About

close-about = Close
about-version = Version { $version }
about-notices = The game is made with the font Inter and with open-source libraries. Their notices follow, in English.
