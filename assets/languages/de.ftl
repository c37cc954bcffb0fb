### German. Model-made; no native speaker has reviewed it.

title = Tic-Tac-Toe

## Phrases

square = Zeile { $square-row }, Spalte { $square-column }
line =
    { $line-kind ->
        [row] Zeile { $line-row }
        [column] Spalte { $line-column }
       *[diagonal] die Diagonale
    }
in-line =
    { $line-kind ->
        [row] in Zeile { $line-row }
        [column] in Spalte { $line-column }
       *[diagonal] auf der Diagonale
    }
in-second =
    { $second-kind ->
        [row] in Zeile { $second-row }
        [column] in Spalte { $second-column }
        [other-diagonal] auf der anderen Diagonale
       *[diagonal] auf der Diagonale
    }
fork =
    { $second-kind ->
        [same] eine beidseitig offene Dreierreihe { in-line }
       *[other] eine Zwickmühle { in-line } und { in-second }
    }
place =
    { $place ->
        [top-left] oben links
        [top-middle] oben in der Mitte
        [top-right] oben rechts
        [middle-left] links in der Mitte
       *[centre] in der Mitte
        [middle-right] rechts in der Mitte
        [bottom-left] unten links
        [bottom-middle] unten in der Mitte
        [bottom-right] unten rechts
    }
in-moves =
    { $moves ->
        [one] in { $moves } Zug
       *[other] in { $moves } Zügen
    }

## Joining

two-sentences = { $first } { $second }
two-labels = { $first }, { $second }

## Boards and opponents

board-classic = Klassisch
board-misere = Misère
board-large = { $size }×{ $size }
board-ultimate = Ultimate
rule-ultimate = 3 Bretter in einer Reihe gewinnen
ultimate-rules = Wer drei kleine Bretter in einer Reihe erobert, gewinnt. Das Feld, auf das du setzt, bestimmt, in welchem Brett dein Gegner setzen muss.
tip-sent = { $mark } hat auf ein Feld { place } gesetzt, also setzt du im Brett { place }.
tip-freed = { $mark } hat auf ein Feld { place } gesetzt, aber das Brett { place } ist geschlossen. Also hast du freie Wahl.
tip-took = { $mark } hat mit drei in einer Reihe das Brett { place } erobert. Drei Bretter in einer Reihe gewinnen.
tip-ties = Ein Brett, das ohne Dreierreihe voll wird, zählt für niemanden. Ist kein Brett mehr offen, endet die Partie unentschieden.
rule-line-wins = { $length } in einer Reihe gewinnt
rule-line-loses = 3 in einer Reihe verliert
human = Zu zweit
human-note = Ihr wechselt euch ab
easy = Computer: Leicht
easy-note = Für Anfänger
medium = Computer: Mittel
medium-note = Lässt sich austricksen
hard = Computer: Schwer
hard-note = Denkt zwei Züge voraus
hard-ranked = Computer: Schwer { $rank }
hard-ranked-note = Stufen von 1 bis 8
perfect = Computer: Perfekt
perfect-note = Verliert nie
master = Computer: Meister
master-note = Gibt sein Bestes
puzzles = Rätsel
puzzles-note = Finde den Gewinnzug
ways-in = Klick auf ein Feld oder probier etwas anderes:
way-computer = Gegen den Computer spielen
way-computer-note = Vier Stufen, los geht’s mit „Leicht“
way-ultimate = Ultimate ausprobieren
way-ultimate-note = Neun Bretter in einem
way-friend = Zu zweit spielen
way-friend-note = Abwechselnd an diesem Computer
way-puzzles = Rätsel lösen
way-puzzles-note = Finde den einzigen Gewinnzug

## The header and the menu

board-picker = Brett: { $chosen }
opponent-picker = Gegner: { $chosen }
not-saved = Nicht gespeichert
play-as = Als { $mark } spielen
moves-first = Fängt an
theme = Design
theme-system = Systemdesign
theme-light = Helles Design
theme-dark = Dunkles Design
language-system = Systemsprache
language-no-font = Schriftart fehlt

## Commands

tooltip = { $purpose } ({ $key })
new-game = Neue Partie
new-game-purpose = Neue Partie; „Rückgängig“ holt die alte zurück
next-puzzle = Nächstes Rätsel
swap-sides = Seitenwechsel nach jeder Partie
undo = Rückgängig
redo = Wiederholen
hint = Tipp
hint-purpose = Zeigt und erklärt einen der besten Züge
values = Analyse
values-purpose = Zeigt für jedes Feld, wie die Partie ausgeht, wenn beide perfekt spielen
try-again = Neuer Versuch
try-again-purpose = Zum Üben kurz vor dem Fehler wieder einsteigen
show-me = Zeig’s mir
show-me-purpose = Führt den Beweis Zug für Zug vor
see-move = Zug { $number } ansehen
next-mistake = Nächster Fehler
previous-step = Zurück
next-step = Weiter
call-it-a-draw = Remis geben
try-medium = Auf zu „Mittel“
try-hard = Auf zu „Schwer“
try-perfect = Auf zu „Perfekt“
try-master = Auf zu „Meister“
easier = Leichter
harder = Schwerer
previous-move = Vorheriger Zug
next-move = Nächster Zug
first-move = Anfang der Partie
back-to-game = Zurück zur Partie
copy-game = Partie kopieren
paste-game = Partie einfügen
reset-score = Punkte zurücksetzen
animations = Animationen
zoom-in = Text vergrößern
zoom-out = Text verkleinern
reset-zoom = Normale Textgröße
full-screen = Vollbild
language = Sprache
menu = Menü
help = Hilfe
about = Info
quit = Beenden

## Keys

key-control = Strg
key-shift = Umschalt
key-plus = Plus
key-minus = Minus
key-page-up = Bild auf
key-page-down = Bild ab
key-home = Pos1
key-end = Ende

## The board and the fields

grid = Brett mit { $size } mal { $size } Feldern
square-empty = { square }, leer
square-marked = { square }, { $mark }
square-hint = Tipp
square-better = besseres Feld
square-move = Zug { $number }
square-sends = schickt { $mark } ins Brett { place }
square-frees = lässt { $mark } die freie Wahl unter den offenen Brettern
square-board-taken = das Brett { place } gehört { $mark }
square-board-full = das Brett { place } ist voll
square-foreseen = nur zur Ansicht
square-mistake = der Fehler
square-in-line = Teil der Reihe
tile-wins = Sieg in
tile-loses = Verlust in
row = Zeile
column = Spalte
play = Setzen

## The score

score-marks = X { $wins }, Remis { $draws }, O { $losses }
score-computer = Du { $wins }, Remis { $draws }, Computer { $losses }
score-players = Spieler 1: { $wins }, Remis { $draws }, Spieler 2: { $losses }
score-puzzles = Gelöst { $wins }, ungelöst { $losses }
count-wins = Siege { $count }
count-draws = Remis { $count }
count-player = Spieler { $player }: { $count }
count-solved = Gelöst { $count }
count-missed = Ungelöst { $count }
count-run = Serie { $run }
count-best = Rekord { $best }
score-runs = Serie { $run }, Rekord { $best }
count-you = Du { $count }
count-computer = Computer { $count }

## The status

to-move = { $mark } ist dran
to-move-spoken = { $mark } ist dran.
to-move-in = { $mark } ist dran und setzt im Brett { place }.
to-move-anywhere = { $mark } ist dran und darf sich ein offenes Brett aussuchen.
in-board = Im Brett { place }
in-any-board = Offenes Brett nach Wahl
took-board = { $mark } hat das Brett { place } erobert.
filled-board = Das Brett { place } ist voll und zählt für niemanden.
your-turn = Du bist dran
computers-turn = Der Computer ist dran
computer-won-headline = Der Computer gewinnt
played = { $mark } hat gesetzt: { square }.
thinking = Der Computer überlegt.
coach-thinking = Der Trainer überlegt.
status-search-failed = Zugsuche fehlgeschlagen.
practice = Übung.
no-line-left = Keine Reihe mehr möglich.
move-of = Zug { $number } von { $total }
move-of-spoken = Zug { $number } von { $total }.
looking-back = Rückblick.
that-lost = Ein Verlustzug.
that-missed = Ein verpasster Sieg.
that-mistake = Sieht nach einem Fehler aus.
better-square = Besseres Feld: { square }.
players-turn = Spieler { $player } ist dran.
player-won = Spieler { $player } gewinnt!
you-won = Du hast gewonnen!
computer-won = Der Computer hat gewonnen.
next-rank = Nächste Partie: Schwer { $rank }

wins = { $mark } gewinnt!
draw = Remis!
made-losing-line = { $mark } hat drei in einer Reihe.
no-line-of-boards = Niemand hat drei Bretter in einer Reihe.
value-wins = Sieg in { $moves }
value-draw = Remis
value-loses = Verlust in { $moves }
value-chances = etwa { $chances } %
tile-chances = { $chances }%

## Refused moves

taken = Das Feld ist schon besetzt! Nimm ein anderes.
no-such-row = Gib für die Zeile bitte eine Zahl von 1 bis { $size } ein.
no-such-column = Gib für die Spalte bitte eine Zahl von 1 bis { $size } ein.
game-over = Die Partie ist zu Ende. Fang eine neue an.
puzzle-over = Das Rätsel ist zu Ende. Weiter geht es mit „Nächstes Rätsel“.
wait-for-computer = Warte, bis der Computer gesetzt hat.
play-in = Setz im Brett { place }: Zeile { $first-row } bis { $last-row }, Spalte { $first-column } bis { $last-column }.
board-closed = Das Brett { place } ist geschlossen. Such dir ein offenes aus.
only-shown = Diese Züge sind nur zur Ansicht. Zum Spielen geh zurück zur Partie.

## Hints

hint-wins = { square }: Das gewinnt { in-line }.
hint-last-square = { square }: Das ist das letzte Feld, die Partie endet remis.
hint-no-lines-left = { square }: Das Feld ist so gut wie jedes andere, denn eine Reihe schafft niemand mehr.
hint-forks =
    { $second-kind ->
        [same] { square }: Das ergibt { fork }. { $them } kann nur ein Ende blockieren.
       *[other] { square }: Das ergibt { fork }. { $them } kann nur eine der zwei Drohungen abwehren.
    }
hint-blocks = { square }: Das blockiert { $them }. Sonst kann { $them } { in-line } gewinnen.
hint-takes-fork = { square }: Hier könnte { $them } sonst { fork } bauen.
hint-stops-fork = { square }: Das blockiert { line }, bevor { $them } sie für eine Zwickmühle nutzen kann.
hint-outruns-fork = { square }: Das droht, { in-line } zu gewinnen. { $them } muss blockieren und hat keine Zeit für eine Zwickmühle.
hint-threatens = { square }: Das droht, { in-line } zu gewinnen. { $them } muss also blockieren.
hint-builds-two = { square }: So baut { $us } an zwei Reihen zugleich, { in-line } und { in-second }.
hint-builds-and-spoils =
    { $second-kind ->
        [same] { square }: Das hilft { in-line } doppelt. { $us } baut an der eigenen Reihe und kommt { $them } in die Quere.
       *[other] { square }: Das hilft doppelt. { $us } baut { in-line } weiter und kommt { $them } { in-second } in die Quere.
    }
hint-spoils = { square }: Das stört { $them } { in-line }, bevor dort eine Reihe entstehen kann.
hint-builds = { square }: So baut { $us } { in-line } weiter, wo noch Platz für eine Reihe ist.
hint-crossroads = { square }: Hier kreuzen sich { $count } Reihen, die { $us } noch schaffen kann. Je mehr es sind, desto mehr Wege führen zum Sieg.

## Hints in misère

hint-leaves-only-lines = { square }: Das gewinnt. Egal, wohin { $them } dann setzt: { $them } vollendet eine Reihe und verliert.
hint-must-complete = { square }: Das verliert mit einer Reihe { in-line }, aber { $us } hat kein sicheres Feld mehr.
hint-opens-mirror = { square }: Nur dieser Anfang ist sicher. Spiegle danach jeden Zug von O an der Mitte: Setz immer genau gegenüber.
hint-mirrors = { square }: Das spiegelt den Zug von O an der Mitte. Setzt X immer genau gegenüber, hat X nie zuerst eine Reihe.
hint-leaves-trap = { square }: Das nimmt { $them } ein sicheres Feld weg. Frei bleibt das Feld, mit dem { $them } die Reihe { in-line } vollenden würde.
hint-never-a-line = { square }: Hier kann { $us } nie eine Reihe bekommen, denn in jeder Reihe durch dieses Feld steht schon ein { $them }.
hint-on-one-line = { square }: Hier kann { $us } nur { in-line } eine Reihe bekommen. Je weniger Reihen durch ein Feld gehen, desto sicherer ist es.
hint-keeps-apart = { square }: So bleiben die { $us } verstreut. Der Zug bringt keine zwei in eine Reihe, die { $us } noch vollenden könnte.
hint-no-line-yet = { square }: Hier bekommt { $us } keine Reihe. Wer zuerst kein sicheres Feld mehr hat, verliert.

## Hints on Ultimate

hint-looks-best = { square }: Das scheint am besten.
hint-forces-win = { square }: Das gewinnt.
hint-holds-draw = { square }: Das sichert das Remis.
hint-resists = { square }: So hält man am längsten durch.
effect-wins = { $us } erobert das Brett { place }, das dritte in einer Reihe.
effect-no-safe-move = Nach jeder Antwort von { $them } kann { $us } die Partie gewinnen.
effect-lines-up = { $us } erobert das Brett { place } und braucht nur noch eins.
effect-breaks-line = { $us } erobert das Brett { place }, das { $them } zum Sieg fehlte.
effect-takes = { $us } erobert das Brett { place }.
effect-saves-game = { $us } rettet das Brett { place }, das { $them } zum Sieg fehlt.
effect-saves = { $us } blockiert { $them } und rettet so das Brett { place }.
effect-forces-board = Nach jeder Antwort von { $them } kann { $us } ein Brett erobern.
effect-threatens-game = { $us } droht, das Brett { place } und damit die Partie zu gewinnen.
effect-forces-gift = Nach jeder Antwort von { $them } bekommt { $us } ein Brett oder freie Wahl.
effect-baits = Erobert { $them } ein Brett, kann { $us } auch eins erobern.
effect-threatens = { $us } bildet im Brett { place } eine Zweierreihe.
effect-guards-game = { $us } verhindert, dass { $them } im Brett { place } die Partie gewinnt.
effect-keeps-out = { $us } verhindert, dass { $them } das Brett { place } erobert.
effect-nothing = { $them } kann kein Brett erobern und hat keine freie Wahl.
effect-useless-board = { $them } muss in ein Brett, das { $them } für den Sieg nichts nützt.
effect-keeps-threats = { $them } kann weder ein Brett erobern noch { $us } blockieren.
effect-nothing-to-do = { $them } kann weder eine Zweierreihe bilden noch eine blockieren.
others-alike =
    { $count ->
        [1] Ein anderer Zug ist etwa gleich gut.
       *[other] Andere Züge sind etwa gleich gut.
    }
at-a-price = Der Nachteil: { $price }
price-game = { $them } muss ins Brett { place } und kann dort die Partie gewinnen.
price-free-game = { $them } hat freie Wahl und kann im Brett { place } die Partie gewinnen.
price-board = { $them } muss ins Brett { place } und kann es erobern.
price-free-board = { $them } hat freie Wahl und kann das Brett { place } erobern.
price-boards = { $them } hat freie Wahl und kann eins von { $count } Brettern erobern.
price-choice = { $them } hat freie Wahl.
taking-gives-game = Erobert man das Brett { place }, kann { $them } die Partie gewinnen.
taking-gives-board = Erobert man das Brett { place }, kann { $them } auch eins erobern.
taking-gives-choice = Erobert man das Brett { place }, hat { $them } freie Wahl.
taking-sends = Ein Brett zu erobern, würde { $them } ins Brett { place } schicken.

## Show me

proof-wins = Wenn beide perfekt spielen, gewinnt { $mark }.
proof-tempting = { square }: Das ist verlockend, verliert aber.
proof-lost = Nach Zug { $number } gewinnt { $mark } gegen jede Verteidigung.
proof-title-wins = So gewinnt { $mark }
proof-title-lost = Warum Zug { $number } verliert
proof-title-tempting = Warum nicht dort?
proof-title-instead = So geht’s zum Sieg
step-of = Schritt { $number } von { $total }
step-of-spoken = Schritt { $number } von { $total }.
step-plays = { $mark } setzt: { square }.
step-threatens = { $mark } droht, { in-line } zu gewinnen.
step-blocks = { $mark } muss { line } blockieren.
step-blocks-and-threatens = { $mark } blockiert und droht, { in-line } zu gewinnen.
step-blocks-one = { $mark } kann nur eine Drohung abwehren, { line } bleibt offen.
step-forks = { $mark } baut { fork }.
step-builds-two = { $mark } baut an zwei Reihen zugleich: { in-line } und { in-second }.
step-builds = { $mark } baut { in-line } weiter.
step-best = Einen besseren Zug hat { $mark } nicht.
step-wins = { $mark } gewinnt mit der Reihe { in-line }.
step-safe = { $mark } nimmt ein sicheres Feld. Für { $them } { $count ->
        [0] bleibt keins mehr
        [one] bleibt noch eins
       *[other] bleiben noch { $count }
    }.
step-loses = { $mark } hat kein sicheres Feld mehr und verliert mit der Reihe { in-line }.

## The review

review-lost = Zug { $number } hat { $mark } die Partie gekostet.
review-you-lost = Zug { $number } hat dich die Partie gekostet.
review-losing-move = Zug { $number } von { $mark } war ein Verlustzug.
review-your-losing-move = Dein Zug { $number } war ein Verlustzug.
review-did-not-block = In Zug { $number } hat { $mark } { line } nicht blockiert.
review-you-did-not-block = In Zug { $number } hast du { line } nicht blockiert.
review-already-lost = Schon Zug { $number } hatte die Partie gekostet.
review-missed = In Zug { $number } hätte { $mark } gewinnen können.
review-you-missed = In Zug { $number } hättest du gewinnen können.
review-mistake = Zug { $number } von { $mark } sieht nach einem Fehler aus.
review-your-mistake = Dein Zug { $number } sieht nach einem Fehler aus.
review-slipped-away = Die Partie ist { $mark } nach und nach entglitten.
review-you-slipped-away = Die Partie ist dir nach und nach entglitten.
review-costliest = Zug { $number } hat am meisten gekostet.
review-was-safe = { square } wäre sicher gewesen.
review-would-win = { square } hätte gewonnen.
review-would-hold-out = Mit { square } hätte die Partie länger gedauert.
review-looks-better = { square } scheint besser.
lost-line = Danach konnte { $winner } eine Reihe vollenden.
lost-two-ways = Danach konnte { $winner } eine Zwickmühle bauen.
lost-open-three = Danach konnte { $winner } eine beidseitig offene Dreierreihe bauen.
lost-safe-squares = So konnte { $winner } die sicheren Felder aufbrauchen.
lost-own-line = Damit standen drei in einer Reihe.
lost-by-force = Danach konnte { $winner } den Sieg erzwingen.
sent-to-closed = Der Zug schickt { $them } in ein geschlossenes Brett.
allows-reply = Der Zug erlaubt die Antwort { square }.
missed-line = { square }: Das hätte eine Reihe vollendet.
missed-two-ways = { square }: Das hätte zu einer Zwickmühle geführt.
missed-open-three = { square }: Das hätte zu einer beidseitig offenen Dreierreihe geführt.
won-line = Du hast die Lücke gesehen, die der Computer gelassen hat.
won-two-ways = Deine Zwickmühle hat gesessen: Der Computer konnte nicht beide Reihen blockieren.
won-open-three = Du hast eine offene Dreierreihe gebaut, und der Computer konnte nicht beide Enden blockieren.
won-safe-squares = Du hast dem Computer kein sicheres Feld gelassen.
won-own-line = Du bist jeder Reihe ausgewichen, und der Computer ist in eine hineingetappt.
won-no-safe-move = Dem Computer blieb kein sicherer Zug: Nach jedem konntest du das dritte Brett in einer Reihe erobern.
review-nobody-slipped = Niemand hat gepatzt. Wenn beide gut spielen, gibt es ein Remis.
review-no-key-move = In dieser Partie sticht kein Zug heraus.
review-lost-from-start = Schon die eingefügte Stellung war für { $mark } verloren.
find-a-better-move = Finde einen besseren Zug für { $mark }.
verdict-wins = Das gewinnt.
verdict-holds = Das hält remis.
verdict-loses = Das verliert.
verdict-holds-out = Das hält länger stand, aber die Partie war schon verloren.
verdict-better = Das sieht besser aus: Deine Chancen steigen von { $old } % auf { $chances } %.
verdict-better-still = Es gibt einen noch besseren Zug.
verdict-same = Das sieht etwa gleich aus: Deine Chancen liegen bei { $chances } %, vorher bei { $old } %.
verdict-worse = Das sieht schlechter aus: Deine Chancen sinken von { $old } % auf { $chances } %.
verdict-chances = Damit liegen deine Chancen bei etwa { $chances } %. Der beste Zug bringt { $best } %.

## Puzzles

making-puzzle = Rätsel wird erstellt.
find-the-win = Gewinne { in-moves }.
find-the-win-headline = Gewinne { in-moves }
puzzle-one-square = Nur ein Feld führt zum Sieg.
puzzle-try-larger = Schwerer wird es auf diesem Brett nicht: Probier 5×5.
puzzle-slipped = Mit deinem Zug ({ square }) ist der Sieg dahin.
slip-block = So konnte { $them } { line } blockieren und ein Unentschieden retten.
slip-time = Der Zug droht nichts, also hat { $them } Zeit, ein Unentschieden zu retten.
slip-draw = So konnte { $them } ein Unentschieden retten.
puzzle-slipped-headline = Leider nicht dort!
puzzle-solved = Gelöst!
puzzle-solved-late = Gut gemacht! Du hast die Lösung gefunden.
puzzle-helped = Mit Hilfestellung zählt das Rätsel als ungelöst.

## The move list

move-list = Züge
move-name = Zug { $number }: { $mark }, { square }
grade-missed-win = Sieg verpasst
grade-losing = Verlustzug
grade-mistake = Fehler

## The graph of a game of Ultimate

graph = Geschätzte Chancen
graph-reading = { $mark } { $chances } %
graph-spoken = Geschätzte Chancen bei Zug { $number }: X { $x } %, O { $o } %

## Notices

copied = Die Partie wurde kopiert.
pasted = Eine eingefügte Partie öffnet sich im Modus „Zu zweit“.
score-is-reset = Die Punkte stehen auf 0. „Rückgängig“ holt sie zurück.
score-is-back = Die Punkte sind wieder da.
game-left = „Rückgängig“ holt die verlassene Partie zurück.
practice-left = „Rückgängig“ holt die verlassene Übung zurück.
back-in-game = Es geht dort weiter, wo du aufgehört hast.
previous-game = Das ist die vorherige Partie.
next-game = Das ist wieder die spätere Partie.
nothing-to-undo = Es gibt keinen Zug, der sich rückgängig machen lässt.
nothing-to-redo = Es gibt keinen Zug, der sich wiederholen lässt.
no-font = Auf diesem Computer fehlt eine Schriftart für { $language }, deshalb ist das Spiel auf Englisch. Installiere eine, etwa Noto Sans, und starte das Spiel neu.
search-failed = Die Zugsuche ist fehlgeschlagen. Wähle „Rückgängig“ oder fang eine neue Partie an.

## The save

unsaved-second-window = Diese Partie wird nicht gespeichert, weil ein anderes Fenster den Spielstand zuerst geöffnet hat. Mit „Partie kopieren“ kannst du sie sichern.
unsaved-newer-version = Diese Partie wird nicht gespeichert, weil der Spielstand aus einer neueren Version stammt. Aktualisiere Tic-Tac-Toe, um ihn zu öffnen.
unsaved-changed-outside = Diese Partie wird nicht gespeichert, weil der Spielstand eine andere enthält. Starte das Spiel neu, um die andere zu öffnen.
unsaved-no-folder = Diese Partie wird nicht gespeichert, weil der persönliche Ordner fehlt. Mit „Partie kopieren“ kannst du sie sichern.
unsaved-disk-full = Diese Partie wurde nicht gespeichert: Der Datenträger ist voll. Prüfe { $folder }. Bei der nächsten Änderung versucht es das Spiel erneut.
unsaved-read-only = Diese Partie wurde nicht gespeichert: Der Ordner ist schreibgeschützt. Prüfe { $folder }. Bei der nächsten Änderung versucht es das Spiel erneut.
unsaved-other = Diese Partie wurde nicht gespeichert: { $cause }. Prüfe { $folder }. Bei der nächsten Änderung versucht es das Spiel erneut.
damage-too-long = Der Spielstand war beschädigt: Er ist größer als 64 KiB.
damage-not-text = Der Spielstand war beschädigt: Er ist keine Textdatei.
damage-no-version = Der Spielstand war beschädigt: Eine gültige Versionsnummer fehlt.
damage-line = Der Spielstand war beschädigt, siehe Zeile { $line }.
damage-game = Der Spielstand war beschädigt: { $table } enthält einen ungültigen Zug oder ein ungültiges Brett.
set-aside = Die Datei heißt jetzt { $file }. Um sie wieder zu nutzen, repariere sie und benenne sie in save.toml um.

## Pasted text that cannot be read

read-too-long = Der Text ist größer als 64 KiB und damit zu lang für eine Partie.
read-not-text = Der Text ist nicht in UTF-8 kodiert.
read-empty = Im Text steht keine Partie. Schreib Züge wie 1,3 2,2 oder ein Brett wie X../.O./...
read-unknown-board = Ein Brett „{ $text }“ gibt es nicht. Zur Wahl stehen { $names }.
read-two-boards = Der Text nennt das Brett { $named }, aber bei --board steht { $asked }.
read-title = Der Titel deutet auf das Brett { $suggested } hin. Schreib { $suggested }: oder { $assumed }: an den Anfang, damit klar ist, welches du meinst.
read-but-turn = Im Text steht „{ $text }“, aber in dieser Stellung ist { $mark } dran.
read-but-won = Im Text steht „{ $text }“, aber in dieser Stellung hat { $mark } gewonnen.
read-but-drawn = Im Text steht „{ $text }“, aber diese Stellung ist remis.
read-but-x-starts = Im Text steht „{ $text }“, aber hier fängt X an. Vertausche X und O.
read-but-row-first = Im Text steht „{ $text }“, aber hier kommt erst die Zeile und dann die Spalte.
read-but-from-one = Im Text steht „{ $text }“, aber hier werden Zeilen und Spalten von oben links gezählt, beginnend mit 1.
read-but-legend = Im Text steht „{ $text }“, aber hier bedeutet 1 ein X, -1 ein O und 0 ein leeres Feld. Schreib X, O oder für leere Felder einen Punkt.
read-move-in-words = „{ $text }“ enthält wohl einen Zug, aber mehr als nur Zeile und Spalte. Schreib ihn in der Form 1,3.
read-several = Der Text enthält mehrere Partien. Gib immer nur eine Stellung an.
read-beside-row = Die Wörter neben Zeile { $row } sind keine Felder. Schreib sie in eine eigene Textzeile.
read-board-and-moves = Der Text enthält sowohl ein Brett als auch einen Zug. Lass entweder nur das Brett oder nur die Züge stehen.
read-o-moved-first = Anscheinend hat O angefangen, aber hier fängt X an. Vertausche X und O.
read-not-a-move = Zug { $number } („{ $text }“) besteht nicht aus Zeile und Spalte. Schreib ihn in der Form 1,3.
read-lettered = Schreib Zeile,Spalte, zum Beispiel 1,3. Bei „{ $text }“ könnte die 1 oben oder unten sein.
read-from-zero = Zug { $number } enthält eine 0, also wird wohl ab 0 gezählt. Erhöhe jede Zeile und Spalte um 1.
read-misnumbered = Zug { $number } hat die Nummer eines anderen Zugs. Prüfe, ob ein Zug fehlt.
read-wrong-mark = Bei Zug { $number } ist { $mark } dran, aber im Text steht { $given }. Es wird abwechselnd gesetzt.
read-off-board = Zug { $number } liegt außerhalb des Bretts { $board }: Zeilen und Spalten gehen dort von 1 bis { $size }.
read-name-the-board = Meinst du ein anderes Brett, schreib seinen Namen an den Anfang, etwa { $board }:
read-taken = Zug { $number } ist ungültig: Das Feld ({ square }) ist schon besetzt.
read-after-the-end = Zug { $number } ist ungültig: Die Partie war schon zu Ende.
read-outside-board = Zug { $number } ist ungültig: Es musste im Brett { place } gesetzt werden.
read-closed-board = Zug { $number } ist ungültig: Das Brett { place } war geschlossen.
read-ultimate-grid = Ultimate wird als Zugfolge gelesen, nicht als Stellung. Schreib die Züge auf, etwa ultimate: 5,5 4,6
read-either-board = Diese Züge passen zum klassischen Brett und zu Ultimate. Schreib klassische Züge in der Form 1,3 oder beginne mit ultimate:
read-only-for-ultimate = Diese Züge gehören zu Ultimate, nicht zum Brett { $board }. Schreib Zeile und Spalte, etwa 1,3.
read-seems-from-zero = Die Zählung beginnt wohl bei 0. Erhöhe jede Zahl um 1.
read-seems-board-and-square = Die Züge nennen wohl Brett und Feld. Schreib solche Züge in der Form 5-3.
read-seems-row-and-column = Die Züge nennen wohl Zeile und Spalte. Schreib solche Züge in der Form 4,6.
read-but-elsewhere = Im Text steht „{ $text }“, aber der letzte Zug schickt den Gegner nicht in dieses Brett.
read-bare-numbers = Zahlen allein sind nicht eindeutig. Schreib Züge wie 1,3 2,2 oder ein Brett wie X../.O./...
read-zero = In Feld { $number } steht 0. Das kann O oder leer bedeuten. Schreib den Buchstaben O oder einen Punkt.
read-not-a-square = In Feld { $number } steht „{ $text }“. Schreib X, O oder für leere Felder einen Punkt.
read-gaps = Die Lücken in Zeile { $row } könnten leere Felder sein. Schreib für jedes leere Feld einen Punkt.
read-row-length = Bei { $rows } Zeilen braucht jede { $rows } Felder, aber Zeile { $row } hat { $found }. Schreib für jedes leere Feld einen Punkt.
read-square-count = Ein Brett hat 9, 16 oder 25 Felder, nicht { $found }. Schreib für jedes leere Feld einen Punkt.
read-wrong-size = Der Text hat { $found } Felder, aber das Brett { $board } hat { $count }.
read-mark-count = Diese Stellung ist unmöglich: Sie hat { $x }-mal X und { $o }-mal O, aber gesetzt wird abwechselnd, und X fängt an.
read-both-have-lines = Diese Stellung ist unmöglich: X und O haben beide eine Reihe, aber schon die erste beendet die Partie.
read-moved-after-win = Diese Stellung ist unmöglich: { $mark } hat noch gesetzt, als { $winner } schon gewonnen hatte.
read-moved-after-loss = Diese Stellung ist unmöglich: { $mark } hat noch gesetzt, als { $loser } schon mit einer Reihe verloren hatte.
read-separate-lines = Diese Stellung ist unmöglich: Die Reihen von { $mark } können nicht alle mit dem letzten Zug entstanden sein.

## Help

help-title = So wird gespielt
close-help = Hilfe schließen
page-advice = Tab liest die Seite Zeile für Zeile vor.
page-entry = { $term }: { $meaning }
help-rules = Regeln
help-turns = Ablauf
help-turns-meaning = X fängt an. Klick auf ein Feld oder gib Zeile und Spalte ein.
help-lines = Reihen
help-lines-meaning = Eine Reihe verläuft waagerecht, senkrecht oder diagonal. Ist das Brett voll und niemand hat eine Reihe, endet die Partie remis, also unentschieden.
help-small-boards = Kleine Bretter
help-small-boards-meaning = Mit drei in einer Reihe eroberst du ein kleines Brett. Ein volles zählt für niemanden. Wer in ein erobertes oder volles Brett geschickt wird, darf sich ein offenes aussuchen.
help-coach = Der Trainer
help-wins-in-meaning = Ein Sieg in höchstens zwei Zügen, diesen mitgezählt. Auf kleinen Feldern steht dafür +2, bei Verlust −2 und bei Remis =.
help-chances-meaning = Bei Ultimate die geschätzten Chancen der Seite, die dran ist; ein Remis zählt halb. Anders als Sieg oder Verlust ist das nicht bewiesen.
help-looking = Rückblick
help-looking-meaning = Wähle einen Zug in der Liste oder geh die Partie Zug für Zug durch. Dabei ändert sich nichts.
help-practice = Übung
help-practice-meaning = Setzt du in einer früheren Stellung, spielst du von dort aus ohne Punkte weiter. Mit „Rückgängig“ kommst du zurück zur Partie.
help-puzzles-meaning = Nur ein Feld führt zum Sieg. Nach einem Fehler, „Tipp“ oder „Analyse“ zählt das Rätsel als ungelöst. Je mehr du löst, desto länger wird der Weg zum Sieg.
help-keys = Tasten
help-enter = Eingabetaste
help-enter-meaning = Springt von „Zeile“ zu „Spalte“ und setzt dann. Du kannst bei „Zeile“ auch 2,3 eingeben.
help-tab = Tab
help-tab-meaning = Springt zum nächsten Element. Das Brett zählt als ein Element.
help-arrows = Pfeiltasten
help-arrows-meaning = Pfeil nach oben oder unten führt vom Eingabefeld zum Brett. Dort wählst du mit den Pfeiltasten ein Feld und setzt mit der Eingabe- oder Leertaste.
help-digits = 1 bis 9
help-digits-meaning = Setzt auf das Feld mit dieser Ziffer, wenn ein 3×3-Brett oder ein kleines Brett in Ultimate den Fokus hat.

## About

close-about = Schließen
about-version = Version { $version }
about-notices = Das Spiel nutzt die Schriftart Inter und Open-Source-Bibliotheken. Ihre Lizenzhinweise folgen auf Englisch.
