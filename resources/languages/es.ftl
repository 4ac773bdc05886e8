### Spanish, for Spain and Latin America alike. Model-translated from en.ftl; no native speaker
### has checked it. The player is "tú". Decimals take a point, which the academies accept everywhere.
###
### Terms: run = partida; best = récord; score = puntos; stage = etapa; journey = viaje;
### daily = reto (diario); challenge = desafío; streak = racha; medal = medalla; ghost = fantasma;
### replay = repetición; maze = laberinto; twist = variante; wrap = sin borde; rival = rival;
### round = ronda; match = duelo; race = carrera (to race a ghost = competir); puzzle = acertijo;
### par = par; move, step = paso; hint = pista; undo = deshacer; skin = piel;
### autopilot = autopiloto; seed = semilla; speed (the setting) = ritmo; food eaten = bocado.

language-name = Español
title = Snake — { $state }

## Numbers, dates and lists

stopwatch = { $minutes }:{ $seconds }.{ $tenths }
decimal = { $whole }.{ $fraction }
percent = { $number } %
size = { $width }x{ $height }
list = { $first }, { $next }
date-numeric = { $day }/{ $month }/{ $year }
date-and-time = { $date }, { $hour }:{ $minute }
date-day = { $day } { $month }
date-weekday = { $weekday } { $date }
date-month = { $month } { $year }
month-after-day = { $month ->
    [1] ene
    [2] feb
    [3] mar
    [4] abr
    [5] may
    [6] jun
    [7] jul
    [8] ago
    [9] sep
    [10] oct
    [11] nov
   *[12] dic
}
month-alone = { $month ->
    [1] Ene
    [2] Feb
    [3] Mar
    [4] Abr
    [5] May
    [6] Jun
    [7] Jul
    [8] Ago
    [9] Sep
    [10] Oct
    [11] Nov
   *[12] Dic
}
weekday = { $weekday ->
    [1] Lun
    [2] Mar
    [3] Mié
    [4] Jue
    [5] Vie
    [6] Sáb
   *[7] Dom
}

## Keys on a keyboard

key-space = Barra
key-enter = Enter
key-delete = Supr
key-escape = Esc
key-tab = Tab
key-control = Ctrl
key-command = Cmd
key-shift = Mayús

## Keys that steer

key-any = Una tecla
key-insert = Insert
key-home = Inicio
key-end = Fin
key-page-up = RePág
key-page-down = AvPág
key-numpad = Num { $digit }
key-set-arrows = Flechas
key-set-numpad = Teclado num.

## Buttons and hints on many screens

back = Volver
cancel = Cancelar
move = Mover
change = Cambiar
choose = Elegir
copy = Copiar
paste = Pegar
quit = Salir
play = Jugar
pause = Pausa
resume = Seguir
discard = Descartar
replay = Repetición
race-it = Competir
take-over = Controlar

## Screens

menu = Menú
menu-continue = Continuar
journey = Viaje
puzzles = Acertijos
editor = Editor
calendar = Calendario
autopilot = Autopiloto
scores = Récords
settings = Ajustes
keys = Teclas
saves = Partidas
twists = Variantes
opening = Abriendo

## Rows and questions

row-value = { $label }: { $value }
on = sí
off = no
question-keep = Conservar
question-warning = Esto no se puede deshacer.

## Games

mode-classic = Clásico
mode-classic-about = Come manzanas, crece y llena el tablero.
mode-arcade = Arcade
mode-arcade-about = Con cada manzana, más velocidad y más puntos.
mode-chase = Cacería
mode-chase-about = Come nueve números huyendo del monstruo.
sprint = Sprint
daily = Reto diario
daily-of = Reto { $date }
party = Fiesta
custom = A tu gusto
stage = Etapa { $number }
maze = Laberinto
score = Puntos: { $score }
beat-score = Supera { $score }
beat-time = Bate { $time }

## Twists

twist-wrap = Sin borde
twist-wrap-detail = sin borde
twist-wrap-about = Sal por un lado y entra por el otro.
twist-walls = Muros
twist-walls-detail = muros
twist-walls-about = Cada dos manzanas surge un muro.
twist-portals = Portales
twist-portals-detail = portales
twist-portals-about = Entra por un aro y sal por el otro.
twist-bonus = Bonus
twist-bonus-detail = bonus
twist-bonus-about = Cada cinco manzanas, un animalito que vale 5.
twist-poison = Veneno
twist-poison-detail = veneno
twist-poison-about = Un hongo mortal se mueve con cada manzana.
twist-peaceful = Zen
twist-peaceful-detail = zen
twist-peaceful-about = Nada mata, y puedes cruzar tu cuerpo.
twist-speedup = Turbo
twist-speedup-detail = turbo
twist-speedup-about = Con cada manzana, más velocidad y más puntos.
twist-monster = Monstruo
twist-monster-detail = monstruo
twist-monster-about = Un monstruo persigue tu cabeza.
twist-swap = Vuelta
twist-swap-detail = vuelta
twist-swap-about = Tras cada bocado, tu cola pasa a ser la cabeza.
twist-mirror = Espejo
twist-mirror-detail = espejo
twist-mirror-about = Tu reflejo también come. No lo toques.
twist-beads = Cuentas
twist-beads-detail = cuentas
twist-beads-about = Solo las cuentas son sólidas. Pasa entre ellas.
twist-stone = Piedra
twist-stone-detail = piedra
twist-stone-about = Cada bocado petrifica tu rastro un rato.
twist-pairs = Parejas
twist-pairs-detail = parejas
twist-pairs-about = Muerde una manzana y sal por su gemela.
twist-wings = Alas
twist-wings-detail = alas
twist-wings-about = Las manzanas vuelan. Córtales el paso.
twist-crates = Cajas
twist-crates-detail = cajas
twist-crates-about = Empuja la caja hasta la marca.
twist-lasso = Lazo
twist-lasso-detail = lazo
twist-lasso-about = Rodea luciérnagas. Dos valen 4; tres, 9.
twists-tick = Combinar
twists-surprise = Sorpresa

## Items that describe a game

detail-slow = lento
detail-normal = normal
detail-fast = rápido
detail-apples = { $count ->
    [one] { $count } manzana
   *[other] { $count } manzanas
}
detail-target = meta: { $foods }
detail-race = carrera a { $foods }
detail-players = { $count ->
    [one] { $count } jugador
   *[other] { $count } jugadores
}
detail-easy-rivals = { $count ->
    [one] { $count } rival fácil
   *[other] { $count } rivales fáciles
}
detail-normal-rivals = { $count ->
    [one] { $count } rival normal
   *[other] { $count } rivales normales
}
detail-hard-rivals = { $count ->
    [one] { $count } rival difícil
   *[other] { $count } rivales difíciles
}
detail-seed = semilla { $seed }
detail-won = victoria
detail-contacts = { $count ->
    [one] { $count } roce
   *[other] { $count } roces
}

## Values to choose from

speed = Ritmo
speed-slow = Lento
speed-normal = Normal
speed-fast = Rápido
speed-exact = { $milliseconds } ms
rate-max = máx.
skill-easy = Fácil
skill-normal = Normal
skill-hard = Difícil
medal-bronze = Bronce
medal-silver = Plata
medal-gold = Oro
pattern-stripe = Raya
pattern-spots = Lunares
pattern-bands = Anillos
pattern-diamonds = Rombos
pattern-plain = Liso
steering-four-key = 4 teclas
steering-two-key = 2 teclas
direction-up = Arriba
direction-down = Abajo
direction-left = Izquierda
direction-right = Derecha

## Players

player = Jugador { $number }
player-short = J{ $number }
player-you = Tú
player-out = { $name }: fuera

## Rivals

rival-easy-1 = Fideo
rival-easy-2 = Gomita
rival-easy-3 = Botón
rival-normal-1 = Resorte
rival-normal-2 = Trenza
rival-normal-3 = Zigzag
rival-hard-1 = Víbora
rival-hard-2 = Mamba
rival-hard-3 = Cobra

## Figures above the board

figure-score = Puntos
figure-eaten = Bocados
figure-best = Récord
figure-ghost = Fantasma
figure-moves = Pasos
figure-par = Par
figure-level = Nivel
figure-contacts = Roces
figure-time = Tiempo

## Figures in the title

figure = { $name } { $value }
figure-racing = { $figure }, bocados { $eaten }
figure-out = { $figure }, fuera

## How a run ended

ending-target = Meta alcanzada.
ending-numbers = No queda ni uno de los nueve.
ending-full = El tablero está lleno.
ending-no-room = No cabe más comida.
ending-autopilot-crashed = El autopiloto chocó.
ending-autopilot-stuck = El autopiloto no puede seguir.
ending-wall = Chocaste con el muro.
ending-own-body = Chocaste con tu cuerpo.
ending-other-snake = Chocaste con otra serpiente.
ending-toadstool = Te comiste el hongo.
ending-monster = El monstruo te atrapó.
ending-stone = Chocaste con una piedra.
ending-reflection = Chocaste con tu reflejo.
ending-given-up = Terminaste la partida.

## The board's state, in the title

state-rewinding = Rebobinando
state-ready = Todo listo
state-playing = En juego
state-paused = En pausa
state-lost = Fin de la partida
state-won = Victoria
title-round = Ronda { $number }
title-draw = Empate
title-stuck = Atascado
title-ghost = Fantasma { $score }, ventaja { $lead }

## Buttons beside the board

again = Otra vez
retry = Repetir
restart = Reiniciar
rematch = Revancha
next = Siguiente
skip = Saltar
your-turn = Te toca
show-me = Ver cómo
map = Mapa
details = Detalles
challenge = Retar
rewind = Rebobinar
end-run = Terminar
route = Ruta
mute = Silenciar
unmute = Sonido
undo = Deshacer
hint = Pista
done = Listo

## Before and during a run

aim-chase = Come los nueve sin que el monstruo toque tu cabeza. Bordes y cuerpo no dañan.
aim-contact = Roce: toca tu cuerpo. Solo desempata.
aim-sprint = Come { $foods }, contra el reloj.
aim-sprint-keys = Una dirección empieza. { $key } reinicia cuando quieras.
aim-race = Come { $foods } antes que nadie. Chocar resta { $cost }. El duelo se gana con { $rounds } rondas.
aim-survival = Sobrevive a los demás. El duelo se gana con { $rounds } rondas.
steer-swipe = Desliza para girar.
steer-swipe-first = El jugador 1 desliza. Los demás necesitan un teclado.
steer-keys = { $first } o { $second } para girar.
steer-two-keys = Gira con izquierda y derecha.
steer-gamepad = Gira con la cruceta o el stick.
paused = En pausa
playing-no-record = Esta partida no da récord.
playing-ghost = fantasma
playing-muted = sin sonido
playing-tap-for-sound = Toca aquí para el sonido
split = { $foods } bocados en { $time }

## After a run: headings

result-lost = Fin de la partida
result-won = ¡Ganaste!
result-autopilot-won = Gana el autopiloto
result-challenge-won = ¡Desafío superado!
result-challenge-lost = Gana el fantasma
result-challenge-tied = Empate
result-record = ¡Nuevo récord!
result-first-score = ¡Tu primer récord!
result-bronze = ¡Ganaste bronce!
result-silver = ¡Ganaste plata!
result-gold = ¡Ganaste oro!
result-streak = ¡Racha de { $count } días!
result-chapter = ¡Fin del capítulo!
result-journey = ¡Lo lograste!
result-all-gold = ¡Todo de oro!
result-match-won = ¡Gana { $name }!
result-match-ended = Fin del duelo
result-round-won = Ronda { $round } para { $name }
result-round-drawn = Ronda { $round }: empate

## After a run: lines

result-no-record = Autopiloto: sin récord
result-stage-not-open = Sin medalla: la etapa { $number } sigue cerrada
result-more = { $count ->
    [one] Te falta { $count }
   *[other] Te faltan { $count }
}
result-farthest = Tu máximo: { $count }
result-farthest-now = Tu mejor intento
result-try-slower = Más lento también da medalla
result-beats-score = Supera tu récord de { $score }
result-beats-time = Bate tu récord de { $time }
result-best-time = Tu mejor tiempo: { $time }
result-gold-takes = Para el oro: { $time }
result-ghost-beaten = Ganas al fantasma, { $own } a { $ghost }
result-ghost-tied = Empate con el fantasma
result-ghost-wins = Gana el fantasma, { $ghost } a { $own }
details-score = Puntos: { $score } en { $time }
details-attempt = Intento { $number }
details-sum-of-best = Suma de tus mejores parciales: { $time }
details-this-run = Esta partida
details-old-best = Récord previo

## The coach

coach-trap = { $count ->
    [one] Te encerraste { $count } paso antes del choque
   *[other] Te encerraste { $count } pasos antes del choque
}
coach-maybe-trap = { $count ->
    [one] Tenías salida { $count } paso antes del choque, y quizá después
   *[other] Tenías salida { $count } pasos antes del choque, y quizá después
}
coach-missed-turn = Ir { $way } te habría salvado
coach-wrong-turn = El error fue ir { $way }
coach-with-rule = { $verdict }: { $rule }
coach-smaller-side = elegiste el lado más pequeño
coach-closed-loop = cerraste un lazo con la cabeza dentro
coach-follow-tail = sigue tu cola
habit-wall = Sueles chocar con muros. Prueba más lento
habit-smaller-side = Sueles ir al lado pequeño. Practica con acertijos
habit-closed-loop = Sueles encerrarte en un lazo. Practica con acertijos
habit-left-tail = Sueles perder tu cola. Practica con acertijos
way-up = hacia arriba
way-down = hacia abajo
way-left = a la izquierda
way-right = a la derecha

## Practice from that move

practice = Práctica
practice-rewinding = Rebobinando
trial = Prueba
practice-from = Desde el paso { $step }
practice-try = Intentar
practice-slow = Lento
practice-fast = Rápido
slower = Más lento
slowest = Muy lento
full-speed = Normal
played-slower = más lento, al { $speed }
practice-way-out = Solución
practice-hide = Ocultar
practice-at-ring = { $verdict } (mira el círculo).
practice-won = Partida ganada.
practice-escaped = Escapaste. Sigue jugando si quieres.
practice-later-crash = Ese choque fue después de escapar.
practice-failed = Por ahí no. Prueba las veces que quieras.
practice-stay-alive = Ahora, sobrevive.
practice-no-score = No da puntos.

## The cards of the menu

menu-journey = Treinta etapas. Siguiente: { $stage }.
menu-daily = #{ $number }: { $name }.
menu-puzzles = Sin reloj. Cómelo todo con el mínimo de pasos.
menu-custom = Dieciséis variantes y tu propio tablero.
menu-party = Hasta cuatro serpientes: amigos o rivales.
menu-best-elsewhere = { $speed } tiene récord aparte. En { $other } tienes { $best }.
menu-at-speed = { $about } Ritmo: { $speed }.
menu-best = { $game }: récord { $best }

## The journey's map, and its prizes

journey-stage = { $number }. { $name }: { $state }
journey-open = Abierta
journey-locked = Bloqueada
journey-how-to-open = Se abre al superar una de las dos etapas anteriores.
skin-blossom = Pétalos
skin-coral = Coral
skin-birch = Abedul
skin-bones = Huesitos
skin-frost = Escarcha
skin-golden = Dorada
skin-ember = Brasa
skin-moon = Luna
prize-skin = Nueva piel: { $skin }
prize-wear = Ponértela
prize-take-off = Quitártela
prize-garden = Más allá del seto se oye el mar.
prize-edge = La costa queda atrás y los árboles te rodean.
prize-wood = El bosque se abre. Algo te espera junto a la reja.
prize-haunt = Por fin amanece, y asoma una montaña.
prize-finale = Fin del viaje
prize-finale-about = Del jardín a la cima. Con todos los oros ganas otra piel.
prize-all-gold = Todo de oro
prize-all-gold-about = Treinta etapas, y ninguna por mejorar.
prize-week = Siete días seguidos. Con treinta ganas otra piel.
prize-month = Treinta días sin faltar ni uno.

## The daily

daily-number = Reto #{ $number }
daily-one-twist = { $twist } { $place }
daily-two-twists = { $one } y { $other } { $place }
maze-pillars-place = entre los pilares
maze-corners-place = por las esquinas
maze-lanes-place = en los carriles
maze-cross-place = en el cruce
maze-gates-place = ante las puertas
maze-rooms-place = por las salas
maze-orchard-place = en el huerto
maze-pinwheel-place = en el molinete
maze-islands-place = en las islas
maze-citadel-place = en la ciudadela
maze-spiral-place = en la espiral
daily-first-try = Primer intento: { $result }
daily-waiting = El reto de hoy te espera.
daily-next-hours = { $count ->
    [one] Próximo reto en { $count } hora
   *[other] Próximo reto en { $count } horas
}
daily-next-minutes = { $count ->
    [one] Próximo reto en { $count } minuto
   *[other] Próximo reto en { $count } minutos
}
days = { $count ->
    [one] { $count } día
   *[other] { $count } días
}
streak = { $count ->
    [one] Racha: { $count } día
   *[other] Racha: { $count } días
}
streak-none = Una medalla hoy inicia tu racha
calendar-day = { $date }: { $name }.
calendar-past = Un día pasado no recupera la racha.
calendar-no-medal = Sin medalla
calendar-streak = Racha { $count }

## Text that is copied, to be posted

share-advice = Para abrirlo, cópialo y pulsa Ctrl+V en iced-snake:
share-eaten = { $count ->
    [one] { $count } bocado
   *[other] { $count } bocados
}
share-first-try = al primer intento
share-tries = { $count ->
    [one] { $count } intento
   *[other] { $count } intentos
}
share-puzzle = Acertijo de iced-snake: { $name }
share-match = Mira el duelo
share-autopilot = con autopiloto
share-practice = en práctica

## Settings

setting-theme = Tema
theme-night = Noche
theme-night-about = Azul grisáceo, con serpiente vistosa.
theme-meadow = Pradera
theme-meadow-about = Claro y verde.
theme-candy = Caramelo
theme-candy-about = Blanco y rosa, con contornos.
theme-lcd = LCD
theme-lcd-about = Un teléfono de los 90: píxeles oscuros sobre gris verdoso.
theme-contrast = Contraste
theme-contrast-about = Al menos 7:1, con contornos gruesos.
setting-language = Idioma
setting-system = Del sistema
setting-zoom = Tamaño de todo
setting-colours = Tus colores
setting-one-of = { $number } de { $count }
setting-pattern = Tu estampado
setting-skin = Piel
setting-no-skin = Ninguna
setting-scenery = Paisaje
setting-no-scenery = Ninguno
setting-scenery-about = Cualquier lugar que visitaste en el viaje.
setting-volume = Volumen
setting-sound = Sonido
setting-speed-about = Para Clásico, Arcade, Cacería y Sprint.
setting-steering = Control
setting-keys = Teclas…
setting-pad = Flechas táctiles
setting-reduced-motion = Menos movimiento
setting-grid = Cuadrícula
setting-frame-rate = FPS
setting-full-screen = Pantalla completa
setting-save-backup = Guardar una copia
setting-load-backup = Cargar una copia
setting-load-backup-about = Solo se suma a lo que ya tienes.

## The form for a custom game or a party

form-more = Más…
form-type = Teclear
form-open-board = Despejado
form-contest = Modalidad
form-survival = Sobrevivir
form-race = Llegar a { $foods }
form-target = Meta
form-no-target = Ninguna
sprint-board = Tablero
sprint-small = Pequeño
sprint-standard = Estándar
sprint-large = Grande
sprint-all = Todas
eat = Comer { $foods }
form-players = Jugadores
form-rivals = Rivales
form-skill = Dificultad
form-width = Ancho
form-height = Alto
form-apples = Manzanas
form-set-by-maze = { $cells }, por el laberinto
your-best = Tu récord: { $best }

## The editor of mazes and puzzles

editor-my-maze = Mi laberinto
editor-my-puzzle = Mi acertijo
editor-copy-of = { $name } (copia)
editor-name = Nombre
editor-begin = Partir de…
editor-remove-row = Eliminar…
editor-mirror-across = Espejo horizontal
editor-mirror-down = Espejo vertical
editor-begin-heading = Partir de
editor-blank = Tablero vacío
editor-unsaved = Sin guardar
editor-wall = Muro
editor-apple = Manzana
editor-snake = Serpiente
editor-pen = Lápiz
editor-start = Nacer aquí
editor-tools = Opciones
editor-draw = Dibujar
editor-redo = Rehacer
editor-save = Guardar
editor-replace = Reemplazar
editor-remove = Eliminar
editor-keep-both = Ambos
editor-how = Arrastra para dibujar, borrar o mover la serpiente.
editor-needs-apples = Coloca una manzana.
editor-needs-body = Dibuja el cuerpo desde la cabeza.
editor-sealed = Sin acceso
editor-dead-ends = Sin salida
editor-gaps = Pasos estrechos
editor-discard-question = ¿Descartar «{ $name }» sin guardar?
editor-replace-question = ¿Reemplazar el contenido de { $file }?
editor-remove-question = ¿Eliminar { $name }?
editor-cell = Fila { $row }, columna { $column }: { $tile }
editor-on-floor = suelo
editor-on-wall = muro
editor-on-apple = manzana
editor-on-snake = serpiente
editor-naming = Cambio de nombre

## Choosing keys

keys-note = Las teclas van por posición. En solitario sirven los dos primeros grupos.
keys-player = Jugador
keys-listening = Pulsa una tecla o Esc
keys-reset = Restablecer todas las teclas
keys-swap = Permutar
keys-taken = { $key } ya mueve { $slot }. Permuta las dos o prueba otra.
keys-reserved = El juego necesita esa tecla. Prueba otra.
keys-cannot-steer = Esa tecla no sirve para girar. Prueba otra.

## What a key steers: the $slot of keys-taken and mistake-taken

slot-up = al jugador { $number } hacia arriba
slot-down = al jugador { $number } hacia abajo
slot-left = al jugador { $number } a la izquierda
slot-right = al jugador { $number } a la derecha

## Saved runs

saves-none = No hay más partidas guardadas.
saves-question = ¿Descartar esta partida ({ $game })?
saves-detail = Inicio: { $begun }; pausa en { $time }

## Scores

scores-none = Aún no hay récords. ¡A comer manzanas!
scores-clear = Borrar
scores-question = ¿Borrar todos los récords de «{ $game }»?
scores-show-seeds = Semillas y retos
scores-hide-seeds = Ocultar semillas
scores-entry = { $rank }. { $score } en { $time }, { $date }
scores-chart = Evolución de tu récord
scores-chart-seconds = Tus victorias, en segundos
scores-attempts = { $count ->
    [one] { $date }, tras { $count } intento
   *[other] { $date }, tras { $count } intentos
}

## Watching a replay

watch = Repetición
watch-play = Reproducir
watch-step = Paso
watch-lost-here = Ver el error
watch-playing = Reproduciendo
watch-finished = Fin
watch-paused = En pausa — Paso { $step } de { $steps }

## A run or a maze that was pasted

pasted-challenge = Desafío
pasted-match = Un duelo
pasted-by-autopilot = { $game }, con autopiloto
pasted-in-practice = { $game }, en práctica
pasted-watch = Ver
pasted-keep = Guardar
pasted-edit = Editar
pasted-maze = Laberinto pegado
pasted-puzzle = Acertijo pegado

## Notices

notice-unplayable = No se puede jugar esa partida: { $cause }.
unplayable = Así no se puede jugar: { $cause }.
notice-false-run = Esa partida no es válida: { $cause }.
notice-no-replay = No hay repetición de esa partida.
notice-race-of-match = Solo puedes competir con partidas de una serpiente.
notice-stage-not-open = La etapa { $number } sigue bloqueada. Supera una de las dos anteriores.
notice-bad-code = No se puede abrir lo que pegaste: { $cause }.
notice-puzzle-not-open = Resuelve un acertijo anterior de esta serie y se abrirá otro.
notice-copied = Copiado.
notice-copied-until-quit = Copiado. Pégalo antes de salir.
notice-saved = Se guardó como { $file }.
notice-removed = Se ha eliminado { $file }.
notice-backup-loaded = Se ha cargado { $file }.
notice-backup-partly-loaded = Solo se ha podido cargar parte de { $file }.
notice-no-backup = No hay copia de seguridad en { $folder }. Pon una ahí.
notice-empty-app = Esta app empieza vacía. Para traer tus récords del navegador, guarda allí una copia desde los ajustes.
notice-no-home = No hay carpeta personal, así que no se guarda nada. Indica una con ICED_SNAKE_HOME.
notice-set-aside = { $file } se apartó como { $aside } porque { $cause }.
notice-unreadable = { $file } se deja como está y no se usa: { $cause }.
notice-unwritable = No se pudo guardar { $file }: { $cause }.
notice-unopened = No se pudo abrir { $file }: { $cause }.
notice-left-out = { $file } no está en la copia: { $cause }.
notice-garbled = Solo se ha podido leer parte de { $file }: { $cause }.
notice-changed = { $file } ha cambiado y se deja como está.
notice-run-taken = Esa partida está abierta en otra ventana o ya avanzó.
notice-timeout = El disco no responde.
notice-mistake = settings.toml, línea { $line }: { $cause }.
notice-mistake-in-setting = settings.toml, línea { $line }: { $setting }: { $cause }.

## What is wrong with a file

file-absent = el archivo no existe
file-too-large = es demasiado grande: el límite es de { $mebibytes } MiB
file-read-only = es de solo lectura
file-locked = otra ventana está usando su archivo .lock
file-dead-link = es un enlace a { $path }, que no existe
file-browser-full = el navegador no tiene más espacio
file-browser-blocked = el navegador no deja que esta página guarde nada
file-denied = no hay permiso
file-disk-full = no queda espacio en el disco
file-disk-read-only = el disco es de solo lectura
file-is-folder = es una carpeta
file-not-in-folder = parte de su ruta no es una carpeta
file-exists = el archivo ya existe
file-empty = está vacío
file-cut = está incompleto
file-damaged = está dañado: { $report }
file-foreign = es otro tipo de archivo
file-newer = es de una versión más reciente del juego
file-run-over = su partida ya terminó
file-has-mistake = tiene un error que hay que corregir antes
file-encoding = no es texto UTF-8; vuelve a guardarlo como UTF-8

## What is wrong with a code

code-absent = no contiene ningún código; los códigos empiezan por `icedsnake`
code-cut = el código está incompleto
code-altered = el código está alterado o le falta una parte
code-too-large = el código es demasiado grande: el límite es de { $mebibytes } MiB
code-of-run = es el código de una partida
code-of-maze = es el código de un laberinto
code-of-puzzle = es el código de un acertijo

## What is wrong with a run or with its rules

run-too-long = declara una duración absurda
run-false = sus giros no llevan al resultado que declara
rules-no-loop = el laberinto no tiene un circuito para la serpiente
rules-no-room-for-snakes = { $count ->
    [one] en el tablero no cabe { $count } serpiente
   *[other] en el tablero no caben { $count } serpientes
}
rules-no-room-for-apples = { $count ->
    [one] en el tablero no cabe { $count } manzana
   *[other] en el tablero no caben { $count } manzanas
}
rules-no-room-for-twist = el tablero no tiene sitio para { $twist }
rules-no-room-for-numbers = el tablero es muy pequeño para Cacería
rules-target = en este tablero la meta no puede pasar de { $most }
rules-out-of-range = un número de sus reglas está fuera de rango
rules-at-odds = sus reglas son incompatibles
clash-two-foods = { $one } y { $other } cambian la comida
clash-needs-apples = { $one } necesita manzanas y { $other } las cambia
clash-soft-body = en Zen no hay cuentas sólidas
clash-crowd = { $twist } es para una sola serpiente
clash-fireflies = las luciérnagas piden 1 sola manzana

## What is wrong with a maze's file

grid-at-line = línea { $line }: { $cause }
grid-at-column = línea { $line }, columna { $column }: { $cause }
grid-tab = un tabulador no tiene ancho fijo; usa espacios o puntos
grid-second-head = hay otra `@`; la primera está en la línea { $line }
grid-unknown = no se reconoce el carácter { $character }
grid-no-end = falta `end` después de `start`
grid-second-start = hay otro `start`; solo cabe un laberinto por archivo
grid-empty = no hay cuadrícula
grid-is-puzzle = es un acertijo, no un laberinto
grid-no-head = falta una `@` para la cabeza
grid-no-apples = falta un `*` para una manzana
grid-no-body = falta una línea como `body=LLD` para el cuerpo
grid-second-body = hay otro `body=`; solo cabe un acertijo por archivo
grid-bad-segment = el segmento { $number } del cuerpo no está en una casilla libre
grid-covered-apple = una manzana no está en una casilla libre
grid-side = cada lado debe medir de { $least } a { $most } casillas

## What is wrong with a line of the settings

mistake-no-such-setting = ese ajuste no existe
mistake-misplaced = sube esta línea por encima de [keys]
mistake-no-such-slot = se esperaba de player1 a player4, con up, down, left y right
mistake-no-such-key = no hay ninguna tecla llamada { $key }
mistake-reserved = { $key } es una tecla reservada del juego
mistake-taken = { $key } ya mueve { $slot }
mistake-not-in = se esperaba un número entero entre { $least } y { $most }
mistake-not-one-of = los valores válidos son { $values }
mistake-no-speed = se esperaba slow, normal, fast o de 30 a 1000 milisegundos por paso

## The mazes that come with the game

maze-pillars = Pilares
maze-corners = Esquinas
maze-lanes = Carriles
maze-cross = Cruce
maze-gates = Puertas
maze-rooms = Salas
maze-orchard = Huerto
maze-pinwheel = Molinete
maze-islands = Islas
maze-citadel = Ciudadela
maze-spiral = Espiral
maze-labyrinth = Gran laberinto

## The journey

chapter-1 = El jardín
stage-1 = Primeros bocados
stage-1-idea = Ve hacia las manzanas. Aquí nada te hace daño.
stage-2 = La cerca
stage-2-idea = Ahora el borde va en serio, y tu cola también.
stage-3 = Fruta madura
stage-3-idea = Cinco manzanas a la vez: elige el orden para no dar pasos de más.
stage-4 = Entre flores
stage-4-idea = Los muros son tan duros como el borde. Rodea las flores.
stage-5 = Escarabajos
stage-5-idea = Cada cinco manzanas sale un escarabajo. Da puntos, pero el reloj no para.
stage-6 = El invernadero
stage-6-idea = Manzanas dentro y fuera, y una puerta en cada muro.

chapter-2 = La orilla
stage-7 = La vuelta al mundo
stage-7-idea = Sal por un lado y entra por el otro.
stage-8 = La gran muralla
stage-8-idea = Este muro no tiene puerta: solo se pasa dando la vuelta por detrás.
stage-9 = La madriguera
stage-9-idea = Entra por un aro y sal por el otro, con el mismo rumbo.
stage-10 = Cuesta abajo
stage-10-idea = Cada pez te acelera un poco más.
stage-11 = Puertas traseras
stage-11-idea = Dos atajos a la vez: los aros y los huecos de la cerca.
stage-12 = Cuatro esquinas
stage-12-idea = Cuatro salas unidas solo por los bordes, y tú cada vez más veloz.

chapter-3 = El bosque salvaje
stage-13 = Hongo venenoso
stage-13-idea = El hongo mata, y cambia de lugar con cada baya.
stage-14 = Maleza
stage-14-idea = Cada dos bayas surge un muro. No te quedes sin espacio.
stage-15 = En aprietos
stage-15-idea = Un claro pequeño y una serpiente larga: pliégate con cuidado.
stage-16 = Los abedules
stage-16-idea = Mira bien entre los troncos: ahí se esconde el hongo.
stage-17 = El vado
stage-17-idea = Un solo paso, y estrecho. No te topes ahí con tu cola.
stage-18 = El viejo roble
stage-18-idea = Brotan muros y hongos bajo el árbol más viejo del bosque.

chapter-4 = Tierra embrujada
stage-19 = Se oyen pasos
stage-19-idea = Un monstruo persigue tu cabeza. Es lento, así que no pares.
stage-20 = Nueve vidas
stage-20-idea = Cacería: come los nueve números. Mientras creces, vas despacio.
stage-21 = Lápidas
stage-21-idea = El monstruo también tiene que rodear los muros. Deja siempre uno en medio.
stage-22 = Escalofrío
stage-22-idea = Despista al monstruo por un aro. Te seguirá, pero tardará.
stage-23 = Hora de brujas
stage-23-idea = Un peligro te sigue, y el otro te espera.
stage-24 = La cripta
stage-24-idea = Cacería entre tumbas, con un hongo. Saca ventaja antes de comer números altos.

chapter-5 = Las alturas
stage-25 = Sin aliento
stage-25-idea = El único obstáculo es la velocidad. Gira con tiempo.
stage-26 = Curvas cerradas
stage-26-idea = Curva tras curva: pulsa las dos teclas y cada una esperará su turno.
stage-27 = Derrumbe
stage-27-idea = Más rápido con cada bocado, y no dejan de caer rocas.
stage-28 = Cueva de hielo
stage-28-idea = Pasillos de una casilla de ancho. Elige la salida antes de entrar.
stage-29 = El yeti
stage-29-idea = Te sigue a través de los bordes, y la nieve te va cercando.
stage-30 = La cima
stage-30-idea = Todo lo aprendido, en una sola montaña.

## Puzzles

puzzle = Acertijo
puzzle-numbered = { $number }. { $name }
set-order = Orden
set-tail = Colas
set-room = Salas
set-wrap = Bordes
set-own = Tuyos
mark-solved = Resuelto
mark-star = Estrella
puzzle-new = Nuevo acertijo
puzzle-new-about = Dibuja uno y envíaselo a alguien.
puzzle-make = Dibujar
puzzle-aim = Come todas las manzanas con el mínimo de pasos.
puzzle-how = Desliza para moverte y come todas las manzanas.
puzzle-stuck = No hay salida. Deshaz o reinicia.
spoken-offer = { $key } describe el tablero
spoken-size = Filas 1 a { $rows }, columnas 1 a { $columns }
spoken-wraps = Los bordes se unen
spoken-walls = La fila { $row } tiene muros en { $columns }
spoken-apples = La fila { $row } tiene manzanas en { $columns }
spoken-body = Desde la cabeza, el cuerpo va { $ways }
spoken-head = Cabeza en la fila { $row }, columna { $column }
spoken-ate = Manzana comida. Quedan: { $count }
spoken-blocked = Por ahí no se puede
spoken-wall = muro
spoken-snake = cuerpo
spoken-apple = manzana
spoken-free = libre
puzzle-solved = ¡Resuelto!
puzzle-star = ¡Perfecto!
puzzle-star-about = En el par y sin pistas.
puzzle-hinted = En el par. Sin pistas, ganas una estrella.
puzzle-over-par = { $count ->
    [one] La estrella se gana en { $count } paso.
   *[other] La estrella se gana en { $count } pasos.
}
par = Par { $moves }
par-searching = Pensando…
par-no-solution = No tiene solución.
par-too-hard = Demasiado difícil de comprobar.
hint-move = Ve { $way }.
hint-move-over-par = Ve { $way }. Ya no puedes lograr el par.
hint-undo = { $count ->
    [one] Desde aquí no tiene solución. Deshaz { $count } paso.
   *[other] Desde aquí no tiene solución. Deshaz { $count } pasos.
}
hint-undo-at-most = { $count ->
    [one] Deshaz { $count } paso y tendrá solución.
   *[other] Deshaz { $count } pasos y tendrá solución.
}
hint-unknown = Demasiado difícil para dar pistas.

## The forty puzzles

puzzle-1 = Primer desvío
puzzle-1-idea = Hay manzanas que deben ser las últimas.
puzzle-2 = Tres en línea
puzzle-2-idea = Empieza la fila por un extremo.
puzzle-3 = Encrucijada
puzzle-3-idea = El centro puede esperar.
puzzle-4 = Llave
puzzle-4-idea = Por el tramo largo no hay vuelta atrás.
puzzle-5 = Dos salas
puzzle-5-idea = Termina una sala antes de pasar a la otra.
puzzle-6 = Escalera de mano
puzzle-6-idea = Sáltate un peldaño y déjalo para la vuelta.
puzzle-7 = Corazón
puzzle-7-idea = Elige el sentido que termina en la punta.
puzzle-8 = Mariposa
puzzle-8-idea = Visita las dos alas antes de posarte.
puzzle-9 = Cuatro torres
puzzle-9-idea = Come algunas, rodea una torre y vuelve.
puzzle-10 = Templo
puzzle-10-idea = Busca la última manzana y piensa hacia atrás.
puzzle-11 = Anillo
puzzle-11-idea = Tu cola se aparta justo a tiempo.
puzzle-12 = El ocho
puzzle-12-idea = Una vuelta entera es segura mientras no comas.
puzzle-13 = Canasta
puzzle-13-idea = Dale tiempo a tu cola para salir de la canasta.
puzzle-14 = Anteojos
puzzle-14-idea = Cada manzana retrasa tu cola un paso.
puzzle-15 = Rotonda
puzzle-15-idea = Sal del círculo y vuelve a entrar detrás de tu cola.
puzzle-16 = Ventana
puzzle-16-idea = Sigue el marco hasta que el centro quede libre.
puzzle-17 = Cadena
puzzle-17-idea = Entra en cada eslabón por el lado que te deje salir.
puzzle-18 = Candado
puzzle-18-idea = Sigue tu cola hasta que te abra el camino.
puzzle-19 = Patio
puzzle-19-idea = Da un rodeo mientras tu cola sale del patio.
puzzle-20 = Nudo
puzzle-20-idea = Cada lazo que cierres debe abrirse a tiempo.
puzzle-21 = Despensa
puzzle-21-idea = No dejes atrás ni una manzana.
puzzle-22 = Botella
puzzle-22-idea = No hay salida: deja espacio para girar.
puzzle-23 = Pilar
puzzle-23-idea = Enróscate en el pilar sin tapar la puerta.
puzzle-24 = Taza
puzzle-24-idea = Vacía la taza de modo que salgas por el asa.
puzzle-25 = Reloj de arena
puzzle-25-idea = Lo que baja ya no vuelve a subir.
puzzle-26 = Casa
puzzle-26-idea = Deja libre un camino al tejado.
puzzle-27 = Peine
puzzle-27-idea = Sube por un lado del diente y baja por el otro.
puzzle-28 = Máscara
puzzle-28-idea = Llena un lado y deja un camino hacia el otro.
puzzle-29 = Corona
puzzle-29-idea = Al final cubrirás todas las casillas.
puzzle-30 = Mesa redonda
puzzle-30-idea = Cada vuelta deja menos espacio a la siguiente.
puzzle-31 = Puerta trasera
puzzle-31-idea = Sal por un lado y entra por el otro.
puzzle-32 = Cuatro esquinas
puzzle-32-idea = Las cuatro esquinas son una sola sala.
puzzle-33 = Escalones
puzzle-33-idea = El escalón de abajo lleva al de arriba.
puzzle-34 = Franjas
puzzle-34-idea = Cada franja es un anillo.
puzzle-35 = Dos mitades
puzzle-35-idea = A la otra mitad se llega por detrás.
puzzle-36 = Molinete
puzzle-36-idea = Cada aspa lleva a la de enfrente.
puzzle-37 = Ladrillos
puzzle-37-idea = Cada fila larga es un circuito.
puzzle-38 = Celosía
puzzle-38-idea = Las manzanas de bordes opuestos son vecinas.
puzzle-39 = Caminos cruzados
puzzle-39-idea = El centro no es el único cruce.
puzzle-40 = Globo terráqueo
puzzle-40-idea = Los polos se tocan, y los extremos del ecuador también.

## The web page around the game

page-loading = Cargando Snake
page-too-old = Este navegador no puede ejecutar Snake, que necesita WebAssembly con SIMD. Usa uno más reciente.
page-not-loaded = No se pudo cargar Snake. Revisa la conexión y recarga la página.
page-not-started = Este navegador no pudo iniciar Snake. Prueba con uno más reciente.
page-stopped = Snake se detuvo por un error. Recarga la página para seguir desde lo último que se guardó.
page-copy-by-hand = El navegador no dejó que el juego copiara esto. Cópialo desde aquí.
page-text-to-copy = Texto para copiar
page-done = Listo
page-paste-by-hand = El navegador no dejó que el juego leyera el portapapeles. Pega el enlace aquí.
