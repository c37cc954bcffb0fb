### Simplified Chinese. Model-made; no native speaker has reviewed it.

title = 井字棋

## Phrases

square = 第{ $square-row }行第{ $square-column }列
line =
    { $line-kind ->
        [row] 第{ $line-row }行
        [column] 第{ $line-column }列
       *[diagonal] 斜线
    }
second =
    { $second-kind ->
        [row] 第{ $second-row }行
        [column] 第{ $second-column }列
        [other-diagonal] 另一条斜线
       *[diagonal] 斜线
    }
fork =
    { $second-kind ->
        [same] 在{ line }上形成两头都空着的三连子
       *[other] 形成两种赢法：一种在{ line }，一种在{ second }
    }
place =
    { $place ->
        [top-left] 左上
        [top-middle] 中上
        [top-right] 右上
        [middle-left] 左中
       *[centre] 正中
        [middle-right] 右中
        [bottom-left] 左下
        [bottom-middle] 中下
        [bottom-right] 右下
    }

## Joining

two-sentences = { $first }{ $second }
two-labels = { $first }，{ $second }

## Boards and opponents

board-classic = 经典
board-misere = 反向
board-large = { $size }×{ $size }
board-ultimate = 终极
rule-ultimate = 三个小棋盘连成线就赢
ultimate-rules = 拿下连成一线的三个小棋盘就赢。你在小棋盘里下在哪个位置，对方就要去那个位置的小棋盘下。
rule-line-wins =
    { $length ->
        [3] 三子连成线就赢
       *[4] 四子连成线就赢
    }
rule-line-loses = 三子连成线就输
human = 双人对战
human-note = 轮流下
easy = 电脑：简单
easy-note = 适合新手
medium = 电脑：中等
medium-note = 可能会上当
hard = 电脑：困难
hard-note = 能往后算两步
perfect = 电脑：完美
perfect-note = 从来不输
master = 电脑：大师
master-note = 全力以赴
puzzles = 谜题
puzzles-note = 找出赢法
ways-in = 点一个格子，或者试试别的：
way-computer = 和电脑下
way-computer-note = 四个等级，从简单开始
way-ultimate = 试试终极井字棋
way-ultimate-note = 九个棋盘合成一个
way-friend = 和朋友下
way-friend-note = 在这台电脑上轮流下
way-puzzles = 解谜题
way-puzzles-note = 找出唯一能赢的那一格

## Header and menu

board-picker = 棋盘：{ $chosen }
opponent-picker = 对手：{ $chosen }
not-saved = 未保存
play-as = 用{ $mark }下棋
moves-first = 先下
theme = 主题
theme-system = 系统主题
theme-light = 浅色主题
theme-dark = 深色主题
language-system = 系统语言
language-no-font = 缺少字体

## Commands

tooltip = { $purpose }（{ $key }）
new-game = 新一局
new-game-purpose = 开始新一局；点“撤销”可以找回上一局
next-puzzle = 下一题
swap-sides = 每局交换X和O
undo = 撤销
redo = 重做
hint = 提示
hint-purpose = 标出一种最好的下法，并说明原因
values = 看输赢
values-purpose = 显示双方都下得最好时，下在每一格会有什么结果
try-again = 再试一次
try-again-purpose = 回到失误的前一刻接着下，算作练习
show-me = 演示
show-me-purpose = 一步一步演示为什么
see-move = 看第{ $number }步
previous-step = 上一个
next-step = 下一个
call-it-a-draw = 算平局
try-medium = 试试中等
try-hard = 试试困难
try-perfect = 试试完美
try-master = 试试大师
easier = 简单些
harder = 难一些
previous-move = 上一步
next-move = 下一步
first-move = 回到开局
back-to-game = 返回棋局
copy-game = 复制棋局
paste-game = 粘贴棋局
reset-score = 比分清零
animations = 动画
zoom-in = 放大文字
zoom-out = 缩小文字
reset-zoom = 正常文字大小
full-screen = 全屏
language = 语言
menu = 菜单
help = 帮助
about = 关于
quit = 退出

## Keys

key-control = Ctrl
key-shift = Shift
key-plus = 加号
key-minus = 减号
key-page-up = Page Up
key-page-down = Page Down
key-home = Home
key-end = End

## Board and fields

grid = { $size }乘{ $size }的棋盘
square-empty = { square }，空格子
square-marked = { square }，{ $mark }
square-hint = 提示
square-better = 更好的格子
square-move = 第{ $number }步
square-sends = 让{ $mark }去{ place }的小棋盘
square-frees = 让{ $mark }任选未结束的小棋盘
square-board-taken = { place }的小棋盘归{ $mark }
square-board-full = { place }的小棋盘已下满
square-foreseen = 仅作演示
square-mistake = 失误
square-in-line = 在连成的线上
tile-wins = 几步能赢
tile-loses = 几步会输
row = 行
column = 列
play = 落子

## Score

score-marks = X赢{ $wins }局，平{ $draws }局，O赢{ $losses }局
score-computer = 你赢{ $wins }局，平{ $draws }局，电脑赢{ $losses }局
score-players = 玩家1赢{ $wins }局，平{ $draws }局，玩家2赢{ $losses }局
score-puzzles = 解出{ $wins }题，未解出{ $losses }题
count-wins = 赢 { $count }
count-draws = 平局 { $count }
count-player = 玩家{ $player }：{ $count }
count-solved = 解出 { $count }
count-missed = 未解出 { $count }
count-run = 连对 { $run }
count-best = 最佳 { $best }
score-runs = 连对{ $run }题，最佳{ $best }题
count-you = 你 { $count }
count-computer = 电脑 { $count }

## Status

to-move = 轮到{ $mark }
to-move-spoken = 轮到{ $mark }。
to-move-in = 轮到{ $mark }，下在{ place }的小棋盘。
to-move-anywhere = 轮到{ $mark }，可以下在任何未结束的小棋盘。
in-board = 下在{ place }的小棋盘
in-any-board = 任选未结束的小棋盘
took-board = { $mark }拿下了{ place }的小棋盘。
filled-board = { place }的小棋盘下满了，不算任何一方的。
your-turn = 轮到你了
computers-turn = 轮到电脑
computer-won-headline = 电脑赢了
played = { $mark }下在了{ square }。
thinking = 电脑正在思考。
status-search-failed = 计算失败了。
practice = 练习中。
no-line-left = 谁都连不成线了。
move-of = 第{ $number }/{ $total }步
move-of-spoken = 第{ $number }步，共{ $total }步。
looking-back = 正在回看。
that-lost = 这一步会输。
that-missed = 错过赢的机会。
that-mistake = 这一步看起来是失误。
players-turn = 轮到玩家{ $player }。
player-won = 玩家{ $player }赢了！
you-won = 你赢了！
computer-won = 电脑赢了。

wins = { $mark }赢了！
draw = 平局！
made-losing-line = { $mark }的三子连成了线。
value-wins = { $moves }步能赢
value-draw = 平局
value-loses = { $moves }步会输
value-chances = 约{ $chances }%
tile-chances = { $chances }%

## Refused moves

taken = 这一格已经有棋子了！请再试一次。
no-such-row = 行号必须是1到{ $size }的数字。请再试一次。
no-such-column = 列号必须是1到{ $size }的数字。请再试一次。
game-over = 这局已经结束了。开始新一局吧。
wait-for-computer = 请等电脑下完这一步。
play-in = 请下在{ place }的小棋盘：第{ $first-row }到{ $last-row }行，第{ $first-column }到{ $last-column }列。
board-closed = { place }的小棋盘已经结束了。请任选一个未结束的小棋盘。
only-shown = 这些只是演示。要下棋，请先返回棋局。

## Hints

hint-wins = 下在{ square }，就能在{ line }上连成线，赢下这局。
hint-last-square = { square }是最后一格，下完就是平局。
hint-no-lines-left = 谁都连不成线了，所以下在{ square }和下在别处都一样。
hint-forks =
    { $second-kind ->
        [same] 下在{ square }，就能{ fork }；{ $them }只能挡住一头。
       *[other] 下在{ square }，就能{ fork }；{ $them }只能挡住其中一种。
    }
hint-blocks = { $them }马上就要在{ line }上连成线了，下在{ square }可以挡住。
hint-takes-fork = 先占住{ square }，不然{ $them }下在这里就能{ fork }。
hint-stops-fork = 下在{ square }挡住{ line }，不让{ $them }借它形成两种赢法。
hint-outruns-fork = 下在{ square }，{ line }就只差一步连成线；{ $them }必须去挡，来不及形成两种赢法。
hint-threatens = 下在{ square }，{ line }就只差一步连成线，所以{ $them }必须去挡。
hint-builds-two = 下在{ square }，能让{ $us }的两条线同时多一子：一条在{ line }，一条在{ second }。
hint-builds-and-spoils =
    { $second-kind ->
        [same] 下在{ square }一举两得：在{ line }上，既给{ $us }的线添一子，又挡了{ $them }的路。
       *[other] 下在{ square }一举两得：既在{ line }上给{ $us }添一子，又在{ second }上挡了{ $them }的路。
    }
hint-spoils = 下在{ square }，能在{ line }上提前挡住{ $them }的路，不让那条线变长。
hint-builds = 下在{ square }，能在{ line }上添一子，那里还有位置让{ $us }连成线。
hint-crossroads = 经过{ square }的线里，{ $us }还有{ $count }条可能连成；这样的线越多，赢法就越多。

## Hints in misère

hint-leaves-only-lines = 下在{ square }就赢了：接下来{ $them }不管下在哪里，都会连成线而输掉。
hint-must-complete = 下在{ square }会在{ line }上连成线而输掉，可是{ $us }已经没有安全的格子了。
hint-opens-mirror = 第一步只有下在{ square }才安全；之后每一步都隔着中心下在O的正对面。
hint-mirrors = 下在{ square }是在学O，隔着中心下在它的正对面；只要一直这样学，X就不会先连成线。
hint-leaves-trap = 下在{ square }，占掉{ $them }的一个安全格，留下会让它在{ line }上连成线的那一格。
hint-never-a-line = { $us }下在{ square }，这一子永远不会连成线，因为经过这一格的每条线上都已经有{ $them }了。
hint-on-one-line = 经过{ square }的线里，{ $us }可能连成的只有一条，在{ line }上；经过一格的线越少，这一格就越安全。
hint-keeps-apart = 下在{ square }，能让{ $us }的棋子分散开：这一步不会让两个{ $us }落在同一条还可能连成的线上。
hint-no-line-yet = 下在{ square }，{ $us }不会连成线；谁先没有安全的格子可下，谁就输。

## Hints on Ultimate. $idea is one of the sentences below, which are also the steps of Show me.

hint-looks-best = 下在{ square }看起来最好：{ $idea }
hint-forces-win = 下在{ square }能赢：{ $idea }
hint-holds-draw = 下在{ square }能守住平局：{ $idea }
hint-resists = 下在{ square }能撑得最久：{ $idea }
idea-wins = { $us }拿下{ place }的小棋盘，把三个小棋盘连成了线。
idea-cannot-stop = { $us }没有安全的下法了：不管怎么下，{ $them }都能把三个小棋盘连成线。
idea-corners = { $us }不给{ $them }留安全的下法：对方不管怎么下，{ $us }都能把三个小棋盘连成线。
idea-lines-up = { $us }拿下{ place }的小棋盘，一条线上就有了两个，第三个也还有机会。
idea-breaks-line = { $us }拿下{ place }的小棋盘，{ $them }本来要靠它把三个小棋盘连成线。
idea-takes = { $us }拿下{ place }的小棋盘，而{ $them }下一步一个也拿不到。
idea-trades = { $us }拿下{ place }的小棋盘，不过{ $them }接着也能拿下一个。
idea-saves = { $us }挡住{ $them }的两连子，保住了{ place }的小棋盘。
idea-forces-board = { $us }让{ $them }去{ place }的小棋盘，对方在那里不管怎么下，{ $us }都能拿下一个小棋盘。
idea-forces-choice = { $us }让{ $them }去{ place }的小棋盘，对方在那里不管怎么下，{ $us }都能任选小棋盘。
idea-guards-game = { $us }不让{ $them }去{ place }的小棋盘，不然{ $them }就会赢下这局。
idea-threatens = { $us }在{ place }的小棋盘里形成两连子，只差一步就能拿下它。
idea-keeps-out = { $us }不让{ $them }去{ place }的小棋盘，不然{ $them }就会拿下它。
idea-centre = { $us }选了正中的小棋盘，经过它的线最多。
idea-harmless = { $us }让{ $them }去{ place }的小棋盘，{ $them }在那里连两连子都下不出来。
idea-nothing-to-take = { $us }让{ $them }去{ place }的小棋盘，{ $them }暂时还拿不下它。
idea-empty-choice = { $us }让{ $them }任选小棋盘，但{ $them }这一步哪个也拿不下。
idea-useless-gift = { $us }把{ place }的小棋盘让给{ $them }，反正{ $them }已经没法用它连成线了。
idea-baits = { $us }把{ place }的小棋盘让给{ $them }，但对方一拿，{ $us }也能拿下一个。
idea-buys-choice = { $us }把{ place }的小棋盘让给{ $them }，但对方一拿，{ $us }就能任选小棋盘。
idea-must-give = { $us }只能让给{ $them }一个小棋盘，但不是一拿就赢的那种。
idea-lone-gift = { $us }让出{ place }的小棋盘，{ $them }拿下它也连不成两个。
idea-sacrifices = { $us }把{ place }的小棋盘让给{ $them }，因为光靠一个小棋盘还赢不了。

## Show me

proof-wins = 如果双方都下得最好，{ $mark }会赢。
proof-tempting = { square }看起来不错，但下在那里会输。
proof-lost = 第{ $number }步之后，不管怎么防守，{ $mark }都能赢。
proof-title-wins = { $mark }怎么赢
proof-title-lost = 第{ $number }步为什么输
proof-title-tempting = 为什么不下那里？
proof-title-instead = 本来怎么赢
step-of = 演示 { $number }/{ $total }
step-of-spoken = 演示第{ $number }步，共{ $total }步。
step-plays = { $mark }下在{ square }。
step-threatens = { $mark }在{ line }上只差一步连成线。
step-blocks = { $mark }必须挡住{ line }。
step-blocks-and-threatens = { $mark }挡住了，自己在{ line }上也只差一步。
step-blocks-one = { $mark }只能挡住一处，{ line }还是挡不住。
step-forks = { $mark }{ fork }。
step-builds-two = { $mark }同时给两条线添一子：{ line }和{ second }。
step-builds = { $mark }在{ line }上添一子。
step-best = { $mark }没有比这更好的下法。
step-wins = { $mark }在{ line }上连成线，赢了。
step-safe = { $mark }占了一个安全格，{ $them }还剩{ $count }个安全格。
step-loses = { $mark }没有安全格了，只能在{ line }上连成线，输了。

## Review

review-lost = { $mark }这局输在第{ $number }步。
review-you-lost = 你这局输在第{ $number }步。
review-missed = { $mark }在第{ $number }步错过了赢的机会。
review-you-missed = 你在第{ $number }步错过了赢的机会。
review-mistake = { $mark }下的第{ $number }步看起来是失误。
review-your-mistake = 你下的第{ $number }步看起来是失误。
review-was-safe = 当时下在{ square }是安全的。
review-would-win = 当时下在{ square }就能赢。
lost-line = 这一步之后，{ $winner }可以连成线。
lost-two-ways = 这一步让{ $winner }可以形成两种赢法。
lost-open-three = 这一步让{ $winner }可以形成两头都空着的三连子。
lost-safe-squares = 这一步让{ $winner }可以把安全格占完。
lost-own-line = 这一步让三子连成了线。
fault-game = 这一步让{ $them }可以把三个小棋盘连成线。
fault-board = 这一步让{ $them }去了{ place }的小棋盘，而{ $them }正好能拿下它。
fault-freed = 这一步让{ $them }可以任选棋盘，从而能拿下{ place }的小棋盘。
fault-choice = 这一步把{ $them }送到了已结束的小棋盘，{ $them }就能任选棋盘了。
fault-passed-win = 这一步错过了稳赢的机会。
fault-passed-board = 这一步错过了拿下{ place }的小棋盘的机会。
fault-unblocked = 这一步没有挡住{ $them }在{ place }的小棋盘里的两连子。
fault-cornered = 这一步之后，{ $them }可以让{ $us }去{ place }的小棋盘，在那里怎么下都要吃亏。
fault-block = 这一步让{ $them }去了{ place }的小棋盘，{ $them }在那里能挡住{ $us }的两连子。
fault-threat = 这一步让{ $them }去了{ place }的小棋盘，{ $them }在那里能形成两连子。
fault-passed-threat = 这一步错过了在{ place }的小棋盘里形成两连子的机会。
fault-other-board = { place }的小棋盘里有更好的一步。
fault-sent = 这一步让{ $them }去了{ place }的小棋盘，比去别处对{ $them }更有利。
missed-line = 当时下在{ square }就能连成线。
missed-two-ways = 当时下在{ square }，就能走成两种赢法。
missed-open-three = 当时下在{ square }，就能走成两头都空着的三连子。
won-line = 电脑没挡住的那条线，被你发现了。
won-two-ways = 你形成了两种赢法，电脑没法同时挡住。
won-open-three = 你形成了两头都空着的三连子，电脑没法两头都挡。
won-safe-squares = 你没给电脑留下安全格。
won-own-line = 你避开了连线，电脑却自己连成了。
won-no-safe-move = 你没给电脑留下安全的下法：它不管怎么下，你都能把三个小棋盘连成线。
review-nobody-slipped = 谁都没有失误。双方都下得好，就会是平局。
review-no-key-move = 这一局看不出哪一步特别关键。
review-lost-from-start = 在粘贴进来的棋盘上，{ $mark }就已经输定了。
verdict-wins = 这一步能赢。
verdict-holds = 这一步能守住平局。
verdict-loses = 这一步会输。
verdict-chances = 这样下，{ $mark }的胜算估计是{ $chances }%。

## Puzzles

making-puzzle = 正在出题。
find-the-win = 找出{ $moves }步就能赢的下法。
find-the-win-headline = 找出{ $moves }步就能赢的下法
puzzle-one-square = 只有一格能赢。
puzzle-try-larger = 这种棋盘没有更难的谜题了，试试5×5吧。
puzzle-slipped = 你下在{ square }，错过了赢的机会。
puzzle-slipped-headline = 不是这一格！
puzzle-solved = 解出来了！
puzzle-solved-late = 你找到了赢法。不过这次不计分。
puzzle-helped = 获得帮助后，这道题会记为未解出。

## Move list

move-list = 棋谱
move-name = 第{ $number }步：{ $mark }，{ square }
grade-missed-win = 错过赢的机会
grade-losing = 会输的一步
grade-mistake = 失误

## The graph of a game of Ultimate

graph = 估计胜算
graph-reading = { $mark } { $chances }%
graph-spoken = 第{ $number }步的估计胜算：X { $x }%，O { $o }%

## Notices

copied = 棋局已复制。
pasted = 粘贴的棋局会以双人对战模式打开。
score-is-reset = 比分已清零。点“撤销”可以恢复。
score-is-back = 比分已恢复。
game-left = 点“撤销”可以回到刚才那一局。
back-in-game = 接着上次没下完的继续。
previous-game = 这是上一局。
next-game = 又回到了后面那一局。
nothing-to-undo = 没有可以撤销的操作。
nothing-to-redo = 没有可以重做的操作。
no-font = 这台电脑没有能显示 { $language } 的字体，所以游戏用英语显示。请安装一种这样的字体，比如 Noto Sans，再重新打开游戏。
search-failed = 计算失败了。请点“撤销”，或者开始新一局。

## The save

unsaved-second-window = 这局棋不会保存，因为另一个窗口先打开了存档。想留下这局棋，请用“复制棋局”。
unsaved-newer-version = 这局棋不会保存，因为存档来自更新的版本。要打开存档，请升级井字棋。
unsaved-changed-outside = 这局棋不会保存，因为存档里是另一局棋。要打开那一局，请重新打开游戏。
unsaved-no-folder = 这局棋不会保存，因为没有主文件夹。想留下这局棋，请用“复制棋局”。
unsaved-disk-full = 这局棋没能保存：磁盘已满。请检查 { $folder }；下次有变动时会再试着保存。
unsaved-read-only = 这局棋没能保存：文件夹无法写入。请检查 { $folder }；下次有变动时会再试着保存。
unsaved-other = 这局棋没能保存：{ $cause }。请检查 { $folder }；下次有变动时会再试着保存。
damage-too-long = 存档已损坏：大小超过了 64 KiB。
damage-not-text = 存档已损坏：内容不是文本。
damage-no-version = 存档已损坏：没有有效的版本号。
damage-line = 存档已损坏：请看文件的第{ $line }行。
damage-game = 存档已损坏：{ $table } 里有不合规则的下法或棋盘。
set-aside = 它现在叫 { $file }。想恢复的话，请先修好它，再改名为 save.toml。

## Pasted text that cannot be read

read-too-long = 文本超过了 64 KiB，对一局棋来说太长了。
read-not-text = 文本不是 UTF-8 编码。
read-empty = 文本里没有棋局。请像 1,3 2,2 这样写出每一步，或者像 X../.O./... 这样写出棋盘。
read-unknown-board = 没有叫“{ $text }”的棋盘。棋盘有这几种：{ $names }。
read-two-boards = 文本里写的是 { $named } 棋盘，但 --board 指定的是 { $asked }。
read-title = 从标题看像是 { $suggested } 棋盘。请在开头写上 { $suggested }: 或 { $assumed }: 来说明是哪一种。
read-but-turn = 文本里写着“{ $text }”，但这个局面轮到{ $mark }下。
read-but-won = 文本里写着“{ $text }”，但这个局面是{ $mark }赢了。
read-but-drawn = 文本里写着“{ $text }”，但这个局面是平局。
read-but-x-starts = 文本里写着“{ $text }”，但这里是X先下。请把X和O对调。
read-but-row-first = 文本里写着“{ $text }”，但这里是先写行，再写列。
read-but-from-one = 文本里写着“{ $text }”，但这里的行和列都从左上角起，从1开始数。
read-but-legend = 文本里写着“{ $text }”，但这里1是X，-1是O，0是空格子。请写X、O，空格子写英文句点。
read-move-in-words = “{ $text }”像是一步棋，但不只是行号和列号。请像 1,3 这样写。
read-several = 文本里有好几局棋。请一次只给一个局面。
read-beside-row = 第{ $row }行旁边的文字不是格子。请把它们另起一行。
read-board-and-moves = 文本里既有棋盘，又有棋谱。请只留下棋盘，或者只留下棋谱。
read-o-moved-first = 看起来是O先下的，但这里是X先下。请把X和O对调。
read-not-a-move = 第{ $number }步“{ $text }”不是行号和列号。请像 1,3 这样写。
read-lettered = 请按“行,列”来写，比如 1,3。在“{ $text }”里，1可能指最上面，也可能指最下面。
read-from-zero = 第{ $number }步里有0，看来是从0开始数的。请把每个行号和列号都加1。
read-misnumbered = 第{ $number }步标的是另一步的序号。请检查有没有漏掉哪一步。
read-wrong-mark = 第{ $number }步该{ $mark }下，但文本里写的是{ $given }。双方要轮流下。
read-off-board = 第{ $number }步超出了 { $board } 棋盘，它的行号和列号都是1到{ $size }。要用别的棋盘，请在开头写上它的名称，比如 4x4:
read-taken = 第{ $number }步不合规则：{ square }已经有棋子了。
read-after-the-end = 第{ $number }步不合规则：这局已经结束了。
read-outside-board = 第{ $number }步不合规则：应该下在{ place }的小棋盘。
read-closed-board = 第{ $number }步不合规则：{ place }的小棋盘已经结束了。
read-ultimate-grid = 只画出棋盘，看不出终极井字棋下一步该下在哪里。请写出每一步，比如 ultimate: 5,5 4,6
read-but-elsewhere = 文本里写着“{ $text }”，但下一步并没有被送到那个小棋盘。
read-bare-numbers = 只写数字，意思不明确。请像 1,3 2,2 这样写出每一步，或者像 X../.O./... 这样写出棋盘。
read-zero = 第{ $number }格是数字0，可能指O，也可能指空格子。请写字母O或英文句点。
read-not-a-square = 第{ $number }格是“{ $text }”。请写X或O，空格子写英文句点。
read-gaps = 第{ $row }行里的空白可能是空格子。请给每个空格子写一个英文句点。
read-row-length = 一共{ $rows }行，每行应该有{ $rows }格，但第{ $row }行有{ $found }格。请给每个空格子写一个英文句点。
read-square-count = 棋盘应该有9格、16格或25格，而不是{ $found }格。请给每个空格子写一个英文句点。
read-wrong-size = 文本里有{ $found }格，但 { $board } 棋盘有{ $count }格。
read-mark-count = 不可能下成这样：棋盘上有{ $x }个X和{ $o }个O，但双方应该从X开始轮流下。
read-both-have-lines = 不可能下成这样：X和O都连成了线，但只要连成一条线，这局就结束了。
read-moved-after-win = 不可能下成这样：{ $winner }赢了以后，{ $mark }又下了棋。
read-moved-after-loss = 不可能下成这样：{ $loser }连成线输了以后，{ $mark }又下了棋。
read-separate-lines = 不可能下成这样：{ $mark }的这几条线，不可能靠最后一步同时连成。

## Help

help-title = 怎么玩
close-help = 关闭帮助
page-advice = 按 Tab 键可以一行一行地读这一页。
page-entry = { $term }：{ $meaning }
help-rules = 规则
help-turns = 顺序
help-turns-meaning = X先下。点击一个格子，或者输入它在第几行（横排）、第几列（竖排）。
help-lines = 连线
help-lines-meaning = 横着、竖着、斜着都可以连成线。棋盘下满了还没有连成线，就是平局。
help-small-boards = 小棋盘
help-small-boards-meaning = 三个连成线就拿下一个小棋盘。如果被送到已被拿下或已下满的小棋盘，可以任选一个未结束的。
help-coach = 教练
help-wins-in-meaning = 算上这一步，两步以内能赢。格子小的时候，用 +2 表示这个意思，−2 表示会输，= 表示平局。
help-chances-meaning = 在终极棋盘上，这是对下这一步的一方胜算的估计，平局算赢一半。它和“能赢”“会输”不同，没有经过证明。
help-looking = 回看
help-looking-meaning = 在棋谱里选一步，或者一步一步地看这局棋。回看不会改变任何东西。
help-practice = 练习
help-practice-meaning = 在之前的局面上落子，就会从那里接着下，不计分。点“撤销”可以回到原来的棋局。
help-puzzles-meaning = 只有一格能赢。失误了，或者用了“提示”或“看输赢”，都算未解出。解出的题越多，赢棋要用的步数就越多。
help-keys = 按键
help-enter = Enter
help-enter-meaning = 从“行”跳到“列”，再按一次就落子。也可以直接在“行”里输入 2,3。
help-tab = Tab
help-tab-meaning = 跳到下一个按钮、输入框等。整个棋盘只算一项。
help-arrows = 方向键
help-arrows-meaning = 按上键或下键，从输入框跳到棋盘。在棋盘上用方向键移动，按 Enter 或空格键落子。
help-digits = 1到9
help-digits-meaning = 焦点在3×3棋盘或终极井字棋的小棋盘上时，下在对应的格子。

## About

close-about = 关闭
about-version = 版本 { $version }
about-notices = 这个游戏用到了 Inter 字体和一些开源库。下面是它们的英文声明。
