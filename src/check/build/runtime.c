/* Linked into every hand-in, so that tj can talk to it without a terminal or any timing.
 *
 * Before main starts, this turns the process into a server that forks one copy for each run. A copy
 * tells tj whenever it wants input, and from where in the program. Each number that it prints is
 * marked with the printf that printed it. Chance, time and Windows' console calls are replaced.
 *
 * A mark is the bytes 036 037, a letter, some text, and 036. `run/screen.rs` reads them. */
#define _GNU_SOURCE
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/uio.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>
#include <unwind.h>
#ifdef __linux__
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <stdio_ext.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#define fpurge __fpurge
#endif

/* A student's own function of the same name takes the place of a weak one. */
#define WEAK __attribute__((weak))
#define MARK(text) "\036\037" text "\036"
#define CALLER ((uintptr_t)__builtin_return_address(0) - (uintptr_t)ask)
#define MOST_DRAWS 8192

static int from_tj;
static char line[1 << 17];
static size_t line_length, line_used;
static char read_kind = 'l';
static int draws[MOST_DRAWS], draw_count;
static unsigned long draws_made, clock_calls;
static unsigned long long dice = 1;
static long now, blocks;

/* ---- Input ---- */

/* Students name their own functions `read`, so this uses readv. */
static void receive_line(void) {
    line_length = line_used = 0;
    while (line_length == 0 || line[line_length - 1] != '\n') {
        struct iovec room = {line + line_length, sizeof line - line_length - 1};
        ssize_t count = readv(from_tj, &room, 1);
        if (count <= 0) _exit(0);
        line_length += count;
    }
    line[line_length] = 0;
}

struct site { uintptr_t hash; int frames; };
static void ask(char kind);

/* Only the innermost calls count, so a menu that calls itself is still one place. */
static _Unwind_Reason_Code add_frame(struct _Unwind_Context *context, void *data) {
    struct site *site = data;
    intptr_t offset = (intptr_t)_Unwind_GetIP(context) - (intptr_t)ask;
    if (offset < -(1 << 24) || offset > 1 << 24) return _URC_NO_REASON; /* in a library */
    site->hash = site->hash * 1000003 + offset;
    return ++site->frames < 6 ? _URC_NO_REASON : _URC_END_OF_STACK;
}

/* Says that the program waits, and gets a line. Ctrl-C ends the run, and Ctrl-D the input. */
static void ask(char kind) {
    struct site site = {0, kind == 'l' || kind == 'k'};
    char mark[80];
    _Unwind_Backtrace(add_frame, &site);
    fwrite(mark, 1, sprintf(mark, MARK("I%c %lu %lu"), kind, (unsigned long)site.hash, draws_made), stdout);
    fflush(stdout);
    receive_line();
    if (line[0] == 3) _exit(0);
    if (line[0] == 4) line_length = 0;
    now++;
}

#ifdef __linux__
static ssize_t next_byte(void *cookie, char *buffer, size_t size) {
#else
static int next_byte(void *cookie, char *buffer, int size) {
#endif
    if (line_used == line_length) ask(read_kind);
    if (line_used == line_length || size == 0) return 0;
    *buffer = line[line_used++];
    return 1;
}

static char kind_of(const char *format) {
    const char *conversion = strchr(format, '%');
    if (!conversion) return 'c';
    conversion += 1 + strspn(conversion + 1, "*0123456789hl");
    return *conversion == 'c' ? 'c' : *conversion == 's' || *conversion == '[' ? 'w' : 'n';
}

#define SCANF(name, label) \
    int name(const char *format, ...) label; \
    int name(const char *format, ...) { \
        va_list arguments; \
        int result; \
        va_start(arguments, format); \
        read_kind = kind_of(format); \
        result = vfscanf(stdin, format, arguments); \
        read_kind = 'l'; \
        va_end(arguments); \
        return result; \
    }
#ifdef __GLIBC__ /* It has one scanf for each C standard. */
SCANF(scanf_89, __asm__("scanf"))
SCANF(scanf_99, __asm__("__isoc99_scanf"))
SCANF(scanf_23, __asm__("__isoc23_scanf"))
#else
SCANF(scanf, )
#endif
SCANF(scanf_s, WEAK)

int getchar(void) {
    int byte;
    read_kind = 'c';
    byte = getc(stdin);
    read_kind = 'l';
    return byte;
}

/* The hand-in's fflush is renamed to this. On Windows, flushing stdin drops the rest of the line. */
int tj_fflush(FILE *stream) {
    if (stream != stdin) return fflush(stream);
    line_used = line_length;
    fpurge(stdin);
    return 0;
}

/* getch reads the keyboard itself, and leaves what stdin has already been given. */
WEAK int getch(void) {
    int key, newline_is_unread = line_used < line_length;
    ask('k');
    key = line[0] == '\n' ? '\r' : line[0];
    line[0] = '\n', line_used = 0, line_length = newline_is_unread;
    return key;
}
WEAK int _getch(void) { return getch(); }
WEAK int getche(void) { return getch(); }
WEAK int _getche(void) { return getch(); }

/* ---- Output ---- */

/* Prints with a mark before and after each integer and each string. */
static int print_marked(FILE *stream, uintptr_t place, const char *format, va_list arguments) {
    static char marked[1 << 15];
    size_t length = 0, format_length = strlen(format);
    const char *c;
    int printed;
    if (stream != stdout || format_length > sizeof marked / 20) return vfprintf(stream, format, arguments);
    for (c = format; *c; c++) place = place * 31 + (unsigned char)*c;
    for (c = format; *c;) {
        size_t size = *c == '%' ? 1 + strspn(c + 1, "-+ #'.*0123456789hljzt") : 0;
        char kind = !size || !c[size] ? 0 : strchr("diu", c[size]) ? 'N' : c[size] == 's' ? 'S' : 0;
        size += c[size] != 0;
        if (kind) length += sprintf(marked + length, MARK("%c%lu"), kind, (unsigned long)place++);
        memcpy(marked + length, c, size);
        length += size, c += size;
        if (kind) length += sprintf(marked + length, MARK("E"));
    }
    marked[length] = 0;
    printed = vfprintf(stream, marked, arguments);
    return printed < 0 ? printed : printed - (int)(length - format_length);
}

#define PRINT(stream) \
    va_list arguments; \
    int result; \
    va_start(arguments, format); \
    result = print_marked(stream, place, format, arguments); \
    va_end(arguments); \
    return result;
static int print_from(uintptr_t place, FILE *stream, const char *format, ...) { PRINT(stream) }
int printf(const char *format, ...) { uintptr_t place = CALLER; PRINT(stdout) }
int fprintf(FILE *stream, const char *format, ...) { uintptr_t place = CALLER; PRINT(stream) }
int vprintf(const char *format, va_list arguments) { return print_marked(stdout, CALLER, format, arguments); }
int puts(const char *text) { return print_from(CALLER, stdout, "%s\n", text); }
int fputs(const char *text, FILE *stream) { return print_from(CALLER, stream, "%s", text); }

/* The sanitizers call these before they end the program. */
void __asan_on_error(void) { fflush(stdout); }
void __ubsan_on_report(void) { fflush(stdout); }

/* ---- Chance and time. The draws that tj has chosen come first, and nothing ever waits. ---- */

WEAK int rand(void) {
    if (draws_made++ < (unsigned long)draw_count) return draws[draws_made - 1];
    dice = dice * 6364136223846793005ULL + 1442695040888963407ULL;
    return (int)((dice >> 33) % RAND_MAX);
}
WEAK void srand(unsigned seed) { dice = seed * 0x9e3779b97f4a7c15ULL; }
WEAK long random(void) { return rand(); }
WEAK void srandom(unsigned seed) { srand(seed); }
WEAK time_t time(time_t *copy) {
    if (++clock_calls % 1000 == 0) now++;
    if (copy) *copy = now;
    return now;
}
WEAK clock_t clock(void) { return (clock_t)(now + ++clock_calls) * (CLOCKS_PER_SEC / 50); }
WEAK unsigned sleep(unsigned seconds) { now += seconds; return 0; }
WEAK int usleep(useconds_t microseconds) { now += microseconds / 1000000; return 0; }
WEAK int nanosleep(const struct timespec *span, struct timespec *left) { now += span->tv_sec; return 0; }
WEAK void Sleep(unsigned milliseconds) { now += milliseconds / 1000; }
WEAK void delay(unsigned milliseconds) { now += milliseconds / 1000; }
WEAK void randomize(void) { srand(now); }

/* ---- The console of DOS and Windows ---- */

WEAK int system(const char *command) { return 0; }
WEAK int kbhit(void) { return 1; }
WEAK int _kbhit(void) { return 1; }
WEAK int putch(int byte) { return putchar(byte); }
WEAK void clrscr(void) { putchar('\n'); }
WEAK void gotoxy(int column, int row) { putchar('\n'); }
WEAK void textcolor(int colour) {}
WEAK void textbackground(int colour) {}
WEAK int cprintf(const char *format, ...) { uintptr_t place = CALLER; PRINT(stdout) }
WEAK int printf_s(const char *format, ...) { uintptr_t place = CALLER; PRINT(stdout) }
WEAK char *itoa(int number, char *text, int base) { sprintf(text, "%d", number); return text; }

/* ---- The server ---- */

#ifdef TJ_SANITIZED
int __sanitizer_install_malloc_and_free_hooks(void (*)(const void *, size_t), void (*)(const void *));
static void on_malloc(const void *block, size_t size) { blocks++; }
static void on_free(const void *block) { blocks--; }
#endif

static void say_goodbye(void) {
    char mark[40];
    fwrite(mark, 1, sprintf(mark, MARK("L%ld"), blocks), stdout);
}

/* A run may not start processes. Only the server does, and none of the hand-in runs in it. */
static void forbid_children(void) {
#ifdef __linux__
#define REFUSE(test, call) \
    BPF_JUMP(BPF_JMP | test | BPF_K, call, 0, 1), BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | EAGAIN)
    struct sock_filter rules[] = {
        BPF_STMT(BPF_LD | BPF_W | BPF_ABS, 0),
        REFUSE(BPF_JEQ, SYS_clone),
        REFUSE(BPF_JEQ, 435 /* clone3 */),
        REFUSE(BPF_JEQ, SYS_prctl),
        REFUSE(BPF_JGE, 0x40000000 /* the same calls through the x32 interface */),
#ifdef SYS_fork
        REFUSE(BPF_JEQ, SYS_fork),
        REFUSE(BPF_JEQ, SYS_vfork),
#endif
        BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW),
    };
    struct sock_fprog filter = {sizeof rules / sizeof *rules, rules};
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0);
    prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &filter);
#endif
}

/* A run's first line says whether it is a menu, what time it is, and what rand gives first. */
static void begin_run(void) {
    char *rest = line, mark[40];
    if (strtol(rest, &rest, 10)) stderr = stdout;
    now = strtol(rest, &rest, 10);
    while (*rest == ' ' && draw_count < MOST_DRAWS) draws[draw_count++] = strtol(rest, &rest, 10);
    line_used = line_length;
    fwrite(mark, 1, sprintf(mark, MARK("P%ld"), (long)getpid()), stdout);
    fflush(stdout);
    forbid_children();
    blocks = 0;
    atexit(say_goodbye);
}

__attribute__((constructor(101))) static void serve(void) {
    static char output[1 << 14];
    struct site warm_up = {0, 0};
#ifdef __linux__
    cookie_io_functions_t functions = {next_byte, NULL, NULL, NULL};
    stdin = fopencookie(NULL, "r", functions);
#else
    stdin = funopen(NULL, next_byte, NULL, NULL, NULL);
#endif
    setvbuf(stdin, NULL, _IONBF, 0);
    setvbuf(stdout, output, _IOFBF, sizeof output);
    from_tj = fcntl(0, F_DUPFD, 100);
    dup2(fileno(fopen("/dev/null", "r")), 0);
    _Unwind_Backtrace(add_frame, &warm_up);
#ifdef TJ_SANITIZED
    __sanitizer_install_malloc_and_free_hooks(on_malloc, on_free);
#endif
    for (;;) {
        char mark[40];
        int status = 0;
        pid_t copy;
        receive_line();
        copy = fork();
        if (copy == 0) break;
        if (copy < 0 || waitpid(copy, &status, 0) < 0) _exit(1);
        fwrite(mark, 1, sprintf(mark, MARK("X%d"), status), stdout);
        fflush(stdout);
    }
    begin_run();
}
