### Japanese. Model-made; no native speaker has reviewed it.

title = まるばつゲーム

## Phrases

square = { $square-row }行{ $square-column }列
line =
    { $line-kind ->
        [row] 横の{ $line-row }行目
        [column] たての{ $line-column }列目
       *[diagonal] ななめ
    }
second =
    { $second-kind ->
        [row] 横の{ $second-row }行目
        [column] たての{ $second-column }列目
        [other-diagonal] もう一方のななめ
       *[diagonal] ななめ
    }
fork =
    { $second-kind ->
        [same] { line }に両はしの空いた3つならび
       *[other] { line }と{ second }でダブルリーチ
    }
place =
    { $place ->
        [top-left] 左上
        [top-middle] 中央上
        [top-right] 右上
        [middle-left] 左中央
       *[centre] 真ん中
        [middle-right] 右中央
        [bottom-left] 左下
        [bottom-middle] 中央下
        [bottom-right] 右下
    }

## Joining

two-sentences = { $first }{ $second }
two-labels = { $first }、{ $second }

## Boards and opponents

board-classic = 定番
board-misere = あべこべ
board-large = { $size }×{ $size }
board-ultimate = アルティメット
rule-ultimate = 小さいボードを3つならべたら勝ち
ultimate-rules = 小さいボードを3つならべて取れば勝ちです。置いたマスの位置で、相手が次に置くボードが決まります。
rule-line-wins = { $length }つならべたら勝ち
rule-line-loses = 3つならべたら負け
human = 2人で対戦
human-note = 交代で置く
easy = CPU：弱い
easy-note = はじめての人に
medium = CPU：ふつう
medium-note = わなにかかることも
hard = CPU：強い
hard-note = 2手先まで読む
perfect = CPU：最強
perfect-note = ぜったい負けない
master = CPU：名人
master-note = 全力で戦います
puzzles = パズル
puzzles-note = 勝ち方をさがす
ways-in = マスをクリック。ほかの遊び方はこちら：
way-computer = CPUと対戦する
way-computer-note = 「弱い」から始まる4段階
way-ultimate = アルティメットで遊ぶ
way-ultimate-note = 9つのボードで1つの勝負
way-friend = 友だちと対戦する
way-friend-note = このパソコンで交代で置きます
way-puzzles = パズルを解く
way-puzzles-note = 勝てるたった1つのマスをさがそう

## Header and menu

board-picker = ボード：{ $chosen }
opponent-picker = 相手：{ $chosen }
not-saved = 未セーブ
play-as = { $mark }で遊ぶ
moves-first = 先手
theme = テーマ
theme-system = システムのテーマ
theme-light = 明るいテーマ
theme-dark = 暗いテーマ
language-system = システムの言語
language-no-font = フォントなし

## Commands

tooltip = { $purpose }（{ $key }）
new-game = 新ゲーム
new-game-purpose = 新しいゲームを始めます。「もどす」で前のゲームにもどれます
next-puzzle = 次のパズル
swap-sides = 毎回XとOを入れかえる
undo = もどす
redo = 進める
hint = ヒント
hint-purpose = いちばんよい手の1つに印をつけて、理由を教えます
values = 先読み
values-purpose = おたがいにベストをつくすとどうなるかを、マスごとに見せます
try-again = もう一度
try-again-purpose = ミスの直前から、練習として続けます
show-me = 見せて
show-me-purpose = その理由を1手ずつ見せます
see-move = { $number }手目を見る
previous-step = 前へ
next-step = 次へ
call-it-a-draw = 引き分けにする
try-medium = 「ふつう」に挑戦
try-hard = 「強い」に挑戦
try-perfect = 「最強」に挑戦
try-master = 「名人」に挑戦
easier = やさしく
harder = むずかしく
previous-move = 前の手
next-move = 次の手
first-move = ゲームの最初
back-to-game = ゲームにもどる
copy-game = ゲームをコピー
paste-game = ゲームをはりつけ
reset-score = スコアをリセット
animations = アニメーション
zoom-in = 文字を大きく
zoom-out = 文字を小さく
reset-zoom = 文字を元の大きさに
full-screen = 全画面
language = 言語
menu = メニュー
help = ヘルプ
about = このアプリについて
quit = 終わる

## Keys

key-control = Ctrl
key-shift = Shift
key-plus = プラス
key-minus = マイナス
key-page-up = Page Up
key-page-down = Page Down
key-home = Home
key-end = End

## Board and fields

grid = { $size }かける{ $size }のボード
square-empty = { square }、空き
square-marked = { square }、{ $mark }
square-hint = ヒント
square-better = もっとよいマス
square-move = { $number }手目
square-sends = { $mark }を{ place }のボードへ送ります
square-frees = { $mark }は終わっていないどのボードにも置けるようになります
square-board-taken = { place }のボードは{ $mark }のもの
square-board-full = { place }のボードはうまっています
square-foreseen = 説明のための手
square-mistake = ミスの手
square-in-line = ラインの一部
tile-wins = 勝ちまで
tile-loses = 負けまで
row = 行
column = 列
play = 置く

## Score

score-marks = Xが{ $wins }勝、引き分けが{ $draws }回、Oが{ $losses }勝
score-computer = 自分が{ $wins }勝、引き分けが{ $draws }回、CPUが{ $losses }勝
score-players = プレイヤー1が{ $wins }勝、引き分けが{ $draws }回、プレイヤー2が{ $losses }勝
score-puzzles = クリア{ $wins }問、失敗{ $losses }問
count-wins = { $count }勝
count-draws = 引き分け{ $count }
count-player = プレイヤー{ $player }：{ $count }
count-solved = クリア { $count }
count-missed = 失敗 { $count }
count-run = 連続 { $run }
count-best = 最高 { $best }
score-runs = 連続{ $run }問、最高{ $best }問
count-you = 自分 { $count }
count-computer = CPU { $count }

## Status

to-move = { $mark }の番
to-move-spoken = { $mark }の番です。
to-move-in = { $mark }の番です。{ place }のボードに置きます。
to-move-anywhere = { $mark }の番です。終わっていないどのボードにも置けます。
in-board = { place }のボードに
in-any-board = 終わっていないボードに
took-board = { $mark }が{ place }のボードを取りました。
filled-board = { place }のボードはうまったので、どちらのものにもなりません。
your-turn = あなたの番
computers-turn = CPUの番
computer-won-headline = CPUの勝ち
played = { $mark }が{ square }に置きました。
thinking = CPUが考えています。
status-search-failed = 計算に失敗しました。
practice = 練習です。
no-line-left = もうラインはできません。
move-of = { $total }手中{ $number }手目
move-of-spoken = { $total }手中{ $number }手目です。
looking-back = ふり返り中です。
that-lost = 負けになる手です。
that-missed = 勝ちをのがす手です。
that-mistake = この手はミスのようです。
players-turn = プレイヤー{ $player }の番です。
player-won = プレイヤー{ $player }の勝ち！
you-won = あなたの勝ち！
computer-won = CPUの勝ちです。

wins = { $mark }の勝ち！
draw = 引き分け！
made-losing-line = { $mark }が3つならべました。
value-wins = { $moves }手で勝ち
value-draw = 引き分け
value-loses = { $moves }手で負け
value-chances = 約{ $chances }%
tile-chances = { $chances }%

## Refused moves

taken = そのマスはもううまっています！置き直してください。
no-such-row = 行は1から{ $size }までの数で入れ直してください。
no-such-column = 列は1から{ $size }までの数で入れ直してください。
game-over = ゲームは終わりました。新しいゲームを始めてください。
wait-for-computer = CPUが置くまで待ってください。
play-in = { place }のボード（{ $first-row }〜{ $last-row }行目、{ $first-column }〜{ $last-column }列目）に置いてください。
board-closed = { place }のボードはもう終わっています。終わっていないボードに置いてください。
only-shown = これは説明のための手です。置くには、ゲームにもどってください。

## Hints

hint-wins = { square }に置けば、{ line }がそろって勝ちです。
hint-last-square = { square }が最後のマスです。ここに置くと、引き分けで終わります。
hint-no-lines-left = もうだれもラインをそろえられないので、{ square }でも、ほかのマスでも同じです。
hint-forks =
    { $second-kind ->
        [same] { square }に置くと、{ fork }ができます。{ $them }は一方のはししかふせげません。
       *[other] { square }に置くと、{ fork }ができます。{ $them }はどちらか一方しかふせげません。
    }
hint-blocks = { square }に置くと、{ line }にある{ $them }のリーチをふせげます。
hint-takes-fork = { square }を先に取りましょう。{ $them }がここに置くと、{ fork }ができてしまいます。
hint-stops-fork = { square }に置いて{ line }をふさげば、{ $them }はそこでダブルリーチを作れなくなります。
hint-outruns-fork = { square }に置くと、{ line }がリーチになります。{ $them }はふせぐしかないので、ダブルリーチを作るひまがありません。
hint-threatens = { square }に置くと、{ line }がリーチになるので、{ $them }はふせぐしかありません。
hint-builds-two = { square }に置くと、{ line }と{ second }で、{ $us }のラインを2本同時にのばせます。
hint-builds-and-spoils =
    { $second-kind ->
        [same] { square }は一石二鳥です。{ line }で{ $us }のラインをのばしながら、{ $them }のじゃまもできます。
       *[other] { square }は一石二鳥です。{ line }で{ $us }のラインをのばし、{ second }で{ $them }のじゃまができます。
    }
hint-spoils = { square }に置くと、{ line }で{ $them }のラインがのびる前に、じゃまができます。
hint-builds = { square }に置くと、{ line }をのばせます。そこには、{ $us }がラインをそろえるだけの空きがまだあります。
hint-crossroads = { square }は、{ $us }がまだそろえられる{ $count }本のラインの上にあります。そういうラインが多いほど、勝ち方もふえます。

## Hints in misère

hint-leaves-only-lines = { square }に置けば勝ちです。{ $them }は次にどこに置いても、ラインがそろって負けます。
hint-must-complete = { square }に置くと{ line }がそろって負けですが、{ $us }にはもう安全なマスがありません。
hint-opens-mirror = 安全な最初の手は{ square }だけで、あとは毎回、真ん中をはさんでOの反対側に置きます。
hint-mirrors = { square }は、Oのまねをして、真ん中をはさんだ反対側に置く手です。まねを続ければ、Xが先にラインをそろえることはありません。
hint-leaves-trap = { square }に置くと、{ $them }の安全なマスがへり、{ line }がそろってしまうマスが残ります。
hint-never-a-line = { square }を通るラインには、どれももう{ $them }があるので、このマスで{ $us }のラインがそろうことはありません。
hint-on-one-line = { square }を通るラインのうち、{ $us }がそろえてしまうおそれがあるのは、{ line }だけです。通るラインの少ないマスが、いちばん安全です。
hint-keeps-apart = { square }に置けば、{ $us }どうしをはなしておけます。そろうおそれのあるラインに、{ $us }が2つ入らずにすみます。
hint-no-line-yet = { square }に置いても、{ $us }のラインはそろいません。先に安全なマスがなくなったほうが負けです。

## Hints on Ultimate. $idea is one of the sentences below, which are also the steps of Show me.

hint-looks-best = { square }がいちばんよさそうです：{ $idea }
hint-forces-win = { square }に置けば勝てます：{ $idea }
hint-holds-draw = { square }なら引き分けにできます：{ $idea }
hint-resists = { square }がいちばん長くねばれます：{ $idea }
idea-wins = { $us }は{ place }のボードを取って、ボードを3つならべます。
idea-cannot-stop = { $us }には安全な手がなく、どこに置いても{ $them }がボードを3つならべられます。
idea-corners = { $us }は{ $them }に安全な手を残さず、どこに置かれても{ $us }がボードを3つならべられます。
idea-lines-up = { $us }は{ place }のボードを取ってボードを2つならべ、3つ目もねらえます。
idea-breaks-line = { $us }は、{ $them }がボードを3つならべるのに必要だった{ place }のボードを取ります。
idea-takes = { $us }は{ place }のボードを取り、{ $them }は次の手でどのボードも取れません。
idea-trades = { $us }は{ place }のボードを取りますが、{ $them }もお返しにボードを1つ取れます。
idea-saves = { $us }は{ $them }のリーチをふせいで、{ place }のボードを守ります。
idea-forces-board = { $us }は{ $them }を{ place }のボードへ送り、そこのどこに置かれても{ $us }がボードを1つ取れます。
idea-forces-choice = { $us }は{ $them }を{ place }のボードへ送り、そこのどこに置かれても{ $us }がボードを自由に選べます。
idea-guards-game = { $us }は、{ $them }の勝ちが決まってしまう{ place }のボードへ、{ $them }を行かせません。
idea-threatens = { $us }は{ place }のボードでリーチをかけて、そのボードをねらいます。
idea-keeps-out = { $us }は、{ $them }に取られてしまう{ place }のボードへ、{ $them }を行かせません。
idea-centre = { $us }は、通るラインがいちばん多い真ん中のボードを選びます。
idea-harmless = { $us }は{ $them }を{ place }のボードへ送り、{ $them }はそこではリーチも作れません。
idea-nothing-to-take = { $us }は{ $them }を{ place }のボードへ送り、{ $them }はそこではまだ何も取れません。
idea-empty-choice = { $us }は{ $them }にボードを自由に選ばせますが、{ $them }が今取れるボードはありません。
idea-useless-gift = { $us }は{ $them }に{ place }のボードをゆずりますが、そこを通る{ $them }のラインはもうそろいません。
idea-baits = { $us }は{ $them }に{ place }のボードをゆずりますが、取られたら{ $us }もボードを1つ取れます。
idea-buys-choice = { $us }は{ $them }に{ place }のボードをゆずりますが、取られたら{ $us }はボードを自由に選べます。
idea-must-give = { $us }は{ $them }にボードを1つゆずるしかありませんが、勝負が決まるボードはわたしません。
idea-lone-gift = { $us }は{ place }のボードをゆずりますが、{ $them }のボードは2つ並びません。
idea-sacrifices = { $us }は、ボード1つだけでは勝負は決まらないので、{ $them }に{ place }のボードをゆずります。

## Show me

proof-wins = おたがいにベストをつくすと、{ $mark }が勝ちます。
proof-tempting = { square }はよさそうに見えますが、置くと負けます。
proof-lost = { $number }手目のあとは、どう守っても{ $mark }が勝てます。
proof-title-wins = { $mark }の勝ち方
proof-title-lost = { $number }手目で負けたわけ
proof-title-tempting = そこがだめなわけ
proof-title-instead = こうすれば勝てた
step-of = ステップ { $number }/{ $total }
step-of-spoken = ステップ{ $number }、全部で{ $total }。
step-plays = { $mark }が{ square }に置きます。
step-threatens = { $mark }が{ line }でリーチをかけます。
step-blocks = { $mark }は{ line }をふせぐしかありません。
step-blocks-and-threatens = { $mark }はふせぎながら、{ line }でリーチをかけます。
step-blocks-one = { $mark }は一方しかふせげず、{ line }が残ります。
step-forks = { $mark }が{ fork }を作ります。
step-builds-two = { $mark }が{ line }と{ second }を同時にのばします。
step-builds = { $mark }が{ line }をのばします。
step-best = { $mark }には、これよりよい手がありません。
step-wins = { $mark }が{ line }をそろえて勝ちます。
step-safe = { $mark }が安全なマスに置き、{ $them }の安全なマスは残り{ $count }です。
step-loses = { $mark }にはもう安全なマスがなく、{ line }がそろって負けます。

## Review

review-lost = { $mark }は{ $number }手目のせいで負けました。
review-you-lost = あなたは{ $number }手目のせいで負けました。
review-missed = { $mark }は{ $number }手目で勝ちをのがしました。
review-you-missed = あなたは{ $number }手目で勝ちをのがしました。
review-mistake = { $number }手目の{ $mark }の手は、ミスだったようです。
review-your-mistake = { $number }手目のあなたの手は、ミスだったようです。
review-was-safe = { square }なら安全でした。
review-would-win = { square }なら勝てました。
lost-line = { $winner }のリーチが残ってしまいました。
lost-two-ways = { $winner }がダブルリーチを作れるようになりました。
lost-open-three = { $winner }が両はしの空いた3つならびを作れるようになりました。
lost-safe-squares = { $winner }が安全なマスをなくせるようになりました。
lost-own-line = 3つならべてしまいました。
fault-game = その手で、{ $them }がボードを3つならべられるようになりました。
fault-board = { $them }が取れる{ place }のボードへ、{ $them }を送ってしまいました。
fault-freed = 決着のついたボードへ送ったので、{ $them }は{ place }のボードを取れました。
fault-choice = 決着のついたボードへ送ったので、{ $them }は好きなボードを選べました。
fault-passed-win = かならず勝てる手をのがしました。
fault-passed-board = { place }のボードを取るチャンスをのがしました。
fault-unblocked = { place }のボードにある{ $them }のリーチをふせぎませんでした。
fault-cornered = どこに置いても損をする{ place }のボードへ、{ $them }が{ $us }を送れるようになりました。
fault-block = { $them }を{ place }のボードへ送ったので、{ $them }が{ $us }のリーチをふせげるようになりました。
fault-threat = { $them }を{ place }のボードへ送ったので、{ $them }がリーチをかけられるようになりました。
fault-passed-threat = { place }のボードでリーチをかけるチャンスをのがしました。
fault-other-board = { place }のボードに、もっとよい手がありました。
fault-sent = { $them }にとってほかより都合のよい{ place }のボードへ、{ $them }を送ってしまいました。
missed-line = { square }ならラインがそろいました。
missed-two-ways = { square }ならダブルリーチにつながりました。
missed-open-three = { square }なら両はしの空いた3つならびにつながりました。
won-line = CPUがふさがなかったラインを見つけましたね。
won-two-ways = ダブルリーチを作ったので、CPUは両方をふせげませんでした。
won-open-three = 両はしの空いた3つならびを作ったので、CPUは両方をふせげませんでした。
won-safe-squares = CPUに安全なマスを残しませんでしたね。
won-own-line = あなたはラインをさけ、CPUはそろえてしまいました。
won-no-safe-move = CPUに安全な手を残しませんでしたね。どこに置かれても、ボードを3つならべられる形でした。
review-nobody-slipped = どちらもミスをしませんでした。おたがいに上手に置くと、引き分けになります。
review-no-key-move = このゲームには、とくに目立つ手はありません。
review-lost-from-start = はりつけたボードでは、もう{ $mark }の負けが決まっていました。
verdict-wins = その手なら勝てます。
verdict-holds = その手なら引き分けにできます。
verdict-loses = その手では負けます。
verdict-chances = その手だと、{ $mark }の勝つ見こみはおよそ{ $chances }%です。

## Puzzles

making-puzzle = パズルを作成中です。
find-the-win = { $moves }手で勝ちましょう。
find-the-win-headline = { $moves }手で勝ちましょう
puzzle-one-square = 勝てるマスは1つだけです。
puzzle-try-larger = このボードには、これよりむずかしいパズルはありません。5×5で遊んでみましょう。
puzzle-slipped = { square }に置いた手で、勝ちをのがしました。
puzzle-slipped-headline = そこじゃない！
puzzle-solved = クリア！
puzzle-solved-late = 勝ち方を見つけました。今回はスコアに入りません。
puzzle-helped = 助けを借りたので、このパズルは「失敗」として数えます。

## Move list

move-list = 記録
move-name = { $number }手目：{ $mark }、{ square }
grade-missed-win = 勝ちをのがす手
grade-losing = 負けになる手
grade-mistake = ミス

## The graph of a game of Ultimate

graph = 勝つ見こみの目安
graph-reading = { $mark } { $chances }%
graph-spoken = { $number }手目での勝つ見こみの目安：X { $x }%、O { $o }%

## Notices

copied = ゲームをコピーしました。
pasted = 貼り付けたゲームは「2人で対戦」になります。
score-is-reset = スコアをリセットしました。「もどす」で元にもどせます。
score-is-back = スコアを元にもどしました。
game-left = 「もどす」で、途中だったゲームにもどれます。
back-in-game = 前回のつづきです。
previous-game = これは前のゲームです。
next-game = 新しいほうのゲームにもどりました。
nothing-to-undo = もどせる手はありません。
nothing-to-redo = 進められる手はありません。
no-font = このパソコンには{ $language }のフォントがないので、ゲームは英語になっています。Noto Sansなどのフォントをインストールして、ゲームを起動し直してください。
search-failed = 計算に失敗しました。「もどす」をおすか、新しいゲームを始めてください。

## The save

unsaved-second-window = 別のウィンドウが先にセーブデータを開いたので、このゲームはセーブされません。残したいときは「ゲームをコピー」を使ってください。
unsaved-newer-version = セーブデータがもっと新しいバージョンのものなので、このゲームはセーブされません。そのデータを開くには、まるばつゲームをアップデートしてください。
unsaved-changed-outside = セーブデータに別のゲームが入っているので、このゲームはセーブされません。そちらを開くには、アプリを起動し直してください。
unsaved-no-folder = ホームフォルダーがないので、このゲームはセーブされません。残したいときは「ゲームをコピー」を使ってください。
unsaved-disk-full = ディスクがいっぱいで、このゲームをセーブできませんでした。{ $folder } を調べてください。次に何か変わったときに、もう一度ためします。
unsaved-read-only = フォルダーに書きこめず、このゲームをセーブできませんでした。{ $folder } を調べてください。次に何か変わったときに、もう一度ためします。
unsaved-other = このゲームをセーブできませんでした（{ $cause }）。{ $folder } を調べてください。次に何か変わったときに、もう一度ためします。
damage-too-long = セーブデータがこわれていました。大きさが64 KiBをこえています。
damage-not-text = セーブデータがこわれていました。テキストではありません。
damage-no-version = セーブデータがこわれていました。正しいバージョンが書かれていません。
damage-line = セーブデータがこわれていました。ファイルの{ $line }行目を見てください。
damage-game = セーブデータがこわれていました。{ $table } に、ルールに合わない手かボードがあります。
set-aside = 今は { $file } という名前になっています。元にもどすには、中身を直して、名前を save.toml に変えてください。

## Pasted text that cannot be read

read-too-long = テキストが64 KiBをこえていて、ゲームとしては長すぎます。
read-not-text = テキストがUTF-8ではありません。
read-empty = テキストにゲームが入っていません。手なら 1,3 2,2 のように、ボードなら X../.O./... のように書いてください。
read-unknown-board = 「{ $text }」という名前のボードはありません。あるのは { $names } です。
read-two-boards = テキストではボードが { $named } ですが、--board では { $asked } になっています。
read-title = タイトルからすると、{ $suggested } のボードのようです。どちらなのかわかるように、最初に { $suggested }: か { $assumed }: と書いてください。
read-but-turn = テキストには「{ $text }」とありますが、このボードでは{ $mark }の番です。
read-but-won = テキストには「{ $text }」とありますが、このボードでは{ $mark }が勝っています。
read-but-drawn = テキストには「{ $text }」とありますが、このボードは引き分けです。
read-but-x-starts = テキストには「{ $text }」とありますが、ここではXが先手です。XとOを入れかえてください。
read-but-row-first = テキストには「{ $text }」とありますが、ここでは行が先で、列があとです。
read-but-from-one = テキストには「{ $text }」とありますが、ここでは行も列も、左上から1、2と数えます。
read-but-legend = テキストには「{ $text }」とありますが、ここでは1がX、-1がO、0が空きマスです。X、O、空きマスならピリオドを書いてください。
read-move-in-words = 「{ $text }」は手のようですが、行と列だけになっていません。1,3 のように書いてください。
read-several = テキストにゲームがいくつもあります。局面は1つずつにしてください。
read-beside-row = { $row }行目の横の言葉は、マスではありません。ボードの上か下に書いてください。
read-board-and-moves = テキストに、ボードと手の両方が入っています。ボードだけか、手だけにしてください。
read-o-moved-first = Oが先手のようですが、このゲームではXが先手です。XとOを入れかえてください。
read-not-a-move = { $number }手目の「{ $text }」は、行と列になっていません。1,3 のように書いてください。
read-lettered = 1,3 のように「行,列」で書いてください。「{ $text }」では、1がいちばん上なのか下なのかわかりません。
read-from-zero = { $number }手目に0があるので、0から数えているようです。すべての行と列に1を足してください。
read-misnumbered = { $number }手目に、別の手の番号がついています。ぬけている手がないか、たしかめてください。
read-wrong-mark = { $number }手目は{ $mark }の番ですが、テキストでは{ $given }になっています。XとOは交代で置きます。
read-off-board = { $number }手目は { $board } のボードの外です。このボードの行と列は1から{ $size }までです。別のボードにするには、最初にその名前を 4x4: のように書いてください。
read-taken = { $number }手目はルールに合いません。{ square }はもううまっています。
read-after-the-end = { $number }手目はルールに合いません。ゲームはもう終わっています。
read-outside-board = { $number }手目は置けません。{ place }のボードに置く番でした。
read-closed-board = { $number }手目は置けません。{ place }のボードはもう終わっていました。
read-ultimate-grid = ボードの図だけでは、アルティメットで次にどこへ置くのかわかりません。ultimate: 5,5 4,6 のように手を書いてください。
read-but-elsewhere = テキストには「{ $text }」とありますが、次の手はそのボードに送られていません。
read-bare-numbers = 数字だけでは、意味が1つに決まりません。手なら 1,3 2,2 のように、ボードなら X../.O./... のように書いてください。
read-zero = { $number }番目のマスが数字の0なので、Oなのか空きなのかわかりません。アルファベットのOかピリオドを書いてください。
read-not-a-square = { $number }番目のマスが「{ $text }」になっています。XかO、空きならピリオドを書いてください。
read-gaps = { $row }行目のすき間は、空きマスかもしれません。空きマスには、ピリオドを1つずつ書いてください。
read-row-length = { $rows }行のボードでは、どの行にも{ $rows }マス必要ですが、{ $row }行目は{ $found }マスです。空きマスには、ピリオドを1つずつ書いてください。
read-square-count = ボードのマスの数は9、16、25のどれかで、{ $found }ではありません。空きマスには、ピリオドを1つずつ書いてください。
read-wrong-size = テキストには{ $found }マスありますが、{ $board } のボードは{ $count }マスです。
read-mark-count = ゲームでこのボードになることはありません。Xから交代で置くはずなのに、Xが{ $x }こ、Oが{ $o }こあります。
read-both-have-lines = ゲームでこのボードになることはありません。ラインが1本そろえば終わりなのに、XもOもそろっています。
read-moved-after-win = ゲームでこのボードになることはありません。{ $winner }が勝ったあとに、{ $mark }が置いています。
read-moved-after-loss = ゲームでこのボードになることはありません。{ $loser }がラインをそろえて負けたあとに、{ $mark }が置いています。
read-separate-lines = ゲームでこのボードになることはありません。{ $mark }のラインを全部、最後の1手だけでそろえることはできません。

## Help

help-title = 遊び方
close-help = とじる
page-advice = Tabキーで、ページを1行ずつ読めます。
page-entry = { $term }：{ $meaning }
help-rules = ルール
help-turns = 順番
help-turns-meaning = Xが先手です。マスをクリックするか、その行（横のならび）と列（たてのならび）の番号を入力します。
help-lines = ライン
help-lines-meaning = ラインは、横、たて、ななめにできます。ラインがそろわずにボードが全部うまると、引き分けです。
help-small-boards = 小さいボード
help-small-boards-meaning = 3つならべると、その小さいボードを取れます。取られたボードやうまったボードに送られたら、終わっていないどのボードにも置けます。
help-coach = コーチ
help-wins-in-meaning = この手を入れて、2手以内に勝てるという意味です。小さいマスでは、これを +2、負けを −2、引き分けを = で表します。
help-chances-meaning = アルティメットで、置く側が勝つ見こみの目安です。引き分けは半分の勝ちと数えます。「勝ち」や「負け」とちがい、たしかなものではありません。
help-looking = ふり返り
help-looking-meaning = 「記録」から手を選ぶか、ゲームを1手ずつたどります。ふり返っても、何も変わりません。
help-practice = 練習
help-practice-meaning = 前の場面でマスに置くと、そこから続けられます。スコアには入りません。「もどす」で元のゲームにもどります。
help-puzzles-meaning = 勝てるマスは1つだけです。ミスをしたり、「ヒント」や「先読み」を使ったりすると、失敗になります。クリアするほど、勝つまでの手数がふえます。
help-keys = キー
help-enter = Enter
help-enter-meaning = 「行」から「列」へ進み、もう一度おすとマスに置きます。「行」に 2,3 と入力することもできます。
help-tab = Tab
help-tab-meaning = 次のボタンや入力らんなどへ進みます。ボードは全体で1つ分です。
help-arrows = 矢印キー
help-arrows-meaning = 上か下をおすと、入力らんからボードへうつります。ボードでは矢印キーで動き、Enterかスペースキーで置きます。
help-digits = 1から9
help-digits-meaning = フォーカスのある3×3のボードや、アルティメットの小さいボードで、そのマスに置きます。

## About

close-about = とじる
about-version = バージョン { $version }
about-notices = このゲームは、Interというフォントと、オープンソースのライブラリを使って作られています。それぞれのライセンス表記を、下に英語でのせています。
