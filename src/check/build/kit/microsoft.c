/* The functions that Visual Studio, MinGW and Turbo C have beside the standard's. The kit's headers
 * declare them. Most have two names, with and without an underscore. */

#define TWICE(type, name, parameters, body) WEAK type name parameters body WEAK type _##name parameters body

/* ---- The console ---- */

/* `pause` waits on Windows alone, so tj is told of it and types nothing. */
WEAK int system(const char *command) {
    if (command && strcasestr(command, "pause")) mark(MARK("W"));
    return 0;
}
TWICE(int, getch, (void), { return next_keystroke(); })
TWICE(int, getche, (void), { return next_keystroke(); })
TWICE(int, getwch, (void), { return next_keystroke(); })
TWICE(int, kbhit, (void), { return has_keystroke(); })
TWICE(int, ungetch, (int key), { keystrokes[0] = key; keystrokes[1] = keystrokes_used = 0; return key; })
TWICE(int, putch, (int byte), { return putchar(byte); })
TWICE(int, cputs, (const char *text), { return fputs(text, stdout) < 0; })
TWICE(int, cprintf, (const char *format, ...), PRINTF(stdout))
TWICE(int, cscanf, (const char *format, ...), WITH_ARGUMENTS(scan(stdin, format, arguments)))
TWICE(int, flushall, (void), { drop_typed(); return fflush(NULL); })
WEAK int _cprintf_s(const char *format, ...) PRINTF(stdout)
WEAK void clrscr(void) { putchar('\n'); }
WEAK void gotoxy(int column, int row) { putchar('\n'); }
WEAK void clreol(void) {}
WEAK void textcolor(int colour) {}
WEAK void textbackground(int colour) {}
WEAK int wherex(void) { return 1; }
WEAK int wherey(void) { return 1; }
WEAK void _beep(unsigned frequency, unsigned duration) {}
/* For the calls of windows.h that only change how the console looks. */
WEAK int tj_succeed(int unused, ...) { return 1; }

/* ---- Strings ---- */

static char *each_changed(char *text, int (*change)(int)) {
    char *c;
    for (c = text; *c; c++) *c = change((unsigned char)*c);
    return text;
}
static char *reversed(char *text) {
    size_t first, length = strlen(text);
    for (first = 0; first < length / 2; first++) {
        char kept = text[first];
        text[first] = text[length - 1 - first], text[length - 1 - first] = kept;
    }
    return text;
}
static int compare_blind(const unsigned char *one, const unsigned char *other, size_t size) {
    for (; size--; one++, other++)
        if (tolower(*one) != tolower(*other)) return tolower(*one) - tolower(*other);
    return 0;
}
static int append(char *to, size_t room, size_t start, const char *from, size_t most) {
    size_t length = strnlen(from, most == (size_t)-1 ? room - start - 1 : most);
    if (start + length >= room) return to[0] = 0, ERANGE;
    memcpy(to + start, from, length);
    return to[start + length] = 0;
}
TWICE(char *, strupr, (char *text), { return each_changed(text, toupper); })
TWICE(char *, strlwr, (char *text), { return each_changed(text, tolower); })
TWICE(char *, strrev, (char *text), { return reversed(text); })
TWICE(char *, strset, (char *text, int c), { return memset(text, c, strlen(text)); })
TWICE(char *, strnset, (char *text, int c, size_t most), { return memset(text, c, strnlen(text, most)); })
TWICE(int, stricmp, (const char *one, const char *other), { return strcasecmp(one, other); })
TWICE(int, strcmpi, (const char *one, const char *other), { return strcasecmp(one, other); })
TWICE(int, stricoll, (const char *one, const char *other), { return strcasecmp(one, other); })
TWICE(int, strnicmp, (const char *one, const char *other, size_t most), { return strncasecmp(one, other, most); })
TWICE(int, memicmp, (const void *one, const void *other, size_t size), { return compare_blind(one, other, size); })
WEAK char *_strdup(const char *text) { return strdup(text); }
WEAK int _strupr_s(char *text, size_t room) { return each_changed(text, toupper), 0; }
WEAK int _strlwr_s(char *text, size_t room) { return each_changed(text, tolower), 0; }
WEAK int strcpy_s(char *to, size_t room, const char *from) { return append(to, room, 0, from, room); }
WEAK int strcat_s(char *to, size_t room, const char *from) { return append(to, room, strlen(to), from, room); }
WEAK int strncpy_s(char *to, size_t room, const char *from, size_t most) { return append(to, room, 0, from, most); }
WEAK int strncat_s(char *to, size_t room, const char *from, size_t most) { return append(to, room, strlen(to), from, most); }
WEAK size_t strnlen_s(const char *text, size_t most) { return text ? strnlen(text, most) : 0; }
WEAK char *strtok_s(char *text, const char *separators, char **rest) { return strtok_r(text, separators, rest); }
WEAK int memcpy_s(void *to, size_t room, const void *from, size_t size) { return size > room ? ERANGE : !memmove(to, from, size); }
WEAK int memmove_s(void *to, size_t room, const void *from, size_t size) { return size > room ? ERANGE : !memmove(to, from, size); }

/* ---- Numbers ---- */

static char *in_base(long long number, unsigned long long bits, char *text, int base) {
    char *end = text;
    int is_negative = base == 10 && number < 0;
    if (is_negative) bits = -(unsigned long long)number;
    do *end++ = "0123456789abcdefghijklmnopqrstuvwxyz"[bits % base]; while (bits /= base);
    if (is_negative) *end++ = '-';
    *end = 0;
    return reversed(text);
}
TWICE(char *, itoa, (int number, char *text, int base), { return in_base(number, (unsigned)number, text, base); })
TWICE(char *, ltoa, (long number, char *text, int base), { return in_base(number, number, text, base); })
TWICE(char *, ultoa, (unsigned long number, char *text, int base), { return in_base(0, number, text, base); })
WEAK char *lltoa(long long number, char *text, int base) { return in_base(number, number, text, base); }
WEAK char *_i64toa(long long number, char *text, int base) { return in_base(number, number, text, base); }
WEAK char *_ui64toa(unsigned long long number, char *text, int base) { return in_base(0, number, text, base); }
WEAK int _itoa_s(int number, char *text, size_t room, int base) { return !in_base(number, (unsigned)number, text, base); }
WEAK int _ltoa_s(long number, char *text, size_t room, int base) { return !in_base(number, number, text, base); }
WEAK long long _atoi64(const char *text) { return atoll(text); }
WEAK long long _strtoi64(const char *text, char **end, int base) { return strtoll(text, end, base); }
WEAK long long _abs64(long long number) { return llabs(number); }
WEAK int rand_s(unsigned *number) { return *number = (unsigned)draw() << 15 | draw(), 0; }

/* ---- The "secure" forms of stdio.h ---- */

/* After the pointer for each %s, %c and %[ comes a size, which the plain scanf must not see. */
static int scan_sized(FILE *stream, const char *text, const char *format, va_list arguments) {
    void *to[8] = {0};
    int count = 0, result;
    const char *c = format;
    while ((c = strchr(c, '%')) && count < 8) {
        int is_stored = c[1] != '*' && c[1] != '%';
        c += 1 + strspn(c + 1, "*0123456789hl");
        if (!*c) break;
        if (is_stored) to[count++] = va_arg(arguments, void *);
        if (is_stored && strchr("sc[", *c)) va_arg(arguments, unsigned);
        c++;
    }
    if (text) return sscanf(text, format, to[0], to[1], to[2], to[3], to[4], to[5], to[6], to[7]);
    read_kind = kind_of(format);
    result = fscanf(stream, format, to[0], to[1], to[2], to[3], to[4], to[5], to[6], to[7]);
    read_kind = 'l';
    return result;
}
WEAK int scanf_s(const char *format, ...) WITH_ARGUMENTS(scan_sized(stdin, NULL, format, arguments))
WEAK int fscanf_s(FILE *stream, const char *format, ...) WITH_ARGUMENTS(scan_sized(stream, NULL, format, arguments))
WEAK int sscanf_s(const char *text, const char *format, ...) WITH_ARGUMENTS(scan_sized(NULL, text, format, arguments))
WEAK int printf_s(const char *format, ...) PRINTF(stdout)
WEAK int fprintf_s(FILE *stream, const char *format, ...) PRINTF(stream)
WEAK int sprintf_s(char *text, size_t room, const char *format, ...) WITH_ARGUMENTS(vsnprintf(text, room, format, arguments))
WEAK int _snprintf(char *text, size_t room, const char *format, ...) WITH_ARGUMENTS(vsnprintf(text, room, format, arguments))
WEAK int _snprintf_s(char *text, size_t room, size_t most, const char *format, ...)
    WITH_ARGUMENTS(vsnprintf(text, most < room ? most + 1 : room, format, arguments))
WEAK int vsprintf_s(char *text, size_t room, const char *format, va_list arguments) { return vsnprintf(text, room, format, arguments); }
WEAK int fopen_s(FILE **stream, const char *name, const char *mode) { return (*stream = fopen(name, mode)) ? 0 : errno; }
WEAK char *gets_s(char *text, size_t room) {
    if (!fgets(text, room, stdin)) return NULL;
    text[strcspn(text, "\n")] = 0;
    return text;
}
WEAK int localtime_s(struct tm *parts, const time_t *time) { return !localtime_r(time, parts); }
WEAK int _getpid(void) { return getpid(); }
WEAK int _fileno(FILE *stream) { return stream == stdin ? 0 : fileno(stream); }
WEAK int _isatty(int file) { return 1; }
WEAK int _setmode(int file, int mode) { return 0; }
