/* rappresentazione primo figlio - fratello, il lato si capisce dalla chiave */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#define TOT 8
#define RANGE 24
#define NUM 4
typedef struct nd { int e; struct nd *figlio, *fratello; } nd;
char nomi[2][32];
nd *R[2];

nd *SX(nd *n) { return n->figlio && n->figlio->e < n->e ? n->figlio : NULL; }
nd *DX(nd *n) { return SX(n) ? n->figlio->fratello : n->figlio; }
nd *lega(nd *n, nd *s, nd *d) {
    if (d) d->fratello = NULL;
    if (s) s->fratello = d;
    n->figlio = s ? s : d;
    return n;
}
int ha(nd *n, int e) { while (n && n->e != e) n = e < n->e ? SX(n) : DX(n); return n != NULL; }
nd *piu(nd *n, int e) {
    if (!n) { n = calloc(1, sizeof *n); n->e = e; return n; }
    nd *s = SX(n), *d = DX(n);
    if (e < n->e) s = piu(s, e); else if (e > n->e) d = piu(d, e);
    return lega(n, s, d);
}
nd *meno(nd *n, int e) {
    nd *s = SX(n), *d = DX(n), *m;
    if (e < n->e) s = meno(s, e);
    else if (e > n->e) d = meno(d, e);
    else if (!s || !d) { free(n); return s ? s : d; }
    else { for (m = d; SX(m); m = SX(m)); n->e = m->e; d = meno(d, n->e); }
    return lega(n, s, d);
}
void simm(nd *n, int *i) { if (n) { simm(SX(n), i); printf(" #%d=%d", ++*i, n->e); simm(DX(n), i); } }
void tabellone(void) { for (int g = 0; g < 2; g++) { int i = 0; printf("%s:", nomi[g]); simm(R[g], &i); printf("\n"); } }
nd *prossimo(nd *n, int d) { return !n->figlio ? n : d && n->figlio->fratello ? n->figlio->fratello : n->figlio; }

int main(void) {
    static const char *ord[] = {"primo", "secondo", "terzo", "quarto"};
    int s, e;
    srand(time(NULL));
    printf("Nome di chi fa Tom: "); scanf("%31s", nomi[0]);
    printf("Nome di chi fa Jerry: "); scanf("%31s", nomi[1]);
    while (1) {
        printf("\n<1> alberi a caso\n<2> alberi a mano\n<3> rivincita con gli alberi rimasti\n<4> chiudi\n");
        if (scanf("%d", &s) != 1 || s == 4) return 0;
        if (s == 1 || s == 2) for (int g = 0; g < 2; g++) {
            while (R[g]) R[g] = meno(R[g], R[g]->e);
            for (int n = 0; n < TOT; n++) {
                do {
                    if (s == 1) e = rand() % RANGE + 1;
                    else { printf("%s, un numero nuovo fra 1 e %d: ", nomi[g], RANGE); scanf("%d", &e); }
                } while (e < 1 || e > RANGE || ha(R[g], e));
                R[g] = piu(R[g], e);
            }
        } else if (s != 3 || !R[1]) { printf("Scelta impossibile\n"); continue; }
        tabellone();
        int k = -1, vince = 1;
        while (vince == 1 && k + 1 < NUM && R[1]) {
            nd *t = R[0], *j = R[1];
            k++;
            while (t->e != j->e && (t->figlio || j->figlio)) {
                j = prossimo(j, j->e > t->e);
                if (j->e != t->e) t = prossimo(t, t->e < j->e);
            }
            e = j->e;
            if (e == t->e) vince = 0; else R[0] = piu(R[0], e);
            R[1] = meno(R[1], e);
        }
        printf("Il gioco termina al %s turno. Complimenti %s!\n", ord[k], nomi[vince]);
        tabellone();
    }
}
