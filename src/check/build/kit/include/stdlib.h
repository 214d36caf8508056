/* The system's stdlib.h, as it is on Windows. A hand-in that has these names itself gets TJ_PLAIN. */
#include_next <stdlib.h>
#undef RAND_MAX
#define RAND_MAX 32767

#if !defined TJ_STDLIB && !defined TJ_PLAIN
#define TJ_STDLIB
TJ_BEGIN
char *itoa(int, char *, int), *_itoa(int, char *, int), *ltoa(long, char *, int), *_ltoa(long, char *, int);
char *ultoa(unsigned long, char *, int), *_ultoa(unsigned long, char *, int), *lltoa(long long, char *, int);
char *_i64toa(long long, char *, int), *_ui64toa(unsigned long long, char *, int);
int _itoa_s(int, char *, size_t, int), _ltoa_s(long, char *, size_t, int), rand_s(unsigned *);
long long _atoi64(const char *), _strtoi64(const char *, char **, int), _abs64(long long);
void _sleep(unsigned long), _beep(unsigned, unsigned);
TJ_END
typedef int errno_t;
#define _countof(array) (sizeof(array) / sizeof *(array))
#define __max(a, b) ((a) > (b) ? (a) : (b))
#define __min(a, b) ((a) < (b) ? (a) : (b))
#define _MAX_PATH 260
#define _TRUNCATE ((size_t)-1)
#define _putenv putenv
#define _gcvt gcvt
#define _aligned_malloc(size, alignment) malloc(size)
#define _aligned_free free
/* Only Visual Studio has these here, so a hand-in may use the names for functions of its own. */
#if defined TJ_LENIENT && !defined max
#define max __max
#define min __min
#endif
#endif
