#include <stdio.h>
#include <stdlib.h>
#include <time.h>
// idea: visto che le chiavi vanno da 1 a RANGE uso la chiave stessa come indice
#define TOT 9
#define RANGE 45
#define NUM 12
typedef struct { int root, sx[RANGE+1], dx[RANGE+1]; } Abr;
Abr tom, jerry, zero;

int *posto(Abr *a, int k) { int *p = &a->root; while (*p != 0 && *p != k) p = k < *p ? a->sx + *p : a->dx + *p; return p; }
int metti(Abr *a, int k) { int *p = posto(a, k); if (*p) return 0; *p = k; a->sx[k] = a->dx[k] = 0; return 1; }
void togli(Abr *a, int k) {
    int s;
    if (!a->sx[k] || !a->dx[k]) { *posto(a, k) = a->sx[k] | a->dx[k]; return; }
    for (s = a->dx[k]; a->sx[s]; s = a->sx[s]) ;
    togli(a, s);
    a->sx[s] = a->sx[k]; a->dx[s] = a->dx[k]; *posto(a, k) = s;
}
int inord(Abr *a, int k, int v[], int n) { if (!k) return n; n = inord(a, a->sx[k], v, n); v[n++] = k; return inord(a, a->dx[k], v, n); }
void riga(char *s, Abr *a) { int v[RANGE], n = inord(a, a->root, v, 0), i; printf("| %-5s |", s); for (i = 0; i < n; i++) printf(" %2d |", v[i]); printf("\n"); }
void tabella() { puts("+-------+-----------------------------"); riga("Tom", &tom); riga("Jerry", &jerry); puts("+-------+-----------------------------"); }
int va(Abr *a, int k, int d) { if (a->sx[k] && a->dx[k]) return d ? a->dx[k] : a->sx[k]; if (a->sx[k]) return a->sx[k]; if (a->dx[k]) return a->dx[k]; return k; }
void attendi(int ms) { clock_t c = clock(); while (clock() - c < ms * (CLOCKS_PER_SEC / 1000)) ; }

void main() {
    int s, a, b, nt, nj;
    srand(time(NULL));
    while (1) {
        printf("\n<1> gioca con alberi casuali\n<2> gioca con alberi tuoi\n<-1> chiudi\n: ");
        if (scanf("%d", &s) != 1 || s == -1) exit(0);
        if (s != 1 && s != 2) continue;
        tom = jerry = zero; nt = nj = 0;
        if (s == 1) { while (nt < TOT) nt += metti(&tom, rand() % RANGE + 1); while (nj < TOT) nj += metti(&jerry, rand() % RANGE + 1); }
        else while (nt < TOT) { // uno a testa
            do { printf("numero per Tom: "); if (scanf("%d", &a) != 1) exit(1); } while (a < 1 || a > RANGE || !metti(&tom, a));
            do { printf("numero per Jerry: "); if (scanf("%d", &b) != 1) exit(1); } while (b < 1 || b > RANGE || !metti(&jerry, b));
            nt++;
        }
        tabella();
        printf("Caricamento"); for (a = 0; a < 3; a++) { printf("."); fflush(stdout); attendi(100); } printf("\n");
        int giri = 0;
        do {
            a = tom.root; b = jerry.root; giri++;
            while (a != b && (va(&tom, a, 0) != a || va(&jerry, b, 0) != b)) { b = va(&jerry, b, b > a); if (a != b) a = va(&tom, a, a < b); }
            togli(&jerry, b);
            if (a != b) metti(&tom, b);
        } while (a != b && jerry.root && giri < NUM);
        if (a == b) printf("Jerry catturato :(\n"); else printf("Jerry libero :)\n");
        printf("turni usati = %d, ne avanzavano %d\n", giri, NUM - giri);
        tabella();
    }
}
