#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#define TOT 8
#define RANGE 99
#define NUM 3
#define MAX_TURNI 4 /* vecchio */
struct rec { int k, s, d; } mem[200];   /* la cella 0 fa da NULL */
int libero = 1, rT, rJ;
const char *romano[] = { "0", "I", "II", "III", "IV", "V" };

int cerca(int r, int k) { while (r && mem[r].k != k) r = k < mem[r].k ? mem[r].s : mem[r].d; return r; }
int ins(int r, int k)
  {
  if (r == 0) { mem[libero] = (struct rec){ k, 0, 0 }; return libero++; }
  if (k < mem[r].k) mem[r].s = ins(mem[r].s, k);
  else if (k > mem[r].k) mem[r].d = ins(mem[r].d, k);
  return r;
  }
int eli(int r, int k)
  {
  int m;
  if (k < mem[r].k) mem[r].s = eli(mem[r].s, k);
  else if (k > mem[r].k) mem[r].d = eli(mem[r].d, k);
  else if (!mem[r].s || !mem[r].d) return mem[r].s + mem[r].d;
  else { for (m = mem[r].d; mem[m].s; m = mem[m].s); mem[r].k = mem[m].k; mem[r].d = eli(mem[r].d, mem[m].k); }
  return r;
  }
void out(int r) { if (r) { out(mem[r].s); printf("%02d ", mem[r].k); out(mem[r].d); } }
void out2() { printf("T: "); out(rT); printf("\nJ: "); out(rJ); printf("\n"); }
int vai(int r, int dx)
  {
  if (mem[r].s && mem[r].d) return dx ? mem[r].d : mem[r].s;
  return mem[r].s + mem[r].d ? mem[r].s + mem[r].d : r;
  }
int leggi(int a, char *n)
  {
  int r = 0, i, k;
  for (i = 0; i < TOT; i++)
    {
    do if (a) k = rand() % RANGE + 1; else { printf("%s> ", n); scanf("%d", &k); }
    while (k < 1 || k > RANGE || cerca(r, k));
    r = ins(r, k);
    }
  return r;
  }
int main()
  {
  int c, n, t, j, p;
  srand(time(NULL));
  while (1)
    {
    printf("Gioco su alberi (max %d turni)\n 1 gioca\n 2 alberi casuali\n 3 alberi manuali\n 9 esci\n", NUM);
    if (scanf("%d", &c) != 1 || c == 9) break;
    if (c == 2 || c == 3) { libero = 1; rT = leggi(c == 2, "Tom"); rJ = leggi(c == 2, "Jerry"); }
    if (c == 1 && rJ)
      {
      out2();
      for (n = p = 0; n <= NUM && rJ && !p; n++)
        {
        printf("-- %s turno --\n", romano[n + 1]);
        for (t = rT, j = rJ; mem[t].k != mem[j].k && (vai(t, 0) != t || vai(j, 0) != j); )
          {
          j = vai(j, mem[j].k > mem[t].k);
          if (mem[j].k != mem[t].k) t = vai(t, mem[t].k < mem[j].k);
          }
        p = mem[t].k == mem[j].k;
        if (!p) rT = ins(rT, mem[j].k);
        rJ = eli(rJ, mem[j].k);
        }
      printf("%s. Totale turni %d\n", p ? "Vince Tom" : "Vince Jerry", n);
      out2();
      }
    }
  return 0;
  }
