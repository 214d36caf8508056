/* Ilaria De Simone - corso B
   Ho inteso "turno" come un giro in cui tocca prima a Jerry e poi a Tom. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#define CAPIENZA 10
#define SOGLIA 40
#define DURATA 9

/* il nodo con chiave k sta nella casella k del vettore */
typedef struct { int radice; struct { int c_e, sx, dx; } v[SOGLIA + 1]; } Abr;

int colloca(Abr *a, int k)
{
    int *p = &a->radice;
    if (k < 1 || k > SOGLIA || a->v[k].c_e) return 0;
    while (*p) p = (k < *p) ? &a->v[*p].sx : &a->v[*p].dx;
    *p = k; a->v[k].c_e = 1; a->v[k].sx = a->v[k].dx = 0;
    return 1;
}
void estrai(Abr *a, int k)
{
    int *p = &a->radice, s;
    while (*p != k) p = (k < *p) ? &a->v[*p].sx : &a->v[*p].dx;
    if (a->v[k].sx == 0) *p = a->v[k].dx;
    else if (a->v[k].dx == 0) *p = a->v[k].sx;
    else { for (s = a->v[k].dx; a->v[s].sx; s = a->v[s].sx) ;
           estrai(a, s); a->v[s] = a->v[k]; *p = s; }
    a->v[k].c_e = 0;
}
void percorri(Abr *a, int k, int livello)
{
    if (k == 0) return;
    percorri(a, a->v[k].sx, livello + 1);
    printf("  chiave %2d  (livello %d)\n", k, livello);
    percorri(a, a->v[k].dx, livello + 1);
}
int figlio(Abr *a, int k, int destra)
{
    int s = a->v[k].sx, d = a->v[k].dx;
    return s && d ? (destra ? d : s) : s ? s : d ? d : k;
}
int disputa(Abr *T, Abr *J)
{
    int n = 0, t = T->radice, j = J->radice;
    while (j && t != j) {
        if (figlio(T, t, 0) == t && figlio(J, j, 0) == j) { estrai(J, j); colloca(T, j); t = T->radice; j = J->radice; }
        else if (n == DURATA) break;
        else { n++; j = figlio(J, j, j > t); if (j != t) t = figlio(T, t, t < j); }
    }
    if (t == j) estrai(J, j);
    printf("La spunta %s.\n", t == j ? "Tom" : "Jerry");
    return n;
}
void prepara(Abr *a, const char *chi)
{
    int n = 0, k; char r[16];
    memset(a, 0, sizeof *a);
    printf("Albero di %s: vuoi digitare le chiavi (si/no)? ", chi); scanf("%15s", r);
    while (n < CAPIENZA && r[0] == 's') {
        printf("Chiave (da 1 a %d): ", SOGLIA); scanf("%d", &k);
        if (!colloca(a, k)) { puts("Non accettabile."); continue; }
        if (++n < CAPIENZA) { printf("Ne digiti un'altra? Se no completo io (si/no) "); scanf("%15s", r); }
    }
    while (n < CAPIENZA) n += colloca(a, rand() % SOGLIA + 1);
}
void quadro(Abr *T, Abr *J) { puts("\nTOM"); percorri(T, T->radice, 0); puts("JERRY"); percorri(J, J->radice, 0); puts(""); }
int main(void)
{
    Abr T = {0}, J = {0}; char c;
    srand(time(NULL));
    do {
        printf("(P)repara gli alberi, (M)ostra, (G)ioca, (U)scita: ");
        if (scanf(" %c", &c) != 1) break;
        c |= 32;
        if (c == 'p') { prepara(&T, "Tom"); prepara(&J, "Jerry"); }
        if (c == 'm') quadro(&T, &J);
        if (c == 'g' && J.radice) { quadro(&T, &J); printf("Turni trascorsi: %d\n", disputa(&T, &J)); quadro(&T, &J); }
    } while (c != 'u');
    return 0;
}
