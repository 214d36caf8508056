// ConsoleApplication3.c : definisce il punto di ingresso dell'applicazione console.
#define _CRT_SECURE_NO_WARNINGS
#pragma warning(disable:4996)
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#define TOT 10
#define RANGE 50
#define NUM 8

typedef struct _N { int chiave; struct _N *padre, *sx, *dx; } N;
typedef struct { char nome[10]; N *radice; N *pos; } Giocatore;

int LeggiIntero(const char *msg, int min, int max)
{
	char buf[80]; int v;
	while (1) {
		printf("%s [%d-%d]: ", msg, min, max);
		if (!fgets(buf, sizeof buf, stdin)) exit(0);
		if (sscanf(buf, "%d", &v) == 1 && v >= min && v <= max) return v;
		printf("Input non corretto.\n");
	}
}
int TreeInsert(Giocatore *g, int k)
{
	N *y = NULL, *x = g->radice, *z;
	while (x) { if (x->chiave == k) return 0; y = x; x = k < x->chiave ? x->sx : x->dx; }
	z = (N*)calloc(1, sizeof(N)); z->chiave = k; z->padre = y;
	if (!y) g->radice = z; else if (k < y->chiave) y->sx = z; else y->dx = z;
	return 1;
}
void TreeDelete(Giocatore *g, N *z) /* dal Cormen */
{
	N *y = z, *x;
	if (z->sx && z->dx) { y = z->dx; while (y->sx) y = y->sx; }
	x = y->sx ? y->sx : y->dx;
	if (x) x->padre = y->padre;
	if (!y->padre) g->radice = x; else if (y == y->padre->sx) y->padre->sx = x; else y->padre->dx = x;
	z->chiave = y->chiave;
	free(y);
}
void Libera(N *n) { if (n) { Libera(n->sx); Libera(n->dx); free(n); } }
int Walk(N *n) { int c; if (!n) return 0; c = Walk(n->sx); printf(" %d", n->chiave); return c + 1 + Walk(n->dx); }
void Mostra(Giocatore *g) { printf("%s ->", g->nome); printf("   (%d nodi)\n", Walk(g->radice)); }
int Scendi(Giocatore *g, int dx)
{
	N *p = g->pos;
	if (!p->sx && !p->dx) return 0;
	if (!p->sx) dx = 1;
	if (!p->dx) dx = 0;
	g->pos = dx ? p->dx : p->sx;
	return 1;
}
void Riempi(Giocatore *g)
{
	int n = 0, m;
	printf("\n1. gioco\n2. stampa\n3. salvo\n");
	m = LeggiIntero("Modalita'", 1, 3);
	if (m == 3) return;
	Libera(g->radice); g->radice = NULL;
	while (n < TOT)
		if (TreeInsert(g, m == 1 ? rand() % RANGE + 1 : LeggiIntero("Chiave", 1, RANGE))) n++;
		else if (m == 2) printf("Chiave duplicata.\n");
}
#define UGUALI (T.pos->chiave == J.pos->chiave)
int main()
{
	Giocatore T = { "Tom" }, J = { "Jerry" };
	int turni, preso, mosso;
	srand((unsigned int)time(NULL));
	for (;;) {
		printf("\n1. Riempi albero di Tom\n2. Riempi albero di Jerry\n3. Gioca\n4. Esci\n");
		switch (LeggiIntero("Seleziona", 1, 4)) {
		case 1: Riempi(&T); break;
		case 2: Riempi(&J); break;
		case 3:
			if (!T.radice || !J.radice) { printf("Almeno un albero e' vuoto.\n"); break; }
			printf("Situazione iniziale\n"); Mostra(&T); Mostra(&J);
			turni = preso = 0;
			do {
				turni++; T.pos = T.radice; J.pos = J.radice;
				for (mosso = 1; mosso && !UGUALI;) {
					mosso = Scendi(&J, J.pos->chiave > T.pos->chiave);
					if (!UGUALI) mosso += Scendi(&T, T.pos->chiave < J.pos->chiave);
				}
				if (UGUALI) preso = 1; else TreeInsert(&T, J.pos->chiave);
				TreeDelete(&J, J.pos);
			} while (!preso && J.radice && turni < NUM);
			printf("Vincitore: %s. Turni giocati: %d su %d.\n", preso ? T.nome : J.nome, turni, NUM);
			printf("Situazione finale\n"); Mostra(&T); Mostra(&J);
			break;
		default: Libera(T.radice); Libera(J.radice); system("pause"); return 0;
		}
	}
}
