/* Ending a run whose time is up. Where it is at many moments shows which loop it is in. */

#define HANG_SAMPLES 100

static void sample_soon(void) { setitimer(ITIMER_REAL, &(struct itimerval){{0, 0}, {0, 100}}, NULL); }

static void on_sample(int number) {
    static struct calls samples[HANG_SAMPLES];
    static int taken;
    int i, j;
    samples[taken++] = innermost_calls(MOST_CALLS);
    if (taken < HANG_SAMPLES) {
        sample_soon();
        return;
    }
    show_memory(samples[taken - 1].stack);
    for (i = 0; i < taken; i++) {
        mark(OPEN_MARK "H");
        for (j = samples[i].count; j > 0; j--) mark("%lx ", (unsigned long)samples[i].places[j - 1]);
        mark(CLOSE_MARK);
    }
    fflush(stdout);
    _exit(0);
}

static void on_out_of_time(int number) {
    setitimer(ITIMER_PROF, &(struct itimerval){0}, NULL);
    signal(SIGVTALRM, SIG_IGN);
    signal(SIGALRM, on_sample);
    sample_soon();
}
