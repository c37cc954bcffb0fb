### German. Model-made; no native speaker has reviewed it.

title = Tic-Tac-Toe

## Phrases

square = Zeile { $square-row }, Spalte { $square-column }
the-square = das Feld in { square }
The-square = Das Feld in { square }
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
        [same] eine Dreierkette mit zwei freien Enden ({ in-line })
       *[other] zwei Wege zum Sieg ({ in-line } und { in-second })
    }
place =
    { $place ->
        [top-left] oben links
        [top-middle] oben in der Mitte
        [top-right] oben rechts
        [middle-left] links in der Mitte
       *[centre] im Zentrum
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
rule-ultimate = Drei kleine Bretter in Reihe gewinnen
ultimate-rules = Erobere drei kleine Bretter in einer Reihe. Dein Feld im kleinen Brett bestimmt, in welchem Brett als Nächstes gesetzt werden muss.
rule-line-wins =
    { $length ->
        [3] Dreierlinie gewinnt
       *[4] Viererlinie gewinnt
    }
rule-line-loses = Dreierlinie verliert
human = Zwei Spieler
human-note = Abwechselnd
easy = Computer: Leicht
easy-note = Für Anfänger
medium = Computer: Mittel
medium-note = Lässt sich austricksen
hard = Computer: Schwer
hard-note = Denkt zwei Züge voraus
perfect = Computer: Perfekt
perfect-note = Verliert nie
master = Computer: Meister
master-note = Gibt alles
puzzles = Rätsel
puzzles-note = Finde den Sieg
ways-in = Klick auf ein Feld oder probier etwas anderes:
way-computer = Gegen den Computer spielen
way-computer-note = Vier Stufen, zuerst Leicht
way-ultimate = Probier Ultimate
way-ultimate-note = Neun Bretter in einem
way-friend = Zu zweit spielen
way-friend-note = Abwechselnd an diesem Computer
way-puzzles = Rätsel lösen
way-puzzles-note = Finde das eine Feld, das gewinnt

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
new-game = Neues Spiel
new-game-purpose = Neues Spiel; „Zurück“ holt das alte wieder
next-puzzle = Neues Rätsel
swap-sides = Jedes Spiel Seiten tauschen
undo = Zurück
redo = Vor
hint = Tipp
hint-purpose = Markiert einen der besten Züge und sagt, warum
values = Werte
values-purpose = Zeigt, wozu jedes Feld führt, wenn beide so gut wie möglich spielen
try-again = Nochmal
try-again-purpose = Macht direkt vor dem Fehler weiter, als Übung
show-me = Zeig mal
show-me-purpose = Spielt den Beweis Schritt für Schritt vor
see-move = Zug { $number } ansehen
previous-step = Davor
next-step = Weiter
call-it-a-draw = Unentschieden geben
try-medium = Probier Mittel
try-hard = Probier Schwer
try-perfect = Probier Perfekt
try-master = Probier Meister
easier = Leichter
harder = Schwerer
previous-move = Voriger Zug
next-move = Nächster Zug
first-move = Spielanfang
back-to-game = Zurück zum Spiel
copy-game = Spiel kopieren
paste-game = Spiel einfügen
reset-score = Punkte auf 0
animations = Animationen
zoom-in = Text größer
zoom-out = Text kleiner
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
square-frees = lässt { $mark } in jedem offenen Brett setzen
square-board-taken = das Brett { place } gehört { $mark }
square-board-full = das Brett { place } ist voll
square-foreseen = nur gezeigt
square-mistake = der Fehler
square-in-line = Teil der Linie
tile-wins = Siegt in
tile-loses = Verliert in
row = Zeile
column = Spalte
play = Setzen

## The score

score-marks = X { $wins }, Remis { $draws }, O { $losses }
score-computer = Du { $wins }, Remis { $draws }, Computer { $losses }
score-players = Spieler 1: { $wins }, Remis { $draws }, Spieler 2: { $losses }
score-puzzles = Gelöst { $wins }, verpasst { $losses }
count-wins = Siege { $count }
count-draws = Remis { $count }
count-player = Spieler { $player }: { $count }
count-solved = Gelöst { $count }
count-missed = Verpasst { $count }
count-run = Serie { $run }
count-best = Rekord { $best }
score-runs = { $run } in Folge, Rekord { $best }
count-you = Du { $count }
count-computer = Computer { $count }

## The status

to-move = { $mark } ist dran
to-move-spoken = { $mark } ist dran.
to-move-in = { $mark } ist dran, im Brett { place }.
to-move-anywhere = { $mark } ist dran, in einem beliebigen offenen Brett.
in-board = Im Brett { place }
in-any-board = In jedem offenen Brett
took-board = { $mark } hat das Brett { place } erobert.
filled-board = Das Brett { place } ist voll und zählt für niemanden.
your-turn = Du bist dran
computers-turn = Computer ist dran
computer-won-headline = Computer gewinnt
played = { $mark } hat auf { square } gesetzt.
thinking = Der Computer überlegt.
status-search-failed = Suche fehlgeschlagen.
practice = Übung.
no-line-left = Keine Linie mehr möglich.
move-of = Zug { $number } von { $total }
move-of-spoken = Zug { $number } von { $total }.
looking-back = Rückblick.
that-lost = Ein Verlustzug.
that-missed = Sieg verpasst.
that-mistake = Das war wohl ein Fehler.
players-turn = Spieler { $player } ist dran.
player-won = Spieler { $player } gewinnt!
you-won = Du gewinnst!
computer-won = Der Computer gewinnt.

wins = { $mark } gewinnt!
draw = Unentschieden!
made-losing-line = { $mark } hat eine Dreierlinie.
value-wins = Siegt { in-moves }
value-draw = Remis
value-loses = Verliert { in-moves }
value-chances = etwa { $chances } %
tile-chances = { $chances }%

## Refused moves

taken = Dieses Feld ist schon besetzt! Versuch es noch einmal.
no-such-row = Die Zeile muss eine Zahl von 1 bis { $size } sein. Versuch es noch einmal.
no-such-column = Die Spalte muss eine Zahl von 1 bis { $size } sein. Versuch es noch einmal.
game-over = Das Spiel ist aus. Starte ein neues Spiel.
wait-for-computer = Warte auf den Zug des Computers.
play-in = Setze im Brett { place }: Zeilen { $first-row } bis { $last-row }, Spalten { $first-column } bis { $last-column }.
board-closed = Das Brett { place } ist geschlossen. Setze in einem offenen Brett.
only-shown = Diese Züge werden nur gezeigt. Zum Spielen geh zurück zum Spiel.

## Hints

hint-wins = { The-square } bringt den Sieg: Es vervollständigt { line }.
hint-last-square = { The-square } ist das letzte, und damit endet das Spiel unentschieden.
hint-no-lines-left = { The-square } ist so gut wie jedes andere, denn niemand kann mehr eine Linie bilden.
hint-forks =
    { $second-kind ->
        [same] { The-square } schafft { fork }; { $them } kann nur ein Ende blockieren.
       *[other] { The-square } schafft { fork }; { $them } kann nur einen davon blockieren.
    }
hint-blocks = { The-square } blockiert { $them }, denn { $them } ist kurz davor, { line } zu vervollständigen.
hint-takes-fork = Nimm { the-square }: Dort könnte { $them } { fork } schaffen.
hint-stops-fork = { The-square } blockiert { line }, bevor { $them } damit zwei Wege zum Sieg schaffen kann.
hint-outruns-fork = Mit { square } drohst du, { line } zu vervollständigen; { $them } muss blockieren und hat keine Zeit, zwei Wege zum Sieg zu schaffen.
hint-threatens = Mit { square } drohst du, { line } zu vervollständigen; also muss { $them } blockieren.
hint-builds-two = { The-square } baut gleich zwei Linien von { $us } aus: { in-line } und { in-second }.
hint-builds-and-spoils =
    { $second-kind ->
        [same] { The-square } hilft { in-line } doppelt: Es baut die Linie von { $us } aus und stört { $them }.
       *[other] { The-square } hilft doppelt: Es bringt { $us } { in-line } voran und stört { $them } { in-second }.
    }
hint-spoils = { The-square } stört { $them } { in-line }, bevor die Linie dort wachsen kann.
hint-builds = { The-square } bringt { $us } { in-line } voran. Dort hat { $us } noch Platz für eine Linie.
hint-crossroads = { The-square } liegt auf { $count } Linien, die für { $us } noch offen sind; je mehr offene Linien, desto mehr Wege zum Sieg.

## Hints in misère

hint-leaves-only-lines = { The-square } bringt den Sieg: Egal, wohin { $them } als Nächstes setzt, { $them } bildet eine Linie und verliert.
hint-must-complete = { The-square } vervollständigt { line } und führt zur Niederlage, aber { $us } hat kein sicheres Feld mehr.
hint-opens-mirror = { The-square } ist der einzige sichere Anfang; mach dann jeden Zug von O auf der anderen Seite der Mitte nach.
hint-mirrors = Mit { square } machst du den Zug von O auf der anderen Seite der Mitte nach; wenn X so weitermacht, bildet X nie die erste Linie.
hint-leaves-trap = { The-square } nimmt { $them } ein sicheres Feld weg und lässt das übrig, mit dem { $them } { line } vervollständigen würde.
hint-never-a-line = { The-square } kann nie zu einer Linie von { $us } gehören, denn auf jeder Linie durch dieses Feld steht schon ein { $them }.
hint-on-one-line = { The-square } liegt nur auf einer Linie, die { $us } vervollständigen könnte: { in-line }; Felder auf wenigen Linien sind am sichersten.
hint-keeps-apart = { The-square } hält die Zeichen von { $us } getrennt: Es bringt keine zwei davon auf eine Linie, die { $us } vervollständigen könnte.
hint-no-line-yet = { The-square } ergibt für { $us } keine Linie; wer zuerst kein sicheres Feld mehr hat, verliert.

## Hints on Ultimate. $idea is one of the sentences below, which are also the steps of Show me.

hint-looks-best = { The-square } sieht am besten aus: { $idea }
hint-forces-win = { The-square } bringt den Sieg: { $idea }
hint-holds-draw = { The-square } hält das Unentschieden: { $idea }
hint-resists = Mit { square } hältst du am längsten durch: { $idea }
idea-wins = { $us } erobert das Brett { place } und hat drei Bretter in einer Reihe.
idea-cannot-stop = { $us } hat keinen sicheren Zug, denn nach jedem kann { $them } das dritte Brett in einer Reihe erobern.
idea-corners = { $us } lässt { $them } keinen sicheren Zug, denn nach jedem kann { $us } das dritte Brett in einer Reihe erobern.
idea-lines-up = { $us } erobert das Brett { place } und hat zwei Bretter in einer Reihe, mit Platz für ein drittes.
idea-breaks-line = { $us } erobert das Brett { place }, das { $them } für drei Bretter in einer Reihe gebraucht hätte.
idea-takes = { $us } erobert das Brett { place }, und { $them } kann im Gegenzug keins erobern.
idea-trades = { $us } erobert das Brett { place }, auch wenn { $them } im Gegenzug eins erobern kann.
idea-saves = { $us } blockiert die Zweierreihe von { $them } und rettet so das Brett { place }.
idea-forces-board = { $us } schickt { $them } ins Brett { place }, und nach jedem Zug dort kann { $us } ein Brett erobern.
idea-forces-choice = { $us } schickt { $them } ins Brett { place }, und nach jedem Zug dort hat { $us } freie Wahl.
idea-guards-game = { $us } hält { $them } vom Brett { place } fern, denn dort würde { $them } das Spiel gewinnen.
idea-threatens = { $us } bildet im Brett { place } eine Zweierreihe und droht, es zu erobern.
idea-keeps-out = { $us } hält { $them } vom Brett { place } fern, denn { $them } würde es erobern.
idea-centre = { $us } wählt das Brett im Zentrum, das auf mehr Linien liegt als jedes andere.
idea-harmless = { $us } schickt { $them } ins Brett { place }, wo { $them } nicht einmal eine Zweierreihe bilden kann.
idea-nothing-to-take = { $us } schickt { $them } ins Brett { place }, wo { $them } noch nichts erobern kann.
idea-empty-choice = { $us } lässt { $them } die freie Wahl, aber { $them } kann damit kein Brett erobern.
idea-useless-gift = { $us } bietet { $them } das Brett { place } an; es liegt auf keiner Linie, die { $them } noch schaffen kann.
idea-baits = { $us } bietet { $them } das Brett { place } an, aber greift { $them } zu, kann auch { $us } eins erobern.
idea-buys-choice = { $us } bietet { $them } das Brett { place } an, aber greift { $them } zu, hat { $us } freie Wahl.
idea-must-give = { $us } muss { $them } ein Brett überlassen, aber keins, mit dem { $them } das Spiel gewinnt.
idea-lone-gift = { $us } überlässt { $them } das Brett { place }, denn damit hätte { $them } noch keine zwei in einer Reihe.
idea-sacrifices = { $us } bietet { $them } das Brett { place } an, denn mit einem Brett allein gewinnt man nicht.

## Show me

proof-wins = Wenn beide so gut wie möglich spielen, gewinnt { $mark }.
proof-tempting = { The-square } ist verlockend, führt aber zur Niederlage.
proof-lost = Nach Zug { $number } gewinnt { $mark } gegen jede Verteidigung.
proof-title-wins = So gewinnt { $mark }
proof-title-lost = Warum Zug { $number } verliert
proof-title-tempting = Warum nicht dort?
proof-title-instead = Der Weg zum Sieg
step-of = Schritt { $number } von { $total }
step-of-spoken = Schritt { $number } von { $total }.
step-plays = { $mark } setzt auf { square }.
step-threatens = { $mark } droht, { line } zu vervollständigen.
step-blocks = { $mark } muss { line } blockieren.
step-blocks-and-threatens = { $mark } blockiert und droht, { line } zu vervollständigen.
step-blocks-one = { $mark } kann nur eine Drohung blockieren, und { line } bleibt offen.
step-forks = { $mark } schafft { fork }.
step-builds-two = { $mark } baut zwei Linien zugleich aus: { in-line } und { in-second }.
step-builds = { $mark } baut { in-line } weiter.
step-best = { $mark } hat keinen besseren Zug als diesen.
step-wins = { $mark } vervollständigt { line } und gewinnt.
step-safe = { $mark } nimmt ein sicheres Feld; für { $them } übrig: { $count }.
step-loses = { $mark } hat kein sicheres Feld mehr, vervollständigt { line } und verliert.

## The review

review-lost = { $mark } hat das Spiel mit Zug { $number } verloren.
review-you-lost = Du hast das Spiel mit Zug { $number } verloren.
review-missed = { $mark } hat bei Zug { $number } einen Sieg verpasst.
review-you-missed = Du hast bei Zug { $number } einen Sieg verpasst.
review-mistake = Zug { $number } von { $mark } war wohl ein Fehler.
review-your-mistake = Dein Zug { $number } war wohl ein Fehler.
review-was-safe = { The-square } wäre sicher gewesen.
review-would-win = { The-square } hätte den Sieg gebracht.
lost-line = Danach konnte { $winner } eine Linie vervollständigen.
lost-two-ways = Danach konnte { $winner } zwei Wege zum Sieg schaffen.
lost-open-three = Danach konnte { $winner } eine Dreierkette mit zwei freien Enden schaffen.
lost-safe-squares = Danach konnte { $winner } die sicheren Felder aufbrauchen.
lost-own-line = Der Zug hat drei in eine Reihe gebracht.
fault-game = Danach konnte { $them } das dritte Brett in einer Reihe erobern.
fault-board = Der Zug hat { $them } ins Brett { place } geschickt, das { $them } erobern konnte.
fault-freed = Der Zug hat { $them } freie Wahl gelassen, so konnte { $them } das Brett { place } gewinnen.
fault-choice = Der Zug hat { $them } in ein geschlossenes Brett geschickt, also hatte { $them } freie Wahl.
fault-passed-win = Der Zug hat einen sicheren Sieg verschenkt.
fault-passed-board = Ein anderer Zug hätte das Brett { place } erobert.
fault-unblocked = Der Zug hat die Zweierreihe von { $them } im Brett { place } nicht blockiert.
fault-cornered = Danach konnte { $us } von { $them } ins Brett { place } geschickt werden, wo jeder Zug etwas verschenkt.
fault-block = Der Zug hat { $them } ins Brett { place } geschickt, wo { $them } die Zweierreihe von { $us } blockieren konnte.
fault-threat = Der Zug hat { $them } ins Brett { place } geschickt, wo { $them } eine Zweierreihe bilden konnte.
fault-passed-threat = Ein anderer Zug hätte im Brett { place } eine Zweierreihe gebildet.
fault-other-board = Im Brett { place } gab es einen besseren Zug.
fault-sent = Der Zug hat { $them } ins Brett { place } geschickt, das für { $them } günstiger war als ein anderes.
missed-line = { The-square } hätte eine Linie vervollständigt.
missed-two-ways = { The-square } hätte zu zwei Wegen zum Sieg geführt.
missed-open-three = { The-square } hätte zu einer Dreierkette mit zwei freien Enden geführt.
won-line = Du hast die Linie gesehen, die der Computer offen gelassen hat.
won-two-ways = Du hast zwei Wege zum Sieg geschaffen, und der Computer konnte nicht beide blockieren.
won-open-three = Du hast eine Dreierkette mit zwei freien Enden geschaffen, und der Computer konnte nicht beide blockieren.
won-safe-squares = Du hast dem Computer kein sicheres Feld übrig gelassen.
won-own-line = Du hast jede Linie vermieden, und der Computer ist in eine hineingetappt.
won-no-safe-move = Du hast dem Computer keinen sicheren Zug gelassen: Nach jedem konntest du das dritte Brett in einer Reihe erobern.
review-nobody-slipped = Niemand hat einen Fehler gemacht. Wenn beide gut spielen, endet das Spiel unentschieden.
review-no-key-move = In diesem Spiel fällt kein Zug besonders auf.
review-lost-from-start = Auf dem eingefügten Brett war das Spiel für { $mark } schon verloren.
verdict-wins = Dieser Zug gewinnt.
verdict-holds = Dieser Zug hält das Unentschieden.
verdict-loses = Dieser Zug verliert.
verdict-chances = Damit hat { $mark } geschätzte Chancen von { $chances } %.

## Puzzles

making-puzzle = Ein Rätsel wird erstellt.
find-the-win = Gewinne { in-moves }.
find-the-win-headline = Gewinne { in-moves }
puzzle-one-square = Nur ein Feld bringt den Sieg.
puzzle-try-larger = Für dieses Brett gibt es keine schwereren Rätsel: Probier 5×5.
puzzle-slipped = Mit deinem Zug auf { square } hast du den Sieg verschenkt.
puzzle-slipped-headline = Nicht dieses Feld!
puzzle-solved = Gelöst!
puzzle-solved-late = Du hast den Sieg gefunden. Diesmal zählt er nicht.
puzzle-helped = Weil du dir hast helfen lassen, zählt dieses Rätsel als verpasst.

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

copied = Das Spiel wurde kopiert.
pasted = Ein eingefügtes Spiel wird im Modus für zwei Spieler geöffnet.
score-is-reset = Die Punkte stehen auf 0. „Zurück“ holt sie wieder.
score-is-back = Die Punkte sind wieder da.
game-left = „Zurück“ holt das verlassene Spiel wieder.
back-in-game = Es geht weiter, wo du aufgehört hast.
previous-game = Das ist das vorige Spiel.
next-game = Das ist wieder das spätere Spiel.
nothing-to-undo = Es gibt keinen Zug zum Zurücknehmen.
nothing-to-redo = Es gibt keinen Zug zum Wiederherstellen.
no-font = Dieser Computer hat keine Schrift für { $language }, deshalb ist das Spiel auf Englisch. Installiere eine, zum Beispiel Noto Sans, und starte das Spiel neu.
search-failed = Die Suche ist fehlgeschlagen. Wähle „Zurück“ oder starte ein neues Spiel.

## The save

unsaved-second-window = Dieses Spiel wird nicht gespeichert, weil ein anderes Fenster den Spielstand zuerst geöffnet hat. Um es zu behalten, wähle „Spiel kopieren“.
unsaved-newer-version = Dieses Spiel wird nicht gespeichert, weil der Spielstand aus einer neueren Version stammt. Aktualisiere Tic-Tac-Toe, um ihn zu öffnen.
unsaved-changed-outside = Dieses Spiel wird nicht gespeichert, weil der Spielstand ein anderes Spiel enthält. Starte das Programm neu, um das andere zu öffnen.
unsaved-no-folder = Dieses Spiel wird nicht gespeichert, weil es keinen persönlichen Ordner gibt. Um es zu behalten, wähle „Spiel kopieren“.
unsaved-disk-full = Dieses Spiel ist nicht gespeichert: Der Datenträger ist voll. Prüfe { $folder }; bei der nächsten Änderung wird es wieder versucht.
unsaved-read-only = Dieses Spiel ist nicht gespeichert: In den Ordner kann nicht geschrieben werden. Prüfe { $folder }; bei der nächsten Änderung wird es wieder versucht.
unsaved-other = Dieses Spiel ist nicht gespeichert: { $cause }. Prüfe { $folder }; bei der nächsten Änderung wird es wieder versucht.
damage-too-long = Der Spielstand war beschädigt: Er ist größer als 64 KiB.
damage-not-text = Der Spielstand war beschädigt: Er ist kein Text.
damage-no-version = Der Spielstand war beschädigt: Er hat keine gültige Version.
damage-line = Der Spielstand war beschädigt: Sieh dir Zeile { $line } an.
damage-game = Der Spielstand war beschädigt: { $table } enthält einen ungültigen Zug oder ein ungültiges Brett.
set-aside = Er heißt jetzt { $file }. Um ihn zurückzubekommen, repariere ihn und benenne ihn in save.toml um.

## Pasted text that cannot be read

read-too-long = Der Text ist länger als 64 KiB. Das ist zu lang für ein Spiel.
read-not-text = Der Text ist nicht in UTF-8.
read-empty = Im Text steht kein Spiel. Schreib Züge wie 1,3 2,2 oder ein Brett wie X../.O./...
read-unknown-board = Kein Brett heißt „{ $text }“. Die Bretter heißen { $names }.
read-two-boards = Der Text nennt das Brett { $named }, aber bei --board steht { $asked }.
read-title = Der Titel deutet auf das Brett { $suggested } hin. Beginne mit { $suggested }: oder { $assumed }: und zeig so, welches gemeint ist.
read-but-turn = Im Text steht „{ $text }“, aber auf diesem Brett ist { $mark } am Zug.
read-but-won = Im Text steht „{ $text }“, aber auf diesem Brett hat { $mark } gewonnen.
read-but-drawn = Im Text steht „{ $text }“, aber dieses Spiel ist unentschieden.
read-but-x-starts = Im Text steht „{ $text }“, aber hier beginnt X. Vertausche X und O.
read-but-row-first = Im Text steht „{ $text }“, aber hier kommt erst die Zeile und dann die Spalte.
read-but-from-one = Im Text steht „{ $text }“, aber hier zählen Zeilen und Spalten ab 1, von oben links.
read-but-legend = Im Text steht „{ $text }“, aber hier steht 1 für X, -1 für O und 0 für leer. Schreib X, O oder einen Punkt für ein leeres Feld.
read-move-in-words = „{ $text }“ enthält wohl einen Zug, besteht aber nicht nur aus Zeile und Spalte. Schreib ihn so wie 1,3.
read-several = Der Text enthält mehrere Spiele. Gib nur eine Stellung auf einmal an.
read-beside-row = Die Wörter neben Zeile { $row } sind keine Felder. Schreib sie über oder unter das Brett.
read-board-and-moves = Der Text enthält ein Brett und auch einen Zug. Behalte nur das Brett oder nur die Züge.
read-o-moved-first = Anscheinend hat O angefangen, aber hier fängt X an. Vertausche X und O.
read-not-a-move = Zug { $number }, „{ $text }“, besteht nicht aus Zeile und Spalte. Schreib ihn so wie 1,3.
read-lettered = Schreib Zeile,Spalte, so wie 1,3: Bei „{ $text }“ könnte die 1 oben oder unten sein.
read-from-zero = Zug { $number } enthält eine 0, also wird wohl ab 0 gezählt. Zähle bei jeder Zeile und Spalte 1 dazu.
read-misnumbered = Zug { $number } hat die Nummer eines anderen Zugs. Prüfe, ob ein Zug fehlt.
read-wrong-mark = Bei Zug { $number } ist { $mark } dran, aber im Text steht { $given }. Es wird abwechselnd gesetzt.
read-off-board = Zug { $number } liegt außerhalb des Bretts { $board }, dessen Zeilen und Spalten von 1 bis { $size } gehen. Für ein anderes Brett beginne mit seinem Namen, zum Beispiel 4x4:
read-taken = Zug { $number } ist ungültig: { The-square } ist schon besetzt.
read-after-the-end = Zug { $number } ist ungültig: Das Spiel war schon aus.
read-outside-board = Zug { $number } ist ungültig: Er musste ins Brett { place } gehen.
read-closed-board = Zug { $number } ist ungültig: Das Brett { place } war geschlossen.
read-ultimate-grid = Ein gezeichnetes Brett sagt nicht, wo in Ultimate der nächste Zug hingehört. Schreib die Züge, so wie ultimate: 5,5 4,6
read-but-elsewhere = Im Text steht „{ $text }“, aber der nächste Zug ist nicht an dieses Brett gebunden.
read-bare-numbers = Zahlen allein sind nicht eindeutig. Schreib Züge wie 1,3 2,2 oder ein Brett wie X../.O./...
read-zero = In Feld { $number } steht 0. Das kann O oder leer bedeuten. Schreib den Buchstaben O oder einen Punkt.
read-not-a-square = In Feld { $number } steht „{ $text }“. Schreib X, O oder einen Punkt für ein leeres Feld.
read-gaps = Die Lücken in Zeile { $row } könnten leere Felder sein. Schreib für jedes leere Feld einen Punkt.
read-row-length = Jede der { $rows } Zeilen braucht { $rows } Felder, aber Zeile { $row } hat { $found }. Schreib für jedes leere Feld einen Punkt.
read-square-count = Ein Brett hat 9, 16 oder 25 Felder, nicht { $found }. Schreib für jedes leere Feld einen Punkt.
read-wrong-size = Der Text hat { $found } Felder, aber das Brett { $board } hat { $count }.
read-mark-count = Kein Spiel führt zu diesem Brett: Es hat { $x }-mal X und { $o }-mal O, aber es wird abwechselnd gesetzt, und X fängt an.
read-both-have-lines = Kein Spiel führt zu diesem Brett: X und O haben beide eine Linie, aber schon eine Linie beendet das Spiel.
read-moved-after-win = Kein Spiel führt zu diesem Brett: { $mark } hat gesetzt, nachdem { $winner } gewonnen hatte.
read-moved-after-loss = Kein Spiel führt zu diesem Brett: { $mark } hat gesetzt, nachdem { $loser } eine Linie gebildet und verloren hatte.
read-separate-lines = Kein Spiel führt zu diesem Brett: { $mark } hat Linien, die ein einziger letzter Zug nicht alle vervollständigen kann.

## Help

help-title = So geht’s
close-help = Hilfe schließen
page-advice = Tab liest die Seite Zeile für Zeile vor.
page-entry = { $term }: { $meaning }
help-rules = Regeln
help-turns = Züge
help-turns-meaning = X fängt an. Klick auf ein Feld oder gib seine Zeile und seine Spalte ein.
help-lines = Linien
help-lines-meaning = Eine Linie verläuft waagerecht, senkrecht oder diagonal. Ist das Brett voll und hat keine Linie, endet das Spiel unentschieden (Remis).
help-small-boards = Kleine Bretter
help-small-boards-meaning = Drei in einer Reihe erobern ein kleines Brett. Wer in ein erobertes oder volles Brett geschickt wird, darf in jedem offenen setzen.
help-coach = Der Trainer
help-wins-in-meaning = Ein Sieg in höchstens zwei Zügen, diesen mitgezählt. Ein kleines Feld zeigt dafür +2, für eine Niederlage −2 und für ein Unentschieden =.
help-chances-meaning = Bei Ultimate die geschätzten Chancen für den, der dran ist; ein Unentschieden zählt halb. Anders als Sieg oder Niederlage ist das nicht bewiesen.
help-looking = Rückblick
help-looking-meaning = Wähle einen Zug in der Liste oder geh das Spiel Zug für Zug durch. Das ändert nichts.
help-practice = Übung
help-practice-meaning = Setzt du auf einem früheren Brett, geht es von dort aus weiter, ohne Punkte. „Zurück“ bringt dich wieder zum Spiel.
help-puzzles-meaning = Nur ein Feld bringt den Sieg. Mit einem Fehler, „Tipp“ oder „Werte“ zählt das Rätsel als verpasst. Je mehr du löst, desto mehr Züge sind es bis zum Sieg.
help-keys = Tasten
help-enter = Enter
help-enter-meaning = Springt von „Zeile“ zu „Spalte“ und setzt dann. Du kannst bei „Zeile“ auch 2,3 eingeben.
help-tab = Tab
help-tab-meaning = Springt zum nächsten Element. Das Brett zählt als ein Element.
help-arrows = Pfeiltasten
help-arrows-meaning = Mit Hoch oder Runter kommst du von einem Eingabefeld zum Brett. Dort bewegst du dich mit den Pfeiltasten und setzt mit Enter oder der Leertaste.
help-digits = 1 bis 9
help-digits-meaning = Setzt auf dieses Feld eines 3×3-Bretts oder des kleinen Bretts in Ultimate, solange es den Fokus hat.

## About

close-about = Schließen
about-version = Version { $version }
about-notices = Das Spiel nutzt die Schrift Inter und Open-Source-Bibliotheken. Ihre Lizenzhinweise folgen auf Englisch.
