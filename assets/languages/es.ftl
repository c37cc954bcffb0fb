### Spanish. Model-made; no native speaker has reviewed it.

title = Tres en raya

## Phrases

# In a sentence a mark takes "la", because a bare O reads as the word "or".
square = fila { $square-row }, columna { $square-column }
Square = Fila { $square-row }, columna { $square-column }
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
        [same] tres en raya en { line }, con los dos extremos libres
       *[other] una doble amenaza, en { line } y en { second }
    }
place =
    { $place ->
        [top-left] superior izquierdo
        [top-middle] superior central
        [top-right] superior derecho
        [middle-left] central izquierdo
       *[centre] central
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
rule-ultimate = Ganas con 3 tableros en raya
ultimate-rules = Gana quien consigue tres tableros pequeños en raya. La casilla que eliges en uno de ellos decide en qué tablero debe jugar tu rival.
tip-sent = La { $mark } jugó en la casilla del lugar { place }, así que tú juegas en el tablero { place }.
tip-freed = La { $mark } jugó en la casilla del lugar { place }, pero el tablero { place } está cerrado. Puedes jugar en cualquiera abierto.
tip-took = La { $mark } ganó el tablero { place } con tres en raya. Tres tableros en raya ganan la partida.
tip-ties = Un tablero que se llena sin tres en raya no cuenta para nadie. Si no queda ninguno abierto, es empate.
rule-line-wins = Ganas con { $length } en raya
rule-line-loses = Pierdes con 3 en raya
human = Dos jugadores
human-note = Por turnos
easy = Máquina: nivel fácil
easy-note = Para principiantes
medium = Máquina: nivel medio
medium-note = Se deja engañar
hard = Máquina: nivel difícil
hard-note = Calcula dos jugadas
hard-ranked = Máquina: nivel difícil { $rank }
hard-ranked-note = Rangos del 1 al 8
perfect = Máquina: nivel perfecto
perfect-note = Nunca pierde
master = Máquina: nivel maestro
master-note = Juega lo mejor que sabe
puzzles = Retos
puzzles-note = Busca cómo ganar
ways-in = Haz clic en una casilla o prueba otro modo:
way-computer = Juega contra la máquina
way-computer-note = Cuatro niveles; empiezas por el fácil
way-ultimate = Prueba Ultimate
way-ultimate-note = Nueve tableros en uno
way-friend = Juega con un amigo
way-friend-note = Por turnos, en este equipo
way-puzzles = Resuelve retos
way-puzzles-note = Busca la única casilla ganadora

## The header and the menu

board-picker = Tablero: { $chosen }
opponent-picker = Rival: { $chosen }
not-saved = Sin guardar
play-as = Jugar con la { $mark }
moves-first = Juega primero
theme = Tema
theme-system = Tema del sistema
theme-light = Tema claro
theme-dark = Tema oscuro
language-system = Idioma del sistema
language-no-font = Sin fuente

## Commands

tooltip = { $purpose } ({ $key })
new-game = Nueva partida
new-game-purpose = Nueva partida; con Deshacer recuperas la anterior
next-puzzle = Siguiente reto
swap-sides = Alternar X y O en cada partida
undo = Deshacer
redo = Rehacer
hint = Pista
hint-purpose = Señala una jugada óptima y la explica
values = Análisis
values-purpose = Muestra el resultado de cada casilla si los dos juegan lo mejor posible
try-again = Reintentar
try-again-purpose = Retoma la partida justo antes del error, para practicar
show-me = Paso a paso
show-me-purpose = Lo demuestra en el tablero, jugada a jugada
see-move = Ver jugada { $number }
next-mistake = Siguiente error
previous-step = Anterior
next-step = Siguiente
call-it-a-draw = Dejar en empate
try-medium = Nivel medio
try-hard = Nivel difícil
try-perfect = Nivel perfecto
try-master = Nivel maestro
easier = Más fácil
harder = Más difícil
previous-move = Jugada anterior
next-move = Jugada siguiente
first-move = Inicio de la partida
back-to-game = Volver a la partida
copy-game = Copiar partida
paste-game = Pegar partida
reset-score = Reiniciar marcador
animations = Animaciones
zoom-in = Ampliar texto
zoom-out = Reducir texto
reset-zoom = Texto a tamaño normal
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
square-better = una casilla mejor
square-move = jugada { $number }
square-sends = manda a la { $mark } al tablero { place }
square-frees = deja que la { $mark } juegue en cualquier tablero abierto
square-board-taken = el tablero { place } es de la { $mark }
square-board-full = el tablero { place } está lleno
square-foreseen = solo de ejemplo
square-mistake = el error
square-in-line = parte de la línea
tile-wins = Gana en
tile-loses = Pierde en
row = Fila
column = Columna
play = Jugar

## The score

score-marks = X { $wins }, empates { $draws }, O { $losses }
score-computer = Tú { $wins }, empates { $draws }, máquina { $losses }
score-players = Jugador 1: { $wins }, empates { $draws }, jugador 2: { $losses }
score-puzzles = Resueltos { $wins }, fallados { $losses }
count-wins = Victorias { $count }
count-draws = Empates { $count }
count-player = Jugador { $player }: { $count }
count-solved = Resueltos { $count }
count-missed = Fallados { $count }
count-run = Racha { $run }
count-best = Récord { $best }
score-runs = racha de { $run }, récord { $best }
count-you = Tú { $count }
count-computer = Máquina { $count }

## The status

to-move = Turno de la { $mark }
to-move-spoken = Turno de la { $mark }.
to-move-in = Turno de la { $mark }, en el tablero { place }.
to-move-anywhere = Turno de la { $mark }, en cualquier tablero abierto.
in-board = En el tablero { place }
in-any-board = En cualquier tablero abierto
took-board = La { $mark } ganó el tablero { place }.
filled-board = El tablero { place } está lleno y no cuenta para nadie.
your-turn = Tu turno
computers-turn = Turno de la máquina
computer-won-headline = Ganó la máquina
played = La { $mark } jugó en la { square }.
thinking = La máquina está pensando.
coach-thinking = El entrenador está pensando.
status-search-failed = Falló el cálculo de jugadas.
practice = Práctica.
no-line-left = Ya nadie puede hacer línea.
move-of = Jugada { $number } de { $total }
move-of-spoken = Jugada { $number } de { $total }.
looking-back = Repaso.
that-lost = Esa jugada pierde.
that-missed = Se podía ganar.
that-mistake = Parece un error.
better-square = Una casilla mejor: { square }.
players-turn = Turno del jugador { $player }.
player-won = ¡Ganó el jugador { $player }!
you-won = ¡Ganaste!
computer-won = Ganó la máquina.
next-rank = Próxima partida: difícil { $rank }

wins = ¡Gana la { $mark }!
draw = ¡Empate!
made-losing-line = La { $mark } hizo tres en raya.
no-line-of-boards = Nadie tiene tres tableros en raya.
value-wins = Gana en { $moves }
value-draw = Empate
value-loses = Pierde en { $moves }
value-chances = cerca del { $chances } %
tile-chances = { $chances }%

## Refused moves

taken = ¡Esa casilla ya está ocupada! Elige otra.
no-such-row = La fila debe ser un número del 1 al { $size }. Prueba otra vez.
no-such-column = La columna debe ser un número del 1 al { $size }. Prueba otra vez.
game-over = La partida terminó. Empieza una nueva.
puzzle-over = El reto terminó. Continúa con «Siguiente reto».
wait-for-computer = Espera a que juegue la máquina.
play-in = Juega en el tablero { place }: filas { $first-row } a { $last-row }, columnas { $first-column } a { $last-column }.
board-closed = El tablero { place } está cerrado. Juega en cualquier tablero abierto.
only-shown = Estas jugadas son solo de ejemplo. Para jugar, vuelve a la partida.

## Hints

hint-wins = { Square }: completa { line } y gana.
hint-last-square = { Square }: es la última casilla, y la partida termina en empate.
hint-no-lines-left = { Square }: da igual esta casilla que otra, porque ya nadie puede hacer línea.
hint-forks =
    { $second-kind ->
        [same] { Square }: hace { fork }; la { $them } solo puede bloquear uno.
       *[other] { Square }: crea { fork }; la { $them } solo puede bloquear una de las dos.
    }
hint-blocks = { Square }: bloquea a la { $them }, que está a punto de completar { line }.
hint-takes-fork = { Square }: ocupa la casilla donde la { $them } podría conseguir { fork }.
hint-stops-fork = { Square }: bloquea { line } antes de que le sirva a la { $them } para crear una doble amenaza.
hint-outruns-fork = { Square }: amenaza con completar { line }; la { $them } tiene que bloquear y no le da tiempo a crear una doble amenaza.
hint-threatens = { Square }: amenaza con completar { line } y obliga a la { $them } a bloquear.
hint-builds-two = { Square }: la { $us } avanza en dos líneas a la vez, { line } y { second }.
hint-builds-and-spoils =
    { $second-kind ->
        [same] { Square }: sirve para dos cosas en { line }. La { $us } avanza y, de paso, le corta el camino a la { $them }.
       *[other] { Square }: sirve para dos cosas. La { $us } avanza en { line } y le corta el camino a la { $them } en { second }.
    }
hint-spoils = { Square }: le corta el camino a la { $them } en { line }, antes de que avance por ahí.
hint-builds = { Square }: avanza en { line }, donde la { $us } aún tiene espacio para hacer línea.
hint-crossroads = { Square }: por aquí pasan { $count } líneas que la { $us } aún puede completar. Cuantas más líneas abiertas, más formas de ganar.

## Hints in misère

hint-leaves-only-lines = { Square }: gana, porque ahora la { $them }, juegue donde juegue, hace línea y pierde.
hint-must-complete = { Square }: completa { line } y pierde, pero a la { $us } ya no le quedan casillas seguras.
hint-opens-mirror = { Square }: es el único comienzo seguro. Después, copia cada jugada de la O al otro lado del centro.
hint-mirrors = { Square }: copia la jugada de la O al otro lado del centro. Si la X sigue copiando, nunca será la primera en hacer línea.
hint-leaves-trap = { Square }: le quita a la { $them } una casilla segura y le deja aquella en la que completaría { line }.
hint-never-a-line = { Square }: aquí la { $us } nunca podrá hacer línea, porque todas las que pasan por esta casilla ya tienen una { $them }.
hint-on-one-line = { Square }: por aquí solo pasa una línea que la { $us } podría completar, { line }. Cuantas menos líneas, más segura es la casilla.
hint-keeps-apart = { Square }: mantiene separadas las { $us }, sin juntar dos en ninguna línea que puedan completar.
hint-no-line-yet = { Square }: aquí la { $us } no hace línea. Pierde quien se quede primero sin casillas seguras.

## Hints on Ultimate

hint-looks-best = { Square }: parece la mejor jugada.
hint-forces-win = { Square }: jugada ganadora.
hint-holds-draw = { Square }: asegura el empate.
hint-resists = { Square }: es la jugada que más resiste.
effect-wins = La { $us } gana el tablero { place }, su tercero en raya.
effect-no-safe-move = Haga lo que haga la { $them }, la { $us } puede ganar la partida.
effect-lines-up = La { $us } gana el tablero { place } y solo le falta uno más.
effect-breaks-line = La { $us } gana el tablero { place }, que le faltaba a la { $them } para ganar.
effect-takes = La { $us } gana el tablero { place }.
effect-saves-game = La { $us } salva el tablero { place }, que le falta a la { $them } para ganar.
effect-saves = La { $us } bloquea a la { $them } y salva el tablero { place }.
effect-forces-board = Haga lo que haga la { $them }, la { $us } puede ganar un tablero.
effect-threatens-game = La { $us } amenaza con ganar el tablero { place } y la partida.
effect-forces-gift = Haga lo que haga la { $them }, la { $us } puede ganar un tablero o elegir dónde jugar.
effect-baits = Si la { $them } gana un tablero, la { $us } puede ganar otro.
effect-threatens = La { $us } hace dos en raya en el tablero { place }.
effect-guards-game = La { $us } impide que la { $them } gane la partida en el tablero { place }.
effect-keeps-out = La { $us } impide que la { $them } gane el tablero { place }.
effect-nothing = La { $them } no puede ganar un tablero ni elegir dónde jugar.
effect-useless-board = La { $them } va a un tablero que no le sirve para ganar.
effect-keeps-threats = La { $them } no puede ganar un tablero ni bloquear a la { $us }.
effect-nothing-to-do = La { $them } no puede hacer dos en raya ni bloquear.
others-alike =
    { $count ->
        [1] Hay otra jugada casi igual de buena.
       *[other] Hay otras jugadas casi igual de buenas.
    }
at-a-price = Tiene un precio. { $price }
price-game = La { $them } va al tablero { place } y allí puede ganar la partida.
price-free-game = La { $them } elige tablero y puede ganar la partida en el { place }.
price-board = La { $them } va al tablero { place } y puede ganarlo.
price-free-board = La { $them } elige tablero y puede ganar el { place }.
price-boards = La { $them } elige dónde jugar y puede ganar uno de { $count } tableros.
price-choice = La { $them } elige dónde jugar.
taking-gives-game = Ganar el tablero { place } dejaría a la { $them } ganar la partida.
taking-gives-board = Ganar el tablero { place } dejaría a la { $them } ganar otro.
taking-gives-choice = Ganar el tablero { place } dejaría a la { $them } elegir dónde jugar.
taking-sends = Ganar un tablero mandaría a la { $them } al tablero { place }.

## Show me

proof-wins = Si ambos juegan lo mejor posible, gana la { $mark }.
proof-tempting = { Square }: es tentadora, pero pierde.
proof-lost = Tras la jugada { $number }, la { $mark } gana ante cualquier defensa.
proof-title-wins = Cómo gana la { $mark }
proof-title-lost = La jugada { $number } pierde
proof-title-tempting = ¿Por qué no ahí?
proof-title-instead = Así se gana
step-of = Paso { $number } de { $total }
step-of-spoken = Paso { $number } de { $total }.
step-plays = La { $mark } juega en la { square }.
step-threatens = La { $mark } amenaza con completar { line }.
step-blocks = La { $mark } debe bloquear { line }.
step-blocks-and-threatens = La { $mark } bloquea y amenaza con completar { line }.
step-blocks-one = La { $mark } no puede bloquear las dos: { line } sigue abierta.
step-forks =
    { $second-kind ->
        [same] La { $mark } hace { fork }.
       *[other] La { $mark } crea { fork }.
    }
step-builds-two = La { $mark } avanza en dos líneas a la vez: { line } y { second }.
step-builds = La { $mark } avanza en { line }.
step-best = La { $mark } no tiene una jugada mejor.
step-wins = La { $mark } completa { line } y gana.
step-safe = La { $mark } ocupa una casilla segura y a la { $them } { $count ->
        [0] no le queda ninguna
        [one] le queda una
       *[other] le quedan { $count }
    }.
step-loses = Sin casillas seguras, la { $mark } completa { line } y pierde.

## The review

review-lost = La jugada { $number } le costó la partida a la { $mark }.
review-you-lost = La jugada { $number } te costó la partida.
review-losing-move = La jugada { $number } de la { $mark } era perdedora.
review-your-losing-move = Tu jugada { $number } era perdedora.
review-did-not-block = En la jugada { $number }, la { $mark } no bloqueó { line }.
review-you-did-not-block = En la jugada { $number } no bloqueaste { line }.
review-already-lost = La partida ya estaba perdida desde la jugada { $number }.
review-missed = La { $mark } dejó pasar la victoria en la jugada { $number }.
review-you-missed = Se te escapó la victoria en la jugada { $number }.
review-mistake = La jugada { $number }, de la { $mark }, parece un error.
review-your-mistake = Tu jugada { $number } parece un error.
review-slipped-away = A la { $mark } se le escapó la partida poco a poco.
review-you-slipped-away = La partida se te escapó poco a poco.
review-costliest = La jugada { $number } fue la más costosa.
review-was-safe = Era seguro jugar en la { square }.
review-would-win = Se podía ganar en la { square }.
review-would-hold-out = Se podía aguantar más jugando en la { square }.
review-looks-better = Parece mejor jugar en la { square }.
lost-line = Permitió a la { $winner } completar una línea.
lost-two-ways = Permitió a la { $winner } crear una doble amenaza.
lost-open-three = Permitió a la { $winner } hacer tres en raya con los dos extremos libres.
lost-safe-squares = Permitió a la { $winner } agotar las casillas seguras.
lost-own-line = Formó tres en raya.
lost-by-force = Permitió a la { $winner } forzar la victoria.
sent-to-closed = Esa jugada manda a la { $them } a un tablero cerrado.
allows-reply = Permite responder en la { square }.
missed-line = Se podía completar una línea en la { square }.
missed-two-ways = Se podía llegar a una doble amenaza jugando en la { square }.
missed-open-three = Se podía llegar a tres en raya con los dos extremos libres jugando en la { square }.
won-line = Viste la línea que la máquina dejó abierta.
won-two-ways = Creaste una doble amenaza y la máquina no pudo bloquear las dos líneas.
won-open-three = Hiciste tres en raya con los dos extremos libres y la máquina no pudo bloquear ambos.
won-safe-squares = Dejaste a la máquina sin casillas seguras.
won-own-line = Evitaste hacer línea, y al final la hizo la máquina.
won-no-safe-move = Dejaste a la máquina sin jugada segura: con cualquiera, podías ganar tu tercer tablero en raya.
review-nobody-slipped = Nadie se equivocó. Cuando los dos juegan bien, hay empate.
review-no-key-move = En esta partida no destaca ninguna jugada.
review-lost-from-start = En la posición que pegaste, la { $mark } ya tenía la partida perdida.
find-a-better-move = Encuentra una jugada mejor para la { $mark }.
verdict-wins = Esa jugada gana.
verdict-holds = Esa jugada empata.
verdict-loses = Esa jugada pierde.
verdict-holds-out = Esa jugada resiste más, pero la partida ya estaba perdida.
verdict-better = Parece mejor: tu probabilidad de ganar sube del { $old } % al { $chances } %.
verdict-better-still = Hay una jugada aún mejor.
verdict-same = Parece casi igual: tu probabilidad de ganar es del { $chances } %, y era del { $old } %.
verdict-worse = Parece peor: tu probabilidad de ganar baja del { $old } % al { $chances } %.
verdict-chances = Tu probabilidad de ganar es de cerca del { $chances } %. La mejor jugada da un { $best } %.

## Puzzles

making-puzzle = Preparando un reto.
find-the-win =
    { $moves ->
        [one] Busca cómo ganar en { $moves } jugada.
       *[other] Busca cómo ganar en { $moves } jugadas.
    }
find-the-win-headline =
    { $moves ->
        [one] Gana en { $moves } jugada
       *[other] Gana en { $moves } jugadas
    }
puzzle-one-square = Solo una casilla gana.
puzzle-try-larger = Aquí no hay retos más difíciles: prueba el tablero 5×5.
puzzle-slipped = Con tu jugada ({ square }) se escapó la victoria.
slip-block = Permitió a la { $them } bloquear { line } y asegurar el empate.
slip-time = No amenaza nada, así que la { $them } tiene tiempo de asegurar el empate.
slip-draw = Permitió a la { $them } asegurar el empate.
puzzle-slipped-headline = ¡Esa no era!
puzzle-solved = ¡Resuelto!
puzzle-solved-late = ¡Bien hecho! Encontraste la solución.
puzzle-helped = Con ayuda, este reto cuenta como fallado.

## The move list

move-list = Jugadas
move-name = Jugada { $number }: { $mark }, { square }
grade-missed-win = podía ganar
grade-losing = pierde
grade-mistake = error

## The graph of a game of Ultimate

graph = Probabilidad estimada
graph-reading = { $mark } { $chances } %
graph-spoken = Probabilidad estimada en la jugada { $number }: X { $x } %, O { $o } %

## Notices

copied = Partida copiada.
pasted = Las partidas pegadas se abren en el modo Dos jugadores.
score-is-reset = Marcador reiniciado. Puedes recuperarlo con Deshacer.
score-is-back = Marcador recuperado.
game-left = Con Deshacer recuperas la partida que dejaste.
practice-left = Con Deshacer recuperas la práctica que dejaste.
back-in-game = Estás otra vez donde lo dejaste.
previous-game = Esta es la partida anterior.
next-game = Volviste a la partida posterior.
nothing-to-undo = No hay jugadas que deshacer.
nothing-to-redo = No hay jugadas que rehacer.
no-font = Este equipo no tiene una fuente para el idioma { $language }, así que el juego está en inglés. Instala una, como Noto Sans, y vuelve a abrir el juego.
search-failed = Falló el cálculo de jugadas. Usa Deshacer o empieza una partida nueva.

## The save

unsaved-second-window = Esta partida no se está guardando porque otra ventana abrió antes el archivo de partidas. Para conservarla, usa Copiar partida.
unsaved-newer-version = Esta partida no se está guardando porque el archivo de partidas es de una versión más reciente. Actualiza Tres en raya para abrirlo.
unsaved-changed-outside = Esta partida no se está guardando porque el archivo de partidas contiene otra. Reinicia el programa para abrir esa otra.
unsaved-no-folder = Esta partida no se está guardando porque no hay carpeta personal. Para conservarla, usa Copiar partida.
unsaved-disk-full = No se pudo guardar la partida: el disco está lleno. Revisa { $folder }; se intentará de nuevo con el próximo cambio.
unsaved-read-only = No se pudo guardar la partida: la carpeta no permite escribir. Revisa { $folder }; se intentará de nuevo con el próximo cambio.
unsaved-other = No se pudo guardar la partida: { $cause }. Revisa { $folder }; se intentará de nuevo con el próximo cambio.
damage-too-long = El archivo de partidas estaba dañado: ocupa más de 64 KiB.
damage-not-text = El archivo de partidas estaba dañado: no es de texto.
damage-no-version = El archivo de partidas estaba dañado: no indica una versión válida.
damage-line = El archivo de partidas estaba dañado: revisa la línea { $line }.
damage-game = El archivo de partidas estaba dañado: en { $table } hay una jugada o un tablero no válidos.
set-aside = Ahora se llama { $file }. Para recuperarlo, corrígelo y cámbiale el nombre a save.toml.

## Pasted text that cannot be read

read-too-long = El texto ocupa más de 64 KiB: es demasiado largo para ser una partida.
read-not-text = El texto no está en UTF-8.
read-empty = El texto no contiene ninguna partida. Escribe jugadas como 1,3 2,2 o un tablero como X../.O./...
read-unknown-board = Ningún tablero se llama «{ $text }». Los tableros son { $names }.
read-two-boards = El texto indica el tablero { $named }, pero --board indica { $asked }.
read-title = Por el título, parece el tablero { $suggested }. Empieza con { $suggested }: o con { $assumed }: para aclarar cuál es.
read-but-turn = El texto dice «{ $text }», pero en esta posición es el turno de la { $mark }.
read-but-won = El texto dice «{ $text }», pero en esta posición ganó la { $mark }.
read-but-drawn = El texto dice «{ $text }», pero en esta posición hay empate.
read-but-x-starts = El texto dice «{ $text }», pero aquí empieza la X. Intercambia las X y las O.
read-but-row-first = El texto dice «{ $text }», pero aquí va primero la fila y luego la columna.
read-but-from-one = El texto dice «{ $text }», pero aquí las filas y las columnas se cuentan desde 1, empezando arriba a la izquierda.
read-but-legend = El texto dice «{ $text }», pero aquí 1 es X, -1 es O y 0 es una casilla vacía. Escribe X, O o, si está vacía, un punto.
read-move-in-words = «{ $text }» parece contener una jugada, pero no es solo una fila y una columna. Escríbela así: 1,3.
read-several = El texto contiene varias partidas. Usa una sola posición cada vez.
read-beside-row = Las palabras junto a la fila { $row } no son casillas. Ponlas en un renglón aparte.
read-board-and-moves = El texto contiene un tablero y también una jugada. Deja solo el tablero o solo las jugadas.
read-o-moved-first = Parece que empezó la O, pero aquí empieza la X. Intercambia las X y las O.
read-not-a-move = La jugada { $number }, «{ $text }», no es una fila y una columna. Escríbela así: 1,3.
read-lettered = Escribe fila,columna, como 1,3: en «{ $text }», el 1 podría ser la fila de arriba o la de abajo.
read-from-zero = La jugada { $number } tiene un 0, así que parece que se cuenta desde 0. Suma 1 a cada fila y a cada columna.
read-misnumbered = La jugada { $number } lleva el número de otra. Comprueba que no falte ninguna.
read-wrong-mark = La jugada { $number } le toca a la { $mark }, pero el texto se la da a la { $given }. Se juega por turnos.
read-off-board = La jugada { $number } queda fuera del tablero { $board }, donde las filas y las columnas van del 1 al { $size }.
read-name-the-board = Para usar otro tablero, empieza con su nombre, como { $board }:
read-taken = La jugada { $number } no es válida: esa casilla ({ square }) ya está ocupada.
read-after-the-end = La jugada { $number } no es válida: la partida ya había terminado.
read-outside-board = La jugada { $number } no es válida: tenía que ir en el tablero { place }.
read-closed-board = La jugada { $number } no es válida: el tablero { place } estaba cerrado.
read-ultimate-grid = Ultimate se lee por sus jugadas, no como una posición. Escríbelas así: ultimate: 5,5 4,6
read-either-board = Estas jugadas pueden ser del tablero clásico o de Ultimate. Escribe las clásicas en la forma 1,3 o empieza con ultimate:
read-only-for-ultimate = Estas jugadas son de Ultimate, no del tablero { $board }. Escribe fila y columna, como 1,3.
read-seems-from-zero = Parece que las jugadas cuentan desde 0. Suma 1 a cada número.
read-seems-board-and-square = Parece que las jugadas indican tablero y casilla. En ese caso, escríbelas así: 5-3.
read-seems-row-and-column = Parece que las jugadas indican fila y columna. En ese caso, escríbelas así: 4,6.
read-but-elsewhere = El texto dice «{ $text }», pero la última jugada no manda a ese tablero.
read-bare-numbers = Los números sueltos se pueden entender de varias formas. Escribe jugadas como 1,3 2,2 o un tablero como X../.O./...
read-zero = La casilla { $number } tiene un 0, que podría ser una O o una casilla vacía. Escribe la letra O o un punto.
read-not-a-square = En la casilla { $number } hay «{ $text }». Escribe X, O o, si está vacía, un punto.
read-gaps = Los espacios de la fila { $row } podrían ser casillas vacías. Escribe un punto por cada casilla vacía.
read-row-length =
    { $rows ->
        [one] Con { $rows } fila hace falta { $rows } casilla, pero la fila { $row } tiene { $found }. Escribe un punto por cada casilla vacía.
       *[other] Con { $rows } filas hacen falta { $rows } casillas en cada una, pero la fila { $row } tiene { $found }. Escribe un punto por cada casilla vacía.
    }
read-square-count = Un tablero tiene 9, 16 o 25 casillas, no { $found }. Escribe un punto por cada casilla vacía.
read-wrong-size = El texto tiene { $found } casillas, pero el tablero { $board } tiene { $count }.
read-mark-count = Posición imposible: hay { $x } X y { $o } O, pero se juega por turnos y empieza la X.
read-both-have-lines = Posición imposible: tanto la X como la O tienen línea, pero la partida termina con la primera línea.
read-moved-after-win = Posición imposible: la { $mark } jugó cuando la { $winner } ya había ganado.
read-moved-after-loss = Posición imposible: la { $mark } jugó cuando la { $loser } ya había perdido por hacer línea.
read-separate-lines = Posición imposible: la { $mark } tiene líneas que no pudo completar a la vez con la última jugada.

## Help

help-title = Cómo jugar
close-help = Cerrar la ayuda
page-advice = Usa Tab para leer la página renglón por renglón.
page-entry = { $term }: { $meaning }
help-rules = Reglas
help-turns = Turnos
help-turns-meaning = Empieza la X. Haz clic en una casilla o escribe su fila y su columna.
help-lines = Líneas
help-lines-meaning = Una línea puede ser horizontal, vertical o diagonal. Si el tablero se llena sin ninguna línea, hay empate.
help-small-boards = Tableros pequeños
help-small-boards-meaning = Un tablero pequeño se gana con tres en raya. Uno lleno no cuenta para nadie. Si te mandan a uno ya ganado o lleno, puedes jugar en cualquiera que siga abierto.
help-coach = El entrenador
help-wins-in-meaning = Se gana en dos jugadas como máximo, contando esta. En las casillas pequeñas aparece como +2; −2 es derrota y = es empate.
help-chances-meaning = En Ultimate, la probabilidad estimada de que gane quien tiene el turno; el empate cuenta como media victoria. A diferencia de una victoria o una derrota, no está demostrada.
help-looking = Repaso
help-looking-meaning = Elige una jugada de la lista o recorre la partida jugada a jugada. La partida no cambia.
help-practice = Práctica
help-practice-meaning = Si juegas en una posición anterior, sigues desde ahí, sin sumar puntos. Con Deshacer vuelves a la partida.
help-puzzles-meaning = Solo una casilla gana. Si te equivocas o usas Pista o Análisis, el reto cuenta como fallado. Cuantos más resuelvas, más largos serán.
help-keys = Teclas
help-enter = Enter
help-enter-meaning = Pasa de Fila a Columna y luego juega. También puedes escribir 2,3 en Fila.
help-tab = Tab
help-tab-meaning = Pasa al siguiente control. Todo el tablero cuenta como uno.
help-arrows = Flechas
help-arrows-meaning = Con la flecha arriba o abajo pasas de un campo al tablero. Ahí te mueves con las flechas y juegas con Enter o Espacio.
help-digits = 1 a 9
help-digits-meaning = Juega en la casilla con ese número cuando el foco está en un tablero de 3×3 o en un tablero pequeño de Ultimate.

## About

close-about = Cerrar
about-version = Versión { $version }
about-notices = El juego usa la fuente Inter y bibliotecas de código abierto. A continuación están sus avisos legales, en inglés.
