### Japanese. Model-made; no native speaker has reviewed it.

title = まるばつゲーム

## Phrases

square = { $square-row }行目の{ $square-column }列目
line =
    { $line-kind ->
        [row] ヨコの{ $line-row }行目
        [column] タテの{ $line-column }列目
       *[diagonal] ナナメ
    }
second =
    { $second-kind ->
        [row] ヨコの{ $second-row }行目
        [column] タテの{ $second-column }列目
        [other-diagonal] もう一方のナナメ
       *[diagonal] ナナメ
    }
fork =
    { $second-kind ->
        [same] { line }に、両はしの空いた3連
       *[other] { line }と{ second }でダブルリーチ
    }
place =
    { $place ->
        [top-left] 左上
        [top-middle] 中央上
        [top-right] 右上
        [middle-left] 中央左
       *[centre] 中央
        [middle-right] 中央右
        [bottom-left] 左下
        [bottom-middle] 中央下
        [bottom-right] 右下
    }

## Joining

two-sentences = { $first }{ $second }
two-labels = { $first }、{ $second }

## Boards and opponents

board-classic = クラシック
board-misere = 逆ルール
board-large = { $size }×{ $size }
board-ultimate = アルティメット
rule-ultimate = 小さい盤を3つ並べたら勝ち
ultimate-rules = 小さい盤を取って、3つ並べたら勝ちです。小さい盤のどのマスに置いたかで、相手が次に置く盤が決まります。
tip-sent = { $mark }が{ place }のマスに置いたので、あなたは{ place }の盤に置きます。
tip-freed = { $mark }は{ place }のマスに置きましたが、{ place }の盤は決着がついています。残りのどの盤にも置けます。
tip-took = { $mark }が3つ並べて、{ place }の盤を取りました。盤を3つ並べると勝ちです。
tip-ties = 3つ並ばずにうまった盤は、どちらのものにもなりません。置ける盤がなくなると引き分けです。
rule-line-wins = { $length }つ並べたら勝ち
rule-line-loses = 3つ並べたら負け
human = 2人で対戦
human-note = 交代でプレイ
easy = CPU：よわい
easy-note = 初心者向け
medium = CPU：ふつう
medium-note = わなには弱い
hard = CPU：つよい
hard-note = 2手先まで読む
hard-ranked = CPU：つよい { $rank }
hard-ranked-note = ランク1〜8
perfect = CPU：最強
perfect-note = 絶対に負けない
master = CPU：名人
master-note = 手加減なし
puzzles = パズル
puzzles-note = 勝つ手をさがす
ways-in = マスをクリック。ほかの遊び方はこちら：
way-computer = CPUと対戦
way-computer-note = 強さは「よわい」から4段階
way-ultimate = アルティメットに挑戦
way-ultimate-note = 9つの盤でひと勝負
way-friend = 友だちと対戦
way-friend-note = このパソコンで交代でプレイ
way-puzzles = パズルを解く
way-puzzles-note = 勝てるマスは1つだけ

## Header and menu

board-picker = 盤：{ $chosen }
opponent-picker = 対戦相手：{ $chosen }
not-saved = 未保存
play-as = { $mark }でプレイ
moves-first = 先手
theme = テーマ
theme-system = システムのテーマ
theme-light = ライトテーマ
theme-dark = ダークテーマ
language-system = システムの言語
language-no-font = フォントなし

## Commands

tooltip = { $purpose }（{ $key }）
new-game = 新しいゲーム
new-game-purpose = 新しいゲームを始めます。前のゲームには「元に戻す」で戻れます
next-puzzle = 次のパズル
swap-sides = 先手・後手を毎回交代
undo = 元に戻す
redo = やり直す
hint = ヒント
hint-purpose = いちばんいい手を1つ、理由つきで教えます
values = 解析
values-purpose = おたがいに最善をつくした場合の結果を、マスごとに表示します
try-again = もう一度挑戦
try-again-purpose = ミスの直前に戻って練習します
show-me = 手順を見る
show-me-purpose = なぜそうなるのかを、1手ずつ見せます
see-move = { $number }手目を見る
next-mistake = 次のミス
previous-step = 前へ
next-step = 次へ
call-it-a-draw = 引き分けにする
try-medium = 「ふつう」に挑戦
try-hard = 「つよい」に挑戦
try-perfect = 「最強」に挑戦
try-master = 「名人」に挑戦
easier = やさしくする
harder = むずかしくする
previous-move = 1手戻る
next-move = 1手進む
first-move = 最初の局面へ
back-to-game = ゲームに戻る
copy-game = ゲームをコピー
paste-game = ゲームを貼り付け
reset-score = スコアをリセット
animations = アニメーション
zoom-in = 文字を大きく
zoom-out = 文字を小さく
reset-zoom = 文字を標準サイズに
full-screen = 全画面表示
language = 言語
menu = メニュー
help = ヘルプ
about = このアプリについて
quit = 終了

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

grid = タテ{ $size }マス、ヨコ{ $size }マスの盤
square-empty = { square }、空き
square-marked = { square }、{ $mark }
square-hint = ヒント
square-better = もっといいマス
square-move = { $number }手目
square-sends = { $mark }を{ place }の盤へ送る手
square-frees = 次に{ $mark }は残りの盤ならどこでも置けます
square-board-taken = { place }の盤は{ $mark }が取っています
square-board-full = { place }の盤はうまっています
square-foreseen = 説明用の手
square-mistake = ミスした手
square-in-line = そろったラインの一部
tile-wins = 勝ちまで
tile-loses = 負けまで
row = 行
column = 列
play = 置く

## Score

score-marks = Xが{ $wins }勝、引き分け{ $draws }回、Oが{ $losses }勝
score-computer = あなたが{ $wins }勝、引き分け{ $draws }回、CPUが{ $losses }勝
score-players = プレイヤー1が{ $wins }勝、引き分け{ $draws }回、プレイヤー2が{ $losses }勝
score-puzzles = クリア{ $wins }問、失敗{ $losses }問
count-wins = { $count }勝
count-draws = 引き分け { $count }
count-player = プレイヤー{ $player }：{ $count }
count-solved = クリア { $count }
count-missed = 失敗 { $count }
count-run = 連続 { $run }
count-best = 最高 { $best }
score-runs = 連続クリア{ $run }問、最高記録{ $best }問
count-you = あなた { $count }
count-computer = CPU { $count }

## Status

to-move = { $mark }の番
to-move-spoken = { $mark }の番です。
to-move-in = { $mark }の番です。{ place }の盤に置きます。
to-move-anywhere = { $mark }の番です。残りの盤ならどこでも置けます。
in-board = { place }の盤に置きます
in-any-board = 残りの盤ならどこでも
took-board = { $mark }が{ place }の盤を取りました。
filled-board = { place }の盤はうまったので、どちらのものにもなりません。
your-turn = あなたの番
computers-turn = CPUの番
computer-won-headline = CPUの勝ち
played = { $mark }が置きました（{ square }）。
thinking = CPUが考え中です。
coach-thinking = コーチが考え中です。
status-search-failed = 手の計算に失敗しました。
practice = 練習中です。
no-line-left = もうラインはそろいません。
move-of = { $number }手目／全{ $total }手
move-of-spoken = 全{ $total }手のうち、{ $number }手目です。
looking-back = ふり返り中です。
that-lost = 負けになる手です。
that-missed = 勝ちをのがす手です。
that-mistake = この手はミスのようです。
better-square = もっとよいマスは{ square }です。
players-turn = プレイヤー{ $player }の番です。
player-won = プレイヤー{ $player }の勝ち！
you-won = あなたの勝ち！
computer-won = CPUの勝ちです。
next-rank = 次のゲーム：つよい { $rank }

wins = { $mark }の勝ち！
draw = 引き分け！
made-losing-line = { $mark }が3つ並べてしまいました。
no-line-of-boards = どちらも盤を3つ並べられませんでした。
value-wins = あと{ $moves }手で勝ち
value-draw = 引き分け
value-loses = あと{ $moves }手で負け
value-chances = 約{ $chances }%
tile-chances = { $chances }%

## Refused moves

taken = そこはもううまっています。ほかのマスを選んでください。
no-such-row = 行には1から{ $size }までの数字を入力してください。
no-such-column = 列には1から{ $size }までの数字を入力してください。
game-over = このゲームは終わっています。新しいゲームを始めてください。
puzzle-over = このパズルは終わっています。「次のパズル」に進んでください。
wait-for-computer = CPUが置くまで待ってください。
play-in = { place }の盤（{ $first-row }〜{ $last-row }行目、{ $first-column }〜{ $last-column }列目）に置いてください。
board-closed = { place }の盤は決着がついています。残りの盤のどれかに置いてください。
only-shown = 今は手順を表示しているだけです。置くには、ゲームに戻ってください。

## Hints

hint-wins = { square }：{ line }がそろって勝ちです。
hint-last-square = { square }：最後のマスです。置くと引き分けで終わります。
hint-no-lines-left = { square }：もうどちらもラインをそろえられないので、どこに置いても同じです。
hint-forks =
    { $second-kind ->
        [same] { square }：{ fork }ができます。{ $them }は片側しか止められません。
       *[other] { square }：{ fork }です。{ $them }は片方しか止められません。
    }
hint-blocks = { square }：{ line }で{ $them }がリーチです。ここで止めましょう。
hint-takes-fork = { square }：{ $them }がここに置くと、{ fork }ができます。先に取りましょう。
hint-stops-fork = { square }：{ $them }のダブルリーチに使われる前に、{ line }をふさぎます。
hint-outruns-fork = { square }：{ line }でリーチをかけます。{ $them }は止めるしかなく、ダブルリーチを作るひまがありません。
hint-threatens = { square }：{ line }でリーチをかけます。{ $them }は止めるしかありません。
hint-builds-two = { square }：{ line }と{ second }で、{ $us }のラインを2本同時にのばせます。
hint-builds-and-spoils =
    { $second-kind ->
        [same] { square }：一石二鳥です。{ line }で{ $us }のラインをのばしながら、{ $them }のじゃまもできます。
       *[other] { square }：一石二鳥です。{ line }で{ $us }のラインをのばし、{ second }で{ $them }のじゃまもできます。
    }
hint-spoils = { square }：{ line }で、{ $them }のラインがのびる前にじゃまをします。
hint-builds = { square }：{ line }をのばします。{ $us }がまだそろえられるラインです。
hint-crossroads = { square }：{ $us }がまだねらえるラインが{ $count }本通っています。多いほど勝ち方も増えます。

## Hints in misère

hint-leaves-only-lines = { square }：これで勝ちです。{ $them }は次にどこに置いても、ラインがそろって負けます。
hint-must-complete = { square }：{ line }がそろって負けですが、{ $us }にはもう安全なマスがありません。
hint-opens-mirror = { square }：1手目で安全なのはここだけです。あとは毎回、中央をはさんでOの反対側に置きましょう。
hint-mirrors = { square }：Oをまねて、中央をはさんだ反対側に置きます。まねを続ければ、Xが先にそろうことはありません。
hint-leaves-trap = { square }：{ $them }の安全なマスを1つつぶし、{ $them }が置くと{ line }がそろうマスを残します。
hint-never-a-line = { square }：ここを通るどのラインにも{ $them }があるので、{ $us }がここでそろうことはありません。
hint-on-one-line = { square }：ここで{ $us }がそろうおそれがあるのは、{ line }だけです。通るラインが少ないマスほど安全です。
hint-keeps-apart = { square }：{ $us }どうしをはなしておく手です。そろうおそれのあるラインに、{ $us }が2つ入らずにすみます。
hint-no-line-yet = { square }：ここなら{ $us }はそろいません。先に安全なマスがなくなったほうが負けです。

## Hints on Ultimate

hint-looks-best = { square }：ここがいちばんよさそうです。
hint-forces-win = { square }：ここなら勝てます。
hint-holds-draw = { square }：ここなら引き分けに持ちこめます。
hint-resists = { square }：ここがいちばん長くねばれます。
effect-wins = { $us }が{ place }の盤を取って、盤を3つ並べます。
effect-no-safe-move = { $them }がどこに置いても、{ $us }はゲームに勝てます。
effect-lines-up = { $us }が{ place }の盤を取り、勝ちまであと盤1つです。
effect-breaks-line = { $them }の勝ちに必要だった{ place }の盤を、{ $us }が取ります。
effect-takes = { $us }が{ place }の盤を取ります。
effect-saves-game = { $them }の勝ちに必要な{ place }の盤を、{ $us }が守ります。
effect-saves = { $us }が{ $them }のリーチを止めて、{ place }の盤を守ります。
effect-forces-board = { $them }がどこに置いても、{ $us }は盤を1つ取れます。
effect-threatens-game = { $us }が{ place }の盤でリーチをかけ、その盤を取ればゲームに勝ちます。
effect-forces-gift = { $them }がどこに置いても、{ $us }は盤を取るか、好きな盤を選べます。
effect-baits = { $them }が盤を取れば、{ $us }も1つ取れます。
effect-threatens = { $us }が{ place }の盤でリーチをかけます。
effect-guards-game = { $us }は、{ $them }が{ place }の盤でゲームに勝つのを防ぎます。
effect-keeps-out = { $us }は、{ $them }に{ place }の盤を取らせません。
effect-nothing = { $them }は盤を取れず、好きな盤も選べません。
effect-useless-board = { $them }は、取っても勝ちにつながらない盤へ送られます。
effect-keeps-threats = { $them }は盤を取れず、{ $us }のリーチも止められません。
effect-nothing-to-do = { $them }はリーチをかけることも、止めることもできません。
others-alike =
    { $count ->
        [1] 同じくらいよい手がもう1つあります。
       *[other] 同じくらいよい手がほかにもあります。
    }
at-a-price = そのかわり、{ $price }
price-game = { $them }は{ place }の盤へ送られ、そこでゲームに勝てます。
price-free-game = { $them }は好きな盤を選べて、{ place }の盤でゲームに勝てます。
price-board = { $them }は{ place }の盤へ送られ、その盤を取れます。
price-free-board = { $them }は好きな盤を選べて、{ place }の盤を取れます。
price-boards = { $them }は好きな盤を選べて、{ $count }つの盤のどれかを取れます。
price-choice = { $them }は好きな盤を選べます。
taking-gives-game = 自分が{ place }の盤を取ると、{ $them }に勝たれてしまいます。
taking-gives-board = 自分が{ place }の盤を取ると、{ $them }も盤を1つ取れます。
taking-gives-choice = 自分が{ place }の盤を取ると、{ $them }は好きな盤を選べます。
taking-sends = いま盤を取ると、{ $them }を{ place }の盤へ送ってしまいます。

## Show me

proof-wins = おたがいに最善をつくすと、{ $mark }が勝ちます。
proof-tempting = { square }：つい置きたくなりますが、負けになる手です。
proof-lost = { $number }手目のあとは、相手がどう守っても{ $mark }が勝てます。
proof-title-wins = { $mark }の勝ち方
proof-title-lost = なぜ{ $number }手目が敗因？
proof-title-tempting = そこに置くと？
proof-title-instead = こうすれば勝てる
step-of = ステップ { $number }/{ $total }
step-of-spoken = 全{ $total }ステップのうち、{ $number }番目です。
step-plays = { $mark }が置きます（{ square }）。
step-threatens = { $mark }が{ line }でリーチをかけます。
step-blocks = { $mark }は{ line }を止めるしかありません。
step-blocks-and-threatens = { $mark }は相手を止めながら、{ line }でリーチをかけます。
step-blocks-one = { $mark }は片方しか止められず、{ line }が残ります。
step-forks = { $mark }が{ fork }を作ります。
step-builds-two = { $mark }が{ line }と{ second }を同時にのばします。
step-builds = { $mark }が{ line }をのばします。
step-best = { $mark }には、これよりいい手がありません。
step-wins = { $mark }が{ line }をそろえて勝ちます。
step-safe = { $mark }が安全なマスに置くと、{ $them }の安全なマスは{ $count ->
        [0] なくなります
       *[other] あと{ $count }つです
    }。
step-loses = { $mark }にはもう安全なマスがなく、{ line }がそろって負けます。

## Review

review-lost = { $mark }の敗因は{ $number }手目です。
review-you-lost = あなたの敗因は{ $number }手目です。
review-losing-move = { $number }手目の{ $mark }の手は、負けにつながる手でした。
review-your-losing-move = { $number }手目のあなたの手は、負けにつながる手でした。
review-did-not-block = { $number }手目で、{ $mark }は{ line }のリーチを止めませんでした。
review-you-did-not-block = { $number }手目で、あなたは{ line }のリーチを止めませんでした。
review-already-lost = ただし、{ $number }手目ですでに負けが決まっていました。
review-missed = { $number }手目で、{ $mark }には勝てる手がありました。
review-you-missed = { $number }手目で、あなたには勝てる手がありました。
review-mistake = { $number }手目の{ $mark }の手は、ミスだったようです。
review-your-mistake = { $number }手目のあなたの手は、ミスだったようです。
review-slipped-away = { $mark }は少しずつ不利になっていきました。
review-you-slipped-away = 少しずつ不利になっていきました。
review-costliest = いちばん損をしたのは{ $number }手目です。
review-was-safe = { square }なら安全でした。
review-would-win = { square }なら勝てました。
review-would-hold-out = { square }ならもっと長くねばれました。
review-looks-better = { square }のほうがよさそうです。
lost-line = { $winner }のリーチが残ったままでした。
lost-two-ways = { $winner }にダブルリーチをゆるす手でした。
lost-open-three = 両はしの空いた3連を{ $winner }にゆるす手でした。
lost-safe-squares = これで{ $winner }は、安全なマスを使い切れるようになりました。
lost-own-line = この手で3つ並んでしまいました。
lost-by-force = これで{ $winner }は、必ず勝てるようになりました。
sent-to-closed = この手は{ $them }を決着のついた盤へ送ります。
allows-reply = 相手に{ square }という手を許します。
missed-line = { square }なら、ラインがそろっていました。
missed-two-ways = { square }なら、ダブルリーチに持ちこめました。
missed-open-three = { square }なら、両はしの空いた3連に持ちこめました。
won-line = CPUが止めなかったラインを、見のがしませんでしたね。
won-two-ways = ダブルリーチが決まりましたね。CPUも両方は止められませんでした。
won-open-three = 両はしの空いた3連が決まりましたね。CPUも両方は止められませんでした。
won-safe-squares = CPUに安全なマスを1つも残しませんでしたね。
won-own-line = うまくラインをさけましたね。先にそろえてしまったのはCPUでした。
won-no-safe-move = CPUを追いつめましたね。どこに置かれても、盤を3つ並べられる形でした。
review-nobody-slipped = どちらもノーミスでした。おたがいに正しく置くと、引き分けになります。
review-no-key-move = このゲームには、とくに目立つ手はありません。
review-lost-from-start = 貼り付けた局面で、すでに{ $mark }の負けが決まっていました。
find-a-better-move = { $mark }のもっとよい手を見つけましょう。
verdict-wins = その手なら勝てます。
verdict-holds = その手なら引き分けに持ちこめます。
verdict-loses = その手だと負けになります。
verdict-holds-out = その手なら長くねばれますが、すでに負けは決まっていました。
verdict-better = よくなったようです。あなたの勝率は{ $old }%から{ $chances }%に上がります。
verdict-better-still = さらによい手があります。
verdict-same = ほぼ同じようです。あなたの勝率は{ $chances }%で、前は{ $old }%でした。
verdict-worse = 悪くなったようです。あなたの勝率は{ $old }%から{ $chances }%に下がります。
verdict-chances = あなたの勝率は約{ $chances }%です。いちばんよい手なら{ $best }%です。

## Puzzles

making-puzzle = パズルを作成中です。
find-the-win = あと{ $moves }手で勝つ方法を見つけましょう。
find-the-win-headline = あと{ $moves }手で勝つには？
puzzle-one-square = 勝てるマスは1つだけです。
puzzle-try-larger = この盤では、これよりむずかしいパズルはありません。5×5に挑戦してみましょう。
puzzle-slipped = あなたの手（{ square }）で、勝ちをのがしました。
slip-block = これで{ $them }は、{ line }のリーチを止めて引き分けにできます。
slip-time = リーチにならない手なので、{ $them }は守って引き分けにできます。
slip-draw = これで{ $them }は、引き分けにできます。
puzzle-slipped-headline = そのマスではありません
puzzle-solved = クリア！
puzzle-solved-late = おみごと！勝ち方を見つけましたね。
puzzle-helped = 手助けを使ったので、このパズルは「失敗」に数えます。

## Move list

move-list = 手の記録
move-name = { $number }手目：{ $mark }、{ square }
grade-missed-win = 勝ちをのがす手
grade-losing = 負けになる手
grade-mistake = ミス

## The graph of a game of Ultimate

graph = 予想勝率
graph-reading = { $mark } { $chances }%
graph-spoken = { $number }手目の予想勝率：X { $x }%、O { $o }%

## Notices

copied = ゲームをコピーしました。
pasted = 貼り付けたゲームは「2人で対戦」で開きます。
score-is-reset = スコアをリセットしました。「元に戻す」で取り消せます。
score-is-back = スコアを元に戻しました。
game-left = さっきのゲームには「元に戻す」で戻れます。
practice-left = さっきの練習には「元に戻す」で戻れます。
back-in-game = 中断したところから再開します。
previous-game = 1つ前のゲームです。
next-game = 新しいほうのゲームに戻りました。
nothing-to-undo = 元に戻せる手はありません。
nothing-to-redo = やり直せる手はありません。
no-font = このパソコンには{ $language }のフォントがないため、英語で表示しています。Noto Sansなどのフォントをインストールして、アプリを再起動してください。
search-failed = 手の計算に失敗しました。「元に戻す」を押すか、新しいゲームを始めてください。

## The save

unsaved-second-window = 別のウィンドウが先にセーブデータを開いているため、このゲームは保存されません。残すには「ゲームをコピー」を使ってください。
unsaved-newer-version = セーブデータが新しいバージョンのものなので、このゲームは保存されません。データを開くには、まるばつゲームを更新してください。
unsaved-changed-outside = セーブデータに別のゲームが入っているため、このゲームは保存されません。そちらを開くには、アプリを再起動してください。
unsaved-no-folder = ホームフォルダーがないため、このゲームは保存されません。残すには「ゲームをコピー」を使ってください。
unsaved-disk-full = ディスクがいっぱいで、このゲームを保存できませんでした。{ $folder } を確認してください。次の変更時に、もう一度保存を試みます。
unsaved-read-only = フォルダーに書き込めず、このゲームを保存できませんでした。{ $folder } を確認してください。次の変更時に、もう一度保存を試みます。
unsaved-other = このゲームを保存できませんでした（{ $cause }）。{ $folder } を確認してください。次の変更時に、もう一度保存を試みます。
damage-too-long = セーブデータが壊れていました。サイズが64 KiBを超えています。
damage-not-text = セーブデータが壊れていました。テキスト形式ではありません。
damage-no-version = セーブデータが壊れていました。有効なバージョン情報がありません。
damage-line = セーブデータが壊れていました。ファイルの{ $line }行目を確認してください。
damage-game = セーブデータが壊れていました。{ $table } に、ルールに合わない手か局面があります。
set-aside = ファイル名を { $file } に変更しました。復元するには、中身を直してから名前を save.toml に戻してください。

## Pasted text that cannot be read

read-too-long = テキストが64 KiBを超えています。ゲームとして読み込むには長すぎます。
read-not-text = テキストの文字コードがUTF-8ではありません。
read-empty = テキストにゲームが見つかりません。手順なら 1,3 2,2 のように、局面なら X../.O./... のように書いてください。
read-unknown-board = 「{ $text }」という盤はありません。使える盤は { $names } です。
read-two-boards = 盤の指定が、テキストでは { $named }、--board では { $asked } になっています。
read-title = タイトルからすると、盤は { $suggested } のようです。先頭に { $suggested }: か { $assumed }: と書いて、どちらなのか指定してください。
read-but-turn = テキストには「{ $text }」とありますが、この局面は{ $mark }の番です。
read-but-won = テキストには「{ $text }」とありますが、この局面は{ $mark }の勝ちで終わっています。
read-but-drawn = テキストには「{ $text }」とありますが、この局面は引き分けです。
read-but-x-starts = テキストには「{ $text }」とありますが、このアプリではXが先手です。XとOを入れかえてください。
read-but-row-first = テキストには「{ $text }」とありますが、このアプリでは行、列の順に書きます。
read-but-from-one = テキストには「{ $text }」とありますが、このアプリでは行も列も、左上を1として数えます。
read-but-legend = テキストには「{ $text }」とありますが、このアプリでは1がX、-1がO、0が空きマスです。X、O、ピリオド（空きマス）で書いてください。
read-move-in-words = 「{ $text }」は手のようですが、行と列だけの形になっていません。1,3 のように書いてください。
read-several = テキストに複数のゲームが入っています。局面は1つずつにしてください。
read-beside-row = { $row }行目の横に、マスではない文字があります。改行して、別に書いてください。
read-board-and-moves = テキストに局面と手順の両方が入っています。どちらか一方だけにしてください。
read-o-moved-first = Oが先手のようですが、このアプリではXが先手です。XとOを入れかえてください。
read-not-a-move = { $number }手目の「{ $text }」は、行と列として読み取れません。1,3 のように書いてください。
read-lettered = 「{ $text }」では、1がいちばん上か、いちばん下かわかりません。1,3 のように「行,列」で書いてください。
read-from-zero = { $number }手目に0があるので、0から数えているようです。すべての行と列に1を足してください。
read-misnumbered = { $number }手目に、別の手の番号がついています。ぬけている手がないか確認してください。
read-wrong-mark = { $number }手目は{ $mark }の番ですが、テキストでは{ $given }になっています。XとOは交代で置きます。
read-off-board = { $number }手目が盤の外です。{ $board } の盤では、行も列も1から{ $size }までです。
read-name-the-board = 別の盤を使うには、先頭に { $board }: のように名前を書いてください。
read-taken = { $number }手目は置けません。そのマス（{ square }）はもううまっています。
read-after-the-end = { $number }手目は置けません。その前にゲームが終わっています。
read-outside-board = { $number }手目は置けません。{ place }の盤に置く番です。
read-closed-board = { $number }手目は置けません。{ place }の盤はもう決着がついています。
read-ultimate-grid = アルティメットは局面ではなく手順で読みこみます。ultimate: 5,5 4,6 のように書いてください。
read-either-board = この手順はクラシックにもアルティメットにも読めます。クラシックなら 1,3 のように書き、アルティメットなら先頭に ultimate: と書いてください。
read-only-for-ultimate = この手順はアルティメット用で、{ $board } の盤では使えません。1,3 のように行と列を書いてください。
read-seems-from-zero = 0から数えているようです。すべての数に1を足してください。
read-seems-board-and-square = 盤とマスの番号で書かれているようです。その場合は 5-3 のように書いてください。
read-seems-row-and-column = 行と列で書かれているようです。その場合は 4,6 のように書いてください。
read-but-elsewhere = テキストには「{ $text }」とありますが、次の手の送り先はその盤ではありません。
read-bare-numbers = 数字だけでは、読み方が1つに決まりません。手順なら 1,3 2,2 のように、局面なら X../.O./... のように書いてください。
read-zero = { $number }番目のマスが数字の0なので、Oなのか空きなのかわかりません。アルファベットのOかピリオドを書いてください。
read-not-a-square = { $number }番目のマスが「{ $text }」になっています。X、O、ピリオド（空きマス）で書いてください。
read-gaps = { $row }行目の空白は、空きマスかもしれません。空きマスにはピリオドを1つずつ書いてください。
read-row-length = { $rows }行の盤はどの行も{ $rows }マスのはずですが、{ $row }行目は{ $found }マスです。空きマスにはピリオドを1つずつ書いてください。
read-square-count = 盤のマスの数は9、16、25のどれかですが、テキストでは{ $found }マスです。空きマスにはピリオドを1つずつ書いてください。
read-wrong-size = テキストには{ $found }マスありますが、{ $board } の盤は{ $count }マスです。
read-mark-count = ルール上ありえない局面です。Xから交代で置くはずですが、Xが{ $x }個、Oが{ $o }個あります。
read-both-have-lines = ルール上ありえない局面です。ラインが1本そろえば終わりですが、XもOもそろっています。
read-moved-after-win = ルール上ありえない局面です。{ $winner }が勝ったあとに、{ $mark }が置いています。
read-moved-after-loss = ルール上ありえない局面です。{ $loser }がラインをそろえて負けたあとに、{ $mark }が置いています。
read-separate-lines = ルール上ありえない局面です。最後の1手では同時にそろわないラインが、{ $mark }に複数あります。

## Help

help-title = 遊び方
close-help = ヘルプを閉じる
page-advice = Tabキーを押すたびに、1行ずつ読み上げます。
page-entry = { $term }：{ $meaning }
help-rules = ルール
help-turns = 順番
help-turns-meaning = Xが先手です。マスをクリックするか、行（上から何番目か）と列（左から何番目か）を入力します。
help-lines = ライン
help-lines-meaning = タテ・ヨコ・ナナメの並びのことです。あと1つでそろう形がリーチです。そろわないまま盤がうまると引き分けです。
help-small-boards = 小さい盤
help-small-boards-meaning = 小さい盤は、中で3つ並べると取れます。うまった盤はどちらのものにもなりません。決着のついた盤（取られた盤やうまった盤）に送られたら、残りの盤ならどこでも置けます。
help-coach = コーチ
# 手 usually counts both players' moves, so this says that only the mover's count.
help-wins-in-meaning = この手をふくめて2手以内に勝てるという意味です（相手の手は数えません）。小さいマスでは +2 と表示します。負けなら −2、引き分けなら = です。
help-chances-meaning = アルティメットで出る、置く側の予想勝率です。引き分けは0.5勝と数えます。「勝ち」「負け」とちがい、読み切った結果ではありません。
help-looking = ふり返り
help-looking-meaning = 記録から手を選んだり、1手ずつたどったりできます。ゲームの内容は変わりません。
help-practice = 練習
help-practice-meaning = 前の局面で置くと、そこから練習できます。スコアには入りません。「元に戻す」で元のゲームに戻れます。
help-puzzles-meaning = 勝てるマスは1つだけです。ミスをしたり、「ヒント」や「解析」を使ったりすると失敗になります。クリアを重ねると、手数が長くなります。
help-keys = キー操作
help-enter = Enter
help-enter-meaning = 「行」から「列」へ移り、もう一度押すとマスに置きます。「行」に 2,3 とまとめて入力することもできます。
help-tab = Tab
help-tab-meaning = 次の項目へ移ります。盤は全体で1つの項目です。
help-arrows = 矢印キー
help-arrows-meaning = 上下キーで、入力らんから盤へ移ります。盤では矢印キーでマスを選び、Enterかスペースキーで置きます。
help-digits = 1〜9
help-digits-meaning = 3×3の盤やアルティメットの小さい盤にフォーカスがあるとき、その番号のマスに置きます。

## About

close-about = 閉じる
about-version = バージョン { $version }
about-notices = このアプリは、Interフォントとオープンソースのライブラリを使用しています。以下は、そのライセンス表記（英語）です。
