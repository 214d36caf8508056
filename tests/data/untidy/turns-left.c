/* LASD - esercizio alberi (fuori sede, scritto in treno)
   turno = mossa di jerry + risposta di tom */
#include "stdio.h"
#include "stdlib.h"
#include "time.h"
#define TOT 14
#define RANGE 70
#define NUM 20

typedef struct abr { long k; struct abr *sx, *dx; } abr;
struct tavolo { abr *tom, *jerry; char vincitore; };

abr *ins_abr(abr *r, long k, char *doppio) {
    if (!r) { r = calloc(sizeof(abr), 1); r->k = k; *doppio = 0; }
    else if (k == r->k) *doppio = 1;
    else if (k > r->k) r->dx = ins_abr(r->dx, k, doppio);
    else r->sx = ins_abr(r->sx, k, doppio);
    return r; }

abr *canc_abr(abr *r, long k) {
    abr *x;
    if (k > r->k) r->dx = canc_abr(r->dx, k);
    else if (k < r->k) r->sx = canc_abr(r->sx, k);
    else if (!r->dx) { x = r->sx; free(r); r = x; }
    else if (!r->sx) { x = r->dx; free(r); r = x; }
    else { x = r->dx; while (x->sx) x = x->sx;
           r->k = x->k; r->dx = canc_abr(r->dx, x->k); }
    return r; }

void vis_abr(abr *r) {
    if (r) { vis_abr(r->sx); printf("%ld/", r->k); vis_abr(r->dx); } }

void vis_tavolo(struct tavolo v, char *quando) {
    printf("%s tom /", quando); vis_abr(v.tom);
    printf("\n%s jerry /", quando); vis_abr(v.jerry); putchar(10); }

abr *giu(abr *r, int c) {
    if (c) return r->dx ? r->dx : r->sx ? r->sx : r;
    return r->sx ? r->sx : r->dx ? r->dx : r; }

int caccia(struct tavolo *v, int turni) {
    abr *t = v->tom, *j = v->jerry; char d;
    v->vincitore = 'J';
    while (j) {
        if (t->k == j->k) { v->jerry = canc_abr(v->jerry, j->k); v->vincitore = 'T'; break; }
        if (giu(t, 0) == t && giu(j, 0) == j) {
            t = v->tom = ins_abr(v->tom, j->k, &d);
            j = v->jerry = canc_abr(v->jerry, j->k); }
        else if (turni == 0) break;
        else {
            turni--;
            j = giu(j, j->k > t->k);
            if (j->k != t->k) t = giu(t, t->k < j->k); } }
    return turni; }

abr *fai_abr(char *di, int mano) {
    abr *r = 0; long k; char d; int manca = TOT;
    while (manca) {
        if (mano) { printf("%s, chiave: ", di); scanf("%ld", &k); } else k = rand() % RANGE + 1;
        if (k < 1 || k > RANGE) continue;
        r = ins_abr(r, k, &d);
        if (!d) manca--; }
    return r; }

int main() {
    struct tavolo v = {0}; int c, n;
    srand(time(0));
    puts("r random, i inserisci, s stampa, g gioca, x esci");
    while ((c = getchar()) != 'x' && c != EOF) {
        switch (c) {
        case 'r': case 'i': v.tom = fai_abr("tom", c == 'i'); v.jerry = fai_abr("jerry", c == 'i'); break;
        case 's': vis_tavolo(v, "ora"); break;
        case 'g': if (!v.jerry) { puts("prima riempi"); break; }
            vis_tavolo(v, "prima");
            n = caccia(&v, NUM);
            printf("vince %s, giocati %d turni\n", v.vincitore == 'T' ? "tom" : "jerry", n);
            vis_tavolo(v, "dopo"); break;
        default: continue; }
        puts("r random, i inserisci, s stampa, g gioca, x esci"); }
    return 0; }
