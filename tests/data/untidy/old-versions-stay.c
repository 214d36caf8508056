/* Sfida personale: nessun ciclo. Dopo il corso di OCaml non torno indietro. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#define TOT   7
#define RANGE 35
#define NUM   9

typedef const struct abr { const struct abr *l; int x; const struct abr *r; } *abr;
typedef struct { abr tom, jerry; } stato;
typedef struct { int j, t; } arrivo;

abr nodo(abr l, int x, abr r)
{ struct abr *n = malloc(sizeof *n); n->l = l; n->x = x; n->r = r; return n; }

int mem(int x, abr a)
{ return !a ? 0 : x == a->x ? 1 : mem(x, x < a->x ? a->l : a->r); }

abr piu(int x, abr a)
{ return !a       ? nodo(NULL, x, NULL)
       : x < a->x ? nodo(piu(x, a->l), a->x, a->r)
       : x > a->x ? nodo(a->l, a->x, piu(x, a->r))
       :            a; }

int primo(abr a) { return a->l ? primo(a->l) : a->x; }

abr meno(int x, abr a)
{ return x < a->x ? nodo(meno(x, a->l), a->x, a->r)
       : x > a->x ? nodo(a->l, a->x, meno(x, a->r))
       : !a->r    ? a->l
       :            nodo(a->l, primo(a->r), meno(primo(a->r), a->r)); }

void iter(abr a) { if (a) { iter(a->l); printf("%d :: ", a->x); iter(a->r); } }

stato mostra(const char *quando, stato s)
{ printf("%s\n  Tom   = ", quando); iter(s.tom);
  printf("[]\n  Jerry = ");         iter(s.jerry);
  puts("[]"); return s; }

int leggi(void) { int x; if (scanf("%d", &x) != 1) exit(0); return x; }
int dado(void)  { return 1 + rand() % RANGE; }

abr genera(int (*f)(void), int n, abr acc)
{ if (n == 0) return acc;
  int x = f();
  return x < 1 || x > RANGE || mem(x, acc) ? genera(f, n, acc) : genera(f, n - 1, piu(x, acc)); }

abr scegli(const char *chi)
{ printf("Albero di %s: 0 = casuale, 1 = a mano? ", chi);
  if (!leggi()) return genera(dado, TOT, NULL);
  printf("%d interi distinti in 1..%d (gli altri li ignoro): ", TOT, RANGE);
  return genera(leggi, TOT, NULL); }

abr giu(abr a, int dx) { return a->l && a->r ? (dx ? a->r : a->l) : a->l ? a->l : a->r ? a->r : a; }
int fermi(abr j, abr t) { return j->x == t->x || !(j->l || j->r || t->l || t->r); }

arrivo insegue(abr, abr);
arrivo scappa(abr j, abr t)  { return fermi(j, t) ? (arrivo){j->x, t->x} : insegue(giu(j, j->x > t->x), t); }
arrivo insegue(abr j, abr t) { return fermi(j, t) ? (arrivo){j->x, t->x} : scappa(j, giu(t, t->x < j->x)); }

stato fine(const char *perche, int n, stato s) { printf("%s; turni: %d\n", perche, n); return s; }

stato gioca(int n, stato s)
{ if (!s.jerry) return fine("Jerry non ha piu' nodi", n, s);
  if (n == NUM) return fine("Tempo scaduto", n, s);
  arrivo a = scappa(s.jerry, s.tom);
  return a.j == a.t ? fine("Jerry e' stato preso", n + 1, (stato){s.tom, meno(a.j, s.jerry)})
                    : gioca(n + 1, (stato){piu(a.j, s.tom), meno(a.j, s.jerry)}); }

int menu(stato s)
{ printf("\n| 1 -> nuovi alberi\n| 2 -> stampa\n| 3 -> gioca\n| altro -> esci\n# ");
  switch (leggi()) {
  case 1:  s.tom = scegli("Tom"); s.jerry = scegli("Jerry"); return menu(s);
  case 2:  return menu(mostra("Ora:", s));
  case 3:  return menu(mostra("Dopo:", gioca(0, mostra("Prima:", s))));
  default: return 0; } }

int main(void) { srand(time(NULL)); return menu((stato){NULL, NULL}); }
