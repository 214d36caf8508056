#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#define TOT 8
#define RANGE 30
#define NUM 4
typedef struct N { int k; struct N *s, *d; } N;
static int intero(const char *testo) {
    int v;
    printf("%s", testo);
    if (scanf("%d", &v) != 1) exit(0);
    return v;
}
static int ha(N *t, int k) { return t && (t->k == k || ha(k < t->k ? t->s : t->d, k)); }
static N *metti(N *t, int k) {
    if (!t) { t = calloc(1, sizeof *t); t->k = k; }
    else if (k < t->k) t->s = metti(t->s, k);
    else if (k > t->k) t->d = metti(t->d, k);
    return t;
}
static N *togli(N *t, int k) {
    N *m;
    if (k < t->k) t->s = togli(t->s, k);
    else if (k > t->k) t->d = togli(t->d, k);
    else if (t->s && t->d) {
        for (m = t->d; m->s; m = m->s) {}
        t->k = m->k;
        t->d = togli(t->d, m->k);
    } else { m = t->s ? t->s : t->d; free(t); return m; }
    return t;
}
static void visita(N *t) { if (t) { visita(t->s); printf("%d ", t->k); visita(t->d); } }
static void mostra(const char *chi, N *t) { printf("%s: ", chi); visita(t); puts(""); }
static N *riempi(int a_mano) {
    N *t = NULL;
    for (int n = 0; n < TOT;) {
        int k = a_mano ? intero("Chiave: ") : rand() % RANGE + 1;
        if (k >= 1 && k <= RANGE && !ha(t, k)) t = metti(t, k), n++;
    }
    return t;
}
static N *passo(N *p, int destra) { return p->s && p->d ? (destra ? p->d : p->s) : p->s ? p->s : p->d ? p->d : p; }
static void gioca(N **tom, N **jerry) {
    int turni = 0;
    while (*jerry && turni < NUM) {
        N *t = *tom, *j = *jerry;
        turni++;
        while (t->k != j->k && (t->s || t->d || j->s || j->d)) {
            j = passo(j, j->k > t->k);
            if (t->k != j->k) t = passo(t, t->k < j->k);
        }
        int k = j->k, preso = t->k == k;
        *jerry = togli(*jerry, k);
        if (preso) break;
        *tom = metti(*tom, k);
    }
    printf("Turni giocati: %d\n", turni);
}
static N *prepara(const char *chi) {
    for (;;) {
        printf("Albero di %s\n1. Casuale\n2. Manuale\n", chi);
        N *t = riempi(intero("Scelta: ") == 2);
        mostra(chi, t);
        if (intero("1. Va bene\n2. Rifai\nScelta: ") == 1) return t;
    }
}
int main(void) {
    srand(time(NULL));
    for (;;) {
        int s;
        puts("Passo 1 di 3");
        N *tom = prepara("Tom");
        puts("Passo 2 di 3");
        N *jerry = prepara("Jerry");
        while ((s = intero("Passo 3 di 3\n1. Rivedi\n2. Gioca\n3. Torna all'inizio\nScelta: ")) == 1)
            mostra("Tom", tom), mostra("Jerry", jerry);
        if (s != 2) continue;
        gioca(&tom, &jerry);
        mostra("Tom", tom), mostra("Jerry", jerry);
        if (intero("1. Nuova partita\n2. Termina\nScelta: ") != 1) return 0;
    }
}
