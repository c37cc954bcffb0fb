### Russian. Model-made; no native speaker has reviewed it.

title = Крестики-нолики

## Phrases

square = ряд { $square-row }, столбец { $square-column }
Square = Ряд { $square-row }, столбец { $square-column }
in-line =
    { $line-kind ->
        [row] в ряду { $line-row }
        [column] в столбце { $line-column }
       *[diagonal] на диагонали
    }
in-second =
    { $second-kind ->
        [row] в ряду { $second-row }
        [column] в столбце { $second-column }
        [other-diagonal] на другой диагонали
       *[diagonal] на диагонали
    }
fork =
    { $second-kind ->
        [same] три знака подряд { in-line }, причём оба конца свободны
       *[other] два пути к победе: { in-line } и { in-second }
    }
place =
    { $place ->
        [top-left] слева вверху
        [top-middle] вверху посередине
        [top-right] справа вверху
        [middle-left] слева посередине
       *[centre] в центре
        [middle-right] справа посередине
        [bottom-left] слева внизу
        [bottom-middle] внизу посередине
        [bottom-right] справа внизу
    }
moves-count =
    { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
       *[many] { $moves } ходов
    }
found-squares =
    { $found ->
        [one] { $found } клетка
        [few] { $found } клетки
       *[many] { $found } клеток
    }

## Joining

two-sentences = { $first } { $second }
two-labels = { $first }, { $second }

## Boards and opponents

board-classic = Классика
board-misere = Поддавки
board-large = { $size }×{ $size }
board-ultimate = Ультимейт
rule-ultimate = Побеждают три малых поля в ряд
ultimate-rules = Чтобы победить, займи три малых поля в ряд. Клетка, в которую ты ходишь, задаёт поле, где должен ходить соперник.
rule-line-wins =
    { $length ->
        [3] Линия из трёх — победа
       *[4] Линия из четырёх — победа
    }
rule-line-loses = Линия из трёх — проигрыш
human = Два игрока
human-note = По очереди
easy = Компьютер: легко
easy-note = Для новичков
medium = Компьютер: средне
medium-note = Можно обхитрить
hard = Компьютер: трудно
hard-note = Видит на два хода вперёд
perfect = Компьютер: идеально
perfect-note = Не проигрывает
master = Компьютер: мастер
master-note = Играет в полную силу
puzzles = Задачи
puzzles-note = Найди победу
ways-in = Нажми на клетку или попробуй другое:
way-computer = Играть с компьютером
way-computer-note = Четыре уровня, начиная с лёгкого
way-ultimate = Попробовать Ультимейт
way-ultimate-note = Девять полей в одном
way-friend = Играть вдвоём
way-friend-note = По очереди за этим компьютером
way-puzzles = Решать задачи
way-puzzles-note = Найди единственный победный ход

## The header and the menu

board-picker = Поле: { $chosen }
opponent-picker = Соперник: { $chosen }
not-saved = Не сохранено
play-as = Играть за { $mark }
moves-first = Ходит первым
theme = Тема
theme-system = Тема системы
theme-light = Светлая тема
theme-dark = Тёмная тема
language-system = Язык системы
language-no-font = Нет шрифта

## Commands

tooltip = { $purpose } ({ $key })
new-game = Новая игра
new-game-purpose = Новая игра; «Отмена» вернёт старую
next-puzzle = Новая задача
swap-sides = Менять знаки каждую игру
undo = Отмена
redo = Повтор
hint = Совет
hint-purpose = Отмечает один из лучших ходов и объясняет его
values = Прогноз
values-purpose = Показывает, к чему ведёт каждая клетка, если оба игрока делают лучшие ходы
try-again = Ещё раз
try-again-purpose = Продолжает игру с момента перед ошибкой, как тренировку
show-me = Покажи
show-me-purpose = Показывает доказательство шаг за шагом
see-move = К ходу { $number }
previous-step = Назад
next-step = Дальше
call-it-a-draw = Признать ничью
try-medium = Попробуй «средне»
try-hard = Попробуй «трудно»
try-perfect = Попробуй «идеально»
try-master = Сыграй с мастером
easier = Проще
harder = Труднее
previous-move = Ход назад
next-move = Ход вперёд
first-move = Начало игры
back-to-game = Вернуться к игре
copy-game = Копировать игру
paste-game = Вставить игру
reset-score = Сбросить счёт
animations = Анимация
zoom-in = Текст крупнее
zoom-out = Текст мельче
reset-zoom = Обычный текст
full-screen = Во весь экран
language = Язык
menu = Меню
help = Помощь
about = Об игре
quit = Выход

## Keys

key-control = Ctrl
key-shift = Shift
key-plus = Плюс
key-minus = Минус
key-page-up = Page Up
key-page-down = Page Down
key-home = Home
key-end = End

## The board and the fields

grid = Поле { $size } на { $size }
square-empty = { Square }, пусто
square-marked = { Square }, { $mark }
square-hint = совет
square-better = эта клетка лучше
square-move = ход { $number }
square-sends = отправляет { $mark } на поле { place }
square-frees = позволяет { $mark } ходить на любом открытом поле
square-board-taken = поле { place } принадлежит { $mark }
square-board-full = поле { place } заполнено
square-foreseen = только для показа
square-mistake = ошибка
square-in-line = входит в линию
tile-wins = Победа за
tile-loses = Проигрыш за
row = Ряд
column = Столбец
play = Ход

## The score

score-marks = X: { $wins }, ничьи: { $draws }, O: { $losses }
score-computer = Ты: { $wins }, ничьи: { $draws }, компьютер: { $losses }
score-players = Игрок 1: { $wins }, ничьи: { $draws }, игрок 2: { $losses }
score-puzzles = Решено: { $wins }, промахи: { $losses }
count-wins = Победы { $count }
count-draws = Ничьи { $count }
count-player = Игрок { $player }: { $count }
count-solved = Решено { $count }
count-missed = Промахи { $count }
count-run = Подряд { $run }
count-best = Рекорд { $best }
score-runs = подряд: { $run }, рекорд: { $best }
count-you = Ты { $count }
count-computer = Компьютер { $count }

## The status

to-move = Ходит { $mark }
to-move-spoken = Ходит { $mark }.
to-move-in = Ходит { $mark }, на поле { place }.
to-move-anywhere = Ходит { $mark }, на любом открытом поле.
in-board = На поле { place }
in-any-board = На любом открытом поле
took-board = { $mark } забирает поле { place }.
filled-board = Поле { place } заполнено и не достаётся никому.
your-turn = Твой ход
computers-turn = Ход компьютера
computer-won-headline = Компьютер победил
played = Сделан ход { $mark }: { square }.
thinking = Компьютер думает.
status-search-failed = Поиск не удался.
practice = Тренировка.
no-line-left = Линию не построить.
move-of = Ход { $number } из { $total }
move-of-spoken = Ход { $number } из { $total }.
looking-back = Просмотр ходов.
that-lost = Проигрышный ход.
that-missed = Победа упущена.
that-mistake = Похоже, это ошибка.
players-turn = Ходит игрок { $player }.
player-won = Победа игрока { $player }!
you-won = Твоя победа!
computer-won = Компьютер победил.

wins = Победа { $mark }!
draw = Ничья!
made-losing-line = У { $mark } линия из трёх.
value-wins = Победа за { moves-count }
value-draw = Ничья
value-loses = Проигрыш за { moves-count }
value-chances = около { $chances }%
tile-chances = { $chances }%

## Refused moves

taken = Эта клетка уже занята! Попробуй ещё раз.
no-such-row = Номер ряда должен быть числом от 1 до { $size }. Попробуй ещё раз.
no-such-column = Номер столбца должен быть числом от 1 до { $size }. Попробуй ещё раз.
game-over = Игра окончена. Начни новую.
wait-for-computer = Дождись хода компьютера.
play-in = Ходи на поле { place }: ряды { $first-row }–{ $last-row }, столбцы { $first-column }–{ $last-column }.
board-closed = Поле { place } закрыто. Ходи на любом открытом поле.
only-shown = Эти ходы только для показа. Чтобы играть, вернись к игре.

## Hints

hint-wins = { Square } — победный ход: он достраивает линию { in-line }.
hint-last-square = { Square } — последняя клетка: игра закончится вничью.
hint-no-lines-left = { Square } — клетка не хуже любой другой, ведь линию уже никому не построить.
hint-forks =
    { $second-kind ->
        [same] Ход ({ square }) даёт { fork }; { $them } может перекрыть только один конец.
       *[other] Ход ({ square }) даёт { fork }; { $them } может перекрыть только один из них.
    }
hint-blocks = Ход ({ square }) перекрывает линию { in-line }, которую { $them } вот-вот достроит.
hint-takes-fork = Ход ({ square }) занимает клетку, которая могла бы дать { $them } { fork }.
hint-stops-fork = Ход ({ square }) перекрывает линию { in-line }, пока { $them } не получил с её помощью два пути к победе.
hint-outruns-fork = Ход ({ square }) создаёт угрозу достроить линию { in-line }; игроку { $them } придётся её перекрыть, и времени на два пути к победе не останется.
hint-threatens = Ход ({ square }) создаёт угрозу достроить линию { in-line }, и игроку { $them } придётся её перекрыть.
hint-builds-two = Ход ({ square }) строит сразу две линии { $us }: { in-line } и { in-second }.
hint-builds-and-spoils =
    { $second-kind ->
        [same] Ход ({ square }) делает сразу два дела { in-line }: строит линию { $us } и мешает { $them }.
       *[other] Ход ({ square }) делает сразу два дела: строит линию { $us } { in-line } и мешает { $them } { in-second }.
    }
hint-spoils = Ход ({ square }) мешает линии { $them } { in-line }, пока она ещё не выросла.
hint-builds = Ход ({ square }) строит линию { in-line }: там у { $us } ещё хватает для неё места.
hint-crossroads =
    { $count ->
        [one] Через клетку ({ square }) проходит { $count } линия, ещё открытая для { $us }.
        [few] Через клетку ({ square }) проходят { $count } линии, ещё открытые для { $us }.
       *[many] Через клетку ({ square }) проходит { $count } линий, ещё открытых для { $us }.
    } Чем больше открытых линий, тем больше путей к победе.

## Hints in misère

hint-leaves-only-lines = { Square } — победный ход: теперь { $them } любым своим ходом построит линию и проиграет.
hint-must-complete = Ход ({ square }) достраивает линию { in-line } и проигрывает, но безопасных клеток у { $us } не осталось.
hint-opens-mirror = { Square } — единственный безопасный первый ход; дальше повторяй каждый ход O по другую сторону от центра.
hint-mirrors = Ход ({ square }) повторяет ход O по другую сторону от центра; повторяя так и дальше, X никогда не построит линию первым.
hint-leaves-trap = Ход ({ square }) отнимает у { $them } безопасную клетку и оставляет ту, где { $them } достроит линию { in-line }.
hint-never-a-line = Клетка ({ square }) никогда не войдёт в линию { $us }: на каждой линии, проходящей через неё, уже стоит { $them }.
hint-on-one-line = Через клетку ({ square }) проходит только одна линия, которую { $us } может достроить: { in-line }; безопаснее всего клетки, через которые проходит мало линий.
hint-keeps-apart = Ход ({ square }) держит знаки { $us } порознь: он не ставит два из них на одну линию, которую { $us } может достроить.
hint-no-line-yet = После хода ({ square }) линии у { $us } не получается; проигрывает тот, у кого раньше кончатся безопасные клетки.

## Hints on Ultimate. $idea is one of the sentences below, which are also the steps of Show me.

hint-looks-best = { Square } — похоже, лучший ход: { $idea }
hint-forces-win = { Square } — победный ход: { $idea }
hint-holds-draw = Ход ({ square }) держит ничью: { $idea }
hint-resists = Ход ({ square }) позволяет продержаться дольше всего: { $idea }
idea-wins = { $us } забирает поле { place } и получает три поля в ряд.
idea-cannot-stop = { $us } остаётся без безопасных ходов: после любого { $them } может забрать третье поле в ряд.
idea-corners = { $us } не оставляет { $them } безопасных ходов: после любого { $us } может забрать третье поле в ряд.
idea-lines-up = { $us } забирает поле { place } и получает два поля в ряд с местом для третьего.
idea-breaks-line = { $us } забирает поле { place }, которое было нужно { $them } для трёх полей в ряд.
idea-takes = { $us } забирает поле { place }, а { $them } ничего не может забрать в ответ.
idea-trades = { $us } забирает поле { place }, хотя и { $them } может забрать поле в ответ.
idea-saves = { $us } спасает поле { place }, перекрывая линию, где у { $them } уже два в ряд.
idea-forces-board = { $us } отправляет { $them } на поле { place }, где любой ход позволит { $us } забрать какое-нибудь поле.
idea-forces-choice = { $us } отправляет { $them } на поле { place }, где любой ход даст { $us } свободный выбор поля.
idea-guards-game = { $us } не пускает { $them } на поле { place }, где { $them } выиграл бы всю игру.
idea-threatens = { $us } ставит два в ряд на поле { place } и грозит его забрать.
idea-keeps-out = { $us } не пускает { $them } на поле { place }, которое { $them } мог бы забрать.
idea-centre = { $us } выбирает поле в центре: через него проходит больше всего линий.
idea-harmless = { $us } отправляет { $them } на поле { place }, где { $them } не может даже поставить два в ряд.
idea-nothing-to-take = { $us } отправляет { $them } на поле { place }, где { $them } пока ничего не может забрать.
idea-empty-choice = { $us } даёт { $them } свободный выбор, но ни одного поля { $them } сейчас забрать не может.
idea-useless-gift = { $us } уступает { $them } поле { place }: линию с этим полем { $them } уже не построит.
idea-baits = { $us } предлагает { $them } забрать поле { place }, но тогда и { $us } сможет забрать поле в ответ.
idea-buys-choice = { $us } предлагает { $them } забрать поле { place }, но тогда { $us } получит свободный выбор поля.
idea-must-give = { $us } вынужден уступить { $them } поле, но не такое, которое сразу принесёт победу.
idea-lone-gift = { $us } отдаёт поле { place }: двух полей в ряд у { $them } от этого не будет.
idea-sacrifices = { $us } уступает { $them } поле { place }, ведь одно поле — это ещё не победа.

## Show me

proof-wins = Если оба делают лучшие ходы, побеждает { $mark }.
proof-tempting = { Square } — заманчивый ход, но он ведёт к проигрышу.
proof-lost = После хода { $number } при любой защите побеждает { $mark }.
proof-title-wins = Как побеждает { $mark }
proof-title-lost = Чем плох ход { $number }
proof-title-tempting = Почему не туда?
proof-title-instead = Путь к победе
step-of = Шаг { $number } из { $total }
step-of-spoken = Шаг { $number } из { $total }.
step-plays = { $mark } делает ход ({ square }).
step-threatens = { $mark } грозит достроить линию { in-line }.
step-blocks = { $mark } вынужден перекрыть линию { in-line }.
step-blocks-and-threatens = { $mark } защищается и грозит достроить линию { in-line }.
step-blocks-one = { $mark } может закрыть только одну угрозу, и линия { in-line } остаётся открытой.
step-forks = { $mark } получает { fork }.
step-builds-two = { $mark } строит сразу две линии: { in-line } и { in-second }.
step-builds = { $mark } строит линию { in-line }.
step-best = Хода лучше у { $mark } нет.
step-wins = { $mark } достраивает линию { in-line } и побеждает.
step-safe = { $mark } занимает безопасную клетку; у { $them } их осталось { $count }.
step-loses = Безопасных клеток нет: { $mark } достраивает линию { in-line } и проигрывает.

## The review

review-lost = Ход { $number } привёл { $mark } к проигрышу.
review-you-lost = Твой ход { $number } привёл к проигрышу.
review-missed = { $mark } упускает победу ходом { $number }.
review-you-missed = Твой ход { $number } упустил победу.
review-mistake = Похоже, ход { $number } игрока { $mark } был ошибкой.
review-your-mistake = Похоже, твой ход { $number } был ошибкой.
review-was-safe = Безопасной была клетка ({ square }).
review-would-win = К победе привела бы клетка ({ square }).
lost-line = После этого хода { $winner } мог достроить линию.
lost-two-ways = После него { $winner } мог получить два пути к победе.
lost-open-three = После него { $winner } мог получить три знака подряд со свободными концами.
lost-safe-squares = После него { $winner } мог не оставить безопасных клеток.
lost-own-line = Этим ходом построена линия из трёх.
fault-game = После него { $them } мог забрать третье поле в ряд.
fault-board = Он отправил { $them } на поле { place }, которое { $them } мог забрать.
fault-freed = Он дал { $them } свободный выбор и возможность взять поле { place }.
fault-choice = Он отправил { $them } на закрытое поле, и у { $them } появился свободный выбор.
fault-passed-win = Этим ходом упущена верная победа.
fault-passed-board = Вместо него можно было забрать поле { place }.
fault-unblocked = Он не перекрыл линию на поле { place }, где у { $them } было два в ряд.
fault-cornered = После него { $them } мог отправить { $us } на поле { place }, где любой ход что-то отдаёт сопернику.
fault-block = Он отправил { $them } на поле { place }, где { $them } мог перекрыть два знака { $us } в ряд.
fault-threat = Он отправил { $them } на поле { place }, где { $them } мог поставить два в ряд.
fault-passed-threat = Вместо него можно было поставить два в ряд на поле { place }.
fault-other-board = На поле { place } был ход получше.
fault-sent = Он отправил { $them } на поле { place }, а другое поле было бы для { $them } менее удобным.
missed-line = Ход ({ square }) достроил бы линию.
missed-two-ways = Ход ({ square }) привёл бы к двум путям к победе.
missed-open-three = Ход ({ square }) привёл бы к трём знакам подряд со свободными концами.
won-line = Компьютер оставил линию открытой, и тебе удалось это заметить.
won-two-ways = У тебя получилось два пути к победе, и компьютер не мог перекрыть оба.
won-open-three = У тебя вышло три знака подряд со свободными концами, и компьютер не мог перекрыть оба.
won-safe-squares = Тебе удалось не оставить компьютеру безопасных клеток.
won-own-line = Тебе удалось обойтись без линии, а компьютер её построил.
won-no-safe-move = У компьютера не осталось безопасных ходов: любой позволял тебе забрать третье поле в ряд.
review-nobody-slipped = Никто не ошибся. Когда оба играют хорошо, выходит ничья.
review-no-key-move = В этой игре ни один ход особо не выделяется.
review-lost-from-start = На вставленном поле игра для { $mark } уже была проиграна.
verdict-wins = Этот ход выигрывает.
verdict-holds = Этот ход держит ничью.
verdict-loses = Этот ход проигрывает.
verdict-chances = После этого хода шансы { $mark } — примерно { $chances }%.

## Puzzles

making-puzzle = Готовим задачу.
find-the-win = Найди победу за { moves-count }.
find-the-win-headline = Найди победу за { moves-count }
puzzle-one-square = К победе ведёт только одна клетка.
puzzle-try-larger = На этом поле задач труднее нет: попробуй 5×5.
puzzle-slipped = Твой ход ({ square }) упустил победу.
puzzle-slipped-headline = Не эта клетка!
puzzle-solved = Решено!
puzzle-solved-late = Победа найдена. Но в этот раз она не засчитывается.
puzzle-helped = Если воспользоваться помощью, задача считается нерешённой.

## The move list

move-list = Ходы
move-name = Ход { $number }: { $mark }, { square }
grade-missed-win = победа упущена
grade-losing = к проигрышу
grade-mistake = ошибка

## The graph of a game of Ultimate

graph = Примерные шансы
graph-reading = { $mark } { $chances }%
graph-spoken = Примерные шансы на ходу { $number }: X { $x }%, O { $o }%

## Notices

copied = Игра скопирована.
pasted = Если вставить запись игры, она откроется в режиме для двоих.
score-is-reset = Счёт сброшен. «Отмена» вернёт его.
score-is-back = Счёт восстановлен.
game-left = «Отмена» вернёт прерванную игру.
back-in-game = Продолжаем с того же места.
previous-game = Это предыдущая игра.
next-game = Это снова более поздняя игра.
nothing-to-undo = Нет хода, который можно отменить.
nothing-to-redo = Нет хода, который можно повторить.
no-font = На этом компьютере нет шрифта для языка { $language }, поэтому игра на английском. Установи шрифт, например Noto Sans, и запусти игру снова.
search-failed = Поиск не удался. Нажми «Отмена» или начни новую игру.

## The save

unsaved-second-window = Эта игра не сохраняется: файл сохранения раньше открыло другое окно. Чтобы не потерять её, выбери «Копировать игру».
unsaved-newer-version = Эта игра не сохраняется: файл сохранения создан более новой версией. Чтобы открыть его, обнови «Крестики-нолики».
unsaved-changed-outside = Эта игра не сохраняется: в файле сохранения записана другая игра. Чтобы открыть ту игру, перезапусти программу.
unsaved-no-folder = Эта игра не сохраняется: нет домашней папки. Чтобы не потерять игру, выбери «Копировать игру».
unsaved-disk-full = Эта игра не сохранена: на диске нет места. Проверь папку { $folder }; при следующем изменении будет новая попытка.
unsaved-read-only = Эта игра не сохранена: запись в папку невозможна. Проверь папку { $folder }; при следующем изменении будет новая попытка.
unsaved-other = Эта игра не сохранена: { $cause }. Проверь папку { $folder }; при следующем изменении будет новая попытка.
damage-too-long = Файл сохранения повреждён: он больше 64 КиБ.
damage-not-text = Файл сохранения повреждён: в нём не текст.
damage-no-version = Файл сохранения повреждён: в нём нет правильного номера версии.
damage-line = Файл сохранения повреждён: смотри строку { $line }.
damage-game = Файл сохранения повреждён: в разделе { $table } недопустимый ход или поле.
set-aside = Теперь он называется { $file }. Чтобы вернуть его, исправь его и переименуй в save.toml.

## Pasted text

read-too-long = Текст больше 64 КиБ: для игры он слишком длинный.
read-not-text = Текст не в кодировке UTF-8.
read-empty = В тексте нет игры. Запиши ходы в виде 1,3 2,2 или поле в виде X../.O./...
read-unknown-board = Поля с названием «{ $text }» нет. Есть такие поля: { $names }.
read-two-boards = В тексте указано поле { $named }, а в --board — { $asked }.
read-title = Судя по заголовку, это поле { $suggested }. Начни текст с { $suggested }: или { $assumed }: — так будет ясно, какое поле нужно.
read-but-turn = В тексте написано «{ $text }», но на этом поле сейчас ход { $mark }.
read-but-won = В тексте написано «{ $text }», но на этом поле победа за { $mark }.
read-but-drawn = В тексте написано «{ $text }», но на этом поле ничья.
read-but-x-starts = В тексте написано «{ $text }», но здесь первым ходит X. Поменяй местами X и O.
read-but-row-first = В тексте написано «{ $text }», но здесь сначала идёт ряд, а потом столбец.
read-but-from-one = В тексте написано «{ $text }», но здесь ряды и столбцы считают с 1, от левого верхнего угла.
read-but-legend = В тексте написано «{ $text }», но здесь 1 — это X, -1 — O, а 0 — пустая клетка. Пиши X, O или точку для пустой клетки.
read-move-in-words = «{ $text }» похоже на ход, но это не просто ряд и столбец. Запиши его в виде 1,3.
read-several = В тексте несколько игр. Оставь только одну позицию.
read-beside-row = Слова возле ряда { $row } — не клетки. Перенеси их на отдельную строку.
read-board-and-moves = В тексте есть и поле, и ход. Оставь только поле или только ходы.
read-o-moved-first = Похоже, первый ход был у O, а здесь начинает X. Поменяй X и O местами.
read-not-a-move = Ход { $number }, «{ $text }», — это не ряд и столбец. Запиши его в виде 1,3.
read-lettered = Пиши ряд,столбец, например 1,3: в записи «{ $text }» 1 может означать и верх, и низ.
read-from-zero = В ходе { $number } есть 0: похоже, нумерация идёт с 0. Прибавь 1 к номеру каждого ряда и столбца.
read-misnumbered = У хода { $number } стоит номер другого хода. Проверь, не пропущен ли ход.
read-wrong-mark = Ход { $number } делает { $mark }, а в тексте указан { $given }. Игроки ходят по очереди.
read-off-board = Ход { $number } не попадает на поле { $board }: ряды и столбцы там идут от 1 до { $size }. Если нужно другое поле, начни с его названия, например 4x4:
read-taken = Ход { $number } недопустим: клетка ({ square }) уже занята.
read-after-the-end = Ход { $number } недопустим: игра уже закончилась.
read-outside-board = Ход { $number } невозможен: ходить нужно было на поле { place }.
read-closed-board = Ход { $number } невозможен: поле { place } уже было закрыто.
read-ultimate-grid = По рисунку не понять, где в Ультимейте следующий ход. Запиши ходы, например ultimate: 5,5 4,6
read-but-elsewhere = В тексте написано «{ $text }», но следующий ход не отправлен на это поле.
read-bare-numbers = Одни только числа можно понять по-разному. Запиши ходы в виде 1,3 2,2 или поле в виде X../.O./...
read-zero = В клетке { $number } стоит 0, а это может означать и O, и пустую клетку. Поставь букву O или точку.
read-not-a-square = В клетке { $number } стоит «{ $text }». Поставь X, O или точку, если клетка пустая.
read-gaps = Пробелы в ряду { $row } могут означать пустые клетки. Поставь точку на месте каждой пустой клетки.
read-row-length =
    { $rows ->
        [one] Если рядов { $rows }, в каждом должна быть { $rows } клетка,
        [few] Если рядов { $rows }, в каждом должно быть { $rows } клетки,
       *[many] Если рядов { $rows }, в каждом должно быть { $rows } клеток,
    } а в ряду { $row } — { found-squares }. Поставь точку на месте каждой пустой клетки.
read-square-count = На поле бывает 9, 16 или 25 клеток, а не { $found }. Поставь точку на месте каждой пустой клетки.
read-wrong-size = В тексте { found-squares }, а на поле { $board } их { $count }.
read-mark-count = Такое поле не может получиться в игре: на нём { $x } X и { $o } O, а ходят по очереди, начиная с X.
read-both-have-lines = Такое поле не может получиться в игре: линия есть и у X, и у O, а игра кончается на первой же линии.
read-moved-after-win = Такое поле не может получиться в игре: { $mark } делает ход уже после победы { $winner }.
read-moved-after-loss = Такое поле не может получиться в игре: { $mark } делает ход, когда у { $loser } уже есть линия, а значит, проигрыш.
read-separate-lines = Такое поле не может получиться в игре: у { $mark } есть линии, которые нельзя достроить одним последним ходом.

## Help

help-title = Как играть
close-help = Закрыть
page-advice = Клавиша Tab читает страницу по одной строке.
page-entry = { $term }: { $meaning }
help-rules = Правила
help-turns = Ходы
help-turns-meaning = Первым ходит X. Нажми на клетку или введи номера её ряда и столбца.
help-lines = Линии
help-lines-meaning = Линия идёт слева направо, сверху вниз или по диагонали. Если поле заполнено, а линии нет, это ничья.
help-small-boards = Малые поля
help-small-boards-meaning = Малое поле забирает тот, кто поставит на нём три в ряд. Если тебя отправили на занятое или заполненное поле, ходи на любом открытом.
help-coach = Тренер
help-wins-in-meaning = Победа не больше чем за два хода, считая этот. В маленькой клетке это обозначается как +2, проигрыш — как −2, а ничья — знаком =.
help-chances-meaning = В Ультимейте — примерные шансы того, кто ходит; ничья считается за половину победы. В отличие от победы или проигрыша, эта оценка не доказана.
help-looking = Просмотр ходов
help-looking-meaning = Выбери ход в списке или листай игру ход за ходом. От этого ничего не меняется.
help-practice = Тренировка
help-practice-meaning = Если сделать ход в более ранней позиции, игра пойдёт с этого места, но без очков. «Отмена» вернёт тебя к основной игре.
help-puzzles-meaning = К победе ведёт только одна клетка. Ошибка, «Совет» или «Прогноз» считаются промахом. Чем больше задач ты решаешь, тем больше ходов до победы.
help-keys = Клавиши
help-enter = Enter
help-enter-meaning = Переходит из окошка «Ряд» в окошко «Столбец», а потом делает ход. Можно и сразу ввести 2,3 в окошко «Ряд».
help-tab = Tab
help-tab-meaning = Переходит к следующему элементу окна. Всё поле — один элемент.
help-arrows = Стрелки
help-arrows-meaning = Стрелка вверх или вниз ведёт из окошка на поле. Там стрелки выбирают клетку, а Enter или пробел делает ход.
help-digits = От 1 до 9
help-digits-meaning = Ход в эту клетку поля 3×3 или малого поля в Ультимейте, пока оно в фокусе.

## About

close-about = Закрыть
about-version = Версия { $version }
about-notices = В игре использованы шрифт Inter и библиотеки с открытым исходным кодом. Ниже — их лицензионные уведомления на английском языке.
