/* The server, and the start and the end of one run. */

static void say_goodbye(void) {
    show_costs();
    mark(MARK("L%ld"), unfreed);
}

/* A run may not start processes or signal another. None of the hand-in runs in the server. */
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
        /* abort needs tgkill, so it is allowed when its first argument is this process. */
        BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_tgkill, 0, 3),
        BPF_STMT(BPF_LD | BPF_W | BPF_ABS, 16),
        BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, getpid(), 1, 0),
        BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | EPERM),
        BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW),
    };
    struct sock_fprog filter = {sizeof rules / sizeof *rules, rules};
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0);
    prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &filter);
#endif
}

/* A run's first line has: whether it is a menu, its microseconds of processor time, the time of day,
 * and what rand gives first. */
static void begin_run(void) {
    char *rest = received + 1;
    long allowed;
    struct itimerval timer = {{0, 0}, {0, 0}};
    is_watched = received[0] == 'w';
    if (strtol(rest, &rest, 10)) stderr = stdout;
    allowed = strtol(rest, &rest, 10);
    now = strtol(rest, &rest, 10);
    while (*rest == ' ' && draw_count < MOST_DRAWS) draws[draw_count++] = strtol(rest, &rest, 10);
    mark(MARK("P%ld"), (long)getpid());
    fflush(stdout);
    forbid_children();
    timer.it_value.tv_sec = allowed / 1000000, timer.it_value.tv_usec = allowed % 1000000;
    setitimer(ITIMER_PROF, &timer, NULL);
    watch_malloc();
    watch_for_circles();
}

#ifdef __GLIBC__
/* The sanitizer's own fork is slow, for the sake of threads that the server does not have. */
pid_t __fork(void);
#define fork __fork
#endif

__attribute__((constructor(101))) static void serve(void) {
    static char output[1 << 16];
#ifdef __linux__
    cookie_io_functions_t functions = {next_byte, keep_first_errors, NULL, NULL};
    stdin = fopencookie(NULL, "r", functions);
    stderr = fopencookie(NULL, "w", functions);
    dl_iterate_phdr(note_load_address, NULL);
#else
    stdin = funopen(NULL, next_byte, NULL, NULL, NULL);
    stderr = funopen(NULL, NULL, keep_first_errors, NULL, NULL);
#endif
    setvbuf(stdin, NULL, _IONBF, 0);
    setvbuf(stderr, NULL, _IONBF, 0);
    setvbuf(stdout, output, _IOFBF, sizeof output);
    from_tj = fcntl(0, F_DUPFD, 100);
    dup2(fileno(fopen("/dev/null", "r")), 0);
    if (TJ_ALONE) {
        stderr = stdout, now = time(NULL);
        return;
    }
    /* What is done once here need not be done by every copy. */
    innermost_calls(1);
    signal(SIGPROF, on_out_of_time);
    atexit(say_goodbye);
    for (;;) {
        int status = 0;
        pid_t copy;
        receive();
        copy = fork();
        if (copy == 0) break;
        if (copy < 0 || waitpid(copy, &status, 0) < 0) _exit(1);
        mark(MARK("X%d"), status);
        fflush(stdout);
    }
    begin_run();
}
