### French. Model-translated from en.ftl; no native speaker has checked it.
###
### The player is "tu". Terms, kept alike throughout:
### run = partie, best = record, score = score, stage = étape, journey = voyage,
### daily = défi (du jour), streak = série, medal = médaille, ghost = fantôme,
### replay = replay (to watch one: revoir), maze = labyrinthe, twist = variante,
### wrap = sans bord, rival = rival, round = manche, race = course (a ghost: affronter),
### puzzle = énigme, par = par, move = coup, hint = indice, undo = annuler, skin = peau,
### autopilot = pilote auto, seed = graine.

language-name = Français
title = Snake — { $state }

## Numbers, dates and lists

stopwatch = { $minutes }:{ $seconds },{ $tenths }
decimal = { $whole },{ $fraction }
percent = { $number } %
size = { $width }x{ $height }
list = { $first }, { $next }
date-numeric = { $day }/{ $month }/{ $year }
date-and-time = { $date } à { $hour }:{ $minute }
date-day = { $day ->
    [1] 1er { $month }
   *[other] { $day } { $month }
}
date-weekday = { $weekday } { $date }
date-month = { $month } { $year }
month-after-day = { $month ->
    [1] janv.
    [2] févr.
    [3] mars
    [4] avr.
    [5] mai
    [6] juin
    [7] juil.
    [8] août
    [9] sept.
    [10] oct.
    [11] nov.
   *[12] déc.
}
month-alone = { $month ->
    [1] Janv.
    [2] Févr.
    [3] Mars
    [4] Avril
    [5] Mai
    [6] Juin
    [7] Juil.
    [8] Août
    [9] Sept.
    [10] Oct.
    [11] Nov.
   *[12] Déc.
}
weekday = { $weekday ->
    [1] Lun.
    [2] Mar.
    [3] Mer.
    [4] Jeu.
    [5] Ven.
    [6] Sam.
   *[7] Dim.
}

## Keys, as printed on a keyboard

key-space = Espace
key-enter = Entrée
key-delete = Suppr
key-escape = Échap
key-tab = Tab
key-control = Ctrl
key-command = Cmd
key-shift = Maj

## Keys that steer

key-any = Une touche
key-insert = Inser
key-home = Début
key-end = Fin
key-page-up = Page préc.
key-page-down = Page suiv.
key-numpad = Pavé { $digit }
key-set-arrows = Flèches
key-set-numpad = Pavé num.

## Buttons and hints on many screens

back = Retour
cancel = Annuler
move = Naviguer
change = Changer
choose = Choisir
copy = Copier
paste = Coller
quit = Quitter
play = Jouer
pause = Pause
resume = Reprendre
discard = Supprimer
replay = Revoir
race-it = Affronter
take-over = Piloter

## Screens

menu = Menu
menu-continue = Continuer
journey = Voyage
puzzles = Énigmes
editor = Éditeur
calendar = Calendrier
autopilot = Pilote auto
scores = Scores
settings = Réglages
keys = Touches
saves = Mes parties
twists = Variantes
opening = Ouverture

## Rows and questions

row-value = { $label } : { $value }
on = oui
off = non
question-keep = Garder
question-warning = C’est irréversible.

## Games

mode-classic = Classique
mode-classic-about = Croque, grandis et remplis le plateau.
mode-arcade = Arcade
mode-arcade-about = À chaque pomme, plus vite et plus de points.
mode-chase = Poursuite
mode-chase-about = Mange neuf chiffres en échappant au monstre.
sprint = Sprint
daily = Défi du jour
daily-of = Défi du { $date }
party = Mêlée
custom = Sur mesure
stage = Étape { $number }
maze = Labyrinthe
score = Score { $score }
beat-score = Bats { $score }
beat-time = Bats { $time }

## Twists

twist-wrap = Sans bord
twist-wrap-detail = sans bord
twist-wrap-about = Sors d’un côté, reviens de l’autre.
twist-walls = Murs
twist-walls-detail = murs
twist-walls-about = Une pomme sur deux dresse un mur.
twist-portals = Portails
twist-portals-detail = portails
twist-portals-about = Entre par un anneau, ressors par l’autre.
twist-bonus = Bonus
twist-bonus-detail = bonus
twist-bonus-about = Toutes les cinq pommes, une bestiole à 5 points.
twist-poison = Poison
twist-poison-detail = poison
twist-poison-about = Un champignon mortel bouge à chaque pomme.
twist-peaceful = Zen
twist-peaceful-detail = zen
twist-peaceful-about = Rien ne tue, et tu peux te traverser.
twist-speedup = Turbo
twist-speedup-detail = turbo
twist-speedup-about = À chaque pomme, plus vite et plus de points.
twist-monster = Monstre
twist-monster-detail = monstre
twist-monster-about = Un monstre en veut à ta tête.
twist-swap = Bascule
twist-swap-detail = bascule
twist-swap-about = Après chaque repas, ta queue devient ta tête.
twist-mirror = Miroir
twist-mirror-detail = miroir
twist-mirror-about = Ton reflet mange aussi. Ne le touche pas.
twist-beads = Perles
twist-beads-detail = perles
twist-beads-about = Seules les perles sont dures. Passe entre elles.
twist-stone = Pierre
twist-stone-detail = pierre
twist-stone-about = Chaque repas pétrifie ta trace un moment.
twist-pairs = Paires
twist-pairs-detail = paires
twist-pairs-about = Croque une pomme, ressors par sa jumelle.
twist-wings = Ailes
twist-wings-detail = ailes
twist-wings-about = Les pommes volent. Coupe-leur la route.
twist-crates = Caisses
twist-crates-detail = caisses
twist-crates-about = Pousse la caisse sur la marque.
twist-lasso = Lasso
twist-lasso-detail = lasso
twist-lasso-about = Encercle les lucioles. Deux valent 4, trois 9.
twists-tick = Combiner
twists-surprise = Surprise

## Items of a list that describes a game

detail-slow = lent
detail-normal = normal
detail-fast = rapide
detail-apples = { $count ->
    [one] { $count } pomme
   *[other] { $count } pommes
}
detail-target = objectif { $foods }
detail-race = course à { $foods }
detail-players = { $count ->
    [one] { $count } joueur
   *[other] { $count } joueurs
}
detail-easy-rivals = { $count ->
    [one] { $count } rival novice
   *[other] { $count } rivaux novices
}
detail-normal-rivals = { $count ->
    [one] { $count } rival moyen
   *[other] { $count } rivaux moyens
}
detail-hard-rivals = { $count ->
    [one] { $count } rival expert
   *[other] { $count } rivaux experts
}
detail-seed = graine { $seed }
detail-won = gagnée
detail-contacts = { $count ->
    [one] { $count } contact
   *[other] { $count } contacts
}

## Values to choose from

speed = Vitesse
speed-slow = Lente
speed-normal = Normale
speed-fast = Rapide
speed-exact = { $milliseconds } ms
rate-max = max
skill-easy = Novice
skill-normal = Moyen
skill-hard = Expert
medal-bronze = Bronze
medal-silver = Argent
medal-gold = Or
pattern-stripe = Rayure
pattern-spots = Pois
pattern-bands = Anneaux
pattern-diamonds = Losanges
pattern-plain = Uni
steering-four-key = 4 touches
steering-two-key = 2 touches
direction-up = Haut
direction-down = Bas
direction-left = Gauche
direction-right = Droite

## Players

player = Joueur { $number }
player-short = J{ $number }
player-you = Toi
player-out = { $name } : K.-O.

## The computer's snakes

rival-easy-1 = Nouille
rival-easy-2 = Chipo
rival-easy-3 = Bouton
rival-normal-1 = Tortille
rival-normal-2 = Bretzel
rival-normal-3 = Zigzag
rival-hard-1 = Vipère
rival-hard-2 = Mamba
rival-hard-3 = Cobra

## The figures above the board

figure-score = Score
figure-eaten = Bouchées
figure-best = Record
figure-ghost = Fantôme
figure-moves = Coups
figure-par = Par
figure-level = Niveau
figure-contacts = Contacts
figure-time = Temps

## The same figures in the title

figure = { $name } { $value }
figure-racing = { $figure }, bouchées { $eaten }
figure-out = { $figure }, K.-O.

## How a run ended

ending-target = Objectif atteint.
ending-numbers = Les neuf chiffres sont mangés.
ending-full = Le plateau est plein.
ending-no-room = Plus de place pour la nourriture.
ending-autopilot-crashed = Le pilote auto s’est cogné.
ending-autopilot-stuck = Le pilote auto ne peut plus avancer.
ending-wall = Tu as heurté le mur.
ending-own-body = Tu as mordu ta queue.
ending-other-snake = Tu as heurté un autre serpent.
ending-toadstool = Tu as mangé le champignon.
ending-monster = Le monstre a eu ta peau.
ending-stone = Tu as heurté une pierre.
ending-reflection = Tu as heurté ton reflet.
ending-given-up = Tu as arrêté la partie.

## The board's state, in the title

state-rewinding = Retour en arrière
state-ready = Au départ
state-playing = En jeu
state-paused = En pause
state-lost = Perdu
state-won = Gagné
title-round = Manche { $number }
title-draw = Égalité
title-stuck = Bloqué
title-ghost = Fantôme { $score }, écart { $lead }

## Buttons beside the board

again = Rejouer
retry = Réessayer
restart = Relancer
rematch = Revanche
next = Suite
skip = Passer
your-turn = À toi
show-me = Démo
map = Carte
details = Détails
challenge = Défier
rewind = Reculer
end-run = Arrêter
route = Trajet
mute = Sans son
unmute = Avec son
undo = Annuler
hint = Indice
done = Terminé

## Before and during a run

aim-chase = Mange les neuf sans que le monstre touche ta tête. Bords et corps sont sans danger.
aim-contact = Contact : il touche ton corps. Cela départage.
aim-sprint = Manges-en { $foods }, contre la montre.
aim-sprint-keys = Une direction lance. { $key } recommence à tout moment.
aim-race = Manges-en { $foods } avant les autres. Un choc coûte { $cost }. Match en { $rounds ->
    [one] { $rounds } manche gagnante.
   *[other] { $rounds } manches gagnantes.
}
aim-survival = Survis aux autres. Match en { $rounds ->
    [one] { $rounds } manche gagnante.
   *[other] { $rounds } manches gagnantes.
}
steer-swipe = Glisse pour tourner.
steer-swipe-first = Le joueur 1 glisse le doigt. Il faut un clavier aux autres.
steer-keys = { $first } ou { $second } pour tourner.
steer-two-keys = Gauche et droite font virer le serpent.
steer-gamepad = Tourne avec la croix ou le stick.
paused = Pause
playing-no-record = Partie hors classement.
playing-ghost = fantôme
playing-muted = sans son
playing-tap-for-sound = Touche ici pour le son
split = { $foods } bouchées en { $time }

## After a run: headings

result-lost = Perdu !
result-won = Gagné !
result-autopilot-won = Le pilote gagne
result-challenge-won = Tu as fait mieux !
result-challenge-lost = Le fantôme gagne
result-challenge-tied = Ex æquo
result-record = Nouveau record !
result-first-score = Premier record !
result-bronze = À toi le bronze !
result-silver = À toi l’argent !
result-gold = À toi l’or !
result-streak = Série : { $count } jours !
result-chapter = Chapitre terminé !
result-journey = Tu as réussi !
result-all-gold = Tout en or !
result-match-won = { $name } gagne !
result-match-ended = Fin du match
result-round-won = Manche { $round } : { $name }
result-round-drawn = Manche { $round } : égalité

## After a run: lines

result-no-record = Pilote auto : pas de record
result-stage-not-open = Pas de médaille : étape { $number } encore fermée
result-more = Il en manquait { $count }
result-farthest = Au mieux : { $count }
result-farthest-now = Ton meilleur essai
result-try-slower = Plus lent, la médaille compte aussi
result-beats-score = Ancien record : { $score }
result-beats-time = Ancien record : { $time }
result-best-time = Ton record : { $time }
result-gold-takes = Pour l’or : { $time }
result-ghost-beaten = Tu bats le fantôme { $own } à { $ghost }
result-ghost-tied = Ex æquo avec le fantôme
result-ghost-wins = Le fantôme gagne { $ghost } à { $own }
details-score = Score { $score } en { $time }
details-attempt = Essai { $number }
details-sum-of-best = Somme de tes meilleurs segments : { $time }
details-this-run = Cette partie
details-old-best = Ancien record

## The coach

coach-trap = { $count ->
    [one] Le piège s’est fermé { $count } coup avant le choc
   *[other] Le piège s’est fermé { $count } coups avant le choc
}
coach-maybe-trap = { $count ->
    [one] Il restait une issue { $count } coup avant le choc, voire plus tard
   *[other] Il restait une issue { $count } coups avant le choc, voire plus tard
}
coach-missed-turn = Il fallait tourner { $way }
coach-wrong-turn = Il ne fallait pas tourner { $way }
coach-with-rule = { $verdict } : { $rule }
coach-smaller-side = tu as pris le plus petit côté
coach-closed-loop = ta tête est restée dans la boucle
coach-follow-tail = suis ta queue
habit-wall = Souvent un mur. Essaie plus lent
habit-smaller-side = Souvent le petit côté. Entraîne-toi aux énigmes
habit-closed-loop = Souvent une boucle. Entraîne-toi aux énigmes
habit-left-tail = Tu perds souvent ta queue. Essaie les énigmes
way-up = vers le haut
way-down = vers le bas
way-left = à gauche
way-right = à droite

## Practice from that move

practice = Entraînement
practice-rewinding = Retour arrière
trial = Test
practice-from = Depuis le pas { $step }
practice-try = Essayer
practice-slow = Lent
practice-fast = Rapide
slower = Plus lent
slowest = Très lent
full-speed = Normal
played-slower = ralenti à { $speed }
practice-way-out = Issue
practice-hide = Masquer
practice-at-ring = { $verdict } (case entourée).
practice-won = La partie est gagnée.
practice-escaped = Tu t’en sors ! Continue si tu veux.
practice-later-crash = Avant ce choc, tu avais trouvé l’issue.
practice-failed = Pas par là. Réessaie autant que tu veux.
practice-stay-alive = Reste en vie !
practice-no-score = Le score ne compte pas.

## The cards of the menu

menu-journey = Trente étapes. À suivre : { $stage }.
menu-daily = N° { $number } : { $name }.
menu-puzzles = Sans chrono. Mange tout en un minimum de coups.
menu-custom = Seize variantes, et ton propre plateau.
menu-party = Jusqu’à quatre serpents : amis ou rivaux.
menu-best-elsewhere = { $speed } : records à part. En mode { $other }, tu as { $best }.
menu-at-speed = { $about } Mode { $speed }.
menu-best = { $game } : record { $best }

## The journey's map, and its prizes

journey-stage = { $number }. { $name } : { $state }
journey-open = Ouverte
journey-locked = Verrouillée
journey-how-to-open = Pour l’ouvrir, finis l’une des deux étapes d’avant.
skin-blossom = Pétale
skin-coral = Corail
skin-birch = Bouleau
skin-bones = Squelette
skin-frost = Givre
skin-golden = Or fin
skin-ember = Braise
skin-moon = Lune
prize-skin = Peau gagnée : { $skin }
prize-wear = L’enfiler
prize-take-off = L’enlever
prize-garden = Derrière la haie, on entend la mer.
prize-edge = Le rivage s’éloigne et les arbres se resserrent.
prize-wood = Le bois s’éclaircit. Quelque chose attend à la grille.
prize-haunt = Enfin l’aube, et une montagne à l’horizon.
prize-finale = Fin du voyage
prize-finale-about = Du jardin à la cime. L’or partout te vaudra une peau de plus.
prize-all-gold = Tout en or
prize-all-gold-about = Trente étapes, et plus rien à améliorer.
prize-week = Sept jours de suite. À trente, une autre peau t’attend.
prize-month = Trente jours, sans en manquer un.

## The daily

daily-number = Défi n° { $number }
daily-one-twist = { $twist } { $place }
daily-two-twists = { $one } et { $other } { $place }
maze-pillars-place = entre les Piliers
maze-corners-place = dans les Recoins
maze-lanes-place = au fil des Allées
maze-cross-place = au Carrefour
maze-gates-place = devant les Portes
maze-rooms-place = à travers les Salles
maze-orchard-place = au Verger
maze-pinwheel-place = dans le Moulinet
maze-islands-place = sur les Îles
maze-citadel-place = à la Citadelle
maze-spiral-place = dans la Spirale
daily-first-try = Premier essai : { $result }
daily-waiting = Le défi du jour t’attend.
daily-next-hours = { $count ->
    [one] Prochain défi dans { $count } heure
   *[other] Prochain défi dans { $count } heures
}
daily-next-minutes = { $count ->
    [one] Prochain défi dans { $count } minute
   *[other] Prochain défi dans { $count } minutes
}
days = { $count ->
    [one] { $count } jour
   *[other] { $count } jours
}
streak = { $count ->
    [one] Série : { $count } jour
   *[other] Série : { $count } jours
}
streak-none = Une médaille, et la série débute
calendar-day = { $date } : { $name }.
calendar-past = Un jour passé ne répare pas une série.
calendar-no-medal = Pas de médaille
calendar-streak = Série { $count }

## Text that is copied, to be posted

share-advice = Pour l’ouvrir, copie ceci et fais Ctrl+V dans iced-snake :
share-eaten = { $count ->
    [one] { $count } bouchée
   *[other] { $count } bouchées
}
share-first-try = premier essai
share-tries = { $count ->
    [one] { $count } essai
   *[other] { $count } essais
}
share-puzzle = Énigme iced-snake : { $name }
share-match = Regarde le match
share-autopilot = en pilote auto
share-practice = à l’entraînement

## Settings

setting-theme = Thème
theme-night = Nuit
theme-night-about = Bleu-gris profond, serpent éclatant.
theme-meadow = Prairie
theme-meadow-about = Clair et verdoyant.
theme-candy = Bonbon
theme-candy-about = Blanc et rose, avec des contours.
theme-lcd = LCD
theme-lcd-about = Un mobile des années 90 : gros pixels sur gris-vert.
theme-contrast = Contraste
theme-contrast-about = Au moins 7:1, avec des contours épais.
setting-language = Langue
setting-system = Système
setting-zoom = Taille d’affichage
setting-colours = Couleur du serpent
setting-one-of = { $number } sur { $count }
setting-pattern = Motif du serpent
setting-skin = Peau
setting-no-skin = Aucune
setting-scenery = Décor
setting-no-scenery = Aucun
setting-scenery-about = Tout lieu déjà atteint pendant le voyage.
setting-volume = Volume
setting-sound = Son
setting-speed-about = Pour Classique, Arcade, Poursuite, Sprint.
setting-steering = Commandes
setting-keys = Touches…
setting-pad = Flèches à l’écran
setting-reduced-motion = Moins d’animations
setting-grid = Damier
setting-frame-rate = Images par seconde
setting-full-screen = Plein écran
setting-save-backup = Créer une copie
setting-load-backup = Charger une copie
setting-load-backup-about = Elle s’ajoute, sans rien effacer.

## The form for a custom game or a party

form-more = Plus…
form-type = Saisir
form-open-board = Champ libre
form-contest = Épreuve
form-survival = Survie
form-race = Course à { $foods }
form-target = Objectif
form-no-target = Aucun
sprint-board = Plateau
sprint-small = Petit
sprint-standard = Standard
sprint-large = Grand
sprint-all = Toutes
eat = Manger { $foods }
form-players = Joueurs
form-rivals = Rivaux
form-skill = Leur niveau
form-width = Largeur
form-height = Hauteur
form-apples = Pommes
form-set-by-maze = { $cells } (labyrinthe)
your-best = Ton record : { $best }

## The editor of mazes and puzzles

editor-my-maze = Mon labyrinthe
editor-my-puzzle = Mon énigme
editor-copy-of = { $name } (copie)
editor-name = Nom
editor-begin = Partir de…
editor-remove-row = Supprimer…
editor-mirror-across = Miroir horizontal
editor-mirror-down = Miroir vertical
editor-begin-heading = Partir de
editor-blank = Zéro
editor-unsaved = Non sauvé
editor-wall = Mur
editor-apple = Pomme
editor-snake = Serpent
editor-pen = Crayon
editor-start = Départ ici
editor-tools = Outils
editor-draw = Dessiner
editor-redo = Rétablir
editor-save = Sauver
editor-replace = Remplacer
editor-remove = Supprimer
editor-keep-both = Les deux
editor-how = Glisse pour tracer, effacer ou bouger le serpent.
editor-needs-apples = Place une pomme.
editor-needs-body = Dessine le corps depuis la tête.
editor-sealed = Cases isolées
editor-dead-ends = Impasses
editor-gaps = Passages étroits
editor-discard-question = Abandonner « { $name } » sans sauver ?
editor-replace-question = Remplacer le contenu de { $file } ?
editor-remove-question = Supprimer { $name } ?
editor-cell = Ligne { $row }, colonne { $column } : { $tile }
editor-on-floor = sol
editor-on-wall = mur
editor-on-apple = pomme
editor-on-snake = serpent
editor-naming = Saisie du nom

## Choosing keys

keys-note = Seule la place des touches compte. En solo, celles de J1 et J2 marchent.
keys-player = Joueur
keys-listening = Une touche, ou Échap
keys-reset = Rétablir toutes les touches
keys-swap = Échanger
keys-taken = { $key } dirige déjà { $slot }. Échange-les ou choisis-en une autre.
keys-reserved = Le jeu a besoin de cette touche. Choisis-en une autre.
keys-cannot-steer = Touche inutilisable. Choisis-en une autre.

## What a key steers

slot-up = J{ $number } vers le haut
slot-down = J{ $number } vers le bas
slot-left = J{ $number } à gauche
slot-right = J{ $number } à droite

## Saved runs

saves-none = Aucune autre partie sauvée.
saves-question = Supprimer cette partie ({ $game }) ?
saves-detail = Début le { $begun }, arrêt à { $time }

## Scores

scores-none = Pas encore de score. Va croquer une pomme.
scores-clear = Effacer
scores-question = Effacer tous les scores de « { $game } » ?
scores-show-seeds = Graines, défis
scores-hide-seeds = Sans les graines
scores-entry = { $rank }. { $score } en { $time }, { $date }
scores-chart = Ton record au fil du temps
scores-chart-seconds = Victoires, en secondes
scores-attempts = { $count ->
    [one] { $date }, après { $count } essai
   *[other] { $date }, après { $count } essais
}

## Watching a replay

watch = Replay
watch-play = Lecture
watch-step = Pas à pas
watch-lost-here = Perdu ici
watch-playing = Lecture
watch-finished = Terminé
watch-paused = Pause — Pas { $step } sur { $steps }

## A run or a maze that was pasted

pasted-challenge = Duel
pasted-match = Un match
pasted-by-autopilot = { $game }, en pilote auto
pasted-in-practice = { $game }, à l’entraînement
pasted-watch = Regarder
pasted-keep = Garder
pasted-edit = Modifier
pasted-maze = Labyrinthe reçu
pasted-puzzle = Énigme reçue

## Notices

notice-unplayable = Cette partie est injouable : { $cause }.
unplayable = Impossible de jouer : { $cause }.
notice-false-run = Cette partie n’est pas valide : { $cause }.
notice-no-replay = Cette partie n’a pas de replay.
notice-race-of-match = On ne peut affronter qu’une partie en solo.
notice-stage-not-open = L’étape { $number } est verrouillée. Finis l’une des deux d’avant.
notice-bad-code = Impossible d’ouvrir le texte collé : { $cause }.
notice-puzzle-not-open = Résous une énigme précédente de ce lot pour en ouvrir une autre.
notice-copied = Copié.
notice-copied-until-quit = Copié. Colle-le avant de quitter.
notice-saved = Sauvé sous { $file }.
notice-removed = { $file } a été supprimé.
notice-backup-loaded = { $file } a été chargé.
notice-backup-partly-loaded = Seule une partie de { $file } a pu être chargée.
notice-no-backup = Aucune copie de secours dans { $folder }. Déposes-en une.
notice-empty-app = Cette app démarre vide. Pour reprendre tes scores du navigateur, fais-y une sauvegarde dans les réglages.
notice-no-home = Sans dossier personnel, rien n’est sauvé. Indiques-en un avec ICED_SNAKE_HOME.
notice-set-aside = { $file } a été mis de côté sous le nom { $aside } : { $cause }.
notice-unreadable = { $file } est ignoré et laissé tel quel : { $cause }.
notice-unwritable = Impossible de sauver { $file } : { $cause }.
notice-unopened = Impossible d’ouvrir { $file } : { $cause }.
notice-left-out = { $file } n’est pas dans la copie : { $cause }.
notice-garbled = { $file } n’a pu être lu qu’en partie : { $cause }.
notice-changed = { $file } a changé et reste tel quel.
notice-run-taken = Cette partie est ouverte dans une autre fenêtre, ou a avancé.
notice-timeout = Le disque ne répond pas.
notice-mistake = settings.toml, ligne { $line } : { $cause }.
notice-mistake-in-setting = settings.toml, ligne { $line } : { $setting } : { $cause }.

## What is wrong with a file

file-absent = ce fichier n’existe pas
file-too-large = il est trop gros (limite de { $mebibytes } Mio)
file-read-only = il est en lecture seule
file-locked = une autre fenêtre détient son fichier .lock
file-dead-link = il pointe vers { $path }, qui n’existe pas
file-browser-full = le stockage du navigateur est plein
file-browser-blocked = le navigateur interdit tout stockage à cette page
file-denied = accès refusé
file-disk-full = le disque est plein
file-disk-read-only = le disque est en lecture seule
file-is-folder = c’est un dossier
file-not-in-folder = un élément du chemin n’est pas un dossier
file-exists = le fichier existe déjà
file-empty = il est vide
file-cut = il est tronqué
file-damaged = il est endommagé ({ $report })
file-foreign = c’est un autre type de fichier
file-newer = il vient d’une version plus récente du jeu
file-run-over = sa partie est terminée
file-has-mistake = il contient une erreur, à corriger d’abord
file-encoding = ce n’est pas du texte UTF-8 ; il faut le réenregistrer en UTF-8

## What is wrong with a code

code-absent = il n’y a pas de code ; un code commence par `icedsnake`
code-cut = le code est tronqué
code-altered = le code a été modifié, ou il en manque un bout
code-too-large = le code est trop long (limite de { $mebibytes } Mio)
code-of-run = c’est le code d’une partie
code-of-maze = c’est le code d’un labyrinthe
code-of-puzzle = c’est le code d’une énigme

## What is wrong with a run or with its rules

run-too-long = la durée annoncée est absurde
run-false = les virages ne mènent pas au résultat annoncé
rules-no-loop = le labyrinthe n’a aucune boucle où circuler
rules-no-room-for-snakes = { $count ->
    [one] le plateau est trop petit pour { $count } serpent
   *[other] le plateau est trop petit pour { $count } serpents
}
rules-no-room-for-apples = { $count ->
    [one] le plateau est trop petit pour { $count } pomme
   *[other] le plateau est trop petit pour { $count } pommes
}
rules-no-room-for-twist = le plateau n’a pas de place pour { $twist }
rules-no-room-for-numbers = le plateau est trop petit pour la Poursuite
rules-target = sur ce plateau, l’objectif ne peut pas dépasser { $most }
rules-out-of-range = un nombre des règles est hors limites
rules-at-odds = les règles sont incompatibles
clash-two-foods = { $one } et { $other } remplacent tous deux les pommes
clash-needs-apples = { $one } veut des pommes, { $other } les remplace
clash-soft-body = en Zen, aucune perle n’est dure
clash-crowd = { $twist } se joue à un seul serpent
clash-fireflies = les lucioles demandent 1 seule pomme

## What is wrong with a maze's file

grid-at-line = ligne { $line } : { $cause }
grid-at-column = ligne { $line }, colonne { $column } : { $cause }
grid-tab = une tabulation n’a pas de largeur fixe ; mets des espaces ou des points
grid-second-head = un second `@` ; le premier est à la ligne { $line }
grid-unknown = caractère inconnu { $character }
grid-no-end = `start` n’est pas suivi de `end`
grid-second-start = un second `start` ; un seul labyrinthe par fichier
grid-empty = il n’y a pas de grille
grid-is-puzzle = c’est une énigme, pas un labyrinthe
grid-no-head = il manque un `@` pour la tête
grid-no-apples = il manque un `*` pour une pomme
grid-no-body = il manque une ligne comme `body=LLD` pour le corps du serpent
grid-second-body = un second `body=` ; une seule énigme par fichier
grid-bad-segment = le segment { $number } du corps n’est pas sur une case libre
grid-covered-apple = une pomme n’est pas sur une case libre
grid-side = un côté doit faire de { $least } à { $most } cases

## What is wrong with a line of the settings

mistake-no-such-setting = ce réglage n’existe pas
mistake-misplaced = remonte cette ligne au-dessus de [keys]
mistake-no-such-slot = il faut player1 à player4, avec up, down, left et right
mistake-no-such-key = aucune touche ne s’appelle { $key }
mistake-reserved = la touche { $key } est réservée au jeu
mistake-taken = { $key } dirige déjà { $slot }
mistake-not-in = il faut un nombre entier de { $least } à { $most }
mistake-not-one-of = il faut une valeur parmi { $values }
mistake-no-speed = il faut slow, normal, fast, ou de 30 à 1000 millisecondes par pas

## The mazes that come with the game

maze-pillars = Piliers
maze-corners = Recoins
maze-lanes = Allées
maze-cross = Carrefour
maze-gates = Portes
maze-rooms = Salles
maze-orchard = Verger
maze-pinwheel = Moulinet
maze-islands = Îles
maze-citadel = Citadelle
maze-spiral = Spirale
maze-labyrinth = Dédale

## The journey

chapter-1 = Le Jardin
stage-1 = Mise en bouche
stage-1-idea = Va vers les pommes. Ici, tu ne risques rien.
stage-2 = La clôture
stage-2-idea = Désormais, gare au bord, et gare à ta queue.
stage-3 = Pluie de pommes
stage-3-idea = Cinq pommes à la fois : trouve l’ordre qui évite les détours.
stage-4 = Plates-bandes
stage-4-idea = Les murs sont aussi durs que le bord. Contourne les massifs.
stage-5 = Petit scarabée
stage-5-idea = Toutes les cinq pommes, un scarabée. Il rapporte, mais le chrono tourne.
stage-6 = La serre
stage-6-idea = Des pommes dedans comme dehors, et une porte à chaque mur.

chapter-2 = Le Rivage
stage-7 = Tour du monde
stage-7-idea = Sors d’un côté et reviens de l’autre.
stage-8 = La grande muraille
stage-8-idea = Pas de porte dans ce mur : il faut passer par-derrière.
stage-9 = Le terrier
stage-9-idea = Entre par un anneau et ressors par l’autre, dans la même direction.
stage-10 = En roue libre
stage-10-idea = Chaque poisson te fait accélérer un peu.
stage-11 = Portes dérobées
stage-11-idea = Deux raccourcis à la fois : les anneaux et les trous de la clôture.
stage-12 = Les quatre coins
stage-12-idea = Quatre salles reliées par les bords seulement, et tu prends de la vitesse.

chapter-3 = Le Bois sauvage
stage-13 = L’amanite
stage-13-idea = Le champignon est mortel, et il bouge à chaque baie.
stage-14 = Broussailles
stage-14-idea = Une baie sur deux dresse un mur. Garde-toi de la place.
stage-15 = À l’étroit
stage-15-idea = Petite clairière, long serpent : replie-toi avec soin.
stage-16 = Les bouleaux
stage-16-idea = Ouvre l’œil : le champignon se cache entre les troncs.
stage-17 = Le gué
stage-17-idea = Un seul passage, très étroit. N’y croise pas ta queue.
stage-18 = Le vieux chêne
stage-18-idea = Murs et champignons poussent sous le plus vieil arbre du bois.

chapter-4 = Le Domaine hanté
stage-19 = Bruits de pas
stage-19-idea = Un monstre en veut à ta tête. Il est lent, mais ne traîne pas.
stage-20 = Neuf vies
stage-20-idea = Poursuite : mange les neuf chiffres. Grandir te ralentit.
stage-21 = Pierres tombales
stage-21-idea = Le monstre aussi doit contourner les murs. Gardes-en un entre vous.
stage-22 = Sueurs froides
stage-22-idea = Sème le monstre par un anneau. Il suivra, mais plus tard.
stage-23 = Minuit sonne
stage-23-idea = Un danger te suit, l’autre te guette.
stage-24 = La crypte
stage-24-idea = Poursuite entre tombes et champignon. Prends de l’avance pour les gros chiffres.

chapter-5 = Les Sommets
stage-25 = À bout de souffle
stage-25-idea = Aucun obstacle, sauf la vitesse. Tourne tôt.
stage-26 = Les lacets
stage-26-idea = Épingle sur épingle : enchaîne les deux touches, chacune attendra son tour.
stage-27 = Chute de pierres
stage-27-idea = Plus vite à chaque bouchée, et les rochers pleuvent.
stage-28 = Grotte de glace
stage-28-idea = Des couloirs d’une seule case. Repère la sortie avant d’entrer.
stage-29 = Le yéti
stage-29-idea = Il te suit même par les bords, et la neige gagne du terrain.
stage-30 = La cime
stage-30-idea = Tout ce que tu as appris, sur une seule montagne.

## Puzzles

puzzle = Énigme
puzzle-numbered = { $number }. { $name }
set-order = Ordre
set-tail = Queues
set-room = Salles
set-wrap = Bords
set-own = Perso
mark-solved = Résolue
mark-star = Étoile
puzzle-new = Nouvelle énigme
puzzle-new-about = Dessine la tienne et partage-la.
puzzle-make = Dessiner
puzzle-aim = Mange toutes les pommes en un minimum de coups.
puzzle-how = Glisse pour avancer et mange toutes les pommes.
puzzle-stuck = Plus aucun coup. Annule ou relance.
spoken-offer = { $key } décrit le plateau
spoken-size = Lignes 1 à { $rows }, colonnes 1 à { $columns }
spoken-wraps = Les bords se rejoignent
spoken-walls = La ligne { $row } a des murs en { $columns }
spoken-apples = La ligne { $row } a des pommes en { $columns }
spoken-body = Depuis la tête, le corps va { $ways }
spoken-head = Tête en ligne { $row }, colonne { $column }
spoken-ate = Pomme mangée. Reste : { $count }
spoken-blocked = C’est bloqué par là
spoken-wall = mur
spoken-snake = corps
spoken-apple = pomme
spoken-free = libre
puzzle-solved = Résolue !
puzzle-star = Parfait !
puzzle-star-about = Le par, sans indice.
puzzle-hinted = Le par ! Sans indice, il vaut une étoile.
puzzle-over-par = { $count ->
    [one] L’étoile se gagne en { $count } coup.
   *[other] L’étoile se gagne en { $count } coups.
}
par = Par { $moves }
par-searching = Réflexion…
par-no-solution = Il n’y a pas de solution.
par-too-hard = Trop complexe à vérifier.
hint-move = Va { $way }.
hint-move-over-par = Va { $way }. Le par n’est plus à ta portée.
hint-undo = { $count ->
    [one] Plus de solution d’ici. Annule { $count } coup.
   *[other] Plus de solution d’ici. Annule { $count } coups.
}
hint-undo-at-most = { $count ->
    [one] Annule { $count } coup, et il y aura une solution.
   *[other] Annule { $count } coups, et il y aura une solution.
}
hint-unknown = Trop complexe pour un indice.

## The forty puzzles

puzzle-1 = Premier choix
puzzle-1-idea = Certaines pommes ne se mangent qu’en dernier.
puzzle-2 = Brochette de trois
puzzle-2-idea = Attaque une rangée par un bout.
puzzle-3 = Carrefour
puzzle-3-idea = Le milieu peut attendre.
puzzle-4 = Clé
puzzle-4-idea = Pas de retour possible par la tige.
puzzle-5 = Deux-pièces
puzzle-5-idea = Finis une pièce avant de passer à l’autre.
puzzle-6 = Échelle
puzzle-6-idea = Saute un barreau, et prends-le au retour.
puzzle-7 = Cœur
puzzle-7-idea = Fais le tour dans le sens qui finit à la pointe.
puzzle-8 = Papillon
puzzle-8-idea = Visite les deux ailes avant de te poser.
puzzle-9 = Quatre tours
puzzle-9-idea = Manges-en un peu, contourne une tour et reviens.
puzzle-10 = Temple
puzzle-10-idea = Trouve la dernière pomme, puis raisonne à rebours.
puzzle-11 = Anneau
puzzle-11-idea = Ta queue s’écarte juste à temps.
puzzle-12 = Grand huit
puzzle-12-idea = Une boucle pleine est sûre tant que tu ne manges pas.
puzzle-13 = Panier
puzzle-13-idea = Laisse à ta queue le temps de quitter le panier.
puzzle-14 = Binocles
puzzle-14-idea = À chaque pomme, ta queue prend un coup de retard.
puzzle-15 = Rond-point
puzzle-15-idea = Quitte le cercle, puis rejoins-le derrière ta queue.
puzzle-16 = Fenêtre
puzzle-16-idea = Longe le cadre jusqu’à ce que le milieu se libère.
puzzle-17 = Chaîne
puzzle-17-idea = Prends chaque maillon du côté qui te laisse sortir.
puzzle-18 = Cadenas
puzzle-18-idea = Suis ta queue jusqu’à ce qu’elle ouvre la voie.
puzzle-19 = Cour intérieure
puzzle-19-idea = Fais le grand tour, le temps que ta queue quitte la cour.
puzzle-20 = Nœud
puzzle-20-idea = Chaque boucle fermée doit se rouvrir à temps.
puzzle-21 = Garde-manger
puzzle-21-idea = Ne laisse aucune pomme derrière toi.
puzzle-22 = Bouteille
puzzle-22-idea = Pas de sortie : garde de la place pour tourner.
puzzle-23 = Pilier
puzzle-23-idea = Enroule-toi autour du pilier sans bloquer la porte.
puzzle-24 = Tasse
puzzle-24-idea = Vide la tasse de façon à ressortir par l’anse.
puzzle-25 = Sablier
puzzle-25-idea = Ce qui descend ne remonte pas.
puzzle-26 = Maison
puzzle-26-idea = Garde un passage vers le toit.
puzzle-27 = Peigne
puzzle-27-idea = Monte d’un côté de la dent, descends de l’autre.
puzzle-28 = Masque
puzzle-28-idea = Remplis un côté, en gardant un accès à l’autre.
puzzle-29 = Couronne
puzzle-29-idea = À la fin, tu couvriras toutes les cases.
puzzle-30 = Table ronde
puzzle-30-idea = Chaque tour laisse moins de place au suivant.
puzzle-31 = Porte dérobée
puzzle-31-idea = Sors d’un côté et reviens de l’autre.
puzzle-32 = Quatre coins
puzzle-32-idea = Les quatre coins ne font qu’une salle.
puzzle-33 = Escalier
puzzle-33-idea = La marche du bas mène à celle du haut.
puzzle-34 = Rayures
puzzle-34-idea = Chaque rayure est un anneau.
puzzle-35 = Moitié-moitié
puzzle-35-idea = L’autre moitié se rejoint par-derrière.
puzzle-36 = Moulinet
puzzle-36-idea = Chaque pale mène à celle d’en face.
puzzle-37 = Briques
puzzle-37-idea = Chaque longue rangée est une boucle.
puzzle-38 = Treillis
puzzle-38-idea = Les pommes des bords opposés sont voisines.
puzzle-39 = Chassé-croisé
puzzle-39-idea = Le milieu n’est pas le seul croisement.
puzzle-40 = Globe
puzzle-40-idea = Les pôles se touchent, les bouts de l’équateur aussi.

## The web page around the game

page-loading = Chargement de Snake
page-too-old = Ce navigateur ne peut pas lancer Snake, qui exige WebAssembly avec SIMD. Il en faut un plus récent.
page-not-loaded = Impossible de charger Snake. Vérifie ta connexion et recharge la page.
page-not-started = Ce navigateur n’a pas pu lancer Snake. Essaie avec un plus récent.
page-stopped = Snake s’est arrêté sur une erreur. Recharge la page pour reprendre à la dernière sauvegarde.
page-copy-by-hand = Le navigateur n’a pas laissé le jeu copier ce texte. Copie-le d’ici.
page-text-to-copy = Le texte à copier
page-done = Terminé
page-paste-by-hand = Le navigateur n’a pas laissé le jeu lire le presse-papiers. Colle le lien ici.
