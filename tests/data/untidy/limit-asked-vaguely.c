#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#define NUM 11 /* non serve piu, ora lo chiedo */
#define TOT 15
#define RANGE 100


typedef struct node_s { int v; struct node_s *left, *right; } node_t;
typedef struct passo_s { int turno, chiave; struct passo_s *next; } passo_t;   /* lista delle foglie rubate */

node_t NIL_, *NIL = &NIL_;    /* sentinella */

node_t *bst_ins(node_t *n, int v)
{
	if (n == NIL) {
		if ((n = malloc(sizeof(node_t))) == NULL) { perror("malloc"); exit(EXIT_FAILURE); }
		n->v = v; n->left = n->right = NIL;
	} else if (v < n->v)
		n->left = bst_ins(n->left, v);
	else if (v > n->v)
		n->right = bst_ins(n->right, v);
	return n;
}

node_t *bst_del(node_t *n, int v)
{
	node_t *t;
	if (n == NIL) return n;
	if (v == n->v) {
		if (n->left == NIL || n->right == NIL) { t = n->left == NIL ? n->right : n->left; free(n); return t; }
		for (t = n->left; t->right != NIL; t = t->right) {}
		v = n->v = t->v;
	}
	if (v <= n->v) n->left = bst_del(n->left, v); else n->right = bst_del(n->right, v);
	return n;
}

int bst_vett(node_t *n, int *a, int i)
{
	if (n == NIL) return i;
	i = bst_vett(n->left, a, i);
	a[i++] = n->v;
	return bst_vett(n->right, a, i);
}

void bst_print(char *titolo, node_t *n)
{
	int a[RANGE], i, l = bst_vett(n, a, 0);
	printf("%s [", titolo);
	for (i = 0; i < l; i++) printf(i ? ", %d" : "%d", a[i]);
	printf("]\n");
}

node_t *bst_fill(char *chi, int tastiera)
{
	node_t *n = NIL; int a[RANGE], v;
	while (bst_vett(n, a, 0) < TOT) {
		v = rand() % RANGE + 1;
		if (tastiera) { printf("%s, chiave %d di %d: ", chi, bst_vett(n, a, 0) + 1, TOT); if (scanf("%d", &v) != 1) exit(1); }
		if (v < 1 || v > RANGE) fprintf(stderr, "deve stare fra 1 e %d\n", RANGE); else n = bst_ins(n, v);
	}
	return n;
}

int main(void)
{
	node_t *tom = NIL, *jerry = NIL, *t, *j;
	passo_t *storia, **coda;
	int c, limite, n, stato;

	srand(time(NULL));
	for (;;) {
		printf("\n0. esci\n1. inserimento manuale\n2. inserimento casuale\n3. partita\n? ");
		if (scanf("%d", &c) != 1 || !c) return 0;
		if (c == 1 || c == 2) { tom = bst_fill("Tom", c == 1); jerry = bst_fill("Jerry", c == 1); }
		if (c != 3) continue;
		if (jerry == NIL) { printf("alberi vuoti\n"); continue; }
		do { printf("Quanti ne faccio? "); if (scanf("%d", &limite) != 1) return 1; } while (limite < 1);
		bst_print("\nTom iniziale", tom); bst_print("Jerry iniziale", jerry);
		storia = NULL; coda = &storia;
		n = 1; t = tom; j = jerry; stato = 'J';
		while (stato != 'F') {
			if (t->v == j->v) {
				printf("Cattura sulla chiave %d, vince Tom\n", j->v);
				jerry = bst_del(jerry, j->v); stato = 'F';
			} else if (t->left == t->right && j->left == j->right) {
				*coda = calloc(1, sizeof(passo_t)); (*coda)->turno = n; (*coda)->chiave = j->v; coda = &(*coda)->next;
				tom = bst_ins(tom, j->v); jerry = bst_del(jerry, j->v);
				if (jerry == NIL || n == limite) { printf("Nessuna cattura, vince Jerry\n"); stato = 'F'; }
				else { n++; t = tom; j = jerry; stato = 'J'; }
			} else if (stato == 'J') {
				if (j->right != NIL && (j->left == NIL || j->v > t->v)) j = j->right; else if (j->left != NIL) j = j->left;
				stato = 'T';
			} else {
				if (t->right != NIL && (t->left == NIL || t->v < j->v)) t = t->right; else if (t->left != NIL) t = t->left;
				stato = 'J';
			}
		}
		for (; storia; storia = storia->next) printf("  (al giro %d Jerry ha perso la foglia %d)\n", storia->turno, storia->chiave);
		printf("turni giocati = %d\n", n);
		bst_print("Tom finale", tom); bst_print("Jerry finale", jerry);
	}
}
