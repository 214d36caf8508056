/* What each function costs, in a copy that is built for --complexity. The compiler calls these hooks on
 * entering and leaving a function, and at every stretch of code that has no branch in it: a step. */

#define MOST_FUNCTIONS 1024
#define DEEPEST_CALL (1 << 15)

/* The most that one outermost call has taken, with all that it calls. */
static struct cost { void *function; unsigned long calls, steps, effects, stack; int active; } costs[MOST_FUNCTIONS];
static struct call { struct cost *cost; unsigned long steps, effects; uintptr_t top, lowest; } under_way[DEEPEST_CALL];
static int call_depth, is_counting;
/* Effects are prints, reads, draws, mallocs and frees. */
static unsigned long steps, effects;

void __sanitizer_cov_trace_pc(void) {
    uintptr_t here = (uintptr_t)__builtin_frame_address(0);
    struct call *call = &under_way[call_depth % DEEPEST_CALL];
    steps++;
    if (here < call->lowest) call->lowest = here;
}

void __cyg_profile_func_enter(void *function, void *caller) {
    struct cost *cost = &costs[(uintptr_t)function % MOST_FUNCTIONS];
    struct call *call = &under_way[++call_depth % DEEPEST_CALL];
    int tries = MOST_FUNCTIONS;
    while (cost->function && cost->function != function && --tries) cost = &costs[(cost - costs + 1) % MOST_FUNCTIONS];
    cost->function = function, cost->active++, is_counting = 1;
    call->cost = cost, call->steps = steps, call->effects = effects;
    /* This hook's frame holds the address of the frame that called it. */
    call->lowest = (uintptr_t)__builtin_frame_address(0), call->top = *(uintptr_t *)call->lowest;
}

#define KEEP_MOST(most, value) if ((value) > (most)) most = (value)

void __cyg_profile_func_exit(void *function, void *caller) {
    struct call *call = &under_way[call_depth-- % DEEPEST_CALL], *outer = &under_way[call_depth % DEEPEST_CALL];
    if (call->lowest < outer->lowest) outer->lowest = call->lowest;
    if (--call->cost->active > 0) return;
    call->cost->calls++;
    KEEP_MOST(call->cost->steps, steps - call->steps);
    KEEP_MOST(call->cost->effects, effects - call->effects);
    KEEP_MOST(call->cost->stack, call->top - call->lowest);
}

static void show_costs(void) {
    struct cost *cost;
    for (cost = costs; is_counting && cost < costs + MOST_FUNCTIONS; cost++)
        if (cost->function)
            mark(MARK("C%lx %lx %lx %lx %lx"), (unsigned long)cost->function - load_address, cost->calls, cost->steps, cost->effects, cost->stack);
}
