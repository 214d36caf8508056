/* Pseudocodice del Cormen, cap. 12, con sentinella.
   Un turno e' quello di UN giocatore, anche se sta fermo su una foglia (come a carte: passa). */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#define n_ 13
#define U 0x20
#define t_max 25
typedef struct v { int key; struct v *p, *left, *right; } V;
typedef struct { V *root; } Tree;
V nil_; 
#define NIL (&nil_)
V *TREE_SEARCH(V *x, int k) { while (x != NIL && k != x->key) x = k < x->key ? x->left : x->right; return x; }
V *TREE_MINIMUM(V *x) { while (x->left != NIL) x = x->left; return x; }
V *TREE_SUCCESSOR(V *x) { V *y; if (x->right != NIL) return TREE_MINIMUM(x->right);
  for (y = x->p; y != NIL && x == y->right; y = y->p) x = y;
  return y; }
void TREE_INSERT(Tree *T, V *z) {
  V *y = NIL, *x = T->root;
  while (x != NIL) { y = x; x = z->key < x->key ? x->left : x->right; }
  z->p = y; z->left = z->right = NIL;
  if (y == NIL) T->root = z; else if (z->key < y->key) y->left = z; else y->right = z; }
void TRANSPLANT(Tree *T, V *u, V *v) {
  if (u->p == NIL) T->root = v; else if (u == u->p->left) u->p->left = v; else u->p->right = v;
  v->p = u->p; }
V *TREE_DELETE(Tree *T, V *z) {
  if (z->left == NIL) TRANSPLANT(T, z, z->right);
  else if (z->right == NIL) TRANSPLANT(T, z, z->left);
  else { V *y = TREE_MINIMUM(z->right);
    if (y->p != z) { TRANSPLANT(T, y, y->right); y->right = z->right; y->right->p = y; }
    TRANSPLANT(T, z, y); y->left = z->left; y->left->p = y; }
  return z; }
void INORDER_WALK(Tree *T) { V *x; if (T->root != NIL) for (x = TREE_MINIMUM(T->root); x != NIL; x = TREE_SUCCESSOR(x))
  printf("%d%s", x->key, TREE_SUCCESSOR(x) != NIL ? " < " : ""); else printf("(vuoto)");
  puts(""); }
void BUILD(Tree *T, const char *s) { int i = 0, k; V *z;
  while (T->root != NIL) free(TREE_DELETE(T, T->root));
  while (i < n_) { if (s) { printf("%s: k_%d <- ", s, i + 1); if (scanf("%d", &k) != 1) exit(1); } else k = rand() % U + 1;
    if (k < 1 || k > U || TREE_SEARCH(T->root, k) != NIL) continue;
    z = malloc(sizeof *z); z->key = k; TREE_INSERT(T, z); i++; } }
#define LEAF(x) ((x)->left == NIL && (x)->right == NIL)
int CHASE(Tree *A, Tree *B) {
  V *x[2] = { B->root, A->root }; int t = 0, i = 0;
  for (;;) {
    if (x[0]->key == x[1]->key) { free(TREE_DELETE(B, x[0])); puts("=> Tom"); return t; }
    if (LEAF(x[0]) && LEAF(x[1])) { V *z = TREE_DELETE(B, x[0]);
      if (TREE_SEARCH(A->root, z->key) == NIL) TREE_INSERT(A, z); else free(z);
      if (B->root == NIL) break;
      x[0] = B->root; x[1] = A->root; i = 0; continue; }
    if (t == t_max) break;
    t++;
    if (!LEAF(x[i])) x[i] = x[i]->left == NIL || (x[i]->right != NIL && x[0]->key > x[1]->key) ? x[i]->right : x[i]->left;
    i = 1 - i; }
  puts("=> Jerry"); return t; }
int main(void) { Tree A = { NIL }, B = { NIL }; char c[8]; srand(time(NULL));
  for (;;) { puts("a1) BUILD casuale\na2) BUILD manuale\nb1) WALK\nb2) CHASE (gioca)\nz)  HALT");
    if (scanf("%7s", c) != 1 || *c == 'z') break;
    if (*c == 'a') { BUILD(&A, c[1] == '2' ? "Tom" : NULL); BUILD(&B, c[1] == '2' ? "Jerry" : NULL); }
    if (*c == 'b') { printf("T_Tom: "); INORDER_WALK(&A); printf("T_Jerry: "); INORDER_WALK(&B);
      if (c[1] == '2' && B.root != NIL) { printf("|turni| = %d\n", CHASE(&A, &B));
        printf("T_Tom: "); INORDER_WALK(&A); printf("T_Jerry: "); INORDER_WALK(&B); } } }
  return 0; }
