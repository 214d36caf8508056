### English. The syntax is Fluent's: https://projectfluent.org
### "Tom" and "Jerry" always mean the players, and get their colours.

## Numbers and lists

thousands-mark = ,
decimal-mark = .
last-and = { " and " }
last-or = { " or " }
verbatim = { $text }
empty = (empty)

## The system's errors

io-not-found = no such file or directory
io-permission-denied = permission denied
io-is-a-directory = is a directory
io-not-a-directory = not a directory
io-storage-full = no space left on device
io-read-only-filesystem = read-only file system
io-file-too-large = file too large
cannot-read = cannot read { $file }: { $why }
no-threads = cannot start the threads: { $why }
no-threads-help = ask for fewer with --threads

## check: finding and building the hand-ins

no-source = it holds no C source
no-main = no file has a `main`
zip-damaged = it is not a zip that can be opened ({ $why })
too-large = it holds over { $size } MiB or { $files } files, or is nested too deeply
source-too-large = it is over { $size } MiB, which is the limit for a source
build-failed = it does not compile: { $error }
build-too-slow = the compiler did not finish in time
no-scratch = cannot use a scratch folder: { $why }
no-compiler = cannot find the C compiler `{ $name }`
broken-compiler = the C compiler `{ $name }` cannot build and run a program: { $said }
no-compiler-help = install gcc or clang, or name one in the variable CC
sources-need-unix = sources are judged only on Linux and other Unix systems; on Windows, use WSL
warn-unconfined = this system has no Landlock, so the programs can reach your files
warn-no-sanitizers = the compiler has no working sanitizers, so memory is not checked
warn-passed-over = not hand-ins, so not on the sheet: { $files }
warn-few-cases = fewer than { $corners } cases leave some corners of the rules untried
no-hand-ins = there is no hand-in to judge
sheet-not-xlsx = the sheet's name must end in .xlsx

## check: verdicts

verdict-pass = pass
verdict-wrong = wrong
verdict-crash = crash
verdict-hang = hang
verdict-endless-output = endless-output
verdict-unreadable = unreadable
verdict-missing = missing
verdict-no-build = no-build
verdict-unsure = unsure
requirement-build = build
requirement-random-fill = random fill
requirement-hand-fill = fill by hand
requirement-print = print in order
requirement-game = game
requirement-turns = turns
requirement-memory = memory
status-pass = pass
status-fail = fail
status-unknown = unknown
reading-default = the default reading
reading-other = the reading { $choices }
right-under = right under { $reading }
right-under-or = right under { $reading }, or { $others } { $others ->
        [one] other
       *[other] others
    }
refused-by-strict = right under { $reading }, which --strict does not accept
answers-fit = { $matched } of { $cases } answers fit { $reading }
right-but = its answer was right, but it { $fault }
right-but-went-on = its answer was right, but it did not end in time
right-but-for-memory = right in all that could be checked, but memory could not be
memory-unchecked = there are no sanitizers to check it with

## check: runs that go wrong

fault-not-started = cannot be started: { $why }
loader-missing = the interpreter or loader that it names is missing
start-failed = it ended before `main`
fault-status = exited with status { $status }, where main should return 0
fault-killed = was killed ({ $signal })
fault-memory-at = { $what }, at { $file }:{ $line }
fault-too-much-memory = it uses over { $limit } GiB of memory
fault-hung = timed out: still running after { $seconds } s
fault-flooded = stopped after printing over { $limit } KiB
memory-after-free = it uses memory after freeing it
memory-double-free = it frees the same memory twice
memory-bad-free = it frees something that malloc did not give it
memory-stack-overflow = its recursion does not end
memory-null = it follows a NULL pointer
memory-wild = it follows a pointer that is NULL or was never set
memory-out-of-bounds = it goes past the end of an array or block
memory-other = it does something that C leaves undefined ({ $kind })
printed-nothing = it printed nothing
bad-first-line = the first line must be the winner and the turns played, such as `tom 1`
not-a-key = `{ $word }` is not a key
extra-lines = it printed more than three lines
reads-on = it goes on reading after the end of its input

## check: menus

not-driven = its menu could not be driven
stuck-before-fill = no way was found to type keys in; it last said "{ $question }"
stuck-before-print = keys went in, but no choice showed both trees; it last said "{ $question }"
stuck-in-games = most games could not be typed in; it last said "{ $question }"
game-not-found = no choice was seen to play the game
result-not-found = the trees were not found in its output after the game
random-not-found = no random fill was found
random-size = a random tree has { $size } { $size ->
        [one] key
       *[other] keys
    }, where TOT is { $tot }
random-repeats = a random tree has the key { $key } twice
random-outside = a random tree has the key { $key }, which is outside 1..{ $range }
random-twins = the two random trees are always the same; is srand called before each?
hand-size = it takes { $size } keys for a tree, where TOT is { $tot }
hand-refuses = it refuses the key { $key }, which is within 1..RANGE
trees-not-shown = the trees that it prints are not those typed in: { $shown }
print-other-order = it prints the trees in { $order }-order
print-descending = it prints the trees in descending order
print-swapped = it prints each tree under the other player's name
trees-impossible = it leaves trees that the rules cannot produce
trees-repeat-a-key = it leaves a tree that holds a key twice
trees-after-equal-roots = with equal roots, which is a capture, it leaves trees that the rules cannot produce
caught-key-kept = Tom wins, but the caught key stays in Jerry's tree
capture-missed = Tom catches Jerry, but the caught key stays in Jerry's tree
tom-wins-uncaught = it says that Tom wins a game in which he does not catch Jerry
jerry-wins-caught = it says that Jerry wins a game in which he is caught
too-many-turns = it reports { $turns } turns, where its own limit is { $limit }
plays-too-many-turns = it plays at least { $turns } turns, where its own limit is { $limit }
negative-turns = it reports { $turns } turns
too-many-transfers = it makes { $transfers } transfers, where its own limit is { $limit }
count-not-found = the trees are right, but the number of turns was not found in its output
count-fits-none = the trees are right, but no reading explains where it stops and what it counts; { $reading } explains { $matched } of { $cases } games
advice-keys = To go further, give the keys that fill by hand, print, play and print, as in --keys "2 { "{T} {J}" } 4 3 4 0", or put them in a .keys file beside the hand-in.
advice-count = Read how it counts turns and when it stops: that may be a slip, or a reading that tj does not know.
advice-random = Try its random fill yourself: each tree should get TOT distinct keys from 1..RANGE.
remark-leak = Remark: { $blocks } { $blocks ->
        [one] block of memory was
       *[other] blocks of memory were
    } not freed at exit.
remark-status = Remark: it exits with status { $status }, where main should return 0.
remark-takes-repeats = Remark: when a key is typed twice, it does not ask for another.
remark-takes-outside = Remark: when a key outside 1..RANGE is typed, it does not ask for another.
remark-no-seed = Remark: it draws the same trees in every run; srand(time(NULL)) would vary them.
remark-keys-unfit = Remark: the keys "{ $keys }" did not fill and print its trees, so the menu was searched instead.
remark-other-programs = Remark: it holds several programs. { $main } was judged, and not { $others }.
remark-give-source = This looks like a program with a menu. Give tj check its source: the .c file, folder or zip.

## check: reports

explains-cases = That explains its answers to { $cases } { $cases ->
        [one] case
       *[other] cases
    }.
explains-games = That explains { $games } { $games ->
        [one] game
       *[other] games
    } with TOT { $tot } and RANGE { $range }.
num-counts-rounds = NUM counts rounds.
num-counts-rounds-no-last-transfer = NUM counts rounds, with no transfer in the last.
num-counts-transfers = NUM counts transfers, so there may be NUM + 1 rounds.
num-counts-moves = NUM counts single moves.
num-counts-pairs = NUM counts pairs of turns.
to-play-alike = To play as it does with NUM = { $num }:
undecided = Its answers cannot tell these apart: { $point } { $choices }.
title-keys = To see it, type these into the program (Enter after each; _ is Enter alone):
title-smallest-input = The smallest input found that it gets wrong:
title-input = The input:
title-answers = The answers:
title-screen = The end of its screen:
title-printed = It printed:
title-errors = On standard error:
title-compiler = The compiler said:
title-trees = The trees:
title-game = The game under { $reading }:
title-expected = Expected, under the default reading:
title-replay = To replay it:
row-winner = winner
row-rounds = rounds
row-moves = moves
row-pairs = pairs
row-in-order = { $player }, in order
row-pre-order = { $player }, pre-order
head-expected = expected
head-actual = actual
differs = <- differs
head-program = program
head-verdict = verdict
head-detail = detail
head-remarks = remarks
sheet-name = Marks
programs-pass = { $passed } of { $total } programs { $passed ->
        [one] passes
       *[other] pass
    }.
programs-unsure = { $count } { $count ->
        [one] needs
       *[other] need
    } your own look.
wrote-cases = Wrote { $count } { $count ->
        [one] case
       *[other] cases
    } to { $folder }, as .in and .out files.
