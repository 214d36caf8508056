#include "tj.h"

int abr_insert(Tnodo **t, int x)
{
    if (*t != NULL) {
        if ((*t)->info > x) return abr_insert(&(*t)->left, x);
        if ((*t)->info < x) return abr_insert(&(*t)->right, x);
        return 0;
    }
    if ((*t = (Tnodo *)calloc(1, sizeof(Tnodo))) == NULL) { puts("Memoria esaurita"); exit(1); }
    (*t)->info = x;
    return 1;
}

void abr_delete(Tnodo **t, int x)
{
    Tnodo *n = *t, *max;
    if (n == NULL) return;
    if (n->info != x) { abr_delete(n->info > x ? &n->left : &n->right, x); return; }
    if (n->left == NULL) { *t = n->right; free(n); return; }
    if (n->right == NULL) { *t = n->left; free(n); return; }
    for (max = n->left; max->right != NULL; max = max->right) ;
    n->info = max->info;
    abr_delete(&n->left, n->info);
}

void abr_print(Tnodo *t)
{
    if (t == NULL) return;
    abr_print(t->left);
    printf("   nodo: %d\n", t->info);
    abr_print(t->right);
}
