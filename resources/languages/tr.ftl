### Turkish. Model-translated from en.ftl; no native speaker has checked it.
###
### No suffix, and no particle that follows vowel harmony (de, mi), is attached to an argument:
### a noun after it takes the ending, or the argument stands after a colon.
###
### Terms: run = oyun, best = rekor, score = skor, stage = bölüm, chapter = diyar,
### journey = yolculuk, daily = günlük, streak = seri, medal = madalya, ghost = hayalet,
### replay = tekrar, maze = labirent, twist = ek kural, wrap = sınırsız, rival = rakip,
### round = tur, race = yarış, puzzle = bulmaca, par = ideal, move = hamle, hint = ipucu,
### undo = geri al, skin = kostüm, autopilot = otopilot, seed = tohum.

language-name = Türkçe
title = Snake — { $state }

## Numbers, dates and lists

stopwatch = { $minutes }:{ $seconds },{ $tenths }
decimal = { $whole },{ $fraction }
percent = %{ $number }
size = { $width }x{ $height }
list = { $first }, { $next }
date-numeric = { $day }.{ $month }.{ $year }
date-and-time = { $date } { $hour }:{ $minute }
date-day = { $day } { $month }
date-weekday = { $date } { $weekday }
date-month = { $month } { $year }
month-after-day = { $month ->
    [1] Oca
    [2] Şub
    [3] Mar
    [4] Nis
    [5] May
    [6] Haz
    [7] Tem
    [8] Ağu
    [9] Eyl
    [10] Eki
    [11] Kas
   *[12] Ara
}
month-alone = { $month ->
    [1] Oca
    [2] Şub
    [3] Mar
    [4] Nis
    [5] May
    [6] Haz
    [7] Tem
    [8] Ağu
    [9] Eyl
    [10] Eki
    [11] Kas
   *[12] Ara
}
weekday = { $weekday ->
    [1] Pzt
    [2] Sal
    [3] Çar
    [4] Per
    [5] Cum
    [6] Cmt
   *[7] Paz
}

## Keys, as printed

key-space = Boşluk
key-enter = Enter
key-delete = Del
key-escape = Esc
key-tab = Tab
key-control = Ctrl
key-command = Cmd
key-shift = Shift

## Keys that steer

key-any = Bir tuş
key-insert = Insert
key-home = Home
key-end = End
key-page-up = PageUp
key-page-down = PageDown
key-numpad = Num { $digit }
key-set-arrows = Ok tuşları
key-set-numpad = Sayı tuşları

## Buttons and hints on many screens

back = Geri
cancel = İptal
move = Gezin
change = Değiştir
choose = Seç
copy = Kopyala
paste = Yapıştır
quit = Çık
play = Oyna
pause = Duraklat
resume = Devam
discard = Sil
replay = Tekrar
race-it = Yarış
take-over = Devral

## Screens

menu = Menü
menu-continue = Devam et
journey = Yolculuk
puzzles = Bulmacalar
editor = Editör
calendar = Takvim
autopilot = Otopilot
scores = Skorlar
settings = Ayarlar
keys = Tuşlar
saves = Kayıtlar
twists = Ek kurallar
opening = Açılıyor

## Rows and questions

row-value = { $label }: { $value }
on = açık
off = kapalı
question-keep = Kalsın
question-warning = Bu işlem geri alınamaz.

## Games

mode-classic = Klasik
mode-classic-about = Elmaları ye, büyü, alanı doldur.
mode-arcade = Atari
mode-arcade-about = Her elmada daha hızlı, daha çok puan.
mode-chase = Kovalamaca
mode-chase-about = Canavara yakalanmadan dokuz sayıyı ye.
sprint = Sprint
daily = Günlük
daily-of = Günlük { $date }
party = Parti
custom = Özel
stage = Bölüm { $number }
maze = Labirent
score = Skor { $score }
beat-score = { $score } puanı geç
beat-time = Hedef { $time }

## Twists

twist-wrap = Sınırsız
twist-wrap-detail = sınırsız
twist-wrap-about = Bir kenardan çık, öbüründen gir.
twist-walls = Duvarlar
twist-walls-detail = duvarlar
twist-walls-about = Her iki elmada bir duvar yükselir.
twist-portals = Portallar
twist-portals-detail = portallar
twist-portals-about = Bir halkadan gir, öbüründen çık.
twist-bonus = Bonus
twist-bonus-detail = bonus
twist-bonus-about = Beş elmada bir, 5 puanlık böcek gelir.
twist-poison = Zehir
twist-poison-detail = zehir
twist-poison-about = Ölümcül bir mantar her elmada yer değiştirir.
twist-peaceful = Huzurlu
twist-peaceful-detail = huzurlu
twist-peaceful-about = Ölmek yok, kendi üstünden de geçebilirsin.
twist-speedup = Hızlanma
twist-speedup-detail = hızlanma
twist-speedup-about = Her elmada daha hızlı, daha çok puan.
twist-monster = Canavar
twist-monster-detail = canavar
twist-monster-about = Bir canavar başının peşinde.
twist-swap = Takas
twist-swap-detail = takas
twist-swap-about = Her lokmada kuyruğun başın olur.
twist-mirror = Ayna
twist-mirror-detail = ayna
twist-mirror-about = Yansıman da yer. Ona dokunma.
twist-beads = Boncuk
twist-beads-detail = boncuk
twist-beads-about = Yalnız boncuklar katı. Aralarından geç.
twist-stone = Taş
twist-stone-detail = taş
twist-stone-about = Her lokma izini bir süre taşa çevirir.
twist-pairs = Çiftler
twist-pairs-detail = çiftler
twist-pairs-about = Bir elmayı ısır, ikizinden çık.
twist-wings = Kanatlar
twist-wings-detail = kanatlar
twist-wings-about = Elmalar uçuyor. Önlerini kes.
twist-crates = Kasalar
twist-crates-detail = kasalar
twist-crates-about = Kasayı işaretin üstüne it.
twist-lasso = Kement
twist-lasso-detail = kement
twist-lasso-about = Ateş böceklerini sar. İkisi 4, üçü 9 puan.
twists-tick = Birleştir
twists-surprise = Sürpriz

## Items of a list that describes a game

detail-slow = yavaş
detail-normal = normal
detail-fast = hızlı
detail-apples = { $count ->
    [one] { $count } elma
   *[other] { $count } elma
}
detail-target = hedef { $foods }
detail-race = { $foods } yem yarışı
detail-players = { $count ->
    [one] { $count } oyuncu
   *[other] { $count } oyuncu
}
detail-easy-rivals = { $count ->
    [one] { $count } kolay rakip
   *[other] { $count } kolay rakip
}
detail-normal-rivals = { $count ->
    [one] { $count } normal rakip
   *[other] { $count } normal rakip
}
detail-hard-rivals = { $count ->
    [one] { $count } zor rakip
   *[other] { $count } zor rakip
}
detail-seed = tohum { $seed }
detail-won = kazanıldı
detail-contacts = { $count ->
    [one] { $count } temas
   *[other] { $count } temas
}

## Values to choose from

speed = Hız
speed-slow = Yavaş
speed-normal = Normal
speed-fast = Hızlı
speed-exact = { $milliseconds } ms
rate-max = maks
skill-easy = Kolay
skill-normal = Normal
skill-hard = Zor
medal-bronze = Bronz
medal-silver = Gümüş
medal-gold = Altın
pattern-stripe = Çizgili
pattern-spots = Benekli
pattern-bands = Kuşaklı
pattern-diamonds = Baklava
pattern-plain = Düz
steering-four-key = Dört tuş
steering-two-key = İki tuş
direction-up = Yukarı
direction-down = Aşağı
direction-left = Sol
direction-right = Sağ

## Players

player = Oyuncu { $number }
player-short = Oy. { $number }
player-you = Sen
player-out = { $name }: yandı

## The computer's snakes

rival-easy-1 = Erişte
rival-easy-2 = Turşu
rival-easy-3 = Boncuk
rival-normal-1 = Kıvrık
rival-normal-2 = Simit
rival-normal-3 = Zikzak
rival-hard-1 = Engerek
rival-hard-2 = Mamba
rival-hard-3 = Kobra

## The figures above the board

figure-score = Skor
figure-eaten = Yem
figure-best = Rekor
figure-ghost = Hayalet
figure-moves = Hamle
figure-par = İdeal
figure-level = Seviye
figure-contacts = Temas
figure-time = Süre

## The same figures in the title

figure = { $name } { $value }
figure-racing = { $figure }, yem { $eaten }
figure-out = { $figure }, yandı

## How a run ended

ending-target = Hedefe ulaşıldı.
ending-numbers = Dokuz sayının hepsi yendi.
ending-full = Alan doldu.
ending-no-room = Başka yeme yer kalmadı.
ending-autopilot-crashed = Otopilot kaza yaptı.
ending-autopilot-stuck = Otopilot daha fazla ilerleyemiyor.
ending-wall = Duvara çarptın.
ending-own-body = Kendine çarptın.
ending-other-snake = Başka bir yılana çarptın.
ending-toadstool = Zehirli mantarı yedin.
ending-monster = Canavar seni yakaladı.
ending-stone = Taşa çarptın.
ending-reflection = Yansımana çarptın.
ending-given-up = Oyunu sonlandırdın.

## The board's state, in the title

state-rewinding = Geri sarılıyor
state-ready = Hazır
state-playing = Oyunda
state-paused = Duraklatıldı
state-lost = Oyun bitti
state-won = Kazandın
title-round = { $number }. tur
title-draw = Berabere
title-stuck = Takıldı
title-ghost = Hayalet { $score }, fark { $lead }

## Buttons beside the board

again = Bir daha
retry = Yine dene
restart = Baştan
rematch = Rövanş
next = Sonraki
skip = Atla
your-turn = Sen oyna
show-me = Göster
map = Harita
details = Ayrıntı
challenge = Düello
rewind = Geri sar
end-run = Bitir
route = Rota
mute = Sessiz
unmute = Sesi aç
undo = Geri al
hint = İpucu
done = Tamam

## Before and during a run

aim-chase = Canavar başını kapmadan dokuzunu da ye. Kenarlar ve gövden zararsız.
aim-contact = Temas: gövdene değer. Yalnız eşitliği bozar.
aim-sprint = Zamana karşı { $foods } yem ye.
aim-sprint-keys = Bir yön başlatır. { $key } her an baştan alır.
aim-race = { $foods } yeme ilk sen ulaş. Çarpmanın cezası { $cost } yem. { $rounds } tur alan maçı kazanır.
aim-survival = Sona kalan sen ol. { $rounds } tur alan maçı kazanır.
steer-swipe = Kaydırarak yön ver.
steer-swipe-first = 1. oyuncu kaydırır. Diğerlerine klavye gerekir.
steer-keys = { $first } ya da { $second } ile yön ver.
steer-two-keys = Sol ve sağ tuşları yılanı döndürür.
steer-gamepad = Yön tuşları ya da çubukla yön ver.
paused = Mola
playing-no-record = Bu oyun rekora sayılmaz.
playing-ghost = hayalet
playing-muted = sessiz
playing-tap-for-sound = Ses için buraya dokun
split = { $foods } yem: { $time }

## After a run: headings

result-lost = Oyun bitti
result-won = Kazandın!
result-autopilot-won = Otopilot kazandı
result-challenge-won = Onu geçtin!
result-challenge-lost = Hayalet kazandı
result-challenge-tied = Berabere
result-record = Yeni rekor!
result-first-score = İlk rekorun!
result-bronze = Bronz madalya!
result-silver = Gümüş madalya!
result-gold = Altın madalya!
result-streak = { $count } günlük seri!
result-chapter = Diyar tamamlandı!
result-journey = Başardın!
result-all-gold = Hepsi altın!
result-match-won = Kazanan: { $name }!
result-match-ended = Maç bitti
result-round-won = { $round }. tur: { $name }
result-round-drawn = { $round }. tur berabere

## After a run: lines

result-no-record = Otopilot: rekora sayılmaz
result-stage-not-open = Madalya yok: Bölüm { $number } henüz kapalı
result-more = { $count } yem kaldı
result-farthest = En ilerisi: { $count }
result-farthest-now = En iyi denemen
result-try-slower = Yavaş bitirmek de madalya kazandırır
result-beats-score = Eski rekorun: { $score }
result-beats-time = Eski rekorun: { $time }
result-best-time = Rekor süren: { $time }
result-gold-takes = Altın için { $time } gerek
result-ghost-beaten = Hayaleti yendin: { $own } – { $ghost }
result-ghost-tied = Hayaletle başa baş
result-ghost-wins = Hayalet kazandı: { $ghost } – { $own }
details-score = Skor { $score }, süre { $time }
details-attempt = { $number }. deneme
details-sum-of-best = En iyi etapların toplamı: { $time }
details-this-run = Bu oyun
details-old-best = Eski rekor

## The coach

coach-trap = { $count ->
    [one] Çarpmadan { $count } hamle önce kapana kısıldın
   *[other] Çarpmadan { $count } hamle önce kapana kısıldın
}
coach-maybe-trap = { $count ->
    [one] Çarpmadan { $count } hamle önce çıkış yolun vardı, belki daha sonra da
   *[other] Çarpmadan { $count } hamle önce çıkış yolun vardı, belki daha sonra da
}
coach-missed-turn = Eğer { $way } dönseydin kurtulurdun
coach-wrong-turn = Hatan { $way } dönmekti
coach-with-rule = { $verdict }: { $rule }
coach-smaller-side = dar olan tarafa girdin
coach-closed-loop = başın halkanın içinde kaldı
coach-follow-tail = kuyruğunu izle
habit-wall = Sık sık duvara çarpıyorsun. Yavaş dene
habit-smaller-side = Sık sık dar tarafa giriyorsun. Bulmacalarla çalış
habit-closed-loop = Sık sık halkada kalıyorsun. Bulmacalarla çalış
habit-left-tail = Sık sık kuyruğunu yitiriyorsun. Bulmacalarla çalış
way-up = yukarı
way-down = aşağı
way-left = sola
way-right = sağa

## Practice from that move

practice = Alıştırma
practice-rewinding = Geri sarma
trial = Test
practice-from = { $step }. adımdan
practice-try = Dene
practice-slow = Yavaş
practice-fast = Hızlı
slower = Daha yavaş
slowest = En yavaş
full-speed = Tam hız
played-slower = yavaş, { $speed } hızda
practice-way-out = Çözüm
practice-hide = Gizle
practice-at-ring = { $verdict } (halkanın olduğu yer).
practice-won = Oyun kazanıldı.
practice-escaped = Kurtuldun. İstersen devam et.
practice-later-crash = Bu kez kurtulduktan sonra çarptın.
practice-failed = Böyle olmadı. İstediğin kadar dene.
practice-stay-alive = Şimdi hayatta kal.
practice-no-score = Skora sayılmaz.

## The cards of the menu

menu-journey = Otuz bölüm. Sırada: { $stage }.
menu-daily = #{ $number }: { $name }.
menu-puzzles = Süre yok. Tüm elmaları en az hamleyle ye.
menu-custom = On altı ek kural ve kendi alanın.
menu-party = En çok dört yılan: arkadaşlar ya da rakipler.
menu-best-elsewhere = { $speed } modun rekorları ayrı. Rekorun { $other } modda { $best }.
menu-at-speed = { $about } Hız: { $speed }.
menu-best = { $game }: Rekor { $best }

## The journey's map, and its prizes

journey-stage = { $number }. { $name }: { $state }
journey-open = Açık
journey-locked = Kilitli
journey-how-to-open = Açmak için önceki iki bölümden birini bitir.
skin-blossom = Çiçek
skin-coral = Mercan
skin-birch = Huş
skin-bones = İskelet
skin-frost = Kırağı
skin-golden = Altın
skin-ember = Kor
skin-moon = Ay
prize-skin = Yeni kostüm: { $skin }
prize-wear = Giy
prize-take-off = Çıkar
prize-garden = Çitin ardından denizin sesi geliyor.
prize-edge = Kıyı geride kaldı, ağaçlar sıklaşıyor.
prize-wood = Orman seyreliyor. Kapıda bir şey bekliyor.
prize-haunt = Sonunda şafak söktü, karşında bir dağ.
prize-finale = Yolculuğun sonu
prize-finale-about = Bahçeden doruğa. Tüm altınları toplayana bir kostüm daha var.
prize-all-gold = Hepsi altın
prize-all-gold-about = Otuz bölüm, otuzu da dört dörtlük.
prize-week = Üst üste yedi gün. Otuz günde bir deri daha kazanırsın.
prize-month = Otuz gün, hiç aksatmadan.

## The daily

daily-number = Günlük #{ $number }
daily-one-twist = { $place } { $twist }
daily-two-twists = { $place } { $one } ve { $other }
maze-pillars-place = Sütunlar Arasında
maze-corners-place = Köşe Bucakta
maze-lanes-place = Kulvarlarda
maze-cross-place = Kavşakta
maze-gates-place = Kapılarda
maze-rooms-place = Odalarda
maze-orchard-place = Elmalıkta
maze-pinwheel-place = Fırıldakta
maze-islands-place = Adalarda
maze-citadel-place = Hisarda
maze-spiral-place = Sarmalda
daily-first-try = İlk deneme: { $result }
daily-waiting = Bugünün oyunu seni bekliyor.
daily-next-hours = { $count ->
    [one] Yeni günlük { $count } saat sonra
   *[other] Yeni günlük { $count } saat sonra
}
daily-next-minutes = { $count ->
    [one] Yeni günlük { $count } dakika sonra
   *[other] Yeni günlük { $count } dakika sonra
}
days = { $count ->
    [one] { $count } gün
   *[other] { $count } gün
}
streak = { $count ->
    [one] Seri: { $count } gün
   *[other] Seri: { $count } gün
}
streak-none = Bugün madalya al, seri başlasın
calendar-day = { $date }: { $name }.
calendar-past = Geçmiş günler seriye sayılmaz.
calendar-no-medal = Madalya yok
calendar-streak = Seri { $count }

## Text that is copied, to be posted

share-advice = Açmak için bunu kopyala ve iced-snake içinde Ctrl+V tuşlarına bas:
share-eaten = { $count } yem
share-first-try = ilk denemede
share-tries = { $count } deneme
share-puzzle = iced-snake bulmacası: { $name }
share-match = Maçı izle
share-autopilot = otopilotla
share-practice = alıştırmada

## Settings

setting-theme = Tema
theme-night = Gece
theme-night-about = Koyu mavi-gri, capcanlı bir yılan.
theme-meadow = Çayır
theme-meadow-about = Aydınlık ve yeşil.
theme-candy = Şeker
theme-candy-about = Beyaz ve pembe, kenar çizgili.
theme-lcd = LCD
theme-lcd-about = 90’ların telefonu: gri-yeşilde koyu kare pikseller.
theme-contrast = Kontrast
theme-contrast-about = En az 7:1, kalın kenar çizgili.
setting-language = Dil
setting-system = Sistem
setting-zoom = Görünüm boyutu
setting-colours = Yılanın renkleri
setting-one-of = { $number }/{ $count }
setting-pattern = Yılanın deseni
setting-skin = Kostüm
setting-no-skin = Yok
setting-scenery = Manzara
setting-no-scenery = Yok
setting-scenery-about = Yolculukta ulaştığın yerlerden biri.
setting-volume = Ses düzeyi
setting-sound = Ses
setting-speed-about = Klasik, Atari, Kovalamaca ve Sprint için.
setting-steering = Kontrol
setting-keys = Tuşlar…
setting-pad = Ekranda oklar
setting-reduced-motion = Hareketi azalt
setting-grid = Izgara
setting-frame-rate = Kare hızı
setting-full-screen = Tam ekran
setting-save-backup = Yedek al
setting-load-backup = Yedeği yükle
setting-load-backup-about = Hiçbir şeyi silmez, yalnızca ekler.

## The form for a custom game or a party

form-more = Diğer…
form-type = Yaz
form-open-board = Açık alan
form-contest = Mücadele
form-survival = Sona kalan
form-race = Yarış: { $foods }
form-target = Hedef
form-no-target = Yok
sprint-board = Alan
sprint-small = Küçük
sprint-standard = Standart
sprint-large = Büyük
sprint-all = Hepsi
eat = { $foods } yem
form-players = Oyuncular
form-rivals = Rakipler
form-skill = Zorluk
form-width = Genişlik
form-height = Yükseklik
form-apples = Elmalar
form-set-by-maze = { $cells }, labirente göre
your-best = Rekorun: { $best }

## The editor of mazes and puzzles

editor-my-maze = Labirentim
editor-my-puzzle = Bulmacam
editor-copy-of = { $name } (kopya)
editor-name = Ad
editor-begin = Şablon seç…
editor-remove-row = Sil…
editor-mirror-across = Sağ-sol simetri
editor-mirror-down = Alt-üst simetri
editor-begin-heading = Şablon seç
editor-blank = Boş alan
editor-unsaved = Kaydedilmedi
editor-wall = Duvar
editor-apple = Elma
editor-snake = Yılan
editor-pen = Kalem
editor-start = Başlangıç
editor-tools = Araçlar
editor-draw = Çiz
editor-redo = Yinele
editor-save = Kaydet
editor-replace = Değiştir
editor-remove = Sil
editor-keep-both = İkisi de
editor-how = Sürükleyerek çiz, sil ya da yılanı taşı.
editor-needs-apples = Bir elma koy.
editor-needs-body = Baştan başlayarak gövdeyi çiz.
editor-sealed = Kapalı yerler
editor-dead-ends = Çıkmazlar
editor-gaps = Dar geçitler
editor-discard-question = { $name } kaydedilmedi. Değişiklikler silinsin mi?
editor-replace-question = { $file } dosyasının içeriği değiştirilsin mi?
editor-remove-question = { $name } silinsin mi?
editor-cell = Satır { $row }, sütun { $column }: { $tile }
editor-on-floor = zemin
editor-on-wall = duvar
editor-on-apple = elma
editor-on-snake = yılan
editor-naming = Adlandırma

## Choosing keys

keys-note = Tuşun yeri esas alınır. Tek başınayken ilk iki takım da çalışır.
keys-player = Oyuncu
keys-listening = Bir tuşa bas ya da Esc
keys-reset = Herkesin tuşlarını sıfırla
keys-swap = Takas et
keys-taken = { $key } zaten { $slot } için atanmış. Takas et ya da başka tuş dene.
keys-reserved = O konumdaki tuş oyuna ayrılmış. Başkasını dene.
keys-cannot-steer = O tuşla yön verilemez. Başkasını dene.

## What a key steers

slot-up = { $number }. oyuncunun yukarı yönü
slot-down = { $number }. oyuncunun aşağı yönü
slot-left = { $number }. oyuncunun sol yönü
slot-right = { $number }. oyuncunun sağ yönü

## Saved runs

saves-none = Başka kayıtlı oyun yok.
saves-question = Bu oyun ({ $game }) silinsin mi?
saves-detail = Başlangıç { $begun }, süre { $time }

## Scores

scores-none = Henüz skor yok. Hadi, bir elma ye.
scores-clear = Temizle
scores-question = { $game } için tüm skorlar temizlensin mi?
scores-show-seeds = Tohum ve günlük
scores-hide-seeds = Tohumları gizle
scores-entry = { $rank }. sıra: skor { $score }, süre { $time }, { $date }
scores-chart = Rekorunun gelişimi
scores-chart-seconds = Galibiyetler, saniye olarak
scores-attempts = { $count ->
    [one] { $date }, { $count } denemede
   *[other] { $date }, { $count } denemede
}

## Watching a replay

watch = Tekrar
watch-play = Oynat
watch-step = Adım
watch-lost-here = Hata anı
watch-playing = Oynatılıyor
watch-finished = Bitti
watch-paused = Duraklatıldı — Adım { $step }/{ $steps }

## A run or a maze that was pasted

pasted-challenge = Meydan okuma
pasted-match = Maç
pasted-by-autopilot = { $game }, otopilotla
pasted-in-practice = { $game }, alıştırmada
pasted-watch = İzle
pasted-keep = Kaydet
pasted-edit = Düzenle
pasted-maze = Gelen labirent
pasted-puzzle = Gelen bulmaca

## Notices

notice-unplayable = Bu oyun oynanamıyor: { $cause }.
unplayable = Bu hâliyle oynanamaz: { $cause }.
notice-false-run = Bu oyun doğrulanamadı: { $cause }.
notice-no-replay = Bu oyunun tekrarı yok.
notice-race-of-match = Yalnızca tek yılanlı oyunlarla yarışılabilir.
notice-stage-not-open = { $number }. bölüm henüz açılmadı. Önceki iki bölümden birini bitir.
notice-bad-code = Yapıştırılan metin açılamıyor: { $cause }.
notice-puzzle-not-open = Bu gruptaki önceki bulmacalardan birini çöz, yenisi açılsın.
notice-copied = Kopyalandı.
notice-copied-until-quit = Kopyalandı. Çıkmadan önce yapıştır.
notice-saved = { $file } olarak kaydedildi.
notice-removed = { $file } silindi.
notice-backup-loaded = { $file } yüklendi.
notice-backup-partly-loaded = { $file } dosyasının yalnızca bir kısmı yüklenebildi.
notice-no-backup = { $folder } klasöründe yedek yok. Oraya bir yedek koy.
notice-empty-app = Bu uygulama boş başlar. Skorlarını tarayıcıdan getirmek için oradaki ayarlardan bir yedek kaydet.
notice-no-home = Ana klasör yok, hiçbir şey kaydedilmiyor. ICED_SNAKE_HOME ile bir klasör belirt.
notice-set-aside = { $file }, { $aside } adıyla kenara ayrıldı, çünkü { $cause }.
notice-unreadable = { $file } olduğu gibi bırakıldı, kullanılmıyor: { $cause }.
notice-unwritable = { $file } kaydedilemedi: { $cause }.
notice-unopened = { $file } açılamadı: { $cause }.
notice-left-out = { $file } yedekte yok: { $cause }.
notice-garbled = { $file } yalnızca kısmen okunabildi: { $cause }.
notice-changed = { $file } değişmiş, olduğu gibi bırakıldı.
notice-run-taken = Bu oyun başka bir pencerede açık ya da ilerlemiş.
notice-timeout = Disk yanıt vermiyor.
notice-mistake = settings.toml, satır { $line }: { $cause }.
notice-mistake-in-setting = settings.toml, satır { $line }: { $setting }: { $cause }.

## What is wrong with a file

file-absent = böyle bir dosya yok
file-too-large = dosya çok büyük: sınır { $mebibytes } MiB
file-read-only = dosya salt okunur
file-locked = yanındaki .lock dosyasını başka bir pencere tutuyor
file-dead-link = bağlantının hedefi olan { $path } yok
file-browser-full = tarayıcının depolama alanı dolu
file-browser-blocked = tarayıcı bu sayfanın veri saklamasına izin vermiyor
file-denied = erişim izni yok
file-disk-full = aygıtta yer kalmadı
file-disk-read-only = dosya sistemi salt okunur
file-is-folder = bu bir klasör
file-not-in-folder = yolun bir parçası klasör değil
file-exists = dosya zaten var
file-empty = dosya boş
file-cut = dosya yarıda kesilmiş
file-damaged = dosya bozuk: { $report }
file-foreign = bu başka türde bir dosya
file-newer = oyunun daha yeni bir sürümüne ait
file-run-over = içindeki oyun bitmiş
file-has-mistake = içinde önce düzeltilmesi gereken bir hata var
file-encoding = UTF-8 metni değil; UTF-8 olarak yeniden kaydet

## What is wrong with a code

code-absent = içinde kod yok; kodlar `icedsnake` ile başlar
code-cut = kod yarıda kesilmiş
code-altered = kod değiştirilmiş ya da bir kısmı eksik
code-too-large = kod çok büyük: sınır { $mebibytes } MiB
code-of-run = bu bir oyun kodu
code-of-maze = bu bir labirent kodu
code-of-puzzle = bu bir bulmaca kodu

## What is wrong with a run or with its rules

run-too-long = belirtilen uzunluk akıl dışı
run-false = dönüşler belirtilen sonucu vermiyor
rules-no-loop = labirentte yılanın dolanabileceği bir döngü yok
rules-no-room-for-snakes = { $count ->
    [one] alanda { $count } yılana yer yok
   *[other] alanda { $count } yılana yer yok
}
rules-no-room-for-apples = { $count ->
    [one] alanda { $count } elmaya yer yok
   *[other] alanda { $count } elmaya yer yok
}
rules-no-room-for-twist = tahtada { $twist } için yer yok
rules-no-room-for-numbers = alan Kovalamaca için çok küçük
rules-target = bu alanda hedef en çok { $most } olabilir
rules-out-of-range = kurallardaki bir sayı sınırların dışında
rules-at-odds = kurallar birbiriyle uyuşmuyor
clash-two-foods = { $one } da { $other } da yemi değiştirir
clash-needs-apples = { $one } elma ister, { $other } onu değiştirir
clash-soft-body = huzurlu yılanın katı boncuğu olmaz
clash-crowd = { $twist } tek yılan içindir
clash-fireflies = ateş böcekleri için elma sayısı 1 olmalı

## What is wrong with a maze's file

grid-at-line = satır { $line }: { $cause }
grid-at-column = satır { $line }, sütun { $column }: { $cause }
grid-tab = sekmenin genişliği sabit değil; boşluk ya da nokta kullan
grid-second-head = ikinci bir `@` var; ilki { $line }. satırda
grid-unknown = bilinmeyen karakter { $character }
grid-no-end = `start` var ama ardından `end` gelmiyor
grid-second-start = ikinci bir `start` var; bir dosyada tek labirent olur
grid-empty = ızgara yok
grid-is-puzzle = bu bir bulmaca, labirent değil
grid-no-head = başı gösteren `@` yok
grid-no-apples = elmayı gösteren `*` yok
grid-no-body = yılanın gövdesi için `body=LLD` gibi bir satır yok
grid-second-body = ikinci bir `body=` var; bir dosyada tek bulmaca olur
grid-bad-segment = gövdenin { $number }. parçası boş zeminde değil
grid-covered-apple = elmalardan biri boş zeminde değil
grid-side = bir kenar { $least } ile { $most } kare arasında olmalı

## What is wrong with a line of the settings

mistake-no-such-setting = böyle bir ayar yok
mistake-misplaced = bu satırı [keys] satırının üstüne taşı
mistake-no-such-slot = player1 ile player4 arası bir oyuncu ve up, down, left, right bekleniyor
mistake-no-such-key = { $key } adında bir tuş yok
mistake-reserved = { $key } oyunun kendi tuşlarından biri
mistake-taken = { $key } zaten { $slot } için atanmış
mistake-not-in = { $least } ile { $most } arasında bir tam sayı bekleniyor
mistake-not-one-of = şunlardan biri bekleniyor: { $values }
mistake-no-speed = slow, normal, fast ya da adım başına 30–1000 milisaniye bekleniyor

## The mazes that come with the game

maze-pillars = Sütunlar
maze-corners = Köşeler
maze-lanes = Kulvarlar
maze-cross = Kavşak
maze-gates = Kapılar
maze-rooms = Odalar
maze-orchard = Elmalık
maze-pinwheel = Fırıldak
maze-islands = Adalar
maze-citadel = Hisar
maze-spiral = Sarmal
maze-labyrinth = Dehlizler

## The journey

chapter-1 = Bahçe
stage-1 = İlk Lokmalar
stage-1-idea = Elmalara doğru git. Burada sana hiçbir şey olmaz.
stage-2 = Çit
stage-2-idea = Artık kenarın şakası yok, kuyruğunun da.
stage-3 = Gökten Beş Elma
stage-3-idea = Aynı anda beş elma: öyle bir sıra seç ki adımın boşa gitmesin.
stage-4 = Çiçek Tarhları
stage-4-idea = Duvarlar da kenar kadar sert. Tarhların çevresinden dolaş.
stage-5 = Böcek Avı
stage-5-idea = Beş elmada bir böcek gelir. Puan getirir ama süre de işler.
stage-6 = Sera
stage-6-idea = İçeride de dışarıda da elma, her duvarda bir kapı var.

chapter-2 = Kıyı
stage-7 = Dünya Turu
stage-7-idea = Bir kenardan çık, öbüründen gir.
stage-8 = Uzun Duvar
stage-8-idea = Bu duvarda kapı yok: karşıya geçmek için arkadan dolaş.
stage-9 = Tavşan Deliği
stage-9-idea = Bir halkadan gir, yönün değişmeden öbüründen çık.
stage-10 = Yokuş Aşağı
stage-10-idea = Her balık seni biraz daha hızlandırır.
stage-11 = Arka Kapılar
stage-11-idea = İki kestirme birden: halkalar ve çitteki boşluklar.
stage-12 = Köşe Kapmaca
stage-12-idea = Yalnızca kenarlardan birleşen dört oda. Üstelik gitgide hızlanıyorsun.

chapter-3 = Vahşi Orman
stage-13 = Zehirli Mantar
stage-13-idea = Mantar öldürür ve her meyvede yer değiştirir.
stage-14 = Çalı Çırpı
stage-14-idea = Her iki meyvede bir duvar yükselir. Kendine yer bırak.
stage-15 = Tıklım Tıkış
stage-15-idea = Yer dar, yılan uzun: güzelce kıvrılıp yerleş.
stage-16 = Huş Korusu
stage-16-idea = Ağaçların ardına da bak: mantar aralarında saklanıyor.
stage-17 = Dere Geçidi
stage-17-idea = Tek bir dar geçit var. Orada kuyruğunla karşılaşma.
stage-18 = Koca Meşe
stage-18-idea = Ormanın en yaşlı ağacının altında duvarlar filizleniyor, mantarlar yayılıyor.

chapter-4 = Perili Diyar
stage-19 = Ayak Sesleri
stage-19-idea = Bir canavar başının peşinde. Ama yavaş; sen oyalanma yeter.
stage-20 = Dokuz Canlı
stage-20-idea = Kovalamaca: dokuz sayının hepsini ye. Büyürken yavaşlarsın.
stage-21 = Mezar Taşları
stage-21-idea = Canavar da duvarları dolaşmak zorunda. Aranızda hep bir duvar olsun.
stage-22 = Ürperti
stage-22-idea = Halkadan geçip canavarı atlat. Peşinden gelir ama gecikir.
stage-23 = Cadı Saati
stage-23-idea = Tehlikelerden biri peşinde, öbürü pusuda.
stage-24 = Mahzen
stage-24-idea = Mezarlar arasında kovalamaca, bir de mantar. Büyük sayıları arayı açınca ye.

chapter-5 = Yüce Dağ
stage-25 = Nefes Nefese
stage-25-idea = Hızdan başka engel yok. Erken dön.
stage-26 = Keskin Virajlar
stage-26-idea = Viraj üstüne viraj: iki tuşa art arda bas, sıralarını beklerler.
stage-27 = Heyelan
stage-27-idea = Her lokmada hızlanıyorsun, kayaların da ardı arkası kesilmiyor.
stage-28 = Buz Mağarası
stage-28-idea = Yollar tek kare genişliğinde. Girmeden önce çıkışını seç.
stage-29 = Yeti
stage-29-idea = Kenarlardan geçsen de peşinde, kar da bastırıyor.
stage-30 = Doruk
stage-30-idea = Öğrendiğin her şey, tek bir dağda.

## Puzzles

puzzle = Bulmaca
puzzle-numbered = { $number }. { $name }
set-order = Sıra
set-tail = Kuyruk
set-room = Odalar
set-wrap = Kenarlar
set-own = Senin
mark-solved = Çözüldü
mark-star = Yıldız
puzzle-new = Yeni bulmaca
puzzle-new-about = Bir tane çiz, arkadaşına gönder.
puzzle-make = Çiz
puzzle-aim = Tüm elmaları olabildiğince az hamleyle ye.
puzzle-how = Kaydırarak ilerle ve bütün elmaları ye.
puzzle-stuck = Hamle kalmadı. Geri al ya da baştan başla.
spoken-offer = { $key } tahtayı anlatır
spoken-size = { $rows } satır, { $columns } sütun
spoken-wraps = Kenarlar birleşik
spoken-walls = Satır { $row }, duvarlar: { $columns }
spoken-apples = Satır { $row }, elmalar: { $columns }
spoken-body = Gövde baştan şöyle uzanır: { $ways }
spoken-head = Baş: satır { $row }, sütun { $column }
spoken-ate = Elma yendi. Kalan: { $count }
spoken-blocked = O yön kapalı
spoken-wall = duvar
spoken-snake = gövde
spoken-apple = elma
spoken-free = boş
puzzle-solved = Çözdün!
puzzle-star = Kusursuz!
puzzle-star-about = İdeal çözüm, hem de ipucusuz.
puzzle-hinted = İdeal çözüm. Yıldız için ipucusuz çöz.
puzzle-over-par = { $count ->
    [one] Yıldız için { $count } hamlede çöz.
   *[other] Yıldız için { $count } hamlede çöz.
}
par = İdeal: { $moves }
par-searching = Düşünüyor…
par-no-solution = Çözümü yok.
par-too-hard = Kanıtlanamayacak kadar zor.
hint-move = Şimdi { $way } git.
hint-move-over-par = Şimdi { $way } git. İdeal çözüm artık kaçtı.
hint-undo = { $count ->
    [one] Buradan çözülmez. { $count } hamle geri al.
   *[other] Buradan çözülmez. { $count } hamle geri al.
}
hint-undo-at-most = { $count ->
    [one] { $count } hamle geri alırsan çözülebilir.
   *[other] { $count } hamle geri alırsan çözülebilir.
}
hint-unknown = İpucu verilemeyecek kadar zor.

## The forty puzzles

puzzle-1 = Yol Ayrımı
puzzle-1-idea = Bazı elmalar ancak en son yenir.
puzzle-2 = Üçü Bir Sırada
puzzle-2-idea = Sıraya ucundan başla.
puzzle-3 = Dört Yol Ağzı
puzzle-3-idea = Ortası bekleyebilir.
puzzle-4 = Anahtar
puzzle-4-idea = Anahtarın gövdesinden geri dönüş yok.
puzzle-5 = İki Oda
puzzle-5-idea = Bir odayı bitirmeden öbürüne geçme.
puzzle-6 = El Merdiveni
puzzle-6-idea = Bir basamağı atla, dönüşte al.
puzzle-7 = Kalp
puzzle-7-idea = Sivri uçta biten yönden dolaş.
puzzle-8 = Kelebek
puzzle-8-idea = Konmadan önce iki kanada da uğra.
puzzle-9 = Dört Kule
puzzle-9-idea = Birkaçını ye, bir kuleyi dolaş, geri gel.
puzzle-10 = Tapınak
puzzle-10-idea = Son elmayı bul, oradan geriye doğru düşün.
puzzle-11 = Halka
puzzle-11-idea = Kuyruğun tam zamanında yoldan çekilir.
puzzle-12 = Sekiz
puzzle-12-idea = Yemediğin sürece tam tur atmak güvenlidir.
puzzle-13 = Sepet
puzzle-13-idea = Kuyruğuna sepetten çıkması için zaman tanı.
puzzle-14 = Gözlük
puzzle-14-idea = Her elma kuyruğunu bir hamle geciktirir.
puzzle-15 = Döner Kavşak
puzzle-15-idea = Çemberden çık, kuyruğunun ardından yine gir.
puzzle-16 = Pencere
puzzle-16-idea = Ortası boşalana kadar çerçeveden ayrılma.
puzzle-17 = Zincir
puzzle-17-idea = Her halkaya, çıkmana izin veren yandan gir.
puzzle-18 = Asma Kilit
puzzle-18-idea = Yolu açana kadar kuyruğunu izle.
puzzle-19 = Avlu
puzzle-19-idea = Kuyruğun avludan çıkarken sen yolu uzat.
puzzle-20 = Düğüm
puzzle-20-idea = Attığın her ilmek zamanında çözülmeli.
puzzle-21 = Kiler
puzzle-21-idea = Arkanda elma bırakma.
puzzle-22 = Şişe
puzzle-22-idea = Çıkış yok, dönecek yer bırak.
puzzle-23 = Sütun
puzzle-23-idea = Sütuna dolan ama kapıyı tıkama.
puzzle-24 = Kupa
puzzle-24-idea = Kupayı öyle boşalt ki kulptan çıkasın.
puzzle-25 = Kum Saati
puzzle-25-idea = Aşağı inen bir daha çıkamaz.
puzzle-26 = Ev
puzzle-26-idea = Çatıya giden bir yolu açık tut.
puzzle-27 = Tarak
puzzle-27-idea = Dişin bir yanından çık, öbür yanından in.
puzzle-28 = Maske
puzzle-28-idea = Bir yanı doldur, öbürüne yol bırak.
puzzle-29 = Taç
puzzle-29-idea = Sonunda her kareyi kaplayacaksın.
puzzle-30 = Yuvarlak Masa
puzzle-30-idea = Her tur, sonrakine daha az yer bırakır.
puzzle-31 = Arka Kapı
puzzle-31-idea = Bir kenardan çık, öbüründen gir.
puzzle-32 = Dört Köşe
puzzle-32-idea = Dört köşe aslında tek bir oda.
puzzle-33 = Basamaklar
puzzle-33-idea = En alt basamak en üsttekine çıkar.
puzzle-34 = Şeritler
puzzle-34-idea = Her şerit bir halka.
puzzle-35 = İki Yaka
puzzle-35-idea = Karşı yakanın yolu arkadan geçer.
puzzle-36 = Fırıldak
puzzle-36-idea = Her kol karşısındakine açılır.
puzzle-37 = Tuğlalar
puzzle-37-idea = Her uzun sıra bir döngü.
puzzle-38 = Kafes
puzzle-38-idea = Karşılıklı kenarlardaki elmalar birbirine yakın.
puzzle-39 = Kesişen Yollar
puzzle-39-idea = Yollar yalnızca ortada kesişmiyor.
puzzle-40 = Yerküre
puzzle-40-idea = Kutuplar buluşur, ekvatorun uçları da.

## The web page around the game

page-loading = Snake yükleniyor
page-too-old = Bu tarayıcı Snake oyununu çalıştıramıyor: SIMD destekli WebAssembly gerekiyor. Daha yeni bir tarayıcı kullan.
page-not-loaded = Snake yüklenemedi. Bağlantını kontrol edip sayfayı yenile.
page-not-started = Snake bu tarayıcıda başlatılamadı. Daha yenisinde çalışabilir.
page-stopped = Snake bir hata yüzünden durdu. Son kayıttan devam etmek için sayfayı yenile.
page-copy-by-hand = Tarayıcı, oyunun bunu kopyalamasına izin vermedi. Buradan kopyala.
page-text-to-copy = Kopyalanacak metin
page-done = Tamam
page-paste-by-hand = Tarayıcı, oyunun panoyu okumasına izin vermedi. Bağlantıyı buraya yapıştır.
