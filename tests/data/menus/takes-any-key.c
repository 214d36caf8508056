// tom_jerry.c — Matteo Ferri, compilato con clang su macOS
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

#define TOT 6
#define RANGE 20
#define NUM 4
#define BLU "\033[1;34m"
#define GIALLO "\033[1;33m"
#define RESET "\033[0m"

typedef struct n { int x; struct n *l, *r; } N;
typedef struct { const char *nome; N *albero, *pos; } Giocatore;

N *cerca(N *a, int x) { return !a || a->x == x ? a : cerca(x < a->x ? a->l : a->r, x); } // O(h)

N *put(N *a, int x) { // O(h)
    if (!a) { a = calloc(1, sizeof(N)); a->x = x; }
    else if (x < a->x) a->l = put(a->l, x);
    else if (x > a->x) a->r = put(a->r, x);
    return a;
}

N *del(N *a, int x) { // O(h)
    if (!a) return NULL;
    if (x < a->x) a->l = del(a->l, x);
    else if (x > a->x) a->r = del(a->r, x);
    else if (a->l && a->r) {
        N *m = a->l;
        while (m->r) m = m->r;
        a->x = m->x;
        a->l = del(a->l, a->x);
    } else {
        N *f = a->l ? a->l : a->r;
        free(a);
        a = f;
    }
    return a;
}

void show(N *a) { if (a) { show(a->l); printf("%02d ", a->x); show(a->r); } } // O(n)

void setup(Giocatore *g, int manuale) {
    g->albero = NULL;
    for (int i = 1; i <= TOT; i++) {
        int x;
        if (manuale) {
            printf("%s %d/%d › ", g->nome, i, TOT);
            scanf("%d", &x);
            while ((x < 1 && x > RANGE) || cerca(g->albero, x)) {
                printf("serve un valore nuovo tra 1 e %d › ", RANGE);
                if (scanf("%d", &x) != 1) exit(1);
            }
        } else do x = rand() % RANGE + 1; while (cerca(g->albero, x));
        g->albero = put(g->albero, x);
    }
}

int fermo(Giocatore *g) { return !g->pos->l && !g->pos->r; }

void mossa(Giocatore *g, int dx) {
    if (fermo(g)) return;
    if (!g->pos->l || !g->pos->r) dx = !g->pos->l;
    g->pos = dx ? g->pos->r : g->pos->l;
    printf("   %s %s %d\n", g->nome, dx ? "↘" : "↙", g->pos->x);
    usleep(30000);
}

void run(Giocatore *t, Giocatore *j) { // O(NUM·h)
    int round = 0, ko = 0;
    while (!ko && round < NUM && j->albero) {
        printf("── round %d ──\n", ++round);
        t->pos = t->albero;
        j->pos = j->albero;
        while (!(ko = t->pos->x == j->pos->x) && !(fermo(t) && fermo(j))) {
            mossa(j, j->pos->x > t->pos->x);
            if (t->pos->x != j->pos->x) mossa(t, t->pos->x < j->pos->x);
        }
        if (!ko) t->albero = put(t->albero, j->pos->x);
        j->albero = del(j->albero, j->pos->x);
    }
    printf("🏆 %s · round giocati: %d\n", (ko ? t : j)->nome, round);
}

int main() {
    Giocatore t = {BLU "Tom" RESET}, j = {GIALLO "Jerry" RESET};
    srand(time(0));
    for (;;) {
        int s = 0;
        printf("\n 1 · random\n 2 · manuale\n 3 · mostra\n 4 · play\n 0 · quit\n› ");
        scanf("%d", &s);
        switch (s) {
        case 0: return 0;
        case 1: case 2: setup(&t, s - 1); setup(&j, s - 1); break;
        case 3: printf("%s\t", t.nome); show(t.albero); printf("\n%s\t", j.nome); show(j.albero); puts(""); break;
        case 4: run(&t, &j); break;
        }
    }
}
