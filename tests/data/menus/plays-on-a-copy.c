/*
 * Elena Pisano - Tom e Jerry
 *
 * Scelte: la partita si svolge su una COPIA degli alberi, così dal menu si
 * possono vedere quando si vuole sia quelli di prima sia quelli di dopo.
 * L'estrazione casuale mescola 1..RANGE (Fisher-Yates), quindi niente doppioni.
 * Complessità: con/senza O(h); copia, scrivi O(n); estrazione O(RANGE + TOT*h).
 */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#define TOT 9
#define RANGE 35
#define NUM 5
enum { TOM, JERRY };

typedef struct V { int e; struct V *s, *d; } *Abr;
const char *NOME[] = {"Tom", "Jerry"};

Abr nuovo(int e, Abr s, Abr d) {
    Abr a = malloc(sizeof *a);
    a->e = e; a->s = s; a->d = d;
    return a;
}
Abr copia(Abr a) { return a ? nuovo(a->e, copia(a->s), copia(a->d)) : NULL; }
Abr con(Abr a, int e) {
    if (!a) return nuovo(e, NULL, NULL);
    if (e < a->e) a->s = con(a->s, e);
    else if (e > a->e) a->d = con(a->d, e);
    return a;
}
int primo(Abr a) { return a->s ? primo(a->s) : a->e; }
Abr senza(Abr a, int e) {
    if (e < a->e) a->s = senza(a->s, e);
    else if (e > a->e) a->d = senza(a->d, e);
    else if (a->s && a->d) { a->e = primo(a->d); a->d = senza(a->d, a->e); }
    else { Abr f = a->s ? a->s : a->d; free(a); return f; }
    return a;
}
/* visita simmetrica, le parentesi mostrano la forma */
void scrivi(Abr a) {
    if (!a) return;
    putchar('('); scrivi(a->s); printf(" %d ", a->e); scrivi(a->d); putchar(')');
}
Abr estrai(void) {
    int urna[RANGE];
    Abr a = NULL;
    for (int i = 0; i < RANGE; i++) urna[i] = i + 1;
    for (int i = 0; i < TOT; i++) {
        int r = i + rand() % (RANGE - i);
        a = con(a, urna[r]);
        urna[r] = urna[i];
    }
    return a;
}
Abr leggi(int chi) {
    char usato[RANGE + 1] = {0};
    Abr a = NULL;
    for (int i = 0, e; i < TOT;) {
        printf("%s, %d° valore: ", NOME[chi], i + 1);
        if (scanf("%d", &e) != 1) exit(1);
        if (e < 1 || e > RANGE) printf("Deve stare fra 1 e %d.\n", RANGE);
        else if (usato[e]) puts("L'hai già usato.");
        else { usato[e] = 1; a = con(a, e); i++; }
    }
    return a;
}
void simula(Abr a[2]) {
    int turni = 0, vincitore = JERRY;
    while (vincitore == JERRY && turni < NUM && a[JERRY]) {
        Abr p[2] = {a[TOM], a[JERRY]};
        turni++;
        for (int chi = JERRY, fermi = 0; fermi < 2 && p[0]->e != p[1]->e; chi = !chi) {
            Abr q = p[chi];
            if (!q->s && !q->d) { fermi++; continue; }
            fermi = 0;
            if (!q->s || !q->d) p[chi] = q->s ? q->s : q->d;
            else p[chi] = p[JERRY]->e > p[TOM]->e ? q->d : q->s; /* le due regole coincidono! */
        }
        int e = p[JERRY]->e;
        if (e == p[TOM]->e) vincitore = TOM; else a[TOM] = con(a[TOM], e);
        a[JERRY] = senza(a[JERRY], e);
    }
    printf("Vince %s; si sono giocati %d turni.\n", NOME[vincitore], turni);
}
int main(void) {
    Abr prima[2] = {0}, dopo[2] = {0};
    int s;
    srand(time(NULL));
    do {
        printf("\n1) Estrai gli alberi\n2) Digita gli alberi\n3) Alberi prima del gioco\n"
               "4) Gioca\n5) Alberi dopo il gioco\n6) Esci\nChe cosa scegli? ");
        if (scanf("%d", &s) != 1) break;
        for (int g = TOM; g <= JERRY; g++) {
            if (s == 1 || s == 2) { prima[g] = s == 1 ? estrai() : leggi(g); dopo[g] = NULL; }
            if (s == 4) dopo[g] = copia(prima[g]);
            if (s == 3 || s == 5) { printf("%-6s", NOME[g]); scrivi(s == 3 ? prima[g] : dopo[g]); puts(""); }
        }
        if (s == 4) simula(dopo);
    } while (s != 6);
    return 0;
}
