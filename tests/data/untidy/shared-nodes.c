/* Tutto ricorsivo, come piace al prof.
   NB: le chiavi le confronto quando hanno mosso entrambi. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

typedef struct B { struct B *sx; int e; struct B *dx; } *Bst;
typedef struct { int preso, chiave; } Esito;
typedef struct { Bst tom, jerry; } Coppia;

Bst cons(Bst s, int e, Bst d) { Bst b = malloc(sizeof(struct B)); *b = (struct B){s, e, d}; return b; }
int member(int e, Bst b) { return b && (e == b->e || member(e, e < b->e ? b->sx : b->dx)); }
int massimo(Bst b) { return b->dx ? massimo(b->dx) : b->e; }
// persistenti: non modifico mai un nodo (la memoria la libera il S.O.)
Bst con(int e, Bst b) { return !b ? cons(0, e, 0) : e < b->e ? cons(con(e, b->sx), b->e, b->dx) : e > b->e ? cons(b->sx, b->e, con(e, b->dx)) : b; }
Bst senza(int e, Bst b) {
  return e < b->e ? cons(senza(e, b->sx), b->e, b->dx) : e > b->e ? cons(b->sx, b->e, senza(e, b->dx))
       : !b->sx ? b->dx : !b->dx ? b->sx : cons(senza(massimo(b->sx), b->sx), massimo(b->sx), b->dx);
}
void scrivi(Bst b) { if (b) { scrivi(b->sx); printf("%d ", b->e); scrivi(b->dx); } }
Coppia mostra(Coppia c) { printf("T(om) = < "); scrivi(c.tom); printf(">\nJ(erry) = < "); scrivi(c.jerry); printf(">\n"); return c; }
int intero(char *p, int a, int b) { int x; printf("%s in [%d,%d]: ", p, a, b); if (scanf("%d", &x) < 1) exit(1); return x < a || x > b ? intero(p, a, b) : x; }
Bst genera(Bst b, int n, int range, char *p) {
  if (n == 0) return b;
  int x = p ? intero(p, 1, range) : 1 + rand() % range;
  return member(x, b) ? genera(b, n, range, p) : genera(con(x, b), n - 1, range, p);
}
Bst figlio(Bst b, int d) { return b->sx && b->dx ? (d ? b->dx : b->sx) : b->sx ? b->sx : b->dx ? b->dx : b; }
Esito insegui(Bst t, Bst j) {
  if (t->e == j->e) return (Esito){1, j->e};
  Bst j1 = figlio(j, j->e > t->e), t1 = figlio(t, t->e < j1->e);
  return j1 == j && t1 == t ? (Esito){0, j->e} : insegui(t1, j1);
}
Coppia turni(Coppia c, int fatti, int num) {
  if (!c.jerry || fatti == num) { printf("Vittoria di Jerry; #turni = %d\n", fatti); return c; }
  Esito r = insegui(c.tom, c.jerry);
  c.jerry = senza(r.chiave, c.jerry);
  if (r.preso) { printf("Vittoria di Tom; #turni = %d\n", fatti + 1); return c; }
  c.tom = con(r.chiave, c.tom);
  return turni(c, fatti + 1, num);
}
void menu(Coppia c) {
  puts("\n(1) costruzione casuale\n(2) costruzione manuale\n(3) gioco\n(4) uscita");
  int s = intero("scelta", 1, 4);
  if (s == 4) return;
  if (s == 3) { if (c.jerry) { int n = intero("NUM", 1, 100); c = mostra(turni(mostra(c), 0, n)); } else puts("alberi indefiniti"); }
  else { int tot = intero("TOT", 1, 50), range = intero("RANGE", tot, 1000);
         c.tom = genera(0, tot, range, s == 2 ? "nuova chiave di Tom" : NULL);
         c.jerry = genera(0, tot, range, s == 2 ? "nuova chiave di Jerry" : NULL); }
  menu(c);
}
int main() { srand(time(0)); menu((Coppia){0, 0}); }
