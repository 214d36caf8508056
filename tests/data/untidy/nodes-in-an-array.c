/* non mi trovo coi puntatori quindi ho usato un vettore di nodi con gli indici
   (-1 = nessun figlio). */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#define TOT 11
#define RANGE 64
#define NUM 9
#define SPAZIO (3*TOT+5)

struct { int v, s, d; } N[SPAZIO];
int liberi = 0;
int rad[2] = {-1,-1};   // 0 tom, 1 jerry

int inser(int a, int v)
{
  int *p = &rad[a];
  while (*p != -1) {
     if (N[*p].v == v) return 0;
     if (v < N[*p].v) p = &N[*p].s; else p = &N[*p].d;
  }
  N[liberi].v = v; N[liberi].s = -1; N[liberi].d = -1;
  *p = liberi++;
  return 1;
}
int elim(int i, int v)
{
  int m;
  if (i == -1) return -1;
  if (v < N[i].v) N[i].s = elim(N[i].s, v);
  else if (v > N[i].v) N[i].d = elim(N[i].d, v);
  else {
     if (N[i].s == -1) return N[i].d;
     if (N[i].d == -1) return N[i].s;
     m = N[i].d;
     while (N[m].s != -1) m = N[m].s;
     N[i].v = N[m].v;
     N[i].d = elim(N[i].d, N[m].v);
  }
  return i;
}
void ordine(int i)
{
  int pila[SPAZIO], top = 0;
  while (i != -1 || top > 0) {
     while (i != -1) { pila[top++] = i; i = N[i].s; }
     i = pila[--top];
     printf("%d ", N[i].v);
     i = N[i].d;
  }
  printf("\n");
}
int prossimo(int i, int dx)
{
  if (N[i].s == -1 && N[i].d == -1) return i;
  if (N[i].s == -1) return N[i].d;
  if (N[i].d == -1) return N[i].s;
  if (dx) return N[i].d;
  return N[i].s;
}
int giocare()
{
  int k = 0, t, j, t0, j0, v;
  while (k < NUM && rad[1] != -1) {
     k = k + 1;
     t = rad[0]; j = rad[1]; t0 = j0 = -1;
     while (N[t].v != N[j].v && (t != t0 || j != j0)) {
        t0 = t; j0 = j;
        j = prossimo(j, N[j].v > N[t].v);
        if (N[t].v != N[j].v) t = prossimo(t, N[t].v < N[j].v);
     }
     v = N[j].v;
     rad[1] = elim(rad[1], v);
     if (N[t].v == v) { printf("Tom prende Jerry al nodo %d\n", v); return k; }
     inser(0, v);
  }
  printf("Tom non prende Jerry\n");
  return k;
}
int main()
{
  int s, a, i, v;
  srand(time(NULL));
  for (;;) {
     printf("\n1 gioca\n2 stampa\n3 riempi\n4 esci\n");
     scanf("%d", &s);
     if (s == 4) return 0;
     if (s == 3) {
        printf("1 a caso\n2 a mano\n"); scanf("%d", &s);
        liberi = 0; rad[0] = rad[1] = -1;
        for (a = 0; a < 2; a++)
           for (i = 0; i < TOT; ) {
              if (s == 2) { printf("%s, nodo %d: ", a == 0 ? "Tom" : "Jerry", i + 1); scanf("%d", &v); }
              else v = rand() % RANGE + 1;
              if (v >= 1 && v <= RANGE) i = i + inser(a, v);
           }
        continue;
     }
     if (s == 1 && rad[1] != -1) {
        printf("T: "); ordine(rad[0]); printf("J: "); ordine(rad[1]);
        printf("n. turni %d\n", giocare());
     }
     printf("T: "); ordine(rad[0]); printf("J: "); ordine(rad[1]);
  }
}
