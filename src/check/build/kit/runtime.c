/* Linked into every hand-in, so that tj can talk to it without a terminal or any timing.
 *
 * Before main starts, this turns the process into a server that forks one copy for each run. A copy
 * tells tj what it sees by marks in its output: the bytes 036 037, a letter, some text, and 036.
 * `run/screen.rs` reads them. The parts below are compiled as this one file. */
#define _GNU_SOURCE
#include <ctype.h>
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/time.h>
#include <sys/uio.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>
#include <unwind.h>
#ifdef __linux__
#include <link.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <stdio_ext.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#define fpurge __fpurge
#endif

/* A student's own function of the same name takes the place of a weak one. */
#define WEAK __attribute__((weak))
#define OPEN_MARK "\036\037"
#define CLOSE_MARK "\036"
#define MARK(text) OPEN_MARK text CLOSE_MARK

/* With TJ_ALONE the program is built for a person to run, so there is no server and no mark. */
#ifndef TJ_ALONE
#define TJ_ALONE 0
#endif
#ifndef TJ_SANITIZED
#define TJ_SANITIZED 0
#endif

static void mark(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    if (!TJ_ALONE) vfprintf(stdout, format, arguments);
    va_end(arguments);
}

static uintptr_t mixed(uintptr_t hash, uintptr_t value) { return (hash ^ hash >> 29 ^ value) * 0x100000001b3; }

#include "calls.c"
#include "steps.c"
#include "chance.c"
/* Only this part runs long enough to repay the time that optimising it takes. */
#pragma GCC push_options
#pragma GCC optimize("O1")
#include "memory.c"
#pragma GCC pop_options
#include "input.c"
#include "output.c"
#include "microsoft.c"
#include "hang.c"
#include "circles.c"
#include "server.c"
