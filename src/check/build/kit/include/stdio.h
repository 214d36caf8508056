/* The system's stdio.h, with what Windows adds. */
#include_next <stdio.h>

#if !defined TJ_STDIO && !defined TJ_PLAIN
#define TJ_STDIO
#include <stdarg.h>
TJ_BEGIN
int scanf_s(const char *, ...), fscanf_s(FILE *, const char *, ...), sscanf_s(const char *, const char *, ...);
int printf_s(const char *, ...), fprintf_s(FILE *, const char *, ...), sprintf_s(char *, size_t, const char *, ...);
int _snprintf(char *, size_t, const char *, ...), _snprintf_s(char *, size_t, size_t, const char *, ...);
int vsprintf_s(char *, size_t, const char *, va_list), fopen_s(FILE **, const char *, const char *);
int _flushall(void), flushall(void), _fileno(FILE *);
char *gets_s(char *, size_t);
TJ_END
#define _vsnprintf vsnprintf
#endif
