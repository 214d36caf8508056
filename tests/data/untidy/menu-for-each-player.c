#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <assert.h>

#ifndef TOT
#  define TOT 8
#endif
#ifndef RANGE
#  define RANGE 0x40
#endif
#ifndef NUM
#  define NUM 4
#endif

/* ADT di I classe, Item generico come vuole il prof */
typedef void *Item;
typedef struct BSTnode *link;
struct BSTnode { Item item; link l, r; };
#define KEY(h) (*(int *)(h)->item)

static link gatto, topo;

static link BSTsearch(link h, int k) { return !h || KEY(h) == k ? h : BSTsearch(k < KEY(h) ? h->l : h->r, k); }
static link BSTinsert(link h, int k) {
    if (!h) { h = calloc(1, sizeof *h); assert(h); h->item = malloc(sizeof(int)); KEY(h) = k; return h; }
    if (k < KEY(h)) h->l = BSTinsert(h->l, k); else if (k > KEY(h)) h->r = BSTinsert(h->r, k);
    return h;
}
static link joinLR(link a, link b) { if (!b) return a; b->l = joinLR(a, b->l); return b; }
static link BSTdelete(link h, int k) {
    if (k < KEY(h)) h->l = BSTdelete(h->l, k);
    else if (k > KEY(h)) h->r = BSTdelete(h->r, k);
    else { link x = h; h = joinLR(h->l, h->r); free(x->item); free(x); }
    return h;
}
static void BSTshow(link h, int liv) {
    if (!h) return;
    BSTshow(h->l, liv + 1); printf("%d(liv.%d) ", KEY(h), liv); BSTshow(h->r, liv + 1);
}
static link BSTnext(link h, int dx) { link a = dx ? h->r : h->l, b = dx ? h->l : h->r; return a ? a : b ? b : h; }

static void sottomenu(link *h, const char *nome) {
    int s, i, k;
    do {
        printf("  -- Home > %s --\n  1 riempi a caso\n  2 riempi a mano\n  3 stampa\n  0 indietro\n  ? ", nome);
        scanf("%d", &s);
        if (s == 1 || s == 2)
            for (*h = NULL, i = 0; i < TOT; ) {
                if (s == 1) k = 1 + rand() % RANGE; else { printf("  item: "); scanf("%d", &k); }
                if (k >= 1 && k <= RANGE && !BSTsearch(*h, k)) { *h = BSTinsert(*h, k); i++; }
                else if (s == 2) puts("  item rifiutato");
            }
        if (s == 3) { printf("\n  BST %s: ", nome); BSTshow(*h, 0); puts(""); }
    } while (s);
}

static void partita(void) {
    int turni = 0, k;
    link t, j;
    if (!gatto || !topo) { puts("BST vuoto"); return; }
    do {
        t = gatto; j = topo;
        while (KEY(t) != KEY(j) && (t->l || t->r || j->l || j->r)) {
            j = BSTnext(j, KEY(j) > KEY(t));
            if (KEY(t) != KEY(j)) t = BSTnext(t, KEY(t) < KEY(j));
        }
        k = KEY(j);
        topo = BSTdelete(topo, k);
        if (k == KEY(t)) { turni++; puts("Esito: cattura"); break; }
        gatto = BSTinsert(gatto, k);
    } while (++turni < NUM && topo);
    printf("Numero di turni\n---------------\n%8d\n", turni);
}

int main(void) {
    int s;
    srand(time(NULL));
    do {
        printf("-- Home --\n1 Tom...\n2 Jerry...\n3 partita\n0 esci\n? ");
        scanf("%d", &s);
        if (s == 1) sottomenu(&gatto, "Tom");
        if (s == 2) sottomenu(&topo, "Jerry");
        if (s == 3) partita();
    } while (s);
    return EXIT_SUCCESS;
}
