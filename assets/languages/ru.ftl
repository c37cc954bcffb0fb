### Russian. Model-made; no native speaker has reviewed it.

title = Крестики-нолики

## Phrases

# «Строка», not «ряд», which is kept for «три в ряд».
square = строка { $square-row }, столбец { $square-column }
Square = Строка { $square-row }, столбец { $square-column }
in-line =
    { $line-kind ->
        [row] в строке { $line-row }
        [column] в столбце { $line-column }
       *[diagonal] по диагонали
    }
in-second =
    { $second-kind ->
        [row] в строке { $second-row }
        [column] в столбце { $second-column }
        [other-diagonal] по другой диагонали
       *[diagonal] по диагонали
    }
# Accusative.
fork =
    { $second-kind ->
        [same] открытую тройку { in-line }
       *[other] вилку с угрозами { in-line } и { in-second }
    }
place =
    { $place ->
        [top-left] левое верхнее
        [top-middle] верхнее среднее
        [top-right] правое верхнее
        [middle-left] левое среднее
       *[centre] центральное
        [middle-right] правое среднее
        [bottom-left] левое нижнее
        [bottom-middle] нижнее среднее
        [bottom-right] правое нижнее
    }
place-prepositional =
    { $place ->
        [top-left] левом верхнем
        [top-middle] верхнем среднем
        [top-right] правом верхнем
        [middle-left] левом среднем
       *[centre] центральном
        [middle-right] правом среднем
        [bottom-left] левом нижнем
        [bottom-middle] нижнем среднем
        [bottom-right] правом нижнем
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
rule-ultimate = 3 малых поля в ряд — победа
ultimate-rules = Чтобы победить, забери три малых поля в ряд. Клетка, которую ты выбираешь на малом поле, указывает, на каком поле ходить сопернику.
tip-sent = { $mark } занял { place } место на малом поле, поэтому ты ходишь на { place-prepositional } поле.
tip-freed = { $mark } занял { place } место на малом поле, но { place } поле закрыто. Ходи на любом открытом.
tip-took = { $mark } собрал три в ряд и забрал { place } поле. Три поля в ряд — победа.
tip-ties = Поле, заполненное без линии, не достаётся никому. Если открытых полей не осталось, это ничья.
rule-line-wins = { $length } в ряд — победа
rule-line-loses = 3 в ряд — проигрыш
human = Игра вдвоём
human-note = Ходы по очереди
easy = Компьютер: лёгкий
easy-note = Для новичков
medium = Компьютер: средний
medium-note = Можно обхитрить
hard = Компьютер: сложный
hard-note = Считает на два хода вперёд
hard-ranked = Компьютер: сложный { $rank }
hard-ranked-note = Ранги от 1 до 8
perfect = Компьютер: идеальный
perfect-note = Никогда не проигрывает
master = Компьютер: мастер
master-note = Играет в полную силу
puzzles = Задачи
puzzles-note = Найди выигрыш
ways-in = Нажми на клетку или выбери другой режим:
way-computer = Играть с компьютером
way-computer-note = Четыре уровня, начиная с лёгкого
way-ultimate = Попробовать Ультимейт
way-ultimate-note = Девять полей в одном
way-friend = Играть с другом
way-friend-note = По очереди за одним компьютером
way-puzzles = Решать задачи
way-puzzles-note = Найди единственный путь к победе

## The header and the menu

board-picker = Поле: { $chosen }
opponent-picker = Соперник: { $chosen }
not-saved = Не сохранено
play-as = Играть за { $mark }
moves-first = Ходит первым
theme = Тема
theme-system = Системная тема
theme-light = Светлая тема
theme-dark = Тёмная тема
language-system = Язык системы
language-no-font = Нет шрифта

## Commands

tooltip = { $purpose } ({ $key })
new-game = Новая партия
new-game-purpose = Новая партия; прежнюю вернёт кнопка «Отменить»
next-puzzle = Новая задача
swap-sides = Менять стороны
undo = Отменить
redo = Повторить
hint = Подсказка
hint-purpose = Отмечает один из лучших ходов и объясняет, чем он хорош
values = Анализ
values-purpose = Показывает, к чему ведёт каждый ход при лучшей игре обеих сторон
try-again = Переиграть
try-again-purpose = Тренировка: возвращает к позиции перед ошибкой
show-me = Показать
show-me-purpose = Разыгрывает доказательство шаг за шагом
see-move = К { $number }-му ходу
next-mistake = Другая ошибка
previous-step = Назад
next-step = Далее
call-it-a-draw = Признать ничью
try-medium = Средний уровень
try-hard = Сложный уровень
try-perfect = Идеальный уровень
try-master = Уровень мастера
easier = Проще
harder = Сложнее
previous-move = Предыдущий ход
next-move = Следующий ход
first-move = В начало партии
back-to-game = Назад к партии
copy-game = Копировать партию
paste-game = Вставить партию
reset-score = Сбросить счёт
animations = Анимация
zoom-in = Увеличить текст
zoom-out = Уменьшить текст
reset-zoom = Обычный размер текста
full-screen = Во весь экран
language = Язык
menu = Меню
help = Справка
about = О программе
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
square-hint = подсказка
square-better = здесь ход лучше
square-move = ход { $number }
square-sends = отправляет { $mark } на { place } поле
square-frees = после этого хода { $mark } выбирает любое открытое поле
square-board-taken = { place } поле забрал { $mark }
square-board-full = { place } поле заполнено
square-foreseen = ход только показан
square-mistake = ошибка
square-in-line = входит в линию
# As in chess: «выигрыш в 2 (хода)».
tile-wins = Выигрыш в
tile-loses = Проигрыш в
row = Строка
column = Столбец
play = Ходить

## The score

score-marks = X: { $wins }, ничьих: { $draws }, O: { $losses }
score-computer = Ты: { $wins }, ничьих: { $draws }, компьютер: { $losses }
score-players = Игрок 1: { $wins }, ничьих: { $draws }, игрок 2: { $losses }
score-puzzles = Решено: { $wins }, не решено: { $losses }
count-wins = Побед: { $count }
count-draws = Ничьих: { $count }
count-player = Игрок { $player }: { $count }
count-solved = Решено: { $count }
count-missed = Не решено: { $count }
count-run = Подряд: { $run }
count-best = Рекорд: { $best }
score-runs = подряд: { $run }, рекорд: { $best }
count-you = Ты: { $count }
count-computer = Компьютер: { $count }

## The status

to-move = Ходит { $mark }
to-move-spoken = Ходит { $mark }.
to-move-in = { $mark } ходит на { place-prepositional } поле.
to-move-anywhere = { $mark } ходит на любом открытом поле.
in-board = На { place-prepositional } поле
in-any-board = На любом открытом поле
took-board = { $mark } забрал { place } поле.
filled-board = Заполнено { place } поле: оно не достаётся никому.
your-turn = Твой ход
computers-turn = Ход компьютера
computer-won-headline = Компьютер победил
played = { $mark } сделал ход: { square }.
thinking = Компьютер думает.
coach-thinking = Тренер думает.
status-search-failed = Не удалось рассчитать ход.
practice = Тренировка.
no-line-left = Линию уже не собрать.
move-of = Ход { $number } из { $total }
move-of-spoken = Ход { $number } из { $total }.
looking-back = Просмотр партии.
that-lost = Проигрышный ход.
that-missed = Упущен выигрыш.
that-mistake = Похоже, это ошибка.
better-square = Лучше: { square }.
players-turn = Ходит игрок { $player }.
player-won = Победил игрок { $player }!
you-won = Победа за тобой!
computer-won = Компьютер победил.
next-rank = Следующая партия: сложный { $rank }

wins = Победил { $mark }!
draw = Ничья!
made-losing-line = { $mark } собрал три в ряд.
no-line-of-boards = Ни у кого нет трёх полей в ряд.
value-wins = Выигрыш в { $moves }
value-draw = Ничья
value-loses = Проигрыш в { $moves }
value-chances = около { $chances }%
tile-chances = { $chances }%

## Refused moves

taken = Эта клетка уже занята! Выбери другую.
no-such-row = Номер строки — число от 1 до { $size }. Попробуй ещё раз.
no-such-column = Номер столбца — число от 1 до { $size }. Попробуй ещё раз.
game-over = Партия окончена. Начни новую.
puzzle-over = Задача окончена. Нажми «Новая задача».
wait-for-computer = Дождись хода компьютера.
play-in = Ходи на { place-prepositional } поле: строки { $first-row }–{ $last-row }, столбцы { $first-column }–{ $last-column }.
board-closed = Сюда нельзя: { place } поле закрыто. Ходи на любом открытом.
only-shown = Это только показ ходов. Чтобы играть, вернись к партии.

## Hints

hint-wins = { Square } — победный ход: он завершает линию { in-line }.
hint-last-square = { Square } — последняя клетка: партия закончится вничью.
hint-no-lines-left = { Square } — ход не хуже других: линию уже никому не собрать.
hint-forks =
    { $second-kind ->
        [same] { Square }: ход создаёт { fork }. Свободны оба конца, а { $them } может перекрыть только один.
       *[other] { Square } — вилка, две угрозы сразу: { in-line } и { in-second }. { $them } может отбить только одну.
    }
hint-blocks = { Square }: ход перекрывает линию { in-line }, которую { $them } вот-вот соберёт.
hint-takes-fork = { Square }: ход занимает клетку, где { $them } мог бы поставить { fork }.
hint-stops-fork = { Square }: ход перекрывает линию { in-line }, пока { $them } не использовал её для вилки.
hint-outruns-fork = { Square } — угроза собрать линию { in-line }: { $them } вынужден защищаться и не успевает поставить вилку.
hint-threatens = { Square } — угроза собрать линию { in-line }: { $them } вынужден защищаться.
hint-builds-two = { Square }: так { $us } строит сразу две линии — { in-line } и { in-second }.
hint-builds-and-spoils =
    { $second-kind ->
        [same] { Square } — двойная польза { in-line }: { $us } строит свою линию и мешает { $them }.
       *[other] { Square } — двойная польза: { $us } строит свою линию { in-line } и мешает { $them } { in-second }.
    }
hint-spoils = { Square }: ход заранее мешает { $them } строить линию { in-line }.
hint-builds = { Square }: так { $us } строит линию { in-line }, где для неё ещё хватает места.
hint-crossroads =
    { Square }: здесь { $count ->
        [one] сходится { $count } линия, ещё открытая
        [few] сходятся { $count } линии, ещё открытые
       *[many] сходятся { $count } линий, ещё открытых
    } для { $us }. Чем больше таких линий, тем больше путей к победе.

## Hints in misère

hint-leaves-only-lines = { Square } — победный ход: куда бы ни пошёл { $them }, он соберёт линию и проиграет.
hint-must-complete = { Square }: ход завершает линию { in-line } и проигрывает, но безопасных клеток у { $us } больше нет.
hint-opens-mirror = { Square } — единственный безопасный первый ход. Дальше повторяй каждый ход O по другую сторону от центра.
hint-mirrors = { Square }: X повторяет ход O по другую сторону от центра. Если так и продолжать, X никогда не соберёт линию первым.
hint-leaves-trap = { Square }: ход отнимает у { $them } безопасную клетку и оставляет ту, где { $them } собрал бы линию { in-line }.
hint-never-a-line = { Square }: эта клетка никогда не войдёт в линию { $us } — на всех линиях через неё уже стоит { $them }.
hint-on-one-line = { Square }: через эту клетку проходит лишь одна возможная линия { $us } — { in-line }. Чем меньше линий, тем безопаснее.
hint-keeps-apart = { Square }: { $us } держит свои знаки врозь и не ставит два на одну линию, которую мог бы собрать.
hint-no-line-yet = { Square }: этот ход не даёт { $us } линии. Проиграет тот, у кого раньше кончатся безопасные клетки.

## Hints on Ultimate

hint-looks-best = { Square } — похоже, лучший ход.
hint-forces-win = { Square } — этот ход выигрывает.
hint-holds-draw = { Square } — этот ход держит ничью.
hint-resists = { Square } — самая упорная защита.
effect-wins = { $us } забирает { place } поле, третье в ряд.
effect-no-safe-move = Как бы { $them } ни ответил, { $us } может выиграть партию.
effect-lines-up = { $us } забирает { place } поле, и ему нужно ещё только одно.
effect-breaks-line = { $us } забирает { place } поле, которое было нужно { $them } для победы.
effect-takes = { $us } забирает { place } поле.
effect-saves-game = { $us } спасает { place } поле, которое нужно { $them } для победы.
effect-saves = { $us } перекрывает линию { $them } и спасает { place } поле.
effect-forces-board = Как бы { $them } ни ответил, { $us } может забрать поле.
effect-threatens-game = { $us } грозит забрать { place } поле и выиграть.
effect-forces-gift = Как бы { $them } ни ответил, { $us } получает поле или свободный выбор.
effect-baits = Если { $them } заберёт поле, { $us } тоже сможет забрать одно.
effect-threatens = { $us } ставит два в ряд на { place-prepositional } поле.
effect-guards-game = { $us } не даёт { $them } выиграть партию на { place-prepositional } поле.
effect-keeps-out = { $us } не даёт { $them } забрать { place } поле.
effect-nothing = { $them } не получает ни поля, ни свободного выбора.
effect-useless-board = { $them } идёт на поле, которое не поможет ему выиграть.
effect-keeps-threats = { $them } не может ни забрать поле, ни перекрыть линию { $us }.
effect-nothing-to-do = { $them } не может ни поставить два в ряд, ни перекрыть линию.
others-alike =
    { $count ->
        [1] Есть ещё один почти такой же хороший ход.
       *[other] Есть и другие почти такие же хорошие ходы.
    }
at-a-price = Цена хода: { $price }
price-game = { $them } идёт на { place } поле и может выиграть там партию.
price-free-game = { $them } получает свободный выбор и может выиграть партию на { place-prepositional } поле.
price-board = { $them } идёт на { place } поле и может его забрать.
price-free-board = { $them } получает свободный выбор и может забрать { place } поле.
price-boards = { $them } получает свободный выбор и может забрать одно из { $count } полей.
price-choice = { $them } получает свободный выбор.
taking-gives-game = Если забрать { place } поле, { $them } сможет выиграть.
taking-gives-board = Если забрать { place } поле, { $them } тоже сможет забрать одно.
taking-gives-choice = Если забрать { place } поле, { $them } получит свободный выбор.
taking-sends = Если забрать поле сейчас, { $them } пойдёт на { place } поле.

## Show me

proof-wins = При лучшей игре обеих сторон выигрывает { $mark }.
proof-tempting = { Square } — ход заманчивый, но он проигрывает.
proof-lost = После { $number }-го хода { $mark } выигрывает при любой защите.
proof-title-wins = Как выигрывает { $mark }
proof-title-lost = Чем плох { $number }-й ход
proof-title-tempting = Почему не сюда?
proof-title-instead = Путь к победе
step-of = Шаг { $number } из { $total }
step-of-spoken = Шаг { $number } из { $total }.
step-plays = Ход { $mark }: { square }.
step-threatens = { $mark } грозит собрать линию { in-line }.
step-blocks = { $mark } вынужден перекрыть линию { in-line }.
step-blocks-and-threatens = { $mark } защищается и грозит собрать линию { in-line }.
step-blocks-one = { $mark } может отбить лишь одну угрозу: линия { in-line } остаётся открытой.
step-forks = { $mark } ставит { fork }.
step-builds-two = { $mark } строит сразу две линии: { in-line } и { in-second }.
step-builds = { $mark } строит линию { in-line }.
step-best = Ничего лучше этого хода у { $mark } нет.
step-wins = { $mark } собирает линию { in-line } и побеждает.
step-safe = { $mark } занимает безопасную клетку. У { $them } их { $count ->
        [0] больше нет
        [one] осталась { $count }
       *[other] осталось { $count }
    }.
step-loses = У { $mark } нет безопасных клеток: он собирает линию { in-line } и проигрывает.

## The review

# Moves are numbered through the whole game, so «твой 4-й ход» would name the wrong one.
review-lost = Для { $mark } проигрышным стал { $number }-й ход партии.
review-you-lost = Для тебя проигрышным стал { $number }-й ход партии.
review-losing-move = Ход { $mark } ({ $number }-й в партии) был проигрышным.
review-your-losing-move = Твой ход ({ $number }-й в партии) был проигрышным.
review-did-not-block = На { $number }-м ходу { $mark } не перекрыл линию { in-line }.
review-you-did-not-block = Твой ход ({ $number }-й в партии) не перекрыл линию { in-line }.
review-already-lost = Партия была проиграна ещё на { $number }-м ходу.
review-missed = На { $number }-м ходу { $mark } упустил выигрыш.
review-you-missed = На { $number }-м ходу от тебя ускользнул выигрыш.
review-mistake = Похоже, ход { $mark } ({ $number }-й в партии) был ошибкой.
review-your-mistake = Похоже, твой ход ({ $number }-й в партии) был ошибкой.
review-slipped-away = Партия ускользала от { $mark } понемногу.
review-you-slipped-away = Партия ускользала от тебя понемногу.
review-costliest = Дороже всего обошёлся { $number }-й ход.
review-was-safe = Безопасный ход: { square }.
review-would-win = Выигрывал ход: { square }.
review-would-hold-out = Дольше продержаться помог бы ход: { square }.
review-looks-better = Похоже, лучше был ход: { square }.
lost-line = После него { $winner } мог собрать линию.
lost-two-ways = После него { $winner } мог поставить вилку.
lost-open-three = После него { $winner } мог поставить открытую тройку.
lost-safe-squares = После него { $winner } мог отнять все безопасные клетки.
lost-own-line = Получилось три в ряд.
lost-by-force = После него { $winner } мог выиграть при любой защите.
sent-to-closed = Этот ход отправляет { $them } на закрытое поле.
allows-reply = Этот ход допускает ответ: { square }.
missed-line = { Square } — так можно было собрать линию.
missed-two-ways = { Square } — этот ход привёл бы к вилке.
missed-open-three = { Square } — этот ход привёл бы к открытой тройке.
won-line = Компьютер не перекрыл линию, и тебе удалось это заметить.
won-two-ways = У тебя получилась вилка: отбить две угрозы сразу компьютер не мог.
won-open-three = У тебя получилась открытая тройка: перекрыть её с обоих концов компьютер не мог.
won-safe-squares = Тебе удалось отнять у компьютера все безопасные клетки.
won-own-line = Тебе удалось избежать линии, а компьютер попался.
won-no-safe-move = У компьютера не осталось безопасных ходов: любой позволял тебе забрать третье поле в ряд.
review-nobody-slipped = Никто не ошибся. Когда оба играют хорошо, получается ничья.
review-no-key-move = В этой партии ни один ход не выделяется.
review-lost-from-start = Вставленная позиция уже была проигрышной для { $mark }.
find-a-better-move = Найди для { $mark } ход получше.
verdict-wins = Этот ход выигрывает.
verdict-holds = Этот ход держит ничью.
verdict-loses = Этот ход проигрывает.
verdict-holds-out = Так можно продержаться дольше, но партия уже была проиграна.
verdict-better = Похоже, так лучше: твои шансы растут с { $old }% до { $chances }%.
verdict-better-still = Есть ход ещё лучше.
verdict-same = Похоже, почти то же самое: твои шансы { $chances }%, а были { $old }%.
verdict-worse = Похоже, так хуже: твои шансы падают с { $old }% до { $chances }%.
verdict-chances = Твои шансы — примерно { $chances }%. Лучший ход даёт { $best }%.

## Puzzles

making-puzzle = Составляем задачу.
find-the-win = Выиграй в { moves-count }.
find-the-win-headline = Выиграй в { moves-count }
puzzle-one-square = Выигрывает только один ход.
puzzle-try-larger = На этом поле задач сложнее нет: попробуй 5×5.
puzzle-slipped = Твой ход ({ square }) упускает выигрыш.
slip-block = После него { $them } мог перекрыть линию { in-line } и удержать ничью.
slip-time = Этот ход ничем не грозит, и { $them } успевает удержать ничью.
slip-draw = После него { $them } мог удержать ничью.
puzzle-slipped-headline = Не сюда!
puzzle-solved = Решено!
puzzle-solved-late = Отлично! Выигрыш найден.
puzzle-helped = Если тренер помог, задача считается нерешённой.

## The move list

move-list = Ходы
move-name = Ход { $number }: { $mark }, { square }
grade-missed-win = упущен выигрыш
grade-losing = проигрышный ход
grade-mistake = ошибка

## The graph of a game of Ultimate

graph = Примерные шансы
graph-reading = { $mark } { $chances }%
graph-spoken = Примерные шансы на { $number }-м ходу: X { $x }%, O { $o }%

## Notices

copied = Партия скопирована.
pasted = Вставленная партия открывается для игры вдвоём.
score-is-reset = Счёт сброшен. Вернуть его можно кнопкой «Отменить».
score-is-back = Счёт восстановлен.
game-left = Прежнюю партию вернёт кнопка «Отменить».
practice-left = К прерванной тренировке вернёт кнопка «Отменить».
back-in-game = Продолжаем с того же места.
previous-game = Это предыдущая партия.
next-game = Снова открыта следующая партия.
nothing-to-undo = Отменять нечего.
nothing-to-redo = Повторять нечего.
no-font = На компьютере нет шрифта для языка «{ $language }», поэтому игра на английском. Установи шрифт, например Noto Sans, и перезапусти игру.
search-failed = Не удалось рассчитать ход. Нажми «Отменить» или начни новую партию.

## The save

unsaved-second-window = Партия не сохраняется: файл сохранения уже открыт в другом окне. Чтобы не потерять её, выбери «Копировать партию».
unsaved-newer-version = Партия не сохраняется: файл сохранения создан в более новой версии. Чтобы открыть его, обнови «Крестики-нолики».
unsaved-changed-outside = Партия не сохраняется: в файле сохранения записана другая. Чтобы открыть ту партию, перезапусти игру.
unsaved-no-folder = Партия не сохраняется: нет домашней папки. Чтобы не потерять партию, выбери «Копировать партию».
unsaved-disk-full = Партия не сохранена: на диске нет места. Проверь папку { $folder }. При следующем изменении игра попробует снова.
unsaved-read-only = Партия не сохранена: папка недоступна для записи. Проверь папку { $folder }. При следующем изменении игра попробует снова.
unsaved-other = Партия не сохранена: { $cause }. Проверь папку { $folder }. При следующем изменении игра попробует снова.
damage-too-long = Файл сохранения повреждён: он больше 64 КиБ.
damage-not-text = Файл сохранения повреждён: он не текстовый.
damage-no-version = Файл сохранения повреждён: версия не указана или неверна.
damage-line = Файл сохранения повреждён: ошибка в строке { $line }.
damage-game = Файл сохранения повреждён: в разделе { $table } недопустимый ход или поле.
set-aside = Теперь он называется { $file }. Чтобы восстановить сохранение, исправь файл и переименуй его в save.toml.

## Pasted text

read-too-long = Текст больше 64 КиБ: для записи партии это слишком много.
read-not-text = Текст не в кодировке UTF-8.
read-empty = В тексте нет партии. Запиши ходы в виде 1,3 2,2 или позицию в виде X../.O./...
read-unknown-board = Поля с названием «{ $text }» нет. Есть такие поля: { $names }.
read-two-boards = В тексте указано поле { $named }, а в --board — { $asked }.
read-title = Судя по заголовку, это поле { $suggested }. Начни текст с { $suggested }: или { $assumed }: — так будет ясно, какое поле нужно.
read-but-turn = В тексте сказано «{ $text }», но в этой позиции ходит { $mark }.
read-but-won = В тексте сказано «{ $text }», но в этой позиции уже победил { $mark }.
read-but-drawn = В тексте сказано «{ $text }», но в этой позиции ничья.
read-but-x-starts = В тексте сказано «{ $text }», но здесь первым ходит X. Поменяй X и O местами.
read-but-row-first = В тексте сказано «{ $text }», но здесь сначала пишут строку, а потом столбец.
read-but-from-one = В тексте сказано «{ $text }», но здесь строки и столбцы нумеруются с 1, от левого верхнего угла.
read-but-legend = В тексте сказано «{ $text }», но здесь 1 — это X, -1 — это O, а 0 — пустая клетка. Ставь X, O или точку, если клетка пустая.
read-move-in-words = Похоже, в записи «{ $text }» есть ход, но нужны только строка и столбец. Запиши его в виде 1,3.
read-several = В тексте несколько партий. Оставь только одну позицию.
read-beside-row = Слова рядом со строкой { $row } — не клетки. Перенеси их на отдельную строку.
read-board-and-moves = В тексте есть и позиция, и ход. Оставь либо позицию, либо ходы.
read-o-moved-first = Похоже, первым ходил O, а здесь начинает X. Поменяй X и O местами.
read-not-a-move = В записи { $number }-го хода («{ $text }») не распознаны строка и столбец. Запиши его в виде 1,3.
read-lettered = Пиши строку и столбец через запятую, например 1,3: в записи «{ $text }» единица может означать и верх, и низ.
read-from-zero = В записи { $number }-го хода есть 0: похоже, нумерация идёт с нуля. Прибавь 1 ко всем номерам строк и столбцов.
read-misnumbered = У { $number }-го хода стоит чужой номер. Проверь, не пропущен ли ход.
read-wrong-mark = { $number }-й ход должен делать { $mark }, а в тексте указан { $given }. Игроки ходят по очереди.
read-off-board = { $number }-й ход выходит за пределы поля { $board }: строки и столбцы там от 1 до { $size }.
read-name-the-board = Если нужно другое поле, начни с его названия, например { $board }:
read-taken = { $number }-й ход невозможен: клетка уже занята ({ square }).
read-after-the-end = { $number }-й ход невозможен: партия уже закончилась.
read-outside-board = { $number }-й ход невозможен: ходить нужно было на { place-prepositional } поле.
read-closed-board = { $number }-й ход невозможен: { place } поле уже было закрыто.
read-ultimate-grid = Ультимейт читается по ходам, а не по позиции. Запиши ходы, например ultimate: 5,5 4,6
read-either-board = Эти ходы подходят и для классического поля, и для Ультимейта. Классические ходы пиши как 1,3, а для Ультимейта начни с ultimate:
read-only-for-ultimate = Это ходы для Ультимейта, а не для поля { $board }. Запиши строку и столбец, например 1,3.
read-seems-from-zero = Похоже, нумерация идёт с нуля. Прибавь 1 к каждому числу.
read-seems-board-and-square = Похоже, в ходах указаны поле и клетка. Такие ходы пишут как 5-3.
read-seems-row-and-column = Похоже, в ходах указаны строка и столбец. Такие ходы пишут как 4,6.
read-but-elsewhere = В тексте сказано «{ $text }», но следующий ход делается не на этом поле.
read-bare-numbers = Запись из одних чисел можно понять по-разному. Запиши ходы в виде 1,3 2,2 или позицию в виде X../.O./...
read-zero = В клетке { $number } стоит 0, а это может означать и O, и пустую клетку. Поставь букву O или точку.
read-not-a-square = В клетке { $number } стоит «{ $text }». Поставь X, O или точку, если клетка пустая.
read-gaps = Пробелы в строке { $row } могут означать пустые клетки. Обозначь каждую пустую клетку точкой.
read-row-length = Строк { $rows }, значит, и клеток в каждой должно быть { $rows }, а в { $row }-й строке { found-squares }. Обозначь каждую пустую клетку точкой.
read-square-count = На поле бывает 9, 16 или 25 клеток, а не { $found }. Обозначь каждую пустую клетку точкой.
read-wrong-size = В тексте { found-squares }, а на поле { $board } их { $count }.
read-mark-count = Такая позиция невозможна: в ней { $x } X и { $o } O, а ходят по очереди, начиная с X.
read-both-have-lines = Такая позиция невозможна: линия есть и у X, и у O, а партия кончается на первой же линии.
read-moved-after-win = Такая позиция невозможна: { $mark } сделал ход, когда { $winner } уже победил.
read-moved-after-loss = Такая позиция невозможна: { $mark } сделал ход, когда { $loser } уже собрал линию и проиграл.
read-separate-lines = Такая позиция невозможна: у { $mark } есть линии, которые не собрать одним последним ходом.

## Help

help-title = Как играть
close-help = Закрыть справку
page-advice = Нажимай Tab, чтобы читать страницу по строкам.
page-entry = { $term }: { $meaning }
help-rules = Правила
help-turns = Очередь хода
help-turns-meaning = Первым ходит X. Нажми на клетку или введи номера строки и столбца.
help-lines = Линии
help-lines-meaning = Линию собирают по горизонтали, вертикали или диагонали. Если поле заполнено, а линии нет, это ничья.
help-small-boards = Малые поля
help-small-boards-meaning = Малое поле забирает тот, кто соберёт на нём три в ряд. Заполненное поле не достаётся никому. Если тебя отправили на поле, которое уже забрали или заполнили, ходи на любом открытом.
help-coach = Тренер
help-wins-in-meaning = Победа не больше чем за два хода, считая этот. В мелких клетках вместо слов стоит +2, при проигрыше −2, а при ничьей — знак =.
help-chances-meaning = В Ультимейте — примерные шансы того, чей ход; ничья считается за половину победы. В отличие от выигрыша и проигрыша, они не доказаны.
help-looking = Просмотр партии
help-looking-meaning = Выбери ход в списке или листай партию ход за ходом. Сама она от этого не меняется.
help-practice = Тренировка
help-practice-meaning = Сделай ход в одной из прошлых позиций — и игра пойдёт с этого места, но не на счёт. К партии вернёт кнопка «Отменить».
help-puzzles-meaning = Выигрывает только один ход. После ошибки, «Подсказки» или «Анализа» задача считается нерешённой. Чем больше решаешь, тем длиннее задачи.
help-keys = Клавиши
help-enter = Enter
help-enter-meaning = Переходит из окошка «Строка» в «Столбец», а затем делает ход. Можно и сразу ввести 2,3 в окошко «Строка».
help-tab = Tab
help-tab-meaning = Переходит к следующему элементу окна. Всё поле — один элемент.
help-arrows = Стрелки
help-arrows-meaning = Стрелка вверх или вниз ведёт из окошка на поле. Там стрелки выбирают клетку, а Enter или пробел делает ход.
help-digits = От 1 до 9
help-digits-meaning = Ход в клетку с этим номером на поле 3×3 или на малом поле Ультимейта, когда оно в фокусе.

## About

close-about = Закрыть
about-version = Версия { $version }
about-notices = В игре использованы шрифт Inter и библиотеки с открытым исходным кодом. Ниже — сведения об их лицензиях на английском языке.
