// TomJerry.cpp : definisce il punto di ingresso dell'applicazione console.
//
#define _CRT_SECURE_NO_WARNINGS
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <windows.h>
#include <conio.h>

typedef struct Node
{
	int Key;
	struct Node* Left;
	struct Node* Right;
} Node, *Tree;

int TOT, RANGE, NUM;

Tree* Posizione(Tree* p, int key)
{
	while (*p != NULL && (*p)->Key != key)
		p = key < (*p)->Key ? &(*p)->Left : &(*p)->Right;
	return p;
}
int Aggiungi(Tree* root, int key)
{
	Tree* p = Posizione(root, key);
	if (*p) return 0;
	*p = (Tree)malloc(sizeof(Node));
	(*p)->Key = key; (*p)->Left = (*p)->Right = NULL;
	return 1;
}
void Rimuovi(Tree* root, int key)
{
	Tree* p = Posizione(root, key);
	Tree n = *p;
	if (n->Left && n->Right)
	{
		p = &n->Right;
		while ((*p)->Left) p = &(*p)->Left;
		n->Key = (*p)->Key;
		n = *p;
	}
	*p = n->Left ? n->Left : n->Right;
	free(n);
}
void Stampa(Tree t) { if (!t) return; Stampa(t->Left); printf("%4d", t->Key); Stampa(t->Right); }
void Distruggi(Tree t) { if (!t) return; Distruggi(t->Left); Distruggi(t->Right); free(t); }
int Chiedi(const char* msg, int min, int max)
{
	int v;
	do {
		printf("%s [%d-%d]: ", msg, min, max);
		if (scanf("%d", &v) != 1) exit(1);
	} while (v < min || v > max);
	return v;
}
Tree Scendi(Tree n, int destra)
{
	if (n->Left == NULL) return n->Right ? n->Right : n;
	if (n->Right == NULL) return n->Left;
	return destra ? n->Right : n->Left;
}
int main()
{
	srand((unsigned)time(NULL));
	system("color 0A");
	for (;;)
	{
		Tree Tom = NULL, Jerry = NULL;
		system("cls");
		printf("\t\tTOM & JERRY\n\n\t1. Nuova partita\n\t2. Regole\n\t3. Esci\n\n");
		int op = Chiedi("Seleziona", 1, 3);
		if (op == 3) break;
		if (op == 2) { printf("Tom insegue Jerry scendendo nell albero. Se le chiavi coincidono lo prende.\n"); _getch(); continue; }
		TOT = Chiedi("Numero di nodi per albero (TOT)", 1, 50);
		RANGE = Chiedi("Valore massimo (RANGE)", TOT, 1000);
		NUM = Chiedi("Numero massimo di turni (NUM)", 1, 100);
		int manuale = Chiedi("Riempimento: 0 casuale, 1 manuale", 0, 1);
		for (int i = 0; i < TOT;) if (Aggiungi(&Tom, manuale ? Chiedi("Chiave di Tom", 1, RANGE) : rand() % RANGE + 1)) i++; else if (manuale) printf("Duplicato!\n");
		for (int i = 0; i < TOT;) if (Aggiungi(&Jerry, manuale ? Chiedi("Chiave di Jerry", 1, RANGE) : rand() % RANGE + 1)) i++; else if (manuale) printf("Duplicato!\n");
		printf("\nABR Tom:  "); Stampa(Tom); printf("\nABR Jerry:"); Stampa(Jerry);
		printf("\n\nSimulazione in corso");
		int n = 0, catturato = 0;
		do
		{
			Tree t = Tom, j = Jerry, t0, j0;
			n++; printf("."); Sleep(300);
			do {
				t0 = t; j0 = j;
				if (t->Key != j->Key) j = Scendi(j, j->Key > t->Key);
				if (t->Key != j->Key) t = Scendi(t, t->Key < j->Key);
			} while (t != t0 || j != j0);
			catturato = t->Key == j->Key;
			if (!catturato) Aggiungi(&Tom, j->Key);
			Rimuovi(&Jerry, j->Key);
		} while (!catturato && Jerry && n < NUM);
		printf("\n%s\nSono stati effettuati %d turni\n", catturato ? "VINCE TOM" : "VINCE JERRY", n);
		printf("\nABR Tom:  "); Stampa(Tom); printf("\nABR Jerry:"); Stampa(Jerry);
		Distruggi(Tom); Distruggi(Jerry);
		printf("\n\nPremi un tasto per tornare al menu...\n");
		_getch();
	}
	return 0;
}
