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
cannot-open = cannot open { $file }: { $why }
file-damaged = it is damaged ({ $why }), so it must be sent again
file-locked = it has a password, so it must be sent again without one
not-an-archive = it is no archive, or it is cut short, so it must be sent again
not-mail = it is no e-mail; save the message again as .eml
attachment-cut = the attachment is cut short, so it must be sent again
outlook-format = it is in Outlook's own format; save the message as .eml, or have the files sent as a zip
needs-bsdtar = this kind of archive needs bsdtar (in Debian and Ubuntu, the package libarchive-tools); install it, or have a zip sent
no-main = no file has a `main`
too-large = the hand-in has over { $size } MiB of sources, or too many archives one within another; only the sources should be sent
pasted-no-build = the code in the message does not compile ({ $error }); the mail may have changed it, so it should be sent as an attachment
warn-same-entry = { $archive } has two files named { $file }, and only the last is judged
assumed-class = { $name } is taken for a group of students, and not for one
assumed-student = { $name } is taken for one student with { $count } versions, and not for a class
warn-no-program = no program, and so no mark, for { $students }
warn-left = the run was stopped before these were judged: { $students }
warn-undated = only e-mail has a date, so --due says nothing of the other hand-ins
warn-kept = { $file } is not as tj would leave it, so it is kept as { $kept }
rules-set-nothing = { $file } sets no reading
rules-help = write lines such as `set CAPTURE pair`; `set MOVES none; set PAIRS none` requires that a turn is a round
refused-by-rules = the course's rules require this: { $rules }. Here { $reading }
verdict-unopened = unopened
standing-left = not judged yet
standing-no-program = no program
note-not-counted = another version counts
note-same-as = { $count ->
    [one] same code as { $student }
   *[other] same code as { $count } others
    }
students-pass = By student: { $passed } of { $total }.
head-student = student
head-mark = mark (of 30)
head-submitted = submitted
head-late = late
head-report = report
head-same-as = same code as
head-other-versions = other versions
sheet-students = Students
sheet-weights = weights (edit these)
letter-heading = Tom and Jerry exercise: { $student }
letter-greeting = Dear { $name },
letter-message-of = message of { $date }
letter-pass = I have tried your program ({ $program }), and it does all that the exercise asks. As you read the rules, { $detail }.
letter-wrong = I have tried your program ({ $program }), and there is something to mend: { $detail }.
letter-no-build = I could not compile your program ({ $program }): { $detail }.
letter-unsure = I have tried your program ({ $program }), but the automatic check could not settle everything: { $detail }. That does not mean that it is wrong.
letter-unopened = I have your hand-in ({ $program }), but have not been able to try it: { $detail }.
letter-no-program = I found no C program in what you sent. Please send me the .c files.
letter-latest = I marked your latest version, and not the others ({ $others }).
letter-best = I found several versions, and marked the best, not the others ({ $others }).
letter-late = It was sent after the deadline.
letter-report = I have received your report, { $file }.
letter-closing = Kind regards
letter-details-below = The details are below.
source-too-large = it is over { $size } MiB, which is the limit for such a file
build-failed = { $error }
machine-fault = the judging has stopped, through no student's fault: { $why }
machine-fault-help = programs are built in { $folder }; TMPDIR names another folder, and --threads 1 needs fewer files and processes
scratch-noexec = no program may be run from the temporary folder (noexec)
no-cpp-compiler = it is in C++, and g++ is not installed
build-too-slow = the compiler did not finish in time
no-compiler = cannot find the C compiler `{ $name }`
broken-compiler = the C compiler `{ $name }` cannot build and run a program: { $said }
no-compiler-help = install gcc or clang, or name one in the variable CC
sources-need-unix = sources are judged only on Linux and other Unix systems; on Windows, use WSL
warn-unconfined = programs run unconfined here (Linux with Landlock is needed), so they can reach your files
warn-no-sanitizers = the compiler has no working sanitizers, so memory is not checked
warn-passed-over = not hand-ins, so not on the sheet: { $files }
warn-few-cases = fewer than { $corners } cases leave some corners of the rules untried
no-hand-ins = there is no hand-in to judge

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
right-under = { $reading }
refused-by-strict = --strict accepts only the default reading, and here { $reading }
answers-fit = only { $matched } of { $cases } answers fit the nearest reading ({ $reading })
reading-num =
    .rounds = a turn is a round from the roots
    .rounds-no-last-transfer = a turn is a round from the roots, and the last has no transfer
    .transfers = a turn is a round from the roots, and NUM limits the transfers
    .moves = a turn is one player's move
    .pairs = a turn is Jerry's move and Tom's reply
reading-capture =
    .move = keys are compared after every move
    .pair = keys are compared only after Tom's move
reading-duplicate =
    .drop = Jerry loses a leaf whose key Tom has
    .keep = Jerry keeps a leaf whose key Tom has
reading-delete =
    .successor = deletion uses the successor
    .predecessor = deletion uses the predecessor
reading-tie =
    .left = on Jerry's key Tom goes left
    .right = on Jerry's key Tom goes right
    .stay = on Jerry's key Tom stays at a fork
reading-wait =
    .free = waiting on a leaf is not counted
    .counted = waiting on a leaf is counted
    .always = waiting is counted even when both are on leaves
reading-roots =
    .round = a capture at the roots is a round with no move
    .nothing = a capture at the roots takes no turn
    .move = a capture at the roots takes a turn
reading-restart =
    .free = a transfer takes no turn
    .counted = a transfer takes a turn
reading-last =
    .all = the last turn can end in a capture or a transfer
    .capture = no transfer follows the last turn
    .nothing = no capture or transfer follows the last turn
point-cap-transfers = it makes at most { $most } { $most ->
        [one] transfer
       *[other] transfers
    }
point-cap-rounds = it plays at most { $most } rounds
right-but = its answer was right, but it { $fault }
right-but-went-on = its answer was right, but it did not end in time
right-but-for-memory = right in all that could be checked, but memory could not be
memory-unchecked = there are no sanitizers to check it with

## check: runs that go wrong

fault-not-started = cannot be started: { $why }
loader-missing = the interpreter or loader that it names is missing
start-failed = it could not be started here, through no fault of its own: { $said }
fault-at = { $what }, at { $file }:{ $line }
fault-spins = within { $seconds } s it does not get out of a loop in `{ $function }`
fault-status = exited with status { $status }, where main should return 0
fault-killed = was killed ({ $signal })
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
out-of-time = it is too slow to be judged in the time that one hand-in has; try a longer --timeout
hand-not-found = no choice fills two trees by hand
one-tree-only = it fills only one tree
one-tree-no-game = it holds one tree, and no choice plays a game
print-after-not-found = no choice was found that prints both trees after the game
print-not-found = no choice prints both trees
stuck-in-games = most games could not be typed in; it last said "{ $question }"
game-not-found = no choice plays a game
result-not-found = its trees were found neither in memory nor in its output
random-unordered = a random tree is no search tree; in order it holds { $keys }
trees-not-as-typed = the keys that are typed do not become two search trees; in order they hold { $held }
refill-spoiled = a second fill is spoiled by what is left of the first
print-misses = it does not print { $player }'s tree in order, which is { $keys }
print-misses-after = after the game it does not print { $player }'s tree, which is { $keys }
random-ignores = it asks for a number that seems to be TOT or RANGE, but given { $value } its random fill does not keep to it
random-not-found = no choice fills two trees at random
random-size = a random tree has { $size } { $size ->
        [one] key
       *[other] keys
    }, where TOT is { $tot }
random-repeats = a random tree has the key { $key } twice
random-outside = a random tree has the key { $key }, which is outside 1..{ $range }
random-twins = the two random trees are always the same; is srand called before each?
hand-size = it takes { $size } keys for a tree, where TOT is { $tot }
hand-refuses = it refuses the key { $key }, which is within 1..RANGE
print-other-order = it prints the trees in { $order }-order
print-descending = it prints the trees in descending order
print-swapped = it prints each tree under the other player's name
trees-impossible = it leaves trees that the rules cannot produce, and no one known mistake explains them
stops-oddly = it moves by the rules, but no known limit explains where it stops
count-fits-none = the trees are right, but no reading explains what it counts
count-never-set = it reports { $turns } turns: the count is never set to 0
count-remaining = it reports the turns that are left, and not those that were played
count-overshoots = it reports { $turns } turns when it has played { $limit }, which is its limit
limit-off = it plays up to { $turns } { $turns ->
        [one] turn
       *[other] turns
    }, but { $name } is { $limit }
limit-guessed = it asks for a number, and it is not clear whether that is TOT, RANGE or NUM
limit-unclear = it reports up to { $turns } turns, and { $name } is { $limit }; that may be another limit
mistake-tom-moves-first = Tom moves first, where Jerry should
mistake-tom-wrong-way = Tom goes the wrong way at a fork
mistake-jerry-wrong-way = Jerry goes the wrong way at a fork
mistake-both-wrong-way = both players go the wrong way at a fork
mistake-tom-chases-old-key = Tom looks at where Jerry was before his move
mistake-round-ends-at-first-leaf = a round ends as soon as one player is on a leaf
mistake-no-comparison-after-tom = the keys are not compared after Tom's move
mistake-no-comparison-at-roots = the keys are not compared at the roots
mistake-tom-does-not-restart = after a transfer Tom stays where he is, and only Jerry starts again from his root
mistake-leaf-not-removed = the transferred leaf is not removed from Jerry's tree
mistake-leaf-not-inserted = the transferred leaf is not inserted into Tom's tree
mistake-key-inserted-twice = a transferred key that Tom already has is inserted again
mistake-caught-key-stays = the caught key stays in Jerry's tree
mistake-deletion-loses-subtree = deleting the caught key loses other keys with it
mistake-deletion-breaks-order = deleting the caught key leaves no search tree: a key is out of order, or there twice
mistake-limit-off-by-one = it stops one turn away from the limit that it is given
mistake-limit-restarts = the limit on turns starts again with each round
mistake-limit-checked-late = the limit on turns is checked only between rounds, so it is passed
mistake-limit-ignored = NUM has no effect: it plays on past that limit
mistake-no-restart = the game ends with its first round, and never starts again from the roots
mistake-no-count = it does not report the turns: apart from keys, it prints the same however many were played
mistake-left-over-state = its first game is right, but something left over spoils a freshly filled one
mistake-trees-swapped = the trees are swapped: Tom's flees, and Jerry's chases
remark-with-keys = Remark: { $what }. The keys: { $keys }
remark-fill-adds = a second fill adds to the trees, and does not replace them
remark-play-first = when a game is started before any fill, { $fault }
remark-play-on = when games go on with no new fill, { $fault }
remark-winner = it seems to name the wrong winner in a game that { $winner } wins
remark-names = Remark: the tree that it labels as Tom's seems to play as Jerry's.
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

explains-cases = Checked on { $cases } { $cases ->
        [one] case
       *[other] cases
    }.
explains-games = Checked on { $games } { $games ->
        [one] game
       *[other] games
    }, with TOT { $tot } and RANGE { $range }.
to-play-alike = To play as it does with NUM = { $num }:
undecided = Its games cannot tell these apart: { $choices }.
title-keys = To see it, type these ({ $notes }):
keys-each = Enter after each
keys-enter = _ is Enter alone
keys-stroke = [x] needs no Enter
use-smaller-tot = This is easier to follow with { $name } set to { $tot }, at { $file }:{ $line }.
needs-sanitizer = Such an error may show only if the program is built with -fsanitize=address.
title-warnings = The compiler warns:
title-functions = What one call costs at worst, with n keys and height h:
head-function = function
head-line = line
head-balanced = balanced
head-chain = chain
head-time = time
head-stack = stack
not-measured = Not measured, as { $why }: { $names }.
functions-unmeasured = Its functions are not measured, as { $why }.
functions-method = This is a measurement and not a proof: steps were counted on trees of { $least } to { $most } keys, and a library call is one step. The game's figure is for one round.
unmeasured-never-called = no trial calls it
unmeasured-whole-run = it lasts for the whole run
unmeasured-no-fit = its counts fit no class
unmeasured-no-worst-case = its cost did not grow, but it has a loop or a call that could
unmeasured-undriven = no way was found to fill its trees by hand
unmeasured-size = no copy of it could be made to hold trees of 31 keys
circled-per-key = Remark: `{ $name }` is called for each key, and visits the whole of a balanced tree. A search or an insertion needs only one path, O(h).
circled-per-round = Remark: `{ $name }` is called in each round, and visits the whole of a balanced tree. A round needs only one path in each tree, O(h).
title-smallest-input = The smallest input found that it gets wrong:
title-input = The input:
title-screen = The end of its screen:
title-printed = It printed:
title-errors = On standard error:
title-compiler = The compiler said:
title-trees = The trees before the game:
title-trees-after = The trees after it:
title-game = The game as it should go, if { $reading }:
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

## Errors

label-error = error:
label-help = help:
label-warning = warning:
sentence = { $text }.
percent = { $number }%
and-more = { $first } and { $more } more
interrupted = interrupted
out-of-memory = there is not enough memory for this
in-loop = in the loop, with { $passes }
pass-of = pass { $number } of { $times }
loaded-from = loaded from { $place }
loaded-from-more = and from { $count } more { $count ->
        [one] script
       *[other] scripts
    }
cannot-write-output = cannot write the output: { $why }
cannot-write = cannot write { $file }: { $why }
io-broken-pipe = nothing reads the other end
io-invalid-name = file name too long, or not allowed
not-a-regular-file = it is not a regular file
link-loop = its symbolic links never end
read-only = it is read-only
file-is-locked = another program has locked it
file-exists = { $file } exists already
file-exists-help = add `force` to replace it
other-cases = { $file } exists already, and holds something else
other-cases-help = add --force to replace such files
line-too-long = the line is longer than 512 MiB, which is the limit
not-text = it is not a text file
has-nul = it has a NUL byte, so it is partly binary or mixes two encodings
not-text-help = save it as plain text in UTF-8 (from a spreadsheet, as CSV)

## Syntax

unknown-command = unknown command `{ $word }`
did-you-mean = did you mean { $word }?
see-help = `help` lists the commands
pasted-colour-codes = the text has a terminal's colour codes in it: remove them
pasted-prompt = leave out the prompt or bullet that came with the pasted text
keys-alone = keys go on their command's line, before any `;`, as in `fill tom 3 5 2`
brace-alone = a block follows `for` or `repeat`, and opens on the same line
usage = usage: { $usage }
quote-file-help = quote a name that has spaces
stops-early = the command stops where it needs { $wanted }
too-much = `{ $found }` is more than the command takes
unexpected = expected { $wanted }, found `{ $found }`
a-number = a number
some-keys = keys
a-file-name = a file name
a-variable-name = the name of a variable
a-key = a key
a-size = a size
the-stride = the stride
the-moves = the number of moves
the-games = the number of games
the-repeats = the number of passes
the-exercises = the number of exercises
the-round = the round
the-skip = the number of trees to skip
out-of-bounds = { $what } must be from { $least } to { $most }, not { $found }
unclosed-quote = this quote is never closed
unclosed-quote-help = close it, or put it inside the other kind of quotes
unclosed-bracket = this `[` is never closed
unclosed-bracket-help = end the list with `]`, on the same line
unclosed-block = this `{ "{" }` is never closed
unclosed-block-help = end the block with `{ "}" }`
unclosed-parenthesis = this `(` is never closed
block-missing = a loop needs a block, whose `{ "{" }` stands on this line
loops-too-deep = loops are nested more than { $limit } deep, which is the limit
name-too-long = this file name is too long
list-too-long = this list has more than { $limit } keys, which is the limit
list-too-long-help = list fewer; `simulate` takes larger trees
too-many-values = at most { $limit } values or conditions may be listed
too-many-values-help = list fewer
number-leading-zero = `{ $word }` has a leading zero, as if it were a group of thousands
number-grouped = `{ $word }` has a separator that could mark thousands or decimals
number-exponent = `{ $word }` has an exponent
number-fraction = `{ $word }` is not a whole number
number-is-span = `{ $word }` is a span, where one number is needed
number-not = `{ $word }` is not a number
number-dash = `{ $word }` could be a span, a subtraction or two keys
number-open-span = `{ $word }` is a span with an end missing
number-lone-sign = `{ $word }` has a sign with no number
write-thousand = write a thousand as 1000 or 1_000
write-whole = write a whole number, such as 7
write-span = write a span as 1..10, with no spaces
write-negative = write a negative key as -3 and a span as 1..10, with no spaces
remark-groups = Note: `{ $text }` was read as { $count } numbers. If you meant one, write { $joined }.
variable-name-help = a name has up to 64 letters, digits or `_`, starts with a letter, and has no `$` here
unknown-variable = there is no variable `{ $name }`
unknown-variable-help = `let { $name } = 1` makes it
bare-name = `{ $name }` is none of `rounds`, `moves`, `pairs` and `transfers`
bare-name-help = a variable's value is written `${ $name }`
operand-missing = a number, a variable or `(` is needed here
operator-missing = one of `+ - * / %` is needed here
expression-too-long = this expression has more than { $limit } characters, which is the limit
division-by-zero = division by zero
overflow = overflow: this does not fit in a signed 64-bit integer

## Trees

has-keys = { $player } has { $size } { $size ->
        [one] key
       *[other] keys
    }
has-random-keys = { $player } has { $size } random { $size ->
        [one] key
       *[other] keys
    } from 1..{ $range }{ $shape ->
        [balanced] , balanced
       *[random] { "" }
    }
draw-again = The same again: { $commands }
gains-key = { $player } gains key { $key } and has { $size } { $size ->
        [one] key
       *[other] keys
    }.
gains-keys = { $player } gains { $count } { $count ->
        [one] key
       *[other] keys
    } and has { $size } { $size ->
        [one] key
       *[other] keys
    }.
loses-key = { $player } loses key { $key } and has { $size } { $size ->
        [one] key
       *[other] keys
    }.
loses-keys = { $player } loses { $count } { $count ->
        [one] key
       *[other] keys
    } and has { $size } { $size ->
        [one] key
       *[other] keys
    }.
heir-takes-place = Its { $heir }, { $key }, takes its place.
repeated = Repeated, so ignored: { $keys }
already-there = Already there, so ignored: { $keys }
not-there = Not there, so ignored: { $keys }
outside-range = Outside RANGE (1..{ $range }), but accepted: { $keys }
cleared-one = { $player }'s tree is now empty.
cleared-both = Both trees are now empty.
cleared-and-abandoned = Both trees are now empty. The game is abandoned.
search-in-empty = { $player } does not have { $key }: the tree is empty.
search-found = { $player } has { $key }. Path: { $path } ({ $count } { $count ->
        [one] comparison
       *[other] comparisons
    })
search-not-found = { $player } does not have { $key }. Path: { $path } ({ $count } { $count ->
        [one] comparison
       *[other] comparisons
    })
print-label = { $player } ({ $order ->
        [in] in-order
        [pre] pre-order
        [post] post-order
       *[level] level-order
    }):
keys-left-out = { $first } ... ({ $count } keys left out) ... { $last }
tree-title = { $player } ({ $size } { $size ->
        [one] key
       *[other] keys
    })
tree-title-on = { $player }, on { $key }
tree-title-empty = { $player } (empty)
board-legend = { "[ ]" } stands here, ( ) came this way
fold-legend = { "{" }n{ "}" } is n keys, folded
stats-size = size
stats-height = height
stats-least-height = least possible
stats-leaves = leaves
stats-least = least key
stats-greatest = greatest key
stats-mean-depth = mean depth
stats-random-depth = of a random tree
range-too-small = TOT is { $tot } and RANGE is { $range }, but distinct keys need TOT <= RANGE
range-too-small-help = `set RANGE { $tot }` or more, or `set TOT { $range }` or less
too-many-keys = the two trees would hold { $keys } keys, and the limit is { $limit }
too-many-keys-help = use fewer keys; `simulate` takes any TOT
needs-keys = { $player } needs { $count } { $count ->
        [one] key
       *[other] distinct keys
    } from 1..{ $range }, one or more to a line. Ctrl-C cancels.
prompt-key = { $player }, key { $number } of { $count }
keys-missing = the input ended while { $player } still needed { $needed } { $needed ->
        [one] key
       *[other] keys
    }
keys-missing-help = give TOT keys on the next lines, or any number as `fill { $who } 5 2 8`
surplus-keys = that is { $given } keys, but { $player } needs only { $needed } more
key-outside = { $key } is outside 1..{ $range }
key-repeated = { $key } has been given already, and the keys must be distinct
line-not-taken = no key of that line was taken
title-skipped = { $count ->
        [one] One line
       *[other] { $count } lines
    } at the top of { $file } { $count ->
        [one] was
       *[other] were
    } taken for a title.
no-keys-in-file = there are no keys in { $file }
two-columns = the keys stand in more than one column and more than one row, so their order is ambiguous
text-among-keys = `{ $word }` stands among the keys, and is not a number
key-in-brackets = `({ $word })` could be a negative key, as some spreadsheets write them
key-file-help = the file should hold one column or one row of whole numbers, perhaps under a title
title-or-keys = these numbers could be keys, or part of a title
title-or-keys-help = put all the keys on one row or in one column, or start a title with #
looks-like-keys = `load` runs a script; for a list of keys, use `fill tom from { $file }`

## The game

tree-is-empty = { $player }'s tree is empty
tree-is-empty-help = fill it with `fill { $who } random` or `fill { $who } 5 2 8`
in-game-trees = a game is under way, so the trees cannot change
in-game-rules = a game is under way, so the rules cannot change
in-game-help = `play` finishes it, `rewind` goes back to before it, and `clear all` abandons it
before-the-game = Before the game, in order:
before-the-rest = Before the rest of the game, in order:
after-the-game = After the game, in order:
round-starts = Round { $round }: Tom starts on { $tom }, Jerry on { $jerry }
moves-to-only-child = { $player } { $from } → { $to }: only child
moves-at-fork = { $player } { $from } → { $to }: { $side }, as { $relation }
waits = { $player } stays on { $key }: a leaf
catches = Tom catches Jerry on { $key }
leaf-goes-to-tom = Jerry's leaf { $key } goes to Tom
leaf-dropped = Jerry loses { $key }, which Tom has already
leaf-kept = Jerry keeps { $key }, which Tom has already
no-transfers-left = No transfers are left
no-moves-left = No moves are left
round-line = Round { $round }: Jerry { $jerry }, Tom { $tom }. { $end }.
stops-left-out = ({ $count } more)
rounds-left-out = { "..." } ({ $count } { $count ->
        [one] round
       *[other] rounds
    } left out; `play trace` shows all)
rounds-repeat = Rounds { $first } to { $last } are left out: each is the same again.
tally = Rounds played: { $rounds }, with { $moves } { $moves ->
        [one] move
       *[other] moves
    } and { $transfers } { $transfers ->
        [one] transfer
       *[other] transfers
    }.
outcome = { $winner } wins ({ $ending }). { $tally }
ending-in-brief = { $ending ->
        [caught] caught
        [jerry-empty] emptied tree
        [round-limit] no rounds left
        [move-limit] no moves left
       *[transfer-limit] no transfers left
    }
ending-in-words = { $ending ->
        [caught] Tom wins: he has caught Jerry.
        [jerry-empty] Jerry wins: his tree is empty, and he was never caught.
        [round-limit] Jerry wins: the last round is over.
        [move-limit] Jerry wins: no moves are left.
       *[transfer-limit] Jerry wins: no transfers are left.
    }
paused = Round { $round }, { $player } to move.
prompt-in-game = round { $round }, { $player } to move
new-game-on-leftovers = A new game starts, on the trees that the last one left.
back-at-start = Back to the start of the game.
back-at-move = Back to just after move { $moves }.
no-game-to-go-back = no game is under way or has just ended
game-at-start = the game is at its start already
step-back-help = `rewind` goes back to before the latest game, and `undo` takes back a change
rule-only-child = Node { $key } has only one child, so { $player } must take it.
rule-flees = With two children, Jerry flees from Tom's key: { $relation }, so he goes { $side }.
rule-chases = With two children, Tom heads for Jerry's key: { $relation }, so he goes { $side }.
rule-tie = With two children and equal keys ({ $relation }), Tom goes { $side }.

## The rules in force

rules-in-force = The rules
law-round = A round starts with both on their roots. They take turns to move down to a child, Jerry first. With one child there is no choice, and on a leaf a player waits.
law-fork = With two children, Jerry flees: right if his key is greater than Tom's, otherwise left. Tom chases: right if his key is less than Jerry's, left if it is greater.
law-tie = With two children and the same key as Jerry, Tom { $tie ->
        [left] goes left
        [right] goes right
       *[stay] stays, and so catches him
    }.
law-capture = If their keys are equal at the roots or after { $capture ->
        [move] any move
       *[pair] Tom's turn
    }, Tom catches Jerry and wins. That key is deleted from Jerry's tree; a node with two children is replaced by its { $heir }.
law-transfer = If both reach leaves with different keys, Jerry's leaf is transferred to Tom's tree, and a new round starts.
law-drop = If Tom has that key already, Jerry loses it all the same.
law-keep = If Tom has that key already, Jerry keeps it.
law-end = Jerry wins if his tree becomes empty, or if he is still free after { $rounds } { $rounds ->
        [one] round
       *[other] rounds
    } (NUM).
law-moves = Jerry wins if a move is due when { $limit } { $limit ->
        [one] has
       *[other] have
    } been made.
law-pairs = Jerry wins if a pair (his turn and Tom's reply) is due when { $limit } { $limit ->
        [one] has
       *[other] have
    } been played.
law-transfers = Jerry wins if a transfer is due when { $limit } { $limit ->
        [one] has
       *[other] have
    } been made.
law-wait = Waiting on a leaf counts as a move{ $wait ->
        [counted] , unless the other player is on a leaf too
       *[always] { "" }
    }.
law-roots = A capture at the roots counts as { $roots ->
        [nothing] no round at all
       *[move] a round, a pair and a move
    }.
law-restart = A transfer uses up a move and a pair.
law-last-capture = The last move or pair allowed may lead to a capture, but not to a transfer.
law-last-nothing = The last move or pair allowed leads to neither a capture nor a transfer.

## Changes, scripts and files

assigned = { $name } = { $value }
undone = Took back `{ $change }`.
redone = Redid `{ $change }`.
rewound = Back to before the game. Took back { $changes }.
change-times = { $times ->
        [one] `{ $change }`
       *[other] `{ $change }` ({ $times } times)
    }
more-changes = { $count } more
nothing-to = there is nothing to { $command ->
        [undo] undo
        [redo] redo
       *[rewind] rewind
    }
in-this-script = { $nothing } in this script
in-this-loop = { $nothing } in this loop
no-reaching-back = a loop or a loaded script cannot reach back past its own start
as-expected = As expected: { $claim }
result-differs = expected { $expected }, but the game had { $actual }
keys-differ = expected { $player }'s keys to be { $expected }, but they are { $actual }
sizes-differ = expected the size of { $player }'s tree to be { $expected }, but it is { $actual }
keys-differ-help = they first differ at position { $position }
no-result = no game has finished yet
no-result-yet = the game is still under way, so it has no result
no-result-help = `play` plays one to its end
press-enter = Press Enter to go on
language-is = The language is English. `lang it` changes to Italian.
saved = Saved the trees and the settings to { $file }.
saved-from-start = Saved the trees, as they were when this game began, and the settings to { $file }.
saved-leftovers = These are the trees that the game left. To save the game itself: rewind; save { $file } force
loaded = Loaded { $file }.
restored = Tom has { $tom } { $tom ->
        [one] key
       *[other] keys
    } and Jerry { $jerry }, with { $settings }.
newer-format = this file was saved in format { $format }, which is newer than this tj
newer-format-help = install a later release
loads-too-deep = scripts are loaded more than { $limit } deep
loads-too-deep-help = does a script load itself?

## Experiments

simulated = { $games } { $games ->
        [one] game
       *[other] games
    } with { $settings } (seed { $seed })
simulated-each = { $games } { $games ->
        [one] game
       *[other] games
    } each with { $settings } (seed { $seed })
win-rate = Tom wins { $rate } (95% interval: { $interval }).
from-to = { $low } to { $high }
game-means = A game has { $rounds } rounds and { $moves } moves on average.
head-rounds = rounds
head-moves = moves
head-interval = 95% interval
head-wins = Tom wins
head-games = games
head-share = share
head-ending = ending
head-caught-in = caught in round
head-size = n = { $size }
head-tree = tree
head-bound = grows as
over-twice = the first `over` varies { $name } already
grid-too-large = this grid has more than { $limit } combinations, which is the limit
simulated-too-long = one simulated game visited more than { $limit } keys, which is the limit
simulated-too-long-help = lower NUM
unknown-results-file = the name must end in .csv, .tex or .svg
wrote-table = Wrote the table to { $file }.
wrote-plot = Wrote the plot to { $file }.
plot-wins = How often Tom catches Jerry
plot-captures = When Tom catches Jerry
plot-costs = Cost by the size of the tree
plot-costs-legend = Markers are the counts. Each dashed line is the leading term, or a fit where it says so.
axis-wins = games that Tom wins
axis-share = share of all games
axis-keys = keys, n
axis-cost = { $operation ->
        [play] moves
        [print] nodes visited
        [delete] nodes visited
       *[other] comparisons
    }
log-scale = { $label } (log scale)
operation-title = { $operation ->
        [fill] Filling by insertion
        [search] One search
        [insert] One insertion
        [delete] One deletion
        [print] Printing in order
       *[play] One round
    }
series-exact = { $build } (exact)
series-sampled = { $build } (sampled)
fitted = { $factor } ln n (fit)
complexity-method =
    Exact mean counts for the textbook method: comparisons for fill, search and insert; nodes visited
    for delete and print; moves for one round of play.
complexity-sampled =
    A count marked ~ is sampled, and its formula is a fit.
head-best = best
head-average = average
head-worst = worst
head-by-height = by height
head-space = space
a-round = a round
a-game = a game
complexity-cases = A tree has n keys and height h: about log₂ n if it is balanced, and n - 1 if it is a chain. The average is over all orders of insertion. Space is besides the trees; written recursively, an O(1) there becomes O(h).
complexity-game = A game has r rounds, and r ≤ min(NUM, n), so it is O(n²) whatever NUM is. Its average holds while r is small.
found = Found at try { $tries }, and ready for `play` or `step`.
not-found = no such game in { $tries } { $tries ->
        [one] pair
       *[other] pairs
    } of random trees with TOT { $tot } and RANGE { $range }
not-found-help = of those, { $counts }; ask for less, or change TOT, RANGE or NUM
had-condition = { $count } had `{ $condition }`
impossible = no game can have `{ $condition }`: { $why }
impossible-help = change the conditions, or the settings with `set`
contradicts = it contradicts `{ $other }`
never-with = it never happens with { $settings }
at-most-with = with { $settings } the most is { $most }
heights-with = with { $settings } a tree's height is from { $least } to { $most }
at-least-one-round = every game has at least one round

## Pictures, slides and the page

both-trees = Tom's and Jerry's trees
game-under-way = A game under way
under-way = under way
panel-round = Round { $round }: { $what }
panel-left-out = Rounds { $first } to { $last } are left out
picture-legend = Thick line: the path taken. Solid node: where a player stands. Dashed arrow: the transfer. Ring: the capture. { "{" }n{ "}" }: n keys, folded.
frame-round = Round { $round }
frame-after-round = After round { $round }
frame-after-game = After the game
trees-after-round = The next round starts on these trees.
caption-start = Both start on their roots: Tom on { $tom }, Jerry on { $jerry }.
caption-move = { $player } moves from { $from } to { $to }.
caption-wait = { $player } is on the leaf { $key }, so he waits there for the rest of the round.
caption-capture = The keys are equal: Tom catches Jerry on { $key }. That key is now deleted from Jerry's tree.
caption-transfer = Both are on leaves, with different keys. { $what }.
caption-successor = Node { $key } had two children, so its successor { $heir }, the least key of its right subtree, takes its place.
caption-predecessor = Node { $key } had two children, so its predecessor { $heir }, the greatest key of its left subtree, takes its place.
wrote-trees = Wrote a picture of both trees to { $file }.
wrote-rounds = Wrote a picture of { $count } { $count ->
        [one] round
       *[other] rounds
    } to { $file }.
wrote-page = Wrote a page that replays the game to { $file }.
wrote-slides = Wrote { $count } slides to { $file }, for pdflatex.
wrote-frames = Wrote { $count } frames, from { $first } to { $last }.
later-frames-left = { $file } and any after it are from an earlier export, and were left alone.
unknown-picture = the name must end in .svg or .dot, .html or .tex
unknown-picture-help = for example, `export chase.svg`
frames-need-svg = `frames` needs a name that ends in .svg
dot-has-no-rounds = a .dot file holds the trees as they stand, so it takes no `round`
no-such-round = the game has no round { $round }: it ends in round { $rounds }
game-too-long = the game has more than { $limit } moves, which is the limit for this kind of file
game-too-long-help = add `round 1` for one round, lower NUM, or export a plain .svg, which sums up any game
round-too-long = that round has more than { $limit } moves, which is the limit for this kind of file
round-too-long-help = use smaller trees, or export a plain .svg, which sums up any game
page-subtitle = a chase on two search trees
page-practice = Practice
page-theme = Light or dark
page-back = Back
page-forward = Forward
page-play = Play
page-pause = Pause
page-slider = Place in the game
page-question = Where does { $player } go from { $key }?
page-again = Again
page-go = Go { $side } to
page-right = Right!
page-wrong = Not there.
page-score = Score
page-legend = Tom has pointed ears and Jerry round ones. A thick line is the path taken, a dashed ring a transfer, and a red ring the capture. { "{" }n{ "}" } stands for n keys that are folded away.
page-keys = Keys: the arrows step, Space plays, and Home and End jump. In practice, tap a node or one of the two buttons; a move that you skip counts as missed.
page-no-script = This page needs JavaScript to show the game.
web-welcome = tj { $version }. Use the buttons, or type a command: `help` lists them, and Tab completes.
web-start = Type each tree's keys in the order of their insertion, or draw them at random. Then Tom chases Jerry, a step at a time.
web-keys = { $player }'s keys
web-keys-wanted = Whole numbers, such as 5 3 8
web-fill = Fill
web-random = Random
web-step = Step
web-stop = Stop
web-cancel = Leave
web-command = Command
web-open = Open a script or a file of keys
web-choose = Choose the file
web-download = Download
web-link = Copy a link to this game
web-link-copied = The link is copied:
web-link-to-copy = Copy this link:
web-bad-link = This link is damaged: a % in it starts no character.
web-not-kept = These trees cannot be kept for a link or a reload. `save game.tj` keeps them.
web-cut = ... the middle of this output is left out ...

## Quiz and exam

quiz-starts = Before each move, give the key that the player moves to, or `left` or `right`. `quit` stops.
quiz-no-child = No: there is no child on that side. { $player } moves to { $key }.
quiz-question = { $player } is on { $key }, and moves to
quiz-right = Right: { $player } moves to { $key }.
quiz-wrong = No: { $player } moves to { $key }, not to { $answer }.
quiz-score = Score: { $right } of { $asked }.
unknown-exam-file = the name must end in .tex or .html
exam-too-large = TOT is { $tot }, and a sheet holds trees of at most { $limit } keys
exam-too-large-help = `set TOT 10` suits an exam
too-few-exercises = only { $found } such { $found ->
        [one] exercise
       *[other] exercises
    } could be found, with none twice
wrote-exam = Wrote { $count } { $count ->
        [one] exercise
       *[other] exercises
    } to { $file }, and the { $count ->
        [one] solution
       *[other] solutions
    } to { $solutions } (seed { $seed }).
exam-again = This seed always gives these exercises. For others, change it with `set SEED`.
exam-uneven = { $player } wins { $wins } of the { $count }, and not half: with these conditions and settings such games are rare or impossible. A smaller NUM helps Jerry, and a smaller RANGE helps Tom.
header-too-long = the title and the date may have { $limit } characters together
header-not-in-tex = pdflatex cannot print `{ $character }`: leave it out, or write an .html file
a-text = a text
key-title = Answer key
key-number = no.
exam-title = Tom and Jerry: exercises
solutions-title = Tom and Jerry: solutions
exercise-title = Exercise { $number }: Tom and Jerry
solution-title = Solution to exercise { $number }
exam-name = Name and student number
exam-orders = Each player's keys go into an empty binary search tree, in this order
exam-task-draw = (a) Draw the two trees.
exam-task-play = (b) Play the game. For each round, give both paths and how it ends.
exam-task-result = (c) Give the result.
exam-field-tree = { $player }'s final keys, in order
exam-field-result = Winner, and rounds played
solution-trees = (a) The trees
solution-rounds = (b) The rounds
solution-final = (c) The final trees, and their keys in order
solution-result = The result

## The prompt and the menu

banner =
    tj { $version }: Tom chases Jerry down two binary search trees.
    Try `fill all random`, `draw`, then `play`. `help` lists more; Ctrl-D leaves.
how-to-leave = (`quit` or Ctrl-D leaves)
progress = { "[" }{ $bar }] { $percent }%, { $time } left (Ctrl-C stops)
warn-not-utf8 = that line was not UTF-8, so it was dropped
warn-history-damaged = the history was damaged; the old file is now { $file }
warn-history-unsaved = the history will not be saved to { $file }: { $why }
warn-language = TJ_LANG is `{ $code }`, but it can only be { $codes }
menu-random-tom = Fill Tom's tree at random
menu-random-jerry = Fill Jerry's tree at random
menu-manual-tom = Fill Tom's tree by hand
menu-manual-jerry = Fill Jerry's tree by hand
menu-play = Play
menu-print = Print both trees in order
menu-change = Change { $name }
menu-leave = Leave the menu
menu-choice = Your choice
menu-new-value = New { $name }
menu-give-number = Please give one whole number.
menu-give-choice = Please give a number from 0 to 9.
no-menu = the menu needs plain text and a keyboard or standard input
no-menu-help = run `tj --menu`, without --json
test-passed = ok      { $file }
test-failed = FAILED  { $file } (seed { $seed })
tests-passed = { $passed } of { $total } { $total ->
        [one] script
       *[other] scripts
    } passed.

## Help

help-first-game =
    A first game:
      fill all random    gives Tom and Jerry a tree each
      draw               shows the trees
      step               plays one move, and says why
      play               plays to the end
help-legend =
    WHO is tom, jerry or all. KEYS are numbers or spans: 5 2 8 10..14
    `;` separates commands, and `#` starts a comment.
    `help COMMAND` says more. Try also `help rules`, `help TOT` and `help check`.
help-example = Example: { $example }
help-rules-start =
    Tom and Jerry each have a binary search tree, and the trees never rebalance.
help-rules-end =
    The exercise can be read in other ways. Its "turn" may be a round (NUM), a pair of Jerry's move
    and Tom's reply (PAIRS), or one move (MOVES). `set` lists all the readings.
help-check =
    `check` and `cases` are run from a computer's shell, where tj is installed, and
    not at this prompt or in a browser. The judge needs Linux (on Windows, WSL):
      tj check mine.c      compiles a program, drives its menu and judges it
      tj check handins/    does that for a class, in a folder or a zip
      tj cases DIR         writes test cases for another grader
    `tj check --help` has the options.
group-trees = Trees
group-game = The game
group-changes = Changes
group-experiments = Experiments
group-classroom = In class
group-files = Files
group-scripts = Scripts
group-program = The program

## Commands

command-fill = Replace a tree
    .usage = fill WHO random|balanced|manual|from FILE|KEYS
    .details =
        `random` draws TOT distinct keys from 1..RANGE, with every insertion order equally likely.
        `balanced` draws them likewise, and puts the lower median at every root. `manual` reads TOT
        distinct keys in 1..RANGE from the lines that follow. `from` reads one column or one row of keys
        from a text or CSV file, perhaps under a title. Those keys, or listed KEYS, are inserted in
        their order, however many they are.
    .example = fill tom random; fill jerry 5 2 8 10..12
command-insert = Add keys to a tree
    .usage = insert WHO KEYS
    .details =
        A key that is there already is reported, and is no error.
    .example = insert jerry 7, 3, 9
command-delete = Remove keys from a tree
    .usage = delete WHO KEYS
    .details =
        A node with two children is replaced by its successor, or by its predecessor after `set DELETE
        predecessor`. A key that is not there is reported, and is no error.
    .example = fill tom 8 2 9 1 5 3 6; delete tom 2; draw tom
command-search = Look for a key
    .usage = search WHO KEY
    .details =
        Says whether the key is there, and shows the path taken.
    .example = fill tom 8 2 9 5; search tom 5
command-clear = Empty a tree
    .usage = clear WHO
    .details =
        `clear all` also abandons a game under way.
    .example = clear all
command-print = List every key
    .usage = print [WHO] [in|pre|post|level]
    .details =
        In order, unless another traversal is named. `inorder`, `preorder` and so on work too. The list
        is never shortened.
    .example = fill tom 3 5 2; print tom pre
command-draw = Show the shape
    .usage = draw [WHO]
    .details =
        In a game, `[5]` is where a player stands and `(3)` is the way there. What does not fit is
        folded: `{ "{" }12{ "}" }` stands for 12 keys.
    .example = fill all random; draw
command-stats = Measure the shape
    .usage = stats [WHO]
    .details =
        Size, height, leaves, least and greatest key and mean depth, beside the least possible height
        and the mean depth of a random tree of that size. Depths count edges.
    .example = fill tom 1..100; stats tom
command-play = Play a game, or the rest of one
    .usage = play [trace]
    .details =
        Shows both trees before and after, each round, the winner and the rounds played. Long trees and
        round lists are shortened. `trace` shows every move with its reason. The trees stay as the game
        leaves them; `rewind` brings them back.
    .example = fill tom 3 5 2; fill jerry 2 6 5; play trace
command-step = Play a move, N moves or a round, or go back
    .usage = step [N|round|back [N]]
    .details =
        Starts a game if none is under way, and stops at its end. Shows the moves with their reasons,
        then the board. `back` goes back by moves, also from the end of a game. At the prompt, an empty
        line repeats the latest step. Until the game ends, the trees and the rules cannot be changed.
    .example = fill tom 3 5 2; fill jerry 2 6 5; step 2; step back
command-rewind = Go back to before the game
    .usage = rewind
    .details =
        Takes back the current or latest game, and every change since it began. Variables keep their
        values. `redo` goes forward again.
    .example = fill all random; play; rewind
command-set = Change a setting, or show it
    .usage = set [NAME [VALUE]]
    .details =
        `set` alone lists every setting, and `help NAME` explains one. `set TOT=10` works too.
    .example = set TOT 15; set CAPTURE pair; set
command-undo = Take back a change
    .usage = undo
    .details =
        Restores the exact shapes, the settings, the variables and the game. It does not put the random
        stream back, so the next `fill` gives a new tree. A loop or a `load` is one change.
    .example = fill tom 3 5 2; delete tom 3; undo
command-redo = Repeat a change taken back
    .usage = redo
    .details =
        Works until the next new change.
    .example = insert tom 4; undo; redo
command-simulate = Estimate how often Tom wins
    .usage = simulate GAMES [over NAME VALUES]... [to FILE [force]]
    .details =
        Plays 1 to 10^12 games on fresh random trees under the current settings, and changes nothing.
        `over` repeats that for each value of a setting other than SEED; a span may have a stride, as in
        `10..100 by 10`. A second `over` makes a grid. `to` writes a .csv or .tex table, or an .svg
        plot: a curve for one `over`, and a heat map for two. The figures depend on SEED, and not on the
        threads or the processor.
    .example = simulate 1e5 over TOT 5..50 by 5 to odds.svg
command-complexity = Count each operation's cost
    .usage = complexity [OPERATIONS] [SIZES] [to FILE [force]]
    .details =
        Gives each one's best, average and worst case and its space.
        Then counts comparisons and moves on balanced, random and chain trees, beside the leading term that
        theory gives. The operations are `fill`, `search`, `insert`, `delete`, `print` and `play`, and
        sizes go from 2 to 10^9. `to` writes a .csv or .tex table, or an .svg plot.
    .example = complexity search play 10 1000 1e6 to costs.svg
command-find = Find trees for a game to order
    .usage = find CONDITION...
    .details =
        Tries random pairs of trees, and leaves the first that meets every condition ready to play. The
        conditions are `winner tom|jerry`, `ending ENDING`, `rounds N`, `moves N`, `pairs N`, `transfers
        N`, `height N` (of both trees), `duplicate` (a transfer of a key that Tom has) and `fork` (a
        capture on a node of Jerry's with two children). N may be a span. It gives up after drawing keys
        and playing turns 100 million times in all.
    .example = find winner tom moves 10..14 fork
command-quiz = Practise the rules
    .usage = quiz
    .details =
        Plays the current trees, or random ones if there are none, and asks before each move for the key
        that the player moves to, or `left` or `right`. A wrong answer gets the rule. It ends with a score,
        and leaves the trees as they were. In a script the answers are the lines that follow; where the
        next line is no answer and there is a terminal, the keyboard is asked. `quit` or the end of the
        input stops it early.
    .example = quiz
command-exam = Write exam sheets and their solutions
    .usage = exam N FILE [CONDITION...] [title TEXT] [date TEXT] [force]
    .details =
        Writes N different exercises, one a page, to a .tex or .html file. A file beside it, whose name
        ends in `-solutions`, has an answer key and then the solutions. The conditions are those of
        `find`. Unless they name a winner, each player wins half, in random order. The title and the date
        head every page, and need quotes if they have spaces. The same seed gives the same sheets.
    .example = set NUM 3; exam 30 june.tex moves 10..14 height 4 title "Algorithms" date "12 June"
command-menu = Open the exercise's menu
    .usage = menu
    .details =
        Numbered choices, read from the keyboard or standard input. Each shows the command that it
        stands for.
    .example = menu
command-save = Write the trees and settings
    .usage = save FILE [force]
    .details =
        The file is a script that restores both shapes and the settings. In mid-game it has the trees
        from the game's start. Only `force` replaces an existing file.
    .example = fill all random; save game.tj
command-load = Run a script
    .usage = load FILE
    .details =
        The script is one change: `undo` takes it all back, and if it fails, nothing has changed. A path
        in a script is relative to that script.
    .example = fill tom 2 1 3; save three.tj; clear all; load three.tj
command-export = Write a picture, a web page or slides
    .usage = export FILE [frames] [round N] [force]
    .details =
        `.svg` shows the trees as they stand or, during a game or straight after one, a panel for each
        round. `.html` is a page that replays the game, `.tex` is beamer slides, and `.svg` with
        `frames` is one picture a move. With no game played, those three show the game that the trees
        would give. `round` limits any of them to one round. `.dot` is both trees, whole, for Graphviz.
        Only `force` replaces an existing file.
    .example = fill all random; play; export chase.html
command-let = Give a variable a value
    .usage = let NAME = EXPRESSION
    .details =
        An expression has 64-bit integers, `+ - * / %`, brackets, variables, and the latest game's
        `rounds`, `moves`, `pairs` and `transfers`. Division rounds towards zero. `$NAME` or `${ "{" }NAME{ "}" }`
        then works wherever a number does, and in file names and `echo`.
    .example = let n = 2 * (3 + 4); fill tom 1..$n
command-for = Run commands for each value
    .usage = for NAME in KEYS { "{" } COMMANDS { "}" }
    .details =
        The block may take many lines. A span may have a stride, as in `10..100 by 10`. The variable
        lasts as long as the loop. The whole loop is one change, and if it fails nothing has changed,
        apart from the files that it wrote.
    .example = for n in 5 10 20 { "{" } set TOT $n; fill all random; play { "}" }
command-repeat = Run commands N times
    .usage = repeat N { "{" } COMMANDS { "}" }
    .details =
        Like `for`, but with no variable.
    .example = repeat 3 { "{" } fill all random; play { "}" }
command-expect = Fail unless something holds
    .usage = expect WHAT VALUE
    .details =
        `winner`, `ending`, `rounds`, `moves`, `pairs` and `transfers` are those of the latest finished
        game, and fail in mid-game. A count may be a span. `expect WHO [in|pre|post|level] KEYS`
        compares a tree, and `[]` is an empty one.
    .example = fill tom 3 5 2; fill jerry 2 6 5; play; expect winner tom
command-echo = Show a line of text
    .usage = echo TEXT
    .details =
        Quotes protect spaces, `;` and `#`. Single quotes protect `$` too.
    .example = echo "Game #1"
command-pause = Wait for Enter
    .usage = pause
    .details =
        It waits only at a terminal, so a script for a lecture also runs through in a pipe.
    .example = fill all random; draw; pause; play
command-help = Explain a command, a setting or the game
    .usage = help [COMMAND|SETTING|rules]
    .details =
        `help` alone lists the commands.
    .example = help rules
command-lang = Change the language of the replies
    .usage = lang [en|it]
    .details =
        English and Italian commands work in either language. `tj` starts with `--lang`, else `TJ_LANG`,
        else the system's language.
    .example = lang it
command-quit = Leave
    .usage = quit
    .details =
        `exit` and Ctrl-D do the same. In a script it ends the whole run.
    .example = quit

## Settings

setting-tot = keys in a tree that is drawn or asked for
    .details =
        From 1 to 10^9. It may exceed RANGE until keys are drawn, so the two can be set in either order.
setting-range = those keys are from 1..RANGE
    .details =
        From 1 to 10^12. Keys that you list may lie outside it.
setting-num = most rounds in a game
    .details =
        From 1 to 10^9. A round is one chase from the roots. Jerry wins if round NUM ends in a transfer.
setting-moves = most single moves in a game (none, 0 and up)
    .details =
        For the reading in which a turn is one move. The game ends when a player is about to move and
        that many moves have been made.
setting-pairs = most pairs of turns in a game (none, 0 and up)
    .details =
        For the reading in which a turn is Jerry's move and Tom's reply, either of which may be spent
        waiting. The game ends when a pair is about to start and that many have been started.
setting-transfers = most transfers in a game (none, 0 and up)
    .details =
        When both reach leaves after that many transfers, the game ends without another.
setting-capture = compare keys after each (move, pair)
    .details =
        With `pair`, keys are compared at the roots and after Tom's turn, but never straight after
        Jerry's.
setting-duplicate = Jerry's leaf, if Tom has its key (drop, keep)
    .details =
        With `keep`, Jerry keeps such a leaf. It still counts as a transfer, and every later round is
        then the same.
setting-delete = replaces a deleted fork (successor, predecessor)
    .details =
        The key that takes the place of a deleted node with two children, in a capture and in the
        `delete` command.
setting-tie = Tom, at a fork on Jerry's key (left, right, stay)
    .details =
        Only `CAPTURE pair` lets Tom face a fork with equal keys. With `stay` he catches Jerry there.
setting-wait = waiting as a move (free, counted, always)
    .details =
        Whether a turn spent on a leaf counts as a move: never, unless the other player is on a leaf
        too, or always.
setting-roots = what equal roots count as (round, nothing, move)
    .details =
        A capture at the roots counts as a round with no move, as nothing, or as a round, a pair and a
        move.
setting-restart = a transfer as a move and a pair (free, counted)
    .details =
        With `counted`, a transfer uses up a move and a pair.
setting-last = what the last move settles (all, capture, nothing)
    .details =
        What can still follow the last move that MOVES or PAIRS allows: a capture or a transfer, only a
        capture, or neither.
setting-seed = starts the random stream
    .details =
        From 0 to 2^64 - 1, and fresh for each run unless it is set. `set SEED 7 skip 4` goes on as if
        four trees had been drawn. Every random tree comes with the commands that draw it again.

## The command line

heading-usage = Usage:
heading-arguments = Arguments
heading-options = Options
heading-commands = Commands
tool-tj = Tom & Jerry: a pursuit on two binary search trees
    .usage = tj [OPTIONS] [FILE]... [COMMAND]
    .example =
    Try:  tj -c "fill all random; draw; play"
    `tj` alone opens a prompt, and `tj -c help` lists the commands.
tool-check = Judge students' programs, from their C source or as executables
    .usage = tj check [OPTIONS] PROGRAM...
    .example = Try:  tj check mine.c
tool-cases = Write check's cases as .in and .out files, under the default reading
    .usage = tj cases [OPTIONS] DIR
    .example = Try:  tj cases cases
flag-files = Scripts to run, in order; `-` is standard input
    .value = FILE
flag-commands = Run these commands, after any files; may be repeated
    .value = COMMANDS
flag-interactive = Stay at the prompt afterwards
flag-menu = Start in the exercise's numbered menu
flag-keep-going = Go on after an error, and still exit 1
flag-echo = Show each command before its output
flag-test = Run each script on a fresh state, and count those that pass
flag-lang = en or it; by default TJ_LANG, else the system's language
    .value = LANG
flag-seed = Start the random stream from this number, 0 to 2^64 - 1
    .value = N
flag-json = Print one JSON object on one line for each command
flag-color = auto, always or never; auto honours NO_COLOR and CLICOLOR
    .value = WHEN
flag-ascii = Draw without box characters
flag-threads = Threads for simulate and check, 1 to 1024; all cores by default
    .value = N
flag-help = Print this help
flag-version = Print the version
flag-programs = A .c file, a folder, an archive, an .eml or an .mbox (one student's, or a whole class's), or an executable
    .value = PROGRAM
flag-template = Print a C file to start from
flag-strict = Accept only the default reading
flag-complexity = Also measure how the cost of each function grows
flag-rules = Require the readings that this script sets, and leave the others open
    .value = FILE.tj
flag-due = The deadline, as 2026-03-10 (which includes that day) or "2026-03-10 18:00"
    .value = DATE
flag-unpack = Write each student's sources to a folder here, with a script that builds them
    .value = DIR
flag-timeout = Seconds allowed for each case, 0.001 to 3600; 2 by default
    .value = SECONDS
flag-csv = Print a mark sheet as CSV
flag-sheet = Write the mark sheet to this file, whose name must end in .xlsx
    .value = FILE.xlsx
flag-feedback = Write a letter for each student into this folder, and a draft reply to each e-mail
    .value = DIR
flag-keys = The keys that fill by hand, print, play and print, such as "2 { "{" }T{ "}" } { "{" }J{ "}" } 4 3 4 0"
    .value = KEYS
flag-cases = How many cases, 1 to 10000, with the corner cases first; 200 by default
    .value = N
flag-order = pre or in: how the protocol prints the final trees; pre by default
    .value = ORDER
flag-directory = The folder to write to; it is made if need be
    .value = DIR
flag-force = Replace files that hold other cases
call-unknown = unexpected argument `{ $flag }`
call-needs-value = { $flag } needs a value
call-bad-value = invalid value `{ $value }` for { $flag }
call-twice = { $flag } is given more than once
call-conflict = { $one } cannot be used with { $other }
call-missing = a required argument is missing: { $flag }
call-takes-no-value = { $flag } takes no value
call-unreadable = the arguments cannot be read; are they valid UTF-8?
call-help = `tj --help` and `tj check --help` list the options
tools-take-no-scripts = check and cases take no scripts; a script of that name is ./check

## The words of the command language. The first spelling is the one that is shown.

word-fill = fill
word-insert = insert
word-delete = delete
word-search = search
word-clear = clear
word-print = print
word-draw = draw
word-stats = stats
word-play = play
word-step = step
word-rewind = rewind
word-set = set
word-undo = undo
word-redo = redo
word-simulate = simulate
word-complexity = complexity
word-find = find
word-quiz = quiz
word-exam = exam
word-menu = menu
word-save = save
word-load = load
word-export = export
word-let = let
word-for = for
word-repeat = repeat
word-expect = expect
word-echo = echo
word-pause = pause
word-help = help
word-lang = lang, language
word-quit = quit, exit
word-all = all
word-everything = all
word-title = title
word-date = date
word-random = random
word-balanced = balanced
word-chain = chain
word-manual = manual
word-from = from
word-in = in, inorder, in-order
word-pre = pre, preorder, pre-order
word-post = post, postorder, post-order
word-level = level, levelorder, level-order
word-trace = trace
word-round = round
word-back = back
word-over = over
word-by = by, step
word-to = to
word-skip = skip
word-force = force
word-frames = frames
word-rules = rules
word-winner = winner
word-ending = ending
word-rounds = rounds
word-moves = moves
word-pairs = pairs
word-transfers = transfers
word-height = height
word-duplicate = duplicate
word-fork = fork
word-caught = caught
word-jerry-empty = jerry-empty
word-round-limit = round-limit
word-move-limit = move-limit
word-transfer-limit = transfer-limit
word-seed = seed
word-capture = capture
word-tie = tie
word-wait = wait
word-roots = roots
word-restart = restart
word-last = last
word-none = none
word-move = move
word-pair = pair
word-drop = drop
word-keep = keep
word-successor = successor
word-predecessor = predecessor
word-left = left
word-right = right
word-stay = stay
word-free = free
word-counted = counted
word-always = always
word-nothing = nothing
