### German. Model-translated from en.ftl; no native speaker has checked it.
###
### Terms: run = Lauf, best = Rekord, score = Punkte, stage = Etappe, journey = Reise,
### daily = Tagesspiel, streak = Serie, medal = Medaille, ghost = Geist, replay = Replay,
### maze = Parcours (Labyrinth is one of them), twist = Extra, wrap = Randlos, rival = Rivale,
### round = Runde, race = Rennen (against a ghost: Duell), puzzle = Rätsel, par = Par, move = Zug,
### hint = Tipp, undo = zurücknehmen (button: Rücknahme), skin = Skin,
### autopilot = Autopilot, seed = Seed, board = Spielfeld, cell = Feld, food = Happen.
### The player is "du".

language-name = Deutsch
title = Snake — { $state }

## Numbers, dates and lists

stopwatch = { $minutes }:{ $seconds },{ $tenths }
decimal = { $whole },{ $fraction }
percent = { $number } %
size = { $width }×{ $height }
list = { $first }, { $next }
date-numeric = { $day }.{ $month }.{ $year }
date-and-time = { $date }, { $hour }:{ $minute }
date-day = { $day }. { $month }
date-weekday = { $weekday }, { $date }
date-month = { $month } { $year }
month-after-day = { $month ->
    [1] Jan.
    [2] Feb.
    [3] März
    [4] Apr.
    [5] Mai
    [6] Juni
    [7] Juli
    [8] Aug.
    [9] Sep.
    [10] Okt.
    [11] Nov.
   *[12] Dez.
}
month-alone = { $month ->
    [1] Jan.
    [2] Feb.
    [3] März
    [4] April
    [5] Mai
    [6] Juni
    [7] Juli
    [8] Aug.
    [9] Sep.
    [10] Okt.
    [11] Nov.
   *[12] Dez.
}
weekday = { $weekday ->
    [1] Mo
    [2] Di
    [3] Mi
    [4] Do
    [5] Fr
    [6] Sa
   *[7] So
}

## Keys

key-space = Leer
key-enter = Enter
key-delete = Entf
key-escape = Esc
key-tab = Tab
key-control = Strg
key-command = Cmd
key-shift = Shift

## Keys that steer

key-any = Jede Taste
key-insert = Einfg
key-home = Pos1
key-end = Ende
key-page-up = Bild auf
key-page-down = Bild ab
key-numpad = Num { $digit }
key-set-arrows = Pfeiltasten
key-set-numpad = Ziffernblock

## Buttons and hints on many screens

back = Zurück
cancel = Abbrechen
move = Bewegen
change = Ändern
choose = Wählen
copy = Kopieren
paste = Einfügen
quit = Beenden
play = Spielen
pause = Pause
resume = Weiter
discard = Verwerfen
replay = Replay
race-it = Duell
take-over = Übernehmen

## Screens

menu = Menü
menu-continue = Fortsetzen
journey = Reise
puzzles = Rätsel
editor = Editor
calendar = Kalender
autopilot = Autopilot
scores = Rekorde
settings = Optionen
keys = Tasten
saves = Spielstände
twists = Extras
opening = Lädt

## Rows and questions

row-value = { $label }: { $value }
on = an
off = aus
question-keep = Behalten
question-warning = Das ist endgültig.

## Games

mode-classic = Klassik
mode-classic-about = Friss Äpfel, wachse und fülle das Spielfeld.
mode-arcade = Arcade
mode-arcade-about = Mit jedem Apfel mehr Tempo und Punkte.
mode-chase = Jagd
mode-chase-about = Friss neun Zahlen, ehe das Monster dich kriegt.
sprint = Sprint
daily = Tagesspiel
daily-of = Tagesspiel { $date }
party = Party
custom = Freies Spiel
stage = Etappe { $number }
maze = Parcours
score = Punkte: { $score }
beat-score = Schlag { $score }
beat-time = Schlag { $time }

## Twists

twist-wrap = Randlos
twist-wrap-detail = randlos
twist-wrap-about = An einem Rand raus, am anderen wieder rein.
twist-walls = Mauern
twist-walls-detail = Mauern
twist-walls-about = Jeder zweite Apfel bringt eine Mauer.
twist-portals = Portale
twist-portals-detail = Portale
twist-portals-about = In einen Ring hinein, aus dem anderen heraus.
twist-bonus = Bonus
twist-bonus-detail = Bonus
twist-bonus-about = Jeder fünfte Apfel lockt ein 5-Punkte-Tierchen an.
twist-poison = Gift
twist-poison-detail = Gift
twist-poison-about = Ein tödlicher Pilz wandert mit jedem Apfel.
twist-peaceful = Friedlich
twist-peaceful-detail = friedlich
twist-peaceful-about = Nichts ist tödlich, und du darfst dich kreuzen.
twist-speedup = Turbo
twist-speedup-detail = Turbo
twist-speedup-about = Mit jedem Apfel mehr Tempo und Punkte.
twist-monster = Monster
twist-monster-detail = Monster
twist-monster-about = Ein Monster jagt deinen Kopf.
twist-swap = Tausch
twist-swap-detail = Tausch
twist-swap-about = Nach jedem Happen wird der Schwanz zum Kopf.
twist-mirror = Spiegel
twist-mirror-detail = Spiegel
twist-mirror-about = Dein Spiegelbild frisst mit. Berühr es nicht.
twist-beads = Perlen
twist-beads-detail = Perlen
twist-beads-about = Nur die Perlen sind fest. Kreuze dazwischen.
twist-stone = Stein
twist-stone-detail = Stein
twist-stone-about = Jeder Happen macht deine Spur kurz zu Stein.
twist-pairs = Paare
twist-pairs-detail = Paare
twist-pairs-about = Beiß in einen Apfel, komm am Zwilling heraus.
twist-wings = Flügel
twist-wings-detail = Flügel
twist-wings-about = Die Äpfel fliegen. Fang sie ab.
twist-crates = Kisten
twist-crates-detail = Kisten
twist-crates-about = Schieb die Kiste auf die Marke.
twist-lasso = Lasso
twist-lasso-detail = Lasso
twist-lasso-about = Umkreise Glühwürmchen. Zwei bringen 4, drei 9.
twists-tick = Mischen
twists-surprise = Zufall

## Items of a list that describes a game

detail-slow = langsam
detail-normal = normal
detail-fast = schnell
detail-apples = { $count ->
    [one] { $count } Apfel
   *[other] { $count } Äpfel
}
detail-target = Ziel { $foods }
detail-race = Rennen bis { $foods }
detail-players = { $count ->
    [one] { $count } Person
   *[other] { $count } Personen
}
detail-easy-rivals = { $count ->
    [one] { $count } leichter Rivale
   *[other] { $count } leichte Rivalen
}
detail-normal-rivals = { $count ->
    [one] { $count } normaler Rivale
   *[other] { $count } normale Rivalen
}
detail-hard-rivals = { $count ->
    [one] { $count } starker Rivale
   *[other] { $count } starke Rivalen
}
detail-seed = Seed { $seed }
detail-won = gewonnen
detail-contacts = { $count ->
    [one] { $count } Kontakt
   *[other] { $count } Kontakte
}

## Values to choose from

speed = Tempo
speed-slow = Langsam
speed-normal = Normal
speed-fast = Schnell
speed-exact = { $milliseconds } ms
rate-max = max.
skill-easy = Leicht
skill-normal = Normal
skill-hard = Stark
medal-bronze = Bronze
medal-silver = Silber
medal-gold = Gold
pattern-stripe = Streifen
pattern-spots = Tupfen
pattern-bands = Ringel
pattern-diamonds = Rauten
pattern-plain = Schlicht
steering-four-key = Vier Tasten
steering-two-key = Zwei Tasten
direction-up = Oben
direction-down = Unten
direction-left = Links
direction-right = Rechts

## Players

player = Spieler { $number }
player-short = S{ $number }
player-you = Du
player-out = { $name }: raus

## The computer's snakes

rival-easy-1 = Nudel
rival-easy-2 = Gürkchen
rival-easy-3 = Knöpfle
rival-normal-1 = Kringel
rival-normal-2 = Brezel
rival-normal-3 = Zickzack
rival-hard-1 = Viper
rival-hard-2 = Mamba
rival-hard-3 = Kobra

## The figures above the board

figure-score = Punkte
figure-eaten = Happen
figure-best = Rekord
figure-ghost = Geist
figure-moves = Züge
figure-par = Par
figure-level = Level
figure-contacts = Kontakte
figure-time = Zeit

## The same figures in the title

figure = { $name } { $value }
figure-racing = { $figure }, Happen { $eaten }
figure-out = { $figure }, raus

## How a run ended

ending-target = Das Ziel ist erreicht.
ending-numbers = Alle neun Zahlen sind verputzt.
ending-full = Das Spielfeld ist voll.
ending-no-room = Für mehr Futter ist kein Platz.
ending-autopilot-crashed = Der Autopilot hatte einen Crash.
ending-autopilot-stuck = Der Autopilot kommt nicht weiter.
ending-wall = Die Mauer war im Weg.
ending-own-body = Du hast dich selbst gebissen.
ending-other-snake = Du hast eine Schlange gerammt.
ending-toadstool = Du hast den Giftpilz gefressen.
ending-monster = Das Monster hat dich erwischt.
ending-stone = Ein Stein war im Weg.
ending-reflection = Du bist in dein Spiegelbild gelaufen.
ending-given-up = Du hast den Lauf beendet.

## The board's state, in the title

state-rewinding = Spult zurück
state-ready = Bereit
state-playing = Läuft
state-paused = Pause
state-lost = Spiel vorbei
state-won = Gewonnen
title-round = Runde { $number }
title-draw = Unentschieden
title-stuck = Steckt fest
title-ghost = Geist { $score }, Vorsprung { $lead }

## Buttons beside the board

again = Nochmal
retry = Nochmal
restart = Neustart
rematch = Revanche
next = Weiter
skip = Vorspulen
your-turn = Jetzt du
show-me = Zeig mal
map = Karte
details = Details
challenge = Duell
rewind = Rückblick
end-run = Aufhören
route = Route
mute = Ton aus
unmute = Ton an
undo = Rücknahme
hint = Tipp
done = Fertig

## Before and during a run

aim-chase = Friss alle neun, ehe das Monster deinen Kopf kriegt. Rand und Körper sind harmlos.
aim-contact = Kontakt: Es berührt den Körper. Zählt bei Gleichstand.
aim-sprint = Friss { $foods }, gegen die Uhr.
aim-sprint-keys = Eine Richtung startet. { $key } setzt jederzeit zurück.
aim-race = Friss zuerst { $foods } Happen. Ein Crash kostet { $cost }. { $rounds ->
    [one] Eine Runde bringt
   *[other] { $rounds } Runden bringen
} den Sieg.
aim-survival = Überlebe die anderen. { $rounds ->
    [one] Eine Runde bringt
   *[other] { $rounds } Runden bringen
} den Sieg.
steer-swipe = Wische zum Lenken.
steer-swipe-first = Spieler 1 wischt. Die anderen brauchen eine Tastatur.
steer-keys = Lenken: { $first } oder { $second }.
steer-two-keys = Mit links und rechts biegst du ab.
steer-gamepad = Lenke mit Steuerkreuz oder Stick.
paused = Pause
playing-no-record = Zählt nicht als Rekord.
playing-ghost = Geist
playing-muted = stumm
playing-tap-for-sound = Für Ton hier tippen
split = { $foods } Happen in { $time }

## After a run: headings

result-lost = Spiel vorbei
result-won = Gewonnen!
result-autopilot-won = Autopilot gewinnt
result-challenge-won = Übertroffen!
result-challenge-lost = Der Geist gewinnt
result-challenge-tied = Gleichstand
result-record = Neuer Rekord!
result-first-score = Erster Rekord!
result-bronze = Bronzemedaille!
result-silver = Silbermedaille!
result-gold = Goldmedaille!
result-streak = { $count }-Tage-Serie!
result-chapter = Kapitel geschafft!
result-journey = Du bist am Ziel!
result-all-gold = Überall Gold!
result-match-won = { $name ->
    [Du] Du gewinnst!
   *[other] { $name } siegt!
}
result-match-ended = Match beendet
result-round-won = Runde { $round }: { $name }!
result-round-drawn = Runde { $round }: Remis

## After a run: lines

result-no-record = Autopilot: kein Rekord
result-stage-not-open = Keine Medaille: Etappe { $number } ist noch zu
result-more = Noch { $count } bis zum Ziel
result-farthest = Bisher bis { $count }
result-farthest-now = So weit wie nie
result-try-slower = Auch langsamer gibt es eine Medaille
result-beats-score = Alter Rekord: { $score }
result-beats-time = Alter Rekord: { $time }
result-best-time = Deine Rekordzeit: { $time }
result-gold-takes = Zeit für Gold: { $time }
result-ghost-beaten = Du schlägst den Geist, { $own } zu { $ghost }
result-ghost-tied = Gleichauf mit dem Geist
result-ghost-wins = Der Geist gewinnt, { $ghost } zu { $own }
details-score = { $score ->
    [one] { $score } Punkt in { $time }
   *[other] { $score } Punkte in { $time }
}
details-attempt = Versuch { $number }
details-sum-of-best = Summe deiner besten Abschnitte: { $time }
details-this-run = Dieser Lauf
details-old-best = Alter Rekord

## The coach

coach-trap = { $count ->
    [one] Die Falle schnappte { $count } Zug vor dem Crash zu
   *[other] Die Falle schnappte { $count } Züge vor dem Crash zu
}
coach-maybe-trap = { $count ->
    [one] { $count } Zug vor dem Crash gab es einen Ausweg, vielleicht auch später
   *[other] { $count } Züge vor dem Crash gab es einen Ausweg, vielleicht auch später
}
coach-missed-turn = Abbiegen { $way } hätte dich gerettet
coach-wrong-turn = Abbiegen { $way } war der Fehler
coach-with-rule = { $verdict }: { $rule }
coach-smaller-side = Du hast die kleinere Seite gewählt
coach-closed-loop = Dein Kopf war in der Schlinge
coach-follow-tail = Folge deinem Schwanz
habit-wall = Oft ist es eine Wand. Spiel langsamer
habit-smaller-side = Du wählst oft die kleinere Seite. Übe mit Rätseln
habit-closed-loop = Du schließt dich oft selbst ein. Übe mit Rätseln
habit-left-tail = Du verlierst oft den Schwanz. Übe mit Rätseln
way-up = nach oben
way-down = nach unten
way-left = nach links
way-right = nach rechts

## Practice

practice = Training
practice-rewinding = Rückblick
trial = Test
practice-from = Ab Schritt { $step }
practice-try = Probieren
practice-slow = Langsam
practice-fast = Schnell
slower = Langsamer
slowest = Halbtempo
full-speed = Volles Tempo
played-slower = langsamer, mit { $speed }
practice-way-out = Ausweg
practice-hide = Verbergen
practice-at-ring = { $verdict } (am Ring).
practice-won = Das Spiel ist gewonnen.
practice-escaped = Entkommen! Spiel ruhig weiter.
practice-later-crash = Dieser Crash kam erst nach der Rettung.
practice-failed = So nicht. Probier es, so oft du magst.
practice-stay-alive = Jetzt bleib am Leben.
practice-no-score = Punkte gibt es nicht.

## The cards of the menu

menu-journey = 30 Etappen. Nächste: { $stage }.
menu-daily = Nr. { $number }: { $name }.
menu-puzzles = Ohne Uhr: alle Äpfel in möglichst wenigen Zügen.
menu-custom = Sechzehn Extras und dein eigenes Feld.
menu-party = Bis zu vier Schlangen: Freunde oder Rivalen.
menu-best-elsewhere = „{ $speed }“ zählt eigens. Dein Rekord bei „{ $other }“: { $best }.
menu-at-speed = { $about } Tempo: { $speed }.
menu-best = { $game }: Rekord { $best }

## The journey's map, and its prizes

journey-stage = { $number }. { $name }: { $state }
journey-open = Offen
journey-locked = Gesperrt
journey-how-to-open = Schaff eine der zwei Etappen davor, dann öffnet sie sich.
skin-blossom = Blüte
skin-coral = Koralle
skin-birch = Birke
skin-bones = Gerippe
skin-frost = Raureif
skin-golden = Goldglanz
skin-ember = Glut
skin-moon = Mond
prize-skin = Neuer Skin: { $skin }
prize-wear = Anziehen
prize-take-off = Ausziehen
prize-garden = Hinter der Hecke hörst du das Meer rauschen.
prize-edge = Die Küste liegt hinter dir, die Bäume rücken näher.
prize-wood = Der Wald lichtet sich. Am Tor wartet etwas.
prize-haunt = Endlich graut der Morgen, und vor dir liegt ein Berg.
prize-finale = Ende der Reise
prize-finale-about = Vom Garten bis zum Gipfel. Überall Gold bringt noch einen Skin.
prize-all-gold = Überall Gold
prize-all-gold-about = Dreißig Etappen, und jede gemeistert.
prize-week = Sieben Tage in Folge. Für dreißig gibt es noch eine Haut.
prize-month = Dreißig Tage, und keinen verpasst.

## The daily

daily-number = Tagesspiel { $number }
daily-one-twist = { $twist } { $place }
daily-two-twists = { $one } und { $other } { $place }
maze-pillars-place = zwischen Säulen
maze-corners-place = an allen Ecken
maze-lanes-place = in den Gassen
maze-cross-place = an der Kreuzung
maze-gates-place = vor den Toren
maze-rooms-place = in den Kammern
maze-orchard-place = im Obstgarten
maze-pinwheel-place = im Windrad
maze-islands-place = auf den Inseln
maze-citadel-place = in der Zitadelle
maze-spiral-place = in der Spirale
daily-first-try = Erster Versuch: { $result }
daily-waiting = Das Spiel des Tages wartet.
daily-next-hours = { $count ->
    [one] Neues Spiel in { $count } Stunde
   *[other] Neues Spiel in { $count } Stunden
}
daily-next-minutes = { $count ->
    [one] Neues Spiel in { $count } Minute
   *[other] Neues Spiel in { $count } Minuten
}
days = { $count ->
    [one] { $count } Tag
   *[other] { $count } Tage
}
streak = { $count ->
    [one] Serie: { $count } Tag
   *[other] Serie: { $count } Tage
}
streak-none = Eine Medaille startet die Serie
calendar-day = { $date }: { $name }.
calendar-past = Nachholen rettet keine Serie.
calendar-no-medal = Keine Medaille
calendar-streak = Serie { $count }

## Text that is copied

share-advice = Zum Öffnen kopieren und in iced-snake Strg+V drücken:
share-eaten = { $count } Happen
share-first-try = im ersten Versuch
share-tries = { $count ->
    [one] { $count } Versuch
   *[other] { $count } Versuche
}
share-puzzle = Rätsel für iced-snake: { $name }
share-match = Sieh dir das Match an
share-autopilot = mit Autopilot
share-practice = im Training

## Settings

setting-theme = Design
theme-night = Nacht
theme-night-about = Tiefes Blaugrau mit leuchtender Schlange.
theme-meadow = Wiese
theme-meadow-about = Hell und grün.
theme-candy = Bonbon
theme-candy-about = Weiß und rosa, mit Konturen.
theme-lcd = LCD
theme-lcd-about = Ein Handy der 90er: dunkle Pixel auf Graugrün.
theme-contrast = Kontrast
theme-contrast-about = Mindestens 7:1, mit kräftigen Konturen.
setting-language = Sprache
setting-system = System
setting-zoom = Anzeigegröße
setting-colours = Schlangenfarben
setting-one-of = { $number } von { $count }
setting-pattern = Schlangenmuster
setting-skin = Skin
setting-no-skin = Keiner
setting-scenery = Kulisse
setting-no-scenery = Keine
setting-scenery-about = Jeder Ort, den du auf der Reise erreicht hast.
setting-volume = Lautstärke
setting-sound = Ton
setting-speed-about = Für Klassik, Arcade, Jagd und Sprint.
setting-steering = Steuerung
setting-keys = Tasten …
setting-pad = Steuerkreuz
setting-reduced-motion = Weniger Bewegung
setting-grid = Raster
setting-frame-rate = Bildrate
setting-full-screen = Vollbild
setting-save-backup = Backup speichern
setting-load-backup = Backup laden
setting-load-backup-about = Es ergänzt nur, was schon da ist.

## The form for a custom game or a party

form-more = Mehr …
form-type = Tippen
form-open-board = Freies Feld
form-contest = Wettkampf
form-survival = Überleben
form-race = Rennen: { $foods }
form-target = Ziel
form-no-target = Keins
sprint-board = Spielfeld
sprint-small = Klein
sprint-standard = Standard
sprint-large = Groß
sprint-all = Alle
eat = Friss { $foods }
form-players = Personen
form-rivals = Rivalen
form-skill = Spielstärke
form-width = Breite
form-height = Höhe
form-apples = Äpfel
form-set-by-maze = { $cells }, laut Parcours
your-best = Dein Rekord: { $best }

## The editor

editor-my-maze = Mein Parcours
editor-my-puzzle = Mein Rätsel
editor-copy-of = { $name } (Kopie)
editor-name = Name
editor-begin = Vorlage …
editor-remove-row = Löschen…
editor-mirror-across = Seitlich spiegeln
editor-mirror-down = Senkrecht spiegeln
editor-begin-heading = Vorlage
editor-blank = Leer
editor-unsaved = Ungesichert
editor-wall = Mauer
editor-apple = Apfel
editor-snake = Schlange
editor-pen = Stift
editor-start = Start hier
editor-tools = Werkzeuge
editor-draw = Zeichnen
editor-redo = Erneut
editor-save = Speichern
editor-replace = Ersetzen
editor-remove = Löschen
editor-keep-both = Beide
editor-how = Ziehen zeichnet, radiert oder versetzt die Schlange.
editor-needs-apples = Setze einen Apfel.
editor-needs-body = Zeichne den Körper, vom Kopf aus.
editor-sealed = Unerreichbar
editor-dead-ends = Sackgassen
editor-gaps = Engstellen
editor-discard-question = „{ $name }“ ist nicht gespeichert. Verwerfen?
editor-replace-question = Inhalt von { $file } ersetzen?
editor-remove-question = { $name } löschen?
editor-cell = Zeile { $row }, Spalte { $column }: { $tile }
editor-on-floor = Boden
editor-on-wall = Mauer
editor-on-apple = Apfel
editor-on-snake = Schlange
editor-naming = Benennen

## Choosing keys

keys-note = Es zählt die Lage der Taste. Solo lenken die ersten zwei Belegungen.
keys-player = Spieler
keys-listening = Drück eine Taste oder Esc
keys-reset = Alle Tasten zurücksetzen
keys-swap = Tauschen
keys-taken = { $key } lenkt schon { $slot }. Tausche sie oder nimm eine andere.
keys-reserved = Diese Taste braucht das Spiel. Nimm eine andere.
keys-cannot-steer = Diese Taste lenkt nicht. Nimm eine andere.

## What a key steers

slot-up = Spieler { $number } nach oben
slot-down = Spieler { $number } nach unten
slot-left = Spieler { $number } nach links
slot-right = Spieler { $number } nach rechts

## Saved runs

saves-none = Keine weiteren Spielstände.
saves-question = Diesen Lauf ({ $game }) verwerfen?
saves-detail = Vom { $begun }, gestoppt bei { $time }

## Scores

scores-none = Noch keine Rekorde. Schnapp dir einen Apfel!
scores-clear = Löschen
scores-question = Alle Rekorde für „{ $game }“ löschen?
scores-show-seeds = Seeds und Tage
scores-hide-seeds = Seeds verbergen
scores-entry = { $rank }. { $score } in { $time }, { $date }
scores-chart = Dein Rekord im Verlauf
scores-chart-seconds = Deine Siege in Sekunden
scores-attempts = { $count ->
    [one] { $date }, nach { $count } Versuch
   *[other] { $date }, nach { $count } Versuchen
}

## Watching a replay

watch = Replay
watch-play = Abspielen
watch-step = Schritt
watch-lost-here = Zum Fehler
watch-playing = Läuft
watch-finished = Zu Ende
watch-paused = Pause – Schritt { $step } von { $steps }

## A run or a maze that was pasted

pasted-challenge = Duell
pasted-match = Ein Match
pasted-by-autopilot = { $game }, mit Autopilot
pasted-in-practice = { $game }, im Training
pasted-watch = Ansehen
pasted-keep = Behalten
pasted-edit = Ändern
pasted-maze = Parcours-Kopie
pasted-puzzle = Rätsel-Kopie

## Notices

notice-unplayable = Dieses Spiel ist nicht spielbar: { $cause }.
unplayable = So ist es nicht spielbar: { $cause }.
notice-false-run = Dieser Lauf ist ungültig: { $cause }.
notice-no-replay = Von diesem Lauf gibt es kein Replay.
notice-race-of-match = Ein Duell geht nur bei Läufen mit einer Schlange.
notice-stage-not-open = Etappe { $number } ist noch gesperrt. Schaff eine der zwei davor.
notice-bad-code = Das Eingefügte lässt sich nicht öffnen: { $cause }.
notice-puzzle-not-open = Löse ein früheres Rätsel dieser Reihe, dann öffnet sich ein neues.
notice-copied = Kopiert.
notice-copied-until-quit = Kopiert. Füge es vor dem Beenden ein.
notice-saved = Gespeichert als { $file }.
notice-removed = { $file } wurde gelöscht.
notice-backup-loaded = { $file } wurde geladen.
notice-backup-partly-loaded = Nur ein Teil von { $file } konnte geladen werden.
notice-no-backup = In { $folder } liegt kein Backup. Leg dort eins ab.
notice-empty-app = Diese App beginnt leer. Um deine Rekorde aus dem Browser zu holen, speichere dort in den Optionen eine Sicherung.
notice-no-home = Ohne Benutzerordner wird nichts gespeichert. Gib mit ICED_SNAKE_HOME einen an.
notice-set-aside = { $file } wurde als { $aside } beiseitegelegt: { $cause }.
notice-unreadable = { $file } bleibt unverändert und ungenutzt: { $cause }.
notice-unwritable = { $file } ließ sich nicht speichern: { $cause }.
notice-unopened = { $file } ließ sich nicht öffnen: { $cause }.
notice-left-out = { $file } fehlt im Backup: { $cause }.
notice-garbled = { $file } ließ sich nur zum Teil lesen: { $cause }.
notice-changed = { $file } hat sich geändert und bleibt, wie es ist.
notice-run-taken = Dieser Lauf ist in einem anderen Fenster offen oder schon weiter.
notice-timeout = Das Laufwerk antwortet nicht.
notice-mistake = settings.toml, Zeile { $line }: { $cause }.
notice-mistake-in-setting = settings.toml, Zeile { $line }: { $setting }: { $cause }.

## What is wrong with a file

file-absent = Die Datei gibt es nicht
file-too-large = Die Datei ist zu groß (höchstens { $mebibytes } MiB)
file-read-only = Die Datei ist schreibgeschützt
file-locked = Ein anderes Fenster belegt die zugehörige .lock-Datei
file-dead-link = Die Verknüpfung zu { $path } führt ins Leere
file-browser-full = Der Speicher des Browsers ist voll
file-browser-blocked = Der Browser lässt diese Seite nichts speichern
file-denied = Zugriff verweigert
file-disk-full = Kein Speicherplatz mehr frei
file-disk-read-only = Das Laufwerk ist schreibgeschützt
file-is-folder = Das ist ein Ordner
file-not-in-folder = Ein Teil des Pfads ist kein Ordner
file-exists = Die Datei gibt es schon
file-empty = Die Datei ist leer
file-cut = Die Datei ist unvollständig
file-damaged = Die Datei ist beschädigt: { $report }
file-foreign = Das ist eine andere Art von Datei
file-newer = Der Inhalt stammt aus einer neueren Spielversion
file-run-over = Der Lauf ist schon vorbei
file-has-mistake = Ein Fehler in der Datei muss erst behoben werden
file-encoding = es ist kein UTF-8-Text; speichere die Datei noch einmal als UTF-8

## What is wrong with a code

code-absent = Es enthält keinen Code; ein Code beginnt mit `icedsnake`
code-cut = Der Code ist unvollständig
code-altered = Der Code wurde verändert, oder ein Teil fehlt
code-too-large = Der Code ist zu groß (höchstens { $mebibytes } MiB)
code-of-run = Das ist der Code eines Laufs
code-of-maze = Das ist der Code eines Parcours
code-of-puzzle = Das ist der Code eines Rätsels

## What is wrong with a run or with its rules

run-too-long = Die angegebene Länge ist absurd
run-false = Die Züge führen nicht zum angegebenen Ergebnis
rules-no-loop = Dem Parcours fehlt ein Rundweg für die Schlange
rules-no-room-for-snakes = { $count ->
    [one] Das Spielfeld hat keinen Platz für { $count } Schlange
   *[other] Das Spielfeld hat keinen Platz für { $count } Schlangen
}
rules-no-room-for-apples = { $count ->
    [one] Das Spielfeld hat keinen Platz für { $count } Apfel
   *[other] Das Spielfeld hat keinen Platz für { $count } Äpfel
}
rules-no-room-for-twist = das Feld hat keinen Platz für { $twist }
rules-no-room-for-numbers = Das Spielfeld ist zu klein für die Jagd
rules-target = Dieses Spielfeld erlaubt höchstens ein Ziel von { $most }
rules-out-of-range = Eine Zahl in den Regeln ist zu groß oder zu klein
rules-at-odds = Die Regeln passen nicht zusammen
clash-two-foods = { $one } und { $other } ersetzen beide das Futter
clash-needs-apples = { $one } braucht Äpfel, { $other } ersetzt sie
clash-soft-body = eine friedliche Schlange hat keine festen Perlen
clash-crowd = { $twist } ist für eine Schlange allein
clash-fireflies = Glühwürmchen gehen nur mit 1 Apfel

## What is wrong with a maze's file

grid-at-line = Zeile { $line }: { $cause }
grid-at-column = Zeile { $line }, Spalte { $column }: { $cause }
grid-tab = Ein Tab hat keine feste Breite; nimm Leerzeichen oder Punkte
grid-second-head = Ein zweites `@`; das erste steht in Zeile { $line }
grid-unknown = Unbekanntes Zeichen { $character }
grid-no-end = Auf `start` folgt kein `end`
grid-second-start = Ein zweites `start`; eine Datei fasst nur einen Parcours
grid-empty = Das Raster fehlt
grid-is-puzzle = Das ist ein Rätsel, kein Parcours
grid-no-head = Es fehlt ein `@` für den Kopf
grid-no-apples = Es fehlt ein `*` für einen Apfel
grid-no-body = Es fehlt eine Zeile wie `body=LLD` für den Körper der Schlange
grid-second-body = Ein zweites `body=`; eine Datei fasst nur ein Rätsel
grid-bad-segment = Glied { $number } des Körpers liegt nicht auf freiem Boden
grid-covered-apple = Ein Apfel liegt nicht auf freiem Boden
grid-side = Eine Seite muss { $least } bis { $most } Felder lang sein

## What is wrong with a line of the settings

mistake-no-such-setting = Diese Option gibt es nicht
mistake-misplaced = Verschiebe diese Zeile nach oben, vor [keys]
mistake-no-such-slot = Erwartet wird player1 bis player4, mit up, down, left und right
mistake-no-such-key = Es gibt keine Taste namens { $key }
mistake-reserved = Die Taste { $key } braucht das Spiel selbst
mistake-taken = { $key } lenkt schon { $slot }
mistake-not-in = Erwartet wird eine ganze Zahl von { $least } bis { $most }
mistake-not-one-of = Zur Wahl stehen { $values }
mistake-no-speed = Erlaubt sind slow, normal, fast oder 30 bis 1000 Millisekunden pro Schritt

## The mazes

maze-pillars = Säulen
maze-corners = Ecken
maze-lanes = Gassen
maze-cross = Kreuzung
maze-gates = Tore
maze-rooms = Kammern
maze-orchard = Obstgarten
maze-pinwheel = Windrad
maze-islands = Inseln
maze-citadel = Zitadelle
maze-spiral = Spirale
maze-labyrinth = Labyrinth

## The journey

chapter-1 = Der Garten
stage-1 = Erste Häppchen
stage-1-idea = Lenke zu den Äpfeln. Hier kann dir nichts passieren.
stage-2 = Der Gartenzaun
stage-2-idea = Jetzt wird es ernst: Meide den Rand und deinen Schwanz.
stage-3 = Fallobst
stage-3-idea = Fünf Äpfel auf einmal: Finde die Reihenfolge ohne Umweg.
stage-4 = Blumenbeete
stage-4-idea = Mauern sind so hart wie der Rand. Umrunde die Beete.
stage-5 = Großes Krabbeln
stage-5-idea = Jeder fünfte Apfel lockt einen Käfer an. Er bringt Punkte, doch die Uhr läuft.
stage-6 = Das Gewächshaus
stage-6-idea = Äpfel drinnen wie draußen, und in jeder Wand eine Tür.

chapter-2 = Am Rand der Welt
stage-7 = Einmal um die Welt
stage-7-idea = An einem Rand raus, am anderen wieder rein.
stage-8 = Die lange Mauer
stage-8-idea = Diese Mauer hat keine Tür: Hinüber geht es nur hintenherum.
stage-9 = Kaninchenbau
stage-9-idea = In einen Ring hinein, aus dem anderen heraus, in derselben Richtung.
stage-10 = Bergab
stage-10-idea = Jeder Fisch macht dich etwas schneller.
stage-11 = Hintertürchen
stage-11-idea = Gleich zwei Abkürzungen: die Ringe und die Lücken im Zaun.
stage-12 = Vier Ecken
stage-12-idea = Vier Räume, nur über die Ränder verbunden, und du wirst immer schneller.

chapter-3 = Der wilde Wald
stage-13 = Fliegenpilz
stage-13-idea = Der Giftpilz ist tödlich und wandert mit jeder Beere.
stage-14 = Unterholz
stage-14-idea = Jede zweite Beere lässt eine Mauer wachsen. Lass dir Platz.
stage-15 = Eng geschlungen
stage-15-idea = Kleine Lichtung, lange Schlange: Falte dich ordentlich zusammen.
stage-16 = Birkenhain
stage-16-idea = Sieh genau hin: Zwischen den Stämmen lauert der Giftpilz.
stage-17 = Die Furt
stage-17-idea = Nur ein schmaler Übergang. Begegne dort nicht deinem Schwanz.
stage-18 = Die alte Eiche
stage-18-idea = Unter dem ältesten Baum des Waldes sprießen Mauern und Giftpilze.

chapter-4 = Der Spuk
stage-19 = Leise Schritte
stage-19-idea = Ein Monster jagt deinen Kopf. Es ist langsam, also bleib in Bewegung.
stage-20 = Alle Neune
stage-20-idea = Jagd: Friss alle neun Zahlen. Solange du wächst, bist du langsam.
stage-21 = Grabsteine
stage-21-idea = Auch das Monster muss um Mauern herum. Halte immer eine zwischen euch.
stage-22 = Kalter Hauch
stage-22-idea = Häng das Monster durch einen Ring ab. Es folgt dir, aber später.
stage-23 = Geisterstunde
stage-23-idea = Eine Gefahr folgt dir, die andere liegt auf der Lauer.
stage-24 = Die Gruft
stage-24-idea = Jagd zwischen Gräbern, mit Giftpilz. Hol große Zahlen nur mit viel Vorsprung.

chapter-5 = Hoch hinaus
stage-25 = Dünne Luft
stage-25-idea = Das einzige Hindernis ist das Tempo. Bieg früh ab.
stage-26 = Serpentinen
stage-26-idea = Kehre um Kehre: Drück beide Tasten, sie kommen nacheinander dran.
stage-27 = Steinschlag
stage-27-idea = Mit jedem Bissen schneller, und es hagelt Felsen.
stage-28 = Eishöhle
stage-28-idea = Gänge, nur ein Feld breit. Wähle den Ausgang, bevor du hineinkriechst.
stage-29 = Der Yeti
stage-29-idea = Er folgt dir über die Ränder, und der Schnee schließt dich ein.
stage-30 = Der Gipfel
stage-30-idea = Alles, was du gelernt hast, auf einem Berg.

## Puzzles

puzzle = Rätsel
puzzle-numbered = { $number }. { $name }
set-order = Abfolge
set-tail = Kreise
set-room = Räume
set-wrap = Ränder
set-own = Eigene
mark-solved = Gelöst
mark-star = Stern
puzzle-new = Neues Rätsel
puzzle-new-about = Zeichne eins und teile es mit anderen.
puzzle-make = Zeichnen
puzzle-aim = Friss alle Äpfel in möglichst wenigen Zügen.
puzzle-how = Wische, um zu ziehen, und friss alle Äpfel.
puzzle-stuck = Kein Zug mehr. Geh zurück oder starte neu.
spoken-offer = { $key } beschreibt das Feld
spoken-size = Zeilen 1 bis { $rows }, Spalten 1 bis { $columns }
spoken-wraps = Die Ränder sind verbunden
spoken-walls = Zeile { $row } hat Wände bei { $columns }
spoken-apples = Zeile { $row } hat Äpfel bei { $columns }
spoken-body = Vom Kopf aus geht der Körper { $ways }
spoken-head = Kopf in Zeile { $row }, Spalte { $column }
spoken-ate = Apfel gefressen. Übrig: { $count }
spoken-blocked = Der Weg ist versperrt
spoken-wall = Wand
spoken-snake = Körper
spoken-apple = Apfel
spoken-free = frei
puzzle-solved = Gelöst!
puzzle-star = Perfekt!
puzzle-star-about = Par, ganz ohne Tipp.
puzzle-hinted = Par. Ohne Tipp gibt es dafür einen Stern.
puzzle-over-par = { $count ->
    [one] Den Stern gibt es für { $count } Zug.
   *[other] Den Stern gibt es für { $count } Züge.
}
par = Par { $moves }
par-searching = Moment …
par-no-solution = Es gibt keine Lösung.
par-too-hard = Zu schwer zum Nachprüfen.
hint-move = Geh { $way }.
hint-move-over-par = Geh { $way }. Par ist nicht mehr zu schaffen.
hint-undo = { $count ->
    [one] Von hier aus unlösbar. Nimm { $count } Zug zurück.
   *[other] Von hier aus unlösbar. Nimm { $count } Züge zurück.
}
hint-undo-at-most = { $count ->
    [one] Nimm { $count } Zug zurück, dann ist es lösbar.
   *[other] Nimm { $count } Züge zurück, dann ist es lösbar.
}
hint-unknown = Zu schwer für einen Tipp.

## The forty puzzles

puzzle-1 = Erste Gabelung
puzzle-1-idea = Manche Äpfel gehen nur zum Schluss.
puzzle-2 = Drei in Reihe
puzzle-2-idea = Beginne eine Reihe an ihrem Ende.
puzzle-3 = Kreuzung
puzzle-3-idea = Die Mitte kann warten.
puzzle-4 = Schlüssel
puzzle-4-idea = Durch den Schaft führt kein Weg zurück.
puzzle-5 = Zwei Zimmer
puzzle-5-idea = Leere erst ein Zimmer, dann geh ins andere.
puzzle-6 = Leiter
puzzle-6-idea = Lass eine Sprosse aus und nimm sie auf dem Rückweg.
puzzle-7 = Herz
puzzle-7-idea = Geh so herum, dass du an der Spitze endest.
puzzle-8 = Schmetterling
puzzle-8-idea = Besuche beide Flügel, bevor du landest.
puzzle-9 = Vier Türme
puzzle-9-idea = Nimm ein paar, umrunde einen Turm und komm zurück.
puzzle-10 = Tempel
puzzle-10-idea = Finde den letzten Apfel und denk von dort rückwärts.
puzzle-11 = Ring
puzzle-11-idea = Dein Schwanz macht gerade rechtzeitig Platz.
puzzle-12 = Die Acht
puzzle-12-idea = Ein voller Kreis ist sicher, solange du nicht frisst.
puzzle-13 = Korb
puzzle-13-idea = Lass deinem Schwanz Zeit, den Korb zu räumen.
puzzle-14 = Brille
puzzle-14-idea = Jeder Apfel hält deinen Schwanz einen Zug auf.
puzzle-15 = Kreisverkehr
puzzle-15-idea = Verlass den Kreis und fädle hinter deinem Schwanz ein.
puzzle-16 = Fenster
puzzle-16-idea = Bleib am Rahmen, bis die Mitte frei ist.
puzzle-17 = Kette
puzzle-17-idea = Geh so in jedes Glied, dass du wieder hinauskommst.
puzzle-18 = Vorhängeschloss
puzzle-18-idea = Folge deinem Schwanz, bis er den Weg freigibt.
puzzle-19 = Innenhof
puzzle-19-idea = Nimm den Umweg, während dein Schwanz den Hof räumt.
puzzle-20 = Knoten
puzzle-20-idea = Jede Schlinge muss sich rechtzeitig wieder öffnen.
puzzle-21 = Speisekammer
puzzle-21-idea = Lass keinen Apfel zurück.
puzzle-22 = Flasche
puzzle-22-idea = Es führt kein Weg hinaus: Lass Platz zum Wenden.
puzzle-23 = Säule
puzzle-23-idea = Winde dich um die Säule und halte die Tür frei.
puzzle-24 = Tasse
puzzle-24-idea = Leere die Tasse so, dass du am Henkel herauskommst.
puzzle-25 = Sanduhr
puzzle-25-idea = Was einmal unten ist, kommt nicht mehr hoch.
puzzle-26 = Haus
puzzle-26-idea = Halte einen Weg zum Dach frei.
puzzle-27 = Kamm
puzzle-27-idea = Eine Seite des Zinkens hinauf, die andere hinab.
puzzle-28 = Maske
puzzle-28-idea = Fülle eine Seite und lass einen Weg zur anderen frei.
puzzle-29 = Krone
puzzle-29-idea = Am Ende bedeckst du jedes Feld.
puzzle-30 = Tafelrunde
puzzle-30-idea = Jede Runde lässt weniger Platz für die nächste.
puzzle-31 = Hintertür
puzzle-31-idea = An einem Rand raus, am anderen wieder rein.
puzzle-32 = Vier Ecken
puzzle-32-idea = Die vier Ecken sind ein Raum.
puzzle-33 = Treppe
puzzle-33-idea = Die unterste Stufe führt zur obersten.
puzzle-34 = Streifen
puzzle-34-idea = Jeder Streifen ist ein Ring.
puzzle-35 = Zwei Hälften
puzzle-35-idea = Zur anderen Hälfte geht es hintenherum.
puzzle-36 = Windrad
puzzle-36-idea = Jeder Flügel führt in den gegenüber.
puzzle-37 = Ziegel
puzzle-37-idea = Jede lange Reihe ist ein Rundweg.
puzzle-38 = Gitter
puzzle-38-idea = Äpfel an entgegengesetzten Rändern sind sich nah.
puzzle-39 = Kreuz und quer
puzzle-39-idea = Die Mitte ist nicht die einzige Kreuzung.
puzzle-40 = Globus
puzzle-40-idea = Die Pole berühren sich, die Enden des Äquators auch.

## The web page

page-loading = Snake wird geladen
page-too-old = Snake braucht WebAssembly mit SIMD und läuft in diesem Browser nicht. Nimm einen neueren.
page-not-loaded = Snake ließ sich nicht laden. Prüfe die Verbindung und lade die Seite neu.
page-not-started = Dieser Browser konnte Snake nicht starten. Versuch es mit einem neueren.
page-stopped = Ein Fehler hat Snake gestoppt. Lade die Seite neu, dann geht es beim letzten Spielstand weiter.
page-copy-by-hand = Der Browser hat dem Spiel das Kopieren nicht erlaubt. Kopiere den Text von hier.
page-text-to-copy = Text zum Kopieren
page-done = Fertig
page-paste-by-hand = Der Browser lässt das Spiel die Zwischenablage nicht lesen. Füge den Link hier ein.
