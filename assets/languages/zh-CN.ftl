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
        [same] 在{ line }上形成两头都空的活三
       *[other] 在{ line }和{ second }上形成双杀
    }
place =
    { $place ->
        [top-left] 左上角
        [top-middle] 上方中间
        [top-right] 右上角
        [middle-left] 左侧中间
       *[centre] 正中央
        [middle-right] 右侧中间
        [bottom-left] 左下角
        [bottom-middle] 下方中间
        [bottom-right] 右下角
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
ultimate-rules = 拿下三个小棋盘并连成一线就赢。你下在小棋盘的哪个位置，对方就得去对应位置的小棋盘下。
tip-sent = { $mark }下在{ place }的格子，所以你要下在{ place }的小棋盘。
tip-freed = { $mark }下在{ place }的格子，但{ place }的小棋盘已经结束，所以你可以任选未结束的。
tip-took = { $mark }三子连线，拿下了{ place }的小棋盘。三个小棋盘连成线就获胜。
tip-ties = 下满却没连成线的小棋盘不归任何一方。没有小棋盘可下时，就是平局。
rule-line-wins =
    { $length ->
        [3] 三子连成线就赢
       *[4] 四子连成线就赢
    }
rule-line-loses = 三子连成线就输
human = 双人对战
human-note = 轮流落子
easy = 电脑：简单
easy-note = 适合新手
medium = 电脑：中等
medium-note = 有时会上当
hard = 电脑：困难
hard-note = 能算两步棋
hard-ranked = 电脑：困难 { $rank }
hard-ranked-note = 分 1 到 8 级
perfect = 电脑：完美
perfect-note = 从不输棋
master = 电脑：大师
master-note = 全力以赴
puzzles = 残局挑战
puzzles-note = 找出制胜的一步
ways-in = 点击格子开始，或者换个玩法：
way-computer = 人机对战
way-computer-note = 四档难度，从“简单”开始
way-ultimate = 试试终极井字棋
way-ultimate-note = 九个小棋盘，合成一盘棋
way-friend = 和朋友对战
way-friend-note = 在这台电脑上轮流下
way-puzzles = 挑战残局
way-puzzles-note = 找出唯一能赢的一格

## Header and menu

board-picker = 棋盘：{ $chosen }
opponent-picker = 对手：{ $chosen }
not-saved = 未保存
play-as = 执{ $mark }
moves-first = 先手
theme = 主题
theme-system = 跟随系统
theme-light = 浅色主题
theme-dark = 深色主题
language-system = 系统语言
language-no-font = 缺少字体

## Commands

tooltip = { $purpose }（{ $key }）
new-game = 新开一局
new-game-purpose = 新开一局；点“撤销”可以找回原来的棋局
next-puzzle = 下一题
swap-sides = 每局交换先后手
# Not 悔棋: it also brings back a game or a score.
undo = 撤销
redo = 重做
hint = 提示
hint-purpose = 标出一步最佳下法，并讲解原因
values = 分析
values-purpose = 显示双方都按最佳下法时，下在每一格的结果
try-again = 再试一次
try-again-purpose = 回到失误之前接着下，算作练习
show-me = 看演示
show-me-purpose = 一步步摆出来，证明给你看
see-move = 看第{ $number }步
next-mistake = 下一个失误
previous-step = 上一步
next-step = 下一步
call-it-a-draw = 按平局结束
try-medium = 挑战“中等”
try-hard = 挑战“困难”
try-perfect = 挑战“完美”
try-master = 挑战“大师”
easier = 简单一点
harder = 难一点
previous-move = 看上一步
next-move = 看下一步
first-move = 回到开局
back-to-game = 返回棋局
copy-game = 复制棋局
paste-game = 粘贴棋局
reset-score = 比分清零
animations = 动画效果
zoom-in = 放大文字
zoom-out = 缩小文字
reset-zoom = 默认文字大小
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

grid = { $size }乘{ $size }棋盘
square-empty = { square }，空位
square-marked = { square }，{ $mark }
square-hint = 提示
square-better = 更好的下法
square-move = 第{ $number }步
square-sends = 会把{ $mark }送到{ place }的小棋盘
square-frees = 会让{ $mark }任选未结束的小棋盘
square-board-taken = { $mark }已拿下{ place }的小棋盘
square-board-full = { place }的小棋盘已下满
square-foreseen = 仅作演示
square-mistake = 失误的一步
square-in-line = 在连线上
tile-wins = 获胜步数
tile-loses = 落败步数
row = 行
column = 列
play = 落子

## Score

score-marks = X胜{ $wins }局，平{ $draws }局，O胜{ $losses }局
score-computer = 你胜{ $wins }局，平{ $draws }局，电脑胜{ $losses }局
score-players = 玩家1胜{ $wins }局，平{ $draws }局，玩家2胜{ $losses }局
score-puzzles = 解出{ $wins }题，未解出{ $losses }题
count-wins = 胜 { $count }
count-draws = 平 { $count }
count-player = 玩家{ $player }：{ $count }
count-solved = 解出 { $count }
count-missed = 未解出 { $count }
count-run = 连对 { $run }
count-best = 纪录 { $best }
score-runs = 连对{ $run }题，最高纪录{ $best }题
count-you = 你 { $count }
count-computer = 电脑 { $count }

## Status

to-move = 轮到{ $mark }
to-move-spoken = 轮到{ $mark }。
to-move-in = 轮到{ $mark }，要下在{ place }的小棋盘。
to-move-anywhere = 轮到{ $mark }，可以任选未结束的小棋盘。
in-board = 下在{ place }的小棋盘
in-any-board = 任选未结束的小棋盘
took-board = { $mark }拿下了{ place }的小棋盘。
filled-board = { place }的小棋盘下满了，不归任何一方。
your-turn = 轮到你了
computers-turn = 轮到电脑
computer-won-headline = 电脑赢了
played = { $mark }下在{ square }。
thinking = 电脑正在思考。
coach-thinking = 教练正在思考。
status-search-failed = 计算出错了。
practice = 练习中。
no-line-left = 谁都连不成线了。
move-of = 第{ $number }步，共{ $total }步
move-of-spoken = 第{ $number }步，共{ $total }步。
looking-back = 复盘中。
that-lost = 这步是败着。
that-missed = 这步错失胜机。
that-mistake = 这步似乎是失误。
better-square = 更好的位置：{ square }。
players-turn = 轮到玩家{ $player }。
player-won = 玩家{ $player }赢了！
you-won = 你赢了！
computer-won = 电脑赢了。
next-rank = 下一局：困难 { $rank }

wins = { $mark }赢了！
draw = 平局！
made-losing-line = { $mark }把三子连成了线。
no-line-of-boards = 双方都没把三个小棋盘连成线。
value-wins = { $moves }步获胜
value-draw = 平局
value-loses = { $moves }步落败
value-chances = 约{ $chances }%
tile-chances = { $chances }%

## Refused moves

taken = 这里已经有棋子了！换一格吧。
no-such-row = 行号要填1到{ $size }的数字，请重新输入。
no-such-column = 列号要填1到{ $size }的数字，请重新输入。
game-over = 这局已经结束，新开一局吧。
puzzle-over = 这道题已经结束，请选“下一题”。
wait-for-computer = 请等电脑落子。
play-in = 请下在{ place }的小棋盘：第{ $first-row }到{ $last-row }行，第{ $first-column }到{ $last-column }列。
board-closed = { place }的小棋盘已经结束，请任选一个未结束的。
only-shown = 这几步只是演示。想接着下，请点“返回棋局”。

## Hints

hint-wins = { square }：下这里就赢了，正好在{ line }上连成线。
hint-last-square = { square }：只剩这一格，下完就是平局。
hint-no-lines-left = { square }：下这里和下别处都一样，因为谁都连不成线了。
hint-forks =
    { $second-kind ->
        [same] { square }：{ fork }，{ $them }只能挡住一头。
       *[other] { square }：{ fork }，两条线都只差一子，{ $them }只能挡住一条。
    }
hint-blocks = { square }：挡住{ $them }，对方在{ line }上只差一子就连成线了。
hint-takes-fork = { square }：先占住这一格，不然{ $them }下在这里，就能{ fork }。
hint-stops-fork = { square }：先挡住{ line }，不让{ $them }借这条线形成双杀。
hint-outruns-fork = { square }：下这里，{ line }就只差一子；{ $them }必须去挡，来不及形成双杀。
hint-threatens = { square }：下这里，{ line }就只差一子，{ $them }必须去挡。
hint-builds-two = { square }：同时给{ $us }的两条线添一子，分别是{ line }和{ second }。
hint-builds-and-spoils =
    { $second-kind ->
        [same] { square }：一举两得，在{ line }上既给{ $us }添了一子，又挡了{ $them }的路。
       *[other] { square }：一举两得，既在{ line }上给{ $us }添了一子，又在{ second }上挡了{ $them }的路。
    }
hint-spoils = { square }：趁早在{ line }上挡住{ $them }，不让对方越连越长。
hint-builds = { square }：在{ line }上添一子，{ $us }在那里还有机会连成线。
hint-crossroads = { square }：经过这一格的线，{ $us }还有{ $count }条可能连成。这样的线越多，赢的办法就越多。

## Hints in misère

hint-leaves-only-lines = { square }：下这里就赢定了。{ $them }接下来不管下哪里，都会连成线输掉。
hint-must-complete = { square }：下这里会在{ line }上连成线输掉，但{ $us }已经没有安全格了。
hint-opens-mirror = { square }：开局只有这一格安全。之后O下哪里，就隔着中心下在它的正对面。
hint-mirrors = { square }：模仿O，隔着中心下在它的正对面。只要一直模仿，X就不会先连成线。
hint-leaves-trap = { square }：占掉{ $them }的一个安全格，还留着一个陷阱格，{ $them }下了就会在{ line }上连成线。
hint-never-a-line = { square }：经过这一格的每条线上都有{ $them }了，所以{ $us }的这一子永远连不成线。
hint-on-one-line = { square }：经过这一格的线，{ $us }可能连成的只有一条，就是{ line }。线越少的格子越安全。
hint-keeps-apart = { square }：把{ $us }的棋子分散开，这一步不会让两个{ $us }落在同一条还可能连成的线上。
hint-no-line-yet = { square }：{ $us }下这里不会连成线。谁先没有安全格可下，谁就输。

## Hints on Ultimate

hint-looks-best = { square }：这步看起来最好。
hint-forces-win = { square }：这步必胜。
hint-holds-draw = { square }：这步能守住平局。
hint-resists = { square }：这步能撑得最久。
effect-wins = { $us }拿下{ place }的小棋盘，三个连成一线。
effect-no-safe-move = 不管{ $them }怎么应，{ $us }都能赢下整局。
effect-lines-up = { $us }拿下{ place }的小棋盘，再拿一个就赢了。
effect-breaks-line = { $us }拿下{ place }的小棋盘，{ $them }本来只差它就能赢。
effect-takes = { $us }拿下{ place }的小棋盘。
effect-saves-game = { $us }保住{ place }的小棋盘，{ $them }只差它就能赢。
effect-saves = { $us }挡住{ $them }，保住{ place }的小棋盘。
effect-forces-board = 不管{ $them }怎么应，{ $us }都能拿下一个小棋盘。
effect-threatens-game = { $us }在{ place }的小棋盘再有一子，就能赢下整局。
effect-forces-gift = 不管{ $them }怎么应，{ $us }都能拿下一个小棋盘，或任选小棋盘。
effect-baits = { $them }要是拿下一个小棋盘，{ $us }也能拿下一个。
effect-threatens = { $us }在{ place }的小棋盘形成二连。
effect-guards-game = { $us }不让{ $them }在{ place }的小棋盘赢下整局。
effect-keeps-out = { $us }不让{ $them }拿下{ place }的小棋盘。
effect-nothing = { $them }拿不下小棋盘，也不能任选小棋盘。
effect-useless-board = { $them }被送到一个对它获胜没用的小棋盘。
effect-keeps-threats = { $them }既拿不下小棋盘，也挡不了{ $us }。
effect-nothing-to-do = { $them }既做不出二连，也没有可挡的。
others-alike =
    { $count ->
        [1] 还有一步差不多一样好。
       *[other] 还有几步差不多一样好。
    }
at-a-price = 代价是：{ $price }
price-game = { $them }被送到{ place }的小棋盘，能在那里赢下整局。
price-free-game = { $them }可以任选小棋盘，能在{ place }赢下整局。
price-board = { $them }被送到{ place }的小棋盘，能拿下它。
price-free-board = { $them }可以任选小棋盘，能拿下{ place }的小棋盘。
price-boards = { $them }可以任选小棋盘，能拿下{ $count }个小棋盘中的一个。
price-choice = { $them }可以任选小棋盘。
taking-gives-game = 要是自己拿下{ place }的小棋盘，{ $them }就能赢。
taking-gives-board = 要是自己拿下{ place }的小棋盘，{ $them }也能拿下一个。
taking-gives-choice = 要是自己拿下{ place }的小棋盘，{ $them }就能任选小棋盘。
taking-sends = 要是自己现在拿下小棋盘，会把{ $them }送到{ place }的小棋盘。

## Show me

proof-wins = 如果双方都按最佳下法走，{ $mark }必胜。
proof-tempting = { square }：看着像好棋，其实会输。
proof-lost = 第{ $number }步之后，不管对方怎么防守，{ $mark }都能赢。
proof-title-wins = { $mark }的赢法
proof-title-lost = 为什么输在第{ $number }步
proof-title-tempting = 为什么不能下那里？
proof-title-instead = 这样下才能赢
step-of = 演示 { $number }/{ $total }
step-of-spoken = 演示第{ $number }步，共{ $total }步。
step-plays = { $mark }下在{ square }。
step-threatens = { $mark }在{ line }上只差一子就连成线了。
step-blocks = { $mark }必须挡住{ line }。
step-blocks-and-threatens = { $mark }挡住对方，同时自己在{ line }上也只差一子了。
step-blocks-one = { $mark }只能挡住一处，{ line }上还留着缺口。
step-forks = { $mark }{ fork }。
step-builds-two = { $mark }同时给两条线添一子：{ line }和{ second }。
step-builds = { $mark }在{ line }上添一子。
step-best = { $mark }没有比这更好的下法了。
step-wins = { $mark }在{ line }上连成线，赢了。
step-safe = { $mark }占了一个安全格，{ $count ->
        [0] { $them }没有安全格了
       *[other] { $them }还剩{ $count }个
    }。
step-loses = { $mark }没有安全格了，只好在{ line }上连成线，输了。

## Review

review-lost = { $mark }这局输在第{ $number }步。
review-you-lost = 你这局输在第{ $number }步。
review-losing-move = 第{ $number }步，{ $mark }下了一步会输的棋。
review-your-losing-move = 第{ $number }步，你下了一步会输的棋。
review-did-not-block = 第{ $number }步，{ $mark }没有挡住{ line }。
review-you-did-not-block = 第{ $number }步，你没有挡住{ line }。
review-already-lost = 其实在第{ $number }步就已经输了。
review-missed = { $mark }在第{ $number }步错失了胜机。
review-you-missed = 你在第{ $number }步错失了胜机。
review-mistake = { $mark }在第{ $number }步似乎有失误。
review-your-mistake = 你在第{ $number }步似乎有失误。
review-slipped-away = { $mark }是一点一点落入下风的。
review-you-slipped-away = 你是一点一点落入下风的。
review-costliest = 第{ $number }步损失最大。
review-was-safe = 当时有一步安全的下法：{ square }。
review-would-win = 当时下这里就能赢：{ square }。
review-would-hold-out = 当时下这里能撑得更久：{ square }。
review-looks-better = 下{ square }看起来更好。
lost-line = 这步给了{ $winner }连成线的机会。
lost-two-ways = 这步给了{ $winner }形成双杀的机会。
lost-open-three = 这步给了{ $winner }形成活三的机会。
lost-safe-squares = 这步给了{ $winner }占光安全格的机会。
lost-own-line = 这步让自己的三子连成了线。
lost-by-force = 这步让{ $winner }有了必胜的下法。
sent-to-closed = 这步把{ $them }送到已结束的小棋盘。
allows-reply = 这步让对方能下{ square }。
missed-line = 当时下这里就能连成线：{ square }。
missed-two-ways = 当时从这里下起，就能形成双杀：{ square }。
missed-open-three = 当时从这里下起，就能形成活三：{ square }。
won-line = 电脑漏挡了一条线，被你抓住了。
won-two-ways = 你下出了双杀，电脑挡得了一条，挡不了两条。
won-open-three = 你下出了活三，电脑挡得了一头，挡不了两头。
won-safe-squares = 你一个安全格也没给电脑留。
won-own-line = 你一直避开连线，电脑却自己连上了。
won-no-safe-move = 你让电脑无路可走：它不管怎么下，你都能把三个小棋盘连成线。
review-nobody-slipped = 谁都没有失误。双方都下得好，结果就是平局。
review-no-key-move = 这局没有哪一步特别关键。
review-lost-from-start = 在粘贴进来的局面里，{ $mark }就已经输定了。
find-a-better-move = 替{ $mark }找一步更好的棋。
verdict-wins = 这步能赢。
verdict-holds = 这步能守住平局。
verdict-loses = 这步会输。
verdict-holds-out = 这步能撑得更久，不过这局早就输定了。
verdict-better = 看起来更好：你的胜率从{ $old }%升到{ $chances }%。
verdict-better-still = 还有更好的下法。
verdict-same = 看起来差不多：你的胜率是{ $chances }%，原来是{ $old }%。
verdict-worse = 看起来更差：你的胜率从{ $old }%降到{ $chances }%。
verdict-chances = 这样下，你的胜率约为{ $chances }%。用最好的下法，胜率是{ $best }%。

## Puzzles

making-puzzle = 正在出题。
find-the-win = 找出{ $moves }步获胜的下法。
find-the-win-headline = 找出{ $moves }步获胜的下法
puzzle-one-square = 只有一格能赢。
puzzle-try-larger = 这种棋盘没有更难的题了，试试5×5吧。
puzzle-slipped = 你这一步（{ square }）错失了胜机。
slip-block = 这步让{ $them }能挡住{ line }，守住平局。
slip-time = 这步没有威胁，{ $them }来得及守住平局。
slip-draw = 这步让{ $them }能守住平局。
puzzle-slipped-headline = 不是这一格！
puzzle-solved = 解出来了！
puzzle-solved-late = 真棒！你找到了赢法。
puzzle-helped = 有了教练帮忙，这道题记为未解出。

## Move list

move-list = 棋谱
move-name = 第{ $number }步：{ $mark }，{ square }
grade-missed-win = 错失胜机
grade-losing = 败着
grade-mistake = 失误

## The graph of a game of Ultimate

graph = 估计胜率
graph-reading = { $mark } { $chances }%
graph-spoken = 第{ $number }步的估计胜率：X { $x }%，O { $o }%

## Notices

copied = 棋局已复制。
pasted = 粘贴的棋局以“双人对战”打开。
score-is-reset = 比分已清零。点“撤销”可以恢复。
score-is-back = 比分已恢复。
game-left = 点“撤销”可以回到刚才那一局。
practice-left = 点“撤销”可以回到刚才的练习。
back-in-game = 已回到上次没下完的地方。
previous-game = 这是上一局。
next-game = 又回到了后一局。
nothing-to-undo = 没有可以撤销的棋步。
nothing-to-redo = 没有可以重做的棋步。
no-font = 这台电脑缺少显示{ $language }的字体，所以游戏改用英语。请安装 Noto Sans 等字体，再重新启动游戏。
search-failed = 计算出错了。请点“撤销”，或者新开一局。

## The save

unsaved-second-window = 这局棋不会保存，因为另一个窗口先打开了存档。想留下这局棋，请用“复制棋局”。
unsaved-newer-version = 这局棋不会保存，因为存档来自较新的版本。要打开存档，请升级井字棋。
unsaved-changed-outside = 这局棋不会保存，因为存档里是另一局棋。要打开那一局，请重新启动游戏。
unsaved-no-folder = 这局棋不会保存，因为找不到主文件夹。想留下这局棋，请用“复制棋局”。
unsaved-disk-full = 这局棋未能保存：磁盘已满。请检查 { $folder }；下次有变动时会自动重试。
unsaved-read-only = 这局棋未能保存：无法写入文件夹。请检查 { $folder }；下次有变动时会自动重试。
unsaved-other = 这局棋未能保存：{ $cause }。请检查 { $folder }；下次有变动时会自动重试。
damage-too-long = 存档已损坏：大小超过了 64 KiB。
damage-not-text = 存档已损坏：内容不是文本。
damage-no-version = 存档已损坏：没有有效的版本号。
damage-line = 存档已损坏：请看文件的第{ $line }行。
damage-game = 存档已损坏：{ $table } 里有不合规则的棋步或局面。
set-aside = 该文件已改名为 { $file }。如需恢复，请修复后再改回 save.toml。

## Pasted text that cannot be read

read-too-long = 文本超过了 64 KiB，一局棋不会有这么长。
read-not-text = 文本不是 UTF-8 编码。
read-empty = 文本里没有棋局。请写出棋步，如 1,3 2,2；或者写出棋盘，如 X../.O./...
read-unknown-board = 没有名为“{ $text }”的棋盘。可用的棋盘有：{ $names }。
read-two-boards = 文本里写的是 { $named } 棋盘，但 --board 指定的是 { $asked }。
read-title = 从标题看像是 { $suggested } 棋盘。请在开头写上 { $suggested }: 或 { $assumed }:，指明是哪一种。
read-but-turn = 文本里写着“{ $text }”，但这个局面轮到{ $mark }下。
read-but-won = 文本里写着“{ $text }”，但这个局面是{ $mark }赢了。
read-but-drawn = 文本里写着“{ $text }”，但这个局面是平局。
read-but-x-starts = 文本里写着“{ $text }”，但本游戏是X先下。请把X和O对调。
read-but-row-first = 文本里写着“{ $text }”，但本游戏要先写行，再写列。
read-but-from-one = 文本里写着“{ $text }”，但本游戏的行和列都是从左上角的1数起。
read-but-legend = 文本里写着“{ $text }”，但在本游戏中，1代表X，-1代表O，0代表空位。请写X或O，空位用英文句点表示。
read-move-in-words = “{ $text }”像是一步棋，但除了行号和列号还有别的内容。请写成 1,3 这样。
read-several = 文本里有好几局棋。请一次只给一个局面。
read-beside-row = 第{ $row }行旁边的文字不是格子，请另起一行写。
read-board-and-moves = 文本里既有棋盘，又有棋步。请只保留其中一种。
read-o-moved-first = 看起来是O先下的，但本游戏是X先下。请把X和O对调。
read-not-a-move = 第{ $number }步“{ $text }”不是行号和列号。请写成 1,3 这样。
read-lettered = 请按“行,列”来写，如 1,3。“{ $text }”里的1既可能指最上面，也可能指最下面。
read-from-zero = 第{ $number }步里有0，似乎是从0数起的。请把每个行号和列号都加1。
read-misnumbered = 第{ $number }步标的是另一步的序号。请检查有没有漏掉哪一步。
read-wrong-mark = 第{ $number }步该{ $mark }下，但文本里写的是{ $given }。双方要轮流下。
read-off-board = 第{ $number }步超出了 { $board } 棋盘，行号和列号只能是1到{ $size }。
read-name-the-board = 要用别的棋盘，请在开头写上名称，如 { $board }:
read-taken = 第{ $number }步不合规则：那一格（{ square }）已经有棋子了。
read-after-the-end = 第{ $number }步不合规则：当时棋局已经结束。
read-outside-board = 第{ $number }步不合规则：当时必须下在{ place }的小棋盘。
read-closed-board = 第{ $number }步不合规则：当时{ place }的小棋盘已经结束。
read-ultimate-grid = 终极井字棋只能按棋步读取，不能读取局面。请写出棋步，如 ultimate: 5,5 4,6
read-either-board = 这些棋步可能是经典棋盘的，也可能是终极井字棋的。经典棋步请写成 1,3；如果是终极井字棋，请在开头写上 ultimate:
read-only-for-ultimate = 这些棋步属于终极井字棋，不能用于 { $board } 棋盘。请写行号和列号，如 1,3。
read-seems-from-zero = 棋步似乎是从0数起的。请把每个数字都加1。
read-seems-board-and-square = 棋步写的似乎是小棋盘和格子。这种棋步请写成 5-3。
read-seems-row-and-column = 棋步写的似乎是行号和列号。这种棋步请写成 4,6。
read-but-elsewhere = 文本里写着“{ $text }”，但下一步并没有被送到那个小棋盘。
read-bare-numbers = 只写数字会有歧义。请写出棋步，如 1,3 2,2；或者写出棋盘，如 X../.O./...
read-zero = 第{ $number }格是数字0，可能指O，也可能指空位。请写字母O或英文句点。
read-not-a-square = 第{ $number }格是“{ $text }”。请写X或O，空位用英文句点表示。
read-gaps = 第{ $row }行里的空格可能是空位。每个空位请用一个英文句点表示。
read-row-length = 一共{ $rows }行，每行应有{ $rows }格，但第{ $row }行有{ $found }格。每个空位请用一个英文句点表示。
read-square-count = 棋盘应有9格、16格或25格，而不是{ $found }格。每个空位请用一个英文句点表示。
read-wrong-size = 文本里有{ $found }格，但 { $board } 棋盘有{ $count }格。
read-mark-count = 这个局面不可能出现：有{ $x }个X、{ $o }个O，但应该是X先下，双方轮流。
read-both-have-lines = 这个局面不可能出现：X和O都连成了线，但只要有一方连成，棋局就结束了。
read-moved-after-win = 这个局面不可能出现：{ $winner }已经赢了，{ $mark }却又下了一步。
read-moved-after-loss = 这个局面不可能出现：{ $loser }已经连成线输了，{ $mark }却又下了一步。
read-separate-lines = 这个局面不可能出现：{ $mark }的几条线无法靠最后一步同时连成。

## Help

help-title = 玩法说明
close-help = 关闭帮助
page-advice = 按 Tab 键可逐行朗读本页。
page-entry = { $term }：{ $meaning }
help-rules = 规则
help-turns = 轮流落子
help-turns-meaning = X先下。点击格子，或者输入它的行号（横为行）和列号（竖为列）。
help-lines = 连线
help-lines-meaning = 横、竖、斜都可以连成线。棋盘下满了还没有人连成，就是平局。
help-small-boards = 小棋盘
help-small-boards-meaning = 在小棋盘里三子连成线，就能拿下它。下满的小棋盘不归任何一方。已被拿下或已下满的小棋盘就算结束；被送到那里的一方，可以任选未结束的小棋盘。
help-coach = 教练
help-wins-in-meaning = 两步之内就能赢（算上这一步，不算对方下的）。格子较小时显示为 +2；−2 表示会输，= 表示平局。
help-chances-meaning = 终极井字棋里，落子一方的估计胜率，平局算赢一半。它和“获胜”“落败”不同，没有经过证明。
help-looking = 复盘
help-looking-meaning = 在棋谱里选一步，或者一步步翻看。复盘不会改变棋局。
help-practice = 练习
help-practice-meaning = 在之前的局面上落子，就会从那里接着下，不计分。点“撤销”可以回到原来的棋局。
help-puzzles-meaning = 只有一格能赢。下错了，或者用了“提示”或“分析”，都算未解出。解出的题越多，获胜所需的步数就越多。
help-keys = 键盘操作
help-enter = Enter
help-enter-meaning = 从“行”跳到“列”，再按一次就落子。也可以直接在“行”里输入 2,3。
help-tab = Tab
help-tab-meaning = 跳到下一个控件。整个棋盘算一个控件。
help-arrows = 方向键
help-arrows-meaning = 在输入框里按上、下方向键，可以跳到棋盘。在棋盘上用方向键移动，按 Enter 或空格键落子。
help-digits = 1到9
help-digits-meaning = 焦点在3×3棋盘或终极井字棋的小棋盘上时，按数字键就在对应的格子落子。

## About

close-about = 关闭
about-version = 版本 { $version }
about-notices = 本游戏使用了 Inter 字体和一些开源库。以下是它们的声明（英文）。
