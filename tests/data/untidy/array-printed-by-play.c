/* albero rappresentato come un heap: figli di i in 2i e 2i+1, 0 = casella vuota.
   Spreca un pò di memoria ma non servono le malloc */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#define TOT 5
#define RANGE 12
#define NUM 4
#define DIM 4096

int T[DIM], J[DIM];

int posto(int a[], int x) { int i = 1; while (a[i] && a[i] != x) i = 2*i + (x > a[i]); return i; }

void sposta(int da[], int i, int a[], int k) {
  if (!da[i]) return;
  a[k] = da[i]; sposta(da, 2*i, a, 2*k); sposta(da, 2*i+1, a, 2*k+1);
}
void azzera(int a[], int i) { if (a[i]) { a[i] = 0; azzera(a, 2*i); azzera(a, 2*i+1); } }
void cancella(int a[], int i) {
  int copia[DIM], k;
  if (a[2*i] && a[2*i+1]) { k = 2*i+1; while (a[2*k]) k *= 2; a[i] = a[k]; cancella(a, k); return; }
  memcpy(copia, a, sizeof copia);
  azzera(a, i);
  sposta(copia, copia[2*i] ? 2*i : 2*i+1, a, i);
}
void ord(int a[], int i) { if (a[i]) { ord(a, 2*i); printf("%3d", a[i]); ord(a, 2*i+1); } }
void video(char *s) { printf("\n== %s ==\nT(om)  :", s); ord(T, 1); printf("\nJ(erry):"); ord(J, 1); printf("\n"); }
void leggi(int a[], int mano) {
  int n, x;
  azzera(a, 1);
  if (mano) printf("%d numeri tra 1 e %d per %s, separati da spazio: ", TOT, RANGE, a == T ? "Tom" : "Jerry");
  for (n = 0; n < TOT;) {
    if (mano) scanf("%d", &x); else x = rand() % RANGE + 1;
    if (x >= 1 && x <= RANGE && !a[posto(a, x)]) a[posto(a, x)] = x, n++;
    else if (mano) printf("%d non lo posso usare, dammene un altro: ", x);
  }
}
int main() {
  int op, t, j, giri, fine;
  srand(time(NULL));
  do {
    printf("\n1: riempi a caso  2: riempi a mano  3: gioca  0: esci ... ");
    if (scanf("%d", &op) < 1) break;
    if (op == 1 || op == 2) leggi(T, op-1), leggi(J, op-1);
    if (op == 3) {
      if (!J[1]) { printf("riempi prima\n"); continue; }
      video("inizio");
      giri = fine = 0;
      while (!fine && giri < NUM && J[1]) {
        giri++; t = j = 1;
        while (T[t] != J[j] && T[2*t] + T[2*t+1] + J[2*j] + J[2*j+1]) {
          if (J[2*j] || J[2*j+1]) j = 2*j + (!J[2*j] || (J[2*j+1] && J[j] > T[t]));
          if (T[t] != J[j] && (T[2*t] || T[2*t+1])) t = 2*t + (!T[2*t] || (T[2*t+1] && T[t] < J[j]));
        }
        if (T[t] == J[j]) fine = 1; else T[posto(T, J[j])] = J[j];
        cancella(J, j);
      }
      printf("\n%d turni giocati su %d, vince %s\n", giri, NUM, fine ? "Tom" : "Jerry");
      video("fine");
    }
  } while (op);
  return 0;
}
