### Brazilian Portuguese. Model-translated from en.ftl; no native speaker has checked it.
###
### Terms: run = partida, best = recorde, score = pontos, stage = fase, journey = jornada,
### daily = (desafio) diário, streak = sequência, medal = medalha, ghost = fantasma,
### replay = replay (to watch one: rever), maze = labirinto, twist = variação, wrap = sem borda,
### rival = rival, round = rodada, match = disputa, race = corrida, target = meta,
### puzzle = enigma, par = ideal, move = jogada, step = passo, cell = casa, hint = dica,
### undo = desfazer, skin = pele, autopilot = autopiloto, seed = semente.
###
### CLDR counts zero as "one", but Brazilians say "0 dias": hence the [0] variants.

language-name = Português
title = Snake — { $state }

## Numbers, dates and lists

stopwatch = { $minutes }:{ $seconds },{ $tenths }
decimal = { $whole },{ $fraction }
percent = { $number }%
size = { $width }x{ $height }
list = { $first }, { $next }
date-numeric = { $day }/{ $month }/{ $year }
date-and-time = { $date } às { $hour }:{ $minute }
date-day = { $day } de { $month }
date-weekday = { $weekday }, { $date }
date-month = { $month } { $year }
month-after-day = { $month ->
    [1] jan
    [2] fev
    [3] mar
    [4] abr
    [5] mai
    [6] jun
    [7] jul
    [8] ago
    [9] set
    [10] out
    [11] nov
   *[12] dez
}
month-alone = { $month ->
    [1] Jan
    [2] Fev
    [3] Mar
    [4] Abr
    [5] Mai
    [6] Jun
    [7] Jul
    [8] Ago
    [9] Set
    [10] Out
    [11] Nov
   *[12] Dez
}
weekday = { $weekday ->
    [1] Seg
    [2] Ter
    [3] Qua
    [4] Qui
    [5] Sex
    [6] Sáb
   *[7] Dom
}

## Keys

key-space = Espaço
key-enter = Enter
key-delete = Del
key-escape = Esc
key-tab = Tab
key-control = Ctrl
key-command = Cmd
key-shift = Shift

## Keys that steer

key-any = Uma tecla
key-insert = Insert
key-home = Home
key-end = End
key-page-up = PageUp
key-page-down = PageDown
key-numpad = Num { $digit }
key-set-arrows = Setas
key-set-numpad = Teclado num.

## Buttons and hints on many screens

back = Voltar
cancel = Cancelar
move = Mover
change = Mudar
choose = Escolher
copy = Copiar
paste = Colar
quit = Sair
play = Jogar
pause = Pausar
resume = Retomar
discard = Descartar
replay = Rever
race-it = Competir
take-over = Assumir

## Screens

menu = Menu
menu-continue = Continuar
journey = Jornada
puzzles = Enigmas
editor = Editor
calendar = Calendário
autopilot = Autopiloto
scores = Recordes
settings = Ajustes
keys = Teclas
saves = Jogos salvos
twists = Variações
opening = Abrindo

## Rows and questions

row-value = { $label }: { $value }
on = sim
off = não
question-keep = Manter
question-warning = Não dá para desfazer.

## Games

mode-classic = Clássico
mode-classic-about = Coma maçãs, cresça e encha o tabuleiro.
mode-arcade = Arcade
mode-arcade-about = A cada maçã, mais rapidez e mais pontos.
mode-chase = Fuga
mode-chase-about = Coma nove números antes que o monstro pegue você.
sprint = Sprint
daily = Diário
daily-of = Diário { $date }
party = Festa
custom = Do seu jeito
stage = Fase { $number }
maze = Labirinto
score = Pontos: { $score }
beat-score = Supere { $score }
beat-time = Supere { $time }

## Twists

twist-wrap = Sem borda
twist-wrap-detail = sem borda
twist-wrap-about = Saia por um lado e volte pelo outro.
twist-walls = Muros
twist-walls-detail = muros
twist-walls-about = A cada duas maçãs, surge um muro.
twist-portals = Portais
twist-portals-detail = portais
twist-portals-about = Entre por um anel e saia pelo outro.
twist-bonus = Bônus
twist-bonus-detail = bônus
twist-bonus-about = A cada cinco maçãs, um bichinho que vale 5.
twist-poison = Veneno
twist-poison-detail = veneno
twist-poison-about = Um cogumelo mortal se move a cada maçã.
twist-peaceful = Zen
twist-peaceful-detail = zen
twist-peaceful-about = Nada mata, e dá para cruzar o próprio corpo.
twist-speedup = Turbo
twist-speedup-detail = turbo
twist-speedup-about = A cada maçã, mais rapidez e mais pontos.
twist-monster = Monstro
twist-monster-detail = monstro
twist-monster-about = Um monstro caça sua cabeça.
twist-swap = Troca
twist-swap-detail = troca
twist-swap-about = A cada mordida, sua cauda vira a cabeça.
twist-mirror = Espelho
twist-mirror-detail = espelho
twist-mirror-about = Seu reflexo também come. Não toque nele.
twist-beads = Contas
twist-beads-detail = contas
twist-beads-about = Só as contas são sólidas. Passe entre elas.
twist-stone = Pedra
twist-stone-detail = pedra
twist-stone-about = Cada mordida petrifica seu rastro por um tempo.
twist-pairs = Pares
twist-pairs-detail = pares
twist-pairs-about = Morda uma maçã e saia pela gêmea.
twist-wings = Asas
twist-wings-detail = asas
twist-wings-about = As maçãs voam. Corte o caminho delas.
twist-crates = Caixotes
twist-crates-detail = caixotes
twist-crates-about = Empurre o caixote até a marca.
twist-lasso = Laço
twist-lasso-detail = laço
twist-lasso-about = Cerque vaga-lumes. Dois valem 4; três, 9.
twists-tick = Combinar
twists-surprise = Surpresa

## Items of a list that describes a game

detail-slow = lento
detail-normal = normal
detail-fast = rápido
detail-apples = { $count ->
    [0] { $count } maçãs
    [one] { $count } maçã
   *[other] { $count } maçãs
}
detail-target = meta { $foods }
detail-race = corrida até { $foods }
detail-players = { $count ->
    [0] { $count } jogadores
    [one] { $count } jogador
   *[other] { $count } jogadores
}
detail-easy-rivals = { $count ->
    [one] { $count } rival fácil
   *[other] { $count } rivais fáceis
}
detail-normal-rivals = { $count ->
    [one] { $count } rival normal
   *[other] { $count } rivais normais
}
detail-hard-rivals = { $count ->
    [one] { $count } rival difícil
   *[other] { $count } rivais difíceis
}
detail-seed = semente { $seed }
detail-won = vitória
detail-contacts = { $count ->
    [0] { $count } contatos
    [one] { $count } contato
   *[other] { $count } contatos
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
medal-bronze = Bronze
medal-silver = Prata
medal-gold = Ouro
pattern-stripe = Listra
pattern-spots = Pintas
pattern-bands = Faixas
pattern-diamonds = Losangos
pattern-plain = Lisa
steering-four-key = 4 teclas
steering-two-key = 2 teclas
direction-up = Cima
direction-down = Baixo
direction-left = Esquerda
direction-right = Direita

## Players

player = Jogador { $number }
player-short = J{ $number }
player-you = Você
player-out = { $name }: fora

## The computer's snakes

rival-easy-1 = Minhoca
rival-easy-2 = Paçoca
rival-easy-3 = Pitoco
rival-normal-1 = Molinha
rival-normal-2 = Churros
rival-normal-3 = Fuzuê
rival-hard-1 = Jararaca
rival-hard-2 = Cascavel
rival-hard-3 = Sucuri

## The labels of the figures above the board

figure-score = Pontos
figure-eaten = Comeu
figure-best = Recorde
figure-ghost = Fantasma
figure-moves = Jogadas
figure-par = Ideal
figure-level = Nível
figure-contacts = Contatos
figure-time = Tempo

## The same figures in the title

figure = { $name } { $value }
figure-racing = { $figure }, comeu { $eaten }
figure-out = { $figure }, fora

## How a run ended

ending-target = Meta alcançada.
ending-numbers = Você comeu os nove números.
ending-full = O tabuleiro está cheio.
ending-no-room = Não cabe mais comida.
ending-autopilot-crashed = O autopiloto bateu.
ending-autopilot-stuck = O autopiloto não tem como seguir.
ending-wall = Você bateu no muro.
ending-own-body = Você bateu no próprio corpo.
ending-other-snake = Você bateu em outra cobra.
ending-toadstool = Você comeu o cogumelo.
ending-monster = O monstro pegou você.
ending-stone = Você bateu numa pedra.
ending-reflection = Você bateu no seu reflexo.
ending-given-up = Você encerrou a partida.

## The board's state, in the title

state-rewinding = Rebobinando
state-ready = Tudo pronto
state-playing = Jogando
state-paused = Em pausa
state-lost = Fim de jogo
state-won = Você venceu
title-round = Rodada { $number }
title-draw = Empate
title-stuck = Sem saída
title-ghost = Fantasma { $score }, vantagem { $lead }

## Buttons beside the board

again = De novo
retry = Repetir
restart = Reiniciar
rematch = Revanche
next = Avançar
skip = Pular
your-turn = Sua vez
show-me = Ver como
map = Mapa
details = Detalhes
challenge = Desafiar
rewind = Rebobinar
end-run = Encerrar
route = Rota
mute = Sem som
unmute = Com som
undo = Desfazer
hint = Dica
done = Pronto

## Before and during a run

aim-chase = Coma os nove antes que o monstro pegue sua cabeça. Bordas e corpo não machucam.
aim-contact = Contato: ele toca seu corpo. Só desempata.
aim-sprint = Coma { $foods }, contra o relógio.
aim-sprint-keys = Uma direção começa. { $key } reinicia a qualquer hora.
aim-race = Coma { $foods } antes dos outros. Bater custa { $cost }. Vence quem levar { $rounds ->
    [one] { $rounds } rodada
   *[other] { $rounds } rodadas
}.
aim-survival = Sobreviva aos outros. Vence quem levar { $rounds ->
    [one] { $rounds } rodada
   *[other] { $rounds } rodadas
}.
steer-swipe = Deslize para guiar.
steer-swipe-first = O jogador 1 desliza. Os outros precisam de um teclado.
steer-keys = { $first } ou { $second } para guiar.
steer-two-keys = Esquerda e direita viram a cobra.
steer-gamepad = Guie com o direcional ou o analógico.
paused = Em pausa
playing-no-record = Esta partida não vale recorde.
playing-ghost = fantasma
playing-muted = sem som
playing-tap-for-sound = Toque aqui para ter som
split = Comeu { $foods } em { $time }

## After a run: headings

result-lost = Fim de jogo
result-won = Você venceu!
result-autopilot-won = Autopiloto venceu
result-challenge-won = Desafio vencido!
result-challenge-lost = O fantasma vence
result-challenge-tied = Empate
result-record = Novo recorde!
result-first-score = Primeiro recorde!
result-bronze = Medalha de bronze!
result-silver = Medalha de prata!
result-gold = Medalha de ouro!
result-streak = { $count } dias seguidos!
result-chapter = Capítulo vencido!
result-journey = Você chegou lá!
result-all-gold = Ouro em tudo!
result-match-won = { $name } venceu!
result-match-ended = Fim da disputa
result-round-won = { $name } leva a rodada { $round }
result-round-drawn = Rodada { $round }: empate

## After a run: lines

result-no-record = Autopiloto: não vale recorde
result-stage-not-open = Sem medalha: a fase { $number } está fechada
result-more = { $count ->
    [one] Faltou { $count }
   *[other] Faltaram { $count }
}
result-farthest = Seu máximo: { $count }
result-farthest-now = Sua melhor tentativa
result-try-slower = Mais lento também vale medalha
result-beats-score = Seu recorde era { $score }
result-beats-time = Seu recorde era { $time }
result-best-time = Seu melhor tempo é { $time }
result-gold-takes = Para o ouro: { $time }
result-ghost-beaten = Você venceu o fantasma: { $own } a { $ghost }
result-ghost-tied = Empate com o fantasma
result-ghost-wins = O fantasma venceu: { $ghost } a { $own }
details-score = Pontos: { $score } em { $time }
details-attempt = Tentativa { $number }
details-sum-of-best = Soma das melhores parciais: { $time }
details-this-run = Esta partida
details-old-best = Recorde antigo

## The coach

coach-trap = { $count ->
    [one] Você ficou sem saída { $count } jogada antes de bater
   *[other] Você ficou sem saída { $count } jogadas antes de bater
}
coach-maybe-trap = { $count ->
    [one] Havia saída { $count } jogada antes de bater, e talvez até depois
   *[other] Havia saída { $count } jogadas antes de bater, e talvez até depois
}
coach-missed-turn = Virar { $way } teria salvado você
coach-wrong-turn = O erro foi virar { $way }
coach-with-rule = { $verdict }: { $rule }
coach-smaller-side = você entrou no lado menor
coach-closed-loop = sua cabeça ficou dentro do laço
coach-follow-tail = siga sua cauda
habit-wall = Você bate muito em paredes. Vá mais devagar
habit-smaller-side = Você entra muito no lado menor. Treine nos enigmas
habit-closed-loop = Você se fecha muito em laços. Treine nos enigmas
habit-left-tail = Você perde muito a cauda. Treine nos enigmas
way-up = para cima
way-down = para baixo
way-left = para a esquerda
way-right = para a direita

## Practice from that move

practice = Treino
practice-rewinding = Rebobinando
trial = Teste
practice-from = Desde o passo { $step }
practice-try = Tentar
practice-slow = Lento
practice-fast = Rápido
slower = Mais lento
slowest = Bem lento
full-speed = Normal
played-slower = mais lento, a { $speed }
practice-way-out = Ver saída
practice-hide = Ocultar
practice-at-ring = { $verdict }, ali no círculo.
practice-won = O jogo está ganho.
practice-escaped = Você escapou. Continue, se quiser.
practice-later-crash = Essa batida foi depois de você escapar.
practice-failed = Por aí não. Tente quantas vezes quiser.
practice-stay-alive = Agora, sobreviva.
practice-no-score = Não vale pontos.

## The cards of the menu

menu-journey = Trinta fases. Próxima: { $stage }.
menu-daily = #{ $number }: { $name }.
menu-puzzles = Sem relógio. Coma tudo no mínimo de jogadas.
menu-custom = Dezesseis variações e seu tabuleiro.
menu-party = Até quatro cobras: amigos ou rivais.
menu-best-elsewhere = { $speed } tem recordes à parte. No ritmo { $other }, o seu é { $best }.
menu-at-speed = { $about } Ritmo: { $speed }.
menu-best = { $game }: Recorde { $best }

## The journey's map, and its prizes

journey-stage = { $number }. { $name }: { $state }
journey-open = Liberada
journey-locked = Bloqueada
journey-how-to-open = Conclua uma das duas fases anteriores para liberar esta.
skin-blossom = Florida
skin-coral = Coral
skin-birch = Bétula
skin-bones = Ossos
skin-frost = Geada
skin-golden = Dourada
skin-ember = Brasa
skin-moon = Lua
prize-skin = Nova pele: { $skin }
prize-wear = Vestir
prize-take-off = Tirar
prize-garden = Além da cerca viva, já dá para ouvir o mar.
prize-edge = A praia ficou para trás, e a mata vai se fechando.
prize-wood = A mata se abre. Alguma coisa espera no portão.
prize-haunt = Enfim amanhece, e há uma montanha à frente.
prize-finale = Fim da jornada
prize-finale-about = Do jardim ao topo. Ouro em tudo vale mais uma pele.
prize-all-gold = Ouro em tudo
prize-all-gold-about = Trinta fases, e nada mais a melhorar.
prize-week = Sete dias seguidos. Com trinta, você ganha outra pele.
prize-month = Trinta dias sem perder nenhum.

## The daily

daily-number = Diário #{ $number }
daily-one-twist = { $twist } { $place }
daily-two-twists = { $one } e { $other } { $place }
maze-pillars-place = entre os Pilares
maze-corners-place = pelas Esquinas
maze-lanes-place = nas Alamedas
maze-cross-place = na Encruzilhada
maze-gates-place = nos Portões
maze-rooms-place = pelas Salas
maze-orchard-place = no Pomar
maze-pinwheel-place = no Cata-Vento
maze-islands-place = nas Ilhas
maze-citadel-place = na Fortaleza
maze-spiral-place = na Espiral
daily-first-try = Primeira tentativa: { $result }
daily-waiting = O desafio de hoje espera por você.
daily-next-hours = { $count ->
    [one] Novo desafio em { $count } hora
   *[other] Novo desafio em { $count } horas
}
daily-next-minutes = { $count ->
    [0] Novo desafio em { $count } minutos
    [one] Novo desafio em { $count } minuto
   *[other] Novo desafio em { $count } minutos
}
days = { $count ->
    [0] { $count } dias
    [one] { $count } dia
   *[other] { $count } dias
}
streak = { $count ->
    [0] Sequência: { $count } dias
    [one] Sequência: { $count } dia
   *[other] Sequência: { $count } dias
}
streak-none = Medalha hoje abre uma sequência
calendar-day = { $date }: { $name }.
calendar-past = Dias passados não salvam a sequência.
calendar-no-medal = Sem medalha
calendar-streak = Sequência { $count }

## Text that is copied, to be posted

share-advice = Para abrir, copie isto e aperte Ctrl+V no iced-snake:
share-eaten = comi { $count }
share-first-try = de primeira
share-tries = { $count ->
    [one] { $count } tentativa
   *[other] { $count } tentativas
}
share-puzzle = Enigma do iced-snake: { $name }
share-match = Assista à disputa
share-autopilot = no autopiloto
share-practice = no treino

## Settings

setting-theme = Tema
theme-night = Noite
theme-night-about = Cinza-azulado escuro, com cobra em cor viva.
theme-meadow = Campo
theme-meadow-about = Claro e verde.
theme-candy = Doce
theme-candy-about = Branco e rosa, com contornos.
theme-lcd = LCD
theme-lcd-about = Celular dos anos 90: pixels escuros em tela esverdeada.
theme-contrast = Contraste
theme-contrast-about = No mínimo 7:1, com contornos grossos.
setting-language = Idioma
setting-system = Do sistema
setting-zoom = Tamanho de tudo
setting-colours = Cores da cobra
setting-one-of = { $number } de { $count }
setting-pattern = Estampa da cobra
setting-skin = Pele
setting-no-skin = Nenhuma
setting-scenery = Cenário
setting-no-scenery = Nenhum
setting-scenery-about = Qualquer lugar já alcançado na jornada.
setting-volume = Volume
setting-sound = Som
setting-speed-about = Para Clássico, Arcade, Fuga e Sprint.
setting-steering = Controle
setting-keys = Teclas…
setting-pad = Setas na tela
setting-reduced-motion = Menos animação
setting-grid = Grade
setting-frame-rate = Taxa de quadros
setting-full-screen = Tela cheia
setting-save-backup = Salvar backup
setting-load-backup = Carregar backup
setting-load-backup-about = Só acrescenta ao que já existe.

## The form for a custom game or a party

form-more = Mais…
form-type = Digitar
form-open-board = Campo livre
form-contest = Disputa
form-survival = Resta um
form-race = Corrida: { $foods }
form-target = Meta
form-no-target = Nenhuma
sprint-board = Tabuleiro
sprint-small = Pequeno
sprint-standard = Padrão
sprint-large = Grande
sprint-all = Todas
eat = Comer { $foods }
form-players = Jogadores
form-rivals = Rivais
form-skill = Dificuldade
form-width = Largura
form-height = Altura
form-apples = Maçãs
form-set-by-maze = { $cells }, pelo labirinto
your-best = Seu recorde: { $best }

## The editor of mazes and puzzles

editor-my-maze = Meu labirinto
editor-my-puzzle = Meu enigma
editor-copy-of = { $name } (cópia)
editor-name = Nome
editor-begin = Usar modelo…
editor-remove-row = Remover…
editor-mirror-across = Espelho horizontal
editor-mirror-down = Espelho vertical
editor-begin-heading = Modelos
editor-blank = Em branco
editor-unsaved = Não salvo
editor-wall = Muro
editor-apple = Maçã
editor-snake = Cobra
editor-pen = Caneta
editor-start = Largada
editor-tools = Opções
editor-draw = Desenhar
editor-redo = Refazer
editor-save = Salvar
editor-replace = Substituir
editor-remove = Remover
editor-keep-both = Ambos
editor-how = Arraste para desenhar, apagar ou mover a cobra.
editor-needs-apples = Coloque uma maçã.
editor-needs-body = Desenhe o corpo a partir da cabeça.
editor-sealed = Sem acesso
editor-dead-ends = Becos sem saída
editor-gaps = Vãos de uma casa
editor-discard-question = { $name } não foi salvo. Descartar?
editor-replace-question = Substituir o conteúdo de { $file }?
editor-remove-question = Remover { $name }?
editor-cell = Linha { $row }, coluna { $column }: { $tile }
editor-on-floor = chão
editor-on-wall = muro
editor-on-apple = maçã
editor-on-snake = cobra
editor-naming = Dando nome

## Choosing keys

keys-note = Vale a posição da tecla. No jogo solo, os dois primeiros conjuntos funcionam.
keys-player = Jogador
keys-listening = Aperte uma tecla ou Esc
keys-reset = Redefinir as teclas de todos
keys-swap = Trocar
keys-taken = { $key } já move { $slot }. Troque as duas ou tente outra.
keys-reserved = O jogo precisa da tecla nessa posição. Tente outra.
keys-cannot-steer = Essa tecla não serve para guiar. Tente outra.

## What a key steers

slot-up = o jogador { $number } para cima
slot-down = o jogador { $number } para baixo
slot-left = o jogador { $number } para a esquerda
slot-right = o jogador { $number } para a direita

## Saved runs

saves-none = Não há outras partidas salvas.
saves-question = Descartar esta partida ({ $game })?
saves-detail = Começou em { $begun }, parou em { $time }

## Scores

scores-none = Nenhum recorde ainda. Vá comer uma maçã!
scores-clear = Apagar
scores-question = Apagar todos os recordes ({ $game })?
scores-show-seeds = Sementes/diários
scores-hide-seeds = Ocultar sementes
scores-entry = { $rank }. { $score } em { $time }, { $date }
scores-chart = Evolução do recorde
scores-chart-seconds = Suas vitórias, em segundos
scores-attempts = { $count ->
    [one] { $date }, após { $count } tentativa
   *[other] { $date }, após { $count } tentativas
}

## Watching a replay

watch = Replay
watch-play = Assistir
watch-step = Passo
watch-lost-here = Ver o erro
watch-playing = Reproduzindo
watch-finished = Fim
watch-paused = Em pausa — Passo { $step } de { $steps }

## A run or a maze that was pasted

pasted-challenge = Desafio
pasted-match = Uma disputa
pasted-by-autopilot = { $game }, no autopiloto
pasted-in-practice = { $game }, no treino
pasted-watch = Assistir
pasted-keep = Guardar
pasted-edit = Editar
pasted-maze = Labirinto colado
pasted-puzzle = Enigma colado

## Notices

notice-unplayable = Não dá para abrir esse jogo: { $cause }.
unplayable = Assim não dá para jogar: { $cause }.
notice-false-run = Essa partida não confere: { $cause }.
notice-no-replay = Não há replay dessa partida.
notice-race-of-match = Só dá para competir com partidas de uma cobra.
notice-stage-not-open = A fase { $number } está bloqueada. Conclua uma das duas anteriores.
notice-bad-code = Não dá para abrir o que foi colado: { $cause }.
notice-puzzle-not-open = Resolva um enigma anterior deste grupo para liberar mais um.
notice-copied = Copiado.
notice-copied-until-quit = Copiado. Cole antes de sair do jogo.
notice-saved = Salvo como { $file }.
notice-removed = { $file } foi removido.
notice-backup-loaded = { $file } foi carregado.
notice-backup-partly-loaded = Só foi possível carregar parte de { $file }.
notice-no-backup = Não há backup em { $folder }. Coloque um lá.
notice-empty-app = Este app começa vazio. Para trazer seus recordes do navegador, salve lá um backup nos ajustes.
notice-no-home = Não há pasta pessoal, então nada é salvo. Indique uma em ICED_SNAKE_HOME.
notice-set-aside = { $file } foi posto de lado como { $aside }, pois { $cause }.
notice-unreadable = { $file } fica como está e não será usado: { $cause }.
notice-unwritable = Erro ao salvar { $file }: { $cause }.
notice-unopened = Erro ao abrir { $file }: { $cause }.
notice-left-out = { $file } não está no backup: { $cause }.
notice-garbled = Só foi possível ler parte de { $file }: { $cause }.
notice-changed = { $file } mudou e fica como está.
notice-run-taken = Essa partida está aberta em outra janela ou já avançou.
notice-timeout = O disco não responde.
notice-mistake = settings.toml, linha { $line }: { $cause }.
notice-mistake-in-setting = settings.toml, linha { $line }: { $setting }: { $cause }.

## What is wrong with a file

file-absent = o arquivo não existe
file-too-large = é grande demais: o limite é { $mebibytes } MiB
file-read-only = é somente leitura
file-locked = outra janela está usando o arquivo .lock ao lado dele
file-dead-link = aponta para { $path }, que não existe
file-browser-full = o armazenamento do navegador está cheio
file-browser-blocked = o navegador não deixa esta página guardar nada
file-denied = a permissão foi negada
file-disk-full = não há espaço no dispositivo
file-disk-read-only = o sistema de arquivos é somente leitura
file-is-folder = é uma pasta
file-not-in-folder = parte do caminho não é uma pasta
file-exists = o arquivo já existe
file-empty = está vazio
file-cut = está incompleto
file-damaged = está danificado: { $report }
file-foreign = é outro tipo de arquivo
file-newer = vem de uma versão mais nova do jogo
file-run-over = a partida já terminou
file-has-mistake = tem um erro, que precisa ser corrigido antes
file-encoding = não é texto UTF-8; salve-o de novo como UTF-8

## What is wrong with a code

code-absent = não há código no texto; um código começa com `icedsnake`
code-cut = o código está incompleto
code-altered = o código foi alterado ou falta uma parte
code-too-large = o código é grande demais: o limite é { $mebibytes } MiB
code-of-run = é o código de uma partida
code-of-maze = é o código de um labirinto
code-of-puzzle = é o código de um enigma

## What is wrong with a run or with its rules

run-too-long = a duração declarada é absurda
run-false = as jogadas não levam ao resultado declarado
rules-no-loop = o labirinto não tem onde a cobra dar a volta
rules-no-room-for-snakes = { $count ->
    [one] não cabe { $count } cobra no tabuleiro
   *[other] não cabem { $count } cobras no tabuleiro
}
rules-no-room-for-apples = { $count ->
    [one] não cabe { $count } maçã no tabuleiro
   *[other] não cabem { $count } maçãs no tabuleiro
}
rules-no-room-for-twist = o tabuleiro não tem espaço para { $twist }
rules-no-room-for-numbers = o tabuleiro é pequeno demais para a Fuga
rules-target = neste tabuleiro, a meta máxima é { $most }
rules-out-of-range = um número das regras está fora dos limites
rules-at-odds = as regras não combinam entre si
clash-two-foods = { $one } e { $other } trocam a comida
clash-needs-apples = { $one } precisa de maçãs, e { $other } as troca
clash-soft-body = no Zen não há contas sólidas
clash-crowd = { $twist } é para uma cobra só
clash-fireflies = os vaga-lumes pedem 1 maçã só

## What is wrong with a maze's file

grid-at-line = linha { $line }: { $cause }
grid-at-column = linha { $line }, coluna { $column }: { $cause }
grid-tab = a tabulação não tem largura fixa; use espaços ou pontos
grid-second-head = há um segundo `@`; o primeiro está na linha { $line }
grid-unknown = o caractere { $character } é desconhecido
grid-no-end = falta um `end` depois do `start`
grid-second-start = há um segundo `start`; só cabe um labirinto por arquivo
grid-empty = não há grade
grid-is-puzzle = é um enigma, não um labirinto
grid-no-head = falta um `@` para a cabeça
grid-no-apples = falta um `*` para a maçã
grid-no-body = falta uma linha como `body=LLD` para o corpo da cobra
grid-second-body = há um segundo `body=`; só cabe um enigma por arquivo
grid-bad-segment = o segmento { $number } do corpo não está em casa livre
grid-covered-apple = uma maçã não está em casa livre
grid-side = cada lado deve ter de { $least } a { $most } casas

## What is wrong with a line of the settings

mistake-no-such-setting = esse ajuste não existe
mistake-misplaced = mova esta linha para antes de [keys]
mistake-no-such-slot = use de player1 a player4, com up, down, left e right
mistake-no-such-key = não existe tecla chamada { $key }
mistake-reserved = { $key } é uma tecla reservada do jogo
mistake-taken = { $key } já move { $slot }
mistake-not-in = use um número inteiro de { $least } a { $most }
mistake-not-one-of = use um destes valores: { $values }
mistake-no-speed = use slow, normal, fast ou de 30 a 1000 milissegundos por passo

## The mazes that come with the game

maze-pillars = Pilares
maze-corners = Esquinas
maze-lanes = Alamedas
maze-cross = Encruzilhada
maze-gates = Portões
maze-rooms = Salas
maze-orchard = Pomar
maze-pinwheel = Cata-Vento
maze-islands = Ilhas
maze-citadel = Fortaleza
maze-spiral = Espiral
maze-labyrinth = Labirinto

## The journey

chapter-1 = O Jardim
stage-1 = Primeiras Mordidas
stage-1-idea = Vá até as maçãs. Nada aqui machuca você.
stage-2 = A Cerca
stage-2-idea = Agora a borda é para valer, e a sua cauda também.
stage-3 = Chuva de Maçãs
stage-3-idea = Cinco maçãs de uma vez: escolha a ordem que não desperdiça passos.
stage-4 = Canteiros
stage-4-idea = Os muros são duros como a borda. Contorne os canteiros.
stage-5 = Caça ao Besouro
stage-5-idea = A cada cinco maçãs vem um besouro. Ele vale pontos, mas o relógio não para.
stage-6 = A Estufa
stage-6-idea = Maçãs dentro e fora, e uma porta em cada parede.

chapter-2 = A Beira-Mar
stage-7 = Volta ao Mundo
stage-7-idea = Saia por um lado e volte pelo outro.
stage-8 = A Muralha
stage-8-idea = Este muro não tem porta: o jeito é dar a volta por trás.
stage-9 = Toca do Coelho
stage-9-idea = Entre por um anel e saia pelo outro, na mesma direção.
stage-10 = Ladeira Abaixo
stage-10-idea = Cada peixe faz você acelerar um pouco.
stage-11 = Pelos Fundos
stage-11-idea = Dois atalhos de uma vez: os anéis e as brechas na cerca.
stage-12 = Quatro Cantos
stage-12-idea = Quatro salas ligadas só pelas bordas, e você vai ganhando embalo.

chapter-3 = A Mata Fechada
stage-13 = Cogumelo
stage-13-idea = O cogumelo mata, e muda de lugar a cada frutinha.
stage-14 = Matagal
stage-14-idea = A cada duas frutinhas, surge um muro. Deixe espaço para você.
stage-15 = Que Aperto!
stage-15-idea = Clareira pequena, cobra comprida: enrole-se com capricho.
stage-16 = Bosque de Bétulas
stage-16-idea = De olho nos troncos: o cogumelo se esconde entre eles.
stage-17 = A Travessia
stage-17-idea = Uma só passagem, e estreita. Não vá topar com a sua cauda nela.
stage-18 = O Velho Carvalho
stage-18-idea = Muros brotam e cogumelos se espalham sob a árvore mais antiga da mata.

chapter-4 = A Assombração
stage-19 = Passos no Escuro
stage-19-idea = Um monstro caça sua cabeça. Ele é lento, então não pare.
stage-20 = Noves Fora
stage-20-idea = Fuga: coma os nove números. Enquanto cresce, você anda devagar.
stage-21 = Lápides
stage-21-idea = O monstro também tem que contornar os muros. Deixe sempre um entre vocês.
stage-22 = Calafrio
stage-22-idea = Despiste o monstro por um anel. Ele vem atrás, mas demora.
stage-23 = Hora das Bruxas
stage-23-idea = Um perigo segue você, e o outro fica de tocaia.
stage-24 = A Cripta
stage-24-idea = Fuga entre túmulos, com um cogumelo. Abra vantagem antes dos números altos.

chapter-5 = A Montanha
stage-25 = Ar Rarefeito
stage-25-idea = Nada atrapalha, só a velocidade. Vire cedo.
stage-26 = Zigue-Zague
stage-26-idea = Curva atrás de curva: aperte as duas teclas, e cada uma espera a sua vez.
stage-27 = Pedras Rolando
stage-27-idea = Mais rápido a cada mordida, e as pedras não param de cair.
stage-28 = Caverna de Gelo
stage-28-idea = Túneis de uma casa de largura. Escolha a saída antes de entrar.
stage-29 = O Yeti
stage-29-idea = Ele segue você até pelas bordas, e a neve vai fechando o cerco.
stage-30 = O Topo
stage-30-idea = Tudo o que você aprendeu, em uma só montanha.

## Puzzles

puzzle = Enigma
puzzle-numbered = { $number }. { $name }
set-order = Ordem
set-tail = Caudas
set-room = Salas
set-wrap = Bordas
set-own = Seus
mark-solved = Resolvido
mark-star = Estrela
puzzle-new = Novo enigma
puzzle-new-about = Desenhe um e mande para alguém.
puzzle-make = Desenhar
puzzle-aim = Coma todas as maçãs no mínimo de jogadas.
puzzle-how = Deslize para mover e coma todas as maçãs.
puzzle-stuck = Sem saída. Desfaça ou reinicie.
spoken-offer = { $key } descreve o tabuleiro
spoken-size = Linhas 1 a { $rows }, colunas 1 a { $columns }
spoken-wraps = As bordas se ligam
spoken-walls = A linha { $row } tem paredes em { $columns }
spoken-apples = A linha { $row } tem maçãs em { $columns }
spoken-body = Da cabeça, o corpo segue { $ways }
spoken-head = Cabeça na linha { $row }, coluna { $column }
spoken-ate = Maçã comida. Restam: { $count }
spoken-blocked = Por aí não dá
spoken-wall = parede
spoken-snake = corpo
spoken-apple = maçã
spoken-free = livre
puzzle-solved = Resolvido!
puzzle-star = Perfeito!
puzzle-star-about = No ideal, e sem dica.
puzzle-hinted = No ideal. Sem dica, vale uma estrela.
puzzle-over-par = { $count ->
    [one] A estrela exige { $count } jogada.
   *[other] A estrela exige { $count } jogadas.
}
par = Ideal { $moves }
par-searching = Pensando…
par-no-solution = Não tem solução.
par-too-hard = Difícil demais de comprovar.
hint-move = Vá { $way }.
hint-move-over-par = Vá { $way }. Já não dá para fazer o ideal.
hint-undo = { $count ->
    [one] Daqui não tem solução. Desfaça { $count } jogada.
   *[other] Daqui não tem solução. Desfaça { $count } jogadas.
}
hint-undo-at-most = { $count ->
    [one] Desfazendo { $count } jogada, dá para resolver.
   *[other] Desfazendo { $count } jogadas, dá para resolver.
}
hint-unknown = Difícil demais para dar dica.

## The forty puzzles

puzzle-1 = Bifurcação
puzzle-1-idea = Certas maçãs têm que ficar por último.
puzzle-2 = Três em Linha
puzzle-2-idea = Comece a fileira pela ponta.
puzzle-3 = Encruzilhada
puzzle-3-idea = O meio pode esperar.
puzzle-4 = Chave
puzzle-4-idea = Pela haste não tem volta.
puzzle-5 = Duas Salas
puzzle-5-idea = Termine uma sala antes de passar para a outra.
puzzle-6 = Escada
puzzle-6-idea = Pule um degrau e passe por ele na volta.
puzzle-7 = Coração
puzzle-7-idea = Escolha o sentido que termina na ponta.
puzzle-8 = Borboleta
puzzle-8-idea = Visite as duas asas antes de pousar.
puzzle-9 = Quatro Torres
puzzle-9-idea = Coma algumas, contorne uma torre e volte.
puzzle-10 = Templo
puzzle-10-idea = Ache a última maçã e pense de trás para a frente.
puzzle-11 = Anel
puzzle-11-idea = Sua cauda sai da frente bem na hora.
puzzle-12 = Oito
puzzle-12-idea = A volta completa é segura enquanto você não comer.
puzzle-13 = Cesta
puzzle-13-idea = Dê tempo para a cauda sair da cesta.
puzzle-14 = Óculos
puzzle-14-idea = Cada maçã atrasa sua cauda em uma jogada.
puzzle-15 = Rotatória
puzzle-15-idea = Saia do círculo e volte logo atrás da sua cauda.
puzzle-16 = Janela
puzzle-16-idea = Fique na moldura até o meio ficar livre.
puzzle-17 = Corrente
puzzle-17-idea = Entre em cada elo pelo lado que deixa você sair.
puzzle-18 = Cadeado
puzzle-18-idea = Siga sua cauda até ela abrir caminho.
puzzle-19 = Pátio
puzzle-19-idea = Pegue o caminho longo enquanto a cauda sai do pátio.
puzzle-20 = Nó
puzzle-20-idea = Todo laço que você fecha tem que se abrir a tempo.
puzzle-21 = Despensa
puzzle-21-idea = Não deixe maçã para trás.
puzzle-22 = Garrafa
puzzle-22-idea = Não há saída, então deixe espaço para virar.
puzzle-23 = Pilar
puzzle-23-idea = Enrole-se no pilar e deixe a porta livre.
puzzle-24 = Caneca
puzzle-24-idea = Esvazie a caneca de modo a sair pela alça.
puzzle-25 = Ampulheta
puzzle-25-idea = O que desce não sobe mais.
puzzle-26 = Casa
puzzle-26-idea = Deixe um caminho aberto até o telhado.
puzzle-27 = Pente
puzzle-27-idea = Suba por um lado do dente e desça pelo outro.
puzzle-28 = Máscara
puzzle-28-idea = Preencha um lado e deixe passagem para o outro.
puzzle-29 = Coroa
puzzle-29-idea = No fim, você vai cobrir todas as casas.
puzzle-30 = Távola Redonda
puzzle-30-idea = Cada volta deixa menos espaço para a próxima.
puzzle-31 = Porta dos Fundos
puzzle-31-idea = Saia por um lado e volte pelo outro.
puzzle-32 = Quatro Cantos
puzzle-32-idea = Os quatro cantos são uma sala só.
puzzle-33 = Degraus
puzzle-33-idea = O degrau de baixo leva ao do topo.
puzzle-34 = Listras
puzzle-34-idea = Cada listra é um anel.
puzzle-35 = Duas Metades
puzzle-35-idea = O caminho para a outra metade é por trás.
puzzle-36 = Cata-Vento
puzzle-36-idea = Cada pá leva à do lado oposto.
puzzle-37 = Tijolos
puzzle-37-idea = Toda fileira comprida é um circuito.
puzzle-38 = Treliça
puzzle-38-idea = Maçãs em bordas opostas são vizinhas.
puzzle-39 = Caminhos Cruzados
puzzle-39-idea = O meio não é o único cruzamento.
puzzle-40 = Globo
puzzle-40-idea = Os polos se encontram, e as pontas do equador também.

## The web page around the game

page-loading = Carregando o Snake
page-too-old = Este navegador não roda o Snake, que precisa de WebAssembly com SIMD. Use um mais novo.
page-not-loaded = Não foi possível carregar o Snake. Verifique a conexão e recarregue a página.
page-not-started = Este navegador não conseguiu iniciar o Snake. Tente um mais novo.
page-stopped = O Snake parou por uma falha. Recarregue a página para continuar do último ponto salvo.
page-copy-by-hand = O navegador não deixou o jogo copiar isto. Copie daqui.
page-text-to-copy = Texto para copiar
page-done = Pronto
page-paste-by-hand = O navegador não deixou o jogo ler a área de transferência. Cole o link aqui.
