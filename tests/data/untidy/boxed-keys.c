#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#define TOT 2       /* TODO rimettere 10 prima di consegnare */
#define RANGE 5
#define NUM 100
#define NODI 10

typedef struct s { void *sx; void *dx; int *val; } S;
#define V(p) (*((S*)(p))->val)

S *inserisci(S *a, int v, int *fatto) {
  if (a == NULL) {
    a = calloc(1, sizeof(S)); a->val = malloc(sizeof(int)); V(a) = v; *fatto += 1;
    printf("[ok malloc %p]\n", (void*)a);
  }
  else if (v < V(a)) a->sx = inserisci(a->sx, v, fatto);
  else if (v > V(a)) a->dx = inserisci(a->dx, v, fatto);
  return a;
}
S *rimuovi(S *a, int v) {
  S *b;
  if (v < V(a)) a->sx = rimuovi(a->sx, v);
  else if (v > V(a)) a->dx = rimuovi(a->dx, v);
  else if (a->sx && a->dx) { b = a->dx; while (b->sx) b = b->sx; V(a) = V(b); a->dx = rimuovi(a->dx, V(a)); }
  else { b = a->sx ? a->sx : a->dx; free(a->val); free(a); a = b; }
  return a;
}
void inordine(S *a) { if (a) { inordine(a->sx); printf("%d ", V(a)); inordine(a->dx); } }
void entrambi(S *t, S *j) {
  printf("\ninorder Tom\n-----------\n"); inordine(t);
  printf("\ninorder Jerry\n-------------\n"); inordine(j); printf("\n");
}
int main() {
  S *alb[2] = {NULL, NULL}, *t, *j;
  int menu, g, n, v, turni, esito, boh = 0;
  srand(time(NULL));
  for (;;) {
    printf("0: esci | 1: riempi | 2: gioca\n");
    if (scanf("%d", &menu) != 1 || !menu) break;
    printf("hai scelto %d\n", menu);
    if (menu == 1) {
      printf("random? (1 si, 0 no)\n"); scanf("%d", &menu);
      for (g = 0; g <= 1; g++) {
        while (alb[g]) alb[g] = rimuovi(alb[g], V(alb[g]));
        n = 0;
        while (n < TOT) {
          if (menu) v = rand() % RANGE + 1;
          else { printf("valore %s? ", g ? "Jerry" : "Tom"); scanf("%d", &v); }
          printf("v=%d n=%d\n", v, n);
          if (1 <= v && v <= RANGE) alb[g] = inserisci(alb[g], v, &n);
        }
      }
    } else if (menu == 2) {
      if (!alb[1]) { printf("riempi prima\n"); continue; }
      entrambi(alb[0], alb[1]);
      turni = esito = 0;
      while (!esito) {
        t = alb[0]; j = alb[1]; turni++;
        while (V(t) != V(j) && (t->sx || t->dx || j->sx || j->dx)) {
          printf("sono nel while %d %d\n", V(t), V(j));
          if (j->sx && j->dx) j = V(j) > V(t) ? j->dx : j->sx; else if (j->sx || j->dx) j = j->sx ? j->sx : j->dx;
          if (V(t) == V(j)) continue;
          if (t->sx && t->dx) t = V(t) < V(j) ? t->dx : t->sx; else if (t->sx || t->dx) t = t->sx ? t->sx : t->dx;
        }
        v = V(j);
        if (v == V(t)) esito = 1; else alb[0] = inserisci(alb[0], v, &boh);
        alb[1] = rimuovi(alb[1], v);
        if (!esito && (!alb[1] || turni >= NUM)) esito = 2;
      }
      printf("esito=%d (%s) turni=%d\n", esito, esito == 1 ? "vince Tom" : "vince Jerry", turni);
      entrambi(alb[0], alb[1]);
    }
  }
  return 0;
}
