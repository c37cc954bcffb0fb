### Brazilian Portuguese. Model-made; no native speaker has reviewed it.

title = Jogo da velha

## Phrases

# A mark takes the article "o", and never starts a sentence, where it would read "O O".
# A line of marks is a "sequência", because "linha" is a row.
square = linha { $square-row }, coluna { $square-column }
Square = Linha { $square-row }, coluna { $square-column }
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
        [same] três marcas seguidas na { line }, com as duas pontas livres
       *[other] uma ameaça dupla, na { line } e na { second }
    }
place =
    { $place ->
        [top-left] superior esquerdo
        [top-middle] superior central
        [top-right] superior direito
        [middle-left] central esquerdo
       *[centre] central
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
rule-ultimate = Ganha quem alinhar 3 tabuleiros
ultimate-rules = Ganha quem alinhar três tabuleiros pequenos. A casa que você escolhe em um deles define em qual tabuleiro o adversário tem que jogar.
tip-sent = Como o { $mark } jogou em uma casa do espaço { place }, você joga no tabuleiro { place }.
tip-freed = A jogada do { $mark } foi em uma casa do espaço { place }, mas o tabuleiro { place } está fechado. Jogue em qualquer um aberto.
tip-took = Com três marcas alinhadas, o { $mark } ganhou o tabuleiro { place }. Três tabuleiros alinhados vencem.
tip-ties = Um tabuleiro que fica cheio sem três marcas alinhadas não conta para ninguém. Se não sobrar nenhum aberto, é empate.
rule-line-wins = Ganha quem alinhar { $length }
rule-line-loses = Perde quem alinhar 3
human = Dois jogadores
human-note = Um de cada vez
easy = Computador: Fácil
easy-note = Para iniciantes
medium = Computador: Médio
medium-note = Cai em armadilhas
hard = Computador: Difícil
hard-note = Calcula duas jogadas
hard-ranked = Computador: Difícil { $rank }
hard-ranked-note = Níveis de 1 a 8
perfect = Computador: Perfeito
perfect-note = Nunca perde
master = Computador: Mestre
master-note = Joga tudo o que sabe
puzzles = Desafios
puzzles-note = Descubra como ganhar
ways-in = Clique em uma casa ou escolha outro modo:
way-computer = Jogar contra o computador
way-computer-note = Quatro níveis, começando pelo Fácil
way-ultimate = Experimentar o Ultimate
way-ultimate-note = Nove tabuleiros em um
way-friend = Jogar com um amigo
way-friend-note = Um de cada vez, neste computador
way-puzzles = Resolver desafios
way-puzzles-note = Ache a única casa que ganha

## The header and the menu

board-picker = Tabuleiro: { $chosen }
opponent-picker = Adversário: { $chosen }
not-saved = Não salvo
play-as = Jogar com o { $mark }
moves-first = Joga primeiro
theme = Tema
theme-system = Tema do sistema
theme-light = Tema claro
theme-dark = Tema escuro
language-system = Idioma do sistema
language-no-font = Sem fonte

## Commands

tooltip = { $purpose } ({ $key })
new-game = Nova partida
new-game-purpose = Nova partida; Desfazer traz a anterior de volta
next-puzzle = Próximo desafio
swap-sides = Alternar X e O a cada partida
undo = Desfazer
redo = Refazer
hint = Dica
hint-purpose = Indica uma jogada ideal e explica por quê
values = Análise
values-purpose = Mostra o resultado de cada casa se os dois jogarem o melhor possível
try-again = Tentar de novo
try-again-purpose = Retoma a partida logo antes do erro, como treino
show-me = Passo a passo
show-me-purpose = Demonstra no tabuleiro, jogada por jogada
see-move = Ver jogada { $number }
next-mistake = Próximo erro
previous-step = Anterior
next-step = Próximo
call-it-a-draw = Declarar empate
try-medium = Tentar o Médio
try-hard = Tentar o Difícil
try-perfect = Tentar o Perfeito
try-master = Tentar o Mestre
easier = Mais fácil
harder = Mais difícil
previous-move = Jogada anterior
next-move = Próxima jogada
first-move = Início da partida
back-to-game = Voltar à partida
copy-game = Copiar partida
paste-game = Colar partida
reset-score = Zerar placar
animations = Animações
zoom-in = Aumentar texto
zoom-out = Diminuir texto
reset-zoom = Texto no tamanho normal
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
square-better = opção melhor
square-move = jogada { $number }
square-sends = manda o { $mark } para o tabuleiro { place }
square-frees = deixa o { $mark } jogar em qualquer tabuleiro aberto
square-board-taken = o tabuleiro { place } é do { $mark }
square-board-full = o tabuleiro { place } está cheio
square-foreseen = só demonstração
square-mistake = o erro
square-in-line = parte da sequência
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
count-wins = Vitórias { $count }
count-draws = Empates { $count }
count-player = Jogador { $player }: { $count }
count-solved = Acertos { $count }
count-missed = Erros { $count }
count-run = Seguidos { $run }
count-best = Recorde { $best }
score-runs = acertos seguidos { $run }, recorde { $best }
count-you = Você { $count }
count-computer = Computador { $count }

## The status

to-move = Vez do { $mark }
to-move-spoken = Vez do { $mark }.
to-move-in = Vez do { $mark }, no tabuleiro { place }.
to-move-anywhere = Vez do { $mark }, em qualquer tabuleiro aberto.
in-board = No tabuleiro { place }
in-any-board = Em qualquer tabuleiro aberto
took-board = Agora o tabuleiro { place } é do { $mark }.
filled-board = O tabuleiro { place } está cheio e não conta para ninguém.
your-turn = Sua vez
computers-turn = Vez do computador
computer-won-headline = O computador ganhou
played = Jogada do { $mark }: { square }.
thinking = O computador está pensando.
coach-thinking = O treinador está pensando.
status-search-failed = O cálculo da jogada falhou.
practice = Treino.
no-line-left = Não dá mais para fazer sequência.
move-of = Jogada { $number } de { $total }
move-of-spoken = Jogada { $number } de { $total }.
looking-back = Revendo a partida.
that-lost = Essa jogada perde.
that-missed = Dava para ganhar.
that-mistake = Parece um erro.
better-square = Casa melhor: { square }.
players-turn = Vez do jogador { $player }.
player-won = O jogador { $player } ganhou!
you-won = Você ganhou!
computer-won = O computador ganhou.
next-rank = Próxima partida: Difícil { $rank }

wins = Vitória do { $mark }!
# "Velha" is the name of a draw in this game. The score, the coach and the squares say "empate", which suits every board.
draw = Deu velha: empate!
made-losing-line = Quem alinhou três foi o { $mark }.
no-line-of-boards = Ninguém alinhou três tabuleiros.
value-wins = Ganha em { $moves }
value-draw = Empate
value-loses = Perde em { $moves }
value-chances = cerca de { $chances }%
tile-chances = { $chances }%

## Refused moves

taken = Essa casa já está ocupada! Escolha outra.
no-such-row = A linha deve ser um número de 1 a { $size }. Tente de novo.
no-such-column = A coluna deve ser um número de 1 a { $size }. Tente de novo.
game-over = A partida acabou. Comece uma nova.
puzzle-over = O desafio acabou. Continue com “Próximo desafio”.
wait-for-computer = Espere o computador jogar.
play-in = Jogue no tabuleiro { place }: linhas { $first-row } a { $last-row }, colunas { $first-column } a { $last-column }.
board-closed = O tabuleiro { place } está fechado. Jogue em qualquer tabuleiro aberto.
only-shown = Estas jogadas são só uma demonstração. Para jogar, volte à partida.

## Hints

hint-wins = { Square }: completa a { line } e ganha.
hint-last-square = { Square }: é a última casa, e a partida termina empatada.
hint-no-lines-left = { Square }: tanto faz esta casa ou outra, porque ninguém mais consegue fazer sequência.
hint-forks =
    { $second-kind ->
        [same] { Square }: faz { fork }; o { $them } só consegue bloquear uma ponta.
       *[other] { Square }: cria { fork }; o { $them } só consegue bloquear uma das duas.
    }
hint-blocks = { Square }: bloqueia o { $them }, que está prestes a completar a { line }.
hint-takes-fork = { Square }: ocupa a casa onde o { $them } poderia fazer { fork }.
hint-stops-fork = { Square }: bloqueia a { line } antes que ela sirva para o { $them } criar uma ameaça dupla.
hint-outruns-fork = { Square }: ameaça completar a { line }; o { $them } tem que bloquear e fica sem tempo de criar uma ameaça dupla.
hint-threatens = { Square }: ameaça completar a { line } e obriga o { $them } a bloquear.
hint-builds-two = { Square }: o { $us } avança em duas sequências de uma vez, na { line } e na { second }.
hint-builds-and-spoils =
    { $second-kind ->
        [same] { Square }: serve para duas coisas na { line }, pois o { $us } avança e ainda atrapalha o { $them }.
       *[other] { Square }: serve para duas coisas, pois o { $us } avança na { line } e ainda atrapalha o { $them } na { second }.
    }
hint-spoils = { Square }: atrapalha o { $them } na { line }, antes que ele avance por ali.
hint-builds = { Square }: avança na { line }, onde o { $us } ainda tem espaço para uma sequência.
hint-crossroads = { Square }: por aqui passam { $count } sequências abertas para o { $us }. Quanto mais sequências abertas, mais jeitos de ganhar.

## Hints in misère

hint-leaves-only-lines = { Square }: ganha, porque agora, onde quer que o { $them } jogue, ele faz sequência e perde.
hint-must-complete = { Square }: completa a { line } e perde, mas o { $us } não tem mais nenhuma casa segura.
hint-opens-mirror = { Square }: é o único começo seguro. Depois, copie cada jogada do O, mas no outro lado do centro.
hint-mirrors = { Square }: copia a jogada do O, mas no outro lado do centro. Se o X continuar copiando, nunca será o primeiro a fazer sequência.
hint-leaves-trap = { Square }: tira uma casa segura do { $them } e deixa aquela em que ele completaria a { line }.
hint-never-a-line = { Square }: aqui o { $us } nunca vai fazer sequência, porque todas as que passam por esta casa já têm um { $them }.
hint-on-one-line = { Square }: por aqui só passa uma sequência que o { $us } poderia completar, a { line }. Quanto menos sequências, mais segura a casa.
hint-keeps-apart = { Square }: mantém as marcas do { $us } separadas, sem juntar duas em uma sequência que ele possa completar.
hint-no-line-yet = { Square }: aqui o { $us } não faz sequência. Perde quem ficar sem casas seguras primeiro.

## Hints on Ultimate

hint-looks-best = { Square }: parece a melhor jogada.
hint-forces-win = { Square }: garante a vitória.
hint-holds-draw = { Square }: garante o empate.
hint-resists = { Square }: é a jogada que mais resiste.
effect-wins = Aqui o { $us } ganha o tabuleiro { place } e alinha três.
effect-no-safe-move = Após qualquer resposta do { $them }, o { $us } pode ganhar a partida.
effect-lines-up = Aqui o { $us } ganha o tabuleiro { place }, e só lhe falta mais um.
effect-breaks-line = Aqui o { $us } ganha o tabuleiro { place }, que faltava ao { $them } para vencer.
effect-takes = Aqui o { $us } ganha o tabuleiro { place }.
effect-saves-game = Aqui o { $us } salva o tabuleiro { place }, que falta ao { $them } para vencer.
effect-saves = Aqui o { $us } bloqueia o { $them } e salva o tabuleiro { place }.
effect-forces-board = Após qualquer resposta do { $them }, o { $us } pode ganhar um tabuleiro.
effect-threatens-game = Aqui o { $us } ameaça ganhar o tabuleiro { place } e a partida.
effect-forces-gift = Após qualquer resposta do { $them }, o { $us } pode ganhar um tabuleiro ou escolher onde jogar.
effect-baits = Se o { $them } ganhar um tabuleiro, o { $us } pode ganhar outro.
effect-threatens = Aqui o { $us } alinha duas marcas no tabuleiro { place }.
effect-guards-game = Assim o { $us } impede o { $them } de ganhar a partida no tabuleiro { place }.
effect-keeps-out = Assim o { $us } impede o { $them } de ganhar o tabuleiro { place }.
effect-nothing = Assim o { $them } não ganha tabuleiro nem tem escolha livre.
effect-useless-board = Assim o { $them } vai a um tabuleiro que não o ajuda a vencer.
effect-keeps-threats = Assim o { $them } não pode ganhar um tabuleiro nem bloquear o { $us }.
effect-nothing-to-do = Assim o { $them } não pode alinhar duas marcas nem bloquear.
others-alike =
    { $count ->
        [1] Há outra jogada quase tão boa.
       *[other] Há outras jogadas quase tão boas.
    }
at-a-price = Há um preço. { $price }
price-game = Agora o { $them } vai ao tabuleiro { place } e pode ganhar a partida ali.
price-free-game = Agora o { $them } tem escolha livre e pode ganhar a partida no tabuleiro { place }.
price-board = Agora o { $them } vai ao tabuleiro { place } e pode ganhá-lo.
price-free-board = Agora o { $them } tem escolha livre e pode ganhar o tabuleiro { place }.
price-boards = Agora o { $them } tem escolha livre e pode ganhar um de { $count } tabuleiros.
price-choice = Agora o { $them } tem escolha livre.
taking-gives-game = Ganhar o tabuleiro { place } deixaria o { $them } vencer a partida.
taking-gives-board = Ganhar o tabuleiro { place } deixaria o { $them } ganhar outro.
taking-gives-choice = Ganhar o tabuleiro { place } daria escolha livre ao { $them }.
taking-sends = Ganhar um tabuleiro mandaria o { $them } ao tabuleiro { place }.

## Show me

proof-wins = Se ambos jogarem o melhor possível, o { $mark } ganha.
proof-tempting = { Square }: é tentadora, mas perde.
proof-lost = Depois da jogada { $number }, o { $mark } ganha contra qualquer defesa.
proof-title-wins = Como o { $mark } ganha
proof-title-lost = A jogada { $number } perde
proof-title-tempting = Por que não ali?
proof-title-instead = Como ganhar
step-of = Passo { $number } de { $total }
step-of-spoken = Passo { $number } de { $total }.
step-plays = Jogada do { $mark }: { square }.
step-threatens = Agora o { $mark } ameaça completar a { line }.
step-blocks = Aí o { $mark } tem que bloquear a { line }.
step-blocks-and-threatens = Aí o { $mark } bloqueia e ameaça completar a { line }.
step-blocks-one = Aí o { $mark } só pode bloquear uma ameaça, e a { line } fica aberta.
step-forks =
    { $second-kind ->
        [same] Agora o { $mark } faz { fork }.
       *[other] Agora o { $mark } cria { fork }.
    }
step-builds-two = Aqui o { $mark } avança em duas sequências: na { line } e na { second }.
step-builds = Aqui o { $mark } avança na { line }.
step-best = Aqui o { $mark } não tem jogada melhor.
step-wins = Então o { $mark } completa a { line } e ganha.
step-safe = Aqui o { $mark } ocupa uma casa segura e { $count ->
        [0] não sobra nenhuma
        [one] sobra uma
       *[other] sobram { $count }
    } para o { $them }.
step-loses = Sem casas seguras, o { $mark } completa a { line } e perde.

## The review

review-lost = A jogada { $number } custou a partida ao { $mark }.
review-you-lost = Sua jogada { $number } custou a partida.
review-losing-move = A jogada { $number }, do { $mark }, era perdedora.
review-your-losing-move = Sua jogada { $number } era perdedora.
review-did-not-block = Na jogada { $number }, o { $mark } não bloqueou a { line }.
review-you-did-not-block = Na jogada { $number }, você não bloqueou a { line }.
review-already-lost = A jogada { $number } já tinha custado a partida.
review-missed = A vitória escapou do { $mark } na jogada { $number }.
review-you-missed = Você deixou a vitória escapar na jogada { $number }.
review-mistake = A jogada { $number }, do { $mark }, parece um erro.
review-your-mistake = Sua jogada { $number } parece um erro.
review-slipped-away = A partida escapou do { $mark } aos poucos.
review-you-slipped-away = Você deixou a partida escapar aos poucos.
review-costliest = A jogada { $number } foi a que mais custou.
review-was-safe = Era seguro jogar na { square }.
review-would-win = Dava para ganhar na { square }.
review-would-hold-out = Dava para resistir mais na { square }.
review-looks-better = Parece melhor jogar na { square }.
lost-line = Isso deixou o { $winner } completar uma sequência.
lost-two-ways = Isso deixou o { $winner } criar uma ameaça dupla.
lost-open-three = Isso deu ao { $winner } três marcas seguidas com as duas pontas livres.
lost-safe-squares = Isso deixou o { $winner } esgotar as casas seguras.
lost-own-line = Essa jogada alinhou três.
lost-by-force = Isso deixou o { $winner } forçar a vitória.
sent-to-closed = Essa jogada manda o { $them } a um tabuleiro fechado.
allows-reply = Essa jogada permite a resposta na { square }.
missed-line = Dava para completar uma sequência na { square }.
missed-two-ways = Dava para chegar a uma ameaça dupla jogando na { square }.
missed-open-three = Dava para chegar a três marcas seguidas com as duas pontas livres jogando na { square }.
won-line = Você viu a sequência que o computador deixou aberta.
won-two-ways = Você criou uma ameaça dupla, e o computador não pôde bloquear as duas sequências.
won-open-three = Você fez três marcas seguidas com as duas pontas livres, e o computador não pôde bloquear ambas.
won-safe-squares = Você deixou o computador sem casas seguras.
won-own-line = Você evitou fazer sequência, e o computador acabou fazendo uma.
won-no-safe-move = Você deixou o computador sem jogada segura: com qualquer uma, você podia alinhar três tabuleiros.
review-nobody-slipped = Ninguém errou. Quando os dois jogam bem, dá empate.
review-no-key-move = Nenhuma jogada se destaca nesta partida.
review-lost-from-start = Na posição que você colou, a partida já estava perdida para o { $mark }.
find-a-better-move = Ache uma jogada melhor para o { $mark }.
verdict-wins = Essa jogada ganha.
verdict-holds = Essa jogada empata.
verdict-loses = Essa jogada perde.
verdict-holds-out = Essa jogada resiste mais, mas a partida já estava perdida.
verdict-better = Parece melhor: suas chances sobem de { $old }% para { $chances }%.
verdict-better-still = Há uma jogada ainda melhor.
verdict-same = Parece quase igual: suas chances são de { $chances }%, e eram de { $old }%.
verdict-worse = Parece pior: suas chances caem de { $old }% para { $chances }%.
verdict-chances = Suas chances são de cerca de { $chances }%. A melhor jogada dá { $best }%.

## Puzzles

making-puzzle = Preparando um desafio.
find-the-win =
    { $moves ->
        [one] Descubra como ganhar em { $moves } jogada.
       *[other] Descubra como ganhar em { $moves } jogadas.
    }
find-the-win-headline =
    { $moves ->
        [one] Ganhe em { $moves } jogada
       *[other] Ganhe em { $moves } jogadas
    }
puzzle-one-square = Só uma casa dá a vitória.
puzzle-try-larger = Aqui não há desafios mais difíceis: tente o 5×5.
puzzle-slipped = Com a sua jogada ({ square }), a vitória escapou.
slip-block = Isso deixou o { $them } bloquear a { line } e garantir o empate.
slip-time = Essa jogada não ameaça nada, e o { $them } tem tempo de garantir o empate.
slip-draw = Isso deixou o { $them } garantir o empate.
puzzle-slipped-headline = Não era essa!
puzzle-solved = Resolvido!
puzzle-solved-late = Muito bem! Você achou a solução.
puzzle-helped = Com ajuda, este desafio conta como erro.

## The move list

move-list = Jogadas
move-name = Jogada { $number }: { $mark }, { square }
grade-missed-win = podia ganhar
grade-losing = perde
grade-mistake = erro

## The graph of a game of Ultimate

graph = Chances estimadas
graph-reading = { $mark } { $chances }%
graph-spoken = Chances estimadas na jogada { $number }: X { $x }%, O { $o }%

## Notices

copied = Partida copiada.
pasted = Partidas coladas abrem no modo Dois jogadores.
score-is-reset = Placar zerado. Para recuperá-lo, use Desfazer.
score-is-back = Placar recuperado.
game-left = Para voltar à partida que você deixou, use Desfazer.
practice-left = Para voltar ao treino que você deixou, use Desfazer.
back-in-game = Você voltou para onde tinha parado.
previous-game = Esta é a partida anterior.
next-game = Você voltou à partida posterior.
nothing-to-undo = Não há jogada para desfazer.
nothing-to-redo = Não há jogada para refazer.
no-font = Este computador não tem fonte para o idioma { $language }, por isso o jogo está em inglês. Instale uma, como a Noto Sans, e abra o jogo de novo.
search-failed = O cálculo da jogada falhou. Use Desfazer ou comece uma nova partida.

## The save

unsaved-second-window = Esta partida não está sendo salva porque outra janela abriu o arquivo de partidas antes. Para não perdê-la, use Copiar partida.
unsaved-newer-version = Esta partida não está sendo salva porque o arquivo de partidas é de uma versão mais nova. Atualize o Jogo da velha para abri-lo.
unsaved-changed-outside = Esta partida não está sendo salva porque o arquivo de partidas contém outra. Reinicie o programa para abrir essa outra.
unsaved-no-folder = Esta partida não está sendo salva porque não há pasta pessoal. Para não perdê-la, use Copiar partida.
unsaved-disk-full = A partida não foi salva: o disco está cheio. Verifique { $folder }; o jogo tenta de novo na próxima alteração.
unsaved-read-only = A partida não foi salva: não é possível gravar na pasta. Verifique { $folder }; o jogo tenta de novo na próxima alteração.
unsaved-other = A partida não foi salva: { $cause }. Verifique { $folder }; o jogo tenta de novo na próxima alteração.
damage-too-long = O arquivo de partidas estava corrompido: tem mais de 64 KiB.
damage-not-text = O arquivo de partidas estava corrompido: não é de texto.
damage-no-version = O arquivo de partidas estava corrompido: não indica uma versão válida.
damage-line = O arquivo de partidas estava corrompido: veja a linha { $line }.
damage-game = O arquivo de partidas estava corrompido: em { $table } há uma jogada ou um tabuleiro inválido.
set-aside = Agora ele se chama { $file }. Para recuperá-lo, corrija o arquivo e mude o nome para save.toml.

## Pasted text that cannot be read

read-too-long = O texto tem mais de 64 KiB: é longo demais para ser uma partida.
read-not-text = O texto não está em UTF-8.
read-empty = Não há nenhuma partida no texto. Escreva jogadas como 1,3 2,2 ou um tabuleiro como X../.O./...
read-unknown-board = Nenhum tabuleiro se chama “{ $text }”. Os tabuleiros são { $names }.
read-two-boards = O texto indica o tabuleiro { $named }, mas --board indica { $asked }.
read-title = Pelo título, parece ser o tabuleiro { $suggested }. Comece com { $suggested }: ou { $assumed }: para dizer qual é.
read-but-turn = O texto diz “{ $text }”, mas nesta posição a vez é do { $mark }.
read-but-won = O texto diz “{ $text }”, mas nesta posição quem ganhou foi o { $mark }.
read-but-drawn = O texto diz “{ $text }”, mas nesta posição deu empate.
read-but-x-starts = O texto diz “{ $text }”, mas aqui quem começa é o X. Troque X por O e vice-versa.
read-but-row-first = O texto diz “{ $text }”, mas aqui a linha vem antes da coluna.
read-but-from-one = O texto diz “{ $text }”, mas aqui as linhas e as colunas começam em 1, no canto superior esquerdo.
read-but-legend = O texto diz “{ $text }”, mas aqui 1 é X, -1 é O e 0 é casa vazia. Escreva X, O ou um ponto para casa vazia.
read-move-in-words = “{ $text }” parece conter uma jogada, mas não é só uma linha e uma coluna. Escreva assim: 1,3.
read-several = O texto tem várias partidas. Use uma posição de cada vez.
read-beside-row = As palavras ao lado da linha { $row } não são casas. Escreva-as à parte, em outra linha.
read-board-and-moves = O texto tem um tabuleiro e também uma jogada. Deixe só o tabuleiro ou só as jogadas.
read-o-moved-first = Parece que o O jogou primeiro, mas aqui quem começa é o X. Troque X por O e vice-versa.
read-not-a-move = A jogada { $number }, “{ $text }”, não é uma linha e uma coluna. Escreva assim: 1,3.
read-lettered = Escreva linha,coluna, como 1,3: em “{ $text }”, o 1 pode ser a linha de cima ou a de baixo.
read-from-zero = A jogada { $number } tem um 0, então parece que a contagem começa em 0. Some 1 a cada linha e a cada coluna.
read-misnumbered = A jogada { $number } está com o número de outra. Confira se não falta nenhuma.
read-wrong-mark = A jogada { $number } é do { $mark }, mas o texto diz que é do { $given }. Joga um de cada vez.
read-off-board = A jogada { $number } fica fora do tabuleiro { $board }, em que as linhas e as colunas vão de 1 a { $size }.
read-name-the-board = Para usar outro tabuleiro, comece com o nome dele, como { $board }:
read-taken = A jogada { $number } não vale: essa casa ({ square }) já está ocupada.
read-after-the-end = A jogada { $number } não vale: a partida já tinha acabado.
read-outside-board = A jogada { $number } não vale: tinha que ser no tabuleiro { place }.
read-closed-board = A jogada { $number } não vale: o tabuleiro { place } estava fechado.
read-ultimate-grid = O Ultimate é lido pelas jogadas, não como uma posição. Escreva-as assim: ultimate: 5,5 4,6
read-either-board = Estas jogadas podem ser do tabuleiro clássico ou do Ultimate. Escreva as clássicas no formato 1,3 ou comece com ultimate:
read-only-for-ultimate = Estas jogadas são do Ultimate, não do tabuleiro { $board }. Escreva linha e coluna, como 1,3.
read-seems-from-zero = Parece que a contagem começa em 0. Some 1 a cada número.
read-seems-board-and-square = Parece que as jogadas indicam tabuleiro e casa. Nesse caso, escreva-as no formato 5-3.
read-seems-row-and-column = Parece que as jogadas indicam linha e coluna. Nesse caso, escreva-as no formato 4,6.
read-but-elsewhere = O texto diz “{ $text }”, mas a última jogada não manda para esse tabuleiro.
read-bare-numbers = Números soltos podem ter mais de um sentido. Escreva jogadas como 1,3 2,2 ou um tabuleiro como X../.O./...
read-zero = A casa { $number } tem um 0, que pode ser um O ou uma casa vazia. Escreva a letra O ou um ponto.
read-not-a-square = A casa { $number } tem “{ $text }”. Escreva X, O ou, se ela estiver vazia, um ponto.
read-gaps = Os espaços na linha { $row } podem ser casas vazias. Escreva um ponto para cada casa vazia.
read-row-length =
    { $rows ->
        [one] Com { $rows } linha, ela precisa ter { $rows } casa, mas a linha { $row } tem { $found }. Escreva um ponto para cada casa vazia.
       *[other] Com { $rows } linhas, cada uma precisa ter { $rows } casas, mas a linha { $row } tem { $found }. Escreva um ponto para cada casa vazia.
    }
read-square-count = Um tabuleiro tem 9, 16 ou 25 casas, e não { $found }. Escreva um ponto para cada casa vazia.
read-wrong-size = O texto tem { $found } casas, mas o tabuleiro { $board } tem { $count }.
read-mark-count = Posição impossível: há { $x } X e { $o } O, mas os dois jogam um de cada vez, começando pelo X.
read-both-have-lines = Posição impossível: tanto o X quanto o O têm sequência, mas a partida acaba na primeira.
read-moved-after-win = Posição impossível: o { $mark } jogou quando o { $winner } já tinha ganhado.
read-moved-after-loss = Posição impossível: o { $mark } jogou quando o { $loser } já tinha feito sequência e perdido.
read-separate-lines = Posição impossível: o { $mark } tem sequências que a última jogada não teria como completar de uma vez só.

## Help

help-title = Como jogar
close-help = Fechar ajuda
page-advice = Use Tab para ler a página, linha por linha.
page-entry = { $term }: { $meaning }
help-rules = Regras
help-turns = Vez de jogar
help-turns-meaning = Quem começa é o X. Clique em uma casa ou digite a linha e a coluna dela.
help-lines = Sequências
help-lines-meaning = As marcas podem se alinhar na horizontal, na vertical ou na diagonal. Se o tabuleiro encher sem nenhuma sequência, dá velha, ou seja, empate.
help-small-boards = Tabuleiros pequenos
help-small-boards-meaning = Ganha um tabuleiro pequeno quem alinhar três marcas nele. Um cheio não conta para ninguém. Quem é mandado a um tabuleiro já ganho ou cheio tem escolha livre: joga em qualquer um aberto.
help-coach = O treinador
help-wins-in-meaning = Vitória em até duas jogadas, contando esta. Nas casas pequenas, aparece como +2; −2 é derrota e = é empate.
help-chances-meaning = No Ultimate, uma estimativa das chances de quem está na vez; o empate vale meia vitória. Ao contrário de uma vitória ou derrota, não é algo provado.
help-looking = Rever a partida
help-looking-meaning = Escolha uma jogada na lista ou percorra a partida jogada por jogada. Isso não altera nada.
help-practice = Treino
help-practice-meaning = Se você jogar em uma posição anterior, continua dali, sem valer pontos. Para voltar à partida, use Desfazer.
help-puzzles-meaning = Só uma casa dá a vitória. Deixar a vitória escapar ou usar Dica ou Análise conta como erro. Quanto mais você acerta, mais longos ficam os desafios.
help-keys = Teclas
help-enter = Enter
help-enter-meaning = Passa de Linha para Coluna e depois joga. Você também pode digitar 2,3 em Linha.
help-tab = Tab
help-tab-meaning = Passa para o próximo controle. O tabuleiro inteiro conta como um só.
help-arrows = Setas
help-arrows-meaning = A seta para cima ou para baixo leva de um campo ao tabuleiro. Lá, você anda com as setas e joga com Enter ou Espaço.
help-digits = 1 a 9
help-digits-meaning = Joga na casa com esse número quando o foco está em um tabuleiro 3×3 ou em um tabuleiro pequeno do Ultimate.

## About

close-about = Fechar
about-version = Versão { $version }
about-notices = O jogo usa a fonte Inter e bibliotecas de código aberto. Os avisos legais vêm a seguir, em inglês.
