### Russian. Model-translated from en.ftl; no native speaker has checked it.
###
### Terms: run = партия, best = рекорд, score = счёт, stage = этап, journey = путешествие,
### daily = игра дня, streak = серия, medal = медаль, ghost = призрак, replay = повтор,
### maze = лабиринт, twist = особое правило, wrap = без краёв, rival = соперник, round = раунд,
### race = гонка, puzzle = задачка, par = минимум, move = ход, hint = подсказка,
### undo = отменить, skin = облик, autopilot = автопилот, seed = сид.
### The player is «ты», and never the subject of a past tense, which would show a gender.

language-name = Русский
title = Snake — { $state }

## Numbers, dates and lists

stopwatch = { $minutes }:{ $seconds },{ $tenths }
decimal = { $whole },{ $fraction }
percent = { $number }%
size = { $width }×{ $height }
list = { $first }, { $next }
date-numeric = { $day }.{ $month }.{ $year }
date-and-time = { $date } { $hour }:{ $minute }
date-day = { $day } { $month }
date-weekday = { $weekday }, { $date }
date-month = { $month } { $year }
month-after-day = { $month ->
    [1] янв.
    [2] февр.
    [3] марта
    [4] апр.
    [5] мая
    [6] июня
    [7] июля
    [8] авг.
    [9] сент.
    [10] окт.
    [11] нояб.
   *[12] дек.
}
month-alone = { $month ->
    [1] Янв.
    [2] Февр.
    [3] Март
    [4] Апр.
    [5] Май
    [6] Июнь
    [7] Июль
    [8] Авг.
    [9] Сент.
    [10] Окт.
    [11] Нояб.
   *[12] Дек.
}
weekday = { $weekday ->
    [1] Пн
    [2] Вт
    [3] Ср
    [4] Чт
    [5] Пт
    [6] Сб
   *[7] Вс
}

## Keys, as printed

key-space = Пробел
key-enter = Enter
key-delete = Del
key-escape = Esc
key-tab = Tab
key-control = Ctrl
key-command = Cmd
key-shift = Shift

## Keys that steer

key-any = Любая кнопка
key-insert = Insert
key-home = Home
key-end = End
key-page-up = PageUp
key-page-down = PageDown
key-numpad = Num { $digit }
key-set-arrows = Стрелки
key-set-numpad = Цифр. блок

## Buttons and hints on many screens

back = Назад
cancel = Отмена
move = Перейти
change = Изменить
choose = Выбрать
copy = Копировать
paste = Вставить
quit = Выйти
play = Играть
pause = Пауза
resume = Продолжить
discard = Удалить
replay = Повтор
race-it = Гонка
take-over = Взять руль

## Screens

menu = Меню
menu-continue = Продолжить
journey = Путешествие
puzzles = Задачки
editor = Редактор
calendar = Календарь
autopilot = Автопилот
scores = Рекорды
settings = Настройки
keys = Клавиши
saves = Сохранения
twists = Правила
opening = Загрузка

## Rows and questions

row-value = { $label }: { $value }
on = вкл.
off = выкл.
question-keep = Оставить
question-warning = Это нельзя отменить.

## Games

mode-classic = Классика
mode-classic-about = Ешь яблоки, расти и заполни всё поле.
mode-arcade = Аркада
mode-arcade-about = С каждым яблоком больше скорости и очков.
mode-chase = Погоня
mode-chase-about = Съешь девять цифр и не попадись монстру.
sprint = Спринт
daily = Игра дня
daily-of = Игра дня { $date }
party = Компания
custom = Своя игра
stage = Этап { $number }
maze = Лабиринт
score = Счёт { $score }
beat-score = Побей { $score }
beat-time = Побей { $time }

## Twists

twist-wrap = Без краёв
twist-wrap-detail = без краёв
twist-wrap-about = Уйдёшь за край — выйдешь с другой стороны.
twist-walls = Стены
twist-walls-detail = стены
twist-walls-about = Каждое второе яблоко ставит стену.
twist-portals = Порталы
twist-portals-detail = порталы
twist-portals-about = Нырни в одно кольцо, вынырни из другого.
twist-bonus = Бонус
twist-bonus-detail = бонус
twist-bonus-about = Каждое пятое яблоко манит жучка на 5 очков.
twist-poison = Яд
twist-poison-detail = яд
twist-poison-about = С каждым яблоком поганка меняет место.
twist-peaceful = Без риска
twist-peaceful-detail = без риска
twist-peaceful-about = Погибнуть нельзя, ползи хоть сквозь себя.
twist-speedup = Разгон
twist-speedup-detail = разгон
twist-speedup-about = С каждым яблоком больше скорости и очков.
twist-monster = Монстр
twist-monster-detail = монстр
twist-monster-about = Монстр идёт за твоей головой.
twist-swap = Обмен
twist-swap-detail = обмен
twist-swap-about = После каждой еды хвост становится головой.
twist-mirror = Зеркало
twist-mirror-detail = зеркало
twist-mirror-about = Отражение тоже ест. Не задень его.
twist-beads = Бусы
twist-beads-detail = бусы
twist-beads-about = Твёрдые только бусины. Проходи между ними.
twist-stone = Камень
twist-stone-detail = камень
twist-stone-about = После еды твой след на время каменеет.
twist-pairs = Пары
twist-pairs-detail = пары
twist-pairs-about = Укуси одно яблоко и выйди из парного.
twist-wings = Крылья
twist-wings-detail = крылья
twist-wings-about = Яблоки летают. Перехвати их.
twist-crates = Ящики
twist-crates-detail = ящики
twist-crates-about = Дотолкай ящик до метки.
twist-lasso = Лассо
twist-lasso-detail = лассо
twist-lasso-about = Окружай светлячков. За двух 4, за трёх 9.
twists-tick = Сочетать
twists-surprise = Сюрприз

## Items of a list that describes a game

detail-slow = медленно
detail-normal = средне
detail-fast = быстро
detail-apples = { $count ->
    [one] { $count } яблоко
    [few] { $count } яблока
    [many] { $count } яблок
   *[other] { $count } яблока
}
detail-target = цель { $foods }
detail-race = гонка до { $foods }
detail-players = { $count ->
    [one] { $count } игрок
    [few] { $count } игрока
    [many] { $count } игроков
   *[other] { $count } игрока
}
detail-easy-rivals = { $count ->
    [one] { $count } слабый соперник
    [few] { $count } слабых соперника
    [many] { $count } слабых соперников
   *[other] { $count } слабых соперника
}
detail-normal-rivals = { $count ->
    [one] { $count } средний соперник
    [few] { $count } средних соперника
    [many] { $count } средних соперников
   *[other] { $count } средних соперника
}
detail-hard-rivals = { $count ->
    [one] { $count } сильный соперник
    [few] { $count } сильных соперника
    [many] { $count } сильных соперников
   *[other] { $count } сильных соперника
}
detail-seed = сид { $seed }
detail-won = победа
detail-contacts = { $count ->
    [one] { $count } касание
    [few] { $count } касания
    [many] { $count } касаний
   *[other] { $count } касания
}

## Values to choose from

speed = Скорость
speed-slow = Медленно
speed-normal = Средне
speed-fast = Быстро
speed-exact = { $milliseconds } мс
rate-max = макс
skill-easy = Слабый
skill-normal = Средний
skill-hard = Сильный
medal-bronze = Бронза
medal-silver = Серебро
medal-gold = Золото
pattern-stripe = Полоска
pattern-spots = Пятна
pattern-bands = Кольца
pattern-diamonds = Ромбы
pattern-plain = Без узора
steering-four-key = 4 клавиши
steering-two-key = 2 клавиши
direction-up = Вверх
direction-down = Вниз
direction-left = Влево
direction-right = Вправо

## Players

player = Игрок { $number }
player-short = И{ $number }
player-you = Ты
player-out = { $name }: аут

## The computer's snakes

rival-easy-1 = Лапша
rival-easy-2 = Огурчик
rival-easy-3 = Кнопка
rival-normal-1 = Пружинка
rival-normal-2 = Крендель
rival-normal-3 = Зигзаг
rival-hard-1 = Гюрза
rival-hard-2 = Мамба
rival-hard-3 = Кобра

## The figures above the board

figure-score = Счёт
figure-eaten = Съедено
figure-best = Рекорд
figure-ghost = Призрак
figure-moves = Ходы
figure-par = Минимум
figure-level = Уровень
figure-contacts = Касания
figure-time = Время

## The same figures in the title

figure = { $name } { $value }
figure-racing = { $figure }, съедено { $eaten }
figure-out = { $figure }, вне игры

## How a run ended

ending-target = Цель достигнута.
ending-numbers = Все девять цифр съедены.
ending-full = Поле заполнено.
ending-no-room = Для еды больше нет места.
ending-autopilot-crashed = Автопилот разбился.
ending-autopilot-stuck = Автопилоту дальше не пройти.
ending-wall = Змейка врезалась в стену.
ending-own-body = Змейка врезалась в себя.
ending-other-snake = Змейка врезалась в другую.
ending-toadstool = Змейка съела поганку.
ending-monster = Тебя поймал монстр.
ending-stone = Удар о камень.
ending-reflection = Столкновение с отражением.
ending-given-up = Партия прервана.

## The board's state, in the title

state-rewinding = Перемотка
state-ready = На старт
state-playing = Идёт игра
state-paused = Пауза
state-lost = Игра окончена
state-won = Победа
title-round = Раунд { $number }
title-draw = Ничья
title-stuck = Застрял
title-ghost = Призрак { $score }, отрыв { $lead }

## Buttons beside the board

again = Ещё раз
retry = Ещё раз
restart = Заново
rematch = Реванш
next = Дальше
skip = К итогу
your-turn = Теперь я
show-me = Покажи
map = Карта
details = Подробнее
challenge = Вызов
rewind = Отмотать
end-run = Закончить
route = Маршрут
mute = Без звука
unmute = Со звуком
undo = Отменить
hint = Подсказка
done = Готово

## Before and during a run

aim-chase = Съешь все девять, пока монстр не добрался до головы. Края и тело не опасны.
aim-contact = Касание: он задел тело. Важно при ничьей.
aim-sprint = Съешь { $foods } на время.
aim-sprint-keys = Старт по стрелке. { $key } в любой момент — заново.
aim-race = { $rounds ->
    [one] Съешь { $foods } раньше всех. Авария отнимает { $cost }. Матч идёт до { $rounds } победы.
    [few] Съешь { $foods } раньше всех. Авария отнимает { $cost }. Матч идёт до { $rounds } побед.
    [many] Съешь { $foods } раньше всех. Авария отнимает { $cost }. Матч идёт до { $rounds } побед.
   *[other] Съешь { $foods } раньше всех. Авария отнимает { $cost }. Матч идёт до { $rounds } победы.
}
aim-survival = { $rounds ->
    [one] Продержись дольше всех. Матч идёт до { $rounds } победы.
    [few] Продержись дольше всех. Матч идёт до { $rounds } побед.
    [many] Продержись дольше всех. Матч идёт до { $rounds } побед.
   *[other] Продержись дольше всех. Матч идёт до { $rounds } победы.
}
steer-swipe = Управляй свайпами.
steer-swipe-first = Игрок 1 управляет свайпами. Остальным нужна клавиатура.
steer-keys = Управление: { $first } или { $second }.
steer-two-keys = Поворачивай клавишами влево и вправо.
steer-gamepad = Управляй крестовиной или стиком.
paused = Пауза
playing-no-record = Партия не идёт в рекорды.
playing-ghost = призрак
playing-muted = без звука
playing-tap-for-sound = Нажми сюда, чтобы включить звук
split = Съедено { $foods } за { $time }

## After a run: headings

result-lost = Игра окончена
result-won = Победа!
result-autopilot-won = Автопилот победил
result-challenge-won = Твоя взяла!
result-challenge-lost = Победил призрак
result-challenge-tied = Ничья
result-record = Новый рекорд!
result-first-score = Первый рекорд!
result-bronze = Бронзовая медаль!
result-silver = Серебряная медаль!
result-gold = Золотая медаль!
result-streak = { $count ->
    [one] { $count } день подряд!
    [few] { $count } дня подряд!
    [many] { $count } дней подряд!
   *[other] { $count } дня подряд!
}
result-chapter = Глава пройдена!
result-journey = Вершина взята!
result-all-gold = Всё золото твоё!
result-match-won = Победа: { $name }!
result-match-ended = Матч окончен
result-round-won = { $name } берёт раунд { $round }
result-round-drawn = Раунд { $round }: ничья

## After a run: lines

result-no-record = Автопилот: без рекорда
result-stage-not-open = Без медали: этап { $number } ещё закрыт
result-more = До цели ещё { $count }
result-farthest = Максимум: { $count }
result-farthest-now = Это твой максимум
result-try-slower = Медаль дают и за медленный финиш
result-beats-score = Прежний рекорд: { $score }
result-beats-time = Прежний рекорд: { $time }
result-best-time = Время рекорда: { $time }
result-gold-takes = Для золота нужно { $time }
result-ghost-beaten = Призрак позади: { $own } против { $ghost }
result-ghost-tied = Ничья с призраком
result-ghost-wins = Призрак победил: { $ghost } против { $own }
details-score = Счёт { $score } за { $time }
details-attempt = Попытка { $number }
details-sum-of-best = Сумма лучших отрезков: { $time }
details-this-run = Эта партия
details-old-best = Прежний рекорд

## The coach

coach-trap = { $count ->
    [one] Ловушка закрылась за { $count } ход до аварии
    [few] Ловушка закрылась за { $count } хода до аварии
    [many] Ловушка закрылась за { $count } ходов до аварии
   *[other] Ловушка закрылась за { $count } хода до аварии
}
coach-maybe-trap = { $count ->
    [one] Выход был за { $count } ход до аварии, а может, и позже
    [few] Выход был за { $count } хода до аварии, а может, и позже
    [many] Выход был за { $count } ходов до аварии, а может, и позже
   *[other] Выход был за { $count } хода до аварии, а может, и позже
}
coach-missed-turn = Тебя спас бы поворот { $way }
coach-wrong-turn = Ошибкой был поворот { $way }
coach-with-rule = { $verdict }: { $rule }
coach-smaller-side = с той стороны было теснее
coach-closed-loop = голова осталась внутри петли
coach-follow-tail = иди за хвостом
habit-wall = Ты часто бьёшься о стены. Попробуй медленнее
habit-smaller-side = Ты часто идёшь туда, где теснее. Помогут задачки
habit-closed-loop = Ты часто остаёшься в петле. Помогут задачки
habit-left-tail = Ты часто теряешь хвост. Помогут задачки
way-up = вверх
way-down = вниз
way-left = влево
way-right = вправо

## Practice from that move

practice = Тренировка
practice-rewinding = Перемотка
trial = Тест
practice-from = С шага { $step }
practice-try = Попытка
practice-slow = Медленно
practice-fast = Быстро
slower = Медленнее
slowest = Медленнее
full-speed = Обычно
played-slower = замедлено до { $speed }
practice-way-out = Где выход
practice-hide = Скрыть
practice-at-ring = { $verdict } — там, где кольцо.
practice-won = Партия выиграна.
practice-escaped = Змейка спасена! Можно играть дальше.
practice-later-crash = Эта авария была уже после спасения.
practice-failed = Не туда. Пробуй сколько хочешь.
practice-stay-alive = Теперь продержись.
practice-no-score = Очки не начисляются.

## The cards of the menu

menu-journey = Тридцать этапов. Дальше: «{ $stage }».
menu-daily = № { $number }: { $name }.
menu-puzzles = Без спешки. Съешь все яблоки за минимум ходов.
menu-custom = Шестнадцать особых правил и своё поле.
menu-party = До четырёх змеек: друзья или соперники.
menu-best-elsewhere = «{ $speed }»: рекорда ещё нет. На скорости «{ $other }» — { $best }.
menu-at-speed = { $about } Скорость: { $speed }.
menu-best = { $game }: рекорд { $best }

## The journey's map, and its prizes

journey-stage = { $number }. { $name }: { $state }
journey-open = Открыт
journey-locked = Закрыт
journey-how-to-open = Чтобы открыть, пройди один из двух этапов перед ним.
skin-blossom = Цветочек
skin-coral = Коралл
skin-birch = Берёзка
skin-bones = Скелетик
skin-frost = Иней
skin-golden = Позолота
skin-ember = Уголёк
skin-moon = Луна
prize-skin = Новый облик: { $skin }
prize-wear = Надеть
prize-take-off = Снять
prize-garden = За изгородью уже слышно море.
prize-edge = Берег позади, и деревья смыкаются вокруг.
prize-wood = Лес редеет. У ворот кто-то поджидает.
prize-haunt = Наконец-то рассвет, а впереди — гора.
prize-finale = Конец пути
prize-finale-about = От сада до вершины. Собери всё золото — получишь ещё облик.
prize-all-gold = Всё золото
prize-all-gold-about = Тридцать этапов, и все — лучше некуда.
prize-week = Семь дней подряд. За тридцать будет ещё одна шкурка.
prize-month = Тридцать дней без единого пропуска.

## The daily

daily-number = Игра дня № { $number }
daily-one-twist = { $twist } { $place }
daily-two-twists = { $one } и { $other } { $place }
maze-pillars-place = среди колонн
maze-corners-place = в закоулках
maze-lanes-place = на аллеях
maze-cross-place = на перекрёстке
maze-gates-place = у ворот
maze-rooms-place = в комнатах
maze-orchard-place = среди яблонь
maze-pinwheel-place = на мельнице
maze-islands-place = на островах
maze-citadel-place = в цитадели
maze-spiral-place = в спирали
daily-first-try = Первая попытка: { $result }
daily-waiting = Игра дня ждёт.
daily-next-hours = { $count ->
    [one] Новая игра через { $count } час
    [few] Новая игра через { $count } часа
    [many] Новая игра через { $count } часов
   *[other] Новая игра через { $count } часа
}
daily-next-minutes = { $count ->
    [one] Новая игра через { $count } минуту
    [few] Новая игра через { $count } минуты
    [many] Новая игра через { $count } минут
   *[other] Новая игра через { $count } минуты
}
days = { $count ->
    [one] { $count } день
    [few] { $count } дня
    [many] { $count } дней
   *[other] { $count } дня
}
streak = { $count ->
    [one] Серия: { $count } день
    [few] Серия: { $count } дня
    [many] Серия: { $count } дней
   *[other] Серия: { $count } дня
}
streak-none = Медаль сегодня начнёт серию
calendar-day = { $date }: { $name }.
calendar-past = Прошедший день серию не вернёт.
calendar-no-medal = Без медали
calendar-streak = Серия { $count }

## Text that is copied

share-advice = Чтобы открыть, скопируй это и нажми Ctrl+V в iced-snake:
share-eaten = съедено { $count }
share-first-try = с первой попытки
share-tries = { $count ->
    [one] { $count } попытка
    [few] { $count } попытки
    [many] { $count } попыток
   *[other] { $count } попытки
}
share-puzzle = Задачка iced-snake: { $name }
share-match = Посмотри матч
share-autopilot = на автопилоте
share-practice = на тренировке

## Settings

setting-theme = Тема
theme-night = Ночь
theme-night-about = Глубокий серо-синий и яркая змейка.
theme-meadow = Лужайка
theme-meadow-about = Светлая и зелёная.
theme-candy = Карамель
theme-candy-about = Бело-розовая, с контурами.
theme-lcd = ЖК-экран
theme-lcd-about = Телефон из 90-х: тёмные пиксели на серо-зелёном.
theme-contrast = Контраст
theme-contrast-about = Не ниже 7:1, с жирными контурами.
setting-language = Язык
setting-system = Как в системе
setting-zoom = Масштаб
setting-colours = Цвета змейки
setting-one-of = { $number } из { $count }
setting-pattern = Узор змейки
setting-skin = Облик
setting-no-skin = Нет
setting-scenery = Пейзаж
setting-no-scenery = Нет
setting-scenery-about = Любое место, открытое в путешествии.
setting-volume = Громкость
setting-sound = Звук
setting-speed-about = Для Классики, Аркады, Погони и Спринта.
setting-steering = Управление
setting-keys = Клавиши…
setting-pad = Стрелки на экране
setting-reduced-motion = Меньше анимации
setting-grid = Сетка
setting-frame-rate = Частота кадров
setting-full-screen = Во весь экран
setting-save-backup = Сохранить копию
setting-load-backup = Загрузить копию
setting-load-backup-about = Она лишь дополнит то, что уже есть.

## The form for a custom game or a party

form-more = Ещё…
form-type = Ввести
form-open-board = Чистое поле
form-contest = Состязание
form-survival = Выживание
form-race = Гонка до { $foods }
form-target = Цель
form-no-target = Нет
sprint-board = Поле
sprint-small = Малое
sprint-standard = Обычное
sprint-large = Большое
sprint-all = Все
eat = Съесть { $foods }
form-players = Игроки
form-rivals = Соперники
form-skill = Их уровень
form-width = Ширина
form-height = Высота
form-apples = Яблоки
form-set-by-maze = { $cells }, по лабиринту
your-best = Твой рекорд: { $best }

## The editor

editor-my-maze = Мой лабиринт
editor-my-puzzle = Моя задачка
editor-copy-of = { $name } (копия)
editor-name = Название
editor-begin = Взять за основу…
editor-remove-row = Удалить…
editor-mirror-across = Зеркало лево-право
editor-mirror-down = Зеркало верх-низ
editor-begin-heading = Основа
editor-blank = Чистое поле
editor-unsaved = Не сохранено
editor-wall = Стена
editor-apple = Яблоко
editor-snake = Змейка
editor-pen = Перо
editor-start = Старт тут
editor-tools = Опции
editor-draw = Рисовать
editor-redo = Вернуть
editor-save = Сохранить
editor-replace = Заменить
editor-remove = Удалить
editor-keep-both = Оба
editor-how = Веди по полю: рисуй, стирай, двигай змейку.
editor-needs-apples = Положи яблоко.
editor-needs-body = Нарисуй тело, начиная от головы.
editor-sealed = Замуровано
editor-dead-ends = Тупики
editor-gaps = Узкие проходы
editor-discard-question = Удалить несохранённые правки в «{ $name }»?
editor-replace-question = Заменить содержимое { $file }?
editor-remove-question = Удалить { $name }?
editor-cell = Ряд { $row }, столбец { $column }: { $tile }
editor-on-floor = пол
editor-on-wall = стена
editor-on-apple = яблоко
editor-on-snake = змейка
editor-naming = Ввод названия

## Choosing keys

keys-note = Раскладка не важна. В одиночной игре работают оба первых набора.
keys-player = Игрок
keys-listening = Нажми клавишу или Esc
keys-reset = Сбросить все клавиши
keys-swap = Поменять
keys-taken = Клавиша { $key } занята: { $slot }. Поменяй их местами или выбери другую.
keys-reserved = Эта клавиша нужна самой игре. Выбери другую.
keys-cannot-steer = Эта клавиша не подходит. Выбери другую.

## What a key steers

slot-up = игрок { $number }, вверх
slot-down = игрок { $number }, вниз
slot-left = игрок { $number }, влево
slot-right = игрок { $number }, вправо

## Saved runs

saves-none = Других сохранений нет.
saves-question = Удалить партию «{ $game }»?
saves-detail = Начата { $begun }, пауза на { $time }

## Scores

scores-none = Рекордов пока нет. Пора съесть яблоко!
scores-clear = Очистить
scores-question = Стереть все рекорды игры «{ $game }»?
scores-show-seeds = Сиды, игры дня
scores-hide-seeds = Скрыть сиды
scores-entry = { $rank }. { $score } за { $time }, { $date }
scores-chart = Как рос твой рекорд
scores-chart-seconds = Победы, в секундах
scores-attempts = { $count ->
    [one] { $date }, после { $count } попытки
    [few] { $date }, после { $count } попыток
    [many] { $date }, после { $count } попыток
   *[other] { $date }, после { $count } попытки
}

## Watching a replay

watch = Повтор
watch-play = Смотреть
watch-step = Шаг
watch-lost-here = К ошибке
watch-playing = Просмотр
watch-finished = Конец
watch-paused = Пауза — шаг { $step } из { $steps }

## A run or a maze that was pasted

pasted-challenge = Вызов
pasted-match = Матч
pasted-by-autopilot = { $game }, на автопилоте
pasted-in-practice = { $game }, на тренировке
pasted-watch = Смотреть
pasted-keep = Сохранить
pasted-edit = Изменить
pasted-maze = Чужой лабиринт
pasted-puzzle = Чужая задачка

## Notices

notice-unplayable = В эту игру не сыграть: { $cause }.
unplayable = Так не сыграть: { $cause }.
notice-false-run = Партия не прошла проверку: { $cause }.
notice-no-replay = У этой партии нет повтора.
notice-race-of-match = Для гонки нужна партия с одной змейкой.
notice-stage-not-open = Этап { $number } ещё закрыт. Пройди один из двух перед ним.
notice-bad-code = Вставленный текст не открыть: { $cause }.
notice-puzzle-not-open = Реши любую из предыдущих задачек набора — откроется ещё одна.
notice-copied = Скопировано.
notice-copied-until-quit = Скопировано. Вставь до выхода из игры.
notice-saved = Сохранено как { $file }.
notice-removed = Файл { $file } удалён.
notice-backup-loaded = Файл { $file } загружен.
notice-backup-partly-loaded = Файл { $file } загружен лишь частично.
notice-no-backup = В { $folder } нет резервной копии. Положи её туда.
notice-empty-app = Это приложение начинает с нуля. Чтобы перенести рекорды из браузера, сохрани там копию в настройках.
notice-no-home = Домашней папки нет, и ничего не сохраняется. Укажи её в ICED_SNAKE_HOME.
notice-set-aside = Файл { $file } отложен под именем { $aside }: { $cause }.
notice-unreadable = Файл { $file } не тронут и не используется: { $cause }.
notice-unwritable = Не удалось сохранить { $file }: { $cause }.
notice-unopened = Не удалось открыть { $file }: { $cause }.
notice-left-out = Файл { $file } не попал в копию: { $cause }.
notice-garbled = Файл { $file } прочитан лишь частично: { $cause }.
notice-changed = Файл { $file } изменился и оставлен как есть.
notice-run-taken = Эта партия открыта в другом окне или уже продолжена.
notice-timeout = Диск не отвечает.
notice-mistake = settings.toml, строка { $line }: { $cause }.
notice-mistake-in-setting = settings.toml, строка { $line }: { $setting }: { $cause }.

## What is wrong with a file

file-absent = такого файла нет
file-too-large = файл слишком велик, предел — { $mebibytes } МиБ
file-read-only = он только для чтения
file-locked = файл .lock рядом с ним занят другим окном
file-dead-link = он ссылается на { $path }, а там ничего нет
file-browser-full = хранилище браузера заполнено
file-browser-blocked = браузер не даёт этой странице ничего хранить
file-denied = нет доступа
file-disk-full = на диске нет места
file-disk-read-only = диск только для чтения
file-is-folder = это папка
file-not-in-folder = часть пути — не папка
file-exists = файл уже существует
file-empty = он пуст
file-cut = он обрезан
file-damaged = он повреждён: { $report }
file-foreign = это файл другого типа
file-newer = он из более новой версии игры
file-run-over = партия в нём уже окончена
file-has-mistake = сначала нужно исправить в нём ошибку
file-encoding = это не текст в UTF-8; сохраните его заново в UTF-8

## What is wrong with a code

code-absent = здесь нет кода; код начинается с `icedsnake`
code-cut = код обрезан
code-altered = код изменён или его часть потеряна
code-too-large = код слишком велик, предел — { $mebibytes } МиБ
code-of-run = это код партии
code-of-maze = это код лабиринта
code-of-puzzle = это код задачки

## What is wrong with a run or with its rules

run-too-long = указана немыслимая длина партии
run-false = ходы не приводят к заявленному результату
rules-no-loop = в лабиринте нет кругового пути для змейки
rules-no-room-for-snakes = { $count ->
    [one] на поле нет места для { $count } змейки
    [few] на поле нет места для { $count } змеек
    [many] на поле нет места для { $count } змеек
   *[other] на поле нет места для { $count } змейки
}
rules-no-room-for-apples = { $count ->
    [one] на поле нет места для { $count } яблока
    [few] на поле нет места для { $count } яблок
    [many] на поле нет места для { $count } яблок
   *[other] на поле нет места для { $count } яблока
}
rules-no-room-for-twist = на поле нет места для правила { $twist }
rules-no-room-for-numbers = поле слишком мало для «Погони»
rules-target = на этом поле цель может быть не больше { $most }
rules-out-of-range = в правилах есть недопустимое число
rules-at-odds = правила несовместимы
clash-two-foods = { $one } и { $other } заменяют еду
clash-needs-apples = { $one }: нужны простые яблоки, а не { $other }
clash-soft-body = без риска не бывает твёрдых бусин
clash-crowd = { $twist }: только для одной змейки
clash-fireflies = для светлячков выбери 1 яблоко

## What is wrong with a maze's file

grid-at-line = строка { $line }: { $cause }
grid-at-column = строка { $line }, столбец { $column }: { $cause }
grid-tab = у табуляции нет точной ширины; ставь пробелы или точки
grid-second-head = второй знак `@`; первый — в строке { $line }
grid-unknown = неизвестный символ { $character }
grid-no-end = после `start` нет `end`
grid-second-start = второй `start`; в файле лишь один лабиринт
grid-empty = нет схемы поля
grid-is-puzzle = это задачка, а не лабиринт
grid-no-head = нет знака `@` для головы
grid-no-apples = нет знака `*` для яблока
grid-no-body = нет строки вида `body=LLD` для тела змейки
grid-second-body = вторая строка `body=`; в файле лишь одна задачка
grid-bad-segment = сегмент тела № { $number } не на свободной клетке
grid-covered-apple = яблоко не на свободной клетке
grid-side = { $most ->
    [one] сторона должна быть от { $least } до { $most } клетки
    [few] сторона должна быть от { $least } до { $most } клеток
    [many] сторона должна быть от { $least } до { $most } клеток
   *[other] сторона должна быть от { $least } до { $most } клетки
}

## What is wrong with a line of the settings

mistake-no-such-setting = такой настройки нет
mistake-misplaced = перенеси эту строку выше [keys]
mistake-no-such-slot = нужны имена от player1 до player4 с up, down, left и right
mistake-no-such-key = клавиши { $key } не существует
mistake-reserved = клавиша { $key } нужна самой игре
mistake-taken = клавиша { $key } занята ({ $slot })
mistake-not-in = нужно целое число от { $least } до { $most }
mistake-not-one-of = нужно одно из значений: { $values }
mistake-no-speed = нужно slow, normal, fast или от 30 до 1000 миллисекунд на шаг

## The mazes

maze-pillars = Колонны
maze-corners = Закоулки
maze-lanes = Аллеи
maze-cross = Перекрёсток
maze-gates = Ворота
maze-rooms = Комнаты
maze-orchard = Яблони
maze-pinwheel = Мельница
maze-islands = Острова
maze-citadel = Цитадель
maze-spiral = Спираль
maze-labyrinth = Катакомбы

## The journey

chapter-1 = Сад
stage-1 = Первый кусочек
stage-1-idea = Ползи к яблокам. Здесь тебе ничто не грозит.
stage-2 = Забор
stage-2-idea = Теперь край опасен, и собственный хвост тоже.
stage-3 = Яблокопад
stage-3-idea = Пять яблок сразу: собери их без лишних шагов.
stage-4 = Клумбы
stage-4-idea = Стены не мягче забора. Огибай клумбы.
stage-5 = Майский жук
stage-5-idea = Каждое пятое яблоко манит жука. Он даёт очки, но время-то идёт.
stage-6 = Теплица
stage-6-idea = Яблоки внутри и снаружи, а в каждой стене — дверь.

chapter-2 = Край земли
stage-7 = Вокруг света
stage-7-idea = Уйдёшь за край — выйдешь с другой стороны.
stage-8 = Великая стена
stage-8-idea = В этой стене нет двери: на ту сторону — только через край.
stage-9 = Кроличья нора
stage-9-idea = Нырни в одно кольцо — вынырнешь из другого, не меняя курса.
stage-10 = Под горку
stage-10-idea = С каждой рыбкой ты чуть быстрее.
stage-11 = Лазейки
stage-11-idea = Сразу два способа срезать путь: кольца и дыры в заборе.
stage-12 = Четыре угла
stage-12-idea = Четыре комнаты связаны только через края, а скорость всё растёт.

chapter-3 = Дремучий лес
stage-13 = Поганка
stage-13-idea = Поганка смертельна и с каждой ягодой меняет место.
stage-14 = Бурелом
stage-14-idea = Каждая вторая ягода ставит стену. Оставляй себе место.
stage-15 = В тесноте
stage-15-idea = Полянка мала, а змейка длинна: сворачивайся поплотнее.
stage-16 = Берёзовая роща
stage-16-idea = Гляди в оба: среди стволов прячется поганка.
stage-17 = Брод
stage-17-idea = Переправа одна, и та узкая. Не встреть на ней свой хвост.
stage-18 = Старый дуб
stage-18-idea = Под самым старым деревом в лесу растут и стены, и поганки.

chapter-4 = Жуткое место
stage-19 = Шаги за спиной
stage-19-idea = Монстр идёт за твоей головой. Он нетороплив — главное, не мешкай.
stage-20 = Девять жизней
stage-20-idea = Погоня: съешь все девять цифр. Пока растёшь, ползёшь медленно.
stage-21 = Надгробия
stage-21-idea = Монстру тоже приходится огибать стены. Прячься за ними.
stage-22 = Мороз по коже
stage-22-idea = Уйди от монстра через кольцо. Он пойдёт следом, но не сразу.
stage-23 = Ведьмин час
stage-23-idea = Одна беда идёт по пятам, другая ждёт в засаде.
stage-24 = Склеп
stage-24-idea = Погоня среди могил, где растёт поганка. Большие цифры ешь с хорошей форой.

chapter-5 = Высокие горы
stage-25 = Выше облаков
stage-25-idea = Никаких помех, кроме скорости. Поворачивай заранее.
stage-26 = Серпантин
stage-26-idea = Вираж за виражом: жми две клавиши подряд — они сработают по очереди.
stage-27 = Камнепад
stage-27-idea = С каждым кусочком всё быстрее, а камни всё сыплются.
stage-28 = Ледяная пещера
stage-28-idea = Проходы шириной в клетку. Прежде чем войти, найди выход.
stage-29 = Йети
stage-29-idea = Он идёт за тобой и через края, а сугробы подступают.
stage-30 = Вершина
stage-30-idea = Всё, что ты теперь умеешь, — на одной горе.

## Puzzles

puzzle = Задачка
puzzle-numbered = { $number }. { $name }
set-order = Порядок
set-tail = Хвосты
set-room = Комнаты
set-wrap = Края
set-own = Твои
mark-solved = Решена
mark-star = Звезда
puzzle-new = Новая задачка
puzzle-new-about = Нарисуй свою и отправь друзьям.
puzzle-make = Рисовать
puzzle-aim = Съешь все яблоки, сделав как можно меньше ходов.
puzzle-how = Ходи свайпами и съешь все яблоки.
puzzle-stuck = Ходов нет. Отмени ход или начни заново.
spoken-offer = { $key } описывает поле
spoken-size = Строки от 1 до { $rows }, столбцы от 1 до { $columns }
spoken-wraps = Края соединены
spoken-walls = Строка { $row }, стены: { $columns }
spoken-apples = Строка { $row }, яблоки: { $columns }
spoken-body = От головы тело идёт { $ways }
spoken-head = Голова: строка { $row }, столбец { $column }
spoken-ate = Яблоко съедено. Осталось: { $count }
spoken-blocked = Туда нельзя
spoken-wall = стена
spoken-snake = тело
spoken-apple = яблоко
spoken-free = свободно
puzzle-solved = Решено!
puzzle-star = Идеально!
puzzle-star-about = Минимум, и без подсказок.
puzzle-hinted = Минимум. Реши без подсказок — будет звезда.
puzzle-over-par = { $count ->
    [one] Звезду дают за { $count } ход.
    [few] Звезду дают за { $count } хода.
    [many] Звезду дают за { $count } ходов.
   *[other] Звезду дают за { $count } хода.
}
par = Минимум { $moves }
par-searching = Думаю…
par-no-solution = Решения нет.
par-too-hard = Слишком сложно, не проверить.
hint-move = Иди { $way }.
hint-move-over-par = Иди { $way }. В минимум уже не уложиться.
hint-undo = { $count ->
    [one] Отсюда уже не решить. Отмени { $count } ход.
    [few] Отсюда уже не решить. Отмени { $count } хода.
    [many] Отсюда уже не решить. Отмени { $count } ходов.
   *[other] Отсюда уже не решить. Отмени { $count } хода.
}
hint-undo-at-most = { $count ->
    [one] Отмени { $count } ход, и решение найдётся.
    [few] Отмени { $count } хода, и решение найдётся.
    [many] Отмени { $count } ходов, и решение найдётся.
   *[other] Отмени { $count } хода, и решение найдётся.
}
hint-unknown = Слишком сложно для подсказки.

## The forty puzzles

puzzle-1 = Первая развилка
puzzle-1-idea = Иное яблоко можно съесть лишь последним.
puzzle-2 = Три в ряд
puzzle-2-idea = Начинай ряд с краю.
puzzle-3 = Распутье
puzzle-3-idea = Середина подождёт.
puzzle-4 = Ключ
puzzle-4-idea = По стержню назад пути нет.
puzzle-5 = Две комнаты
puzzle-5-idea = Закончи с одной комнатой, потом иди в другую.
puzzle-6 = Стремянка
puzzle-6-idea = Пропусти перекладину и зайди на обратном пути.
puzzle-7 = Сердце
puzzle-7-idea = Обойди так, чтобы закончить на острие.
puzzle-8 = Бабочка
puzzle-8-idea = Сначала побывай на обоих крыльях.
puzzle-9 = Четыре башни
puzzle-9-idea = Съешь несколько, обогни башню и вернись.
puzzle-10 = Храм
puzzle-10-idea = Найди последнее яблоко и рассуждай с конца.
puzzle-11 = Кольцо
puzzle-11-idea = Хвост уступит дорогу как раз вовремя.
puzzle-12 = Восьмёрка
puzzle-12-idea = Замкнутая петля безопасна, пока ты не ешь.
puzzle-13 = Корзинка
puzzle-13-idea = Дай хвосту время выбраться из корзинки.
puzzle-14 = Пенсне
puzzle-14-idea = Каждое яблоко задерживает хвост на один ход.
puzzle-15 = Карусель
puzzle-15-idea = Сойди с круга и вернись на него вслед за хвостом.
puzzle-16 = Окно
puzzle-16-idea = Держись рамы, пока середина не освободится.
puzzle-17 = Цепочка
puzzle-17-idea = Входи в каждое звено так, чтобы суметь выйти.
puzzle-18 = Под замком
puzzle-18-idea = Иди за хвостом, пока он не откроет путь.
puzzle-19 = Дворик
puzzle-19-idea = Иди в обход, пока хвост выползает со двора.
puzzle-20 = Узелок
puzzle-20-idea = Каждая петля должна вовремя развязаться.
puzzle-21 = Кладовка
puzzle-21-idea = Не оставляй яблок позади.
puzzle-22 = Бутылка
puzzle-22-idea = Выхода нет, так что оставь место для разворота.
puzzle-23 = Колонна
puzzle-23-idea = Обвейся вокруг колонны, но не загораживай дверь.
puzzle-24 = Кружка
puzzle-24-idea = Опустоши кружку так, чтобы выйти через ручку.
puzzle-25 = Песочные часы
puzzle-25-idea = Что утекло вниз, наверх не вернётся.
puzzle-26 = Домик
puzzle-26-idea = Оставь себе путь на крышу.
puzzle-27 = Гребешок
puzzle-27-idea = По одной стороне зубца вверх, по другой — вниз.
puzzle-28 = Маска
puzzle-28-idea = Заполни одну сторону, оставив путь к другой.
puzzle-29 = Корона
puzzle-29-idea = В конце ты займёшь все клетки.
puzzle-30 = Круглый стол
puzzle-30-idea = С каждым кругом места всё меньше.
puzzle-31 = Чёрный ход
puzzle-31-idea = Уйдёшь за край — выйдешь с другой стороны.
puzzle-32 = Четыре угла
puzzle-32-idea = Четыре угла — это одна комната.
puzzle-33 = Лестница
puzzle-33-idea = Нижняя ступенька ведёт на верхнюю.
puzzle-34 = Тельняшка
puzzle-34-idea = Каждая полоска — кольцо.
puzzle-35 = Две половинки
puzzle-35-idea = Путь к другой половинке лежит через край.
puzzle-36 = Вертушка
puzzle-36-idea = Каждая лопасть ведёт в ту, что напротив.
puzzle-37 = Кирпичики
puzzle-37-idea = Каждый длинный ряд — петля.
puzzle-38 = Решётка
puzzle-38-idea = Яблоки у противоположных краёв — соседи.
puzzle-39 = Крест-накрест
puzzle-39-idea = Пути сходятся не только в середине.
puzzle-40 = Глобус
puzzle-40-idea = Полюса смыкаются, и концы экватора тоже.

## The web page

page-loading = Snake загружается
page-too-old = В этом браузере Snake не запустится: нужен WebAssembly с SIMD. Подойдёт браузер поновее.
page-not-loaded = Не удалось загрузить Snake. Проверь соединение и обнови страницу.
page-not-started = Браузер не смог запустить Snake. Попробуй более новый.
page-stopped = В Snake произошёл сбой. Обнови страницу, чтобы продолжить с последнего сохранения.
page-copy-by-hand = Браузер не дал игре скопировать текст. Скопируй его отсюда.
page-text-to-copy = Текст для копирования
page-done = Готово
page-paste-by-hand = Браузер не дал игре прочитать буфер обмена. Вставь ссылку сюда.
