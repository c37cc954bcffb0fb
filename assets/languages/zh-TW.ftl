### Traditional Chinese. Model-made; no native speaker has reviewed it.

title = 井字遊戲

## Phrases

# 列 is a row and 欄 a column, as in spreadsheets. In zh-CN, 列 is a column.
square = 第{ $square-row }列第{ $square-column }欄
line =
    { $line-kind ->
        [row] 第{ $line-row }列
        [column] 第{ $line-column }欄
       *[diagonal] 斜線
    }
second =
    { $second-kind ->
        [row] 第{ $second-row }列
        [column] 第{ $second-column }欄
        [other-diagonal] 另一條斜線
       *[diagonal] 斜線
    }
fork =
    { $second-kind ->
        [same] 在{ line }做出兩端都空著的活三
       *[other] 在{ line }和{ second }做出雙重威脅
    }
place =
    { $place ->
        [top-left] 左上角
        [top-middle] 上排中間
        [top-right] 右上角
        [middle-left] 左邊中間
       *[centre] 正中央
        [middle-right] 右邊中間
        [bottom-left] 左下角
        [bottom-middle] 下排中間
        [bottom-right] 右下角
    }

## Joining

two-sentences = { $first }{ $second }
two-labels = { $first }，{ $second }

## Boards and opponents

board-classic = 經典
board-misere = 反向
board-large = { $size }×{ $size }
board-ultimate = 終極
rule-ultimate = 三個小棋盤連線就贏
ultimate-rules = 拿下三個小棋盤、連成一條線就贏。你下在小棋盤的哪個位置，對手就必須下在對應位置的小棋盤。
tip-sent = { $mark }下在{ place }的格子，所以你要下在{ place }的小棋盤。
tip-freed = { $mark }下在{ place }的格子，但{ place }的小棋盤已經結束，所以你可以任選還沒結束的。
tip-took = { $mark }三子連線，拿下了{ place }的小棋盤。三個小棋盤連線就獲勝。
tip-ties = 下滿卻沒連成線的小棋盤不屬於任何一方。沒有小棋盤可下時，就是平手。
rule-line-wins =
    { $length ->
        [3] 三子連線就贏
       *[4] 四子連線就贏
    }
rule-line-loses = 三子連線就輸
human = 雙人對戰
human-note = 兩人輪流下
easy = 電腦：簡單
easy-note = 適合初學者
medium = 電腦：普通
medium-note = 有時會上當
hard = 電腦：困難
hard-note = 會先想好兩步
hard-ranked = 電腦：困難 { $rank }
hard-ranked-note = 分為 1 到 8 級
perfect = 電腦：完美
perfect-note = 絕對不會輸
master = 電腦：大師
master-note = 使出全力
puzzles = 解題挑戰
puzzles-note = 找出致勝的一步
ways-in = 點一格就開始，或試試其他玩法：
way-computer = 跟電腦對戰
way-computer-note = 四種難度，從「簡單」開始
way-ultimate = 玩玩看終極版
way-ultimate-note = 九個棋盤合而為一
way-friend = 跟朋友對戰
way-friend-note = 用這台電腦輪流下
way-puzzles = 挑戰解題
way-puzzles-note = 找出唯一會贏的那一格

## Header and menu

board-picker = 棋盤：{ $chosen }
opponent-picker = 對手：{ $chosen }
not-saved = 未儲存
play-as = 我當{ $mark }
moves-first = 先手
theme = 佈景主題
theme-system = 系統預設
theme-light = 淺色
theme-dark = 深色
language-system = 系統語言
language-no-font = 缺少字型

## Commands

tooltip = { $purpose }（{ $key }）
new-game = 開新局
new-game-purpose = 開新局；按「復原」可以找回原本那一局
next-puzzle = 下一題
swap-sides = 每局交換先後手
# Not 悔棋: it also brings back a game or a score.
undo = 復原
redo = 重做
hint = 提示
hint-purpose = 標出一步最佳下法，並解說原因
values = 分析
values-purpose = 顯示雙方都用最佳下法時，下在每一格的結果
try-again = 再試一次
try-again-purpose = 回到失誤之前繼續下，當作練習
show-me = 看示範
show-me-purpose = 一步一步下出來，證明給你看
see-move = 看第{ $number }步
next-mistake = 下一個失誤
previous-step = 上一步
next-step = 下一步
call-it-a-draw = 以平手結束
try-medium = 挑戰「普通」
try-hard = 挑戰「困難」
try-perfect = 挑戰「完美」
try-master = 挑戰「大師」
easier = 簡單一點
harder = 難一點
previous-move = 看上一步
next-move = 看下一步
first-move = 回到開局
back-to-game = 返回棋局
copy-game = 複製棋局
paste-game = 貼上棋局
reset-score = 比數歸零
animations = 動畫效果
zoom-in = 放大文字
zoom-out = 縮小文字
reset-zoom = 預設文字大小
full-screen = 全螢幕
language = 語言
menu = 選單
help = 說明
about = 關於
quit = 結束

## Keys

key-control = Ctrl
key-shift = Shift
key-plus = 加號
key-minus = 減號
key-page-up = Page Up
key-page-down = Page Down
key-home = Home
key-end = End

## Board and fields

grid = { $size }乘{ $size }棋盤
square-empty = { square }，空格
square-marked = { square }，{ $mark }
square-hint = 提示
square-better = 更好的下法
square-move = 第{ $number }步
square-sends = 會把{ $mark }送到{ place }的小棋盤
square-frees = 會讓{ $mark }任選還沒結束的小棋盤
square-board-taken = { $mark }已拿下{ place }的小棋盤
square-board-full = { place }的小棋盤已下滿
square-foreseen = 只是示範
square-mistake = 失誤的一步
square-in-line = 連線的一格
tile-wins = 獲勝步數
tile-loses = 落敗步數
row = 列
column = 欄
play = 落子

## Score

score-marks = X贏{ $wins }局，平手{ $draws }局，O贏{ $losses }局
score-computer = 你贏{ $wins }局，平手{ $draws }局，電腦贏{ $losses }局
score-players = 玩家1贏{ $wins }局，平手{ $draws }局，玩家2贏{ $losses }局
score-puzzles = 過關{ $wins }題，未過關{ $losses }題
count-wins = 獲勝 { $count }
count-draws = 平手 { $count }
count-player = 玩家{ $player }：{ $count }
count-solved = 過關 { $count }
count-missed = 未過關 { $count }
count-run = 連過 { $run }
count-best = 紀錄 { $best }
score-runs = 連續過關{ $run }題，最佳紀錄{ $best }題
count-you = 你 { $count }
count-computer = 電腦 { $count }

## Status

to-move = 輪到{ $mark }
to-move-spoken = 輪到{ $mark }。
to-move-in = 輪到{ $mark }，要下在{ place }的小棋盤。
to-move-anywhere = 輪到{ $mark }，可以任選還沒結束的小棋盤。
in-board = 下在{ place }的小棋盤
in-any-board = 任選還沒結束的小棋盤
took-board = { $mark }拿下了{ place }的小棋盤。
filled-board = { place }的小棋盤下滿了，不屬於任何一方。
your-turn = 輪到你了
computers-turn = 輪到電腦
computer-won-headline = 電腦贏了
played = { $mark }下在{ square }。
thinking = 電腦思考中。
coach-thinking = 教練思考中。
status-search-failed = 運算失敗。
practice = 練習中。
no-line-left = 雙方都連不成一條線了。
move-of = 第{ $number }步，共{ $total }步
move-of-spoken = 第{ $number }步，共{ $total }步。
looking-back = 回顧中。
that-lost = 這步是敗著。
that-missed = 這步錯失勝機。
that-mistake = 這步似乎是失誤。
better-square = 更好的位置：{ square }。
players-turn = 輪到玩家{ $player }。
player-won = 玩家{ $player }贏了！
you-won = 你贏了！
computer-won = 電腦贏了。
next-rank = 下一局：困難 { $rank }

wins = { $mark }贏了！
draw = 平手！
made-losing-line = { $mark }的三子連成一條線了。
no-line-of-boards = 雙方都沒讓三個小棋盤連線。
value-wins = { $moves }步獲勝
value-draw = 平手
value-loses = { $moves }步落敗
value-chances = 約{ $chances }%
tile-chances = { $chances }%

## Refused moves

taken = 這一格已經下過了！換一格試試看。
no-such-row = 「列」要填1到{ $size }的數字，請再試一次。
no-such-column = 「欄」要填1到{ $size }的數字，請再試一次。
game-over = 這一局已經結束，請開新局。
puzzle-over = 這一題已經結束，請選「下一題」。
wait-for-computer = 請等電腦下完。
play-in = 請下在{ place }的小棋盤：第{ $first-row }到{ $last-row }列、第{ $first-column }到{ $last-column }欄。
board-closed = { place }的小棋盤已經結束，請任選一個還沒結束的。
only-shown = 這幾步只是示範。想繼續下，請按「返回棋局」。

## Hints

hint-wins = { square }：下這裡就贏了，剛好在{ line }連線。
hint-last-square = { square }：只剩這一格，下完就是平手。
hint-no-lines-left = { square }：下這裡或其他格都一樣，因為雙方都連不成一條線了。
hint-forks =
    { $second-kind ->
        [same] { square }：{ fork }，{ $them }只擋得住一端。
       *[other] { square }：{ fork }，兩條線都只差一子，{ $them }只擋得住一條。
    }
hint-blocks = { square }：擋住{ $them }，對手在{ line }只差一子就連線了。
hint-takes-fork = { square }：先占住這一格，不然{ $them }下在這裡，就能{ fork }。
hint-stops-fork = { square }：先擋住{ line }，不讓{ $them }用這條線做出雙重威脅。
hint-outruns-fork = { square }：下這裡，{ line }就只差一子；{ $them }非擋不可，來不及做出雙重威脅。
hint-threatens = { square }：下這裡，{ line }就只差一子，{ $them }非擋不可。
hint-builds-two = { square }：一次讓{ $us }的兩條線都多一子，也就是{ line }和{ second }。
hint-builds-and-spoils =
    { $second-kind ->
        [same] { square }：一舉兩得，{ $us }在{ line }多了一子，同時也擋了{ $them }的路。
       *[other] { square }：一舉兩得，{ $us }在{ line }多了一子，又在{ second }擋了{ $them }的路。
    }
hint-spoils = { square }：趁早在{ line }擋住{ $them }，不讓對手越連越長。
hint-builds = { square }：在{ line }多下一子，{ $us }在那裡還有機會連線。
hint-crossroads = { square }：通過這一格的線，{ $us }還有{ $count }條可能連成。這種線越多，贏的方法就越多。

## Hints in misère

hint-leaves-only-lines = { square }：下這裡就贏定了。{ $them }接下來不管下哪裡，都會連線而輸掉。
hint-must-complete = { square }：下這裡會在{ line }連線而輸掉，可是{ $us }已經沒有安全的格子了。
hint-opens-mirror = { square }：開局只有這一格安全。之後O下哪裡，就隔著中心下在它的正對面。
hint-mirrors = { square }：模仿O，隔著中心下在它的正對面。只要一直模仿下去，X就不會先連線。
hint-leaves-trap = { square }：占掉一個對{ $them }安全的格子，還留著一個陷阱格，{ $them }下了就會在{ line }連線。
hint-never-a-line = { square }：通過這一格的每條線上都已經有{ $them }，所以{ $us }的這一子永遠不會連線。
hint-on-one-line = { square }：通過這一格的線，{ $us }可能連成的只有一條，就是{ line }。線越少的格子越安全。
hint-keeps-apart = { square }：讓{ $us }的棋子保持分散，這步不會讓兩個{ $us }落在同一條還可能連成的線上。
hint-no-line-yet = { square }：{ $us }下這裡不會連線。誰先沒有安全的格子可下，誰就輸了。

## Hints on Ultimate

hint-looks-best = { square }：這步看起來最好。
hint-forces-win = { square }：這步必勝。
hint-holds-draw = { square }：這步能保住平手。
hint-resists = { square }：這步能撐最久。
effect-wins = { $us }拿下{ place }的小棋盤，三個連成一線。
effect-no-safe-move = 不管{ $them }怎麼下，{ $us }都能贏得整局。
effect-lines-up = { $us }拿下{ place }的小棋盤，再拿一個就贏了。
effect-breaks-line = { $us }拿下{ place }的小棋盤，{ $them }原本只差它就能贏。
effect-takes = { $us }拿下{ place }的小棋盤。
effect-saves-game = { $us }守住{ place }的小棋盤，{ $them }只差它就能贏。
effect-saves = { $us }擋住{ $them }，守住{ place }的小棋盤。
effect-forces-board = 不管{ $them }怎麼下，{ $us }都能拿下一個小棋盤。
effect-threatens-game = { $us }在{ place }的小棋盤再下一子，就能贏得整局。
effect-forces-gift = 不管{ $them }怎麼下，{ $us }都能拿下一個小棋盤，或任選小棋盤。
effect-baits = { $them }如果拿下一個小棋盤，{ $us }也能拿下一個。
effect-threatens = { $us }在{ place }的小棋盤做出二連。
effect-guards-game = { $us }不讓{ $them }在{ place }的小棋盤贏得整局。
effect-keeps-out = { $us }不讓{ $them }拿下{ place }的小棋盤。
effect-nothing = { $them }拿不到小棋盤，也不能任選小棋盤。
effect-useless-board = { $them }被送到一個對獲勝沒有幫助的小棋盤。
effect-keeps-threats = { $them }既拿不到小棋盤，也擋不了{ $us }。
effect-nothing-to-do = { $them }既做不出二連，也沒有可擋的。
others-alike =
    { $count ->
        [1] 還有一步差不多一樣好。
       *[other] 還有幾步差不多一樣好。
    }
at-a-price = 代價是：{ $price }
price-game = { $them }被送到{ place }的小棋盤，能在那裡贏得整局。
price-free-game = { $them }可以任選小棋盤，能在{ place }贏得整局。
price-board = { $them }被送到{ place }的小棋盤，能拿下它。
price-free-board = { $them }可以任選小棋盤，能拿下{ place }的小棋盤。
price-boards = { $them }可以任選小棋盤，能拿下{ $count }個小棋盤中的一個。
price-choice = { $them }可以任選小棋盤。
taking-gives-game = 如果自己拿下{ place }的小棋盤，{ $them }就能贏。
taking-gives-board = 如果自己拿下{ place }的小棋盤，{ $them }也能拿下一個。
taking-gives-choice = 如果自己拿下{ place }的小棋盤，{ $them }就能任選小棋盤。
taking-sends = 如果自己現在拿下小棋盤，會把{ $them }送到{ place }的小棋盤。

## Show me

proof-wins = 如果雙方都用最佳下法，{ $mark }必勝。
proof-tempting = { square }：看起來是好棋，其實會輸。
proof-lost = 第{ $number }步之後，不管對手怎麼防守，{ $mark }都能贏。
proof-title-wins = { $mark }的致勝下法
proof-title-lost = 為什麼輸在第{ $number }步
proof-title-tempting = 為什麼不能下那裡？
proof-title-instead = 這樣下才會贏
step-of = 步驟 { $number }/{ $total }
step-of-spoken = 步驟{ $number }，共{ $total }個步驟。
step-plays = { $mark }下在{ square }。
step-threatens = { $mark }在{ line }只差一子就連線了。
step-blocks = { $mark }必須擋住{ line }。
step-blocks-and-threatens = { $mark }擋住對手，同時自己在{ line }也只差一子了。
step-blocks-one = { $mark }只擋得住一邊，{ line }還留著缺口。
step-forks = { $mark }{ fork }。
step-builds-two = { $mark }一次讓兩條線都多一子：{ line }和{ second }。
step-builds = { $mark }在{ line }多下一子。
step-best = { $mark }沒有比這更好的下法了。
step-wins = { $mark }在{ line }連線，贏了。
step-safe = { $mark }占掉一個安全的格子，{ $count ->
        [0] { $them }一個都不剩了
       *[other] { $them }還剩{ $count }個
    }。
step-loses = { $mark }沒有安全的格子了，只好在{ line }連線，輸了。

## Review

review-lost = { $mark }這一局輸在第{ $number }步。
review-you-lost = 你這一局輸在第{ $number }步。
review-losing-move = 第{ $number }步，{ $mark }下了一步會輸的棋。
review-your-losing-move = 第{ $number }步，你下了一步會輸的棋。
review-did-not-block = 第{ $number }步，{ $mark }沒有擋住{ line }。
review-you-did-not-block = 第{ $number }步，你沒有擋住{ line }。
review-already-lost = 其實在第{ $number }步就已經輸了。
review-missed = { $mark }在第{ $number }步錯失了勝機。
review-you-missed = 你在第{ $number }步錯失了勝機。
review-mistake = { $mark }在第{ $number }步似乎有失誤。
review-your-mistake = 你在第{ $number }步似乎有失誤。
review-slipped-away = { $mark }是一點一點落居下風的。
review-you-slipped-away = 你是一點一點落居下風的。
review-costliest = 第{ $number }步損失最大。
review-was-safe = 當時下這裡就安全了：{ square }。
review-would-win = 當時下這裡就會贏：{ square }。
review-would-hold-out = 當時下這裡能撐更久：{ square }。
review-looks-better = 下{ square }看起來更好。
lost-line = 這步讓{ $winner }有機會連線。
lost-two-ways = 這步讓{ $winner }有機會做出雙重威脅。
lost-open-three = 這步讓{ $winner }有機會做出活三。
lost-safe-squares = 這步讓{ $winner }有機會把安全的格子占光。
lost-own-line = 這步讓自己三子連線了。
lost-by-force = 這步讓{ $winner }有了必勝的下法。
sent-to-closed = 這步把{ $them }送到已經結束的小棋盤。
allows-reply = 這步讓對手能下{ square }。
missed-line = 當時下這裡就能連線：{ square }。
missed-two-ways = 當時從這裡下起，就能做出雙重威脅：{ square }。
missed-open-three = 當時從這裡下起，就能做出活三：{ square }。
won-line = 電腦漏擋了一條線，被你發現了。
won-two-ways = 你做出了雙重威脅，電腦沒辦法兩條都擋。
won-open-three = 你做出了活三，電腦沒辦法兩端都擋。
won-safe-squares = 你讓電腦沒有安全的格子可下。
won-own-line = 你一路避開連線，電腦卻自己連上了。
won-no-safe-move = 你讓電腦無路可走：它不管怎麼下，你都能讓三個小棋盤連線。
review-nobody-slipped = 沒有人失誤。雙方都下得好，結果就是平手。
review-no-key-move = 這一局沒有哪一步特別關鍵。
review-lost-from-start = 在貼上的盤面裡，{ $mark }就已經輸定了。
find-a-better-move = 替{ $mark }找一步更好的棋。
verdict-wins = 這步會贏。
verdict-holds = 這步能保住平手。
verdict-loses = 這步會輸。
verdict-holds-out = 這步能撐更久，不過這一局早就輸定了。
verdict-better = 看起來更好：你的勝率從{ $old }%升到{ $chances }%。
verdict-better-still = 還有更好的下法。
verdict-same = 看起來差不多：你的勝率是{ $chances }%，原本是{ $old }%。
verdict-worse = 看起來更差：你的勝率從{ $old }%降到{ $chances }%。
verdict-chances = 這樣下，你的勝率約為{ $chances }%。用最好的下法，勝率是{ $best }%。

## Puzzles

making-puzzle = 出題中。
find-the-win = 找出{ $moves }步獲勝的下法。
find-the-win-headline = 找出{ $moves }步獲勝的下法
puzzle-one-square = 只有一格會贏。
puzzle-try-larger = 這種棋盤沒有更難的題目了，試試看5×5吧。
puzzle-slipped = 你這一步（{ square }）錯失了勝機。
slip-block = 這步讓{ $them }能擋住{ line }，保住平手。
slip-time = 這步沒有威脅，{ $them }來得及保住平手。
slip-draw = 這步讓{ $them }能保住平手。
puzzle-slipped-headline = 不是這一格喔！
puzzle-solved = 過關！
puzzle-solved-late = 真棒！你找到致勝下法了。
puzzle-helped = 有了教練幫忙，這一題算未過關。

## Move list

move-list = 棋譜
move-name = 第{ $number }步：{ $mark }，{ square }
grade-missed-win = 錯失勝機
grade-losing = 敗著
grade-mistake = 失誤

## The graph of a game of Ultimate

graph = 預估勝率
graph-reading = { $mark } { $chances }%
graph-spoken = 第{ $number }步的預估勝率：X { $x }%，O { $o }%

## Notices

copied = 已複製棋局。
pasted = 貼上的棋局會以「雙人對戰」開啟。
score-is-reset = 比數已歸零。按「復原」可以找回來。
score-is-back = 比數已復原。
game-left = 按「復原」可以回到剛才那一局。
practice-left = 按「復原」可以回到剛才的練習。
back-in-game = 已回到上次下到一半的地方。
previous-game = 這是前一局。
next-game = 又回到後一局了。
nothing-to-undo = 沒有可以復原的棋步。
nothing-to-redo = 沒有可以重做的棋步。
no-font = 這台電腦沒有可顯示{ $language }的字型，所以遊戲改用英文。請安裝 Noto Sans 等字型，再重新啟動遊戲。
search-failed = 運算失敗。請按「復原」或「開新局」。

## The save

unsaved-second-window = 這一局不會儲存，因為另一個視窗先開啟了存檔。想保留這一局，請用「複製棋局」。
unsaved-newer-version = 這一局不會儲存，因為存檔來自較新的版本。若要開啟存檔，請更新井字遊戲。
unsaved-changed-outside = 這一局不會儲存，因為存檔裡是另一局。若要開啟那一局，請重新啟動遊戲。
unsaved-no-folder = 這一局不會儲存，因為找不到個人資料夾。想保留這一局，請用「複製棋局」。
unsaved-disk-full = 無法儲存這一局：磁碟已滿。請檢查 { $folder }；下次有變更時會再試一次。
unsaved-read-only = 無法儲存這一局：資料夾無法寫入。請檢查 { $folder }；下次有變更時會再試一次。
unsaved-other = 無法儲存這一局：{ $cause }。請檢查 { $folder }；下次有變更時會再試一次。
damage-too-long = 存檔已損毀：大小超過 64 KiB。
damage-not-text = 存檔已損毀：不是文字檔。
damage-no-version = 存檔已損毀：沒有有效的版本編號。
# 行 is a line of a file, not a row of the board.
damage-line = 存檔已損毀：請查看檔案的第{ $line }行。
damage-game = 存檔已損毀：{ $table } 裡有不合規則的棋步或盤面。
set-aside = 檔案已重新命名為 { $file }。若要救回，請修正後再把檔名改回 save.toml。

## Pasted text that cannot be read

read-too-long = 文字超過 64 KiB，一局棋不會這麼長。
read-not-text = 文字不是 UTF-8 編碼。
read-empty = 文字裡沒有棋局。請寫出棋步，例如 1,3 2,2；或寫出盤面，例如 X../.O./...
read-unknown-board = 沒有名為「{ $text }」的棋盤。可用的棋盤有：{ $names }。
read-two-boards = 文字裡寫的是 { $named } 棋盤，但 --board 指定的是 { $asked }。
read-title = 從標題看來像是 { $suggested } 棋盤。請在開頭加上 { $suggested }: 或 { $assumed }:，註明是哪一種。
read-but-turn = 文字裡寫著「{ $text }」，但這個盤面輪到{ $mark }。
read-but-won = 文字裡寫著「{ $text }」，但這個盤面是{ $mark }贏了。
read-but-drawn = 文字裡寫著「{ $text }」，但這個盤面是平手。
read-but-x-starts = 文字裡寫著「{ $text }」，但本遊戲是X先下。請把X和O對調。
read-but-row-first = 文字裡寫著「{ $text }」，但本遊戲要先寫列（橫的），再寫欄（直的）。
read-but-from-one = 文字裡寫著「{ $text }」，但本遊戲的列和欄都是從左上角的1算起。
read-but-legend = 文字裡寫著「{ $text }」，但在本遊戲中，1代表X，-1代表O，0代表空格。請寫X或O，空格用半形句點表示。
read-move-in-words = 「{ $text }」像是一步棋，但除了列和欄還有其他內容。請寫成 1,3 的格式。
read-several = 文字裡有好幾局棋。一次請只提供一個盤面。
read-beside-row = 第{ $row }列旁邊的文字不是格子，請換行另外寫。
read-board-and-moves = 文字裡同時有盤面和棋步。請只保留其中一種。
read-o-moved-first = 看起來是O先下，但本遊戲是X先下。請把X和O對調。
read-not-a-move = 第{ $number }步「{ $text }」不是列和欄。請寫成 1,3 的格式。
read-lettered = 請依「列,欄」來寫，例如 1,3。「{ $text }」裡的1可能是最上面，也可能是最下面。
read-from-zero = 第{ $number }步裡有0，似乎是從0算起。請把每一步的列和欄都加1。
read-misnumbered = 第{ $number }步標的是另一步的編號。請檢查有沒有漏掉哪一步。
read-wrong-mark = 第{ $number }步輪到{ $mark }，但文字裡寫的是{ $given }。雙方要輪流下。
read-off-board = 第{ $number }步超出 { $board } 棋盤，列和欄只能是1到{ $size }。
read-name-the-board = 若要用其他棋盤，請在開頭加上名稱，例如 { $board }:
read-taken = 第{ $number }步不合規則：那一格（{ square }）已經下過了。
read-after-the-end = 第{ $number }步不合規則：當時棋局已經結束。
read-outside-board = 第{ $number }步不合規則：當時必須下在{ place }的小棋盤。
read-closed-board = 第{ $number }步不合規則：當時{ place }的小棋盤已經結束。
read-ultimate-grid = 終極版只能依棋步讀取，無法讀取盤面。請寫出棋步，例如 ultimate: 5,5 4,6
read-either-board = 這些棋步可能是經典棋盤的，也可能是終極版的。經典棋步請寫成 1,3；若是終極版，請在開頭加上 ultimate:
read-only-for-ultimate = 這些棋步屬於終極版，不能用於 { $board } 棋盤。請寫出列和欄，例如 1,3。
read-seems-from-zero = 棋步似乎是從0算起。請把每個數字都加1。
read-seems-board-and-square = 棋步寫的似乎是小棋盤和格子。這種棋步請寫成 5-3。
read-seems-row-and-column = 棋步寫的似乎是列和欄。這種棋步請寫成 4,6。
read-but-elsewhere = 文字裡寫著「{ $text }」，但下一步並沒有被送到那個小棋盤。
read-bare-numbers = 只有數字，無法確定意思。請寫出棋步，例如 1,3 2,2；或寫出盤面，例如 X../.O./...
read-zero = 第{ $number }格是數字0，可能代表O，也可能代表空格。請寫字母O或半形句點。
read-not-a-square = 第{ $number }格是「{ $text }」。請寫X或O，空格用半形句點表示。
read-gaps = 第{ $row }列留白的地方可能是還沒下的格子。每個還沒下的格子請用一個半形句點表示。
read-row-length = 總共{ $rows }列，每列應該有{ $rows }格，但第{ $row }列有{ $found }格。每個空格請用一個半形句點表示。
read-square-count = 棋盤應該有9、16或25格，而不是{ $found }格。每個空格請用一個半形句點表示。
read-wrong-size = 文字裡有{ $found }格，但 { $board } 棋盤有{ $count }格。
read-mark-count = 這個盤面不可能出現：有{ $x }個X、{ $o }個O，但應該由X先下，雙方輪流。
read-both-have-lines = 這個盤面不可能出現：X和O都連線了，但只要有一方連線，棋局就結束了。
read-moved-after-win = 這個盤面不可能出現：{ $winner }已經贏了，{ $mark }卻又下了一步。
read-moved-after-loss = 這個盤面不可能出現：{ $loser }已經連線輸了，{ $mark }卻又下了一步。
read-separate-lines = 這個盤面不可能出現：{ $mark }的幾條線無法靠最後一步同時連成。

## Help

help-title = 玩法說明
close-help = 關閉說明
page-advice = 按 Tab 鍵可逐行朗讀本頁。
page-entry = { $term }：{ $meaning }
help-rules = 規則
help-turns = 輪流下棋
help-turns-meaning = X先下。點選一格，或輸入它在第幾列（橫的）、第幾欄（直的）。
help-lines = 連線
help-lines-meaning = 橫的、直的、斜的都可以連線。棋盤下滿了還沒有人連線，就是平手。
help-small-boards = 小棋盤
help-small-boards-meaning = 在小棋盤裡三子連線，就能拿下它。下滿的小棋盤不屬於任何一方。已被拿下或已下滿的小棋盤就算結束；被送到那裡的人，可以任選還沒結束的小棋盤。
help-coach = 教練
help-wins-in-meaning = 兩步之內就能贏（包含這一步，不算對手下的）。格子較小時會顯示成 +2；−2 代表會輸，= 代表平手。
help-chances-meaning = 在終極版裡，輪到的那一方的預估勝率，平手算贏一半。它和「獲勝」、「落敗」不同，並沒有經過證明。
help-looking = 回顧
help-looking-meaning = 在棋譜裡選一步，或一步一步翻看。回顧不會更動棋局。
help-practice = 練習
help-practice-meaning = 在先前的盤面下一步棋，就會從那裡繼續下，不計分。按「復原」可以回到原本的棋局。
help-puzzles-meaning = 只有一格會贏。下錯了，或用了「提示」或「分析」，都算未過關。過關的題數越多，獲勝需要的步數就越多。
help-keys = 鍵盤操作
help-enter = Enter
help-enter-meaning = 從「列」移到「欄」，再按一次就落子。也可以直接在「列」輸入 2,3。
help-tab = Tab
help-tab-meaning = 移到下一個控制項。整個棋盤算一項。
help-arrows = 方向鍵
help-arrows-meaning = 在輸入框按向上鍵或向下鍵，可以移到棋盤。在棋盤上用方向鍵移動，按 Enter 或空白鍵落子。
help-digits = 1到9
help-digits-meaning = 焦點在3×3棋盤或終極版的小棋盤時，按數字鍵就會下在對應的格子。

## About

close-about = 關閉
about-version = 版本 { $version }
about-notices = 本遊戲使用 Inter 字型與開放原始碼函式庫。以下是它們的聲明（英文）。
