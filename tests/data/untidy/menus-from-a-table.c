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
static N *tom, *jerry;
typedef struct Voce { const char *nome; void (*fai)(void); const struct Voce *sotto; } Voce;
static void tom_caso(void) { tom = riempi(0); }
static void tom_mano(void) { tom = riempi(1); }
static void jerry_caso(void) { jerry = riempi(0); }
static void jerry_mano(void) { jerry = riempi(1); }
static void stampa(void) { mostra("Tom", tom); mostra("Jerry", jerry); }
static void avvia(void) { if (tom && jerry) gioca(&tom, &jerry); else puts("Alberi vuoti"); }
static const Voce TOM[] = {{"Riempi a caso", tom_caso}, {"Riempi a mano", tom_mano}, {0}};
static const Voce JERRY[] = {{"Riempi a caso", jerry_caso}, {"Riempi a mano", jerry_mano}, {0}};
static const Voce ALBERI[] = {{"Tom", 0, TOM}, {"Jerry", 0, JERRY}, {"Stampa entrambi", stampa}, {0}};
static const Voce PARTITA[] = {{"Avvia", avvia}, {0}};
static const Voce HOME[] = {{"Alberi", 0, ALBERI}, {"Partita", 0, PARTITA}, {0}};
static void menu(const char *titolo, const Voce *voci) {
    for (;;) {
        int n, s;
        printf("\n== %s ==\n", titolo);
        for (n = 0; voci[n].nome; n++) printf("%d. %s\n", n + 1, voci[n].nome);
        puts(voci == HOME ? "0. Esci" : "0. Indietro");
        if (!(s = intero("Scelta: "))) return;
        if (s < 0 || s > n) continue;
        if (voci[s - 1].fai) { voci[s - 1].fai(); if (voci == TOM || voci == JERRY) return; }
        else menu(voci[s - 1].nome, voci[s - 1].sotto);
    }
}
int main(void) { srand(time(NULL)); menu("Home", HOME); return 0; }
