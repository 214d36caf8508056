/* Showing tj the blocks that malloc has given out, and which of them the hand-in's variables point to.
 * Nothing here knows what a tree is: `observe/forest.rs` finds the trees. */

static int is_watched;
static long unfreed;
/* The call that printed last, if no block has come or gone since. */
static uintptr_t last_print;

#if TJ_SANITIZED && defined __linux__
#define MOST_BLOCKS 16384
/* A larger block is no node. Like a variable, it may point to some. */
#define LARGEST_NODE 128
#define MOST_SCANNED (1 << 17)
#define MUCH_MEMORY (1 << 24)

extern char _edata, _end, *__libc_stack_end;
extern void *tj_data_edge, *tj_zeros_edge;
int __asan_address_is_poisoned(const void *);

static struct block { const unsigned char *start; size_t size; } blocks[MOST_BLOCKS];
static int block_count;
static uintptr_t lowest = -1, highest, held[MOST_BLOCKS], shown_blocks, shown_held;
static int held_count;

static void note_pointers(const void *start, const void *end) {
    const uintptr_t *word = (const uintptr_t *)(((uintptr_t)start + 7) & ~(uintptr_t)7);
    int left = MOST_SCANNED / sizeof *word;
    for (; (const void *)(word + 1) <= end && left-- && held_count < MOST_BLOCKS; word++)
        /* The sanitizer's gaps between variables still hold what earlier calls left there. */
        if (*word >= lowest && *word <= highest && !__asan_address_is_poisoned(word)) held[held_count++] = *word;
}

static void show_blocks(void) {
    int i;
    fwrite(OPEN_MARK "B", 1, 3, stdout);
    for (i = 0; i < block_count; i++) {
        char text[2 * LARGEST_NODE + 32], *end = text;
        size_t at;
        int shift;
        if (blocks[i].size > LARGEST_NODE) continue;
        for (shift = 44; shift >= 0; shift -= 4) *end++ = "0123456789abcdef"[(uintptr_t)blocks[i].start >> shift & 15];
        *end++ = ':';
        for (at = 0; at < 2 * blocks[i].size; at++) *end++ = "0123456789abcdef"[blocks[i].start[at / 2] >> (at % 2 ? 0 : 4) & 15];
        *end++ = ' ';
        fwrite(text, 1, end - text, stdout);
    }
    fwrite(CLOSE_MARK, 1, 1, stdout);
}

/* Sends whatever has changed. The hand-in's part of the stack starts at `stack`. */
static void show_memory(const char *stack) {
    uintptr_t blocks_now = 1, held_now = 1;
    int i;
    if (!is_watched || block_count == MOST_BLOCKS || !highest) return;
    held_count = 0;
    note_pointers(&tj_data_edge, &_edata);
    note_pointers(&tj_zeros_edge, &_end);
    note_pointers(__libc_stack_end - stack > MOST_SCANNED ? __libc_stack_end - MOST_SCANNED : stack, __libc_stack_end);
    for (i = 0; i < block_count; i++) {
        const unsigned char *start = blocks[i].start, *end = start + blocks[i].size;
        blocks_now = mixed(blocks_now, (uintptr_t)start);
        if (blocks[i].size > LARGEST_NODE) note_pointers(start, end);
        else for (; start + 4 <= end; start += 4) blocks_now = mixed(blocks_now, *(const uint32_t *)start);
    }
    for (i = 0; i < held_count; i++) held_now = mixed(held_now, held[i]);
    if (blocks_now == shown_blocks && held_now == shown_held) return;
    if (blocks_now != shown_blocks) show_blocks();
    shown_blocks = blocks_now, shown_held = held_now;
    fwrite(OPEN_MARK "V", 1, 3, stdout);
    for (i = 0; i < held_count; i++) mark("%lx ", (unsigned long)held[i]);
    fwrite(CLOSE_MARK, 1, 1, stdout);
}

static void on_malloc(const void *start, size_t size) {
    static size_t given;
    /* tj kills a run that takes too much memory, and what it has printed must not go with it. */
    if (given < MUCH_MEMORY && (given += size) >= MUCH_MEMORY) fflush(stdout);
    unfreed++, effects++, last_print = 0;
    if (block_count == MOST_BLOCKS) return;
    blocks[block_count].start = start, blocks[block_count++].size = size;
    if ((uintptr_t)start < lowest) lowest = (uintptr_t)start;
    if ((uintptr_t)start > highest) highest = (uintptr_t)start;
}

static void on_free(const void *start) {
    int i = block_count;
    unfreed--, effects++, last_print = 0;
    if (block_count == MOST_BLOCKS) return;
    while (i > 0 && blocks[i - 1].start != start) i--;
    if (i > 0) memmove(blocks + i - 1, blocks + i, (block_count-- - i) * sizeof *blocks);
}
#else
static void show_memory(const char *stack) {}
static void on_malloc(const void *start, size_t size) { unfreed++; }
static void on_free(const void *start) { unfreed--; }
#endif

static void watch_malloc(void) {
#if TJ_SANITIZED
    int __sanitizer_install_malloc_and_free_hooks(void (*)(const void *, size_t), void (*)(const void *));
    __sanitizer_install_malloc_and_free_hooks(on_malloc, on_free);
#endif
}
