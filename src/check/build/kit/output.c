/* Each number is marked with the printf that printed it, and the memory is shown as it is printed. */

#define CALLER ((uintptr_t)__builtin_return_address(0) - load_address)
#define MOST_ERRORS (1 << 16)

/* A program may print its trees and free them with no read in between. One look serves a whole list.
 * The trees of --complexity are large, so there it takes a malloc or a free to bring another. */
#define LOOK() \
    if (effects++, is_counting ? !last_print : last_print != CALLER) last_print = CALLER, show_memory(__builtin_frame_address(0))

/* Prints with a mark before and after each integer and each string. */
static int print_marked(FILE *stream, uintptr_t place, const char *format, va_list arguments) {
    static char marked[1 << 15];
    size_t length = 0, format_length = strlen(format);
    const char *c;
    int printed;
    if (TJ_ALONE || stream != stdout || format_length > sizeof marked / 20) return vfprintf(stream, format, arguments);
    for (c = format; *c; c++) place = place * 31 + (unsigned char)*c;
    for (c = format; *c;) {
        size_t size = *c == '%' ? 1 + strspn(c + 1, "-+ #'.*0123456789hljzt") : 0;
        char kind = !size || !c[size] ? 0 : strchr("diu", c[size]) ? 'N' : c[size] == 's' ? 'S' : 0;
        size += c[size] != 0;
        if (kind) length += sprintf(marked + length, MARK("%c%x"), kind, (unsigned)place++);
        memcpy(marked + length, c, size);
        length += size, c += size;
        if (kind) length += sprintf(marked + length, MARK("E"));
    }
    marked[length] = 0;
    printed = vfprintf(stream, marked, arguments);
    return printed < 0 ? printed : printed - (int)(length - format_length);
}

static int print_from(uintptr_t place, FILE *stream, const char *format, ...)
    WITH_ARGUMENTS(print_marked(stream, place, format, arguments))

#define PRINTF(stream) { LOOK(); WITH_ARGUMENTS(print_marked(stream, CALLER, format, arguments)) }
int printf(const char *format, ...) PRINTF(stdout)
int fprintf(FILE *stream, const char *format, ...) PRINTF(stream)
int vprintf(const char *format, va_list arguments) { LOOK(); return print_marked(stdout, CALLER, format, arguments); }
int puts(const char *text) { LOOK(); return print_from(CALLER, stdout, "%s\n", text); }
int fputs(const char *text, FILE *stream) { LOOK(); return print_from(CALLER, stream, "%s", text); }
int putchar(int byte) { LOOK(); return putc(byte, stdout); }

/* For cout, cerr and write, whose callers are not known. */
void tj_print(int file, const char *text, size_t size) {
    effects++;
    if (!last_print || (!is_counting && memchr(text, '\n', size))) last_print = 1, show_memory(innermost_calls(1).stack);
    fwrite(text, 1, size, file == 1 ? stdout : stderr);
}

WEAK ssize_t tj_write(int file, const void *buffer, size_t size) {
    struct iovec bytes = {(void *)buffer, size};
    if (file != 1 && file != 2) return writev(file, &bytes, 1);
    tj_print(file, buffer, size);
    return size;
}

/* Standard error is free in the protocol, so all but its start is dropped here, where that is cheap. */
#ifdef __linux__
static ssize_t keep_first_errors(void *cookie, const char *text, size_t size) {
#else
static int keep_first_errors(void *cookie, const char *text, int size) {
#endif
    static size_t written;
    struct iovec bytes = {(void *)text, size};
    if ((written += size) <= MOST_ERRORS) writev(2, &bytes, 1);
    return size;
}

/* The sanitizers call these before they end the program. */
void __asan_on_error(void) { fflush(stdout); }
void __ubsan_on_report(void) { fflush(stdout); }
