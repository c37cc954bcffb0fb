### French. Model-made; no native speaker has reviewed it.

title = Morpion

## Phrases

square = ligne { $square-row }, colonne { $square-column }
Square = Ligne { $square-row }, colonne { $square-column }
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
        [same] une suite de trois ouverte des deux côtés, sur { line }
       *[other] une double menace, sur { line } et sur { second }
    }
place =
    { $place ->
        [top-left] en haut à gauche
        [top-middle] en haut au milieu
        [top-right] en haut à droite
        [middle-left] au milieu à gauche
       *[centre] centrale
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

## Joining

two-sentences = { $first } { $second }
two-labels = { $first }, { $second }

## Boards and opponents

board-classic = Classique
board-misere = Misère
board-large = { $size }×{ $size }
board-ultimate = Ultimate
rule-ultimate = Qui aligne 3 grilles gagne
ultimate-rules = Pour gagner, prends trois petites grilles alignées. La case que tu joues dans une petite grille désigne la grille où ton adversaire doit jouer.
tip-sent = { $mark } a joué une case { place }, donc tu joues dans la grille { place }.
tip-freed = { $mark } a joué une case { place }, mais la grille { place } est fermée. Tu choisis donc une grille ouverte.
tip-took = { $mark } a pris la grille { place } en alignant trois pions. Trois grilles alignées font gagner.
tip-ties = Une grille remplie sans alignement ne compte pour personne. S’il ne reste aucune grille ouverte, c’est match nul.
rule-line-wins = Qui aligne { $length } pions gagne
rule-line-loses = Qui aligne 3 pions perd
human = Deux joueurs
human-note = Chacun son tour
easy = Ordinateur : facile
easy-note = Pour débuter
medium = Ordinateur : moyen
medium-note = Se laisse piéger
hard = Ordinateur : difficile
hard-note = Anticipe deux coups
hard-ranked = Ordinateur : difficile { $rank }
hard-ranked-note = Niveaux de 1 à 8
perfect = Ordinateur : parfait
perfect-note = Ne perd jamais
master = Ordinateur : maître
master-note = Joue à fond
puzzles = Défis
puzzles-note = Trouve le coup gagnant
ways-in = Clique sur une case ou essaie autre chose :
way-computer = Jouer contre l’ordinateur
way-computer-note = Quatre niveaux, à partir de « facile »
way-ultimate = Essayer Ultimate
way-ultimate-note = Neuf grilles en une
way-friend = Jouer à deux
way-friend-note = Chacun son tour, sur cet ordinateur
way-puzzles = Relever des défis
way-puzzles-note = Trouve la seule case gagnante

## The header and the menu

board-picker = Grille : { $chosen }
opponent-picker = Adversaire : { $chosen }
not-saved = Non sauvegardé
play-as = Jouer avec les { $mark }
moves-first = Joue en premier
theme = Thème
theme-system = Thème du système
theme-light = Thème clair
theme-dark = Thème sombre
language-system = Langue du système
language-no-font = Police manquante

## Commands

tooltip = { $purpose } ({ $key })
new-game = Nouvelle partie
new-game-purpose = Nouvelle partie ; « Annuler » fait revenir la précédente
next-puzzle = Défi suivant
swap-sides = Changer de camp à chaque partie
undo = Annuler
redo = Rétablir
hint = Indice
hint-purpose = Montre et explique un des meilleurs coups
values = Analyse
values-purpose = Indique le résultat de chaque case si les deux camps jouent au mieux
try-again = Réessayer
try-again-purpose = Reprend juste avant l’erreur, pour s’entraîner
show-me = Montre-moi
show-me-purpose = Fait la démonstration, coup par coup
see-move = Voir le coup { $number }
next-mistake = Erreur suivante
previous-step = Précédent
next-step = Suivant
call-it-a-draw = Déclarer le nul
try-medium = Niveau moyen
try-hard = Niveau difficile
try-perfect = Niveau parfait
try-master = Niveau maître
easier = Plus facile
harder = Plus difficile
previous-move = Coup précédent
next-move = Coup suivant
first-move = Début de la partie
back-to-game = Retour à la partie
copy-game = Copier la partie
paste-game = Coller la partie
reset-score = Remettre le score à zéro
animations = Animations
zoom-in = Agrandir le texte
zoom-out = Réduire le texte
reset-zoom = Taille normale du texte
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
square-better = case préférable
square-move = coup { $number }
square-sends = envoie { $mark } dans la grille { place }
square-frees = laisse { $mark } jouer dans la grille ouverte de son choix
square-board-taken = la grille { place } est à { $mark }
square-board-full = la grille { place } est pleine
square-foreseen = coup de démonstration
square-mistake = l’erreur
square-in-line = dans l’alignement
tile-wins = Gagne en
tile-loses = Perd en
row = Ligne
column = Colonne
play = Jouer

## The score

score-marks = X : { $wins }, nuls : { $draws }, O : { $losses }
score-computer = Toi : { $wins }, nuls : { $draws }, ordinateur : { $losses }
score-players = Joueur 1 : { $wins }, nuls : { $draws }, joueur 2 : { $losses }
score-puzzles =
    { $wins ->
        [one] { $wins } réussi
       *[other] { $wins } réussis
    }, { $losses ->
        [one] { $losses } raté
       *[other] { $losses } ratés
    }
count-wins = Victoires { $count }
count-draws = Nuls { $count }
count-player = Joueur { $player } : { $count }
count-solved = Réussis { $count }
count-missed = Ratés { $count }
count-run = Série { $run }
count-best = Record { $best }
score-runs = série de { $run }, record { $best }
count-you = Toi { $count }
count-computer = Ordinateur { $count }

## The status

to-move = À { $mark } de jouer
to-move-spoken = À { $mark } de jouer.
to-move-in = À { $mark } de jouer dans la grille { place }.
to-move-anywhere = À { $mark } de jouer dans la grille ouverte de son choix.
in-board = Grille { place }
in-any-board = Grille ouverte au choix
took-board = { $mark } a pris la grille { place }.
filled-board = La grille { place } est pleine : elle ne compte pour personne.
your-turn = À toi de jouer
computers-turn = Tour de l’ordinateur
computer-won-headline = L’ordinateur a gagné
played = { $mark } a joué { square }.
thinking = L’ordinateur réfléchit.
coach-thinking = Le coach réfléchit.
status-search-failed = Le calcul a échoué.
practice = Entraînement.
no-line-left = Plus aucun alignement possible.
move-of = Coup { $number } sur { $total }
move-of-spoken = Coup { $number } sur { $total }.
looking-back = Tu revois la partie.
that-lost = Coup perdant.
that-missed = Victoire manquée.
that-mistake = On dirait une erreur.
better-square = Une meilleure case : { square }.
players-turn = Au joueur { $player } de jouer.
player-won = Le joueur { $player } a gagné !
you-won = Tu as gagné !
computer-won = L’ordinateur a gagné.
next-rank = Prochaine partie : difficile { $rank }

wins = { $mark } gagne !
draw = Match nul !
made-losing-line = { $mark } a aligné trois pions.
no-line-of-boards = Personne n’a aligné trois grilles.
value-wins = Gagne en { $moves }
value-draw = Nul
value-loses = Perd en { $moves }
value-chances = environ { $chances } %
tile-chances = { $chances }%

## Refused moves

taken = Cette case est déjà prise ! Choisis-en une autre.
no-such-row = Pour la ligne, tape un nombre de 1 à { $size }.
no-such-column = Pour la colonne, tape un nombre de 1 à { $size }.
game-over = La partie est terminée. Lances-en une nouvelle.
puzzle-over = Le défi est terminé. Continue avec « Défi suivant ».
wait-for-computer = Attends que l’ordinateur ait joué.
play-in = Joue dans la grille { place } : lignes { $first-row } à { $last-row }, colonnes { $first-column } à { $last-column }.
board-closed = La grille { place } est fermée. Choisis une grille ouverte.
only-shown = Ce n’est qu’une démonstration. Pour jouer, retourne à la partie.

## Hints

hint-wins = { Square } : ce coup gagne sur { line }.
hint-last-square = { Square } : c’est la dernière case, et c’est match nul.
hint-no-lines-left = { Square } : cette case en vaut une autre, car plus aucun alignement n’est possible.
hint-forks =
    { $second-kind ->
        [same] { Square } : ce coup crée { fork }. { $them } ne peut bloquer qu’un côté.
       *[other] { Square } : ce coup crée { fork }. { $them } ne peut bloquer qu’une des deux menaces.
    }
hint-blocks = { Square } : ce coup bloque { $them }, qui menace de gagner sur { line }.
hint-takes-fork = { Square } : prends cette case, sinon { $them } pourrait y créer { fork }.
hint-stops-fork = { Square } : en bloquant { line }, tu empêches { $them } de s’en servir pour une double menace.
hint-outruns-fork = { Square } : tu menaces de gagner sur { line }. { $them } doit bloquer et n’a pas le temps de créer une double menace.
hint-threatens = { Square } : tu menaces de gagner sur { line }, donc { $them } doit bloquer.
hint-builds-two = { Square } : { $us } prépare deux alignements à la fois, sur { line } et sur { second }.
hint-builds-and-spoils =
    { $second-kind ->
        [same] { Square } : coup double sur { line } ! { $us } y prépare un alignement tout en gênant { $them }.
       *[other] { Square } : coup double ! { $us } prépare un alignement sur { line } tout en gênant { $them } sur { second }.
    }
hint-spoils = { Square } : ce coup gêne { $them } sur { line }, avant qu’il ne s’y renforce.
hint-builds = { Square } : { $us } renforce { line }, où il a encore la place pour un alignement.
hint-crossroads = { Square } : { $count } alignements encore possibles pour { $us } se croisent ici. Plus il y en a, plus il y a de façons de gagner.

## Hints in misère

hint-leaves-only-lines = { Square } : ce coup gagne. Où qu’il joue ensuite, { $them } fait un alignement et perd.
hint-must-complete = { Square } : ce coup complète { line } et perd, mais { $us } n’a plus de case sûre.
hint-opens-mirror = { Square } : c’est le seul début sûr. Ensuite, imite chaque coup de O de l’autre côté du centre.
hint-mirrors = { Square } : X imite O de l’autre côté du centre. En continuant ainsi, X ne fera jamais le premier alignement.
hint-leaves-trap = { Square } : ce coup prive { $them } d’une case sûre et lui laisse celle où il compléterait { line }.
hint-never-a-line = { Square } : aucun risque ici pour { $us }, car tous les alignements qui passent par cette case ont déjà un { $them }.
hint-on-one-line = { Square } : ici, { $us } ne risque qu’un seul alignement, sur { line }. Moins une case a d’alignements, plus elle est sûre.
hint-keeps-apart = { Square } : les { $us } restent dispersés. Ce coup n’en réunit pas deux sur un alignement que { $us } pourrait compléter.
hint-no-line-yet = { Square } : ici, { $us } ne fait pas d’alignement. Le premier qui n’a plus de case sûre a perdu.

## Hints on Ultimate

hint-looks-best = { Square } : ce coup semble le meilleur.
hint-forces-win = { Square } : ce coup gagne.
hint-holds-draw = { Square } : ce coup assure le nul.
hint-resists = { Square } : ce coup résiste le plus longtemps.
effect-wins = { $us } prend la grille { place } et en aligne ainsi trois.
effect-no-safe-move = Quoi que joue { $them }, { $us } peut gagner la partie.
effect-lines-up = { $us } prend la grille { place } : il ne lui en manque plus qu’une.
effect-breaks-line = { $us } prend la grille { place }, qui manquait à { $them } pour gagner.
effect-takes = { $us } prend la grille { place }.
effect-saves-game = { $us } sauve la grille { place }, qui manque à { $them } pour gagner.
effect-saves = { $us } bloque { $them } et sauve la grille { place }.
effect-forces-board = Quoi que joue { $them }, { $us } peut prendre une grille.
effect-threatens-game = { $us } menace de prendre la grille { place } et de gagner la partie.
effect-forces-gift = Quoi que joue { $them }, { $us } peut prendre une grille ou choisir où jouer.
effect-baits = Si { $them } prend une grille, { $us } peut en prendre une aussi.
effect-threatens = { $us } aligne deux pions dans la grille { place }.
effect-guards-game = { $us } empêche { $them } de gagner la partie dans la grille { place }.
effect-keeps-out = { $us } empêche { $them } de prendre la grille { place }.
effect-nothing = { $them } ne peut ni prendre une grille ni choisir où jouer.
effect-useless-board = { $them } est envoyé dans une grille qui ne peut pas l’aider à gagner.
effect-keeps-threats = { $them } ne peut ni prendre une grille ni bloquer { $us }.
effect-nothing-to-do = { $them } ne peut ni aligner deux pions ni bloquer.
others-alike =
    { $count ->
        [1] Un autre coup est à peu près aussi bon.
       *[other] D’autres coups sont à peu près aussi bons.
    }
at-a-price = Le prix à payer : { $price }
price-game = { $them } est envoyé dans la grille { place } et peut y gagner la partie.
price-free-game = { $them } choisit sa grille et peut gagner la partie dans la grille { place }.
price-board = { $them } est envoyé dans la grille { place } et peut la prendre.
price-free-board = { $them } choisit où jouer et peut prendre la grille { place }.
price-boards = { $them } choisit où jouer et peut prendre une grille parmi { $count }.
price-choice = { $them } choisit où jouer.
taking-gives-game = Prendre la grille { place } laisserait { $them } gagner la partie.
taking-gives-board = Prendre la grille { place } laisserait { $them } en prendre une aussi.
taking-gives-choice = Prendre la grille { place } laisserait { $them } choisir où jouer.
taking-sends = Prendre une grille enverrait { $them } dans la grille { place }.

## Show me

proof-wins = Si chacun joue au mieux, { $mark } gagne.
proof-tempting = { Square } : ce coup est tentant, mais il perd.
proof-lost = Après le coup { $number }, { $mark } gagne quelle que soit la défense.
proof-title-wins = Comment { $mark } gagne
proof-title-lost = Pourquoi le coup { $number } perd
proof-title-tempting = Pourquoi pas là ?
proof-title-instead = Comment gagner
step-of = Étape { $number } sur { $total }
step-of-spoken = Étape { $number } sur { $total }.
step-plays = { $mark } joue { square }.
step-threatens = { $mark } menace de gagner sur { line }.
step-blocks = { $mark } doit bloquer { line }.
step-blocks-and-threatens = { $mark } bloque et menace de gagner sur { line }.
step-blocks-one = { $mark } ne peut bloquer qu’une menace : { line } reste ouverte.
step-forks = { $mark } crée { fork }.
step-builds-two = { $mark } renforce à la fois { line } et { second }.
step-builds = { $mark } renforce { line }.
step-best = { $mark } n’a rien de mieux à jouer.
step-wins = { $mark } complète { line } et gagne.
step-safe = { $mark } prend une case sûre et { $count ->
        [0] n’en laisse aucune
        [one] en laisse une
       *[other] en laisse { $count }
    } à { $them }.
step-loses = { $mark } n’a plus de case sûre : il complète { line } et perd.

## The review

review-lost = Le coup { $number } a coûté la partie à { $mark }.
review-you-lost = Le coup { $number } t’a coûté la partie.
review-losing-move = Le coup { $number } de { $mark } était un coup perdant.
review-your-losing-move = Ton coup { $number } était un coup perdant.
review-did-not-block = Au coup { $number }, { $mark } n’a pas bloqué { line }.
review-you-did-not-block = Au coup { $number }, tu n’as pas bloqué { line }.
review-already-lost = Le coup { $number } avait déjà coûté la partie.
review-missed = { $mark } pouvait gagner au coup { $number }.
review-you-missed = Tu pouvais gagner au coup { $number }.
review-mistake = Au coup { $number }, { $mark } semble avoir fait une erreur.
review-your-mistake = Ton coup { $number } semble être une erreur.
review-slipped-away = La partie a échappé à { $mark } petit à petit.
review-you-slipped-away = La partie t’a échappé petit à petit.
review-costliest = Le coup { $number } a coûté le plus cher.
review-was-safe = Une case était sûre : { square }.
review-would-win = Une case était gagnante : { square }.
review-would-hold-out = On pouvait tenir plus longtemps en jouant { square }.
review-looks-better = Une case semble meilleure : { square }.
lost-line = { $winner } pouvait alors finir un alignement.
lost-two-ways = { $winner } pouvait alors créer une double menace.
lost-open-three = Ce coup offrait à { $winner } une suite de trois ouverte des deux côtés.
lost-safe-squares = { $winner } pouvait alors épuiser les cases sûres.
lost-own-line = Ce coup alignait trois pions.
lost-by-force = { $winner } pouvait alors forcer la victoire.
sent-to-closed = Ce coup envoie { $them } dans une grille fermée.
allows-reply = Ce coup permet la réponse { square }.
missed-line = { Square } : ce coup aurait complété un alignement.
missed-two-ways = { Square } : ce coup aurait mené à une double menace.
missed-open-three = { Square } : ce coup aurait mené à une suite de trois ouverte des deux côtés.
won-line = Tu as vu l’alignement que l’ordinateur n’avait pas bloqué.
won-two-ways = Tu as créé une double menace : l’ordinateur ne pouvait pas tout bloquer.
won-open-three = Tu as créé une suite de trois ouverte des deux côtés : l’ordinateur ne pouvait en bloquer qu’un.
won-safe-squares = Tu n’as laissé aucune case sûre à l’ordinateur.
won-own-line = Tu as évité tout alignement, et c’est l’ordinateur qui en a fait un.
won-no-safe-move = Tu n’as laissé aucun coup sûr à l’ordinateur : quoi qu’il joue, tu pouvais aligner trois grilles.
review-nobody-slipped = Personne n’a fait d’erreur. Quand chacun joue bien, c’est match nul.
review-no-key-move = Aucun coup ne se détache dans cette partie.
review-lost-from-start = La position collée était déjà perdue pour { $mark }.
find-a-better-move = Trouve un meilleur coup pour { $mark }.
verdict-wins = Ce coup gagne.
verdict-holds = Ce coup assure le nul.
verdict-loses = Ce coup perd.
verdict-holds-out = Ce coup résiste plus longtemps, mais la partie était déjà perdue.
verdict-better = Ce coup semble meilleur : tes chances montent de { $old } % à { $chances } %.
verdict-better-still = Il y a encore mieux.
verdict-same = Ce coup semble équivalent : tes chances sont de { $chances } %, contre { $old } % avant.
verdict-worse = Ce coup semble moins bon : tes chances baissent de { $old } % à { $chances } %.
verdict-chances = Tes chances sont d’environ { $chances } %. Le meilleur coup donne { $best } %.

## Puzzles

making-puzzle = Préparation du défi.
find-the-win = Gagne en { n-moves }.
find-the-win-headline = Gagne en { n-moves }
puzzle-one-square = Une seule case est gagnante.
puzzle-try-larger = Cette grille n’a rien de plus difficile : essaie 5×5.
puzzle-slipped = Ton coup ({ square }) laisse filer la victoire.
slip-block = { $them } pouvait alors bloquer { line } et assurer le nul.
slip-time = Ce coup ne menace rien : { $them } a le temps d’assurer le nul.
slip-draw = { $them } pouvait alors assurer le nul.
puzzle-slipped-headline = Pas cette case !
puzzle-solved = Réussi !
puzzle-solved-late = Bravo ! Tu as trouvé la solution.
puzzle-helped = Avec de l’aide, ce défi compte comme raté.

## The move list

move-list = Coups
move-name = Coup { $number } : { $mark }, { square }
grade-missed-win = gain manqué
grade-losing = coup perdant
grade-mistake = erreur

## The graph of a game of Ultimate

graph = Chances estimées
graph-reading = { $mark } { $chances } %
graph-spoken = Chances estimées au coup { $number } : X { $x } %, O { $o } %

## Notices

copied = La partie a été copiée.
pasted = Une partie collée s’ouvre en mode « Deux joueurs ».
score-is-reset = Le score est remis à zéro. « Annuler » le fait revenir.
score-is-back = Le score est rétabli.
game-left = « Annuler » fait revenir la partie que tu as quittée.
practice-left = « Annuler » fait revenir l’entraînement que tu as quitté.
back-in-game = Tu reprends là où tu en étais.
previous-game = Voici la partie précédente.
next-game = Te revoilà dans la partie suivante.
nothing-to-undo = Aucun coup à annuler.
nothing-to-redo = Aucun coup à rétablir.
no-font = Il manque une police pour cette langue ({ $language }) : le jeu s’affiche donc en anglais. Installes-en une, par exemple Noto Sans, puis relance le jeu.
search-failed = Le calcul a échoué. Choisis « Annuler » ou lance une nouvelle partie.

## The save

unsaved-second-window = Cette partie n’est pas sauvegardée, car une autre fenêtre a ouvert la sauvegarde en premier. Pour la garder, utilise « Copier la partie ».
unsaved-newer-version = Cette partie n’est pas sauvegardée, car la sauvegarde vient d’une version plus récente. Mets Morpion à jour pour l’ouvrir.
unsaved-changed-outside = Cette partie n’est pas sauvegardée, car la sauvegarde en contient une autre. Relance le jeu pour ouvrir celle-là.
unsaved-no-folder = Cette partie n’est pas sauvegardée, car il n’y a pas de dossier personnel. Pour la garder, utilise « Copier la partie ».
unsaved-disk-full = Cette partie n’est pas sauvegardée : le disque est plein. Vérifie { $folder } ; le jeu réessaiera au prochain changement.
unsaved-read-only = Cette partie n’est pas sauvegardée : impossible d’écrire dans le dossier. Vérifie { $folder } ; le jeu réessaiera au prochain changement.
unsaved-other = Cette partie n’est pas sauvegardée : { $cause }. Vérifie { $folder } ; le jeu réessaiera au prochain changement.
damage-too-long = La sauvegarde était endommagée : elle dépasse 64 Kio.
damage-not-text = La sauvegarde était endommagée : ce n’est pas un fichier texte.
damage-no-version = La sauvegarde était endommagée : elle n’a pas de numéro de version valide.
damage-line = La sauvegarde était endommagée : voir la ligne { $line }.
damage-game = La sauvegarde était endommagée : { $table } contient un coup ou une grille non valide.
set-aside = Le fichier s’appelle maintenant { $file }. Pour le récupérer, corrige-le et renomme-le en save.toml.

## Pasted text that cannot be read

read-too-long = Le texte dépasse 64 Kio : c’est trop long pour une partie.
read-not-text = Le texte n’est pas en UTF-8.
read-empty = Le texte ne contient aucune partie. Écris des coups comme 1,3 2,2 ou une grille comme X../.O./...
read-unknown-board = Aucune grille ne s’appelle « { $text } ». Noms possibles : { $names }.
read-two-boards = Le texte indique la grille { $named }, mais --board indique { $asked }.
read-title = Le titre évoque la grille { $suggested }. Commence par { $suggested }: ou { $assumed }: pour préciser laquelle tu veux.
read-but-turn = Le texte indique « { $text } », mais dans cette position, c’est à { $mark } de jouer.
read-but-won = Le texte indique « { $text } », mais dans cette position, { $mark } a gagné.
read-but-drawn = Le texte indique « { $text } », mais dans cette position, c’est match nul.
read-but-x-starts = Le texte indique « { $text } », mais ici, c’est X qui commence. Inverse les X et les O.
read-but-row-first = Le texte indique « { $text } », mais ici, on donne d’abord la ligne, puis la colonne.
read-but-from-one = Le texte indique « { $text } », mais ici, on numérote les lignes et les colonnes à partir de 1, en partant d’en haut à gauche.
read-but-legend = Le texte indique « { $text } », mais ici, 1 désigne X, -1 désigne O et 0 une case vide. Écris X, O, ou un point pour une case vide.
read-move-in-words = « { $text } » semble contenir un coup, mais il ne faut que la ligne et la colonne. Écris-le sous la forme 1,3.
read-several = Le texte contient plusieurs parties. Donne une seule position à la fois.
read-beside-row = Les mots à côté de la ligne { $row } ne sont pas des cases. Mets-les sur une ligne à part.
read-board-and-moves = Le texte contient à la fois une grille et un coup. Garde soit la grille, soit les coups.
read-o-moved-first = O semble avoir joué en premier, mais ici, c’est X qui commence. Inverse les X et les O.
read-not-a-move = Le coup { $number } (« { $text } ») n’indique pas une ligne et une colonne. Écris-le sous la forme 1,3.
read-lettered = Écris ligne,colonne, par exemple 1,3 : dans « { $text } », le 1 peut être en haut comme en bas.
read-from-zero = Le coup { $number } contient un 0 : la numérotation semble partir de 0. Ajoute 1 à chaque ligne et à chaque colonne.
read-misnumbered = Le coup { $number } porte le numéro d’un autre coup. Vérifie qu’il ne manque aucun coup.
read-wrong-mark = Le coup { $number } revient à { $mark }, mais le texte l’attribue à { $given }. On joue chacun son tour.
read-off-board = Le coup { $number } sort de la grille { $board }, dont les lignes et les colonnes vont de 1 à { $size }.
read-name-the-board = Pour une autre grille, commence par son nom, comme { $board }:
read-taken = Le coup { $number } est interdit : la case ({ square }) est déjà prise.
read-after-the-end = Le coup { $number } est interdit : la partie était déjà terminée.
read-outside-board = Le coup { $number } est interdit : il fallait jouer dans la grille { place }.
read-closed-board = Le coup { $number } est interdit : la grille { place } était fermée.
read-ultimate-grid = Une partie d’Ultimate se lit par ses coups, pas comme une position. Écris-les, par exemple ultimate: 5,5 4,6
read-either-board = Ces coups conviennent à la grille classique comme à Ultimate. Écris les coups classiques sous la forme 1,3 ou commence par ultimate:
read-only-for-ultimate = Ces coups sont pour Ultimate, pas pour la grille { $board }. Écris une ligne et une colonne, comme 1,3.
read-seems-from-zero = La numérotation semble partir de 0. Ajoute 1 à chaque nombre.
read-seems-board-and-square = Les coups semblent donner la grille et la case. Dans ce cas, écris-les sous la forme 5-3.
read-seems-row-and-column = Les coups semblent donner la ligne et la colonne. Dans ce cas, écris-les sous la forme 4,6.
read-but-elsewhere = Le texte indique « { $text } », mais le dernier coup n’envoie pas l’adversaire dans cette grille.
read-bare-numbers = Des nombres seuls peuvent se lire de plusieurs façons. Écris des coups comme 1,3 2,2 ou une grille comme X../.O./...
read-zero = La case { $number } contient 0, ce qui peut vouloir dire O ou vide. Écris la lettre O ou un point.
read-not-a-square = La case { $number } contient « { $text } ». Écris X, O, ou un point pour une case vide.
read-gaps = Les espaces de la ligne { $row } sont peut-être des cases vides. Écris un point pour chaque case vide.
read-row-length = Chacune des { $rows } lignes doit avoir { $rows } cases, mais la ligne { $row } en a { $found }. Écris un point pour chaque case vide.
read-square-count = Une grille a 9, 16 ou 25 cases, pas { $found }. Écris un point pour chaque case vide.
read-wrong-size = Le texte compte { $found } cases, mais la grille { $board } en a { $count }.
read-mark-count = Position impossible : il y a { $x } X et { $o } O, alors qu’on joue chacun son tour et que X commence.
read-both-have-lines = Position impossible : X et O ont chacun un alignement, alors que la partie s’arrête dès le premier.
read-moved-after-win = Position impossible : { $mark } a joué alors que { $winner } avait déjà gagné.
read-moved-after-loss = Position impossible : { $mark } a joué alors que { $loser } avait déjà perdu en faisant un alignement.
read-separate-lines = Position impossible : les alignements de { $mark } ne peuvent pas tous venir du dernier coup.

## Help

help-title = Comment jouer
close-help = Fermer l’aide
page-advice = Tab lit la page, ligne par ligne.
page-entry = { $term } : { $meaning }
help-rules = Règles
help-turns = Tour de jeu
help-turns-meaning = X commence. Clique sur une case, ou tape sa ligne et sa colonne.
help-lines = Alignements
help-lines-meaning = Un alignement peut être horizontal, vertical ou diagonal. Si la grille est pleine sans alignement, c’est match nul.
help-small-boards = Petites grilles
help-small-boards-meaning = Aligne trois pions dans une petite grille pour la prendre. Une grille pleine ne compte pour personne. Si on t’envoie dans une grille prise ou pleine, tu joues dans la grille ouverte de ton choix.
help-coach = Le coach
help-wins-in-meaning = Une victoire en deux coups au plus, celui-ci compris. Sur une petite case, elle est notée +2, une défaite −2 et un match nul =.
help-chances-meaning = En mode Ultimate, les chances estimées du joueur dont c’est le tour ; un match nul compte pour moitié. Contrairement à une victoire ou à une défaite, ce n’est pas prouvé.
help-looking = Revoir la partie
help-looking-meaning = Choisis un coup dans la liste, ou revois la partie coup par coup. Cela ne la modifie pas.
help-practice = Entraînement
help-practice-meaning = Si tu joues dans une position précédente, le jeu repart de là, sans compter de points. « Annuler » te ramène à la partie.
help-puzzles-meaning = Une seule case est gagnante. Si tu te trompes ou si tu utilises « Indice » ou « Analyse », le défi est raté. Plus tu en réussis, plus il faut de coups pour gagner.
help-keys = Clavier
help-enter = Entrée
help-enter-meaning = Passe de « Ligne » à « Colonne », puis joue le coup. Tu peux aussi taper 2,3 dans « Ligne ».
help-tab = Tab
help-tab-meaning = Passe à l’élément suivant. La grille compte pour un seul élément.
help-arrows = Flèches
help-arrows-meaning = Depuis un champ, Haut ou Bas mène à la grille. Choisis-y une case avec les flèches, puis joue avec Entrée ou Espace.
help-digits = 1 à 9
help-digits-meaning = Joue la case qui porte ce chiffre, quand une grille 3×3 ou une petite grille d’Ultimate a le focus.

## About

close-about = Fermer
about-version = Version { $version }
about-notices = Le jeu utilise la police Inter et des bibliothèques libres. Leurs mentions légales figurent ci-dessous, en anglais.
