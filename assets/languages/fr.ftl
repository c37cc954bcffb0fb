### French. Model-made; no native speaker has reviewed it.

title = Morpion

## Phrases

square = ligne { $square-row }, colonne { $square-column }
Square = Ligne { $square-row }, colonne { $square-column }
the-square = la case { square }
The-square = La case { square }
line =
    { $line-kind ->
        [row] la ligne { $line-row }
        [column] la colonne { $line-column }
       *[diagonal] la diagonale
    }
second =
    { $second-kind ->
        [row] la ligne { $second-row }
        [column] la colonne { $second-column }
        [other-diagonal] l’autre diagonale
       *[diagonal] la diagonale
    }
fork =
    { $second-kind ->
        [same] une suite de trois, libre aux deux bouts, sur { line }
       *[other] deux façons de gagner, sur { line } et sur { second }
    }
place =
    { $place ->
        [top-left] en haut à gauche
        [top-middle] en haut au milieu
        [top-right] en haut à droite
        [middle-left] au milieu à gauche
       *[centre] du centre
        [middle-right] au milieu à droite
        [bottom-left] en bas à gauche
        [bottom-middle] en bas au milieu
        [bottom-right] en bas à droite
    }
n-moves =
    { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    }
n-draws =
    { $draws ->
        [one] { $draws } match nul
       *[other] { $draws } matchs nuls
    }

## Joining

two-sentences = { $first } { $second }
two-labels = { $first }, { $second }

## Boards and opponents

board-classic = Classique
board-misere = Misère
board-large = { $size }×{ $size }
board-ultimate = Ultimate
rule-ultimate = Trois petites grilles alignées gagnent
ultimate-rules = Gagne trois petites grilles alignées. La case que tu choisis dans une petite grille désigne la grille où l’autre doit jouer.
rule-line-wins =
    { $length ->
        [3] Qui en aligne 3 gagne
       *[4] Qui en aligne 4 gagne
    }
rule-line-loses = Qui en aligne 3 perd
human = Deux joueurs
human-note = Tour à tour
easy = Ordi : facile
easy-note = Pour débuter
medium = Ordi : moyen
medium-note = On peut le piéger
hard = Ordi : difficile
hard-note = Prévoit deux coups
perfect = Ordi : parfait
perfect-note = Ne perd jamais
master = Ordi : maître
master-note = Joue de son mieux
puzzles = Défis
puzzles-note = Trouve la victoire
ways-in = Clique sur une case, ou essaie autre chose :
way-computer = Jouer contre l’ordi
way-computer-note = Quatre niveaux, à partir de facile
way-ultimate = Essayer Ultimate
way-ultimate-note = Neuf grilles en une
way-friend = Jouer à deux
way-friend-note = Tour à tour, sur cet ordinateur
way-puzzles = Résoudre des défis
way-puzzles-note = Trouve la seule case qui gagne

## The header and the menu

board-picker = Grille : { $chosen }
opponent-picker = Adversaire : { $chosen }
not-saved = Non sauvegardé
play-as = Jouer les { $mark }
moves-first = Commence
theme = Thème
theme-system = Thème système
theme-light = Thème clair
theme-dark = Thème sombre
language-system = Langue du système
language-no-font = Sans police

## Commands

tooltip = { $purpose } ({ $key })
new-game = Nouveau
new-game-purpose = Nouvelle partie ; « Annuler » ramène l’ancienne
next-puzzle = Défi suivant
swap-sides = Alterner à chaque partie
undo = Annuler
redo = Refaire
hint = Indice
hint-purpose = Marque un des meilleurs coups et explique pourquoi
values = Valeurs
values-purpose = Montre à quoi mène chaque case si les deux joueurs jouent au mieux
try-again = Réessayer
try-again-purpose = Reprend juste avant l’erreur, comme exercice
show-me = Montrer
show-me-purpose = Joue la preuve, étape par étape
see-move = Voir le coup { $number }
previous-step = Précédent
next-step = Suivant
call-it-a-draw = Déclarer match nul
try-medium = Essayer « moyen »
try-hard = Essayer « difficile »
try-perfect = Essayer « parfait »
try-master = Essayer « maître »
easier = Plus facile
harder = Plus dur
previous-move = Coup précédent
next-move = Coup suivant
first-move = Début de la partie
back-to-game = Retour à la partie
copy-game = Copier la partie
paste-game = Coller la partie
reset-score = Score à zéro
animations = Animations
zoom-in = Agrandir le texte
zoom-out = Réduire le texte
reset-zoom = Texte normal
full-screen = Plein écran
language = Langue
menu = Menu
help = Aide
about = À propos
quit = Quitter

## Keys

key-control = Ctrl
key-shift = Maj
key-plus = Plus
key-minus = Moins
key-page-up = Page préc.
key-page-down = Page suiv.
key-home = Début
key-end = Fin

## The board and the fields

grid = Grille de { $size } sur { $size }
square-empty = { Square }, vide
square-marked = { Square }, { $mark }
square-hint = indice
square-better = meilleure case
square-move = coup { $number }
square-sends = envoie { $mark } dans la grille { place }
square-frees = laisse { $mark } jouer dans n’importe quelle grille ouverte
square-board-taken = la grille { place } est à { $mark }
square-board-full = la grille { place } est pleine
square-foreseen = seulement montré
square-mistake = l’erreur
square-in-line = dans l’alignement
tile-wins = Gagne en
tile-loses = Perd en
row = Ligne
column = Colonne
play = Jouer

## The score

score-marks = X : { $wins }, { n-draws }, O : { $losses }
score-computer = Toi : { $wins }, { n-draws }, ordi : { $losses }
score-players = Joueur 1 : { $wins }, { n-draws }, joueur 2 : { $losses }
score-puzzles =
    { $wins ->
        [one] { $wins } réussi
       *[other] { $wins } réussis
    }, { $losses ->
        [one] { $losses } raté
       *[other] { $losses } ratés
    }
count-wins =
    { $count ->
        [one] Gagné { $count }
       *[other] Gagnés { $count }
    }
count-draws =
    { $count ->
        [one] Nul { $count }
       *[other] Nuls { $count }
    }
count-player = Joueur { $player } : { $count }
count-solved =
    { $count ->
        [one] Réussi { $count }
       *[other] Réussis { $count }
    }
count-missed =
    { $count ->
        [one] Raté { $count }
       *[other] Ratés { $count }
    }
count-run = Série { $run }
count-best = Record { $best }
score-runs = série de { $run }, record { $best }
count-you = Toi { $count }
count-computer = Ordi { $count }

## The status

to-move = À { $mark } de jouer
to-move-spoken = À { $mark } de jouer.
to-move-in = À { $mark } de jouer, dans la grille { place }.
to-move-anywhere = À { $mark } de jouer, dans n’importe quelle grille ouverte.
in-board = Grille { place }
in-any-board = Grille ouverte au choix
took-board = { $mark } a pris la grille { place }.
filled-board = La grille { place } est pleine, et ne compte pour personne.
your-turn = À toi de jouer
computers-turn = À l’ordi de jouer
computer-won-headline = L’ordi a gagné
played = { $mark } a joué { the-square }.
thinking = L’ordi réfléchit.
status-search-failed = La recherche a échoué.
practice = Exercice.
no-line-left = Plus d’alignement possible.
move-of = Coup { $number } sur { $total }
move-of-spoken = Coup { $number } sur { $total }.
looking-back = Retour arrière.
that-lost = Un coup perdant.
that-missed = Victoire ratée.
that-mistake = On dirait une erreur.
players-turn = Au tour du joueur { $player }.
player-won = Le joueur { $player } a gagné !
you-won = Tu gagnes !
computer-won = L’ordi a gagné.

wins = { $mark } gagne !
draw = Match nul !
made-losing-line = { $mark } en a aligné trois.
value-wins = Gagne en { n-moves }
value-draw = Nul
value-loses = Perd en { n-moves }
value-chances = environ { $chances } %
tile-chances = { $chances }%

## Refused moves

taken = Cette case est déjà prise ! Essaie encore.
no-such-row = La ligne doit être un nombre de 1 à { $size }. Essaie encore.
no-such-column = La colonne doit être un nombre de 1 à { $size }. Essaie encore.
game-over = La partie est finie. Commence une nouvelle partie.
wait-for-computer = Attends que l’ordi ait joué.
play-in = Joue dans la grille { place } : lignes { $first-row } à { $last-row }, colonnes { $first-column } à { $last-column }.
board-closed = La grille { place } est fermée. Joue dans une grille ouverte.
only-shown = Ces coups sont seulement montrés. Pour jouer, retourne à la partie.

## Hints

hint-wins = { The-square } fait gagner : elle complète { line }.
hint-last-square = { The-square } est la dernière : la partie finit par un match nul.
hint-no-lines-left = { The-square } vaut toutes les autres, car plus personne ne peut faire d’alignement.
hint-forks =
    { $second-kind ->
        [same] { The-square } crée { fork } ; { $them } ne peut bloquer qu’un seul bout.
       *[other] { The-square } crée { fork } ; { $them } ne peut en bloquer qu’une.
    }
hint-blocks = { The-square } bloque { $them }, qui est sur le point de compléter { line }.
hint-takes-fork = Prends { the-square } : { $them } pourrait y créer { fork }.
hint-stops-fork = { The-square } bloque { line }, avant que { $them } s’en serve pour créer deux façons de gagner.
hint-outruns-fork = Avec { the-square }, tu menaces de compléter { line } ; { $them } doit bloquer et n’a pas le temps de créer deux façons de gagner.
hint-threatens = Avec { the-square }, tu menaces de compléter { line }, donc { $them } doit bloquer.
hint-builds-two = { The-square } fait avancer deux alignements de { $us } à la fois : sur { line } et sur { second }.
hint-builds-and-spoils =
    { $second-kind ->
        [same] { The-square } sert à deux choses sur { line } : elle fait avancer l’alignement de { $us } et elle gêne { $them }.
       *[other] { The-square } sert à deux choses : elle fait avancer { $us } sur { line } et elle gêne { $them } sur { second }.
    }
hint-spoils = { The-square } gêne { $them } sur { line }, avant que son alignement ne grandisse.
hint-builds = { The-square } fait avancer { $us } sur { line }, où il lui reste la place pour un alignement.
hint-crossroads = { The-square } est sur { $count } alignements encore possibles pour { $us } ; plus il y en a, plus il y a de façons de gagner.

## Hints in misère

hint-leaves-only-lines = { The-square } fait gagner : peu importe où { $them } joue ensuite, { $them } fait un alignement et perd.
hint-must-complete = { The-square } complète { line } et fait perdre, mais { $us } n’a plus aucune case sûre.
hint-opens-mirror = { The-square } est le seul départ sûr ; ensuite, copie chaque coup de O de l’autre côté du centre.
hint-mirrors = { The-square } copie le coup de O de l’autre côté du centre ; si X continue de copier, X ne fera jamais le premier alignement.
hint-leaves-trap = { The-square } prend une case sûre à { $them } et lui laisse celle qui compléterait { line }.
hint-never-a-line = { The-square } ne fera jamais partie d’un alignement de { $us }, car tous ceux qui passent par là ont déjà un { $them }.
hint-on-one-line = { The-square } n’est que sur un seul alignement possible pour { $us } : sur { line } ; les cases où passent peu d’alignements sont les plus sûres.
hint-keeps-apart = { The-square } garde les { $us } séparés : elle n’en met pas deux sur un alignement que { $us } pourrait compléter.
hint-no-line-yet = { The-square } ne fait pas d’alignement pour { $us } ; le premier qui n’a plus de case sûre perd.

## Hints on Ultimate. $idea is one of the sentences below, which are also the steps of Show me.

hint-looks-best = { The-square } semble la meilleure : { $idea }
hint-forces-win = { The-square } fait gagner : { $idea }
hint-holds-draw = { The-square } assure le nul : { $idea }
hint-resists = { The-square } fait tenir le plus longtemps : { $idea }
idea-wins = { $us } prend la grille { place }, et a trois grilles alignées.
idea-cannot-stop = { $us } n’a aucun coup sûr, car chacun permet à { $them } d’aligner une troisième grille.
idea-corners = { $us } ne laisse aucun coup sûr à { $them }, car chacun permet à { $us } d’aligner une troisième grille.
idea-lines-up = { $us } prend la grille { place }, et a deux grilles alignées, avec la place pour une troisième.
idea-breaks-line = { $us } prend la grille { place }, dont { $them } avait besoin pour aligner trois grilles.
idea-takes = { $us } prend la grille { place }, et { $them } ne peut en prendre aucune en échange.
idea-trades = { $us } prend la grille { place }, même si { $them } peut en prendre une en échange.
idea-saves = { $us } sauve la grille { place } en bloquant les deux { $them } alignés.
idea-forces-board = { $us } envoie { $them } dans la grille { place }, où chaque coup permet à { $us } de prendre une grille.
idea-forces-choice = { $us } envoie { $them } dans la grille { place }, où chaque coup laisse { $us } choisir sa grille.
idea-guards-game = { $us } tient { $them } à l’écart de la grille { place }, où { $them } gagnerait la partie.
idea-threatens = { $us } aligne deux marques dans la grille { place }, et menace de la prendre.
idea-keeps-out = { $us } tient { $them } à l’écart de la grille { place }, que { $them } prendrait.
idea-centre = { $us } choisit la grille du centre, celle par où passent le plus d’alignements.
idea-harmless = { $us } envoie { $them } dans la grille { place }, où { $them } ne peut même pas aligner deux marques.
idea-nothing-to-take = { $us } envoie { $them } dans la grille { place }, où { $them } ne peut encore rien prendre.
idea-empty-choice = { $us } laisse { $them } choisir sa grille, mais { $them } ne peut en prendre aucune pour l’instant.
idea-useless-gift = { $us } offre à { $them } la grille { place }, qui n’est sur aucun alignement encore possible pour { $them }.
idea-baits = { $us } offre à { $them } la grille { place }, mais si { $them } la prend, { $us } peut en prendre une aussi.
idea-buys-choice = { $us } offre à { $them } la grille { place }, mais si { $them } la prend, { $us } peut choisir sa grille.
idea-must-give = { $us } doit laisser { $them } prendre une grille, mais pas une qui fait gagner la partie.
idea-lone-gift = { $us } offre à { $them } la grille { place }, qui ne lui ferait pas deux grilles alignées.
idea-sacrifices = { $us } offre à { $them } la grille { place }, car une seule grille ne suffit pas pour gagner.

## Show me

proof-wins = Si les deux jouent au mieux, { $mark } gagne.
proof-tempting = { The-square } est tentante, mais elle fait perdre.
proof-lost = Après le coup { $number }, { $mark } gagne contre toute défense.
proof-title-wins = Comment { $mark } gagne
proof-title-lost = L’erreur du coup { $number }
proof-title-tempting = Pourquoi pas là ?
proof-title-instead = Comment gagner
step-of = Étape { $number } sur { $total }
step-of-spoken = Étape { $number } sur { $total }.
step-plays = { $mark } joue { the-square }.
step-threatens = { $mark } menace de compléter { line }.
step-blocks = { $mark } doit bloquer { line }.
step-blocks-and-threatens = { $mark } bloque, et menace de compléter { line }.
step-blocks-one = { $mark } ne peut bloquer qu’une menace, et { line } reste ouverte.
step-forks = { $mark } crée { fork }.
step-builds-two = { $mark } avance sur deux alignements à la fois : { line } et { second }.
step-builds = { $mark } avance sur { line }.
step-best = { $mark } n’a pas de meilleur coup que celui-ci.
step-wins = { $mark } complète { line }, et gagne.
step-safe = { $mark } prend une case sûre ; il en reste { $count } à { $them }.
step-loses = { $mark } n’a plus de case sûre, complète { line }, et perd.

## The review

review-lost = { $mark } a perdu la partie au coup { $number }.
review-you-lost = C’est au coup { $number } que tu as perdu la partie.
review-missed = { $mark } a raté une victoire au coup { $number }.
review-you-missed = Tu as raté une victoire au coup { $number }.
review-mistake = Le coup { $number } de { $mark } semble être une erreur.
review-your-mistake = Ton coup { $number } semble être une erreur.
review-was-safe = { The-square } était sûre.
review-would-win = { The-square } aurait fait gagner.
lost-line = Ce coup a laissé à { $winner } un alignement à compléter.
lost-two-ways = Après ce coup, { $winner } pouvait créer deux façons de gagner.
lost-open-three = Après ce coup, { $winner } pouvait créer une suite de trois, libre aux deux bouts.
lost-safe-squares = Après ce coup, { $winner } pouvait épuiser les cases sûres.
lost-own-line = Ce coup a aligné trois marques.
fault-game = Après ce coup, { $them } pouvait aligner une troisième grille.
fault-board = Ce coup a envoyé { $them } dans la grille { place }, que { $them } pouvait prendre.
fault-freed = Ce coup a laissé le choix à { $them }, qui pouvait alors prendre la grille { place }.
fault-choice = Ce coup a envoyé { $them } dans une grille fermée, ce qui lui a laissé le choix.
fault-passed-win = Ce coup a laissé filer une victoire certaine.
fault-passed-board = Un autre coup aurait pris la grille { place }.
fault-unblocked = Ce coup n’a pas bloqué les deux { $them } alignés dans la grille { place }.
fault-cornered = Après ce coup, { $them } pouvait envoyer { $us } dans la grille { place }, où chaque coup fait un cadeau.
fault-block = Ce coup a envoyé { $them } dans la grille { place }, où { $them } pouvait bloquer les deux { $us } alignés.
fault-threat = Ce coup a envoyé { $them } dans la grille { place }, où { $them } pouvait aligner deux marques.
fault-passed-threat = Un autre coup aurait aligné deux marques dans la grille { place }.
fault-other-board = Il y avait mieux à jouer dans la grille { place }.
fault-sent = Ce coup a envoyé { $them } dans la grille { place }, qui arrangeait { $them } plus qu’une autre.
missed-line = { The-square } aurait complété un alignement.
missed-two-ways = { The-square } aurait mené à deux façons de gagner.
missed-open-three = { The-square } aurait mené à une suite de trois, libre aux deux bouts.
won-line = Tu as vu l’alignement que l’ordi n’a pas bloqué.
won-two-ways = Tu as créé deux façons de gagner, et l’ordi ne pouvait pas bloquer les deux.
won-open-three = Tu as créé une suite de trois, libre aux deux bouts, et l’ordi ne pouvait pas bloquer les deux.
won-safe-squares = Tu n’as laissé aucune case sûre à l’ordi.
won-own-line = Tu as évité les alignements, et l’ordi est tombé dans le piège.
won-no-safe-move = Tu n’as laissé aucun coup sûr à l’ordi : chacun te permettait d’aligner une troisième grille.
review-nobody-slipped = Personne n’a fait d’erreur. Quand les deux jouent bien, c’est match nul.
review-no-key-move = Aucun coup ne sort du lot dans cette partie.
review-lost-from-start = Sur la grille collée, la partie était déjà perdue pour { $mark }.
verdict-wins = Ce coup gagne.
verdict-holds = Ce coup tient le nul.
verdict-loses = Ce coup perd.
verdict-chances = Après ce coup, les chances de { $mark } sont estimées à { $chances } %.

## Puzzles

making-puzzle = Création d’un défi.
find-the-win = Gagne en { n-moves }.
find-the-win-headline = Gagne en { n-moves }
puzzle-one-square = Une seule case fait gagner.
puzzle-try-larger = Cette grille n’a pas de défis plus durs : essaie la 5×5.
puzzle-slipped = En jouant { the-square }, tu as laissé filer la victoire.
puzzle-slipped-headline = Pas cette case !
puzzle-solved = Réussi !
puzzle-solved-late = Tu as trouvé la victoire. Cette fois, elle ne compte pas.
puzzle-helped = Avec de l’aide, ce défi compte comme raté.

## The move list

move-list = Coups
move-name = Coup { $number } : { $mark }, { square }
grade-missed-win = victoire ratée
grade-losing = coup perdant
grade-mistake = erreur

## The graph of a game of Ultimate

graph = Chances estimées
graph-reading = { $mark } { $chances } %
graph-spoken = Chances estimées au coup { $number } : X { $x } %, O { $o } %

## Notices

copied = La partie a été copiée.
pasted = Si tu colles une partie, elle s’ouvre en mode deux joueurs.
score-is-reset = Le score est remis à zéro. « Annuler » le ramène.
score-is-back = Le score est rétabli.
game-left = « Annuler » ramène la partie que tu as quittée.
back-in-game = Tu reprends là où tu en étais.
previous-game = Voici la partie précédente.
next-game = Revoici la partie suivante.
nothing-to-undo = Il n’y a aucun coup à annuler.
nothing-to-redo = Il n’y a aucun coup à refaire.
no-font = Cet ordinateur n’a pas de police pour la langue « { $language } », donc le jeu est en anglais. Installes-en une, par exemple Noto Sans, puis relance le jeu.
search-failed = La recherche a échoué. Choisis « Annuler » ou commence une nouvelle partie.

## The save

unsaved-second-window = Cette partie n’est pas sauvegardée, car une autre fenêtre a ouvert la sauvegarde en premier. Pour la garder, utilise « Copier la partie ».
unsaved-newer-version = Cette partie n’est pas sauvegardée, car la sauvegarde vient d’une version plus récente. Mets Morpion à jour pour l’ouvrir.
unsaved-changed-outside = Cette partie n’est pas sauvegardée, car la sauvegarde contient une autre partie. Relance le jeu pour ouvrir cette autre partie.
unsaved-no-folder = Cette partie n’est pas sauvegardée, car il n’y a pas de dossier personnel. Pour la garder, utilise « Copier la partie ».
unsaved-disk-full = Cette partie n’est pas sauvegardée : le disque est plein. Vérifie { $folder } ; le jeu réessaiera au prochain changement.
unsaved-read-only = Cette partie n’est pas sauvegardée : impossible d’écrire dans le dossier. Vérifie { $folder } ; le jeu réessaiera au prochain changement.
unsaved-other = Cette partie n’est pas sauvegardée : { $cause }. Vérifie { $folder } ; le jeu réessaiera au prochain changement.
damage-too-long = La sauvegarde était abîmée : elle dépasse 64 Kio.
damage-not-text = La sauvegarde était abîmée : ce n’est pas du texte.
damage-no-version = La sauvegarde était abîmée : elle n’a pas de version valide.
damage-line = La sauvegarde était abîmée : regarde la ligne { $line }.
damage-game = La sauvegarde était abîmée : { $table } contient un coup ou une grille contraire aux règles.
set-aside = Elle s’appelle maintenant { $file }. Pour la récupérer, répare-la et renomme-la save.toml.

## Pasted text that cannot be read

read-too-long = Le texte dépasse 64 Kio : c’est trop long pour une partie.
read-not-text = Le texte n’est pas en UTF-8.
read-empty = Il n’y a pas de partie dans le texte. Écris des coups comme 1,3 2,2 ou une grille comme X../.O./...
read-unknown-board = Aucune grille ne s’appelle « { $text } ». Les grilles sont { $names }.
read-two-boards = Le texte indique la grille { $named }, mais --board indique { $asked }.
read-title = Le titre fait penser à la grille { $suggested }. Commence par { $suggested }: ou { $assumed }: pour dire laquelle tu veux.
read-but-turn = Le texte dit « { $text } », mais sur cette grille, c’est à { $mark } de jouer.
read-but-won = Le texte dit « { $text } », mais sur cette grille, { $mark } a gagné.
read-but-drawn = Le texte dit « { $text } », mais cette grille est un match nul.
read-but-x-starts = Le texte dit « { $text } », mais ici, c’est X qui commence. Échange X et O.
read-but-row-first = Le texte dit « { $text } », mais ici, la ligne vient avant la colonne.
read-but-from-one = Le texte dit « { $text } », mais ici, les lignes et les colonnes se comptent à partir de 1, depuis le coin en haut à gauche.
read-but-legend = Le texte dit « { $text } », mais ici, 1 vaut X, -1 vaut O et 0 une case vide. Écris X, O ou un point pour une case vide.
read-move-in-words = « { $text } » semble contenir un coup, mais pas seulement une ligne et une colonne. Écris-le comme 1,3.
read-several = Le texte contient plusieurs parties. Donne une seule position à la fois.
read-beside-row = Les mots à côté de la ligne { $row } ne sont pas des cases. Mets-les au-dessus ou au-dessous de la grille.
read-board-and-moves = Le texte contient à la fois une grille et un coup. Garde seulement la grille, ou seulement les coups.
read-o-moved-first = On dirait que O a commencé, mais ici c’est X qui commence. Échange les X et les O.
read-not-a-move = Le coup { $number }, « { $text } », n’indique pas une ligne et une colonne. Écris-le comme 1,3.
read-lettered = Écris ligne,colonne, comme 1,3 : dans « { $text } », le 1 peut être en haut ou en bas.
read-from-zero = Le coup { $number } contient un 0 : les coups semblent donc compter à partir de 0. Ajoute 1 à chaque ligne et à chaque colonne.
read-misnumbered = Le coup { $number } porte le numéro d’un autre coup. Vérifie qu’il ne manque aucun coup.
read-wrong-mark = Le coup { $number } revient à { $mark }, mais le texte le donne à { $given }. On joue tour à tour.
read-off-board = Le coup { $number } sort de la grille { $board }, dont les lignes et les colonnes vont de 1 à { $size }. Pour une autre grille, commence par son nom, comme 4x4:
read-taken = Le coup { $number } est interdit : { the-square } est déjà prise.
read-after-the-end = Le coup { $number } est interdit : la partie était déjà finie.
read-outside-board = Le coup { $number } est interdit : il devait être dans la grille { place }.
read-closed-board = Le coup { $number } est interdit : la grille { place } était fermée.
read-ultimate-grid = Une grille dessinée ne dit pas où va le prochain coup d’Ultimate. Écris les coups, comme ultimate: 5,5 4,6
read-but-elsewhere = Le texte dit « { $text } », mais le prochain coup n’est pas envoyé dans cette grille.
read-bare-numbers = Des nombres tout seuls peuvent se lire de plusieurs façons. Écris des coups comme 1,3 2,2 ou une grille comme X../.O./...
read-zero = La case { $number } contient 0, ce qui peut vouloir dire O ou vide. Écris la lettre O ou un point.
read-not-a-square = La case { $number } contient « { $text } ». Écris X, O, ou un point pour une case vide.
read-gaps = Les espaces de la ligne { $row } sont peut-être des cases vides. Écris un point pour chaque case vide.
read-row-length = Chacune des { $rows } lignes doit avoir { $rows } cases, mais la ligne { $row } en a { $found }. Écris un point pour chaque case vide.
read-square-count = Une grille a 9, 16 ou 25 cases, pas { $found }. Écris un point pour chaque case vide.
read-wrong-size = Le texte a { $found } cases, mais la grille { $board } en a { $count }.
read-mark-count = Aucune partie ne mène à cette grille : elle a { $x } X et { $o } O, mais on joue tour à tour et X commence.
read-both-have-lines = Aucune partie ne mène à cette grille : X et O ont chacun un alignement, mais la partie s’arrête dès le premier.
read-moved-after-win = Aucune partie ne mène à cette grille : { $mark } a joué alors que { $winner } avait déjà gagné.
read-moved-after-loss = Aucune partie ne mène à cette grille : { $mark } a joué alors que { $loser } avait déjà fait un alignement et perdu.
read-separate-lines = Aucune partie ne mène à cette grille : { $mark } a des alignements qu’un seul dernier coup ne peut pas tous compléter.

## Help

help-title = Comment jouer
close-help = Fermer l’aide
page-advice = Tab lit la page, ligne par ligne.
page-entry = { $term } : { $meaning }
help-rules = Règles
help-turns = Tours
help-turns-meaning = X commence. Clique sur une case, ou tape sa ligne et sa colonne.
help-lines = Alignements
help-lines-meaning = Un alignement est horizontal, vertical ou en diagonale. Si la grille est pleine sans alignement, c’est match nul.
help-small-boards = Petites grilles
help-small-boards-meaning = Trois marques alignées prennent une petite grille. Si on t’envoie dans une grille prise ou pleine, tu joues dans n’importe quelle grille ouverte.
help-coach = Le coach
help-wins-in-meaning = Une victoire en deux coups au plus, en comptant celui-ci. Une petite case affiche alors +2, ou −2 pour une défaite et = pour un match nul.
help-chances-meaning = En Ultimate, une estimation des chances de celui qui joue ; un match nul compte pour moitié. Contrairement à une victoire ou à une défaite, ce n’est pas prouvé.
help-looking = Retour arrière
help-looking-meaning = Choisis un coup dans la liste, ou revois la partie coup par coup. Ça ne change rien.
help-practice = Exercice
help-practice-meaning = Si tu joues sur une grille passée, le jeu repart de là, sans compter de points. « Annuler » te ramène à la partie.
help-puzzles-meaning = Une seule case fait gagner. Avec une erreur, « Indice » ou « Valeurs », le défi est raté. Plus tu en réussis, plus il faut de coups pour gagner.
help-keys = Touches
help-enter = Entrée
help-enter-meaning = Passe de « Ligne » à « Colonne », puis joue. Tu peux aussi taper 2,3 dans « Ligne ».
help-tab = Tab
help-tab-meaning = Passe à l’élément suivant. La grille compte pour un seul élément.
help-arrows = Flèches
help-arrows-meaning = Haut ou Bas passe d’un champ à la grille. Là, les flèches te déplacent, et Entrée ou Espace joue.
help-digits = 1 à 9
help-digits-meaning = Joue cette case d’une grille 3×3, ou de la petite grille d’Ultimate, quand elle a le focus.

## About

close-about = Fermer
about-version = Version { $version }
about-notices = Le jeu utilise la police Inter et des bibliothèques open source. Leurs mentions légales suivent, en anglais.
