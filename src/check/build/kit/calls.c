/* Which of the hand-in's own functions are running now. */

#define MOST_CALLS 64

extern void tj_code_edge(void);
/* Where the system has put the program. Less this, an address can be looked up in its file. */
static uintptr_t load_address;

struct calls {
    uintptr_t places[MOST_CALLS]; /* the innermost first */
    int count, wanted;
    void *stack; /* where the hand-in's part of the stack starts */
};

static int is_own_code(uintptr_t address) {
#ifdef __linux__
    extern char __etext;
    return address > (uintptr_t)tj_code_edge && address < (uintptr_t)&__etext;
#else
    return address - (uintptr_t)tj_code_edge < 1 << 20;
#endif
}

static _Unwind_Reason_Code add_call(struct _Unwind_Context *context, void *data) {
    struct calls *calls = data;
    int is_interrupted;
    uintptr_t address = _Unwind_GetIPInfo(context, &is_interrupted);
    /* A call's address is just past its instruction. That of an interrupted one is made to be so too. */
    address += is_interrupted;
    if (!is_own_code(address)) return _URC_NO_REASON;
    if (calls->count == 0) calls->stack = (void *)_Unwind_GetCFA(context);
    calls->places[calls->count++] = address - load_address;
    return calls->count < calls->wanted ? _URC_NO_REASON : _URC_END_OF_STACK;
}

static struct calls innermost_calls(int wanted) {
    struct calls calls;
    calls.count = 0, calls.wanted = wanted, calls.stack = __builtin_frame_address(0);
    _Unwind_Backtrace(add_call, &calls);
    return calls;
}

#ifdef __linux__
static int note_load_address(struct dl_phdr_info *program, size_t size, void *data) {
    load_address = program->dlpi_addr;
    return 1;
}
#endif
