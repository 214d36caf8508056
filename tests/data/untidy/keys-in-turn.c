/* Esercizio "Gioco su alberi"
   Per avere numeri distinti nel riempimento casuale mescolo un vettore 1..RANGE.
   Le chiavi si confrontano alle radici e poi dopo la risposta di Tom. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#define TOT    10
#define RANGE  30
#define NUM    6
#define COLONNE 5
#define ERRORE (-1)

typedef struct TNode {
    struct TNode *left;
    struct TNode *right;
    short info;
} TNode;
typedef TNode* TBST;

/* Complessita': O(h) */
TBST bst_search(TBST b, int x) {
    if (b == NULL || b->info == x) return b;
    return bst_search(x < b->info ? b->left : b->right, x);
}

/* Complessita': O(h) */
TBST bst_insert(TBST b, int x) {
    if (b == NULL) {
        TNode *n = (TNode*) malloc(sizeof (TNode));
        if (n == NULL) exit(ERRORE);
        n->info = x;
        n->left = n->right = NULL;
        return n;
    }
    if (x < b->info) b->left = bst_insert(b->left, x);
    else b->right = bst_insert(b->right, x);
    return b;
}

TBST bst_max(TBST b) { return b->right == NULL ? b : bst_max(b->right); }

/* Complessita': O(h) */
TBST bst_delete(TBST b, int x) {
    if (b == NULL) return NULL;
    if (x < b->info) b->left = bst_delete(b->left, x);
    else if (x > b->info) b->right = bst_delete(b->right, x);
    else if (b->left == NULL || b->right == NULL) {
        TBST alias = b->left == NULL ? b->right : b->left;
        free(b);
        return alias;
    } else {
        b->info = bst_max(b->left)->info;
        b->left = bst_delete(b->left, b->info);
    }
    return b;
}

/* Complessita': Theta(n). Va a capo ogni COLONNE valori */
int bst_visit(TBST b, int scritti) {
    if (b == NULL) return scritti;
    scritti = bst_visit(b->left, scritti);
    printf("%6d", b->info);
    if (++scritti % COLONNE == 0) printf("\n");
    return bst_visit(b->right, scritti);
}

TBST bst_destroy(TBST b) {
    if (b != NULL) { bst_destroy(b->left); bst_destroy(b->right); free(b); }
    return NULL;
}

TBST riempi_casuale() {
    int v[RANGE], i;
    TBST b = NULL;
    for (i = 0; i < RANGE; i++) v[i] = i + 1;
    for (i = 0; i < TOT; i++) {
        int p = i + rand() % (RANGE - i);
        b = bst_insert(b, v[p]);
        v[p] = v[i];
    }
    return b;
}

void riempi_manuale(TBST *tom, TBST *jerry) {
    int i, x;
    for (i = 0; i < 2 * TOT; i++) {
        TBST *b = i % 2 == 0 ? tom : jerry;
        printf("Valore %d di %s: ", i / 2 + 1, i % 2 == 0 ? "Tom" : "Jerry");
        scanf("%d", &x);
        while (x < 1 || x > RANGE || bst_search(*b, x) != NULL) {
            printf("Valore non ammesso, reinserire: ");
            scanf("%d", &x);
        }
        *b = bst_insert(*b, x);
    }
}

void avanza(TBST *p, int destra) {
    TBST scelto = destra ? (*p)->right : (*p)->left;
    TBST altro = destra ? (*p)->left : (*p)->right;
    if (scelto != NULL) *p = scelto;
    else if (altro != NULL) *p = altro;
}

/* Complessita': O(h) */
int gioca_turno(TBST *tom, TBST *jerry) {
    TBST t = *tom, j = *jerry, t0 = NULL, j0 = NULL;
    while (t->info != j->info && (t != t0 || j != j0)) {
        t0 = t; j0 = j;
        avanza(&j, j->info > t->info);
        avanza(&t, t->info < j->info);
    }
    int x = j->info, preso = (x == t->info);
    *jerry = bst_delete(*jerry, x);
    if (!preso && bst_search(*tom, x) == NULL) *tom = bst_insert(*tom, x);
    return preso;
}

int main(int argc, char** argv) {
    TBST tom = NULL, jerry = NULL;
    int scelta, turni, preso;
    srand(time(NULL));
    do {
        printf("\n\n1. Riempimento casuale\n2. Riempimento manuale\n3. Stampa\n4. Gioca (max %d turni)\n0. Esci\nScelta --> ", NUM);
        scanf("%d", &scelta);
        if (scelta >= 0 && scelta <= 2) { tom = bst_destroy(tom); jerry = bst_destroy(jerry); }
        switch (scelta) {
            case 1: tom = riempi_casuale(); jerry = riempi_casuale(); break;
            case 2: riempi_manuale(&tom, &jerry); break;
            case 3:
                printf("\n::::: Tom :::::\n"); bst_visit(tom, 0);
                printf("\n::::: Jerry :::::\n"); bst_visit(jerry, 0);
                break;
            case 4:
                turni = 0; preso = 0;
                while (turni < NUM && jerry != NULL && !preso) { preso = gioca_turno(&tom, &jerry); turni++; }
                printf("Esito: %s\nNumero turni giocati: %d (ne restavano %d)", preso ? "cattura" : "fuga", turni, NUM - turni);
                break;
        }
    } while (scelta != 0);
    return (EXIT_SUCCESS);
}
