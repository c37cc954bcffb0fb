### Hindi. Model-made; no native speaker has reviewed it.

title = ज़ीरो-काटा

## Phrases

square = पंक्ति { $square-row }, कॉलम { $square-column }
line =
    { $line-kind ->
        [row] पंक्ति { $line-row } वाली लाइन
        [column] कॉलम { $line-column } वाली लाइन
       *[diagonal] तिरछी लाइन
    }
second =
    { $second-kind ->
        [row] पंक्ति { $second-row } वाली लाइन
        [column] कॉलम { $second-column } वाली लाइन
        [other-diagonal] दूसरी तिरछी लाइन
       *[diagonal] तिरछी लाइन
    }
in-line =
    { $line-kind ->
        [row] पंक्ति { $line-row } में
        [column] कॉलम { $line-column } में
       *[other] { line } में
    }
in-second =
    { $second-kind ->
        [row] पंक्ति { $second-row } में
        [column] कॉलम { $second-column } में
       *[other] { second } में
    }
fork =
    { $second-kind ->
        [same] { in-line } दोनों सिरों से खुले लगातार तीन निशान
       *[other] { in-line } और { in-second } जीत के दो रास्ते
    }
place =
    { $place ->
        [top-left] ऊपर बाएँ
        [top-middle] ऊपर बीच
        [top-right] ऊपर दाएँ
        [middle-left] बीच में बाएँ
       *[centre] केंद्र
        [middle-right] बीच में दाएँ
        [bottom-left] नीचे बाएँ
        [bottom-middle] नीचे बीच
        [bottom-right] नीचे दाएँ
    }
in-moves =
    { $moves ->
        [one] { $moves } चाल में
       *[other] { $moves } चालों में
    }

## Joining

two-sentences = { $first } { $second }
two-labels = { $first }, { $second }

## Boards and opponents

board-classic = क्लासिक
board-misere = उल्टा खेल
board-large = { $size }×{ $size }
board-ultimate = अल्टिमेट
rule-ultimate = तीन छोटे बोर्ड की लाइन से जीत
ultimate-rules = जीतने के लिए एक लाइन में तीन छोटे बोर्ड जीतें। छोटे बोर्ड में आप जो खाना चुनते हैं, उसी जगह वाले बोर्ड में सामने वाले को चलना होता है।
rule-line-wins =
    { $length ->
        [3] तीन की लाइन बनी तो जीत
       *[4] चार की लाइन बनी तो जीत
    }
rule-line-loses = तीन की लाइन बनी तो हार
human = दो खिलाड़ी
human-note = बारी-बारी से
easy = कंप्यूटर: आसान
easy-note = नए खिलाड़ी के लिए
medium = कंप्यूटर: मध्यम
medium-note = चकमा खा सकता है
hard = कंप्यूटर: मुश्किल
hard-note = दो चाल आगे देखता है
perfect = कंप्यूटर: अचूक
perfect-note = कभी नहीं हारता
master = कंप्यूटर: उस्ताद
master-note = पूरी ताकत से खेलता है
puzzles = पहेलियाँ
puzzles-note = जीत ढूँढें
ways-in = किसी खाने पर क्लिक करें, या कुछ और आज़माएँ:
way-computer = कंप्यूटर से खेलें
way-computer-note = चार स्तर, शुरुआत आसान से
way-ultimate = अल्टिमेट आज़माएँ
way-ultimate-note = एक बोर्ड में नौ बोर्ड
way-friend = दोस्त के साथ खेलें
way-friend-note = इसी कंप्यूटर पर बारी-बारी से
way-puzzles = पहेलियाँ हल करें
way-puzzles-note = जीत दिलाने वाला इकलौता खाना ढूँढें

## The header and the menu

board-picker = बोर्ड: { $chosen }
opponent-picker = मुकाबला: { $chosen }
not-saved = सेव नहीं हुआ
play-as = { $mark } से खेलें
moves-first = पहले चलता है
theme = थीम
theme-system = सिस्टम की थीम
theme-light = लाइट थीम
theme-dark = डार्क थीम
language-system = सिस्टम की भाषा
language-no-font = फ़ॉन्ट नहीं

## Commands

tooltip = { $purpose } ({ $key })
new-game = नया खेल
new-game-purpose = नया खेल; “वापस” दबाने से पुराना खेल लौट आता है
next-puzzle = अगली पहेली
swap-sides = हर खेल में निशान बदलें
undo = वापस
redo = दोबारा
hint = हिंट
hint-purpose = सबसे अच्छी चालों में से एक दिखाता है और वजह बताता है
values = नतीजे
values-purpose = दिखाता है कि दोनों खिलाड़ी सबसे अच्छी चालें चलें तो हर खाने का नतीजा क्या होगा
try-again = फिर कोशिश करें
try-again-purpose = गलती से ठीक पहले से खेल आगे बढ़ाता है, अभ्यास के तौर पर
show-me = दिखाएँ
show-me-purpose = सबूत को एक-एक चाल करके दिखाता है
see-move = चाल { $number } देखें
previous-step = पिछला
next-step = अगला
call-it-a-draw = ड्रॉ मान लें
try-medium = मध्यम आज़माएँ
try-hard = मुश्किल आज़माएँ
try-perfect = अचूक आज़माएँ
try-master = उस्ताद आज़माएँ
easier = और आसान
harder = और मुश्किल
previous-move = पिछली चाल
next-move = अगली चाल
first-move = खेल की शुरुआत
back-to-game = खेल पर लौटें
copy-game = खेल कॉपी करें
paste-game = खेल पेस्ट करें
reset-score = स्कोर मिटाएँ
animations = एनिमेशन
zoom-in = बड़े अक्षर
zoom-out = छोटे अक्षर
reset-zoom = सामान्य अक्षर
full-screen = पूरी स्क्रीन
language = भाषा
menu = मेन्यू
help = मदद
about = परिचय
quit = बाहर निकलें

## Keys

key-control = Ctrl
key-shift = Shift
key-plus = Plus
key-minus = Minus
key-page-up = Page Up
key-page-down = Page Down
key-home = Home
key-end = End

## The board and the fields

grid = { $size } गुणा { $size } का बोर्ड
square-empty = { square }, खाली
square-marked = { square }, { $mark }
square-hint = हिंट
square-better = बेहतर खाना
square-move = चाल { $number }
square-sends = { $mark } को { place } वाले बोर्ड में भेजता है
square-frees = { $mark } को किसी भी खुले बोर्ड में चलने देता है
square-board-taken = { place } वाला बोर्ड { $mark } का है
square-board-full = { place } वाला बोर्ड भर चुका है
square-foreseen = सिर्फ़ दिखाने के लिए
square-mistake = गलती
square-in-line = लाइन में शामिल
tile-wins = जीत तक
tile-loses = हार तक
row = पंक्ति
column = कॉलम
play = चलें

## The score

score-marks = X { $wins }, ड्रॉ { $draws }, O { $losses }
score-computer = आप { $wins }, ड्रॉ { $draws }, कंप्यूटर { $losses }
score-players = खिलाड़ी 1: { $wins }, ड्रॉ { $draws }, खिलाड़ी 2: { $losses }
score-puzzles = हल { $wins }, चूक { $losses }
count-wins = जीत { $count }
count-draws = ड्रॉ { $count }
count-player = खिलाड़ी { $player }: { $count }
count-solved = हल { $count }
count-missed = चूक { $count }
count-run = लगातार { $run }
count-best = रिकॉर्ड { $best }
score-runs = लगातार { $run }, रिकॉर्ड { $best }
count-you = आप { $count }
count-computer = कंप्यूटर { $count }

## The status

to-move = { $mark } की बारी
to-move-spoken = { $mark } की बारी।
to-move-in = { $mark } की बारी, { place } वाले बोर्ड में।
to-move-anywhere = { $mark } की बारी, किसी भी खुले बोर्ड में।
in-board = { place } वाले बोर्ड में
in-any-board = किसी भी खुले बोर्ड में
took-board = { $mark } ने { place } वाला बोर्ड जीत लिया।
filled-board = { place } वाला बोर्ड भर गया है, और किसी का नहीं है।
your-turn = आपकी बारी
computers-turn = कंप्यूटर की बारी
computer-won-headline = कंप्यूटर जीत गया
played = { $mark } ने { square } पर चाल चली।
thinking = कंप्यूटर सोच रहा है।
status-search-failed = खोज नहीं हो पाई।
practice = अभ्यास।
no-line-left = कोई लाइन नहीं बन सकती।
move-of = { $total } में से चाल { $number }
move-of-spoken = { $total } में से चाल { $number }।
looking-back = पिछली चालें।
that-lost = हार वाली चाल।
that-missed = जीत छूट गई।
that-mistake = यह चाल गलती लगती है।
players-turn = खिलाड़ी { $player } की बारी।
player-won = खिलाड़ी { $player } की जीत!
you-won = आप जीत गए!
computer-won = कंप्यूटर जीत गया।

wins = { $mark } की जीत!
draw = खेल ड्रॉ रहा!
made-losing-line = { $mark } ने तीन की लाइन बना दी।
value-wins = { in-moves } जीत
value-draw = ड्रॉ
value-loses = { in-moves } हार
value-chances = लगभग { $chances }%
tile-chances = { $chances }%

## Refused moves

taken = यह खाना पहले से भरा है! फिर कोशिश करें।
no-such-row = पंक्ति का नंबर 1 से { $size } तक होना चाहिए। फिर कोशिश करें।
no-such-column = कॉलम का नंबर 1 से { $size } तक होना चाहिए। फिर कोशिश करें।
game-over = खेल खत्म हो गया है। नया खेल शुरू करें।
wait-for-computer = कंप्यूटर की चाल का इंतज़ार करें।
play-in = { place } वाले बोर्ड में चलें: पंक्ति { $first-row } से { $last-row }, कॉलम { $first-column } से { $last-column }।
board-closed = { place } वाला बोर्ड बंद है। किसी भी खुले बोर्ड में चलें।
only-shown = ये चालें सिर्फ़ दिखाने के लिए हैं। खेलने के लिए खेल पर लौटें।

## Hints

hint-wins = { square } जीत की चाल है: इससे { line } पूरी होती है।
hint-last-square = { square } आखिरी खाना है, और इससे खेल ड्रॉ पर खत्म होगा।
hint-no-lines-left = { square } उतना ही अच्छा है जितना कोई और खाना, क्योंकि अब किसी की भी लाइन नहीं बन सकती।
hint-forks =
    { $second-kind ->
        [same] { square } पर चलने से { fork } बनते हैं; { $them } सिर्फ़ एक सिरा रोक सकता है।
       *[other] { square } पर चलने से { fork } बनते हैं; { $them } इनमें से सिर्फ़ एक को रोक सकता है।
    }
hint-blocks = { square } वाली चाल { $them } को रोकती है, जो { line } पूरी करने ही वाला है।
hint-takes-fork = { square } पर चलने से वह खाना भर जाता है जहाँ चलकर { $them } { fork } बना सकता था।
hint-stops-fork = { square } वाली चाल { line } को रोकती है, इससे पहले कि { $them } उससे जीत के दो रास्ते बना ले।
hint-outruns-fork = { square } वाली चाल { line } पूरी करने का खतरा पैदा करती है; { $them } को इसे रोकना पड़ेगा, और उसे जीत के दो रास्ते बनाने का समय नहीं मिलेगा।
hint-threatens = { square } वाली चाल { line } पूरी करने का खतरा पैदा करती है, इसलिए { $them } को इसे रोकना पड़ेगा।
hint-builds-two = { square } पर चलने से { $us } की दो लाइनें एक साथ बढ़ती हैं: { line } और { second }।
hint-builds-and-spoils =
    { $second-kind ->
        [same] { square } वाली चाल { in-line } दो काम करती है: { $us } की लाइन बढ़ाती है और { $them } के रास्ते में आती है।
       *[other] { square } वाली चाल दो काम करती है: { $us } के लिए { line } बढ़ाती है और { in-second } { $them } के रास्ते में आती है।
    }
hint-spoils = { square } वाली चाल { in-line } { $them } के रास्ते में आती है, इससे पहले कि वह लाइन बढ़ सके।
hint-builds = { square } पर चलने से { line } बढ़ती है, जहाँ { $us } के पास अब भी लाइन बनाने की जगह है।
hint-crossroads = { square } ऐसी { $count } लाइनों पर है जो { $us } के लिए अब भी खुली हैं; जितनी ज़्यादा खुली लाइनें, उतने ज़्यादा जीत के रास्ते।

## Hints in misère

hint-leaves-only-lines = { square } जीत की चाल है: इसके बाद { $them } कहीं भी चले, उसकी लाइन बनेगी और वह हार जाएगा।
hint-must-complete = { square } पर चलने से { line } पूरी होती है और हार होती है, लेकिन { $us } के पास कोई सुरक्षित खाना नहीं बचा।
hint-opens-mirror = सिर्फ़ { square } से शुरू करना सुरक्षित है; फिर बीच वाले खाने के दूसरी तरफ़ O की हर चाल की नकल करें।
hint-mirrors = { square } वाली चाल बीच वाले खाने के दूसरी तरफ़ O की चाल की नकल है; अगर X नकल करता रहे, तो उसकी लाइन कभी पहले नहीं बनेगी।
hint-leaves-trap = { square } वाली चाल { $them } का एक सुरक्षित खाना ले लेती है और वह खाना छोड़ती है जिससे उसकी { line } पूरी हो जाएगी।
hint-never-a-line = { square } कभी { $us } की लाइन का हिस्सा नहीं बन सकता, क्योंकि इससे गुज़रने वाली हर लाइन में पहले से { $them } है।
hint-on-one-line = { square } सिर्फ़ एक ऐसी लाइन पर है जिसे { $us } पूरा कर सकता है: { line }; जो खाने कम लाइनों पर होते हैं, वे सबसे सुरक्षित हैं।
hint-keeps-apart = { square } वाली चाल { $us } के निशानों को अलग-अलग रखती है: इससे कोई दो निशान ऐसी एक लाइन में नहीं आते जिसे { $us } पूरा कर सके।
hint-no-line-yet = { square } पर चलने से { $us } की कोई लाइन नहीं बनती; जिसके सुरक्षित खाने पहले खत्म होंगे, वह हारेगा।

## Hints on Ultimate. $idea is one of the sentences below, which are also the steps of Show me.

hint-looks-best = { square } वाली चाल सबसे अच्छी लगती है: { $idea }
hint-forces-win = { square } जीत की चाल है: { $idea }
hint-holds-draw = { square } वाली चाल से खेल बराबरी पर रहता है: { $idea }
hint-resists = { square } वाली चाल से हार सबसे देर तक टलती है: { $idea }
idea-wins = { $us } { place } वाला बोर्ड जीतता है, और उसके तीन बोर्ड की लाइन बन जाती है।
idea-cannot-stop = { $us } के पास कोई सुरक्षित चाल नहीं है: हर चाल के बाद { $them } लाइन का तीसरा बोर्ड जीत सकता है।
idea-corners = { $us } { $them } के लिए कोई सुरक्षित चाल नहीं छोड़ता: हर चाल के बाद { $us } लाइन का तीसरा बोर्ड जीत सकता है।
idea-lines-up = { $us } { place } वाला बोर्ड जीतता है; अब एक लाइन में उसके दो बोर्ड हैं, और तीसरे की जगह है।
idea-breaks-line = { $us } { place } वाला बोर्ड जीतता है, जो { $them } को तीन बोर्ड की लाइन के लिए चाहिए था।
idea-takes = { $us } { place } वाला बोर्ड जीतता है, और { $them } बदले में कोई बोर्ड नहीं जीत सकता।
idea-trades = { $us } { place } वाला बोर्ड जीतता है, पर बदले में { $them } भी एक बोर्ड जीत सकता है।
idea-saves = { $us } { $them } की दो निशानों वाली लाइन रोककर { place } वाला बोर्ड बचाता है।
idea-forces-board = { $us } { $them } को { place } वाले बोर्ड में भेजता है, जहाँ की हर चाल के बाद { $us } एक बोर्ड जीत सकता है।
idea-forces-choice = { $us } { $them } को { place } वाले बोर्ड में भेजता है, जहाँ की हर चाल से { $us } को बोर्ड चुनने की छूट मिलती है।
idea-guards-game = { $us } { $them } को { place } वाले बोर्ड से दूर रखता है, जहाँ { $them } पूरा खेल जीत जाता।
idea-threatens = { $us } { place } वाले बोर्ड में एक लाइन में दो निशान बनाता है, और उसे जीतने का खतरा पैदा करता है।
idea-keeps-out = { $us } { $them } को { place } वाले बोर्ड से दूर रखता है, जिसे { $them } जीत लेता।
idea-centre = { $us } केंद्र वाला बोर्ड चुनता है, जिससे सबसे ज़्यादा लाइनें गुज़रती हैं।
idea-harmless = { $us } { $them } को { place } वाले बोर्ड में भेजता है, जहाँ { $them } एक लाइन में दो निशान भी नहीं बना सकता।
idea-nothing-to-take = { $us } { $them } को { place } वाले बोर्ड में भेजता है, जहाँ { $them } अभी कुछ नहीं जीत सकता।
idea-empty-choice = { $us } { $them } को बोर्ड चुनने की छूट देता है, पर { $them } इससे कोई बोर्ड नहीं जीत सकता।
idea-useless-gift = { $us } { $them } को { place } वाला बोर्ड जीतने देता है, जिससे अब { $them } की कोई लाइन नहीं बन सकती।
idea-baits = { $us } { $them } को { place } वाले बोर्ड का लालच देता है, पर वह ले तो { $us } भी एक बोर्ड जीत सकता है।
idea-buys-choice = { $us } { $them } को { place } वाले बोर्ड का लालच देता है, पर वह ले तो { $us } को बोर्ड चुनने की छूट मिलती है।
idea-must-give = { $us } को एक बोर्ड { $them } के लिए छोड़ना पड़ता है, पर ऐसा नहीं जिससे वह खेल जीत जाए।
idea-lone-gift = { $us } { $them } को { place } वाला बोर्ड लेने देता है, क्योंकि उससे { $them } के एक लाइन में दो बोर्ड नहीं बनते।
idea-sacrifices = { $us } { $them } को { place } वाला बोर्ड जीतने देता है, क्योंकि सिर्फ़ एक बोर्ड से खेल नहीं जीता जाता।

## Show me

proof-wins = अगर दोनों सबसे अच्छी चालें चलें, तो { $mark } जीतेगा।
proof-tempting = { square } पर चलने का मन करता है, लेकिन इससे हार होती है।
proof-lost = चाल { $number } के बाद { $mark } हर बचाव के बावजूद जीत सकता है।
proof-title-wins = { $mark } कैसे जीतता है
proof-title-lost = चाल { $number } से हार क्यों
proof-title-tempting = वहाँ क्यों नहीं?
proof-title-instead = जीत का रास्ता
step-of = चरण { $number }/{ $total }
step-of-spoken = चरण { $number }, कुल { $total }।
step-plays = { $mark } { square } पर चलता है।
step-threatens = { $mark } { line } पूरी करने ही वाला है।
step-blocks = { $mark } को { line } रोकनी पड़ती है।
step-blocks-and-threatens = { $mark } रोकता है, और खुद { line } पूरी करने ही वाला है।
step-blocks-one = { $mark } सिर्फ़ एक को रोक सकता है, और { line } अब भी खुली है।
step-forks = { $mark } { fork } बनाता है।
step-builds-two = { $mark } एक साथ दो लाइनें बढ़ाता है: { line } और { second }।
step-builds = { $mark } { line } बढ़ाता है।
step-best = { $mark } के पास इससे बेहतर चाल नहीं है।
step-wins = { $mark } { line } पूरी करके जीत जाता है।
step-safe = { $mark } एक सुरक्षित खाना लेता है; { $them } के लिए बचे सुरक्षित खाने: { $count }।
step-loses = { $mark } के पास कोई सुरक्षित खाना नहीं बचा, उसकी { line } पूरी होती है और वह हार जाता है।

## The review

review-lost = { $mark } चाल { $number } की वजह से खेल हारा।
review-you-lost = आपकी चाल { $number } की वजह से हार हुई।
review-missed = चाल { $number } पर { $mark } से जीत छूट गई।
review-you-missed = चाल { $number } पर आपसे जीत छूट गई।
review-mistake = लगता है { $mark } की चाल { $number } गलती थी।
review-your-mistake = लगता है आपकी चाल { $number } गलती थी।
review-was-safe = { square } पर चलना सुरक्षित था।
review-would-win = { square } पर चलने से जीत मिल जाती।
lost-line = उस चाल के बाद { $winner } अपनी लाइन पूरी कर सकता था।
lost-two-ways = उससे { $winner } को जीत के दो रास्ते बनाने का मौका मिला।
lost-open-three = उससे { $winner } को दोनों सिरों से खुले लगातार तीन निशान बनाने का मौका मिला।
lost-safe-squares = उससे { $winner } को सुरक्षित खाने खत्म करने का मौका मिला।
lost-own-line = उससे लगातार तीन निशान बन गए।
fault-game = उससे { $them } को लाइन का तीसरा बोर्ड जीतने का मौका मिला।
fault-board = उस चाल ने { $them } को { place } वाले बोर्ड में भेजा, जिसे { $them } जीत सकता था।
fault-freed = उस चाल ने { $them } को बंद बोर्ड में भेजा, इसलिए { $them } { place } वाला बोर्ड जीत सकता था।
fault-choice = उस चाल ने { $them } को बंद बोर्ड में भेजा, इसलिए { $them } कोई भी बोर्ड चुन सकता था।
fault-passed-win = उससे पक्की जीत छूट गई।
fault-passed-board = उससे { place } वाला बोर्ड जीतने का मौका छूट गया।
fault-unblocked = उस चाल ने { place } वाले बोर्ड में { $them } की दो निशानों वाली लाइन नहीं रोकी।
fault-cornered = उसके बाद { $them } { $us } को { place } वाले बोर्ड में भेज सकता था, जहाँ हर चाल में कुछ नुकसान है।
fault-block = उस चाल ने { $them } को { place } वाले बोर्ड में भेजा, जहाँ { $them } { $us } की दो निशानों वाली लाइन रोक सकता था।
fault-threat = उस चाल ने { $them } को { place } वाले बोर्ड में भेजा, जहाँ { $them } एक लाइन में दो निशान बना सकता था।
fault-passed-threat = उससे { place } वाले बोर्ड में एक लाइन में दो निशान बनाने का मौका छूट गया।
fault-other-board = { place } वाले बोर्ड में इससे बेहतर चाल थी।
fault-sent = उस चाल ने { $them } को { place } वाले बोर्ड में भेजा, जो { $them } के लिए किसी दूसरे बोर्ड से बेहतर था।
missed-line = { square } पर चलने से लाइन पूरी हो जाती।
missed-two-ways = { square } पर चलने से आगे जीत के दो रास्ते बनते।
missed-open-three = { square } पर चलने से आगे दोनों सिरों से खुले लगातार तीन निशान बनते।
won-line = कंप्यूटर ने जो लाइन खुली छोड़ी थी, वह आपने देख ली।
won-two-ways = आपने जीत के दो रास्ते बनाए, और कंप्यूटर दोनों को नहीं रोक सकता था।
won-open-three = आपने दोनों सिरों से खुले लगातार तीन निशान बनाए, और कंप्यूटर दोनों सिरे नहीं रोक सकता था।
won-safe-squares = आपने कंप्यूटर के लिए कोई सुरक्षित खाना नहीं छोड़ा।
won-own-line = आप लाइन बनाने से बचे रहे, और कंप्यूटर ने लाइन बना दी।
won-no-safe-move = आपने कंप्यूटर के लिए कोई सुरक्षित चाल नहीं छोड़ी: हर चाल के बाद आप लाइन का तीसरा बोर्ड जीत सकते थे।
review-nobody-slipped = किसी ने गलती नहीं की। जब दोनों अच्छा खेलते हैं, तो खेल ड्रॉ होता है।
review-no-key-move = इस खेल में कोई एक चाल खास नहीं दिखती।
review-lost-from-start = पेस्ट किए गए बोर्ड पर { $mark } की हार पहले से तय थी।
verdict-wins = इस चाल से जीत होगी।
verdict-holds = इस चाल से खेल बराबरी पर रहेगा।
verdict-loses = इस चाल से हार होगी।
verdict-chances = इस चाल से { $mark } की जीत की संभावना अंदाज़न { $chances }% है।

## Puzzles

making-puzzle = पहेली बन रही है।
find-the-win = { in-moves } जीत ढूँढें।
find-the-win-headline = { in-moves } जीत ढूँढें
puzzle-one-square = सिर्फ़ एक खाना जीत दिलाता है।
puzzle-try-larger = इस बोर्ड पर इससे मुश्किल पहेलियाँ नहीं हैं: 5×5 आज़माएँ।
puzzle-slipped = आपकी { square } वाली चाल से जीत छूट गई।
puzzle-slipped-headline = यह खाना नहीं!
puzzle-solved = हल हो गई!
puzzle-solved-late = आपने जीत ढूँढ ली। इस बार यह गिनी नहीं जाएगी।
puzzle-helped = मदद लेने पर यह पहेली हल की हुई नहीं मानी जाएगी।

## The move list

move-list = चालें
move-name = चाल { $number }: { $mark }, { square }
grade-missed-win = जीत छूटी
grade-losing = हार वाली चाल
grade-mistake = गलती

## The graph of a game of Ultimate

graph = संभावना का अंदाज़ा
graph-reading = { $mark } { $chances }%
graph-spoken = चाल { $number } पर संभावना का अंदाज़ा: X { $x }%, O { $o }%

## Notices

copied = खेल कॉपी हो गया।
pasted = पेस्ट किया गया खेल दो खिलाड़ियों के लिए खुलता है।
score-is-reset = स्कोर मिट गया है। “वापस” दबाने से यह लौट आएगा।
score-is-back = स्कोर लौट आया है।
game-left = “वापस” दबाने से छोड़ा हुआ खेल लौट आएगा।
back-in-game = खेल वहीं से जारी है जहाँ आपने छोड़ा था।
previous-game = यह पिछला खेल है।
next-game = आप बाद वाले खेल पर लौट आए हैं।
nothing-to-undo = वापस लेने के लिए कोई चाल नहीं है।
nothing-to-redo = दोबारा चलने के लिए कोई चाल नहीं है।
no-font = इस कंप्यूटर में { $language } का फ़ॉन्ट नहीं है, इसलिए खेल अंग्रेज़ी में है। Noto Sans जैसा कोई फ़ॉन्ट इंस्टॉल करें और खेल फिर से खोलें।
search-failed = खोज नहीं हो पाई। “वापस” दबाएँ या नया खेल शुरू करें।

## The save

unsaved-second-window = यह खेल सेव नहीं हो रहा, क्योंकि सेव फ़ाइल को दूसरी विंडो ने पहले खोल लिया था। खेल को रखने के लिए “खेल कॉपी करें” चुनें।
unsaved-newer-version = यह खेल सेव नहीं हो रहा, क्योंकि सेव फ़ाइल इससे नए वर्ज़न की है। उसे खोलने के लिए ज़ीरो-काटा अपडेट करें।
unsaved-changed-outside = यह खेल सेव नहीं हो रहा, क्योंकि सेव फ़ाइल में कोई दूसरा खेल है। उसे खोलने के लिए ऐप बंद करके फिर से खोलें।
unsaved-no-folder = यह खेल सेव नहीं हो रहा, क्योंकि होम फ़ोल्डर नहीं है। खेल को रखने के लिए “खेल कॉपी करें” चुनें।
unsaved-disk-full = यह खेल सेव नहीं हुआ: डिस्क भर गई है। { $folder } जाँचें; अगले बदलाव पर फिर कोशिश होगी।
unsaved-read-only = यह खेल सेव नहीं हुआ: फ़ोल्डर में लिखा नहीं जा सकता। { $folder } जाँचें; अगले बदलाव पर फिर कोशिश होगी।
unsaved-other = यह खेल सेव नहीं हुआ: { $cause }। { $folder } जाँचें; अगले बदलाव पर फिर कोशिश होगी।
damage-too-long = सेव फ़ाइल खराब थी: वह 64 KiB से बड़ी है।
damage-not-text = सेव फ़ाइल खराब थी: वह टेक्स्ट नहीं है।
damage-no-version = सेव फ़ाइल खराब थी: उसमें कोई सही वर्ज़न नहीं लिखा है।
damage-line = सेव फ़ाइल खराब थी: उसकी लाइन { $line } देखें।
damage-game = सेव फ़ाइल खराब थी: { $table } में कोई चाल या बोर्ड नियमों के खिलाफ़ है।
set-aside = अब उसका नाम { $file } है। उसे वापस पाने के लिए उसे ठीक करें और नाम बदलकर save.toml रखें।

## Pasted text

read-too-long = टेक्स्ट 64 KiB से बड़ा है, जो एक खेल के लिए बहुत ज़्यादा है।
read-not-text = टेक्स्ट UTF-8 में नहीं है।
read-empty = टेक्स्ट में कोई खेल नहीं है। चालें 1,3 2,2 की तरह या बोर्ड X../.O./... की तरह लिखें।
read-unknown-board = “{ $text }” नाम का कोई बोर्ड नहीं है। बोर्ड ये हैं: { $names }।
read-two-boards = टेक्स्ट में { $named } बोर्ड लिखा है, लेकिन --board में { $asked } है।
read-title = शीर्षक से लगता है कि बोर्ड { $suggested } है। शुरू में { $suggested }: या { $assumed }: लिखकर बताएँ कि कौन-सा बोर्ड चाहिए।
read-but-turn = टेक्स्ट में “{ $text }” लिखा है, लेकिन इस बोर्ड पर { $mark } की बारी है।
read-but-won = टेक्स्ट में “{ $text }” लिखा है, लेकिन इस बोर्ड पर { $mark } की जीत हुई है।
read-but-drawn = टेक्स्ट में “{ $text }” लिखा है, लेकिन इस बोर्ड पर खेल ड्रॉ रहा है।
read-but-x-starts = टेक्स्ट में “{ $text }” लिखा है, लेकिन यहाँ पहली चाल X की होती है। X और O को आपस में बदल दें।
read-but-row-first = टेक्स्ट में “{ $text }” लिखा है, लेकिन यहाँ पहले पंक्ति आती है, फिर कॉलम।
read-but-from-one = टेक्स्ट में “{ $text }” लिखा है, लेकिन यहाँ पंक्ति और कॉलम ऊपर बाएँ कोने से, 1 से गिने जाते हैं।
read-but-legend = टेक्स्ट में “{ $text }” लिखा है, लेकिन यहाँ 1 का मतलब X, -1 का O और 0 का खाली है। X, O या खाली खाने के लिए डॉट (.) लिखें।
read-move-in-words = “{ $text }” कोई चाल लगती है, पर इसमें सिर्फ़ पंक्ति और कॉलम नहीं हैं। इसे 1,3 की तरह लिखें।
read-several = टेक्स्ट में कई खेल हैं। एक बार में एक ही स्थिति दें।
read-beside-row = पंक्ति { $row } के बगल में लिखे शब्द खाने नहीं हैं। उन्हें बोर्ड के ऊपर या नीचे लिखें।
read-board-and-moves = टेक्स्ट में बोर्ड भी है और चाल भी। या तो सिर्फ़ बोर्ड रखें, या सिर्फ़ चालें।
read-o-moved-first = लगता है पहली चाल O ने चली है, लेकिन यहाँ पहले X चलता है। X और O को आपस में बदल दें।
read-not-a-move = चाल { $number }, “{ $text }”, पंक्ति और कॉलम के रूप में नहीं है। इसे 1,3 की तरह लिखें।
read-lettered = पंक्ति,कॉलम लिखें, जैसे 1,3: “{ $text }” में 1 का मतलब सबसे ऊपर भी हो सकता है और सबसे नीचे भी।
read-from-zero = चाल { $number } में 0 है, इसलिए लगता है कि चालों में गिनती 0 से शुरू की गई है। हर पंक्ति और कॉलम के नंबर में 1 जोड़ें।
read-misnumbered = चाल { $number } पर किसी और चाल का नंबर लिखा है। देख लें कि कोई चाल छूटी तो नहीं।
read-wrong-mark = चाल { $number } { $mark } की है, लेकिन टेक्स्ट में इसे { $given } की बताया गया है। चालें बारी-बारी से चली जाती हैं।
read-off-board = चाल { $number } { $board } बोर्ड से बाहर है, जिसमें पंक्तियाँ और कॉलम 1 से { $size } तक हैं। दूसरे बोर्ड के लिए शुरू में उसका नाम लिखें, जैसे 4x4:
read-taken = चाल { $number } नियमों के खिलाफ़ है: { square } पहले से भरा है।
read-after-the-end = चाल { $number } नियमों के खिलाफ़ है: खेल पहले ही खत्म हो चुका था।
read-outside-board = चाल { $number } मान्य नहीं है: वह { place } वाले बोर्ड में होनी थी।
read-closed-board = चाल { $number } मान्य नहीं है: { place } वाला बोर्ड बंद हो चुका था।
read-ultimate-grid = बोर्ड के चित्र से पता नहीं चलता कि अल्टिमेट की अगली चाल कहाँ होगी। चालें लिखें, जैसे ultimate: 5,5 4,6
read-but-elsewhere = टेक्स्ट में “{ $text }” लिखा है, लेकिन अगली चाल उस बोर्ड में नहीं भेजी गई है।
read-bare-numbers = सिर्फ़ नंबरों से मतलब साफ़ नहीं होता। चालें 1,3 2,2 की तरह या बोर्ड X../.O./... की तरह लिखें।
read-zero = खाना नंबर { $number } में 0 है, जिसका मतलब O भी हो सकता है और खाली भी। अक्षर O लिखें या डॉट (.) लगाएँ।
read-not-a-square = खाना नंबर { $number } में “{ $text }” है। X या O लिखें, या खाली खाने के लिए डॉट (.) लगाएँ।
read-gaps = पंक्ति { $row } में छूटी जगहें खाली खाने हो सकती हैं। हर खाली खाने के लिए डॉट (.) लगाएँ।
read-row-length =
    { $rows ->
        [one] { $rows } पंक्ति है तो उसमें { $rows } खाना चाहिए,
       *[other] { $rows } पंक्तियाँ हैं तो हर पंक्ति में { $rows } खाने चाहिए,
    } लेकिन पंक्ति { $row } में { $found ->
        [one] { $found } खाना है।
       *[other] { $found } खाने हैं।
    } हर खाली खाने के लिए डॉट (.) लगाएँ।
read-square-count = बोर्ड में 9, 16 या 25 खाने होते हैं, { $found } नहीं। हर खाली खाने के लिए डॉट (.) लगाएँ।
read-wrong-size = टेक्स्ट में { $found } खाने हैं, लेकिन { $board } बोर्ड में { $count } होते हैं।
read-mark-count = ऐसा बोर्ड किसी खेल में नहीं बन सकता: इसमें { $x } X और { $o } O हैं, जबकि चालें X से शुरू होकर बारी-बारी से चली जाती हैं।
read-both-have-lines = ऐसा बोर्ड किसी खेल में नहीं बन सकता: X और O दोनों की लाइन बनी है, जबकि एक लाइन बनते ही खेल खत्म हो जाता है।
read-moved-after-win = ऐसा बोर्ड किसी खेल में नहीं बन सकता: { $winner } के जीतने के बाद { $mark } ने चाल चली है।
read-moved-after-loss = ऐसा बोर्ड किसी खेल में नहीं बन सकता: { $loser } के लाइन बनाकर हारने के बाद { $mark } ने चाल चली है।
read-separate-lines = ऐसा बोर्ड किसी खेल में नहीं बन सकता: { $mark } की ऐसी लाइनें हैं जो एक ही आखिरी चाल से पूरी नहीं हो सकतीं।

## Help

help-title = कैसे खेलें
close-help = मदद बंद करें
page-advice = Tab दबाने पर पेज एक-एक लाइन करके पढ़ा जाता है।
page-entry = { $term }: { $meaning }
help-rules = नियम
help-turns = बारी
help-turns-meaning = पहले X चलता है। किसी खाने पर क्लिक करें, या उसकी पंक्ति और कॉलम का नंबर लिखें।
help-lines = लाइनें
help-lines-meaning = लाइन आड़ी, खड़ी या तिरछी होती है। बोर्ड भर जाए और कोई लाइन न बने, तो खेल ड्रॉ होता है।
help-small-boards = छोटे बोर्ड
help-small-boards-meaning = लगातार तीन निशान से छोटा बोर्ड जीता जाता है। जीते हुए या भरे बोर्ड में भेजे जाने पर आप किसी भी खुले बोर्ड में चल सकते हैं।
help-coach = कोच
help-wins-in-meaning = इस चाल को मिलाकर दो चालों के अंदर जीत। छोटे खाने में इसके लिए +2, हार के लिए −2 और ड्रॉ के लिए = दिखता है।
help-chances-meaning = अल्टिमेट में, चलने वाले की जीत की संभावना का अंदाज़ा, जिसमें ड्रॉ आधी जीत गिना जाता है। जीत या हार की तरह यह साबित की हुई बात नहीं है।
help-looking = पिछली चालें
help-looking-meaning = लिस्ट में से कोई चाल चुनें, या एक-एक चाल करके खेल देखें। इससे कुछ नहीं बदलता।
help-practice = अभ्यास
help-practice-meaning = पहले के किसी बोर्ड पर चाल चलने से खेल वहीं से आगे बढ़ता है, लेकिन पॉइंट नहीं मिलते। “वापस” दबाने से असली खेल लौट आता है।
help-puzzles-meaning = सिर्फ़ एक खाना जीत दिलाता है। गलती करना, या “हिंट” या “नतीजे” देखना चूक माना जाता है। आप जितनी ज़्यादा पहेलियाँ हल करेंगे, जीत में उतनी ज़्यादा चालें लगेंगी।
help-keys = कीबोर्ड के बटन
help-enter = Enter
help-enter-meaning = “पंक्ति” से “कॉलम” पर ले जाता है, और फिर चाल चलता है। आप “पंक्ति” में 2,3 भी लिख सकते हैं।
help-tab = Tab
help-tab-meaning = अगले कंट्रोल पर ले जाता है। पूरा बोर्ड एक ही कंट्रोल गिना जाता है।
help-arrows = तीर के बटन
help-arrows-meaning = ऊपर या नीचे का तीर बॉक्स से बोर्ड पर ले जाता है। वहाँ तीरों से खाना चुनें, और Enter या Space से चाल चलें।
help-digits = 1 से 9
help-digits-meaning = फ़ोकस वाले 3×3 बोर्ड या अल्टिमेट के छोटे बोर्ड के उस खाने पर चलता है।

## About

close-about = बंद करें
about-version = वर्ज़न { $version }
about-notices = यह खेल Inter फ़ॉन्ट और ओपन-सोर्स लाइब्रेरियों से बना है। उनकी सूचनाएँ आगे अंग्रेज़ी में दी गई हैं।
