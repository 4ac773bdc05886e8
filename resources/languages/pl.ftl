### Polish. Model-translated from en.ftl; no native speaker has checked it.
###
### Terms: run = gra, best = rekord, score = wynik, stage = etap, journey = wyprawa,
### daily = gra dnia, streak = seria, medal = medal, ghost = duch, replay = powtórka,
### maze = labirynt, twist = dodatek, wrap = na wylot, rival = rywal, round = runda,
### race = wyścig, puzzle = zagadka, par = minimum, move = ruch, hint = wskazówka,
### undo = cofnij, skin = skórka, autopilot = autopilot, seed = ziarno, board = plansza,
### crash = kraksa, ring (of a portal) = krąg, practice = trening.
###
### The player is never the subject of a past tense, which would need a gender.

language-name = Polski
title = Snake — { $state }

## Numbers, dates and lists

stopwatch = { $minutes }:{ $seconds },{ $tenths }
decimal = { $whole },{ $fraction }
percent = { $number }%
size = { $width }x{ $height }
list = { $first }, { $next }
date-numeric = { $day }.{ $month }.{ $year }
date-and-time = { $date }, { $hour }:{ $minute }
date-day = { $day } { $month }
date-weekday = { $weekday }, { $date }
date-month = { $month } { $year }
month-after-day = { $month ->
    [1] sty
    [2] lut
    [3] mar
    [4] kwi
    [5] maj
    [6] cze
    [7] lip
    [8] sie
    [9] wrz
    [10] paź
    [11] lis
   *[12] gru
}
month-alone = { $month ->
    [1] sty
    [2] lut
    [3] mar
    [4] kwi
    [5] maj
    [6] cze
    [7] lip
    [8] sie
    [9] wrz
    [10] paź
    [11] lis
   *[12] gru
}
weekday = { $weekday ->
    [1] pon.
    [2] wt.
    [3] śr.
    [4] czw.
    [5] pt.
    [6] sob.
   *[7] ndz.
}

## Keys, as they are printed on a keyboard

key-space = Spacja
key-enter = Enter
key-delete = Del
key-escape = Esc
key-tab = Tab
key-control = Ctrl
key-command = Cmd
key-shift = Shift

## Keys that steer

key-any = Dowolny
key-insert = Insert
key-home = Home
key-end = End
key-page-up = PageUp
key-page-down = PageDown
key-numpad = Num { $digit }
key-set-arrows = Strzałki
key-set-numpad = Numeryczna

## Buttons and hints on many screens

back = Wróć
cancel = Anuluj
move = Przejdź
change = Zmień
choose = Wybierz
copy = Kopiuj
paste = Wklej
quit = Wyjdź
play = Graj
pause = Pauza
resume = Wznów
discard = Odrzuć
replay = Powtórka
race-it = Wyścig
take-over = Przejmij

## Screens

menu = Menu
menu-continue = Kontynuuj
journey = Wyprawa
puzzles = Zagadki
editor = Edytor
calendar = Kalendarz
autopilot = Autopilot
scores = Wyniki
settings = Ustawienia
keys = Klawisze
saves = Zapisane gry
twists = Dodatki
opening = Otwieranie

## Rows and questions

row-value = { $label }: { $value }
on = wł.
off = wył.
question-keep = Zachowaj
question-warning = Tego nie da się cofnąć.

## Games

mode-classic = Klasyka
mode-classic-about = Jedz jabłka, rośnij i zapełnij planszę.
mode-arcade = Arcade
mode-arcade-about = Z każdym jabłkiem szybciej i więcej punktów.
mode-chase = Pościg
mode-chase-about = Zjedz dziewięć cyfr, nim dopadnie cię potwór.
sprint = Sprint
daily = Gra dnia
daily-of = Gra dnia { $date }
party = Impreza
custom = Własna gra
stage = Etap { $number }
maze = Labirynt
score = Wynik { $score }
beat-score = Pobij { $score }
beat-time = Pobij { $time }

## Twists

twist-wrap = Na wylot
twist-wrap-detail = na wylot
twist-wrap-about = Znikasz z jednej strony, wracasz z drugiej.
twist-walls = Mury
twist-walls-detail = mury
twist-walls-about = Co drugie jabłko wyrasta mur.
twist-portals = Portale
twist-portals-detail = portale
twist-portals-about = Wejdź jednym kręgiem, wyjdź drugim.
twist-bonus = Bonus
twist-bonus-detail = bonus
twist-bonus-about = Co piąte jabłko wabi żuczka za 5 punktów.
twist-poison = Trucizna
twist-poison-detail = trucizna
twist-poison-about = Zabójczy muchomor skacze po każdym jabłku.
twist-peaceful = Relaks
twist-peaceful-detail = relaks
twist-peaceful-about = Nic nie zabija, możesz pełzać po sobie.
twist-speedup = Rozpęd
twist-speedup-detail = rozpęd
twist-speedup-about = Z każdym jabłkiem szybciej i więcej punktów.
twist-monster = Potwór
twist-monster-detail = potwór
twist-monster-about = Potwór poluje na twoją głowę.
twist-swap = Zamiana
twist-swap-detail = zamiana
twist-swap-about = Po każdym kęsie ogon staje się głową.
twist-mirror = Lustro
twist-mirror-detail = lustro
twist-mirror-about = Twoje odbicie też je. Nie dotykaj go.
twist-beads = Korale
twist-beads-detail = korale
twist-beads-about = Twarde są tylko korale. Przejdź między nimi.
twist-stone = Kamień
twist-stone-detail = kamień
twist-stone-about = Po każdym kęsie twój ślad na chwilę kamienieje.
twist-pairs = Pary
twist-pairs-detail = pary
twist-pairs-about = Ugryź jabłko, a wyjdziesz z bliźniaczego.
twist-wings = Skrzydła
twist-wings-detail = skrzydła
twist-wings-about = Jabłka latają. Zajdź im drogę.
twist-crates = Skrzynie
twist-crates-detail = skrzynie
twist-crates-about = Wepchnij skrzynię na znak.
twist-lasso = Lasso
twist-lasso-detail = lasso
twist-lasso-about = Otaczaj świetliki. Dwa dają 4, trzy 9.
twists-tick = Połącz
twists-surprise = Losuj

## Items of a list that describes a game

detail-slow = wolno
detail-normal = średnio
detail-fast = szybko
detail-apples = { $count ->
    [one] { $count } jabłko
    [few] { $count } jabłka
    [many] { $count } jabłek
   *[other] { $count } jabłek
}
detail-target = cel { $foods }
detail-race = wyścig do { $foods }
detail-players = { $count ->
    [one] { $count } gracz
    [few] { $count } graczy
    [many] { $count } graczy
   *[other] { $count } graczy
}
detail-easy-rivals = { $count ->
    [one] { $count } słaby rywal
    [few] { $count } słabych rywali
    [many] { $count } słabych rywali
   *[other] { $count } słabych rywali
}
detail-normal-rivals = { $count ->
    [one] { $count } średni rywal
    [few] { $count } średnich rywali
    [many] { $count } średnich rywali
   *[other] { $count } średnich rywali
}
detail-hard-rivals = { $count ->
    [one] { $count } silny rywal
    [few] { $count } silnych rywali
    [many] { $count } silnych rywali
   *[other] { $count } silnych rywali
}
detail-seed = ziarno { $seed }
detail-won = wygrana
detail-contacts = { $count ->
    [one] { $count } kontakt
    [few] { $count } kontakty
    [many] { $count } kontaktów
   *[other] { $count } kontaktów
}

## Values to choose from

speed = Tempo
speed-slow = Wolno
speed-normal = Średnio
speed-fast = Szybko
speed-exact = { $milliseconds } ms
rate-max = maks
skill-easy = Słaby
skill-normal = Średni
skill-hard = Silny
medal-bronze = Brąz
medal-silver = Srebro
medal-gold = Złoto
pattern-stripe = Pasek
pattern-spots = Cętki
pattern-bands = Prążki
pattern-diamonds = Romby
pattern-plain = Gładki
steering-four-key = 4 klawisze
steering-two-key = 2 klawisze
direction-up = W górę
direction-down = W dół
direction-left = W lewo
direction-right = W prawo

## Players

player = Gracz { $number }
player-short = G{ $number }
player-you = Ty
player-out = { $name }: odpada

## The computer's snakes

rival-easy-1 = Kluska
rival-easy-2 = Ogórek
rival-easy-3 = Guziczek
rival-normal-1 = Sprężyna
rival-normal-2 = Precel
rival-normal-3 = Zygzak
rival-hard-1 = Żmija
rival-hard-2 = Mamba
rival-hard-3 = Kobra

## The labels of the figures above the board

figure-score = Wynik
figure-eaten = Zjedzone
figure-best = Rekord
figure-ghost = Duch
figure-moves = Ruchy
figure-par = Minimum
figure-level = Poziom
figure-contacts = Kontakty
figure-time = Czas

## The same figures in the title

figure = { $name } { $value }
figure-racing = { $figure }, zjedzone { $eaten }
figure-out = { $figure }, poza grą

## How a run ended

ending-target = Cel osiągnięty.
ending-numbers = Wszystkie cyfry zjedzone.
ending-full = Plansza jest pełna.
ending-no-room = Nie ma miejsca na więcej jedzenia.
ending-autopilot-crashed = Autopilot się rozbił.
ending-autopilot-stuck = Autopilot dalej nie da rady.
ending-wall = Zderzenie z murem.
ending-own-body = Zderzenie z własnym ciałem.
ending-other-snake = Zderzenie z innym wężem.
ending-toadstool = Oj, to był muchomor.
ending-monster = Dopadł cię potwór.
ending-stone = Zderzenie z kamieniem.
ending-reflection = Zderzenie z własnym odbiciem.
ending-given-up = Koniec na życzenie.

## The board's state, in the title

state-rewinding = Przewijanie
state-ready = Na starcie
state-playing = Gra trwa
state-paused = Pauza
state-lost = Koniec gry
state-won = Wygrana
title-round = Runda { $number }
title-draw = Remis
title-stuck = Utknął
title-ghost = Duch { $score }, przewaga { $lead }

## Buttons beside the board

again = Od nowa
retry = Powtórz
restart = Od nowa
rematch = Rewanż
next = Dalej
skip = Pomiń
your-turn = Teraz ty
show-me = Pokaż
map = Mapa
details = Szczegóły
challenge = Wyzwij
rewind = Przewiń
end-run = Zakończ
route = Trasa
mute = Wycisz
unmute = Dźwięk
undo = Cofnij
hint = Wskazówka
done = Gotowe

## Before and during a run

aim-chase = Zjedz wszystkie cyfry, nim potwór dopadnie głowę. Krawędzie i ciało są niegroźne.
aim-contact = Kontakt: dotyka ciała. Liczy się przy remisie.
aim-sprint = Zjedz { $foods } na czas.
aim-sprint-keys = Kierunek to start. { $key } zawsze zaczyna od nowa.
aim-race = Zjedz { $foods } przed innymi. Kraksa kosztuje { $cost }. Mecz do { $rounds } wygranych rund.
aim-survival = Przetrwaj najdłużej. Mecz do { $rounds } wygranych rund.
steer-swipe = Steruj gestami.
steer-swipe-first = Gracz 1 przesuwa palcem. Pozostali potrzebują klawiatury.
steer-keys = Sterowanie: { $first } lub { $second }.
steer-two-keys = Skręcaj w lewo i w prawo.
steer-gamepad = Steruj krzyżakiem lub gałką.
paused = Pauza
playing-no-record = Ta gra nie ustanowi rekordu.
playing-ghost = duch
playing-muted = bez dźwięku
playing-tap-for-sound = Dotknij tu, by włączyć dźwięk
split = Zjedzono { $foods } w { $time }

## After a run: headings

result-lost = Koniec gry
result-won = Wygrywasz!
result-autopilot-won = Autopilot wygrywa
result-challenge-won = Wynik pobity!
result-challenge-lost = Duch wygrywa
result-challenge-tied = Remis
result-record = Nowy rekord!
result-first-score = Pierwszy rekord!
result-bronze = Brązowy medal!
result-silver = Srebrny medal!
result-gold = Złoty medal!
result-streak = Seria { $count } dni!
result-chapter = Rozdział za tobą!
result-journey = Szczyt zdobyty!
result-all-gold = Samo złoto!
result-match-won = Wygrywa { $name }!
result-match-ended = Koniec meczu
result-round-won = Runda { $round }: { $name }!
result-round-drawn = Runda { $round }: remis

## After a run: lines

result-no-record = Autopilot: bez rekordu
result-stage-not-open = Bez medalu: etap { $number } jest zamknięty
result-more = Jeszcze { $count } do celu
result-farthest = Najdalej: { $count }
result-farthest-now = Twój najlepszy wynik
result-try-slower = Wolniej też zdobędziesz medal
result-beats-score = Poprzedni rekord: { $score }
result-beats-time = Poprzedni rekord: { $time }
result-best-time = Twój rekord: { $time }
result-gold-takes = Czas na złoto: { $time }
result-ghost-beaten = Wygrywasz z duchem { $own } do { $ghost }
result-ghost-tied = Łeb w łeb z duchem
result-ghost-wins = Duch wygrywa { $ghost } do { $own }
details-score = Wynik { $score } w { $time }
details-attempt = Próba { $number }
details-sum-of-best = Suma najlepszych odcinków: { $time }
details-this-run = Ta gra
details-old-best = Stary rekord

## The coach

coach-trap = { $count ->
    [one] Pułapka zamknęła się { $count } ruch przed kraksą
    [few] Pułapka zamknęła się { $count } ruchy przed kraksą
    [many] Pułapka zamknęła się { $count } ruchów przed kraksą
   *[other] Pułapka zamknęła się { $count } ruchów przed kraksą
}
coach-maybe-trap = { $count ->
    [one] Było wyjście { $count } ruch przed kraksą, a może i później
    [few] Było wyjście { $count } ruchy przed kraksą, a może i później
    [many] Było wyjście { $count } ruchów przed kraksą, a może i później
   *[other] Było wyjście { $count } ruchów przed kraksą, a może i później
}
coach-missed-turn = Ratunkiem był skręt { $way }
coach-wrong-turn = Błędem był skręt { $way }
coach-with-rule = { $verdict }: { $rule }
coach-smaller-side = to była mniejsza strona
coach-closed-loop = głowa została w pętli
coach-follow-tail = idź za ogonem
habit-wall = Często trafiasz w ścianę. Spróbuj wolniej
habit-smaller-side = Często wybierasz mniejszą stronę. Poćwicz zagadki
habit-closed-loop = Często zamykasz się w pętli. Poćwicz zagadki
habit-left-tail = Często gubisz ogon. Poćwicz zagadki
way-up = w górę
way-down = w dół
way-left = w lewo
way-right = w prawo

## Practice from that move

practice = Trening
practice-rewinding = Przewijanie
trial = Test
practice-from = Od kroku { $step }
practice-try = Spróbuj
practice-slow = Wolniej
practice-fast = Szybciej
slower = Wolniej
slowest = Najwolniej
full-speed = Normalnie
played-slower = wolniej, { $speed }
practice-way-out = Ratunek
practice-hide = Ukryj
practice-at-ring = { $verdict } (patrz kółko).
practice-won = Gra wygrana.
practice-escaped = Udało się! Jeśli chcesz, graj dalej.
practice-later-crash = Ta kraksa była już po ucieczce.
practice-failed = Nie tędy droga. Próbuj do woli.
practice-stay-alive = Teraz przetrwaj.
practice-no-score = Wynik się nie liczy.

## The cards of the menu

menu-journey = Trzydzieści etapów. Teraz: { $stage }.
menu-daily = Nr { $number }: { $name }.
menu-puzzles = Bez zegara. Zjedz wszystko, oszczędzając ruchy.
menu-custom = Szesnaście dodatków i własna plansza.
menu-party = Do czterech węży: znajomi lub rywale.
menu-best-elsewhere = „{ $speed }” ma osobne rekordy. Twój na „{ $other }” to { $best }.
menu-at-speed = { $about } Tempo: { $speed }.
menu-best = { $game }: rekord { $best }

## The journey's map, and its prizes

journey-stage = { $number }. { $name }: { $state }
journey-open = Dostępny
journey-locked = Zablokowany
journey-how-to-open = Aby go odblokować, ukończ jeden z dwóch poprzednich.
skin-blossom = Kwiatki
skin-coral = Koral
skin-birch = Brzoza
skin-bones = Kostki
skin-frost = Szron
skin-golden = Złota
skin-ember = Żar
skin-moon = Księżyc
prize-skin = Nowa skórka: { $skin }
prize-wear = Załóż
prize-take-off = Zdejmij
prize-garden = Zza żywopłotu słychać szum morza.
prize-edge = Brzeg został w tyle, a drzewa rosną coraz gęściej.
prize-wood = Las rzednie. Coś czeka przy bramie.
prize-haunt = Nareszcie świt, a przed tobą góra.
prize-finale = Koniec wyprawy
prize-finale-about = Z ogrodu na szczyt. Komplet złota da jeszcze jedną skórkę.
prize-all-gold = Samo złoto
prize-all-gold-about = Trzydzieści etapów i nic do poprawienia.
prize-week = Siedem dni z rzędu. Za trzydzieści jest kolejna skórka.
prize-month = Trzydzieści dni bez żadnej przerwy.

## The daily

daily-number = Gra dnia nr { $number }
daily-one-twist = { $twist } { $place }
daily-two-twists = { $one } i { $other } { $place }
maze-pillars-place = wśród filarów
maze-corners-place = po kątach
maze-lanes-place = w alejkach
maze-cross-place = na rozstajach
maze-gates-place = u bram
maze-rooms-place = w komnatach
maze-orchard-place = w sadzie
maze-pinwheel-place = w wiatraczku
maze-islands-place = na wyspach
maze-citadel-place = w cytadeli
maze-spiral-place = w spirali
daily-first-try = Pierwsza próba: { $result }
daily-waiting = Dzisiejsza gra czeka.
daily-next-hours = { $count ->
    [one] Następna za { $count } godzinę
    [few] Następna za { $count } godziny
    [many] Następna za { $count } godzin
   *[other] Następna za { $count } godzin
}
daily-next-minutes = { $count ->
    [one] Następna za { $count } minutę
    [few] Następna za { $count } minuty
    [many] Następna za { $count } minut
   *[other] Następna za { $count } minut
}
days = { $count ->
    [one] { $count } dzień
    [few] { $count } dni
    [many] { $count } dni
   *[other] { $count } dni
}
streak = { $count ->
    [one] Seria: { $count } dzień
    [few] Seria: { $count } dni
    [many] Seria: { $count } dni
   *[other] Seria: { $count } dni
}
streak-none = Dzisiejszy medal zacznie serię
calendar-day = { $date }: { $name }.
calendar-past = Miniony dzień nie naprawi serii.
calendar-no-medal = Bez medalu
calendar-streak = Seria { $count }

## Text that is copied, to be posted

share-advice = Aby to otworzyć, skopiuj i naciśnij Ctrl+V w iced-snake:
share-eaten = zjedzono { $count }
share-first-try = pierwsza próba
share-tries = { $count ->
    [one] { $count } próba
    [few] { $count } próby
    [many] { $count } prób
   *[other] { $count } próby
}
share-puzzle = Zagadka iced-snake: { $name }
share-match = Obejrzyj mecz
share-autopilot = na autopilocie
share-practice = na treningu

## Settings

setting-theme = Motyw
theme-night = Noc
theme-night-about = Głęboki granat i jaskrawy wąż.
theme-meadow = Łąka
theme-meadow-about = Jasno i zielono.
theme-candy = Cukierek
theme-candy-about = Biel i róż, z konturami.
theme-lcd = LCD
theme-lcd-about = Komórka z lat 90.: ciemne piksele na szarej zieleni.
theme-contrast = Kontrast
theme-contrast-about = Co najmniej 7:1, grube kontury.
setting-language = Język
setting-system = Systemowy
setting-zoom = Powiększenie
setting-colours = Kolory węża
setting-one-of = { $number } z { $count }
setting-pattern = Wzór węża
setting-skin = Skórka
setting-no-skin = Brak
setting-scenery = Sceneria
setting-no-scenery = Brak
setting-scenery-about = Dowolne miejsce odkryte na wyprawie.
setting-volume = Głośność
setting-sound = Dźwięk
setting-speed-about = Dla: Klasyka, Arcade, Pościg, Sprint.
setting-steering = Sterowanie
setting-keys = Klawisze…
setting-pad = Strzałki ekranowe
setting-reduced-motion = Mniej animacji
setting-grid = Siatka
setting-frame-rate = Klatki na sekundę
setting-full-screen = Pełny ekran
setting-save-backup = Zapisz kopię
setting-load-backup = Wczytaj kopię
setting-load-backup-about = Tylko uzupełnia to, co już masz.

## The form for a custom game or a party

form-more = Więcej…
form-type = Wpisz
form-open-board = Bez murów
form-contest = Tryb
form-survival = Przetrwanie
form-race = Kto zje { $foods }
form-target = Cel
form-no-target = Brak
sprint-board = Plansza
sprint-small = Mała
sprint-standard = Zwykła
sprint-large = Duża
sprint-all = Wszystkie
eat = Zjedz { $foods }
form-players = Gracze
form-rivals = Rywale
form-skill = Poziom rywali
form-width = Szerokość
form-height = Wysokość
form-apples = Jabłka
form-set-by-maze = { $cells }, wg labiryntu
your-best = Twój rekord: { $best }

## The editor of mazes and puzzles

editor-my-maze = Mój labirynt
editor-my-puzzle = Moja zagadka
editor-copy-of = { $name } (kopia)
editor-name = Nazwa
editor-begin = Wybierz szablon…
editor-remove-row = Usuń…
editor-mirror-across = Lustro lewo-prawo
editor-mirror-down = Lustro góra-dół
editor-begin-heading = Szablon
editor-blank = Pusta plansza
editor-unsaved = Nie zapisano
editor-wall = Mur
editor-apple = Jabłko
editor-snake = Wąż
editor-pen = Pisak
editor-start = Tu start
editor-tools = Narzędzia
editor-draw = Rysuj
editor-redo = Ponów
editor-save = Zapisz
editor-replace = Zastąp
editor-remove = Usuń
editor-keep-both = Oba
editor-how = Przeciągaj, by rysować, ścierać lub przenieść węża.
editor-needs-apples = Połóż jabłko.
editor-needs-body = Narysuj ciało, zaczynając od głowy.
editor-sealed = Odcięte pola
editor-dead-ends = Ślepe zaułki
editor-gaps = Wąskie przejścia
editor-discard-question = Nie zapisano „{ $name }”. Odrzucić?
editor-replace-question = Zastąpić zawartość pliku { $file }?
editor-remove-question = Usunąć { $name }?
editor-cell = Wiersz { $row }, kolumna { $column }: { $tile }
editor-on-floor = puste pole
editor-on-wall = mur
editor-on-apple = jabłko
editor-on-snake = wąż
editor-naming = Zmiana nazwy

## Choosing keys

keys-note = Liczy się położenie klawisza. W grze solo działają dwa pierwsze zestawy.
keys-player = Gracz
keys-listening = Klawisz lub Esc
keys-reset = Przywróć klawisze wszystkim
keys-swap = Zamień
keys-taken = { $key } to już { $slot }. Zamień je lub wybierz inny.
keys-reserved = Ten klawisz jest potrzebny grze. Wybierz inny.
keys-cannot-steer = Ten klawisz się nie nadaje. Wybierz inny.

## What a key steers

slot-up = „w górę” gracza { $number }
slot-down = „w dół” gracza { $number }
slot-left = „w lewo” gracza { $number }
slot-right = „w prawo” gracza { $number }

## Saved runs

saves-none = Nie ma innych zapisanych gier.
saves-question = Odrzucić tę grę ({ $game })?
saves-detail = Początek: { $begun }, czas gry: { $time }

## Scores

scores-none = Na razie brak wyników. Pora na jabłko!
scores-clear = Wyczyść
scores-question = Wyczyścić wszystkie wyniki ({ $game })?
scores-show-seeds = Ziarna, gry dnia
scores-hide-seeds = Ukryj ziarna
scores-entry = { $rank }. { $score } w { $time }, { $date }
scores-chart = Historia rekordów
scores-chart-seconds = Wygrane w sekundach
scores-attempts = { $count ->
    [one] { $date }, po { $count } próbie
    [few] { $date }, po { $count } próbach
    [many] { $date }, po { $count } próbach
   *[other] { $date }, po { $count } próbach
}

## Watching a replay

watch = Powtórka
watch-play = Odtwórz
watch-step = Krok
watch-lost-here = Do błędu
watch-playing = Odtwarzanie
watch-finished = Koniec
watch-paused = Pauza — krok { $step } z { $steps }

## A run or a maze that was pasted

pasted-challenge = Wyzwanie
pasted-match = Mecz
pasted-by-autopilot = { $game }, na autopilocie
pasted-in-practice = { $game }, na treningu
pasted-watch = Obejrzyj
pasted-keep = Zachowaj
pasted-edit = Edytuj
pasted-maze = Wklejony labirynt
pasted-puzzle = Wklejona zagadka

## Notices

notice-unplayable = W tę grę nie da się zagrać: { $cause }.
unplayable = Tak nie da się grać: { $cause }.
notice-false-run = Ta gra nie przeszła weryfikacji: { $cause }.
notice-no-replay = Ta gra nie ma powtórki.
notice-race-of-match = Ścigać się można tylko z grą jednego węża.
notice-stage-not-open = Etap { $number } jest zablokowany. Ukończ jeden z dwóch poprzednich.
notice-bad-code = Nie można otworzyć wklejonego tekstu: { $cause }.
notice-puzzle-not-open = Rozwiąż wcześniejszą zagadkę z zestawu, by odblokować kolejną.
notice-copied = Skopiowano.
notice-copied-until-quit = Skopiowano. Wklej przed wyjściem z gry.
notice-saved = Zapisano jako { $file }.
notice-removed = Usunięto { $file }.
notice-backup-loaded = Wczytano { $file }.
notice-backup-partly-loaded = Udało się wczytać tylko część pliku { $file }.
notice-no-backup = W folderze { $folder } nie ma kopii zapasowej. Umieść ją tam.
notice-empty-app = Ta aplikacja jest na początku pusta. Aby przenieść wyniki z przeglądarki, zapisz tam kopię w ustawieniach.
notice-no-home = Brak folderu domowego, więc nic się nie zapisuje. Wskaż go w ICED_SNAKE_HOME.
notice-set-aside = Plik { $file } odłożono jako { $aside }: { $cause }.
notice-unreadable = Plik { $file } pominięto i zostawiono bez zmian: { $cause }.
notice-unwritable = Nie można zapisać { $file }: { $cause }.
notice-unopened = Nie można otworzyć { $file }: { $cause }.
notice-left-out = Pliku { $file } nie ma w kopii: { $cause }.
notice-garbled = Odczytano tylko część pliku { $file }: { $cause }.
notice-changed = Plik { $file } się zmienił i pozostaje bez zmian.
notice-run-taken = Ta gra jest otwarta w innym oknie lub potoczyła się dalej.
notice-timeout = Dysk nie odpowiada.
notice-mistake = settings.toml, wiersz { $line }: { $cause }.
notice-mistake-in-setting = settings.toml, wiersz { $line }: { $setting }: { $cause }.

## What is wrong with a file

file-absent = nie ma takiego pliku
file-too-large = plik jest za duży (limit to { $mebibytes } MiB)
file-read-only = plik jest tylko do odczytu
file-locked = inne okno zajmuje sąsiedni plik .lock
file-dead-link = dowiązanie prowadzi do nieistniejącej ścieżki { $path }
file-browser-full = pamięć przeglądarki jest pełna
file-browser-blocked = przeglądarka nie pozwala tej stronie nic zapisać
file-denied = brak uprawnień
file-disk-full = brak miejsca na urządzeniu
file-disk-read-only = system plików tylko do odczytu
file-is-folder = to folder, a nie plik
file-not-in-folder = część ścieżki nie jest folderem
file-exists = plik już istnieje
file-empty = plik jest pusty
file-cut = plik jest ucięty
file-damaged = plik jest uszkodzony: { $report }
file-foreign = to plik innego rodzaju
file-newer = pochodzi z nowszej wersji gry
file-run-over = zapisana gra już się skończyła
file-has-mistake = plik zawiera błąd, który trzeba najpierw poprawić
file-encoding = to nie jest tekst UTF-8; zapisz go ponownie jako UTF-8

## What is wrong with a code

code-absent = nie ma w nim kodu; kod zaczyna się od `icedsnake`
code-cut = kod jest ucięty
code-altered = kod został zmieniony lub brakuje jego części
code-too-large = kod jest za duży (limit to { $mebibytes } MiB)
code-of-run = to kod powtórki
code-of-maze = to kod labiryntu
code-of-puzzle = to kod zagadki

## What is wrong with a run or with its rules

run-too-long = podana długość gry jest absurdalna
run-false = zapisane skręty nie dają podanego wyniku
rules-no-loop = w labiryncie nie ma pętli, po której wąż mógłby krążyć
rules-no-room-for-snakes = { $count ->
    [one] plansza nie pomieści { $count } węża
    [few] plansza nie pomieści { $count } węży
    [many] plansza nie pomieści { $count } węży
   *[other] plansza nie pomieści { $count } węży
}
rules-no-room-for-apples = { $count ->
    [one] plansza nie pomieści { $count } jabłka
    [few] plansza nie pomieści { $count } jabłek
    [many] plansza nie pomieści { $count } jabłek
   *[other] plansza nie pomieści { $count } jabłek
}
rules-no-room-for-twist = na planszy brak miejsca na dodatek { $twist }
rules-no-room-for-numbers = plansza jest za mała na Pościg
rules-target = na tej planszy cel może wynosić najwyżej { $most }
rules-out-of-range = jedna z liczb w zasadach jest poza zakresem
rules-at-odds = zasady wykluczają się nawzajem
clash-two-foods = { $one } i { $other } zastępują jedzenie
clash-needs-apples = { $one }: tylko ze zwykłymi jabłkami, nie { $other }
clash-soft-body = w Relaksie korale nie są twarde
clash-crowd = { $twist }: tylko dla jednego węża
clash-fireflies = świetliki wymagają ustawienia 1 jabłka

## What is wrong with a maze's file

grid-at-line = wiersz { $line }: { $cause }
grid-at-column = wiersz { $line }, kolumna { $column }: { $cause }
grid-tab = tabulator nie ma stałej szerokości; użyj spacji lub kropek
grid-second-head = drugi znak `@`; pierwszy jest w wierszu { $line }
grid-unknown = nieznany znak { $character }
grid-no-end = po `start` brakuje `end`
grid-second-start = drugi `start`; plik mieści jeden labirynt
grid-empty = brak planszy
grid-is-puzzle = to zagadka, a nie labirynt
grid-no-head = brak znaku `@`, czyli głowy
grid-no-apples = brak znaku `*`, czyli jabłka
grid-no-body = brak wiersza z ciałem węża, np. `body=LLD`
grid-second-body = drugie `body=`; plik mieści jedną zagadkę
grid-bad-segment = segment { $number } ciała nie leży na wolnym polu
grid-covered-apple = jabłko nie leży na wolnym polu
grid-side = bok musi mieć od { $least } do { $most } pól

## What is wrong with a line of the settings

mistake-no-such-setting = nie ma takiego ustawienia
mistake-misplaced = przenieś ten wiersz wyżej, nad [keys]
mistake-no-such-slot = oczekiwano od player1 do player4, z up, down, left i right
mistake-no-such-key = nie ma klawisza o nazwie { $key }
mistake-reserved = klawisz { $key } jest potrzebny grze
mistake-taken = { $key } to już { $slot }
mistake-not-in = oczekiwano liczby całkowitej od { $least } do { $most }
mistake-not-one-of = oczekiwano jednej z wartości: { $values }
mistake-no-speed = oczekiwano slow, normal, fast albo od 30 do 1000 milisekund na krok

## The mazes that come with the game

maze-pillars = Filary
maze-corners = Kąty
maze-lanes = Alejki
maze-cross = Rozstaje
maze-gates = Bramy
maze-rooms = Komnaty
maze-orchard = Sad
maze-pinwheel = Wiatraczek
maze-islands = Wyspy
maze-citadel = Cytadela
maze-spiral = Spirala
maze-labyrinth = Plątanina

## The journey

chapter-1 = Ogród
stage-1 = Pierwsze kęsy
stage-1-idea = Pełznij do jabłek. Tutaj nic ci nie grozi.
stage-2 = Płot
stage-2-idea = Teraz krawędź to nie żarty. Własny ogon też nie.
stage-3 = Urodzaj
stage-3-idea = Pięć jabłek naraz: wybierz kolejność tak, by nie nadkładać drogi.
stage-4 = Rabatki
stage-4-idea = Mury są twarde jak krawędź. Omijaj rabatki.
stage-5 = Chrząszcz brzmi
stage-5-idea = Co piąte jabłko wabi żuczka. Daje punkty, ale zegar tyka.
stage-6 = Szklarnia
stage-6-idea = Jabłka w środku i na zewnątrz, a w każdej ścianie drzwi.

chapter-2 = Skraj świata
stage-7 = Dookoła świata
stage-7-idea = Znikasz z jednej strony, wracasz z drugiej.
stage-8 = Wielki Mur
stage-8-idea = W tym murze nie ma drzwi: na drugą stronę tylko przez krawędź.
stage-9 = Królicza nora
stage-9-idea = Wejdź jednym kręgiem, a wyjdziesz drugim, w tym samym kierunku.
stage-10 = Z górki
stage-10-idea = Z każdą rybką trochę przyspieszasz.
stage-11 = Tylne furtki
stage-11-idea = Dwa skróty naraz: kręgi i dziury w płocie.
stage-12 = Cztery kąty
stage-12-idea = Cztery komnaty łączą się tylko przez krawędzie, a ty nabierasz tempa.

chapter-3 = Dzika knieja
stage-13 = Muchomor
stage-13-idea = Muchomor zabija i po każdej jagodzie zmienia miejsce.
stage-14 = Chaszcze
stage-14-idea = Co drugą jagodę wyrasta mur. Zostaw sobie miejsce.
stage-15 = Na styk
stage-15-idea = Mała polanka i długi wąż: zwiń się porządnie.
stage-16 = Brzozowy gaj
stage-16-idea = Zaglądaj za pnie: wśród nich kryje się muchomor.
stage-17 = Bród
stage-17-idea = Jedna wąska przeprawa. Nie spotkaj na niej własnego ogona.
stage-18 = Stary dąb
stage-18-idea = Pod najstarszym drzewem w lesie wyrastają mury i mnożą się muchomory.

chapter-4 = Uroczysko
stage-19 = Czyjeś kroki
stage-19-idea = Potwór poluje na twoją głowę. Jest powolny, więc nie zwlekaj.
stage-20 = Dziewięć żyć
stage-20-idea = Pościg: zjedz wszystkie dziewięć cyfr. Gdy rośniesz, zwalniasz.
stage-21 = Nagrobki
stage-21-idea = Potwór też musi obchodzić mury. Niech zawsze jakiś was dzieli.
stage-22 = Zimny dreszcz
stage-22-idea = Zgub potwora, znikając w kręgu. Pójdzie za tobą, ale później.
stage-23 = Godzina duchów
stage-23-idea = Jedno zagrożenie idzie za tobą, a drugie się czai.
stage-24 = Krypta
stage-24-idea = Pościg wśród grobów, z muchomorem. Duże cyfry jedz, mając sporą przewagę.

chapter-5 = Ku szczytom
stage-25 = Brak tchu
stage-25-idea = Jedyną przeszkodą jest tempo. Skręcaj zawczasu.
stage-26 = Serpentyny
stage-26-idea = Zakręt za zakrętem: naciśnij oba klawisze, a zadziałają po kolei.
stage-27 = Lawina
stage-27-idea = Z każdym kęsem szybciej, a głazy wciąż lecą.
stage-28 = Lodowa grota
stage-28-idea = Przejścia szerokie na jedno pole. Zanim wejdziesz, wybierz wyjście.
stage-29 = Yeti
stage-29-idea = Ściga cię nawet przez krawędzie, a śniegu wciąż przybywa.
stage-30 = Szczyt
stage-30-idea = Wszystko, co już umiesz, na jednej górze.

## Puzzles

puzzle = Zagadka
puzzle-numbered = { $number }. { $name }
set-order = Po kolei
set-tail = Ogony
set-room = Pokoje
set-wrap = Na wylot
set-own = Twoje
mark-solved = Rozwiązana
mark-star = Gwiazdka
puzzle-new = Nowa zagadka
puzzle-new-about = Narysuj własną i wyślij znajomym.
puzzle-make = Rysuj
puzzle-aim = Zjedz wszystkie jabłka, robiąc jak najmniej ruchów.
puzzle-how = Przesuwaj palcem i zjedz wszystkie jabłka.
puzzle-stuck = Brak ruchu. Cofnij lub zacznij od nowa.
spoken-offer = { $key } opisuje planszę
spoken-size = Wiersze od 1 do { $rows }, kolumny od 1 do { $columns }
spoken-wraps = Krawędzie się łączą
spoken-walls = Wiersz { $row }, ściany: { $columns }
spoken-apples = Wiersz { $row }, jabłka: { $columns }
spoken-body = Od głowy ciało biegnie { $ways }
spoken-head = Głowa: wiersz { $row }, kolumna { $column }
spoken-ate = Jabłko zjedzone. Zostało: { $count }
spoken-blocked = Tędy nie da się przejść
spoken-wall = ściana
spoken-snake = ciało
spoken-apple = jabłko
spoken-free = wolne
puzzle-solved = Rozwiązane!
puzzle-star = Idealnie!
puzzle-star-about = Minimum, bez wskazówki.
puzzle-hinted = Minimum. Bez wskazówki będzie gwiazdka.
puzzle-over-par = { $count ->
    [one] Gwiazdka jest za { $count } ruch.
    [few] Gwiazdka jest za { $count } ruchy.
    [many] Gwiazdka jest za { $count } ruchów.
   *[other] Gwiazdka jest za { $count } ruchów.
}
par = Minimum { $moves }
par-searching = Myślę…
par-no-solution = Nie ma rozwiązania.
par-too-hard = Zbyt trudne, by to sprawdzić.
hint-move = Idź { $way }.
hint-move-over-par = Idź { $way }. Minimum jest już poza zasięgiem.
hint-undo = { $count ->
    [one] Stąd nie ma rozwiązania. Cofnij { $count } ruch.
    [few] Stąd nie ma rozwiązania. Cofnij { $count } ruchy.
    [many] Stąd nie ma rozwiązania. Cofnij { $count } ruchów.
   *[other] Stąd nie ma rozwiązania. Cofnij { $count } ruchów.
}
hint-undo-at-most = { $count ->
    [one] Cofnij { $count } ruch, a da się to rozwiązać.
    [few] Cofnij { $count } ruchy, a da się to rozwiązać.
    [many] Cofnij { $count } ruchów, a da się to rozwiązać.
   *[other] Cofnij { $count } ruchów, a da się to rozwiązać.
}
hint-unknown = Zbyt trudne, by dać wskazówkę.

## The forty puzzles

puzzle-1 = Rozwidlenie
puzzle-1-idea = Niektóre jabłka można zjeść tylko na końcu.
puzzle-2 = Trzy w rzędzie
puzzle-2-idea = Zacznij rząd od jego końca.
puzzle-3 = Rozdroże
puzzle-3-idea = Środek może poczekać.
puzzle-4 = Klucz
puzzle-4-idea = Trzonem klucza już nie wrócisz.
puzzle-5 = Dwa pokoje
puzzle-5-idea = Skończ jeden pokój, nim przejdziesz do drugiego.
puzzle-6 = Drabina
puzzle-6-idea = Omiń szczebel i zalicz go w drodze powrotnej.
puzzle-7 = Serce
puzzle-7-idea = Wybierz drogę, która kończy się na czubku.
puzzle-8 = Motyl
puzzle-8-idea = Odwiedź oba skrzydła, zanim przysiądziesz.
puzzle-9 = Cztery wieże
puzzle-9-idea = Zjedz kilka, okrąż wieżę i wróć.
puzzle-10 = Świątynia
puzzle-10-idea = Znajdź ostatnie jabłko i planuj od końca.
puzzle-11 = Pierścień
puzzle-11-idea = Ogon usuwa się z drogi w samą porę.
puzzle-12 = Ósemka
puzzle-12-idea = Pełna pętla jest bezpieczna, dopóki nie jesz.
puzzle-13 = Koszyk
puzzle-13-idea = Daj ogonowi czas na wyjście z koszyka.
puzzle-14 = Okulary
puzzle-14-idea = Każde jabłko wstrzymuje ogon na jeden ruch.
puzzle-15 = Rondo
puzzle-15-idea = Zjedź z ronda i wróć na nie za własnym ogonem.
puzzle-16 = Okno
puzzle-16-idea = Trzymaj się ramy, aż środek się zwolni.
puzzle-17 = Łańcuch
puzzle-17-idea = W każde ogniwo wchodź tak, by dało się wyjść.
puzzle-18 = Kłódka
puzzle-18-idea = Idź za ogonem, aż otworzy ci drogę.
puzzle-19 = Dziedziniec
puzzle-19-idea = Idź naokoło, aż ogon opuści dziedziniec.
puzzle-20 = Supeł
puzzle-20-idea = Każda zamknięta pętla musi się w porę otworzyć.
puzzle-21 = Spiżarnia
puzzle-21-idea = Nie zostawiaj za sobą jabłek.
puzzle-22 = Butelka
puzzle-22-idea = Wyjścia nie ma, więc zostaw miejsce na skręt.
puzzle-23 = Filar
puzzle-23-idea = Owiń się wokół filaru, ale nie blokuj drzwi.
puzzle-24 = Kubek
puzzle-24-idea = Opróżnij kubek tak, by wyjść przez ucho.
puzzle-25 = Klepsydra
puzzle-25-idea = Co spadnie, na górę już nie wróci.
puzzle-26 = Domek
puzzle-26-idea = Zostaw sobie drogę na dach.
puzzle-27 = Grzebień
puzzle-27-idea = Jedną stroną zęba w górę, drugą w dół.
puzzle-28 = Maska
puzzle-28-idea = Wypełnij jedną stronę, ale zostaw drogę na drugą.
puzzle-29 = Korona
puzzle-29-idea = Na końcu zajmiesz każde pole.
puzzle-30 = Okrągły stół
puzzle-30-idea = Każde okrążenie zostawia mniej miejsca na kolejne.
puzzle-31 = Tylne drzwi
puzzle-31-idea = Znikasz z jednej strony, wracasz z drugiej.
puzzle-32 = Cztery kąty
puzzle-32-idea = Cztery kąty to jeden pokój.
puzzle-33 = Schody
puzzle-33-idea = Najniższy stopień prowadzi na najwyższy.
puzzle-34 = Paski
puzzle-34-idea = Każdy pasek to pierścień.
puzzle-35 = Dwie połówki
puzzle-35-idea = Do drugiej połówki wchodzi się od tyłu.
puzzle-36 = Wiatraczek
puzzle-36-idea = Każde ramię prowadzi do przeciwległego.
puzzle-37 = Cegły
puzzle-37-idea = Każdy długi rząd to pętla.
puzzle-38 = Kratka
puzzle-38-idea = Jabłka przy przeciwnych krawędziach są blisko siebie.
puzzle-39 = Na krzyż
puzzle-39-idea = Drogi krzyżują się nie tylko pośrodku.
puzzle-40 = Globus
puzzle-40-idea = Bieguny się stykają, końce równika też.

## The web page around the game

page-loading = Wczytywanie gry Snake
page-too-old = Ta przeglądarka nie uruchomi gry Snake, która wymaga WebAssembly z SIMD. Użyj nowszej.
page-not-loaded = Nie udało się wczytać gry Snake. Sprawdź połączenie i odśwież stronę.
page-not-started = Ta przeglądarka nie zdołała uruchomić gry Snake. Spróbuj w nowszej.
page-stopped = Błąd zatrzymał grę Snake. Odśwież stronę, aby grać dalej od ostatniego zapisu.
page-copy-by-hand = Przeglądarka nie pozwoliła grze tego skopiować. Skopiuj to stąd.
page-text-to-copy = Tekst do skopiowania
page-done = Gotowe
page-paste-by-hand = Przeglądarka nie pozwoliła grze odczytać schowka. Wklej link tutaj.
