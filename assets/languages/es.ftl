### Spanish. Model-made; no native speaker has reviewed it.

title = Tres en raya

## Phrases

square = fila { $square-row }, columna { $square-column }
Square = Fila { $square-row }, columna { $square-column }
at-square = en la { square }
At-square = En la { square }
The-square = La casilla de la { square }
line =
    { $line-kind ->
        [row] la fila { $line-row }
        [column] la columna { $line-column }
       *[diagonal] la diagonal
    }
second =
    { $second-kind ->
        [row] la fila { $second-row }
        [column] la columna { $second-column }
        [other-diagonal] la otra diagonal
       *[diagonal] la diagonal
    }
fork =
    { $second-kind ->
        [same] tres marcas seguidas con los dos extremos libres, en { line }
       *[other] dos formas de ganar, en { line } y en { second }
    }
place =
    { $place ->
        [top-left] superior izquierdo
        [top-middle] superior central
        [top-right] superior derecho
        [middle-left] central izquierdo
       *[centre] del centro
        [middle-right] central derecho
        [bottom-left] inferior izquierdo
        [bottom-middle] inferior central
        [bottom-right] inferior derecho
    }

## Joining

two-sentences = { $first } { $second }
two-labels = { $first }, { $second }

## Boards and opponents

board-classic = Clásico
board-misere = Misère
board-large = { $size }×{ $size }
board-ultimate = Ultimate
rule-ultimate = Ganan tres tableros en raya
ultimate-rules = Gana tres tableros pequeños en raya. La casilla que eliges en un tablero pequeño indica en qué tablero debe jugar tu rival.
rule-line-wins =
    { $length ->
        [3] Tres en línea gana
       *[4] Cuatro en línea gana
    }
rule-line-loses = Tres en línea pierde
human = Dos jugadores
human-note = Por turnos
easy = Máquina: Fácil
easy-note = Para empezar
medium = Máquina: Media
medium-note = Cae en trampas
hard = Máquina: Difícil
hard-note = Prevé dos jugadas
perfect = Máquina: Perfecta
perfect-note = Nunca pierde
master = Máquina: Maestra
master-note = Juega lo mejor que puede
puzzles = Retos
puzzles-note = Busca cómo ganar
ways-in = Toca una casilla o prueba otra cosa:
way-computer = Juega contra la máquina
way-computer-note = Cuatro niveles, desde el fácil
way-ultimate = Prueba Ultimate
way-ultimate-note = Nueve tableros en uno
way-friend = Juega con alguien
way-friend-note = Por turnos, en este equipo
way-puzzles = Resuelve retos
way-puzzles-note = Busca la única casilla que gana

## The header and the menu

board-picker = Tablero: { $chosen }
opponent-picker = Rival: { $chosen }
not-saved = Sin guardar
play-as = Jugar con { $mark }
moves-first = Juega primero
theme = Tema
theme-system = Tema del sistema
theme-light = Tema claro
theme-dark = Tema oscuro
language-system = Idioma del sistema
language-no-font = Sin fuente

## Commands

tooltip = { $purpose } ({ $key })
new-game = Nuevo juego
new-game-purpose = Nuevo juego; Deshacer recupera el anterior
next-puzzle = Siguiente reto
swap-sides = Alternar X y O en cada juego
undo = Deshacer
redo = Rehacer
hint = Pista
hint-purpose = Señala una de las mejores jugadas y explica por qué
values = Valores
values-purpose = Muestra a qué lleva cada casilla si los dos juegan lo mejor posible
try-again = Reintentar
try-again-purpose = Sigue desde justo antes del error, como práctica
show-me = Muéstrame
show-me-purpose = Muestra la prueba paso a paso
see-move = Ver jugada { $number }
previous-step = Anterior
next-step = Siguiente
call-it-a-draw = Dejarlo en empate
try-medium = Prueba «Media»
try-hard = Prueba «Difícil»
try-perfect = Prueba «Perfecta»
try-master = Prueba «Maestra»
easier = Más fácil
harder = Más difícil
previous-move = Jugada anterior
next-move = Jugada siguiente
first-move = Inicio del juego
back-to-game = Volver al juego
copy-game = Copiar juego
paste-game = Pegar juego
reset-score = Borrar puntos
animations = Animaciones
zoom-in = Agrandar texto
zoom-out = Reducir texto
reset-zoom = Texto normal
full-screen = Pantalla completa
language = Idioma
menu = Menú
help = Ayuda
about = Acerca de
quit = Salir

## Keys

key-control = Ctrl
key-shift = Mayús
key-plus = Más
key-minus = Menos
key-page-up = Re Pág
key-page-down = Av Pág
key-home = Inicio
key-end = Fin

## The board and the fields

grid = Tablero de { $size } por { $size }
square-empty = { Square }, vacía
square-marked = { Square }, { $mark }
square-hint = pista
square-better = casilla mejor
square-move = jugada { $number }
square-sends = manda a { $mark } al tablero { place }
square-frees = deja a { $mark } jugar en cualquier tablero abierto
square-board-taken = el tablero { place } es de { $mark }
square-board-full = el tablero { place } está lleno
square-foreseen = solo de muestra
square-mistake = el error
square-in-line = en la línea
tile-wins = Gana en
tile-loses = Pierde en
row = Fila
column = Columna
play = Jugar

## The score

score-marks = X { $wins }, empates { $draws }, O { $losses }
score-computer = Tú { $wins }, empates { $draws }, máquina { $losses }
score-players = Jugador 1: { $wins }, empates { $draws }, jugador 2: { $losses }
score-puzzles = Aciertos { $wins }, fallos { $losses }
count-wins = Ganó { $count }
count-draws = Empates { $count }
count-player = Jugador { $player }: { $count }
count-solved = Aciertos { $count }
count-missed = Fallos { $count }
count-run = Racha { $run }
count-best = Récord { $best }
score-runs = racha de { $run }, récord { $best }
count-you = Tú { $count }
count-computer = Máquina { $count }

## The status

to-move = Turno de { $mark }
to-move-spoken = Turno de { $mark }.
to-move-in = Turno de { $mark }, en el tablero { place }.
to-move-anywhere = Turno de { $mark }, en cualquier tablero abierto.
in-board = En el tablero { place }
in-any-board = En cualquier tablero abierto
took-board = { $mark } ganó el tablero { place }.
filled-board = El tablero { place } está lleno y no cuenta para nadie.
your-turn = Tu turno
computers-turn = Juega la máquina
computer-won-headline = Ganó la máquina
played = La { $mark } jugó { at-square }.
thinking = La máquina está pensando.
status-search-failed = La búsqueda falló.
practice = Práctica.
no-line-left = Ya no hay línea posible.
move-of = Jugada { $number } de { $total }
move-of-spoken = Jugada { $number } de { $total }.
looking-back = Repaso.
that-lost = Jugada perdedora.
that-missed = Se podía ganar.
that-mistake = Parece un error.
players-turn = Turno del jugador { $player }.
player-won = ¡Ganó el jugador { $player }!
you-won = ¡Ganaste!
computer-won = Ganó la máquina.

wins = ¡Gana { $mark }!
draw = ¡Empate!
made-losing-line = La { $mark } hizo tres en línea.
value-wins = Gana en { $moves }
value-draw = Empate
value-loses = Pierde en { $moves }
value-chances = cerca del { $chances } %
tile-chances = { $chances }%

## Refused moves

taken = ¡Esa casilla ya está ocupada! Prueba otra vez.
no-such-row = La fila debe ser un número del 1 al { $size }. Prueba otra vez.
no-such-column = La columna debe ser un número del 1 al { $size }. Prueba otra vez.
game-over = El juego terminó. Empieza uno nuevo.
wait-for-computer = Espera a que juegue la máquina.
play-in = Juega en el tablero { place }: filas { $first-row } a { $last-row }, columnas { $first-column } a { $last-column }.
board-closed = El tablero { place } está cerrado. Juega en cualquier tablero abierto.
only-shown = Estas jugadas son solo de muestra. Para jugar, vuelve al juego.

## Hints

hint-wins = { At-square }, ganas: completas { line }.
hint-last-square = { The-square }, es la última, y con ella el juego termina en empate.
hint-no-lines-left = { The-square }, es tan buena como cualquier otra, porque ya nadie puede hacer una línea.
hint-forks =
    { $second-kind ->
        [same] { At-square }, consigues { fork }; la { $them } solo puede bloquear un extremo.
       *[other] { At-square }, consigues { fork }; la { $them } solo puede bloquear una.
    }
hint-blocks = { At-square }, bloqueas a { $them }, que está a punto de completar { line }.
hint-takes-fork = { At-square }, ocupas la casilla donde { $them } podría conseguir { fork }.
hint-stops-fork = { At-square }, bloqueas { line }, antes de que { $them } la use para conseguir dos formas de ganar.
hint-outruns-fork = { At-square }, amenazas con completar { line }; la { $them } tiene que bloquear y no le da tiempo de conseguir dos formas de ganar.
hint-threatens = { At-square }, amenazas con completar { line }, así que { $them } tiene que bloquear.
hint-builds-two = { At-square }, avanzas en dos líneas de { $us } a la vez: { line } y { second }.
hint-builds-and-spoils =
    { $second-kind ->
        [same] { At-square }, logras dos cosas en { line }: avanzas en la línea de { $us } y estorbas a { $them }.
       *[other] { At-square }, logras dos cosas: avanzas con { $us } en { line } y estorbas a { $them } en { second }.
    }
hint-spoils = { At-square }, estorbas a { $them } en { line }, antes de que esa línea crezca.
hint-builds = { At-square }, avanzas en { line }, donde { $us } aún tiene espacio para una línea.
hint-crossroads = { The-square }, está en { $count } líneas que siguen abiertas para { $us }; cuantas más líneas abiertas, más formas de ganar.

## Hints in misère

hint-leaves-only-lines = { At-square }, ganas: después, juegue { $them } donde juegue, hace una línea y pierde.
hint-must-complete = { At-square }, completas { line } y pierdes, pero a { $us } no le queda ninguna casilla segura.
hint-opens-mirror = { The-square }, es la única segura para empezar; luego copia cada jugada de O al lado opuesto del centro.
hint-mirrors = { At-square }, copias la jugada de O al lado opuesto del centro; si X sigue copiando, nunca hará la primera línea.
hint-leaves-trap = { At-square }, le quitas a { $them } una casilla segura y le dejas la que completaría { line }.
hint-never-a-line = { The-square }, nunca será parte de una línea de { $us }, porque todas las líneas que pasan por ella ya tienen una { $them }.
hint-on-one-line = { The-square }, está en una sola línea que { $us } podría completar: { line }; las casillas que están en pocas líneas son las más seguras.
hint-keeps-apart = { At-square }, mantienes separadas las marcas de { $us }: no juntas dos en ninguna línea que { $us } pueda completar.
hint-no-line-yet = { At-square }, { $us } no hace ninguna línea; pierde quien se quede primero sin casillas seguras.

## Hints on Ultimate. $idea is one of the sentences below, which are also the steps of Show me.

hint-looks-best = Parece que lo mejor es jugar { at-square }: { $idea }
hint-forces-win = { At-square }, ganas: { $idea }
hint-holds-draw = { At-square }, aseguras el empate: { $idea }
hint-resists = { At-square }, aguantas lo máximo posible: { $idea }
idea-wins = { $us } gana el tablero { place } y ya tiene tres tableros en raya.
idea-cannot-stop = { $us } no tiene ninguna jugada segura, porque todas dejan que { $them } gane el tercer tablero en raya.
idea-corners = { $us } deja a { $them } sin jugadas seguras, porque con todas { $us } puede ganar el tercer tablero en raya.
idea-lines-up = { $us } gana el tablero { place } y ya tiene dos tableros en raya, con espacio para el tercero.
idea-breaks-line = { $us } gana el tablero { place }, que { $them } necesitaba para tener tres tableros en raya.
idea-takes = { $us } gana el tablero { place }, y { $them } no puede ganar ninguno a cambio.
idea-trades = { $us } gana el tablero { place }, aunque { $them } puede ganar otro a cambio.
idea-saves = { $us } salva el tablero { place } al bloquear las dos en raya de { $them }.
idea-forces-board = { $us } manda a { $them } al tablero { place }, donde cualquier jugada deja que { $us } gane un tablero.
idea-forces-choice = { $us } manda a { $them } al tablero { place }, donde cualquier jugada deja que { $us } elija tablero.
idea-guards-game = { $us } no deja entrar a { $them } en el tablero { place }, donde { $them } ganaría el juego.
idea-threatens = { $us } hace dos en raya en el tablero { place } y amenaza con ganarlo.
idea-keeps-out = { $us } no deja entrar a { $them } en el tablero { place }, porque { $them } lo ganaría.
idea-centre = { $us } elige el tablero del centro, que está en más líneas que ningún otro.
idea-harmless = { $us } manda a { $them } al tablero { place }, donde { $them } ni siquiera puede hacer dos en raya.
idea-nothing-to-take = { $us } manda a { $them } al tablero { place }, donde { $them } aún no puede ganar nada.
idea-empty-choice = { $us } deja que { $them } elija tablero, pero { $them } no puede ganar ninguno con esa jugada.
idea-useless-gift = { $us } le ofrece a { $them } el tablero { place }, que ya no le sirve a { $them } para ninguna línea.
idea-baits = { $us } le ofrece a { $them } el tablero { place }, pero si { $them } lo toma, { $us } puede ganar otro.
idea-buys-choice = { $us } le ofrece a { $them } el tablero { place }, pero si { $them } lo toma, { $us } puede elegir tablero.
idea-must-give = { $us } tiene que cederle un tablero a { $them }, pero no uno que le haga ganar el juego.
idea-lone-gift = { $us } le ofrece a { $them } el tablero { place }, que no le daría dos tableros en raya.
idea-sacrifices = { $us } le ofrece a { $them } el tablero { place }, porque con un solo tablero no se gana el juego.

## Show me

proof-wins = Si los dos juegan lo mejor posible, gana { $mark }.
proof-tempting = Dan ganas de jugar { at-square }, pero ahí pierdes.
proof-lost = Tras la jugada { $number }, { $mark } gana contra cualquier defensa.
proof-title-wins = Cómo gana { $mark }
proof-title-lost = Error en la jugada { $number }
proof-title-tempting = ¿Por qué ahí no?
proof-title-instead = Así se ganaba
step-of = Paso { $number } de { $total }
step-of-spoken = Paso { $number } de { $total }.
step-plays = La { $mark } juega { at-square }.
step-threatens = { $mark } amenaza con completar { line }.
step-blocks = { $mark } tiene que bloquear { line }.
step-blocks-and-threatens = { $mark } bloquea y amenaza con completar { line }.
step-blocks-one = { $mark } solo puede bloquear una amenaza, y { line } sigue abierta.
step-forks = { $mark } consigue { fork }.
step-builds-two = { $mark } avanza en dos líneas a la vez: { line } y { second }.
step-builds = { $mark } avanza en { line }.
step-best = { $mark } no tiene una jugada mejor que esta.
step-wins = { $mark } completa { line } y gana.
step-safe = { $mark } toma una casilla segura; casillas seguras para { $them }: { $count }.
step-loses = { $mark } ya no tiene casillas seguras, completa { line } y pierde.

## The review

review-lost = La { $mark } perdió el juego en la jugada { $number }.
review-you-lost = Perdiste el juego en la jugada { $number }.
review-missed = La { $mark } dejó escapar la victoria en la jugada { $number }.
review-you-missed = Dejaste escapar la victoria en la jugada { $number }.
review-mistake = La jugada { $number } de { $mark } parece un error.
review-your-mistake = Tu jugada { $number } parece un error.
review-was-safe = { The-square }, era segura.
review-would-win = { At-square }, se habría ganado.
lost-line = Esa jugada le dejó a { $winner } una línea por completar.
lost-two-ways = Con ella, { $winner } podía conseguir dos formas de ganar.
lost-open-three = Con ella, { $winner } podía conseguir tres seguidas con los dos extremos libres.
lost-safe-squares = Con ella, { $winner } podía agotar las casillas seguras.
lost-own-line = Esa jugada hizo tres en línea.
fault-game = Con esa jugada, { $them } podía ganar el tercer tablero en raya.
fault-board = Esa jugada mandó a { $them } al tablero { place }, y { $them } podía ganarlo.
fault-freed = Esa jugada dejó elegir a { $them }, que así podía ganar el tablero { place }.
fault-choice = Esa jugada mandó a { $them } a un tablero cerrado, y así { $them } pudo elegir.
fault-passed-win = Esa jugada dejó escapar una victoria segura.
fault-passed-board = Esa jugada dejó pasar la ocasión de ganar el tablero { place }.
fault-unblocked = Esa jugada dejó sin bloquear las dos en raya de { $them } en el tablero { place }.
fault-cornered = Con esa jugada, { $them } podía mandar a { $us } al tablero { place }, donde cualquier jugada regala algo.
fault-block = Esa jugada mandó a { $them } al tablero { place }, donde { $them } podía bloquear las dos en raya de { $us }.
fault-threat = Esa jugada mandó a { $them } al tablero { place }, donde { $them } podía hacer dos en raya.
fault-passed-threat = Esa jugada dejó pasar la ocasión de hacer dos en raya en el tablero { place }.
fault-other-board = Había una jugada mejor en el tablero { place }.
fault-sent = Esa jugada mandó a { $them } al tablero { place }, que a { $them } le convenía más que otro.
missed-line = { At-square }, se completaba una línea.
missed-two-ways = { At-square }, se llegaba a dos formas de ganar.
missed-open-three = { At-square }, se llegaba a tres seguidas con los dos extremos libres.
won-line = Viste la línea que la máquina dejó abierta.
won-two-ways = Conseguiste dos formas de ganar, y la máquina no podía bloquear las dos.
won-open-three = Conseguiste tres seguidas con los dos extremos libres, y la máquina no podía bloquear los dos.
won-safe-squares = No le dejaste a la máquina ninguna casilla segura.
won-own-line = Tú evitaste hacer línea, y la máquina cayó en una.
won-no-safe-move = No le dejaste a la máquina ninguna jugada segura: todas te dejaban ganar el tercer tablero en raya.
review-nobody-slipped = Nadie se equivocó. Cuando los dos juegan bien, hay empate.
review-no-key-move = En este juego no destaca ninguna jugada.
review-lost-from-start = En el tablero que pegaste, { $mark } ya tenía el juego perdido.
verdict-wins = Esa jugada gana.
verdict-holds = Esa jugada asegura el empate.
verdict-loses = Esa jugada pierde.
verdict-chances = Con esa jugada, { $mark } tiene una probabilidad estimada del { $chances } %.

## Puzzles

making-puzzle = Creando un reto.
find-the-win = Busca cómo ganar en { $moves }.
find-the-win-headline = Busca cómo ganar en { $moves }
puzzle-one-square = Solo hay una casilla ganadora.
puzzle-try-larger = Este tablero no tiene retos más difíciles: prueba el de 5×5.
puzzle-slipped = Al jugar { at-square }, dejaste escapar la victoria.
puzzle-slipped-headline = ¡Esa casilla no!
puzzle-solved = ¡Resuelto!
puzzle-solved-late = Encontraste cómo ganar. Esta vez no cuenta.
puzzle-helped = Con ayuda, este reto cuenta como fallo.

## The move list

move-list = Jugadas
move-name = Jugada { $number }: { $mark }, { square }
grade-missed-win = podía ganar
grade-losing = hace perder
grade-mistake = error

## The graph of a game of Ultimate

graph = Probabilidad estimada
graph-reading = { $mark } { $chances } %
graph-spoken = Probabilidad estimada en la jugada { $number }: X { $x } %, O { $o } %

## Notices

copied = Se copió el juego.
pasted = Si pegas un juego, se abre en el modo de dos jugadores.
score-is-reset = Se borraron los puntos. Deshacer los recupera.
score-is-back = Se recuperaron los puntos.
game-left = Deshacer recupera el juego que dejaste.
back-in-game = Sigues donde lo dejaste.
previous-game = Este es el juego anterior.
next-game = Volviste al juego siguiente.
nothing-to-undo = No hay ninguna jugada que deshacer.
nothing-to-redo = No hay ninguna jugada que rehacer.
no-font = Este equipo no tiene una fuente para el idioma { $language }, así que el juego está en inglés. Instala una, como Noto Sans, y vuelve a abrir el juego.
search-failed = La búsqueda falló. Usa Deshacer o empieza un nuevo juego.

## The save

unsaved-second-window = Este juego no se está guardando, porque otra ventana abrió antes el archivo de guardado. Para conservarlo, usa Copiar juego.
unsaved-newer-version = Este juego no se está guardando, porque el archivo de guardado es de una versión más nueva. Actualiza Tres en raya para abrirlo.
unsaved-changed-outside = Este juego no se está guardando, porque el archivo de guardado tiene otro juego. Reinicia el programa para abrir ese otro.
unsaved-no-folder = Este juego no se está guardando, porque no hay carpeta personal. Para conservarlo, usa Copiar juego.
unsaved-disk-full = Este juego no se guardó: el disco está lleno. Revisa { $folder }; se intentará de nuevo con el próximo cambio.
unsaved-read-only = Este juego no se guardó: no se puede escribir en la carpeta. Revisa { $folder }; se intentará de nuevo con el próximo cambio.
unsaved-other = Este juego no se guardó: { $cause }. Revisa { $folder }; se intentará de nuevo con el próximo cambio.
damage-too-long = El archivo de guardado estaba dañado: ocupa más de 64 KiB.
damage-not-text = El archivo de guardado estaba dañado: no es texto.
damage-no-version = El archivo de guardado estaba dañado: no tiene una versión válida.
damage-line = El archivo de guardado estaba dañado: mira el renglón { $line }.
damage-game = El archivo de guardado estaba dañado: en { $table } hay una jugada o un tablero no válidos.
set-aside = Ahora es { $file }. Para recuperarlo, arréglalo y cámbiale el nombre a save.toml.

## Pasted text that cannot be read

read-too-long = El texto ocupa más de 64 KiB: es demasiado largo para un juego.
read-not-text = El texto no está en UTF-8.
read-empty = No hay ningún juego en el texto. Escribe jugadas como 1,3 2,2 o un tablero como X../.O./...
read-unknown-board = Ningún tablero se llama «{ $text }». Los tableros son { $names }.
read-two-boards = El texto nombra el tablero { $named }, pero --board dice { $asked }.
read-title = El título sugiere el tablero { $suggested }. Empieza con { $suggested }: o con { $assumed }: para aclarar cuál es.
read-but-turn = El texto dice «{ $text }», pero en este tablero le toca a { $mark }.
read-but-won = El texto dice «{ $text }», pero en este tablero ganó { $mark }.
read-but-drawn = El texto dice «{ $text }», pero este tablero es un empate.
read-but-x-starts = El texto dice «{ $text }», pero aquí empieza X. Intercambia X y O.
read-but-row-first = El texto dice «{ $text }», pero aquí va primero la fila y luego la columna.
read-but-from-one = El texto dice «{ $text }», pero aquí las filas y las columnas se cuentan desde 1, desde arriba a la izquierda.
read-but-legend = El texto dice «{ $text }», pero aquí 1 es X, -1 es O y 0 es una casilla vacía. Escribe X, O o un punto si está vacía.
read-move-in-words = «{ $text }» parece una jugada, pero no es solo una fila y una columna. Escríbela como 1,3.
read-several = El texto tiene varios juegos. Pon una sola posición a la vez.
read-beside-row = Las palabras junto a la fila { $row } no son casillas. Ponlas en un renglón aparte.
read-board-and-moves = El texto tiene un tablero y también una jugada. Deja solo el tablero o solo las jugadas.
read-o-moved-first = Parece que empezó O, pero aquí empieza X. Intercambia las X y las O.
read-not-a-move = La jugada { $number }, «{ $text }», no es una fila y una columna. Escríbela como 1,3.
read-lettered = Escribe fila,columna, como 1,3: en «{ $text }», el 1 podría ser arriba o abajo.
read-from-zero = La jugada { $number } tiene un 0, así que parece que en las jugadas se cuenta desde 0. Suma 1 a cada fila y a cada columna.
read-misnumbered = La jugada { $number } lleva el número de otra. Revisa que no falte ninguna jugada.
read-wrong-mark = La jugada { $number } es de { $mark }, pero el texto dice que es de { $given }. Los turnos se alternan.
read-off-board = La jugada { $number } queda fuera del tablero { $board }, donde las filas y las columnas van del 1 al { $size }. Para usar otro tablero, empieza con su nombre, como 4x4:
read-taken = La jugada { $number } no es válida: la casilla de la { square }, ya está ocupada.
read-after-the-end = La jugada { $number } no es válida: el juego ya había terminado.
read-outside-board = La jugada { $number } no es válida: tenía que ir en el tablero { place }.
read-closed-board = La jugada { $number } no es válida: el tablero { place } estaba cerrado.
read-ultimate-grid = Un tablero dibujado no dice dónde va la siguiente jugada de Ultimate. Escribe las jugadas, como ultimate: 5,5 4,6
read-but-elsewhere = El texto dice «{ $text }», pero la siguiente jugada no está obligada a ir en ese tablero.
read-bare-numbers = Los números sueltos se pueden entender de varias formas. Escribe jugadas como 1,3 2,2 o un tablero como X../.O./...
read-zero = La casilla { $number } tiene un 0, que podría ser una O o una casilla vacía. Escribe la letra O o un punto.
read-not-a-square = La casilla { $number } tiene «{ $text }». Escribe X, O o, si está vacía, un punto.
read-gaps = Los espacios de la fila { $row } podrían ser casillas vacías. Escribe un punto por cada casilla vacía.
read-row-length =
    { $rows ->
        [one] Si hay { $rows } fila, necesita { $rows } casilla, pero la fila { $row } tiene { $found }. Escribe un punto por cada casilla vacía.
       *[other] Cada una de las { $rows } filas necesita { $rows } casillas, pero la fila { $row } tiene { $found }. Escribe un punto por cada casilla vacía.
    }
read-square-count = Un tablero tiene 9, 16 o 25 casillas, no { $found }. Escribe un punto por cada casilla vacía.
read-wrong-size = El texto tiene { $found } casillas, pero el tablero { $board } tiene { $count }.
read-mark-count = Ningún juego llega a este tablero: tiene { $x } X y { $o } O, pero los turnos se alternan y empieza X.
read-both-have-lines = Ningún juego llega a este tablero: tanto X como O tienen una línea, pero el juego termina con la primera.
read-moved-after-win = Ningún juego llega a este tablero: la { $mark } jugó cuando { $winner } ya había ganado.
read-moved-after-loss = Ningún juego llega a este tablero: la { $mark } jugó cuando { $loser } ya había hecho una línea y perdido.
read-separate-lines = Ningún juego llega a este tablero: la { $mark } tiene líneas que no se pueden completar con una sola jugada final.

## Help

help-title = Cómo jugar
close-help = Cerrar ayuda
page-advice = Tab lee la página, renglón por renglón.
page-entry = { $term }: { $meaning }
help-rules = Reglas
help-turns = Turnos
help-turns-meaning = Empieza X. Haz clic en una casilla o escribe su fila y su columna.
help-lines = Líneas
help-lines-meaning = Una línea puede ser horizontal, vertical o diagonal. Si el tablero se llena sin ninguna línea, hay empate.
help-small-boards = Tableros pequeños
help-small-boards-meaning = Tres en raya ganan un tablero pequeño. Si te mandan a uno ganado o lleno, puedes jugar en cualquier tablero abierto.
help-coach = El entrenador
help-wins-in-meaning = Se gana en dos jugadas como máximo, contando esta. Una casilla pequeña lo muestra con +2; con −2 se pierde y con = se empata.
help-chances-meaning = En Ultimate, la probabilidad estimada de quien tiene el turno; un empate cuenta la mitad. A diferencia de una victoria o una derrota, no está demostrada.
help-looking = Repaso
help-looking-meaning = Elige una jugada de la lista o recorre el juego paso a paso. Eso no cambia nada.
help-practice = Práctica
help-practice-meaning = Si juegas en un tablero anterior, sigues desde ahí, sin sumar puntos. Con Deshacer vuelves al juego.
help-puzzles-meaning = Solo hay una casilla ganadora. Equivocarse o usar Pista o Valores cuenta como fallo. Cuantos más resuelvas, más jugadas harán falta para ganar.
help-keys = Teclas
help-enter = Enter
help-enter-meaning = Pasa de Fila a Columna y luego juega. También puedes escribir 2,3 en Fila.
help-tab = Tab
help-tab-meaning = Pasa al siguiente control. El tablero cuenta como uno solo.
help-arrows = Flechas
help-arrows-meaning = Con Arriba o Abajo pasas de un campo al tablero. Ahí te mueves con las flechas y juegas con Enter o Espacio.
help-digits = 1 a 9
help-digits-meaning = Juega en esa casilla de un tablero de 3×3, o del tablero pequeño en Ultimate, mientras tiene el foco.

## About

close-about = Cerrar
about-version = Versión { $version }
about-notices = El juego está hecho con la fuente Inter y con bibliotecas de código abierto. A continuación están sus avisos, en inglés.
