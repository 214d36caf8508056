#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <stdbool.h>

#define TOT 8
#define RANGE 40
#define NUM 4

typedef struct Node { int key; struct Node *left, *right; } Node;

bool add(Node **p, int k) {
    if (!*p) { *p = calloc(1, sizeof(Node)); (*p)->key = k; return true; }
    if ((*p)->key == k) return false;
    return add(k < (*p)->key ? &(*p)->left : &(*p)->right, k);
}
int staccaMin(Node **p) {
    if ((*p)->left) return staccaMin(&(*p)->left);
    Node *n = *p; int k = n->key; *p = n->right; free(n); return k;
}
void del(Node **p, int k) {
    Node *n = *p;
    if (!n) return;
    if (k < n->key) del(&n->left, k);
    else if (k > n->key) del(&n->right, k);
    else if (n->left && n->right) n->key = staccaMin(&n->right);
    else { *p = n->left ? n->left : n->right; free(n); }
}
void show(Node *n) { if (n) { show(n->left); printf("[%d]", n->key); show(n->right); } }
// stessa funzione per tutti e due cosi non ripeto il codice
Node *muovi(Node *io, Node *altro) {
    if (io->left && io->right) return io->key < altro->key ? io->right : io->left;
    if (io->left) return io->left;
    if (io->right) return io->right;
    return io;
}
Node *crea(char *chi) {
    Node *r = NULL; char c; int v, n = 0;
    printf("Albero di %s: riempimento (c)asuale o (m)anuale? ", chi);
    scanf(" %c", &c);
    while (n < TOT) {
        if (c == 'm' || c == 'M') { printf("valore (1-%d) > ", RANGE); scanf("%d", &v); }
        else v = 1 + rand() % RANGE;
        if (v >= 1 && v <= RANGE && add(&r, v)) n++;
        else if (c == 'm' || c == 'M') puts("non va bene, riprova");
    }
    return r;
}
int main(void) {
    int op;
    srand(time(0));
    for (;;) {
        puts("\n--- TOM & JERRY ---\n1. Nuova partita\n2. Esci");
        if (scanf("%d", &op) != 1 || op == 2) return 0;
        if (op != 1) continue;
        Node *T = crea("Tom"), *J = crea("Jerry");
        printf("\nPRIMA\nTom   "); show(T); printf("\nJerry "); show(J);
        int n = 0; bool fine = false;
        while (!fine && J && n < NUM) {
            Node *t = T, *j = J;
            n++;
            while (!(fine = t->key == j->key)) {
                if (!t->left && !t->right && !j->left && !j->right) break;
                j = muovi(j, t);
                if (j->key != t->key) t = muovi(t, j);
            }
            int k = j->key;
            del(&J, k);
            if (!fine) add(&T, k);
        }
        printf("\n\nVince %s in %d turni\n", fine ? "Tom" : "Jerry", n);
        printf("\nDOPO\nTom   "); show(T); printf("\nJerry "); show(J); puts("");
    }
}
