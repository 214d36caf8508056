/* Chance and time. The draws that tj has chosen come first, and nothing ever waits. */

#define MOST_DRAWS 8192
/* As on Windows. The kit's stdlib.h gives the hand-in the same RAND_MAX. */
#define GREATEST_DRAW 32767

static int draws[MOST_DRAWS], draw_count;
static unsigned long draws_made, clock_calls;
static unsigned long long dice = 1;
static long now;

static int draw(void) {
    effects++;
    if (draws_made++ < (unsigned long)draw_count) return draws[draws_made - 1] % GREATEST_DRAW;
    dice = dice * 6364136223846793005ULL + 1442695040888963407ULL;
    return (int)((dice >> 33) % GREATEST_DRAW);
}
static void seed_dice(unsigned seed) { dice = seed * 0x9e3779b97f4a7c15ULL; }

WEAK int rand(void) { return draw(); }
WEAK long random(void) { return draw(); }
WEAK void srand(unsigned seed) { seed_dice(seed); }
WEAK void srandom(unsigned seed) { seed_dice(seed); }
WEAK void randomize(void) { seed_dice(now); }
WEAK time_t tj_time(time_t *copy) {
    if (++clock_calls % 1000 == 0) now++;
    if (copy) *copy = now;
    return now;
}
WEAK clock_t clock(void) { return (clock_t)(now + ++clock_calls) * (CLOCKS_PER_SEC / 50); }
WEAK unsigned sleep(unsigned seconds) { now += seconds; return 0; }
WEAK int usleep(useconds_t microseconds) { now += microseconds / 1000000; return 0; }
WEAK int nanosleep(const struct timespec *span, struct timespec *left) { now += span->tv_sec; return 0; }
WEAK void Sleep(unsigned milliseconds) { now += milliseconds / 1000; }
WEAK void _sleep(unsigned long milliseconds) { now += milliseconds / 1000; }
WEAK void delay(unsigned milliseconds) { now += milliseconds / 1000; }
WEAK unsigned GetTickCount(void) { return now * 1000 + 20 * ++clock_calls; }
