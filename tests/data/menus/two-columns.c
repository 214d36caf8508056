/* Tom vs Jerry - Lorenzo Gatti (yes, really)
 * link_in / unlink_key: O(h); flatten: O(n); whole match: O(NUM * h). */
#include <stdio.h>
#include <stdlib.h>
#include <stdbool.h>
#include <time.h>

#define TOT 7
#define RANGE 40
#define NUM 3

typedef struct bst { int k; struct bst *lo, *hi; } bst;
typedef struct { bst *cat, *mouse; } game;

static bool link_in(bst **at, int k) {
    while (*at && (*at)->k != k) at = k < (*at)->k ? &(*at)->lo : &(*at)->hi;
    if (*at) return false;
    *at = malloc(sizeof(bst));
    **at = (bst){k, NULL, NULL};
    return true;
}

static bst *unlink_key(bst *t, int k) {
    if (k < t->k) t->lo = unlink_key(t->lo, k);
    else if (k > t->k) t->hi = unlink_key(t->hi, k);
    else if (t->lo && t->hi) {
        bst *next = t->hi;
        while (next->lo) next = next->lo;
        t->hi = unlink_key(t->hi, t->k = next->k);
    } else {
        bst *heir = t->lo ? t->lo : t->hi;
        free(t);
        return heir;
    }
    return t;
}

static int flatten(const bst *t, int *out, int n) {
    if (!t) return n;
    n = flatten(t->lo, out, n);
    out[n++] = t->k;
    return flatten(t->hi, out, n);
}

static void table(const game *g) {
    int a[2 * TOT], b[2 * TOT];
    int na = flatten(g->cat, a, 0), nb = flatten(g->mouse, b, 0);
    puts("  Tom | Jerry\n------+------");
    for (int i = 0; i < na || i < nb; i++) {
        if (i < na) printf("%5d |", a[i]); else printf("      |");
        if (i < nb) printf("%5d", b[i]);
        putchar('\n');
    }
}

static bst *grow(const char *who, bool ask) {
    bst *t = NULL;
    if (ask) printf("%d different keys for %s, 1 to %d please: ", TOT, who, RANGE);
    for (int left = TOT, k; left;) {
        if (!ask) k = 1 + rand() % RANGE;
        else if (scanf("%d", &k) != 1) exit(1);
        if (1 <= k && k <= RANGE && link_in(&t, k)) left--;
        else if (ask) printf("nope, not %d\n", k);
    }
    return t;
}

static bool stuck(const bst *p) { return !p->lo && !p->hi; }

static bst *hop(bst *me, const bst *other) {
    if (stuck(me)) return me;
    if (!me->lo || !me->hi) return me->lo ? me->lo : me->hi;
    return me->k > other->k ? me->lo : me->hi;
}

static void match(game *g) {
    int laps = 0;
    bool dinner = false;
    while (laps < NUM && g->mouse && !dinner) {
        bst *c = g->cat, *m = g->mouse;
        printf("lap %d: (J %d, T %d)", ++laps, m->k, c->k);
        while (c->k != m->k && !(stuck(c) && stuck(m))) {
            m = hop(m, c);
            if (c->k != m->k) c = hop(c, m);
            printf(" (J %d, T %d)", m->k, c->k);
        }
        putchar('\n');
        dinner = c->k == m->k;
        if (!dinner) link_in(&g->cat, m->k);
        g->mouse = unlink_key(g->mouse, m->k);
    }
    printf("%s after %d turn(s)\n", dinner ? "Tom gets his dinner" : "Jerry lives on", laps);
}

int main(void) {
    game g = {0};
    char key;
    srand(time(NULL));
    puts("r: random trees\nm: manual trees\np: print\ng: go!\nq: rage quit");
    while (printf("tj$ ") && scanf(" %c", &key) == 1 && key != 'q')
        switch (key) {
        case 'r': case 'm': g.cat = grow("Tom", key == 'm'); g.mouse = grow("Jerry", key == 'm'); break;
        case 'p': table(&g); break;
        case 'g': match(&g); break;
        default: puts("r, m, p, g or q");
        }
}
