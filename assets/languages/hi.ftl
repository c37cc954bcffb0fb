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
        [same] { in-line } दोनों सिरों से खुली तिकड़ी
       *[other] { in-line } और { in-second } दोहरा हमला
    }
# Followed by का or के.
place =
    { $place ->
        [top-left] ऊपर बाईं ओर
        [top-middle] ऊपर बीच
        [top-right] ऊपर दाईं ओर
        [middle-left] बाईं ओर बीच
       *[centre] बीचोंबीच
        [middle-right] दाईं ओर बीच
        [bottom-left] नीचे बाईं ओर
        [bottom-middle] नीचे बीच
        [bottom-right] नीचे दाईं ओर
    }

## Joining

two-sentences = { $first } { $second }
two-labels = { $first }, { $second }

## Boards and opponents

board-classic = क्लासिक
board-misere = उल्टा खेल
board-large = { $size }×{ $size }
board-ultimate = अल्टिमेट
rule-ultimate = तीन छोटे बोर्ड की लाइन बनी तो जीत
ultimate-rules = जीतने के लिए एक लाइन में तीन छोटे बोर्ड जीतें। आप छोटे बोर्ड में जिस जगह चलेंगे, सामने वाले को उसी जगह के बोर्ड में चलना होगा।
tip-sent = { $mark } ने { place } के खाने में चाल चली, इसलिए आप { place } के बोर्ड में चलेंगे।
tip-freed = { $mark } ने { place } के खाने में चाल चली, पर { place } का बोर्ड बंद है। इसलिए किसी भी खुले बोर्ड में चलें।
tip-took = { $mark } ने तीन की लाइन बनाकर { place } का बोर्ड जीता। एक लाइन में तीन बोर्ड से बाज़ी जीती जाती है।
tip-ties = जो बोर्ड बिना लाइन बने भर जाए, वह किसी को नहीं मिलता। कोई बोर्ड खुला न बचे, तो बाज़ी ड्रॉ है।
rule-line-wins =
    { $length ->
        [3] तीन की लाइन बनी तो जीत
       *[4] चार की लाइन बनी तो जीत
    }
rule-line-loses = तीन की लाइन बनी तो हार
human = दो खिलाड़ी
human-note = बारी-बारी से
easy = कंप्यूटर: आसान
easy-note = नए खिलाड़ियों के लिए
medium = कंप्यूटर: मध्यम
medium-note = चकमा खा सकता है
hard = कंप्यूटर: मुश्किल
hard-note = दो चाल आगे की सोचता है
hard-ranked = कंप्यूटर: मुश्किल { $rank }
hard-ranked-note = रैंक 1 से 8 तक
perfect = कंप्यूटर: अचूक
perfect-note = कभी नहीं हारता
master = कंप्यूटर: उस्ताद
master-note = पूरे दम से खेलता है
puzzles = पहेलियाँ
puzzles-note = जीत की चाल ढूँढें
ways-in = किसी खाने पर क्लिक करें, या कुछ और आज़माएँ:
way-computer = कंप्यूटर के साथ खेलें
way-computer-note = चार लेवल, शुरुआत “आसान” से
way-ultimate = अल्टिमेट आज़माएँ
way-ultimate-note = एक बोर्ड में नौ बोर्ड
way-friend = दोस्त के साथ खेलें
way-friend-note = इसी कंप्यूटर पर बारी-बारी से
way-puzzles = पहेलियाँ हल करें
way-puzzles-note = जीत एक ही खाने में है, उसे ढूँढें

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
new-game = नई बाज़ी
new-game-purpose = नई बाज़ी; “पूर्ववत करें” से पुरानी लौट आएगी
next-puzzle = अगली पहेली
swap-sides = हर बाज़ी में निशान बदलें
undo = पूर्ववत करें
redo = फिर से करें
hint = हिंट
hint-purpose = सबसे अच्छी चालों में से एक दिखाता है, वजह के साथ
values = विश्लेषण
values-purpose = दिखाता है कि दोनों सबसे अच्छा खेलें तो किस खाने का क्या नतीजा होगा
try-again = फिर कोशिश करें
try-again-purpose = गलती से ठीक पहले लौटकर अभ्यास करें
show-me = चलकर दिखाएँ
show-me-purpose = एक-एक चाल चलकर साबित करता है
see-move = चाल { $number } देखें
next-mistake = अगली गलती
previous-step = पीछे
next-step = आगे
call-it-a-draw = ड्रॉ मान लें
try-medium = अब मध्यम लेवल
try-hard = अब मुश्किल लेवल
try-perfect = अब अचूक लेवल
try-master = अब उस्ताद लेवल
easier = और आसान
harder = और मुश्किल
previous-move = पिछली चाल
next-move = अगली चाल
first-move = बाज़ी की शुरुआत
back-to-game = बाज़ी पर लौटें
copy-game = बाज़ी कॉपी करें
paste-game = बाज़ी पेस्ट करें
reset-score = स्कोर रीसेट करें
animations = एनिमेशन
zoom-in = अक्षर बड़े करें
zoom-out = अक्षर छोटे करें
reset-zoom = अक्षर सामान्य करें
full-screen = फ़ुल स्क्रीन
language = भाषा
menu = मेन्यू
help = मदद
about = ऐप के बारे में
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
square-better = बेहतर चाल
square-move = चाल { $number }
square-sends = { $mark } को { place } के बोर्ड में भेजता है
square-frees = { $mark } को किसी भी खुले बोर्ड में चलने की छूट देता है
square-board-taken = { place } का बोर्ड { $mark } जीत चुका है
square-board-full = { place } का बोर्ड भर चुका है
square-foreseen = सिर्फ़ दिखाने के लिए
square-mistake = गलती
square-in-line = लाइन में शामिल
# The number stands below these, so they cannot say “4 चाल में जीत”.
tile-wins = जीत तक चालें
tile-loses = हार तक चालें
row = पंक्ति
column = कॉलम
play = चाल चलें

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
to-move-in = { $mark } की बारी, { place } के बोर्ड में।
to-move-anywhere = { $mark } की बारी, किसी भी खुले बोर्ड में।
in-board = { place } के बोर्ड में
in-any-board = किसी भी खुले बोर्ड में
took-board = { $mark } ने { place } का बोर्ड जीत लिया।
filled-board = { place } का बोर्ड भर गया और किसी को नहीं मिला।
your-turn = आपकी बारी
computers-turn = कंप्यूटर की बारी
computer-won-headline = कंप्यूटर जीत गया
played = { $mark } ने चाल चली: { square }।
thinking = कंप्यूटर सोच रहा है।
coach-thinking = कोच सोच रहा है।
status-search-failed = चाल खोजी नहीं जा सकी।
practice = अभ्यास।
no-line-left = अब कोई लाइन नहीं बन सकती।
move-of = चाल { $number }/{ $total }
move-of-spoken = चाल { $number }, कुल { $total } में से।
looking-back = पिछली चालें।
that-lost = हार वाली चाल।
that-missed = जीत का मौका छूटा।
that-mistake = शायद यहाँ गलती हुई।
better-square = बेहतर चाल: { square }।
players-turn = खिलाड़ी { $player } की बारी।
player-won = खिलाड़ी { $player } की जीत!
you-won = आपकी जीत!
computer-won = कंप्यूटर जीत गया।
next-rank = अगली बाज़ी: मुश्किल { $rank }

wins = { $mark } की जीत!
draw = बाज़ी ड्रॉ रही!
made-losing-line = { $mark } की तीन की लाइन बन गई।
no-line-of-boards = किसी के तीन बोर्ड एक लाइन में नहीं हैं।
value-wins = { $moves } चाल में जीत
value-draw = ड्रॉ
value-loses = { $moves } चाल में हार
value-chances = लगभग { $chances }%
tile-chances = { $chances }%

## Refused moves

taken = यह खाना पहले से भरा है! कोई और चुनें।
no-such-row = पंक्ति का नंबर 1 से { $size } तक होना चाहिए। फिर कोशिश करें।
no-such-column = कॉलम का नंबर 1 से { $size } तक होना चाहिए। फिर कोशिश करें।
game-over = बाज़ी खत्म हो चुकी है। नई बाज़ी शुरू करें।
puzzle-over = पहेली खत्म हो चुकी है। “अगली पहेली” चुनें।
wait-for-computer = कंप्यूटर की चाल का इंतज़ार करें।
play-in = { place } के बोर्ड में चलें: पंक्ति { $first-row } से { $last-row }, कॉलम { $first-column } से { $last-column }।
board-closed = { place } का बोर्ड बंद है। किसी भी खुले बोर्ड में चलें।
only-shown = ये चालें सिर्फ़ दिखाने के लिए हैं। खेलना हो तो बाज़ी पर लौटें।

## Hints

hint-wins = { square }: यह जीत की चाल है, इससे { line } पूरी होती है।
hint-last-square = { square }: यह आखिरी खाना है, इसके बाद बाज़ी ड्रॉ हो जाएगी।
hint-no-lines-left = { square }: यहाँ चलें या कहीं और, बात एक ही है; अब किसी की लाइन नहीं बन सकती।
hint-forks =
    { $second-kind ->
        [same] { square }: इससे { fork } बनती है; { $them } एक ही सिरा रोक सकता है।
       *[other] { square }: इससे { fork } होता है; जीत के इन दो रास्तों में से { $them } एक ही रोक सकता है।
    }
hint-blocks = { square }: यहाँ { $them } को रोकें, वह { line } पूरी करने ही वाला है।
hint-takes-fork =
    { $second-kind ->
        [same] { square }: यह खाना ले लें, वरना यहाँ चलकर { $them } { fork } बना सकता है।
       *[other] { square }: यह खाना ले लें, वरना यहाँ चलकर { $them } { fork } कर सकता है।
    }
hint-stops-fork = { square }: { line } पहले ही रोक दें, ताकि { $them } उससे दोहरा हमला न कर सके।
hint-outruns-fork = { square }: फिर { line } एक चाल में पूरी हो सकेगी; { $them } को उसे रोकना पड़ेगा और दोहरे हमले का मौका नहीं मिलेगा।
hint-threatens = { square }: फिर { line } एक चाल में पूरी हो सकेगी, इसलिए { $them } को उसे रोकना पड़ेगा।
hint-builds-two = { square }: इससे { $us } की दो लाइनें एक साथ बढ़ती हैं — { line } और { second }।
hint-builds-and-spoils =
    { $second-kind ->
        [same] { square }: एक चाल, दो काम — { in-line } { $us } की लाइन बढ़ती है और { $them } का रास्ता रुकता है।
       *[other] { square }: एक चाल, दो काम — { $us } की { line } बढ़ती है और { in-second } { $them } का रास्ता रुकता है।
    }
hint-spoils = { square }: इससे { $them } की { line } बढ़ने से पहले ही रुक जाती है।
hint-builds = { square }: इससे { $us } की { line } बढ़ती है, जिसे पूरा करने की जगह अभी है।
hint-crossroads = { square }: इस खाने से होकर { $us } की { $count } लाइनें अब भी बन सकती हैं; जितनी खुली लाइनें, उतने जीत के रास्ते।

## Hints in misère

hint-leaves-only-lines = { square }: यह जीत की चाल है; इसके बाद { $them } कहीं भी चले, उसकी लाइन बनेगी और वह हारेगा।
hint-must-complete = { square }: इससे { line } पूरी होगी और हार होगी, पर { $us } के पास कोई सुरक्षित खाना बचा ही नहीं।
hint-opens-mirror = { square }: सिर्फ़ यही शुरुआत सुरक्षित है; फिर O जहाँ भी चले, बीच के खाने के पार ठीक उसके सामने चलें।
hint-mirrors = { square }: यह बीच के खाने के उस पार O की चाल की नकल है; X नकल करता रहे, तो पहली लाइन कभी उसकी नहीं बनेगी।
hint-leaves-trap = { square }: इससे { $them } का एक सुरक्षित खाना छिन जाता है, और वह खाना बचता है जहाँ चलने पर उसकी { line } पूरी हो जाएगी।
hint-never-a-line = { square }: इस खाने से होकर { $us } की लाइन कभी नहीं बन सकती, क्योंकि इसकी हर लाइन में पहले से { $them } है।
hint-on-one-line = { square }: इस खाने से होकर { $us } की सिर्फ़ { line } बन सकती है; खाने से जितनी कम लाइनें गुज़रें, वह उतना सुरक्षित है।
hint-keeps-apart = { square }: इससे { $us } के निशान बिखरे रहते हैं; यह चाल दो निशानों को ऐसी लाइन में नहीं लाती जिसे वह पूरा कर सके।
hint-no-line-yet = { square }: इससे { $us } की कोई लाइन नहीं बनती; जिसके सुरक्षित खाने पहले खत्म होंगे, वह हारेगा।

## Hints on Ultimate

hint-looks-best = { square }: यह चाल सबसे अच्छी लगती है।
hint-forces-win = { square }: इस चाल से जीत पक्की है।
hint-holds-draw = { square }: इस चाल से कम से कम ड्रॉ पक्का है।
hint-resists = { square }: इस चाल से हार सबसे देर तक टलती है।
effect-wins = { $us } { place } का बोर्ड जीतता है, जो लाइन में उसका तीसरा है।
effect-no-safe-move = { $them } कुछ भी चले, { $us } बाज़ी जीत सकता है।
effect-lines-up = { $us } { place } का बोर्ड जीतता है; अब उसे बस एक और चाहिए।
effect-breaks-line = { $us } { place } का बोर्ड जीतता है, जो { $them } को बाज़ी जीतने के लिए चाहिए था।
effect-takes = { $us } { place } का बोर्ड जीतता है।
effect-saves-game = { $us } { place } का बोर्ड बचाता है, जो { $them } को बाज़ी जीतने के लिए चाहिए।
effect-saves = { $them } को रोककर { $us } { place } का बोर्ड बचाता है।
effect-forces-board = { $them } कुछ भी चले, { $us } एक बोर्ड जीत सकता है।
effect-threatens-game = { $us } { place } का बोर्ड और उसके साथ बाज़ी जीतने की ताक में है।
effect-forces-gift = { $them } कुछ भी चले, { $us } को एक बोर्ड या बोर्ड चुनने की छूट मिलती है।
effect-baits = { $them } कोई बोर्ड जीते, तो { $us } भी एक जीत सकता है।
effect-threatens = { $us } { place } के बोर्ड में दो निशान एक लाइन में लाता है।
effect-guards-game = { $us } की चाल { $them } को { place } के बोर्ड में बाज़ी जीतने नहीं देती।
effect-keeps-out = { $us } की चाल { $them } को { place } का बोर्ड जीतने नहीं देती।
effect-nothing = { $them } को न कोई बोर्ड मिलता है, न बोर्ड चुनने की छूट।
effect-useless-board = { $them } ऐसे बोर्ड में जाता है जो बाज़ी जीतने में उसके काम नहीं आ सकता।
effect-keeps-threats = { $them } न कोई बोर्ड जीत सकता है, न { $us } को रोक सकता है।
effect-nothing-to-do = { $them } न दो निशान एक लाइन में ला सकता है, न कोई लाइन रोक सकता है।
others-alike =
    { $count ->
        [1] एक और चाल लगभग इतनी ही अच्छी है।
       *[other] कुछ और चालें लगभग इतनी ही अच्छी हैं।
    }
at-a-price = इसकी कीमत: { $price }
price-game = { $them } { place } के बोर्ड में जाता है और वहाँ बाज़ी जीत सकता है।
price-free-game = { $them } को बोर्ड चुनने की छूट मिलती है, और वह { place } के बोर्ड में बाज़ी जीत सकता है।
price-board = { $them } { place } के बोर्ड में जाता है और उसे जीत सकता है।
price-free-board = { $them } को बोर्ड चुनने की छूट मिलती है, और वह { place } का बोर्ड जीत सकता है।
price-boards = { $them } को बोर्ड चुनने की छूट मिलती है, और वह { $count } में से कोई एक बोर्ड जीत सकता है।
price-choice = { $them } को बोर्ड चुनने की छूट मिलती है।
taking-gives-game = { place } का बोर्ड आप लें, तो { $them } बाज़ी जीत सकता है।
taking-gives-board = { place } का बोर्ड आप लें, तो { $them } भी एक बोर्ड जीत सकता है।
taking-gives-choice = { place } का बोर्ड आप लें, तो { $them } को बोर्ड चुनने की छूट मिलेगी।
taking-sends = अभी बोर्ड आप लें, तो { $them } { place } के बोर्ड में जाएगा।

## Show me

proof-wins = दोनों सबसे अच्छा खेलें, तो { $mark } जीतेगा।
proof-tempting = { square }: यह चाल लुभाती है, पर इसमें हार है।
proof-lost = चाल { $number } के बाद { $mark } की जीत पक्की है, बचाव चाहे जो हो।
proof-title-wins = { $mark } कैसे जीतेगा
proof-title-lost = चाल { $number } से हार क्यों?
proof-title-tempting = वहाँ क्यों नहीं?
proof-title-instead = जीत का रास्ता
step-of = कदम { $number }/{ $total }
step-of-spoken = कदम { $number }, कुल { $total } में से।
step-plays = { $mark } की चाल: { square }।
step-threatens = { $mark } अब { line } पूरी करने की ताक में है।
step-blocks = { $mark } को { line } रोकनी पड़ती है।
step-blocks-and-threatens = { $mark } बचाव करता है, और अब खुद { line } पूरी करने की ताक में है।
step-blocks-one = { $mark } एक ही रास्ता रोक सकता है; { line } अब भी खुली है।
step-forks =
    { $second-kind ->
        [same] { $mark } { fork } बनाता है।
       *[other] { $mark } { fork } करता है।
    }
step-builds-two = { $mark } एक साथ दो लाइनें बढ़ाता है: { line } और { second }।
step-builds = { $mark } अपनी { line } बढ़ाता है।
step-best = { $mark } के पास इससे बेहतर चाल नहीं है।
step-wins = { $mark } { line } पूरी करके जीत जाता है।
step-safe = { $mark } सुरक्षित खाने में चलता है; अब { $them } के पास { $count ->
        [0] ऐसा कोई खाना नहीं बचा
        [one] ऐसा { $count } खाना बचा है
       *[other] ऐसे { $count } खाने बचे हैं
    }।
step-loses = { $mark } के पास कोई सुरक्षित खाना नहीं बचा; वह { line } पूरी करके हार जाता है।

## The review

review-lost = चाल { $number } पर बाज़ी { $mark } के हाथ से निकल गई।
review-you-lost = चाल { $number } पर बाज़ी आपके हाथ से निकल गई।
review-losing-move = { $mark } की चाल { $number } हार की ओर ले जाने वाली चाल थी।
review-your-losing-move = आपकी चाल { $number } हार की ओर ले जाने वाली चाल थी।
review-did-not-block = चाल { $number } पर { $mark } ने { line } नहीं रोकी।
review-you-did-not-block = चाल { $number } पर आपने { line } नहीं रोकी।
review-already-lost = बाज़ी चाल { $number } पर ही हाथ से निकल चुकी थी।
review-missed = चाल { $number } पर { $mark } से जीत का मौका छूट गया।
review-you-missed = चाल { $number } पर आपसे जीत का मौका छूट गया।
review-mistake = लगता है चाल { $number } पर { $mark } से गलती हुई।
review-your-mistake = लगता है चाल { $number } पर आपसे गलती हुई।
review-slipped-away = बाज़ी धीरे-धीरे { $mark } के हाथ से निकल गई।
review-you-slipped-away = बाज़ी धीरे-धीरे आपके हाथ से निकल गई।
review-costliest = चाल { $number } सबसे महँगी पड़ी।
review-was-safe = सुरक्षित चाल यह थी: { square }।
review-would-win = जीत इस चाल से मिलती: { square }।
review-would-hold-out = इस चाल से हार कुछ देर और टलती: { square }।
review-looks-better = यह चाल बेहतर लगती है: { square }।
lost-line = इससे { $winner } को लाइन पूरी करने का मौका मिला।
lost-two-ways = इससे { $winner } को दोहरे हमले का मौका मिला।
lost-open-three = इससे { $winner } को दोनों सिरों से खुली तिकड़ी बनाने का मौका मिला।
lost-safe-squares = इससे { $winner } को सुरक्षित खाने खत्म करने का मौका मिला।
lost-own-line = इससे तीन की लाइन बन गई।
lost-by-force = इससे { $winner } की जीत पक्की हो सकती थी।
sent-to-closed = यह { $them } को बंद बोर्ड में भेजती है।
allows-reply = इससे सामने वाला यह चाल चल सकता है: { square }।
missed-line = { square }: यहाँ चलने से लाइन पूरी हो जाती।
missed-two-ways = { square }: यहाँ चलने से दोहरे हमले का रास्ता खुलता।
missed-open-three = { square }: यहाँ चलने से आगे दोनों सिरों से खुली तिकड़ी बनती।
won-line = कंप्यूटर ने जो लाइन खुली छोड़ी थी, वह आपने देख ली।
won-two-ways = आपने दोहरा हमला किया, और कंप्यूटर दोनों रास्ते नहीं रोक सका।
won-open-three = आपने दोनों सिरों से खुली तिकड़ी बनाई, और कंप्यूटर दोनों सिरे नहीं रोक सका।
won-safe-squares = आपने कंप्यूटर के लिए कोई सुरक्षित खाना नहीं छोड़ा।
won-own-line = आप लाइन बनाने से बचे रहे, और कंप्यूटर लाइन बना बैठा।
won-no-safe-move = आपने कंप्यूटर के लिए कोई सुरक्षित चाल नहीं छोड़ी: वह कहीं भी चलता, आप लाइन का तीसरा बोर्ड जीत सकते थे।
review-nobody-slipped = किसी से गलती नहीं हुई। दोनों अच्छा खेलें, तो बाज़ी ड्रॉ ही रहती है।
review-no-key-move = इस बाज़ी में कोई एक चाल खास नहीं दिखती।
review-lost-from-start = पेस्ट किए गए बोर्ड पर { $mark } की हार पहले से तय थी।
find-a-better-move = { $mark } के लिए इससे बेहतर चाल ढूँढें।
verdict-wins = इस चाल से जीत पक्की है।
verdict-holds = इस चाल से कम से कम ड्रॉ पक्का है।
verdict-loses = इस चाल में हार है।
verdict-holds-out = इससे हार कुछ देर टलती है, पर बाज़ी पहले ही हाथ से निकल चुकी थी।
verdict-better = यह बेहतर लगती है: आपके जीतने की संभावना { $old }% से बढ़कर { $chances }% हो गई।
verdict-better-still = इससे भी बेहतर एक चाल है।
verdict-same = यह लगभग वैसी ही लगती है: आपके जीतने की संभावना { $chances }% है, पहले { $old }% थी।
verdict-worse = यह कमज़ोर लगती है: आपके जीतने की संभावना { $old }% से घटकर { $chances }% रह गई।
verdict-chances = आपके जीतने की संभावना लगभग { $chances }% है। सबसे अच्छी चाल से { $best }% होती।

## Puzzles

making-puzzle = पहेली बन रही है।
find-the-win = { $moves } चाल में जीतकर दिखाएँ।
find-the-win-headline = { $moves } चाल में जीतें
puzzle-one-square = सिर्फ़ एक खाना जीत दिलाता है।
puzzle-try-larger = इस बोर्ड पर इससे मुश्किल पहेलियाँ नहीं हैं: 5×5 आज़माएँ।
puzzle-slipped = आपकी चाल ({ square }) से जीत का मौका छूट गया।
slip-block = इससे { $them } को { line } रोककर ड्रॉ करने का मौका मिला।
slip-time = इससे कोई खतरा नहीं बना, तो { $them } को ड्रॉ करने का समय मिल गया।
slip-draw = इससे { $them } को ड्रॉ करने का मौका मिला।
puzzle-slipped-headline = वहाँ नहीं!
puzzle-solved = पहेली हल हो गई!
puzzle-solved-late = शाबाश! आपने जीत का रास्ता ढूँढ लिया।
puzzle-helped = मदद लेने पर यह पहेली चूक में गिनी जाती है।

## The move list

move-list = चालें
move-name = चाल { $number }: { $mark }, { square }
grade-missed-win = जीत छूटी
grade-losing = हार वाली चाल
grade-mistake = गलती

## The graph of a game of Ultimate

graph = अनुमानित संभावना
graph-reading = { $mark } { $chances }%
graph-spoken = चाल { $number } पर अनुमानित संभावना: X { $x }%, O { $o }%

## Notices

copied = बाज़ी कॉपी हो गई।
pasted = पेस्ट की गई बाज़ी दो खिलाड़ियों के लिए खुलती है।
score-is-reset = स्कोर रीसेट हो गया। “पूर्ववत करें” से वह लौट आएगा।
score-is-back = स्कोर वापस आ गया।
game-left = छोड़ी हुई बाज़ी “पूर्ववत करें” से लौट आएगी।
practice-left = छोड़ा हुआ अभ्यास “पूर्ववत करें” से लौट आएगा।
back-in-game = बाज़ी वहीं से जारी है जहाँ आपने छोड़ी थी।
previous-game = यह पिछली बाज़ी है।
next-game = आप बाद वाली बाज़ी पर लौट आए हैं।
nothing-to-undo = पूर्ववत करने के लिए कोई चाल नहीं है।
nothing-to-redo = फिर से चलने के लिए कोई चाल नहीं है।
no-font = इस कंप्यूटर में { $language } का फ़ॉन्ट नहीं है, इसलिए खेल अंग्रेज़ी में है। Noto Sans जैसा कोई फ़ॉन्ट इंस्टॉल करें और खेल फिर से खोलें।
search-failed = चाल खोजी नहीं जा सकी। “पूर्ववत करें” दबाएँ या नई बाज़ी शुरू करें।

## The save

unsaved-second-window = यह बाज़ी सेव नहीं हो रही, क्योंकि सेव फ़ाइल पहले से दूसरी विंडो में खुली है। इसे रखना हो तो “बाज़ी कॉपी करें” चुनें।
unsaved-newer-version = यह बाज़ी सेव नहीं हो रही, क्योंकि सेव फ़ाइल नए वर्ज़न की है। उसे खोलने के लिए ज़ीरो-काटा अपडेट करें।
unsaved-changed-outside = यह बाज़ी सेव नहीं हो रही, क्योंकि सेव फ़ाइल में कोई और बाज़ी है। उसे खोलने के लिए ऐप बंद करके फिर चालू करें।
unsaved-no-folder = यह बाज़ी सेव नहीं हो रही, क्योंकि होम फ़ोल्डर नहीं है। इसे रखना हो तो “बाज़ी कॉपी करें” चुनें।
unsaved-disk-full = यह बाज़ी सेव नहीं हुई: डिस्क भर गई है। { $folder } जाँचें; अगले बदलाव पर फिर कोशिश होगी।
unsaved-read-only = यह बाज़ी सेव नहीं हुई: फ़ोल्डर में लिखा नहीं जा सकता। { $folder } जाँचें; अगले बदलाव पर फिर कोशिश होगी।
unsaved-other = यह बाज़ी सेव नहीं हुई: { $cause }। { $folder } जाँचें; अगले बदलाव पर फिर कोशिश होगी।
damage-too-long = सेव फ़ाइल खराब थी: वह 64 KiB से बड़ी है।
damage-not-text = सेव फ़ाइल खराब थी: वह टेक्स्ट नहीं है।
damage-no-version = सेव फ़ाइल खराब थी: उसमें मान्य वर्ज़न नहीं है।
damage-line = सेव फ़ाइल खराब थी: उसकी लाइन { $line } देखें।
damage-game = सेव फ़ाइल खराब थी: { $table } में कोई चाल या बोर्ड अमान्य है।
set-aside = अब उसका नाम { $file } है। वापस चाहिए तो उसे ठीक करके नाम save.toml रख दें।

## Pasted text

read-too-long = टेक्स्ट 64 KiB से बड़ा है; कोई बाज़ी इतनी लंबी नहीं होती।
read-not-text = टेक्स्ट UTF-8 में नहीं है।
read-empty = टेक्स्ट में कोई बाज़ी नहीं है। चालें 1,3 2,2 की तरह या बोर्ड X../.O./... की तरह लिखें।
read-unknown-board = “{ $text }” नाम का कोई बोर्ड नहीं है। बोर्ड ये हैं: { $names }।
read-two-boards = टेक्स्ट में { $named } बोर्ड लिखा है, लेकिन --board में { $asked } है।
read-title = शीर्षक से लगता है कि बोर्ड { $suggested } है। शुरू में { $suggested }: या { $assumed }: लिखकर बताएँ कि कौन-सा बोर्ड चाहिए।
read-but-turn = टेक्स्ट में “{ $text }” लिखा है, लेकिन इस बोर्ड पर { $mark } की बारी है।
read-but-won = टेक्स्ट में “{ $text }” लिखा है, लेकिन इस बोर्ड पर { $mark } जीत चुका है।
read-but-drawn = टेक्स्ट में “{ $text }” लिखा है, लेकिन इस बोर्ड पर बाज़ी ड्रॉ है।
read-but-x-starts = टेक्स्ट में “{ $text }” लिखा है, लेकिन यहाँ पहली चाल X की होती है। X और O को आपस में बदल दें।
read-but-row-first = टेक्स्ट में “{ $text }” लिखा है, लेकिन यहाँ पहले पंक्ति आती है, फिर कॉलम।
read-but-from-one = टेक्स्ट में “{ $text }” लिखा है, लेकिन यहाँ पंक्ति और कॉलम की गिनती ऊपर बाएँ कोने में 1 से शुरू होती है।
read-but-legend = टेक्स्ट में “{ $text }” लिखा है, लेकिन यहाँ 1 का मतलब X, -1 का O और 0 का खाली है। X, O या खाली खाने के लिए डॉट (.) लिखें।
read-move-in-words = “{ $text }” में चाल तो लगती है, पर सिर्फ़ पंक्ति और कॉलम लिखने हैं, जैसे 1,3।
read-several = टेक्स्ट में कई बाज़ियाँ हैं। एक बार में एक ही स्थिति दें।
read-beside-row = पंक्ति { $row } के बगल में लिखे शब्द बोर्ड के खाने नहीं हैं। उन्हें अलग लाइन में लिखें।
read-board-and-moves = टेक्स्ट में बोर्ड भी है और चाल भी। या तो सिर्फ़ बोर्ड रखें, या सिर्फ़ चालें।
read-o-moved-first = लगता है पहली चाल O ने चली है, लेकिन यहाँ पहले X चलता है। X और O को आपस में बदल दें।
read-not-a-move = चाल { $number } (“{ $text }”) में पंक्ति और कॉलम समझ नहीं आए। इसे 1,3 की तरह लिखें।
read-lettered = पंक्ति,कॉलम लिखें, जैसे 1,3: “{ $text }” में 1 का मतलब सबसे ऊपर भी हो सकता है और सबसे नीचे भी।
read-from-zero = चाल { $number } में 0 है; लगता है गिनती 0 से शुरू की गई है। हर पंक्ति और कॉलम के नंबर में 1 जोड़ें।
read-misnumbered = चाल { $number } पर किसी और चाल का नंबर लिखा है। देख लें कि कोई चाल छूटी तो नहीं।
read-wrong-mark = चाल { $number } पर बारी { $mark } की है, लेकिन टेक्स्ट में { $given } लिखा है। दोनों बारी-बारी से चलते हैं।
read-off-board = चाल { $number } बोर्ड से बाहर है: { $board } में पंक्तियाँ और कॉलम 1 से { $size } तक हैं।
read-name-the-board = दूसरे बोर्ड के लिए शुरू में उसका नाम लिखें, जैसे { $board }:
read-taken = चाल { $number } मान्य नहीं है: वह खाना पहले से भरा है ({ square })।
read-after-the-end = चाल { $number } मान्य नहीं है: बाज़ी पहले ही खत्म हो चुकी थी।
read-outside-board = चाल { $number } मान्य नहीं है: { place } के बोर्ड में चलना था।
read-closed-board = चाल { $number } मान्य नहीं है: { place } का बोर्ड बंद हो चुका था।
read-ultimate-grid = अल्टिमेट चालों से पढ़ा जाता है, बोर्ड की स्थिति से नहीं। चालें लिखें, जैसे ultimate: 5,5 4,6
read-either-board = ये चालें क्लासिक बोर्ड की भी हो सकती हैं और अल्टिमेट की भी। क्लासिक चालें 1,3 की तरह लिखें, या शुरू में लिखें ultimate:
read-only-for-ultimate = ये चालें अल्टिमेट की हैं, { $board } बोर्ड की नहीं। 1,3 की तरह पंक्ति और कॉलम लिखें।
read-seems-from-zero = लगता है गिनती 0 से शुरू की गई है। हर नंबर में 1 जोड़ें।
read-seems-board-and-square = लगता है चालों में बोर्ड और खाने के नंबर लिखे हैं। ऐसी चालें 5-3 की तरह लिखें।
read-seems-row-and-column = लगता है चालों में पंक्ति और कॉलम के नंबर लिखे हैं। ऐसी चालें 4,6 की तरह लिखें।
read-but-elsewhere = टेक्स्ट में “{ $text }” लिखा है, लेकिन अगली चाल उस बोर्ड में नहीं चलनी है।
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
read-mark-count = ऐसा बोर्ड किसी बाज़ी में नहीं बन सकता: इसमें { $x } X और { $o } O हैं, जबकि दोनों बारी-बारी से चलते हैं और शुरुआत X करता है।
read-both-have-lines = ऐसा बोर्ड किसी बाज़ी में नहीं बन सकता: X और O दोनों की लाइन बनी है, जबकि पहली लाइन बनते ही बाज़ी खत्म हो जाती है।
read-moved-after-win = ऐसा बोर्ड किसी बाज़ी में नहीं बन सकता: { $winner } के जीतने के बाद { $mark } ने चाल चली है।
read-moved-after-loss = ऐसा बोर्ड किसी बाज़ी में नहीं बन सकता: { $loser } के लाइन बनाकर हारने के बाद { $mark } ने चाल चली है।
read-separate-lines = ऐसा बोर्ड किसी बाज़ी में नहीं बन सकता: { $mark } की लाइनें एक ही आखिरी चाल से पूरी नहीं हो सकतीं।

## Help

help-title = कैसे खेलें
close-help = मदद बंद करें
page-advice = पेज को एक-एक लाइन करके पढ़ने के लिए Tab दबाएँ।
page-entry = { $term }: { $meaning }
help-rules = नियम
help-turns = बारी
help-turns-meaning = पहले X चलता है। किसी खाने पर क्लिक करें, या उसकी पंक्ति और कॉलम का नंबर लिखें।
help-lines = लाइनें
help-lines-meaning = लाइन आड़ी, खड़ी या तिरछी हो सकती है। बोर्ड भर जाए और कोई लाइन न बने, तो बाज़ी ड्रॉ होती है।
help-small-boards = छोटे बोर्ड
help-small-boards-meaning = छोटे बोर्ड में जो तीन की लाइन बना ले, बोर्ड उसका। भरा हुआ बोर्ड किसी को नहीं मिलता। आपको जीते हुए या भरे बोर्ड में भेजा जाए, तो किसी भी खुले बोर्ड में चल सकते हैं।
help-coach = कोच
help-wins-in-meaning = इस चाल को मिलाकर, ज़्यादा से ज़्यादा दो चाल में जीत। छोटे खाने में इसके लिए +2, हार के लिए −2 और ड्रॉ के लिए = दिखता है।
help-chances-meaning = अल्टिमेट में जिसकी बारी है, उसके जीतने की अनुमानित संभावना; ड्रॉ आधी जीत गिना जाता है। जीत और हार साबित की हुई होती हैं, पर यह सिर्फ़ अनुमान है।
help-looking = पिछली चालें
help-looking-meaning = लिस्ट से कोई चाल चुनें, या एक-एक चाल करके बाज़ी देखें। इससे कुछ नहीं बदलता।
help-practice = अभ्यास
help-practice-meaning = किसी पिछली स्थिति में चाल चलें, तो खेल वहीं से आगे बढ़ता है, पर स्कोर में नहीं जुड़ता। “पूर्ववत करें” से असली बाज़ी लौट आती है।
help-puzzles-meaning = सिर्फ़ एक खाना जीत दिलाता है। गलती होने पर, या “हिंट” या “विश्लेषण” देखने पर पहेली चूक में गिनी जाती है। जितनी पहेलियाँ हल करेंगे, अगली उतनी लंबी होंगी।
help-keys = कीबोर्ड
help-enter = Enter
help-enter-meaning = “पंक्ति” से “कॉलम” पर ले जाता है, और फिर चाल चलता है। आप “पंक्ति” में 2,3 भी लिख सकते हैं।
help-tab = Tab
help-tab-meaning = अगले कंट्रोल पर ले जाता है। पूरा बोर्ड एक ही कंट्रोल गिना जाता है।
help-arrows = तीर वाले बटन
help-arrows-meaning = ऊपर या नीचे का तीर बॉक्स से बोर्ड पर ले जाता है। वहाँ तीरों से खाना चुनें, और Enter या Space से चाल चलें।
help-digits = 1 से 9
help-digits-meaning = फ़ोकस 3×3 बोर्ड या अल्टिमेट के छोटे बोर्ड पर हो, तो खाने का नंबर दबाकर उसमें चाल चलें।

## About

close-about = बंद करें
about-version = वर्ज़न { $version }
about-notices = इस खेल में Inter फ़ॉन्ट और ओपन-सोर्स लाइब्रेरियाँ इस्तेमाल हुई हैं। उनके लाइसेंस नोटिस नीचे अंग्रेज़ी में हैं।
