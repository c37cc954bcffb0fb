### Brazilian Portuguese. Model-made; no native speaker has reviewed it.

title = Jogo da velha

## Phrases

square = linha { $square-row }, coluna { $square-column }
Square = Linha { $square-row }, coluna { $square-column }
at-square = na { square }
At-square = Na { square }
The-square = A casa ({ square })
line =
    { $line-kind ->
        [row] linha { $line-row }
        [column] coluna { $line-column }
       *[diagonal] diagonal
    }
second =
    { $second-kind ->
        [row] linha { $second-row }
        [column] coluna { $second-column }
        [other-diagonal] outra diagonal
       *[diagonal] diagonal
    }
fork =
    { $second-kind ->
        [same] três marcas seguidas com as duas pontas livres, na { line }
       *[other] dois jeitos de ganhar, na { line } e na { second }
    }
place =
    { $place ->
        [top-left] superior esquerdo
        [top-middle] superior central
        [top-right] superior direito
        [middle-left] central esquerdo
       *[centre] do centro
        [middle-right] central direito
        [bottom-left] inferior esquerdo
        [bottom-middle] inferior central
        [bottom-right] inferior direito
    }

## Joining

two-sentences = { $first } { $second }
two-labels = { $first }, { $second }

## Boards and opponents

board-classic = Clássico
board-misere = Misère
board-large = { $size }×{ $size }
board-ultimate = Ultimate
rule-ultimate = Três tabuleiros em sequência ganham
ultimate-rules = Ganhe três tabuleiros pequenos em sequência. A casa que você escolhe em um deles indica em qual tabuleiro o outro deve jogar.
rule-line-wins =
    { $length ->
        [3] Sequência de 3 ganha
       *[4] Sequência de 4 ganha
    }
rule-line-loses = Sequência de 3 perde
human = Dois jogadores
human-note = Um de cada vez
easy = Computador: Fácil
easy-note = Para iniciantes
medium = Computador: Médio
medium-note = Dá para enganar
hard = Computador: Difícil
hard-note = Prevê duas jogadas
perfect = Computador: Perfeito
perfect-note = Nunca perde
master = Computador: Mestre
master-note = Dá o seu melhor
puzzles = Desafios
puzzles-note = Ache como ganhar
ways-in = Clique em uma casa ou tente outra coisa:
way-computer = Jogar contra o computador
way-computer-note = Quatro níveis, a partir do Fácil
way-ultimate = Experimentar o Ultimate
way-ultimate-note = Nove tabuleiros em um
way-friend = Jogar com alguém
way-friend-note = Um de cada vez, neste computador
way-puzzles = Resolver desafios
way-puzzles-note = Ache a única casa que ganha

## The header and the menu

board-picker = Tabuleiro: { $chosen }
opponent-picker = Adversário: { $chosen }
not-saved = Não salvo
play-as = Jogar com { $mark }
moves-first = Joga primeiro
theme = Tema
theme-system = Tema do sistema
theme-light = Tema claro
theme-dark = Tema escuro
language-system = Idioma do sistema
language-no-font = Sem fonte

## Commands

tooltip = { $purpose } ({ $key })
new-game = Novo jogo
new-game-purpose = Novo jogo; Desfazer traz o anterior de volta
next-puzzle = Outro desafio
swap-sides = Trocar de lado a cada jogo
undo = Desfazer
redo = Refazer
hint = Dica
hint-purpose = Mostra uma das melhores jogadas e explica por quê
values = Valores
values-purpose = Mostra o resultado de cada casa se os dois jogarem o melhor possível
try-again = Outra chance
try-again-purpose = Volta para logo antes do erro, como treino
show-me = Mostrar
show-me-purpose = Mostra a prova passo a passo
see-move = Ver jogada { $number }
previous-step = Anterior
next-step = Próximo
call-it-a-draw = Declarar empate
try-medium = Tente o Médio
try-hard = Tente o Difícil
try-perfect = Tente o Perfeito
try-master = Tente o Mestre
easier = Mais fácil
harder = Mais difícil
previous-move = Jogada anterior
next-move = Próxima jogada
first-move = Início do jogo
back-to-game = Voltar ao jogo
copy-game = Copiar jogo
paste-game = Colar jogo
reset-score = Zerar placar
animations = Animações
zoom-in = Texto maior
zoom-out = Texto menor
reset-zoom = Texto normal
full-screen = Tela cheia
language = Idioma
menu = Menu
help = Ajuda
about = Sobre
quit = Sair

## Keys

key-control = Ctrl
key-shift = Shift
key-plus = Mais
key-minus = Menos
key-page-up = Page Up
key-page-down = Page Down
key-home = Home
key-end = End

## The board and the fields

grid = Tabuleiro de { $size } por { $size }
square-empty = { Square }, vazia
square-marked = { Square }, { $mark }
square-hint = dica
square-better = casa melhor
square-move = jogada { $number }
square-sends = manda o { $mark } para o tabuleiro { place }
square-frees = deixa o { $mark } jogar em qualquer tabuleiro aberto
square-board-taken = o tabuleiro { place } é do { $mark }
square-board-full = o tabuleiro { place } está cheio
square-foreseen = só demonstração
square-mistake = o erro
square-in-line = na sequência
tile-wins = Ganha em
tile-loses = Perde em
row = Linha
column = Coluna
play = Jogar

## The score

score-marks = X { $wins }, empates { $draws }, O { $losses }
score-computer = Você { $wins }, empates { $draws }, computador { $losses }
score-players = Jogador 1: { $wins }, empates { $draws }, jogador 2: { $losses }
score-puzzles = Acertos { $wins }, erros { $losses }
count-wins = Ganhou { $count }
count-draws = Empates { $count }
count-player = Jogador { $player }: { $count }
count-solved = Acertos { $count }
count-missed = Erros { $count }
count-run = Seguidos { $run }
count-best = Recorde { $best }
score-runs = seguidos { $run }, recorde { $best }
count-you = Você { $count }
count-computer = Computador { $count }

## The status

to-move = Vez do { $mark }
to-move-spoken = Vez do { $mark }.
to-move-in = Vez do { $mark }, no tabuleiro { place }.
to-move-anywhere = Vez do { $mark }, em qualquer tabuleiro aberto.
in-board = No tabuleiro { place }
in-any-board = Em qualquer tabuleiro aberto
took-board = O { $mark } ganhou o tabuleiro { place }.
filled-board = O tabuleiro { place } está cheio e não conta para ninguém.
your-turn = Sua vez
computers-turn = Vez do computador
computer-won-headline = O computador ganhou
played = { $mark } jogou { at-square }.
thinking = O computador está pensando.
status-search-failed = A busca falhou.
practice = Treino.
no-line-left = Sem sequência possível.
move-of = Jogada { $number } de { $total }
move-of-spoken = Jogada { $number } de { $total }.
looking-back = Revendo o jogo.
that-lost = Jogada que perde.
that-missed = Dava para ganhar.
that-mistake = Parece um erro.
players-turn = Vez do jogador { $player }.
player-won = Jogador { $player } ganhou!
you-won = Você ganhou!
computer-won = O computador ganhou.

wins = { $mark } ganhou!
draw = Deu empate!
made-losing-line = { $mark } fez uma sequência de 3.
value-wins = Ganha em { $moves }
value-draw = Empate
value-loses = Perde em { $moves }
value-chances = cerca de { $chances }%
tile-chances = { $chances }%

## Refused moves

taken = Essa casa já está ocupada! Tente de novo.
no-such-row = A linha deve ser um número de 1 a { $size }. Tente de novo.
no-such-column = A coluna deve ser um número de 1 a { $size }. Tente de novo.
game-over = O jogo acabou. Comece um novo jogo.
wait-for-computer = Espere o computador jogar.
play-in = Jogue no tabuleiro { place }: linhas { $first-row } a { $last-row }, colunas { $first-column } a { $last-column }.
board-closed = O tabuleiro { place } está fechado. Jogue em qualquer tabuleiro aberto.
only-shown = Estas jogadas são só uma demonstração. Para jogar, volte ao jogo.

## Hints

hint-wins = { At-square }, você ganha: completa a { line }.
hint-last-square = { The-square } é a última, e com ela o jogo termina empatado.
hint-no-lines-left = { The-square } é tão boa quanto qualquer outra, porque ninguém mais consegue fazer uma sequência.
hint-forks =
    { $second-kind ->
        [same] { At-square }, você consegue { fork }; aí o { $them } só pode bloquear uma ponta.
       *[other] { At-square }, você consegue { fork }; aí o { $them } só pode bloquear um deles.
    }
hint-blocks = { At-square }, você bloqueia o { $them }, que está prestes a completar a { line }.
hint-takes-fork = { At-square }, você ocupa a casa onde o { $them } poderia conseguir { fork }.
hint-stops-fork = { At-square }, você bloqueia a { line } antes que o { $them } a use para ter dois jeitos de ganhar.
hint-outruns-fork = { At-square }, você ameaça completar a { line }; aí o { $them } tem que bloquear e fica sem tempo de conseguir dois jeitos de ganhar.
hint-threatens = { At-square }, você ameaça completar a { line }, então o { $them } tem que bloquear.
hint-builds-two = { At-square }, você avança em duas sequências do { $us } de uma vez: na { line } e na { second }.
hint-builds-and-spoils =
    { $second-kind ->
        [same] { At-square }, você faz duas coisas na { line }: avança na sequência do { $us } e atrapalha o { $them }.
       *[other] { At-square }, você faz duas coisas: avança com o { $us } na { line } e atrapalha o { $them } na { second }.
    }
hint-spoils = { At-square }, você atrapalha o { $them } na { line }, antes que essa sequência cresça.
hint-builds = { At-square }, você avança na { line }, onde o { $us } ainda tem espaço para uma sequência.
hint-crossroads = { The-square } está em { $count } sequências ainda abertas para o { $us }; quanto mais sequências abertas, mais jeitos de ganhar.

## Hints in misère

hint-leaves-only-lines = { At-square }, você ganha: depois, onde quer que o { $them } jogue, ele faz uma sequência e perde.
hint-must-complete = { At-square }, você completa a { line } e perde, mas o { $us } não tem mais nenhuma casa segura.
hint-opens-mirror = { The-square } é a única segura para começar; depois, copie cada jogada do O do lado oposto do centro.
hint-mirrors = { At-square }, você copia a jogada do O do lado oposto do centro; se o X continuar copiando, nunca fará a primeira sequência.
hint-leaves-trap = { At-square }, você tira uma casa segura do { $them } e deixa aquela em que ele completaria a { line }.
hint-never-a-line = { The-square } nunca fará parte de uma sequência do { $us }, porque todas as sequências que passam por ela já têm um { $them }.
hint-on-one-line = { The-square } está em uma só sequência que o { $us } poderia completar: na { line }; as casas que estão em poucas sequências são as mais seguras.
hint-keeps-apart = { At-square }, você mantém as marcas do { $us } separadas: não junta duas em nenhuma sequência que ele possa completar.
hint-no-line-yet = { At-square }, o { $us } não faz nenhuma sequência; perde quem ficar sem casas seguras primeiro.

## Hints on Ultimate. $idea is one of the sentences below, which are also the steps of Show me.

hint-looks-best = Parece que o melhor é jogar { at-square }: { $idea }
hint-forces-win = { At-square }, você ganha: { $idea }
hint-holds-draw = { At-square }, você segura o empate: { $idea }
hint-resists = { At-square }, você resiste o máximo possível: { $idea }
idea-wins = { $us } ganha o tabuleiro { place } e fica com três tabuleiros em sequência.
idea-cannot-stop = { $us } não tem jogada segura, porque todas deixam o { $them } ganhar o terceiro tabuleiro em sequência.
idea-corners = { $us } deixa o { $them } sem jogada segura: com qualquer uma, o { $us } pode ganhar o terceiro tabuleiro em sequência.
idea-lines-up = { $us } ganha o tabuleiro { place } e fica com dois em sequência, com espaço para o terceiro.
idea-breaks-line = { $us } ganha o tabuleiro { place }, de que o { $them } precisava para ter três tabuleiros em sequência.
idea-takes = { $us } ganha o tabuleiro { place }, e o { $them } não pode ganhar nenhum em troca.
idea-trades = { $us } ganha o tabuleiro { place }, mas o { $them } pode ganhar outro em troca.
idea-saves = { $us } salva o tabuleiro { place }, bloqueando as duas marcas em sequência do { $them }.
idea-forces-board = { $us } manda o { $them } para o tabuleiro { place }, onde toda jogada deixa o { $us } ganhar um tabuleiro.
idea-forces-choice = { $us } manda o { $them } para o tabuleiro { place }, onde toda jogada deixa o { $us } escolher o tabuleiro.
idea-guards-game = { $us } mantém o { $them } fora do tabuleiro { place }, onde o { $them } ganharia o jogo.
idea-threatens = { $us } faz duas em sequência no tabuleiro { place } e ameaça ganhá-lo.
idea-keeps-out = { $us } mantém o { $them } fora do tabuleiro { place }, que o { $them } ganharia.
idea-centre = { $us } escolhe o tabuleiro do centro, que está em mais sequências do que qualquer outro.
idea-harmless = { $us } manda o { $them } para o tabuleiro { place }, onde o { $them } não consegue nem fazer duas em sequência.
idea-nothing-to-take = { $us } manda o { $them } para o tabuleiro { place }, onde o { $them } ainda não pode ganhar nada.
idea-empty-choice = { $us } deixa o { $them } escolher o tabuleiro, mas o { $them } não consegue ganhar nenhum com isso.
idea-useless-gift = { $us } oferece ao { $them } o tabuleiro { place }, que já não serve para nenhuma sequência do { $them }.
idea-baits = { $us } oferece ao { $them } o tabuleiro { place }, mas, se o { $them } aceitar, o { $us } pode ganhar outro.
idea-buys-choice = { $us } oferece ao { $them } o tabuleiro { place }, mas, se o { $them } aceitar, o { $us } escolhe onde jogar.
idea-must-give = { $us } tem que ceder um tabuleiro ao { $them }, mas não um que ganhe o jogo.
idea-lone-gift = O { $us } oferece ao { $them } o tabuleiro { place }, que não daria a ele dois em sequência.
idea-sacrifices = { $us } oferece ao { $them } o tabuleiro { place }, porque um tabuleiro sozinho não ganha o jogo.

## Show me

proof-wins = Se os dois jogarem o melhor possível, o { $mark } ganha.
proof-tempting = Dá vontade de jogar { at-square }, mas ali você perde.
proof-lost = Depois da jogada { $number }, o { $mark } ganha contra qualquer defesa.
proof-title-wins = Como o { $mark } ganha
proof-title-lost = O erro da jogada { $number }
proof-title-tempting = Por que não ali?
proof-title-instead = Como ganhar
step-of = Passo { $number } de { $total }
step-of-spoken = Passo { $number } de { $total }.
step-plays = { $mark } joga { at-square }.
step-threatens = O { $mark } ameaça completar a { line }.
step-blocks = O { $mark } tem que bloquear a { line }.
step-blocks-and-threatens = O { $mark } bloqueia e ameaça completar a { line }.
step-blocks-one = O { $mark } só pode bloquear uma ameaça, e a { line } continua aberta.
step-forks = O { $mark } consegue { fork }.
step-builds-two = O { $mark } avança em duas sequências de uma vez: na { line } e na { second }.
step-builds = O { $mark } avança na { line }.
step-best = O { $mark } não tem jogada melhor do que esta.
step-wins = O { $mark } completa a { line } e ganha.
step-safe = O { $mark } pega uma casa segura; casas seguras para o { $them }: { $count }.
step-loses = O { $mark } não tem mais casa segura, completa a { line } e perde.

## The review

review-lost = Na jogada { $number }, o { $mark } perdeu o jogo.
review-you-lost = Você perdeu o jogo na jogada { $number }.
review-missed = Na jogada { $number }, o { $mark } deixou a vitória escapar.
review-you-missed = Você deixou a vitória escapar na jogada { $number }.
review-mistake = A jogada { $number } do { $mark } parece um erro.
review-your-mistake = Sua jogada { $number } parece um erro.
review-was-safe = { The-square } era segura.
review-would-win = Jogar { at-square }, teria dado a vitória.
lost-line = Essa jogada deixou para o { $winner } uma sequência a completar.
lost-two-ways = Com ela, o { $winner } podia conseguir dois jeitos de ganhar.
lost-open-three = Com ela, o { $winner } podia conseguir três seguidas com as duas pontas livres.
lost-safe-squares = Com ela, o { $winner } podia esgotar as casas seguras.
lost-own-line = Essa jogada fez uma sequência de 3.
fault-game = Com essa jogada, o { $them } podia ganhar o terceiro tabuleiro em sequência.
fault-board = Essa jogada mandou o { $them } para o tabuleiro { place }, que o { $them } podia ganhar.
fault-freed = Essa jogada deixou o { $them } escolher, e ele podia ganhar o tabuleiro { place }.
fault-choice = Essa jogada mandou o { $them } para um tabuleiro fechado, e ele pôde escolher onde jogar.
fault-passed-win = Essa jogada deixou escapar uma vitória certa.
fault-passed-board = Essa jogada deixou passar a chance de ganhar o tabuleiro { place }.
fault-unblocked = Essa jogada não bloqueou as duas marcas em sequência do { $them } no tabuleiro { place }.
fault-cornered = Com ela, o { $them } podia mandar o { $us } para o tabuleiro { place }, onde toda jogada entrega algo.
fault-block = Ela mandou o { $them } para o tabuleiro { place }, onde ele podia bloquear as duas em sequência do { $us }.
fault-threat = Essa jogada mandou o { $them } para o tabuleiro { place }, onde ele podia fazer duas em sequência.
fault-passed-threat = Essa jogada deixou passar a chance de fazer duas em sequência no tabuleiro { place }.
fault-other-board = Havia uma jogada melhor no tabuleiro { place }.
fault-sent = Essa jogada mandou o { $them } para o tabuleiro { place }, que era melhor para ele do que outro.
missed-line = Jogar { at-square } teria completado uma sequência.
missed-two-ways = Jogar { at-square } teria levado a dois jeitos de ganhar.
missed-open-three = Jogar { at-square } teria levado a três seguidas com as duas pontas livres.
won-line = Você viu a sequência que o computador deixou aberta.
won-two-ways = Você conseguiu dois jeitos de ganhar, e o computador não podia bloquear os dois.
won-open-three = Você conseguiu três seguidas com as duas pontas livres, e o computador não podia bloquear as duas.
won-safe-squares = Você não deixou nenhuma casa segura para o computador.
won-own-line = Você evitou fazer sequência, e o computador caiu em uma.
won-no-safe-move = Você deixou o computador sem jogada segura: com qualquer uma, você podia ganhar o terceiro tabuleiro em sequência.
review-nobody-slipped = Ninguém errou. Quando os dois jogam bem, dá empate.
review-no-key-move = Nenhuma jogada se destaca neste jogo.
review-lost-from-start = No tabuleiro colado, o jogo já estava perdido para o { $mark }.
verdict-wins = Essa jogada ganha.
verdict-holds = Essa jogada segura o empate.
verdict-loses = Essa jogada perde.
verdict-chances = Com essa jogada, o { $mark } tem chances estimadas de { $chances }%.

## Puzzles

making-puzzle = Criando um desafio.
find-the-win = Ache como ganhar em { $moves }.
find-the-win-headline = Ache como ganhar em { $moves }
puzzle-one-square = Só uma casa dá a vitória.
puzzle-try-larger = Este tabuleiro não tem desafios mais difíceis: tente o 5×5.
puzzle-slipped = Ao jogar { at-square }, você deixou a vitória escapar.
puzzle-slipped-headline = Essa casa não!
puzzle-solved = Resolvido!
puzzle-solved-late = Você descobriu como ganhar, mas desta vez não conta.
puzzle-helped = Com ajuda, este desafio conta como não resolvido.

## The move list

move-list = Jogadas
move-name = Jogada { $number }: { $mark }, { square }
grade-missed-win = podia ganhar
grade-losing = faz perder
grade-mistake = erro

## The graph of a game of Ultimate

graph = Chances estimadas
graph-reading = { $mark } { $chances }%
graph-spoken = Chances estimadas na jogada { $number }: X { $x }%, O { $o }%

## Notices

copied = O jogo foi copiado.
pasted = Ao colar um jogo, ele abre no modo de dois jogadores.
score-is-reset = O placar foi zerado. Desfazer traz o placar de volta.
score-is-back = O placar voltou.
game-left = Desfazer traz de volta o jogo que você deixou.
back-in-game = Você voltou para onde tinha parado.
previous-game = Este é o jogo anterior.
next-game = Você voltou ao jogo seguinte.
nothing-to-undo = Não há jogada para desfazer.
nothing-to-redo = Não há jogada para refazer.
no-font = Este computador não tem fonte para o idioma { $language }, por isso o jogo está em inglês. Instale uma, como a Noto Sans, e abra o jogo de novo.
search-failed = A busca falhou. Use Desfazer ou comece um novo jogo.

## The save

unsaved-second-window = Este jogo não está sendo salvo, porque outra janela abriu o arquivo salvo primeiro. Para guardar o jogo, use Copiar jogo.
unsaved-newer-version = Este jogo não está sendo salvo, porque o arquivo salvo é de uma versão mais nova. Atualize o Jogo da velha para abrir o arquivo.
unsaved-changed-outside = Este jogo não está sendo salvo, porque o arquivo salvo tem outro jogo. Reinicie o programa para abrir esse outro.
unsaved-no-folder = Este jogo não está sendo salvo, porque não há pasta pessoal. Para guardar o jogo, use Copiar jogo.
unsaved-disk-full = Este jogo não foi salvo: o disco está cheio. Verifique { $folder }; haverá nova tentativa na próxima mudança.
unsaved-read-only = Este jogo não foi salvo: não é possível gravar na pasta. Verifique { $folder }; haverá nova tentativa na próxima mudança.
unsaved-other = Este jogo não foi salvo: { $cause }. Verifique { $folder }; haverá nova tentativa na próxima mudança.
damage-too-long = O arquivo salvo estava danificado: tem mais de 64 KiB.
damage-not-text = O arquivo salvo estava danificado: não é texto.
damage-no-version = O arquivo salvo estava danificado: não tem uma versão válida.
damage-line = O arquivo salvo estava danificado: veja a linha { $line } dele.
damage-game = O arquivo salvo estava danificado: em { $table } há uma jogada ou um tabuleiro inválido.
set-aside = Agora ele é { $file }. Para recuperar o arquivo, conserte-o e mude o nome para save.toml.

## Pasted text that cannot be read

read-too-long = O texto tem mais de 64 KiB: é longo demais para um jogo.
read-not-text = O texto não está em UTF-8.
read-empty = Não há nenhum jogo no texto. Escreva jogadas como 1,3 2,2 ou um tabuleiro como X../.O./...
read-unknown-board = Nenhum tabuleiro se chama “{ $text }”. Os tabuleiros são { $names }.
read-two-boards = O texto indica o tabuleiro { $named }, mas --board diz { $asked }.
read-title = O título sugere o tabuleiro { $suggested }. Comece com { $suggested }: ou { $assumed }: para dizer qual é o certo.
read-but-turn = O texto diz “{ $text }”, mas neste tabuleiro é a vez de { $mark }.
read-but-won = O texto diz “{ $text }”, mas neste tabuleiro { $mark } ganhou.
read-but-drawn = O texto diz “{ $text }”, mas este tabuleiro deu empate.
read-but-x-starts = O texto diz “{ $text }”, mas aqui quem começa é X. Troque X e O.
read-but-row-first = O texto diz “{ $text }”, mas aqui a linha vem antes da coluna.
read-but-from-one = O texto diz “{ $text }”, mas aqui as linhas e as colunas contam a partir do 1, do canto superior esquerdo.
read-but-legend = O texto diz “{ $text }”, mas aqui 1 é X, -1 é O e 0 é casa vazia. Escreva X, O ou um ponto para casa vazia.
read-move-in-words = “{ $text }” parece uma jogada, mas não é só uma linha e uma coluna. Escreva assim: 1,3.
read-several = O texto tem vários jogos. Use uma posição de cada vez.
read-beside-row = As palavras ao lado da linha { $row } não são casas. Escreva-as acima ou abaixo do tabuleiro.
read-board-and-moves = O texto tem um tabuleiro e também uma jogada. Deixe só o tabuleiro ou só as jogadas.
read-o-moved-first = Parece que o O jogou primeiro, mas aqui quem começa é o X. Troque X por O e O por X.
read-not-a-move = A jogada { $number }, “{ $text }”, não é uma linha e uma coluna. Escreva assim: 1,3.
read-lettered = Escreva linha,coluna, como 1,3: em “{ $text }”, o 1 pode ser em cima ou embaixo.
read-from-zero = A jogada { $number } tem um 0, então parece que as jogadas contam a partir do 0. Some 1 a cada linha e a cada coluna.
read-misnumbered = A jogada { $number } está com o número de outra. Confira se não falta nenhuma jogada.
read-wrong-mark = A jogada { $number } é do { $mark }, mas o texto diz que é do { $given }. Joga um de cada vez.
read-off-board = A jogada { $number } fica fora do tabuleiro { $board }, em que as linhas e as colunas vão de 1 a { $size }. Para usar outro tabuleiro, comece com o nome dele, como 4x4:
read-taken = A jogada { $number } é inválida: a casa da { square }, já está ocupada.
read-after-the-end = A jogada { $number } é inválida: o jogo já tinha acabado.
read-outside-board = A jogada { $number } não vale: ela tinha que ser no tabuleiro { place }.
read-closed-board = A jogada { $number } não vale: o tabuleiro { place } estava fechado.
read-ultimate-grid = Um tabuleiro desenhado não diz onde vai a próxima jogada do Ultimate. Escreva as jogadas, assim: ultimate: 5,5 4,6
read-but-elsewhere = O texto diz “{ $text }”, mas a próxima jogada não foi mandada para esse tabuleiro.
read-bare-numbers = Números soltos podem ter mais de um sentido. Escreva jogadas como 1,3 2,2 ou um tabuleiro como X../.O./...
read-zero = A casa { $number } tem um 0, que pode ser um O ou uma casa vazia. Escreva a letra O ou um ponto.
read-not-a-square = A casa { $number } tem “{ $text }”. Escreva X, O ou, se ela estiver vazia, um ponto.
read-gaps = Os espaços na linha { $row } podem ser casas vazias. Escreva um ponto para cada casa vazia.
read-row-length =
    { $rows ->
        [one] Se há { $rows } linha, ela precisa de { $rows } casa, mas a linha { $row } tem { $found }. Escreva um ponto para cada casa vazia.
       *[other] Cada uma das { $rows } linhas precisa de { $rows } casas, mas a linha { $row } tem { $found }. Escreva um ponto para cada casa vazia.
    }
read-square-count = Um tabuleiro tem 9, 16 ou 25 casas, e não { $found }. Escreva um ponto para cada casa vazia.
read-wrong-size = O texto tem { $found } casas, mas o tabuleiro { $board } tem { $count }.
read-mark-count = Nenhum jogo chega a este tabuleiro: ele tem { $x } X e { $o } O, mas joga um de cada vez, começando pelo X.
read-both-have-lines = Nenhum jogo chega a este tabuleiro: tanto o X quanto o O têm uma sequência, mas o jogo acaba na primeira.
read-moved-after-win = Nenhum jogo chega a este tabuleiro: o { $mark } jogou quando o { $winner } já tinha ganhado.
read-moved-after-loss = Nenhum jogo chega a este tabuleiro: o { $mark } jogou quando o { $loser } já tinha feito uma sequência e perdido.
read-separate-lines = Nenhum jogo chega a este tabuleiro: o { $mark } tem sequências que não dá para completar com uma única jogada final.

## Help

help-title = Como jogar
close-help = Fechar ajuda
page-advice = Tab lê a página, uma linha de texto por vez.
page-entry = { $term }: { $meaning }
help-rules = Regras
help-turns = Vez de jogar
help-turns-meaning = O X joga primeiro. Clique em uma casa ou digite a linha e a coluna dela.
help-lines = Sequências
help-lines-meaning = Uma sequência pode ser horizontal, vertical ou diagonal. Se o tabuleiro encher sem nenhuma sequência, dá empate.
help-small-boards = Tabuleiros pequenos
help-small-boards-meaning = Três em sequência ganham um tabuleiro pequeno. Quem é mandado para um tabuleiro já ganho ou cheio pode jogar em qualquer um aberto.
help-coach = O treinador
help-wins-in-meaning = Vitória em até duas jogadas, contando esta. Uma casa pequena mostra +2 para isso, −2 para derrota e = para empate.
help-chances-meaning = No Ultimate, uma estimativa das chances de quem vai jogar; o empate vale metade. Ao contrário de uma vitória ou derrota, ela não está provada.
help-looking = Revendo o jogo
help-looking-meaning = Escolha uma jogada na lista ou percorra o jogo passo a passo. Isso não muda nada.
help-practice = Treino
help-practice-meaning = Se você jogar em um tabuleiro anterior, continua dali, sem valer pontos. Desfazer volta ao jogo.
help-puzzles-meaning = Só uma casa dá a vitória. Errar a jogada ou usar Dica ou Valores conta como erro. Quanto mais você resolve, mais jogadas leva para ganhar.
help-keys = Teclas
help-enter = Enter
help-enter-meaning = Passa de Linha para Coluna e depois joga. Você também pode digitar 2,3 em Linha.
help-tab = Tab
help-tab-meaning = Passa para o próximo controle. O tabuleiro conta como um só.
help-arrows = Setas
help-arrows-meaning = A seta para cima ou para baixo leva de um campo ao tabuleiro. Lá, você anda com as setas e joga com Enter ou Espaço.
help-digits = 1 a 9
help-digits-meaning = Joga nessa casa de um tabuleiro 3×3, ou do tabuleiro pequeno no Ultimate, enquanto ele tem o foco.

## About

close-about = Fechar
about-version = Versão { $version }
about-notices = O jogo foi feito com a fonte Inter e com bibliotecas de código aberto. Os avisos delas vêm a seguir, em inglês.
