/* A program that is back in a state that it has been in, with nothing read or printed since, will go round
 * that circle for ever. Seeing this saves waiting for its time to run out. */

#if TJ_SANITIZED && defined __linux__ && (defined __x86_64__ || defined __aarch64__)
#ifdef __x86_64__
#define NEXT_INSTRUCTION gregs[REG_RIP]
#define STACK_POINTER gregs[REG_RSP]
#else
#define NEXT_INSTRUCTION pc
#define STACK_POINTER sp
#endif
/* A function that calls no other may keep its variables this far below the stack pointer. */
#define RED_ZONE 128
/* We cannot see the C library's own state, so it must not have been running at this many ticks in a row. */
#define FEWEST_STATES 12
#define MOST_STATES 256

struct state { uintptr_t hash; size_t size; };

static void add_to_state(struct state *state, const void *start, const void *end) {
    const unsigned char *byte = start;
    if ((state->size += (const unsigned char *)end - byte) > MOST_SCANNED) return;
    while (byte != end) state->hash = mixed(state->hash, *byte++);
}

/* The registers, the stack, the variables and the heap. */
static struct state state_of(const mcontext_t *registers) {
    struct state state = {1, block_count == MOST_BLOCKS ? MOST_SCANNED : 0};
    int i;
    add_to_state(&state, registers, registers + 1);
    add_to_state(&state, (const char *)registers->STACK_POINTER - RED_ZONE, __libc_stack_end);
    add_to_state(&state, &tj_data_edge, &_edata);
    add_to_state(&state, &tj_zeros_edge, &_end);
    for (i = 0; i < block_count; i++) add_to_state(&state, blocks[i].start, blocks[i].start + blocks[i].size);
    return state;
}

/* An alarm that the program has set may yet break its circle. */
static int awaits_alarm(void) {
    struct itimerval timer;
    return getitimer(ITIMER_REAL, &timer) || timerisset(&timer.it_value);
}

static int is_in_circle(const mcontext_t *registers) {
    static uintptr_t seen[MOST_STATES];
    static unsigned long count, earlier_news;
    static int has_circled;
    unsigned long news = effects + clock_calls, i;
    struct state state = {0, SIZE_MAX};
    if (news == earlier_news && is_own_code(registers->NEXT_INSTRUCTION) && !awaits_alarm()) state = state_of(registers);
    if (state.size > MOST_SCANNED) {
        earlier_news = news, count = has_circled = 0;
        return 0;
    }
    /* The program may not have run at all since the last tick, so it must be seen to leave and come back. */
    if (count > 0 && seen[(count - 1) % MOST_STATES] == state.hash) return 0;
    for (i = 0; i < count && i < MOST_STATES; i++) has_circled |= seen[i] == state.hash;
    seen[count++ % MOST_STATES] = state.hash;
    return has_circled && count >= FEWEST_STATES;
}

static void tick_soon(void) { setitimer(ITIMER_VIRTUAL, &(struct itimerval){{0, 0}, {0, 1000}}, NULL); }

static void on_tick(int number, siginfo_t *details, void *context) {
    if (is_in_circle(&((const ucontext_t *)context)->uc_mcontext)) on_out_of_time(number);
    else tick_soon();
}

static void watch_for_circles(void) {
    struct sigaction action = {0};
    /* On the sanitizer's spare stack, the handler leaves the program's own as it was. */
    action.sa_sigaction = on_tick, action.sa_flags = SA_SIGINFO | SA_RESTART | SA_ONSTACK;
    sigaction(SIGVTALRM, &action, NULL);
    tick_soon();
}
#else
static void watch_for_circles(void) {}
#endif
