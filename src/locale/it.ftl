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
no-threads-help = usane meno con --threads

## check: trovare e compilare gli elaborati

no-source = non contiene sorgenti C
cannot-open = impossibile aprire { $file }: { $why }
file-damaged = è danneggiato ({ $why }) e va inviato di nuovo
file-locked = è protetto da password e va inviato di nuovo senza protezione
not-an-archive = non è un archivio, oppure è incompleto, e va inviato di nuovo
not-mail = non è un messaggio di posta; va salvato di nuovo come .eml
attachment-cut = l'allegato è incompleto e va inviato di nuovo
outlook-format = è nel formato di Outlook; il messaggio va salvato come .eml, oppure i file vanno inviati in uno zip
needs-bsdtar = per questo tipo di archivio serve bsdtar (in Debian e Ubuntu, il pacchetto libarchive-tools); va installato, oppure va inviato uno zip
no-main = nessun file contiene un `main`
too-large = la consegna ha più di { $size } MiB di sorgenti, o troppi archivi uno dentro l'altro; vanno inviati solo i sorgenti
pasted-no-build = il codice incollato nel messaggio non compila ({ $error }); la posta potrebbe averlo alterato, quindi va inviato come allegato
warn-same-entry = { $archive } contiene due file di nome { $file }: si valuta solo l'ultimo
assumed-class = { $name } è considerato una classe, non un solo studente
assumed-student = { $name } è considerato un solo studente con { $count } versioni, non una classe
warn-no-program = nessun programma, e quindi nessun voto, per { $students }
warn-left = la correzione si è interrotta prima di valutare: { $students }
warn-undated = solo le e-mail hanno una data, quindi --due non si applica alle altre consegne
warn-kept = { $file } è diverso da come lo scriverebbe tj, quindi è stato conservato con il nome { $kept }
rules-set-nothing = { $file } non imposta nessuna interpretazione
rules-help = scrivi righe come `imposta CATTURA coppia`; con `imposta MOSSE nessuno; imposta COPPIE nessuno` un turno deve essere una manche
refused-by-rules = secondo le regole del corso, { $rules }. Qui invece { $reading }
verdict-unopened = non aperto
standing-left = ancora da valutare
standing-no-program = nessun programma
note-not-counted = vale un'altra versione
note-same-as = { $count ->
    [one] stesso codice di { $student }
   *[other] stesso codice di altri { $count } studenti
    }
students-pass = Studenti con esito corretto: { $passed } su { $total }.
head-student = studente
head-mark = voto (su 30)
head-submitted = data di consegna
head-late = in ritardo
head-report = relazione
head-same-as = stesso codice di
head-other-versions = altre versioni
sheet-students = Studenti
sheet-weights = pesi (modificabili)
letter-heading = Esercizio Tom e Jerry: { $student }
letter-greeting = Gentile { $name },
letter-message-of = messaggio del { $date }
letter-pass = ho provato il suo programma ({ $program }): soddisfa tutte le richieste dell'esercizio. Per come ha interpretato le regole, { $detail }.
letter-wrong = ho provato il suo programma ({ $program }) e c'è qualcosa da correggere: { $detail }.
letter-no-build = non ho potuto compilare il suo programma ({ $program }): { $detail }.
letter-unsure = ho provato il suo programma ({ $program }), ma la verifica automatica non ha dato un esito certo: { $detail }. Questo non significa che il programma sia sbagliato.
letter-unopened = ho ricevuto la sua consegna ({ $program }), ma non ho potuto provarla: { $detail }.
letter-no-program = nel materiale che mi ha inviato non ho trovato alcun programma in C. Le chiedo di mandarmi i file .c.
letter-latest = Ho valutato solo l'ultima versione che mi ha inviato, non le precedenti ({ $others }).
letter-best = Ho trovato più versioni: ho tenuto conto della migliore e non delle altre ({ $others }).
letter-late = Le segnalo che la consegna è arrivata dopo la scadenza.
letter-report = Ho ricevuto la sua relazione ({ $file }).
letter-closing = Cordiali saluti
letter-details-below = Trova i dettagli qui sotto.
source-too-large = supera { $size } MiB, che è il limite per un file di questo tipo
build-failed = { $error }
machine-fault = la valutazione si è fermata, e non per colpa di uno studente: { $why }
machine-fault-help = i programmi vengono compilati in { $folder }; con TMPDIR puoi indicare un'altra cartella, con --threads 1 servono meno file e processi
scratch-noexec = la cartella temporanea non permette di eseguire programmi (noexec)
no-cpp-compiler = è scritto in C++, ma g++ non è installato
build-too-slow = il compilatore non ha finito in tempo
no-compiler = impossibile trovare il compilatore C `{ $name }`
broken-compiler = il compilatore C `{ $name }` non riesce a produrre un programma funzionante: { $said }
no-compiler-help = installa gcc o clang, oppure indicane uno nella variabile CC
sources-need-unix = i sorgenti si valutano solo su Linux e altri sistemi Unix; su Windows usa WSL
warn-unconfined = qui i programmi non sono isolati (serve Linux con Landlock), quindi possono accedere ai tuoi file
warn-no-sanitizers = il compilatore non ha sanitizer funzionanti, quindi la memoria non viene controllata
warn-passed-over = questi file non sono consegne, quindi non compaiono nel prospetto: { $files }
warn-few-cases = con meno di { $corners } casi, alcune situazioni limite non vengono provate
no-hand-ins = non c'è nessuna consegna da valutare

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
status-pass = ok
status-fail = errore
status-unknown = da verificare
right-under = { $reading }
refused-by-strict = --strict accetta solo l'interpretazione predefinita, mentre qui { $reading }
answers-fit = solo { $matched ->
        [one] { $matched } risposta su { $cases } segue
       *[other] { $matched } risposte su { $cases } seguono
    } l'interpretazione più vicina ({ $reading })
reading-num =
    .rounds = un turno è una discesa dalle radici
    .rounds-no-last-transfer = un turno è una discesa dalle radici, e l'ultimo non ha trasferimento
    .transfers = un turno è una discesa dalle radici, e NUM limita i trasferimenti
    .moves = un turno è la mossa di un solo giocatore
    .pairs = un turno è la mossa di Jerry e la risposta di Tom
reading-capture =
    .move = le chiavi si confrontano dopo ogni mossa
    .pair = le chiavi si confrontano solo dopo la mossa di Tom
reading-duplicate =
    .drop = Jerry perde la foglia anche se Tom ha già quella chiave
    .keep = Jerry tiene la foglia se Tom ha già quella chiave
reading-delete =
    .successor = l'eliminazione usa il successore
    .predecessor = l'eliminazione usa il predecessore
reading-tie =
    .left = a chiavi uguali Tom va a sinistra
    .right = a chiavi uguali Tom va a destra
    .stay = a chiavi uguali Tom resta fermo al bivio
reading-wait =
    .free = l'attesa su una foglia non si conta
    .counted = anche l'attesa su una foglia si conta
    .always = l'attesa si conta anche quando entrambi sono su una foglia
reading-roots =
    .round = la cattura alle radici è una manche senza mosse
    .nothing = la cattura alle radici non conta come turno
    .move = la cattura alle radici conta come un turno
reading-restart =
    .free = il trasferimento non conta come turno
    .counted = il trasferimento conta come un turno
reading-last =
    .all = l'ultimo turno può finire con una cattura o un trasferimento
    .capture = dopo l'ultimo turno non c'è trasferimento
    .nothing = dopo l'ultimo turno non c'è cattura né trasferimento
point-cap-transfers = esegue al più { $most } { $most ->
        [one] trasferimento
       *[other] trasferimenti
    }
point-cap-rounds = gioca al più { $most } manche
right-but = risponde correttamente, ma { $fault }
right-but-went-on = risponde correttamente, ma non termina in tempo
right-but-for-memory = supera le prove, ma non è stato possibile controllare la memoria
memory-unchecked = mancano i sanitizer per controllarla

## check: esecuzioni che falliscono

fault-not-started = non si può avviare: { $why }
loader-missing = manca l'interprete o il loader che richiede
start-failed = non è stato possibile avviarlo, per un problema di questa macchina: { $said }
fault-at = { $what }, in { $file }:{ $line }
fault-spins = entro { $seconds } s non esce da un ciclo di `{ $function }`
fault-status = termina con codice di uscita { $status }, mentre il main dovrebbe restituire 0
fault-killed = viene interrotto ({ $signal })
fault-too-much-memory = usa più di { $limit } GiB di memoria
fault-hung = dopo { $seconds } s è ancora in esecuzione (tempo scaduto)
fault-flooded = viene fermato dopo aver stampato più di { $limit } KiB
memory-after-free = usa memoria già liberata
memory-double-free = libera due volte la stessa memoria
memory-bad-free = libera memoria non allocata con malloc
memory-stack-overflow = la ricorsione non termina
memory-null = dereferenzia un puntatore NULL
memory-wild = dereferenzia un puntatore NULL o non inizializzato
memory-out-of-bounds = esce dai limiti di un array o di un blocco
memory-other = ha un comportamento indefinito in C ({ $kind })
printed-nothing = non ha stampato nulla
bad-first-line = la prima riga deve indicare il vincitore e i turni giocati, per esempio `tom 1`
not-a-key = `{ $word }` non è una chiave
extra-lines = ha stampato più di tre righe
reads-on = continua a leggere dopo la fine dell'input

## check: menu

not-driven = non è stato possibile usare il suo menu
out-of-time = è troppo lento per essere valutato nel tempo concesso a una consegna; serve un --timeout più lungo
hand-not-found = nessuna voce del menu permette di riempire a mano i due alberi
one-tree-only = riempie un solo albero
one-tree-no-game = ha un solo albero, e nessuna voce del menu avvia una partita
print-after-not-found = non si trova una voce del menu che stampi i due alberi dopo la partita
print-not-found = nessuna voce del menu stampa i due alberi
stuck-in-games = in gran parte delle partite non è stato possibile inserire le chiavi; l'ultimo messaggio è "{ $question }"
game-not-found = nessuna voce del menu avvia una partita
result-not-found = i suoi alberi non sono stati trovati né in memoria né nell'output
random-unordered = un albero casuale non è un ABR: in ordine contiene { $keys }
trees-not-as-typed = le chiavi digitate non formano due ABR: in ordine gli alberi contengono { $held }
refill-spoiled = il secondo riempimento è falsato da ciò che resta del primo
print-misses = non stampa in ordine l'albero di { $player } (atteso: { $keys })
print-misses-after = dopo la partita non stampa l'albero di { $player } (atteso: { $keys })
random-ignores = chiede un numero che sembra TOT o RANGE, ma con { $value } il riempimento casuale non lo rispetta
random-not-found = nessuna voce del menu riempie a caso i due alberi
random-size = un albero casuale ha { $size } { $size ->
        [one] chiave
       *[other] chiavi
    }, mentre TOT è { $tot }
random-repeats = un albero casuale contiene due volte la chiave { $key }
random-outside = un albero casuale contiene la chiave { $key }, che è fuori da 1..{ $range }
random-twins = i due alberi casuali sono sempre uguali; srand viene chiamata prima di ciascuno?
hand-size = legge { $size } chiavi per albero, mentre TOT è { $tot }
hand-refuses = rifiuta la chiave { $key }, che è compresa in 1..RANGE
print-other-order = stampa gli alberi con la visita { $order ->
        [pre] in preordine
        [post] in postordine
       *[level] per livelli
    }
print-descending = stampa gli alberi in ordine decrescente
print-swapped = stampa ciascun albero con il nome dell'altro giocatore
trees-impossible = lascia alberi che le regole non possono produrre, e nessun errore noto basta a spiegarli
stops-oddly = muove secondo le regole, ma nessun limite noto spiega dove si ferma
count-fits-none = gli alberi sono corretti, ma nessuna interpretazione spiega il conteggio dei turni
count-never-set = riporta { $turns } turni: il contatore non viene azzerato
count-remaining = riporta i turni che restano, non quelli giocati
count-overshoots = riporta { $turns } turni, ma ne gioca { $limit }, il massimo previsto
limit-off = gioca fino a { $turns } { $turns ->
        [one] turno
       *[other] turni
    }, ma { $name } vale { $limit }
limit-guessed = chiede un numero, ma non è chiaro se sia TOT, RANGE o NUM
limit-unclear = riporta fino a { $turns } turni e { $name } vale { $limit }, ma potrebbe essere il limite di qualcos'altro
mistake-tom-moves-first = muove per primo Tom, mentre dovrebbe iniziare Jerry
mistake-tom-wrong-way = al bivio Tom va dalla parte sbagliata
mistake-jerry-wrong-way = al bivio Jerry va dalla parte sbagliata
mistake-both-wrong-way = al bivio entrambi vanno dalla parte sbagliata
mistake-tom-chases-old-key = Tom guarda dov'era Jerry prima della sua mossa
mistake-round-ends-at-first-leaf = la manche finisce appena uno dei due è su una foglia
mistake-no-comparison-after-tom = le chiavi non vengono confrontate dopo la mossa di Tom
mistake-no-comparison-at-roots = le chiavi non vengono confrontate alle radici
mistake-tom-does-not-restart = dopo un trasferimento Tom resta dov'è, e solo Jerry riparte dalla radice
mistake-leaf-not-removed = la foglia trasferita non viene tolta dall'albero di Jerry
mistake-leaf-not-inserted = la foglia trasferita non viene inserita nell'albero di Tom
mistake-key-inserted-twice = una chiave trasferita che Tom ha già viene inserita di nuovo
mistake-caught-key-stays = la chiave della cattura resta nell'albero di Jerry
mistake-deletion-loses-subtree = eliminando la chiave della cattura si perdono anche altre chiavi
mistake-deletion-breaks-order = dopo l'eliminazione della chiave della cattura l'albero non è più un ABR: una chiave è fuori posto o ripetuta
mistake-limit-off-by-one = si ferma un turno prima o dopo il limite indicato
mistake-limit-restarts = il limite dei turni riparte da zero a ogni manche
mistake-limit-checked-late = il limite dei turni è controllato solo tra una manche e l'altra, quindi viene superato
mistake-limit-ignored = NUM non ha effetto: gioca oltre quel limite
mistake-no-restart = la partita finisce con la prima manche, senza mai ripartire dalle radici
mistake-no-count = non riporta i turni: chiavi a parte, stampa le stesse cose qualunque sia il loro numero
mistake-left-over-state = la prima partita è corretta, ma qualcosa che non viene azzerato falsa le successive
mistake-trees-swapped = gli alberi sono scambiati: quello di Tom scappa e quello di Jerry insegue
remark-with-keys = Nota: { $what }. Tasti da premere: { $keys }
remark-fill-adds = il secondo riempimento aggiunge chiavi agli alberi, invece di sostituirli
remark-play-first = se si avvia una partita prima del riempimento, { $fault }
remark-play-on = se si continua a giocare senza riempire di nuovo, { $fault }
remark-winner = sembra indicare il vincitore sbagliato in una partita vinta da { $winner }
remark-names = Nota: l'albero indicato come quello di Tom sembra giocare come quello di Jerry.
advice-keys = Per proseguire, indica i tasti che riempiono a mano, stampano, giocano e ristampano, come in --keys "2 { "{T} {J}" } 4 3 4 0", oppure scrivili in un file .keys accanto alla consegna.
advice-count = Controlla nel codice come conta i turni e quando si ferma: può essere una svista, o un'interpretazione che tj non conosce.
advice-random = Prova tu il riempimento casuale: ogni albero deve ricevere TOT chiavi distinte in 1..RANGE.
remark-leak = Nota: all'uscita { $blocks ->
        [one] { $blocks } blocco di memoria non è stato liberato
       *[other] { $blocks } blocchi di memoria non sono stati liberati
    }.
remark-status = Nota: termina con codice di uscita { $status }, mentre il main dovrebbe restituire 0.
remark-takes-repeats = Nota: se una chiave viene digitata due volte, non ne chiede un'altra.
remark-takes-outside = Nota: se viene digitata una chiave fuori da 1..RANGE, non ne chiede un'altra.
remark-no-seed = Nota: estrae gli stessi alberi a ogni esecuzione; con srand(time(NULL)) cambierebbero.
remark-keys-unfit = Nota: i tasti "{ $keys }" non hanno riempito e stampato gli alberi, quindi tj ha esplorato il menu da solo.
remark-other-programs = Nota: contiene più programmi. È stato valutato { $main }, non { $others }.
remark-give-source = Sembra un programma con un menu. A tj check serve il sorgente: il file .c, la cartella o lo zip.

## check: resoconti

explains-cases = Verificato su { $cases } { $cases ->
        [one] caso
       *[other] casi
    }.
explains-games = Verificato su { $games } { $games ->
        [one] partita
       *[other] partite
    }, con TOT { $tot } e RANGE { $range }.
to-play-alike = Per giocare allo stesso modo con NUM = { $num }:
undecided = Le partite non permettono di distinguere tra questi casi: { $choices }.
title-keys = Per riprodurre il problema, digitare ({ $notes }):
keys-each = Invio dopo ogni valore
keys-enter = _ = solo Invio
keys-stroke = [x] = senza Invio
use-smaller-tot = L'esempio è più facile da seguire portando { $name } a { $tot }, in { $file }:{ $line }.
needs-sanitizer = Un errore del genere può manifestarsi solo compilando con -fsanitize=address.
title-warnings = Avvisi del compilatore:
title-functions = Il costo di una chiamata nel caso peggiore, con n chiavi e altezza h:
head-function = funzione
head-line = riga
head-balanced = bilanciato
head-chain = catena
head-time = tempo
head-stack = stack
not-measured = Funzioni non misurate, perché { $why }: { $names }.
functions-unmeasured = Le funzioni non sono state misurate, perché { $why }.
functions-method = È una misura, non una dimostrazione: i passi sono contati su alberi da { $least } a { $most } chiavi, e una chiamata di libreria vale un passo. Per il gioco, il costo è quello di una manche.
unmeasured-never-called = nessuna prova esegue quel codice
unmeasured-whole-run = una sola chiamata dura quanto tutta l'esecuzione
unmeasured-no-fit = i conteggi non rientrano in nessuna classe di complessità
unmeasured-no-worst-case = il costo non è cresciuto, ma un ciclo o una chiamata potrebbe farlo crescere
unmeasured-undriven = non si è trovato il modo di riempire gli alberi a mano
unmeasured-size = non si è potuto adattare il programma ad alberi di 31 chiavi
circled-per-key = Nota: `{ $name }` è chiamata per ogni chiave e visita tutto l'albero anche se è bilanciato. A una ricerca o a un inserimento basta un cammino, O(h).
circled-per-round = Nota: `{ $name }` è chiamata a ogni manche e visita tutto l'albero anche se è bilanciato. A una manche basta un cammino in ciascun albero, O(h).
title-smallest-input = Il più piccolo input trovato su cui sbaglia:
title-input = L'input:
title-screen = Le ultime righe a schermo:
title-printed = Ha stampato:
title-errors = Sullo standard error:
title-compiler = Il compilatore ha scritto:
title-trees = Gli alberi prima della partita:
title-trees-after = Gli alberi dopo la partita:
title-game = Come dovrebbe andare la partita, se { $reading }:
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
        [one] { $count } va controllato a mano.
       *[other] { $count } vanno controllati a mano.
    }
wrote-cases = { $count ->
        [one] Scritto { $count } caso
       *[other] Scritti { $count } casi
    } in { $folder }, come file .in e .out.

## Errori

label-error = errore:
label-help = suggerimento:
label-warning = attenzione:
sentence = { $text }.
percent = { $number }%
and-more = { $first } e { $more ->
        [one] un'altra
       *[other] altre { $more }
    }
interrupted = interrotto
out-of-memory = la memoria non basta per questa operazione
in-loop = nel ciclo ({ $passes })
pass-of = ripetizione { $number } di { $times }
loaded-from = caricato da { $place }
loaded-from-more = e da { $count ->
        [one] un altro script
       *[other] altri { $count } script
    }
cannot-write-output = impossibile scrivere l'output: { $why }
cannot-write = impossibile scrivere { $file }: { $why }
io-broken-pipe = la pipe è stata chiusa
io-invalid-name = il nome è troppo lungo o non è ammesso
not-a-regular-file = non è un file regolare
link-loop = i suoi collegamenti simbolici formano un ciclo
read-only = è in sola lettura
file-is-locked = è bloccato da un altro programma
file-exists = { $file } esiste già
file-exists-help = aggiungi `forza` per sostituirlo
other-cases = { $file } esiste già, con un contenuto diverso
other-cases-help = aggiungi --force per sostituire questi file
line-too-long = la riga supera il limite di 512 MiB
not-text = non è un file di testo
has-nul = contiene un byte NUL, quindi è in parte binario o mescola due codifiche
not-text-help = salvalo come testo semplice in UTF-8 (da un foglio di calcolo, come CSV)

## Sintassi

unknown-command = comando sconosciuto: `{ $word }`
did-you-mean = forse intendevi { $word }?
see-help = `aiuto` elenca i comandi
pasted-colour-codes = il testo contiene i codici di colore di un terminale: toglili
pasted-prompt = togli il prompt o il punto elenco incollato insieme al testo
keys-alone = le chiavi vanno sulla riga del comando, prima di ogni `;`, come in `riempi tom 3 5 2`
brace-alone = un blocco segue `per` o `ripeti`, e si apre sulla stessa riga
usage = la sintassi è { $usage }
quote-file-help = un nome con spazi va tra virgolette
stops-early = il comando è incompleto: manca { $wanted }
too-much = `{ $found }` è di troppo per questo comando
unexpected = qui serve { $wanted }, non `{ $found }`
a-number = un numero
some-keys = un elenco di chiavi
a-file-name = il nome di un file
a-variable-name = il nome di una variabile
a-key = una chiave
a-size = una dimensione
the-stride = il passo
the-moves = il numero di mosse
the-games = il numero di partite
the-repeats = il numero di ripetizioni
the-exercises = il numero di esercizi
the-round = la manche
the-skip = il numero di alberi da saltare
out-of-bounds = { $what } deve essere tra { $least } e { $most }, non { $found }
unclosed-quote = queste virgolette non vengono chiuse
unclosed-quote-help = chiudile, oppure mettile tra virgolette dell'altro tipo
unclosed-bracket = questa `[` non viene chiusa
unclosed-bracket-help = chiudi l'elenco con `]`, sulla stessa riga
unclosed-block = questa `{ "{" }` non viene chiusa
unclosed-block-help = chiudi il blocco con `{ "}" }`
unclosed-parenthesis = questa `(` non viene chiusa
block-missing = a un ciclo serve un blocco, con la `{ "{" }` su questa riga
loops-too-deep = i cicli sono annidati oltre il limite di { $limit } livelli
name-too-long = questo nome di file è troppo lungo
list-too-long = questo elenco supera il limite di { $limit } chiavi
list-too-long-help = elencane meno; `simula` accetta alberi più grandi
too-many-values = si possono elencare al massimo { $limit } valori o condizioni
too-many-values-help = elencane meno
number-leading-zero = `{ $word }` comincia con uno zero, come un gruppo di migliaia
number-grouped = `{ $word }` ha un separatore che può indicare migliaia o decimali
number-exponent = `{ $word }` ha un esponente
number-fraction = `{ $word }` non è un numero intero
number-is-span = `{ $word }` è un intervallo, ma qui serve un solo numero
number-not = `{ $word }` non è un numero
number-dash = `{ $word }` può essere un intervallo, una sottrazione o due chiavi
number-open-span = `{ $word }` è un intervallo privo di un estremo
number-lone-sign = `{ $word }` è un segno senza numero
write-thousand = mille si scrive 1000 oppure 1_000
write-whole = scrivi un numero intero, come 7
write-span = un intervallo si scrive 1..10, senza spazi
write-negative = una chiave negativa si scrive -3 e un intervallo 1..10, senza spazi
remark-groups = Nota: `{ $text }` è stato letto come { $count } numeri. Se ne intendevi uno solo, scrivi { $joined }.
variable-name-help = un nome ha al massimo 64 caratteri (lettere, cifre, `_`), inizia con una lettera e qui va senza `$`
unknown-variable = la variabile `{ $name }` non esiste
unknown-variable-help = per crearla: `poni { $name } = 1`
bare-name = `{ $name }` non è `manche`, `mosse`, `coppie` né `trasferimenti`
bare-name-help = il valore di una variabile si scrive `${ $name }`
operand-missing = qui serve un numero, una variabile o `(`
operator-missing = qui serve un operatore: `+ - * / %`
expression-too-long = questa espressione supera il limite di { $limit } caratteri
division-by-zero = divisione per zero
overflow = overflow: il valore non sta in un intero con segno a 64 bit

## Alberi

has-keys = { $player } ha { $size } { $size ->
        [one] chiave
       *[other] chiavi
    }
has-random-keys = { $player } ha { $size } { $size ->
        [one] chiave casuale
       *[other] chiavi casuali
    } in 1..{ $range }{ $shape ->
        [balanced] , in un albero bilanciato
       *[random] { "" }
    }
draw-again = Per ripetere l'estrazione: { $commands }
gains-key = { $player } riceve la chiave { $key } e ora ha { $size } { $size ->
        [one] chiave
       *[other] chiavi
    }.
gains-keys = { $player } riceve { $count } { $count ->
        [one] chiave
       *[other] chiavi
    } e ora ha { $size } { $size ->
        [one] chiave
       *[other] chiavi
    }.
loses-key = { $player } perde la chiave { $key } e ora ha { $size } { $size ->
        [one] chiave
       *[other] chiavi
    }.
loses-keys = { $player } perde { $count } { $count ->
        [one] chiave
       *[other] chiavi
    } e ora ha { $size } { $size ->
        [one] chiave
       *[other] chiavi
    }.
heir-takes-place = Il suo { $heir }, { $key }, ne prende il posto.
repeated = Duplicati ignorati: { $keys }
already-there = Chiavi già presenti, ignorate: { $keys }
not-there = Chiavi assenti, ignorate: { $keys }
outside-range = Chiavi fuori da RANGE (1..{ $range }), ma accettate: { $keys }
cleared-one = L'albero di { $player } ora è vuoto.
cleared-both = I due alberi ora sono vuoti.
cleared-and-abandoned = I due alberi ora sono vuoti. Partita abbandonata.
search-in-empty = { $player } non ha la chiave { $key }: l'albero è vuoto.
search-found = { $player } ha la chiave { $key }. Cammino: { $path } ({ $count } { $count ->
        [one] confronto
       *[other] confronti
    })
search-not-found = { $player } non ha la chiave { $key }. Cammino: { $path } ({ $count } { $count ->
        [one] confronto
       *[other] confronti
    })
print-label = { $player } ({ $order ->
        [in] in ordine
        [pre] in preordine
        [post] in postordine
       *[level] per livelli
    }):
keys-left-out = { $first } ... ({ $count } chiavi omesse) ... { $last }
tree-title = { $player } ({ $size } { $size ->
        [one] chiave
       *[other] chiavi
    })
tree-title-on = { $player }, sul nodo { $key }
tree-title-empty = { $player } (vuoto)
board-legend = { "[ ]" } si trova qui, ( ) è passato di qui
fold-legend = { "{" }n{ "}" } sta per n chiavi non disegnate
stats-size = chiavi
stats-height = altezza
stats-least-height = minima possibile
stats-leaves = foglie
stats-least = chiave minima
stats-greatest = chiave massima
stats-mean-depth = profondità media
stats-random-depth = di un albero casuale
range-too-small = TOT è { $tot } e RANGE è { $range }, ma per avere chiavi distinte serve TOT <= RANGE
range-too-small-help = `imposta RANGE { $tot }` o più, oppure `imposta TOT { $range }` o meno
too-many-keys = i due alberi avrebbero { $keys } chiavi, e il limite è { $limit }
too-many-keys-help = usa meno chiavi; `simula` accetta qualsiasi TOT
needs-keys = A { $player } { $count ->
        [one] serve { $count } chiave
       *[other] servono { $count } chiavi distinte
    } in 1..{ $range }, una o più per riga. Ctrl-C annulla.
prompt-key = { $player }, chiave { $number } di { $count }
keys-missing = l'input è finito quando a { $player } { $needed ->
        [one] mancava ancora { $needed } chiave
       *[other] mancavano ancora { $needed } chiavi
    }
keys-missing-help = scrivi TOT chiavi sulle righe seguenti, o quante ne vuoi con `riempi { $who } 5 2 8`
surplus-keys = hai scritto { $given } chiavi, ma a { $player } ne { $needed ->
        [one] manca
       *[other] mancano
    } solo { $needed }
key-outside = la chiave { $key } è fuori da 1..{ $range }
key-repeated = la chiave { $key } è già stata inserita, e le chiavi devono essere distinte
line-not-taken = l'intera riga è stata scartata
title-skipped = { $count ->
        [one] Una riga
       *[other] { $count } righe
    } all'inizio di { $file } { $count ->
        [one] è stata considerata
       *[other] sono state considerate
    } un'intestazione.
no-keys-in-file = in { $file } non ci sono chiavi
two-columns = le chiavi occupano più colonne e più righe, quindi il loro ordine è ambiguo
text-among-keys = `{ $word }` si trova tra le chiavi, ma non è un numero
key-in-brackets = `({ $word })` potrebbe essere una chiave negativa, come la scrivono alcuni fogli di calcolo
key-file-help = il file deve contenere una sola colonna o una sola riga di interi, anche con un'intestazione
title-or-keys = questi numeri potrebbero essere chiavi, oppure parte di un titolo
title-or-keys-help = metti tutte le chiavi su una riga o in una colonna, oppure inizia il titolo con #
looks-like-keys = `carica` esegue uno script; per un elenco di chiavi usa `riempi tom da { $file }`

## La partita

tree-is-empty = l'albero di { $player } è vuoto
tree-is-empty-help = riempilo con `riempi { $who } casuale` o `riempi { $who } 5 2 8`
in-game-trees = c'è una partita in corso, quindi gli alberi non possono cambiare
in-game-rules = c'è una partita in corso, quindi le regole non possono cambiare
in-game-help = `gioca` la conclude, `riavvolgi` torna a prima dell'inizio e `svuota tutti` la abbandona
before-the-game = Prima della partita, in ordine:
before-the-rest = Prima di proseguire, in ordine:
after-the-game = Dopo la partita, in ordine:
round-starts = Manche { $round }: Tom parte da { $tom }, Jerry da { $jerry }
moves-to-only-child = { $player } { $from } → { $to }: unico figlio
moves-at-fork = { $player } { $from } → { $to }: a { $side }, perché { $relation }
waits = { $player } resta su { $key }: è una foglia
catches = Tom acciuffa Jerry sul nodo { $key }
leaf-goes-to-tom = La foglia { $key } di Jerry passa a Tom
leaf-dropped = Jerry perde la foglia { $key }, che Tom ha già
leaf-kept = Jerry tiene la foglia { $key }, che Tom ha già
no-transfers-left = I trasferimenti sono finiti
no-moves-left = Le mosse sono finite
round-line = Manche { $round }: Jerry { $jerry }, Tom { $tom }. { $end }.
stops-left-out = (altri { $count })
rounds-left-out = { "..." } ({ $count } { $count ->
        [one] manche omessa
       *[other] manche omesse
    }; `gioca traccia` le mostra tutte)
rounds-repeat = Le manche da { $first } a { $last } sono omesse: sono tutte uguali alla precedente.
tally = Turni giocati (manche): { $rounds }, con { $moves } { $moves ->
        [one] mossa
       *[other] mosse
    } e { $transfers } { $transfers ->
        [one] trasferimento
       *[other] trasferimenti
    }.
outcome = Vince { $winner } ({ $ending }). { $tally }
ending-in-brief = { $ending ->
        [caught] cattura
        [jerry-empty] albero svuotato
        [round-limit] manche finite
        [move-limit] mosse finite
       *[transfer-limit] trasferimenti finiti
    }
ending-in-words = { $ending ->
        [caught] Vince Tom: ha acciuffato Jerry.
        [jerry-empty] Vince Jerry: il suo albero è vuoto e Tom non l'ha acciuffato.
        [round-limit] Vince Jerry: le manche sono finite.
        [move-limit] Vince Jerry: le mosse sono finite.
       *[transfer-limit] Vince Jerry: i trasferimenti sono finiti.
    }
paused = Manche { $round }, tocca a { $player }.
prompt-in-game = manche { $round }, tocca a { $player }
new-game-on-leftovers = Comincia una nuova partita, sugli alberi lasciati dalla precedente.
back-at-start = Si torna all'inizio della partita.
back-at-move = Si torna alla posizione dopo la mossa { $moves }.
no-game-to-go-back = non c'è una partita in corso o appena finita
game-at-start = la partita è già all'inizio
step-back-help = `riavvolgi` torna a prima dell'ultima partita, e `annulla` revoca l'ultima modifica
rule-only-child = Il nodo { $key } ha un solo figlio, quindi { $player } non ha scelta.
rule-flees = Al bivio Jerry si allontana dalla chiave di Tom: { $relation }, quindi va a { $side }.
rule-chases = Al bivio Tom insegue la chiave di Jerry: { $relation }, quindi va a { $side }.
rule-tie = Al bivio, a chiavi uguali ({ $relation }), Tom va a { $side }.

## Le regole in vigore

rules-in-force = Le regole
law-round = Una manche comincia con entrambi sulle radici. A turno, ciascuno scende in un figlio del proprio nodo; inizia Jerry. Con un solo figlio la mossa è obbligata, e su una foglia si resta fermi.
law-fork = Se il nodo ha due figli, Jerry scappa: a destra se la sua chiave è maggiore di quella di Tom, altrimenti a sinistra. Tom insegue: a destra se la sua chiave è minore di quella di Jerry, a sinistra se è maggiore.
law-tie = Se Tom è su un nodo con due figli e la sua chiave è uguale a quella di Jerry, { $tie ->
        [left] va a sinistra
        [right] va a destra
       *[stay] resta fermo, e così lo acciuffa
    }.
law-capture = Se le chiavi sono uguali sulle radici o dopo { $capture ->
        [move] una mossa qualsiasi
       *[pair] la risposta di Tom
    }, Tom acciuffa Jerry e vince. Quella chiave viene eliminata dall'albero di Jerry; un nodo con due figli è sostituito dal suo { $heir }.
law-transfer = Se entrambi arrivano a foglie con chiavi diverse, la foglia di Jerry viene trasferita nell'albero di Tom e comincia una nuova manche.
law-drop = Se Tom ha già quella chiave, Jerry la perde comunque.
law-keep = Se Tom ha già quella chiave, Jerry la tiene.
law-end = Jerry vince se il suo albero si svuota, o se è ancora libero dopo { $rounds } manche (NUM, il massimo di turni).
law-moves = Il numero massimo di mosse è { $limit }: se ne serve una in più, vince Jerry.
law-pairs = Il numero massimo di coppie (mossa di Jerry e risposta di Tom) è { $limit }: se ne serve una in più, vince Jerry.
law-transfers = Il numero massimo di trasferimenti è { $limit }: se ne serve uno in più, vince Jerry.
law-wait = Restare fermi su una foglia conta come una mossa{ $wait ->
        [counted] , a meno che anche l'altro sia su una foglia
       *[always] { "" }
    }.
law-roots = Una cattura sulle radici { $roots ->
        [nothing] non conta come manche
       *[move] conta come una manche, una coppia e una mossa
    }.
law-restart = Un trasferimento consuma una mossa e una coppia.
law-last-capture = L'ultima mossa o coppia concessa può portare a una cattura, ma non a un trasferimento.
law-last-nothing = L'ultima mossa o coppia concessa non porta né a una cattura né a un trasferimento.

## Modifiche, script e file

assigned = { $name } = { $value }
undone = Annullato `{ $change }`.
redone = Rifatto `{ $change }`.
rewound = Si torna a prima della partita, annullando { $changes }.
change-times = { $times ->
        [one] `{ $change }`
       *[other] `{ $change }` ({ $times } volte)
    }
more-changes = { $count ->
        [one] un'altra modifica
       *[other] altre { $count } modifiche
    }
nothing-to = non c'è niente da { $command ->
        [undo] annullare
        [redo] rifare
       *[rewind] riavvolgere
    }
in-this-script = { $nothing } in questo script
in-this-loop = { $nothing } in questo ciclo
no-reaching-back = un ciclo o uno script caricato non può tornare a prima del proprio inizio
as-expected = Come previsto: { $claim }
result-differs = era previsto `{ $expected }`, ma la partita ha dato `{ $actual }`
keys-differ = le chiavi di { $player } dovevano essere { $expected }, ma sono { $actual }
sizes-differ = la dimensione dell'albero di { $player } doveva essere { $expected }, ma è { $actual }
keys-differ-help = la prima differenza è in posizione { $position }
no-result = non è ancora finita nessuna partita
no-result-yet = la partita è ancora in corso, quindi non ha un risultato
no-result-help = usa `gioca` per portarne a termine una
press-enter = Premi Invio per continuare
language-is = La lingua è l'italiano. `lingua en` passa all'inglese.
saved = Alberi e impostazioni salvati in { $file }.
saved-from-start = Salvati in { $file } gli alberi, com'erano a inizio partita, e le impostazioni.
saved-leftovers = Sono gli alberi rimasti dopo la partita. Per salvare la partita: riavvolgi; salva { $file } forza
loaded = Caricato { $file }.
restored = Tom ha { $tom } { $tom ->
        [one] chiave
       *[other] chiavi
    } e Jerry { $jerry }, con { $settings }.
newer-format = questo file è salvato nel formato { $format }, troppo recente per questo tj
newer-format-help = installa una versione più recente
loads-too-deep = gli script si caricano l'un l'altro oltre il limite di { $limit } livelli
loads-too-deep-help = forse uno script carica sé stesso?

## Esperimenti

simulated = { $games } { $games ->
        [one] partita
       *[other] partite
    } con { $settings } (seme { $seed })
simulated-each = { $games } { $games ->
        [one] partita
       *[other] partite
    } per ogni caso, con { $settings } (seme { $seed })
win-rate = Vittorie di Tom: { $rate } (intervallo al 95%: { $interval }).
from-to = { $low } - { $high }
game-means = In media una partita dura { $rounds } manche e { $moves } mosse.
head-rounds = manche
head-moves = mosse
head-interval = intervallo al 95%
head-wins = vince Tom
head-games = partite
head-share = frequenza
head-ending = esito
head-caught-in = manche della cattura
head-size = n = { $size }
head-tree = albero
head-bound = cresce come
over-twice = il primo `su` fa già variare { $name }
grid-too-large = questa griglia supera il limite di { $limit } combinazioni
simulated-too-long = una partita simulata ha superato il limite di { $limit } chiavi visitate
simulated-too-long-help = riduci NUM
unknown-results-file = il nome deve finire con .csv, .tex o .svg
wrote-table = Tabella scritta in { $file }.
wrote-plot = Grafico scritto in { $file }.
plot-wins = Quanto spesso Tom acciuffa Jerry
plot-captures = Quando Tom acciuffa Jerry
plot-costs = Costo al crescere dell'albero
plot-costs-legend = I punti indicano i conteggi. Ogni linea tratteggiata è il termine dominante o, dove indicato, una stima.
axis-wins = partite vinte da Tom
axis-share = frequenza sul totale delle partite
axis-keys = numero di chiavi n
axis-cost = { $operation ->
        [play] mosse
        [print] nodi visitati
        [delete] nodi visitati
       *[other] confronti
    }
log-scale = { $label } (scala log.)
operation-title = { $operation ->
        [fill] Inserimenti successivi
        [search] Una ricerca
        [insert] Un inserimento
        [delete] Un'eliminazione
        [print] Stampa in ordine
       *[play] Una manche
    }
series-exact = { $build } (valori esatti)
series-sampled = { $build } (a campione)
fitted = { $factor } ln n (stima)
complexity-method =
    Medie esatte per gli algoritmi classici: confronti (riempi, cerca, inserisci), nodi visitati (elimina,
    stampa), mosse in una manche (gioca).
complexity-sampled =
    I valori con ~ vengono da un campione, e la loro formula è una stima empirica.
head-best = migliore
head-average = medio
head-worst = peggiore
head-by-height = rispetto a h
head-space = spazio
a-round = una manche
a-game = una partita
complexity-cases = Un albero ha n chiavi e altezza h: circa log₂ n se è bilanciato, n - 1 se è una catena. Il caso medio è calcolato su tutti gli ordini di inserimento. Lo spazio è quello ausiliario, alberi esclusi; con la ricorsione, O(1) diventa O(h).
complexity-game = Una partita ha r manche, con r ≤ min(NUM, n): costa quindi O(n²) per qualsiasi NUM. La formula del caso medio vale finché r è piccolo.
found = Partita trovata al tentativo { $tries }: usa `gioca` o `passo`.
not-found = nessuna partita adatta in { $tries } { $tries ->
        [one] tentativo
       *[other] tentativi
    } con alberi casuali, TOT { $tot } e RANGE { $range }
not-found-help = tra questi, { $counts }; allenta le condizioni o cambia TOT, RANGE o NUM
had-condition = { $count } con `{ $condition }`
impossible = nessuna partita può avere `{ $condition }`: { $why }
impossible-help = cambia le condizioni, oppure le impostazioni con `imposta`
contradicts = contraddice `{ $other }`
never-with = con { $settings } non accade mai
at-most-with = con { $settings } il massimo è { $most }
heights-with = con { $settings } l'altezza di un albero va da { $least } a { $most }
at-least-one-round = ogni partita ha almeno una manche

## Figure, slide e pagina web

both-trees = Gli alberi di Tom e di Jerry
game-under-way = Una partita in corso
under-way = in corso
panel-round = Manche { $round }. { $what }
panel-left-out = Le manche da { $first } a { $last } sono omesse
picture-legend = Linea spessa: il cammino. Nodo pieno: dove si trova il giocatore. Freccia: il trasferimento. Anello: la cattura. { "{" }n{ "}" }: n chiavi non disegnate.
frame-round = Manche { $round }
frame-after-round = Dopo la manche { $round }
frame-after-game = Dopo la partita
trees-after-round = La prossima manche comincia su questi alberi.
caption-start = Si parte dalle radici: Tom da { $tom }, Jerry da { $jerry }.
caption-move = { $player } va da { $from } a { $to }.
caption-wait = { $player } è sulla foglia { $key }, quindi resta fermo per il resto della manche.
caption-capture = Le chiavi sono uguali: Tom acciuffa Jerry sul nodo { $key }. Quella chiave viene eliminata dall'albero di Jerry.
caption-transfer = Entrambi sono su foglie, con chiavi diverse. { $what }.
caption-successor = Il nodo { $key } aveva due figli: lo sostituisce il successore { $heir }, il minimo del sottoalbero destro.
caption-predecessor = Il nodo { $key } aveva due figli: lo sostituisce il predecessore { $heir }, il massimo del sottoalbero sinistro.
wrote-trees = Figura dei due alberi scritta in { $file }.
wrote-rounds = Figura di { $count } { $count ->
        [one] manche
       *[other] manche
    } scritta in { $file }.
wrote-page = Scritta in { $file } la pagina per rivedere la partita.
wrote-slides = { $count } slide scritte in { $file }, da compilare con pdflatex.
wrote-frames = Scritti { $count } fotogrammi, da { $first } a { $last }.
later-frames-left = { $file } e gli eventuali file successivi vengono da un'esportazione precedente, e non sono stati toccati.
unknown-picture = il nome deve finire con .svg, .dot, .html o .tex
unknown-picture-help = per esempio, `esporta caccia.svg`
frames-need-svg = con `fotogrammi` il nome deve finire con .svg
dot-has-no-rounds = un file .dot contiene gli alberi così come sono, quindi non accetta `manche`
no-such-round = la partita non arriva alla manche { $round }: finisce alla manche { $rounds }
game-too-long = la partita supera il limite di { $limit } mosse per questo tipo di file
game-too-long-help = aggiungi `manche 1` per una sola manche, riduci NUM o esporta un semplice .svg, che riassume qualsiasi partita
round-too-long = quella manche supera il limite di { $limit } mosse per questo tipo di file
round-too-long-help = usa alberi più piccoli o esporta un semplice .svg, che riassume qualsiasi partita
page-subtitle = un inseguimento su due alberi di ricerca
page-practice = Esercitati
page-theme = Chiaro o scuro
page-back = Indietro
page-forward = Avanti
page-play = Riproduci
page-pause = Pausa
page-slider = Punto della partita
page-question = Dove va { $player } da { $key }?
page-again = Ricomincia
page-go = Va a { $side }, su
page-right = Esatto!
page-wrong = No, non è quello.
page-score = Punti
page-legend = Tom ha le orecchie a punta, Jerry tonde. La linea spessa è il cammino, l'anello tratteggiato un trasferimento, quello rosso la cattura. { "{" }n{ "}" } sta per n chiavi non disegnate.
page-keys = Tasti: le frecce scorrono, Spazio riproduce, Home e Fine saltano agli estremi. Per rispondere tocca un nodo o uno dei due pulsanti; una mossa saltata conta come sbagliata.
page-no-script = Questa pagina ha bisogno di JavaScript per mostrare la partita.
web-welcome = tj { $version }. Usa i pulsanti o scrivi un comando: `aiuto` li elenca, Tab li completa.
web-start = Scrivi le chiavi dei due alberi nell'ordine di inserimento, oppure estraile a caso. Poi Tom insegue Jerry, un passo alla volta.
web-keys = Chiavi di { $player }
web-keys-wanted = Numeri interi, ad esempio 5 3 8
web-fill = Riempi
web-random = A caso
web-step = Passo
web-stop = Ferma
web-cancel = Esci
web-command = Comando
web-open = Apri uno script o un file di chiavi
web-choose = Scegli il file
web-download = Scarica
web-link = Copia un link a questa partita
web-link-copied = Link copiato:
web-link-to-copy = Copia questo link:
web-bad-link = Il link è danneggiato: contiene un % che non corrisponde a un carattere.
web-not-kept = Questi alberi non si possono conservare in un link né ricaricando la pagina: usa `salva partita.tj`.
web-cut = ... la parte centrale dell'output è omessa ...

## Quiz ed esame

quiz-starts = Prima di ogni mossa scrivi la chiave su cui va il giocatore, oppure `sinistra` o `destra`. `esci` interrompe.
quiz-no-child = No: da quella parte non c'è un figlio. { $player } va su { $key }.
quiz-question = { $player } è sul nodo { $key } e scende al nodo
quiz-right = Esatto: { $player } scende al nodo { $key }.
quiz-wrong = No: { $player } scende al nodo { $key }, non al nodo { $answer }.
quiz-score = Punteggio: { $right } su { $asked }.
unknown-exam-file = il nome deve finire con .tex o .html
exam-too-large = TOT è { $tot }, ma in un foglio stanno alberi di al massimo { $limit } chiavi
exam-too-large-help = `imposta TOT 10` è adatto a un esame
too-few-exercises = { $found ->
        [one] è stato trovato un solo esercizio
       *[other] sono stati trovati solo { $found } esercizi diversi
    } di questo tipo
wrote-exam = { $count } { $count ->
        [one] esercizio scritto
       *[other] esercizi scritti
    } in { $file }, con { $count ->
        [one] la soluzione
       *[other] le soluzioni
    } in { $solutions } (seme { $seed }).
exam-again = Questo seme dà sempre questi esercizi. Per averne altri, cambialo con `imposta SEME`.
exam-uneven = { $player } ne vince { $wins } su { $count }, non la metà: con queste condizioni e impostazioni le sue vittorie sono rare o impossibili. Un NUM più piccolo favorisce Jerry, un RANGE più piccolo Tom.
header-too-long = titolo e data possono avere al massimo { $limit } caratteri in tutto
header-not-in-tex = pdflatex non può stampare `{ $character }`: toglilo, oppure scrivi un file .html
a-text = un testo
key-title = Griglia di correzione
key-number = n.
exam-title = Tom e Jerry: esercizi
solutions-title = Tom e Jerry: soluzioni
exercise-title = Esercizio { $number }: Tom e Jerry
solution-title = Soluzione dell'esercizio { $number }
exam-name = Cognome, nome e matricola
exam-orders = Le chiavi di ciascun giocatore vanno inserite in un albero binario di ricerca vuoto, in quest'ordine
exam-task-draw = (a) Disegnare i due alberi.
exam-task-play = (b) Giocare la partita. Per ogni manche, indicare i due cammini e l'esito.
exam-task-result = (c) Riportare il risultato.
exam-field-tree = Chiavi finali di { $player }, in ordine
exam-field-result = Vincitore e turni giocati (manche)
solution-trees = (a) Gli alberi
solution-rounds = (b) Le manche
solution-final = (c) Gli alberi finali, e le loro chiavi in ordine
solution-result = Il risultato

## Il prompt e il menu

banner =
    tj { $version }: Tom insegue Jerry su due alberi binari di ricerca.
    Prova `riempi tutti casuale`, `disegna`, `gioca` o `aiuto`. Ctrl-D per uscire.
how-to-leave = (per uscire: `esci` o Ctrl-D)
progress = { "[" }{ $bar }] { $percent }%, ancora { $time } (Ctrl-C interrompe)
warn-not-utf8 = quella riga non era in UTF-8, quindi è stata scartata
warn-history-damaged = la cronologia era danneggiata; il vecchio file ora è { $file }
warn-history-unsaved = la cronologia non sarà salvata in { $file }: { $why }
warn-language = TJ_LANG vale `{ $code }`, ma può valere solo { $codes }
menu-random-tom = Riempi l'albero di Tom a caso
menu-random-jerry = Riempi l'albero di Jerry a caso
menu-manual-tom = Riempi l'albero di Tom a mano
menu-manual-jerry = Riempi l'albero di Jerry a mano
menu-play = Gioca
menu-print = Stampa i due alberi in ordine
menu-change = Cambia { $name }
menu-leave = Esci dal menu
menu-choice = Scelta
menu-new-value = Nuovo valore di { $name }
menu-give-number = Scrivi un solo numero intero.
menu-give-choice = Scrivi un numero da 0 a 9.
no-menu = il menu richiede l'output testuale e una tastiera o lo standard input
no-menu-help = esegui `tj --menu`, senza --json
test-passed = ok       { $file }
test-failed = FALLITO  { $file } (seme { $seed })
tests-passed = { $total ->
        [one] Script superato
       *[other] Script superati
    }: { $passed } su { $total }.

## Aiuto

help-first-game =
    Una prima partita:
      riempi tutti casuale    dà un albero a Tom e uno a Jerry
      disegna                 mostra gli alberi
      passo                   gioca una mossa e la spiega
      gioca                   gioca fino alla fine
help-legend =
    CHI è tom, jerry o tutti. CHIAVI sono numeri o intervalli: 5 2 8 10..14
    `;` separa i comandi e `#` apre un commento.
    `aiuto COMANDO` dà i dettagli. Prova `aiuto regole`, `aiuto TOT`, `aiuto check`.
help-example = Esempio: { $example }
help-rules-start =
    Tom e Jerry hanno ciascuno un albero binario di ricerca, mai ribilanciato.
help-rules-end =
    L'esercizio ammette altre interpretazioni. Un "turno" può essere una manche (NUM), una coppia
    formata dalla mossa di Jerry e dalla risposta di Tom (COPPIE) o una sola mossa (MOSSE). `imposta`
    elenca tutte le interpretazioni.
help-check =
    `check` e `cases` si eseguono dalla shell di un computer con tj installato, non
    da questo prompt né dal browser. Il correttore richiede Linux (su Windows, WSL):
      tj check mio.c       compila un programma, ne usa il menu e lo valuta
      tj check consegne/   fa lo stesso per una classe, in una cartella o uno zip
      tj cases CARTELLA    scrive i casi di prova per un altro correttore
    `tj check --help` elenca le opzioni.
group-trees = Alberi
group-game = Partita
group-changes = Modifiche
group-experiments = Esperimenti
group-classroom = In aula
group-files = File
group-scripts = Script
group-program = Programma

## Comandi

command-fill = Sostituisce un albero
    .usage = riempi CHI casuale|bilanciato|manuale|da FILE|CHIAVI
    .details =
        `casuale` estrae TOT chiavi distinte in 1..RANGE, con tutti gli ordini di inserimento
        equiprobabili. `bilanciato` le estrae allo stesso modo e mette in ogni radice la mediana
        inferiore. `manuale` legge TOT chiavi distinte in 1..RANGE dalle righe seguenti. `da` legge una
        colonna o una riga di chiavi da un file di testo o CSV, anche con intestazione. Quelle chiavi, o
        le CHIAVI elencate, sono inserite nell'ordine dato, qualunque sia il loro numero.
    .example = riempi tom casuale; riempi jerry 5 2 8 10..12
command-insert = Aggiunge chiavi a un albero
    .usage = inserisci CHI CHIAVI
    .details =
        Una chiave già presente viene segnalata, e non è un errore.
    .example = inserisci jerry 7, 3, 9
command-delete = Toglie chiavi da un albero
    .usage = elimina CHI CHIAVI
    .details =
        Un nodo con due figli è sostituito dal successore, o dal predecessore dopo `imposta ELIMINA
        predecessore`. Una chiave assente viene segnalata, e non è un errore.
    .example = riempi tom 8 2 9 1 5 3 6; elimina tom 2; disegna tom
command-search = Cerca una chiave
    .usage = cerca CHI CHIAVE
    .details =
        Dice se la chiave c'è e mostra il cammino seguito.
    .example = riempi tom 8 2 9 5; cerca tom 5
command-clear = Svuota un albero
    .usage = svuota CHI
    .details =
        `svuota tutti` abbandona anche la partita in corso.
    .example = svuota tutti
command-print = Elenca tutte le chiavi
    .usage = stampa [CHI] [in|pre|post|livelli]
    .details =
        La visita è in ordine, se non ne viene indicata un'altra. Valgono anche `inordine`, `preordine`
        e `postordine`. L'elenco non è mai abbreviato.
    .example = riempi tom 3 5 2; stampa tom pre
command-draw = Mostra la forma degli alberi
    .usage = disegna [CHI]
    .details =
        In partita, `[5]` è dove si trova il giocatore e `(3)` è il cammino che ha fatto. Ciò che non ci
        sta viene riassunto: `{ "{" }12{ "}" }` sta per 12 chiavi.
    .example = riempi tutti casuale; disegna
command-stats = Misura gli alberi
    .usage = statistiche [CHI]
    .details =
        Chiavi, altezza, foglie, minimo, massimo e profondità media, accanto all'altezza minima
        possibile e alla profondità media di un albero casuale con lo stesso numero di chiavi. Le
        profondità si misurano in archi.
    .example = riempi tom 1..100; statistiche tom
command-play = Gioca una partita, o ciò che ne resta
    .usage = gioca [traccia]
    .details =
        Mostra i due alberi prima e dopo, ogni manche, il vincitore e i turni giocati. Gli elenchi
        lunghi sono abbreviati. `traccia` mostra ogni mossa e ne spiega il motivo. Gli alberi restano come
        li lascia la partita; `riavvolgi` li ripristina.
    .example = riempi tom 3 5 2; riempi jerry 2 6 5; gioca traccia
command-step = Gioca una mossa, N mosse o una manche, oppure torna indietro
    .usage = passo [N|manche|indietro [N]]
    .details =
        Comincia una partita se non ce n'è una in corso, e si ferma quando finisce. Mostra le mosse con
        la loro spiegazione, poi gli alberi. `indietro` annulla le mosse, anche a partita finita. Al
        prompt, una riga vuota ripete l'ultimo passo. Finché la partita dura, alberi e regole non si
        possono cambiare.
    .example = riempi tom 3 5 2; riempi jerry 2 6 5; passo 2; passo indietro
command-rewind = Torna a prima della partita
    .usage = riavvolgi
    .details =
        Annulla la partita in corso o l'ultima, e ogni modifica successiva al suo inizio. Le variabili
        conservano il loro valore. `rifai` ripristina ciò che è stato annullato.
    .example = riempi tutti casuale; gioca; riavvolgi
command-set = Cambia un'impostazione, o la mostra
    .usage = imposta [NOME [VALORE]]
    .details =
        `imposta` da solo le elenca tutte, e `aiuto NOME` ne spiega una. Vale anche `imposta TOT=10`.
    .example = imposta TOT 15; imposta CATTURA coppia; imposta
command-undo = Annulla l'ultima modifica
    .usage = annulla
    .details =
        Ripristina la forma esatta degli alberi, le impostazioni, le variabili e la partita. Non riporta
        indietro la sequenza casuale, quindi il prossimo `riempi` dà un albero nuovo. Un ciclo o un
        `carica` conta come una sola modifica.
    .example = riempi tom 3 5 2; elimina tom 3; annulla
command-redo = Rifà una modifica annullata
    .usage = rifai
    .details =
        Funziona finché non si fa una nuova modifica.
    .example = inserisci tom 4; annulla; rifai
command-simulate = Stima quanto spesso vince Tom
    .usage = simula PARTITE [su NOME VALORI]... [in FILE [forza]]
    .details =
        Gioca da 1 a 10^12 partite su nuovi alberi casuali con le impostazioni correnti, senza
        modificare nulla. `su` ripete la prova per ogni valore di un'impostazione diversa da SEME; un
        intervallo può avere un passo, come in `10..100 passo 10`. Un secondo `su` forma una griglia.
        `in` scrive una tabella .csv o .tex, oppure un grafico .svg: una curva con un `su`, una mappa di
        calore con due. I risultati dipendono da SEME, non dai thread né dal processore.
    .example = simula 1e5 su TOT 5..50 passo 5 in vittorie.svg
command-complexity = Conta il costo di ogni operazione
    .usage = complessità [OPERAZIONI] [DIMENSIONI] [in FILE [forza]]
    .details =
        Indica caso migliore, medio, peggiore e spazio di ciascuna.
        Poi conta confronti e mosse su alberi bilanciati, casuali e a catena, accanto al termine dominante
        dato dalla teoria. Le operazioni sono `riempi`, `cerca`, `inserisci`, `elimina`, `stampa` e
        `gioca`, e le dimensioni vanno da 2 a 10^9. `in` scrive una tabella .csv o .tex, oppure un
        grafico .svg.
    .example = complessità cerca gioca 10 1000 1e6 in costi.svg
command-find = Trova gli alberi per una partita su misura
    .usage = trova CONDIZIONE...
    .details =
        Prova alberi casuali, e lascia pronti i primi due che soddisfano ogni condizione. Le condizioni
        sono `vincitore tom|jerry`, `esito ESITO`, `manche N`, `mosse N`, `coppie N`, `trasferimenti N`,
        `altezza N` (di entrambi gli alberi), `duplicato` (si trasferisce una chiave che Tom ha già) e
        `bivio` (la cattura avviene su un nodo di Jerry con due figli). N può essere un intervallo.
        Si ferma quando chiavi estratte e mosse arrivano in tutto a 100 milioni.
    .example = trova vincitore tom mosse 10..14 bivio
command-quiz = Fa ripassare le regole
    .usage = quiz
    .details =
        Gioca sugli alberi correnti, o su alberi casuali se non ce ne sono, e prima di ogni mossa chiede
        dove va il giocatore: una chiave, `sinistra` o `destra`. A una risposta sbagliata segue la regola.
        Finisce con un punteggio e lascia gli alberi com'erano. In uno script le risposte sono le righe
        seguenti; se la riga dopo non è una risposta e c'è un terminale, si risponde dalla tastiera.
        `esci` o la fine dell'input lo interrompono.
    .example = quiz
command-exam = Scrive le tracce d'esame e le soluzioni
    .usage = esame N FILE [CONDIZIONE...] [titolo TESTO] [data TESTO] [forza]
    .details =
        Scrive N esercizi diversi, uno per pagina, in un file .tex o .html. Un secondo file, il cui nome
        finisce con `-solutions`, contiene la griglia di correzione e le soluzioni. Le condizioni sono
        quelle di `trova`; se non indicano il vincitore, ciascuno vince metà delle partite, in ordine
        casuale. Titolo e data compaiono su ogni pagina, e vanno tra virgolette se contengono spazi. Lo
        stesso seme dà le stesse tracce.
    .example = imposta NUM 3; esame 30 giugno.tex mosse 10..14 altezza 4 titolo "Algoritmi" data "12 giugno"
command-menu = Apre il menu dell'esercizio
    .usage = menu
    .details =
        Le scelte sono numerate e si leggono dalla tastiera o dallo standard input. Ognuna mostra il
        comando a cui corrisponde.
    .example = menu
command-save = Salva alberi e impostazioni
    .usage = salva FILE [forza]
    .details =
        Il file è uno script che ripristina la forma dei due alberi e le impostazioni. A partita in
        corso contiene gli alberi com'erano all'inizio. Un file esistente si sostituisce solo con
        `forza`.
    .example = riempi tutti casuale; salva partita.tj
command-load = Esegue uno script
    .usage = carica FILE
    .details =
        Lo script conta come una sola modifica: `annulla` la revoca per intero, e se fallisce non cambia nulla.
        In uno script i percorsi sono relativi allo script stesso.
    .example = riempi tom 2 1 3; salva tre.tj; svuota tutti; carica tre.tj
command-export = Scrive una figura, una pagina web o delle slide
    .usage = esporta FILE [fotogrammi] [manche N] [forza]
    .details =
        `.svg` mostra gli alberi così come sono oppure, durante una partita o subito dopo, un riquadro
        per manche. `.html` è una pagina con il replay della partita, `.tex` sono slide beamer, e `.svg`
        con `fotogrammi` dà una figura per mossa. Se non si è giocato, questi tre mostrano la partita
        che gli alberi darebbero. `manche` li limita a una sola manche. `.dot` contiene i due alberi
        interi, per Graphviz. Un file esistente si sostituisce solo con `forza`.
    .example = riempi tutti casuale; gioca; esporta caccia.html
command-let = Assegna un valore a una variabile
    .usage = poni NOME = ESPRESSIONE
    .details =
        Un'espressione contiene interi a 64 bit, `+ - * / %`, parentesi, variabili e i conteggi
        dell'ultima partita: `manche`, `mosse`, `coppie` e `trasferimenti`. La divisione tronca verso lo
        zero. `$NOME` o `${ "{" }NOME{ "}" }` vale poi ovunque valga un numero, nei nomi di file e in `scrivi`.
    .example = poni n = 2 * (3 + 4); riempi tom 1..$n
command-for = Esegue dei comandi per ogni valore
    .usage = per NOME in CHIAVI { "{" } COMANDI { "}" }
    .details =
        Il blocco può occupare più righe. Un intervallo può avere un passo, come in `10..100 passo 10`.
        La variabile esiste solo durante il ciclo. L'intero ciclo conta come una sola modifica, e se fallisce non
        cambia nulla, a parte i file già scritti.
    .example = per n in 5 10 20 { "{" } imposta TOT $n; riempi tutti casuale; gioca { "}" }
command-repeat = Esegue dei comandi N volte
    .usage = ripeti N { "{" } COMANDI { "}" }
    .details =
        È come `per`, ma senza variabile.
    .example = ripeti 3 { "{" } riempi tutti casuale; gioca { "}" }
command-expect = Dà errore se una condizione è falsa
    .usage = verifica COSA VALORE
    .details =
        `vincitore`, `esito`, `manche`, `mosse`, `coppie` e `trasferimenti` si riferiscono all'ultima
        partita finita, e falliscono a partita in corso. Un conteggio può essere un intervallo.
        `verifica CHI [in|pre|post|livelli] CHIAVI` confronta un albero, e `[]` è l'albero vuoto.
    .example = riempi tom 3 5 2; riempi jerry 2 6 5; gioca; verifica vincitore tom
command-echo = Mostra una riga di testo
    .usage = scrivi TESTO
    .details =
        Le virgolette proteggono spazi, `;` e `#`. Gli apici proteggono anche `$`.
    .example = scrivi "Partita #1"
command-pause = Aspetta il tasto Invio
    .usage = pausa
    .details =
        Aspetta solo in un terminale, così in una pipe lo script di una lezione non si ferma.
    .example = riempi tutti casuale; disegna; pausa; gioca
command-help = Spiega un comando, un'impostazione o il gioco
    .usage = aiuto [COMANDO|IMPOSTAZIONE|regole]
    .details =
        `aiuto` da solo elenca i comandi.
    .example = aiuto regole
command-lang = Cambia la lingua delle risposte
    .usage = lingua [en|it]
    .details =
        I comandi italiani e inglesi funzionano in entrambe le lingue. All'avvio decide `--lang`, poi
        `TJ_LANG`, poi la lingua del sistema.
    .example = lingua en
command-quit = Chiude tj
    .usage = esci
    .details =
        Ctrl-D fa lo stesso. In uno script termina l'intera esecuzione.
    .example = esci

## Impostazioni

setting-tot = chiavi da estrarre o digitare per albero
    .details =
        Da 1 a 10^9. Può superare RANGE finché non si estraggono chiavi, quindi i due valori si possono
        impostare in qualsiasi ordine.
setting-range = quelle chiavi stanno in 1..RANGE
    .details =
        Da 1 a 10^12. Le chiavi elencate a mano nei comandi possono starne fuori.
setting-num = massimo di turni, intesi come manche
    .details =
        Da 1 a 10^9. Una manche è un inseguimento a partire dalle radici. Jerry vince se la manche NUM
        finisce con un trasferimento.
setting-moves = massimo di mosse (senza-limite, N)
    .details =
        Serve se per turno si intende una sola mossa. La partita finisce quando un giocatore sta
        per muovere e le mosse sono esaurite.
setting-pairs = massimo di coppie (senza-limite, N)
    .details =
        Serve se per turno si intende la mossa di Jerry più la risposta di Tom, anche se uno dei
        due resta fermo. La partita finisce quando sta per cominciare una coppia e le coppie sono
        esaurite.
setting-transfers = massimo di trasferimenti (senza-limite, N)
    .details =
        Quando entrambi arrivano alle foglie e i trasferimenti sono esauriti, la partita finisce senza
        farne un altro.
setting-capture = quando confrontare le chiavi (mossa, coppia)
    .details =
        Con `coppia` le chiavi si confrontano sulle radici e dopo la risposta di Tom, mai subito dopo la
        mossa di Jerry.
setting-duplicate = foglia che Tom ha già (scarta, tieni)
    .details =
        Con `tieni` Jerry conserva quella foglia. Conta comunque come trasferimento, e da lì ogni manche
        è uguale alla precedente.
setting-delete = nodo sostituto (successore, predecessore)
    .details =
        La chiave che prende il posto di un nodo eliminato con due figli, nella cattura e nel comando
        `elimina`.
setting-tie = Tom a chiavi uguali (sinistra, destra, resta)
    .details =
        Solo con `CATTURA coppia` Tom può trovarsi a un bivio con la stessa chiave di Jerry. Con `resta`
        lo acciuffa lì.
setting-wait = attesa come mossa (non-conta, conta, sempre)
    .details =
        Quando l'attesa su una foglia conta come mossa: mai, solo se l'altro non è su una foglia,
        oppure sempre.
setting-roots = cattura alle radici (manche, niente, mossa)
    .details =
        Una cattura sulle radici conta come una manche senza mosse, come niente, oppure come una manche,
        una coppia e una mossa.
setting-restart = trasferimento come mossa (non-conta, conta)
    .details =
        Con `conta` un trasferimento consuma una mossa e una coppia.
setting-last = l'ultima mossa decide (tutto, cattura, niente)
    .details =
        Che cosa può ancora seguire l'ultima mossa concessa da MOSSE o COPPIE: cattura e trasferimento,
        solo la cattura, oppure niente.
setting-seed = inizializza la sequenza casuale
    .details =
        Da 0 a 2^64 - 1; se non viene impostato, cambia a ogni avvio. `imposta SEME 7 salta 4` prosegue
        come se fossero già stati estratti quattro alberi. Ogni albero casuale è accompagnato dai
        comandi per estrarlo di nuovo.

## La riga di comando

heading-usage = Uso:
heading-arguments = Argomenti
heading-options = Opzioni
heading-commands = Comandi
tool-tj = Tom & Jerry: un inseguimento su due alberi binari di ricerca
    .usage = tj [OPZIONI] [FILE]... [COMANDO]
    .example =
    Prova:  tj -c "riempi tutti casuale; disegna; gioca"
    `tj` da solo apre un prompt, e `tj -c aiuto` elenca i comandi.
tool-check = Valuta i programmi degli studenti, dal sorgente C o come eseguibili
    .usage = tj check [OPZIONI] PROGRAMMA...
    .example = Prova:  tj check mio.c
tool-cases = Scrive i casi di check in file .in e .out (interpretazione predefinita)
    .usage = tj cases [OPZIONI] CARTELLA
    .example = Prova:  tj cases casi
flag-files = Gli script da eseguire, in ordine; `-` è lo standard input
    .value = FILE
flag-commands = Esegue questi comandi, dopo i file; si può ripetere
    .value = COMANDI
flag-interactive = Alla fine resta al prompt
flag-menu = Parte dal menu numerato dell'esercizio
flag-keep-going = Prosegue dopo un errore, ma esce con codice 1
flag-echo = Mostra ogni comando prima della risposta
flag-test = Esegue ogni script da zero e conta quelli superati
flag-lang = it o en (predefinita: TJ_LANG o la lingua del sistema)
    .value = LINGUA
flag-seed = Avvia la sequenza casuale da questo numero, tra 0 e 2^64 - 1
    .value = N
flag-json = Per ogni comando stampa un oggetto JSON su una riga
flag-color = auto, always o never; auto rispetta NO_COLOR e CLICOLOR
    .value = QUANDO
flag-ascii = Disegna senza caratteri grafici
flag-threads = Thread per simula e check, da 1 a 1024 (predefinito: tutti i core)
    .value = N
flag-help = Mostra questo aiuto
flag-version = Mostra la versione
flag-programs = Un file .c, una cartella, un archivio, un .eml o un .mbox (di uno studente o di una classe), oppure un eseguibile
    .value = PROGRAMMA
flag-template = Stampa un file C da cui partire
flag-strict = Accetta solo l'interpretazione predefinita
flag-complexity = Misura anche come cresce il costo di ogni funzione
flag-rules = Richiede le interpretazioni impostate da questo script, e lascia libere le altre
    .value = FILE.tj
flag-due = La scadenza, come 10/3/2026 (giorno compreso) o "10/3/2026 18:00"
    .value = DATA
flag-unpack = Crea qui una cartella per studente, con i sorgenti e uno script che li compila
    .value = CARTELLA
flag-timeout = Secondi concessi per ogni caso, da 0.001 a 3600 (predefinito: 2)
    .value = SECONDI
flag-csv = Stampa il prospetto in CSV
flag-sheet = Scrive il prospetto in questo file, il cui nome deve finire con .xlsx
    .value = FILE.xlsx
flag-feedback = Scrive in questa cartella una lettera per ogni studente, e una bozza di risposta a ogni e-mail
    .value = CARTELLA
flag-keys = I tasti per riempire a mano, stampare, giocare e ristampare, come "2 { "{" }T{ "}" } { "{" }J{ "}" } 4 3 4 0"
    .value = TASTI
flag-cases = Numero di casi, da 1 a 10000, a partire dai casi limite (predefinito: 200)
    .value = N
flag-order = pre o in: come il protocollo stampa gli alberi finali (predefinito: pre)
    .value = VISITA
flag-directory = La cartella in cui scrivere; se non esiste viene creata
    .value = CARTELLA
flag-force = Sostituisce i file che contengono altri casi
call-unknown = argomento inatteso: `{ $flag }`
call-needs-value = { $flag } richiede un valore
call-bad-value = `{ $value }` non è un valore valido per { $flag }
call-twice = { $flag } compare più di una volta
call-conflict = { $one } non si può usare con { $other }
call-missing = manca un argomento obbligatorio: { $flag }
call-takes-no-value = { $flag } non accetta valori
call-unreadable = impossibile leggere gli argomenti; sono in UTF-8?
call-help = `tj --help` e `tj check --help` elencano le opzioni
tools-take-no-scripts = check e cases non accettano script; uno script con quel nome si indica con ./check

## Le parole dei comandi. La prima grafia è quella che viene mostrata.

word-fill = riempi
word-insert = inserisci
word-delete = elimina, cancella
word-search = cerca
word-clear = svuota
word-print = stampa
word-draw = disegna
word-stats = statistiche
word-play = gioca
word-step = passo
word-rewind = riavvolgi
word-set = imposta
word-undo = annulla
word-redo = rifai
word-simulate = simula
word-complexity = complessità
word-find = trova
word-quiz = quiz
word-exam = esame
word-menu = menu
word-save = salva
word-load = carica
word-export = esporta
word-let = poni, sia
word-for = per
word-repeat = ripeti
word-expect = verifica
word-echo = scrivi
word-pause = pausa
word-help = aiuto
word-lang = lingua
word-quit = esci
word-all = tutti, entrambi, tutto
word-everything = tutto, tutti, entrambi
word-title = titolo
word-date = data
word-random = casuale
word-balanced = bilanciato
word-chain = catena
word-manual = manuale
word-from = da
word-in = in, inordine, simmetrico
word-pre = pre, preordine
word-post = post, postordine
word-level = livelli
word-trace = traccia
word-round = manche, turno
word-back = indietro
word-over = su
word-by = passo
word-to = in
word-skip = salta
word-force = forza
word-frames = fotogrammi
word-rules = regole
word-winner = vincitore
word-ending = esito
word-rounds = manche, turni
word-moves = mosse
word-pairs = coppie
word-transfers = trasferimenti
word-height = altezza
word-duplicate = duplicato
word-fork = bivio
word-caught = cattura, acciuffato
word-jerry-empty = jerry-vuoto
word-round-limit = limite-manche
word-move-limit = limite-mosse
word-transfer-limit = limite-trasferimenti
word-seed = seme
word-capture = cattura
word-tie = parità
word-wait = attesa
word-roots = radici
word-restart = ripartenza
word-last = ultima
word-none = senza-limite, nessuno
word-move = mossa
word-pair = coppia
word-drop = scarta
word-keep = tieni
word-successor = successore
word-predecessor = predecessore
word-left = sinistra, sx
word-right = destra, dx
word-stay = resta
word-free = non-conta
word-counted = conta
word-always = sempre
word-nothing = niente
