### Italiano. La sintassi è quella di Fluent: https://projectfluent.org
### "Tom" e "Jerry" indicano sempre i giocatori, e ne prendono i colori.
###
### Il testo dell'esercizio non definisce il "turno", che ha tre significati. Qui restano distinti:
###   manche  una discesa di entrambi dalle radici (round)
###   coppia  la mossa di Jerry e la risposta di Tom (pair)
###   mossa   il passo di un giocatore da un nodo a un figlio (move)
### "Turno" da solo è ciò che NUM conta nel programma di uno studente, quale che sia.

## Numeri ed elenchi

thousands-mark = .
decimal-mark = ,
last-and = { " e " }
last-or = { " o " }
verbatim = { $text }
empty = (vuoto)

## Errori del sistema

io-not-found = il file o la cartella non esiste
io-permission-denied = permesso negato
io-is-a-directory = è una cartella
io-not-a-directory = non è una cartella
io-storage-full = lo spazio sul disco è esaurito
io-read-only-filesystem = il disco è in sola lettura
io-file-too-large = il file è troppo grande
cannot-read = impossibile leggere { $file }: { $why }
no-threads = impossibile avviare i thread: { $why }
no-threads-help = chiedine meno con --threads

## check: trovare e compilare gli elaborati

no-source = non contiene sorgenti C
no-main = nessun file contiene un `main`
zip-damaged = non è uno zip che si possa aprire ({ $why })
too-large = contiene più di { $size } MiB o di { $files } file, oppure ha troppi livelli
source-too-large = supera { $size } MiB, che è il limite per un sorgente
build-failed = non compila: { $error }
build-too-slow = il compilatore non ha finito in tempo
no-scratch = impossibile usare una cartella temporanea: { $why }
no-compiler = impossibile trovare il compilatore C `{ $name }`
broken-compiler = il compilatore C `{ $name }` non riesce a produrre un programma funzionante: { $said }
no-compiler-help = installa gcc o clang, oppure indicane uno nella variabile CC
sources-need-unix = i sorgenti si valutano solo su Linux e altri sistemi Unix; su Windows usa WSL
warn-unconfined = questo sistema non ha Landlock, quindi i programmi possono accedere ai tuoi file
warn-no-sanitizers = il compilatore non ha sanitizer funzionanti, quindi la memoria non viene controllata
warn-passed-over = non sono elaborati, quindi non compaiono nel prospetto: { $files }
warn-few-cases = con meno di { $corners } casi, alcuni casi limite delle regole non vengono provati
no-hand-ins = non c'è alcun elaborato da valutare
sheet-not-xlsx = il nome del prospetto deve finire in .xlsx

## check: esiti

verdict-pass = corretto
verdict-wrong = errato
verdict-crash = crash
verdict-hang = non termina
verdict-endless-output = output infinito
verdict-unreadable = illeggibile
verdict-missing = mancante
verdict-no-build = non compila
verdict-unsure = incerto
requirement-build = compilazione
requirement-random-fill = riempimento casuale
requirement-hand-fill = riempimento manuale
requirement-print = stampa in ordine
requirement-game = gioco
requirement-turns = turni
requirement-memory = memoria
status-pass = corretto
status-fail = errato
status-unknown = non verificato
reading-default = l'interpretazione predefinita
reading-other = l'interpretazione { $choices }
right-under = corretto secondo { $reading }
right-under-or = corretto secondo { $reading }, o { $others ->
        [one] un'altra
       *[other] altre { $others }
    }
refused-by-strict = corretto secondo { $reading }, che --strict non accetta
answers-fit = { $matched ->
        [one] { $matched } risposta su { $cases } segue
       *[other] { $matched } risposte su { $cases } seguono
    } { $reading }
right-but = la risposta era corretta, ma { $fault }
right-but-went-on = la risposta era corretta, ma il programma non è terminato in tempo
right-but-for-memory = corretto in tutto ciò che si è potuto controllare, memoria esclusa
memory-unchecked = mancano i sanitizer per controllarla

## check: esecuzioni che falliscono

fault-not-started = non si può avviare: { $why }
loader-missing = manca l'interprete o il loader che richiede
start-failed = è terminato prima del `main`
fault-status = è uscito con stato { $status }, mentre il main dovrebbe restituire 0
fault-killed = è stato terminato ({ $signal })
fault-memory-at = { $what }, in { $file }:{ $line }
fault-too-much-memory = usa più di { $limit } GiB di memoria
fault-hung = tempo scaduto: ancora in esecuzione dopo { $seconds } s
fault-flooded = fermato dopo aver stampato più di { $limit } KiB
memory-after-free = usa memoria già liberata
memory-double-free = libera due volte la stessa memoria
memory-bad-free = libera qualcosa che non viene da malloc
memory-stack-overflow = la ricorsione non termina
memory-null = dereferenzia un puntatore NULL
memory-wild = dereferenzia un puntatore NULL o non inizializzato
memory-out-of-bounds = esce dai limiti di un array o di un blocco
memory-other = ha un comportamento che il C lascia indefinito ({ $kind })
printed-nothing = non ha stampato nulla
bad-first-line = la prima riga deve indicare il vincitore e i turni giocati, per esempio `tom 1`
not-a-key = `{ $word }` non è una chiave
extra-lines = ha stampato più di tre righe
reads-on = continua a leggere dopo la fine dell'input

## check: menu

not-driven = non è stato possibile usare il suo menu
stuck-before-fill = non si è trovato il modo di inserire le chiavi; da ultimo ha scritto "{ $question }"
stuck-before-print = le chiavi sono state inserite, ma nessuna voce mostra i due alberi; da ultimo ha scritto "{ $question }"
stuck-in-games = non è stato possibile inserire la maggior parte delle partite; da ultimo ha scritto "{ $question }"
game-not-found = non si è trovata la voce che avvia il gioco
result-not-found = dopo la partita gli alberi non compaiono nel suo output
random-not-found = non si è trovato il riempimento casuale
random-size = un albero casuale ha { $size } { $size ->
        [one] chiave
       *[other] chiavi
    }, mentre TOT è { $tot }
random-repeats = un albero casuale contiene due volte la chiave { $key }
random-outside = un albero casuale contiene la chiave { $key }, che è fuori da 1..{ $range }
random-twins = i due alberi casuali sono sempre uguali; srand viene chiamata prima di ciascuno?
hand-size = legge { $size } chiavi per albero, mentre TOT è { $tot }
hand-refuses = rifiuta la chiave { $key }, che è compresa in 1..RANGE
trees-not-shown = gli alberi stampati non sono quelli inseriti: { $shown }
print-other-order = stampa gli alberi con la visita { $order }-order
print-descending = stampa gli alberi in ordine decrescente
print-swapped = stampa ciascun albero con il nome dell'altro giocatore
trees-impossible = lascia alberi che le regole non possono produrre
trees-repeat-a-key = lascia un albero con una chiave ripetuta
trees-after-equal-roots = con radici uguali, cioè con una cattura, lascia alberi che le regole non possono produrre
caught-key-kept = Tom vince, ma la chiave della cattura resta nell'albero di Jerry
capture-missed = Tom acciuffa Jerry, ma la chiave della cattura resta nell'albero di Jerry
tom-wins-uncaught = dà la vittoria a Tom in una partita in cui non acciuffa Jerry
jerry-wins-caught = dà la vittoria a Jerry in una partita in cui viene acciuffato
too-many-turns = dichiara { $turns } turni, mentre il suo limite è { $limit }
plays-too-many-turns = gioca almeno { $turns } turni, mentre il suo limite è { $limit }
negative-turns = dichiara { $turns } turni
too-many-transfers = esegue { $transfers } trasferimenti, mentre il suo limite è { $limit }
count-not-found = gli alberi sono corretti, ma il numero di turni non compare nel suo output
count-fits-none = gli alberi sono corretti, ma nessuna interpretazione spiega dove si ferma e che cosa conta; { $reading } spiega { $matched } { $matched ->
        [one] partita
       *[other] partite
    } su { $cases }
advice-keys = Per proseguire, indica i tasti che riempiono a mano, stampano, giocano e ristampano, come in --keys "2 { "{T} {J}" } 4 3 4 0", oppure scrivili in un file .keys accanto all'elaborato.
advice-count = Leggi come conta i turni e quando si ferma: può essere una svista, o un'interpretazione che tj non conosce.
advice-random = Prova tu il riempimento casuale: ogni albero deve ricevere TOT chiavi distinte in 1..RANGE.
remark-leak = Nota: all'uscita { $blocks ->
        [one] { $blocks } blocco di memoria non è stato liberato
       *[other] { $blocks } blocchi di memoria non sono stati liberati
    }.
remark-status = Nota: esce con stato { $status }, mentre il main dovrebbe restituire 0.
remark-takes-repeats = Nota: se una chiave viene digitata due volte, non ne chiede un'altra.
remark-takes-outside = Nota: se viene digitata una chiave fuori da 1..RANGE, non ne chiede un'altra.
remark-no-seed = Nota: estrae gli stessi alberi a ogni esecuzione; con srand(time(NULL)) cambierebbero.
remark-keys-unfit = Nota: i tasti "{ $keys }" non hanno riempito e stampato gli alberi, quindi il menu è stato esplorato.
remark-other-programs = Nota: contiene più programmi. È stato valutato { $main }, e non { $others }.
remark-give-source = Sembra un programma con un menu. Passa a tj check il sorgente: il file .c, la cartella o lo zip.

## check: resoconti

explains-cases = Ciò spiega le sue risposte a { $cases } { $cases ->
        [one] caso
       *[other] casi
    }.
explains-games = Ciò spiega { $games } { $games ->
        [one] partita
       *[other] partite
    } con TOT { $tot } e RANGE { $range }.
num-counts-rounds = NUM conta le manche.
num-counts-rounds-no-last-transfer = NUM conta le manche, e l'ultima non ha trasferimento.
num-counts-transfers = NUM conta i trasferimenti, quindi le manche possono essere NUM + 1.
num-counts-moves = NUM conta le singole mosse.
num-counts-pairs = NUM conta le coppie di mosse.
to-play-alike = Per giocare allo stesso modo con NUM = { $num }:
undecided = Le sue risposte non permettono di distinguere: { $point } { $choices }.
title-keys = Per vederlo, digita nel programma (Invio dopo ogni voce; _ è il solo Invio):
title-smallest-input = Il più piccolo input trovato su cui sbaglia:
title-input = L'input:
title-answers = Le risposte:
title-screen = La fine della sua schermata:
title-printed = Ha stampato:
title-errors = Sullo standard error:
title-compiler = Il compilatore ha scritto:
title-trees = Gli alberi:
title-game = La partita secondo { $reading }:
title-expected = Risposta attesa, secondo l'interpretazione predefinita:
title-replay = Per rivederla:
row-winner = vincitore
row-rounds = manche
row-moves = mosse
row-pairs = coppie
row-in-order = { $player }, in ordine
row-pre-order = { $player }, in preordine
head-expected = atteso
head-actual = ottenuto
differs = <- diverso
head-program = programma
head-verdict = esito
head-detail = dettaglio
head-remarks = note
sheet-name = Valutazioni
programs-pass = { $passed ->
        [one] { $passed } programma su { $total } è corretto.
       *[other] { $passed } programmi su { $total } sono corretti.
    }
programs-unsure = { $count ->
        [one] { $count } va guardato a mano.
       *[other] { $count } vanno guardati a mano.
    }
wrote-cases = { $count ->
        [one] Scritto { $count } caso
       *[other] Scritti { $count } casi
    } in { $folder }, come file .in e .out.
