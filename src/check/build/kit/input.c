/* Every way to read the keyboard ends in `ask`, which tells tj where the program waits. */

/* A menu that calls itself is still one place, since only this many calls count. */
#define CALLS_IN_A_SITE 3

static int from_tj;
/* A line from tj. Its first byte says whether to show the memory, and the rest is what is typed.
 * More such answers may follow, each after the byte 037, for as long as the same site asks again. */
static char received[1 << 17], *answer, *next_answer;
static char typed[1 << 17], keystrokes[64];
static size_t typed_length, typed_used, keystrokes_used;
static char read_kind = 'l';
static int idle_polls;

/* Students name their own functions `read`, so this uses readv. */
static char *receive(void) {
    size_t length = TJ_ALONE;
    while (length == 0 || received[length - 1] != '\n') {
        struct iovec room = {received + length, TJ_ALONE ? length < sizeof received - 1 : sizeof received - length - 1};
        ssize_t count = readv(from_tj, &room, 1);
        if (count <= 0) _exit(0);
        length += count;
    }
    received[length] = 0;
    return received;
}

/* Waits for an answer and gives its length. Ctrl-C ends the run, and Ctrl-D the input. */
static size_t ask(char kind) {
    static uintptr_t last_site;
    struct calls calls = innermost_calls(CALLS_IN_A_SITE);
    uintptr_t site = kind == 'k';
    size_t length;
    while (calls.count) site = mixed(site, calls.places[--calls.count]);
    show_memory(calls.stack);
    if (effects++, is_watched) show_costs();
    if (site != last_site) last_site = site, next_answer = NULL;
    mark(MARK("%c%c %lu %lu"), next_answer ? 'A' : 'I', kind, (unsigned long)site, draws_made);
    /* With an answer at hand, tj need not be woken. Only the sanitizers let us flush after a crash. */
    if (!next_answer || !TJ_SANITIZED) fflush(stdout);
    answer = next_answer ? next_answer : receive();
    length = 1 + strcspn(answer + 1, "\037\n");
    next_answer = answer[length] == '\037' ? answer + length + 1 : NULL;
    answer[length] = '\n';
    if (answer[1] == 3) _exit(0);
    is_watched = answer[0] == 'w', last_print = 0, idle_polls = 0, now++;
    return answer[1] == 4 ? 0 : length;
}

static ssize_t take_typed(char *buffer, size_t size) {
    if (typed_used == typed_length) {
        typed_used = 0, typed_length = ask(read_kind);
        memcpy(typed, answer + 1, typed_length);
    }
    if (size > typed_length - typed_used) size = typed_length - typed_used;
    memcpy(buffer, typed + typed_used, size);
    typed_used += size;
    return size;
}

#ifdef __linux__
static ssize_t next_byte(void *cookie, char *buffer, size_t size) { return take_typed(buffer, size > 0); }
#else
static int next_byte(void *cookie, char *buffer, int size) { return take_typed(buffer, size > 0); }
#endif

WEAK ssize_t tj_read(int file, void *buffer, size_t size) {
    struct iovec room = {buffer, size};
    return file == 0 ? take_typed(buffer, size) : readv(file, &room, 1);
}

static char kind_of(const char *format) {
    const char *conversion = strchr(format, '%');
    if (!conversion) return 'c';
    conversion += 1 + strspn(conversion + 1, "*0123456789hl");
    return *conversion == 'c' ? 'c' : *conversion == 's' || *conversion == '[' ? 'w' : 'n';
}

static int scan(FILE *stream, const char *format, va_list arguments) {
    int result;
    read_kind = kind_of(format);
    result = vfscanf(stream, format, arguments);
    read_kind = 'l';
    return result;
}

#define WITH_ARGUMENTS(call) { \
    va_list arguments; \
    int result; \
    va_start(arguments, format); \
    result = call; \
    va_end(arguments); \
    return result; \
}
#define SCANF(name, label) \
    int name(const char *format, ...) label; \
    int name(const char *format, ...) WITH_ARGUMENTS(scan(stdin, format, arguments))
#ifdef __GLIBC__ /* It has one scanf for each C standard. */
SCANF(scanf_89, __asm__("scanf"))
SCANF(scanf_99, __asm__("__isoc99_scanf"))
SCANF(scanf_23, __asm__("__isoc23_scanf"))
#else
SCANF(scanf, )
#endif

int getchar(void) {
    int byte;
    read_kind = 'c';
    byte = getc(stdin);
    read_kind = 'l';
    return byte;
}

/* On Windows, flushing stdin drops the rest of the line. So does rewinding it. */
static void drop_typed(void) {
    typed_used = typed_length;
    fpurge(stdin);
}
int tj_fflush(FILE *stream) { return stream == stdin ? drop_typed(), 0 : fflush(stream); }
WEAK void tj_rewind(FILE *stream) { stream == stdin ? drop_typed() : (void)fseek(stream, 0, SEEK_SET); }

/* getch reads the keyboard itself, and leaves what stdin has already been given. */
static void await_keystrokes(void) {
    size_t length = ask('k');
    if (length > sizeof keystrokes) length = sizeof keystrokes;
    memset(keystrokes, 0, sizeof keystrokes);
    memcpy(keystrokes, length > 1 ? answer + 1 : "\r", length > 1 ? length - 1 : 1);
    keystrokes_used = 0;
}
static int next_keystroke(void) {
    if (!keystrokes[keystrokes_used]) await_keystrokes();
    return keystrokes[keystrokes_used++];
}
/* No key is waiting, until the program has asked so often that it must be waiting for one. */
static int has_keystroke(void) {
    if (!keystrokes[keystrokes_used] && ++idle_polls == 1000) await_keystrokes();
    return keystrokes[keystrokes_used] != 0;
}
