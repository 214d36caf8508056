/*
  Name: Tom e Jerry
  Copyright:
  Description: esercizio sugli ABR, laboratorio di algoritmi
*/
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

struct abr { int chiave; struct abr *sx, *dx; };
int TOT, RANGE, NUM, inseriti;

struct abr *inserisciABR(struct abr *T, int k)
{
   if (T == NULL) {
      T = (struct abr *) malloc(sizeof(struct abr));
      T->chiave = k; T->sx = NULL; T->dx = NULL;
      inseriti++;
   }
   else if (T->chiave < k) T->dx = inserisciABR(T->dx, k);
   else if (T->chiave > k) T->sx = inserisciABR(T->sx, k);
   return T;
}

struct abr *staccaMin(struct abr *T, struct abr *P)
{
   if (T->sx != NULL) return staccaMin(T->sx, T);
   if (T == P->sx) P->sx = T->dx; else P->dx = T->dx;
   return T;
}

struct abr *cancellaABR(struct abr *T, int k)
{
   struct abr *nodo = T;
   if (T == NULL) return T;
   if (T->chiave < k) T->dx = cancellaABR(T->dx, k);
   else if (T->chiave > k) T->sx = cancellaABR(T->sx, k);
   else {
      if (T->dx == NULL) T = T->sx;
      else if (T->sx == NULL) T = T->dx;
      else { nodo = staccaMin(T->dx, T); T->chiave = nodo->chiave; }
      free(nodo);
   }
   return T;
}

void preOrder(struct abr *T)
{
   if (T != NULL) { printf("%d  ", T->chiave); preOrder(T->sx); preOrder(T->dx); }
}

void inOrder(struct abr *T)
{
   if (T != NULL) { inOrder(T->sx); printf("%d  ", T->chiave); preOrder(T->dx); }
}

struct abr *creaABR(int tipo)
{
   struct abr *T = NULL;
   int k;
   inseriti = 0;
   while (inseriti < TOT) {
      if (tipo == 2) { printf("Chiave: "); scanf("%d", &k); } else k = rand() % RANGE + 1;
      if (k > 0 && k <= RANGE) T = inserisciABR(T, k);
   }
   return T;
}

/* tocca: 0 = Jerry, 1 = Tom. Ritorna la chiave di Jerry, negativa se e' scappato */
int corsa(struct abr *T, struct abr *J, int tocca)
{
   if (T->chiave == J->chiave) return J->chiave;
   if (!T->sx && !T->dx && !J->sx && !J->dx) return -J->chiave;
   if (tocca == 0) {
      if (J->dx && (!J->sx || J->chiave > T->chiave)) return corsa(T, J->dx, 1);
      return corsa(T, J->sx ? J->sx : J, 1);
   }
   if (T->sx && (!T->dx || T->chiave > J->chiave)) return corsa(T->sx, J, 0);
   return corsa(T->dx ? T->dx : T, J, 0);
}

int main(int argc, char *argv[])
{
   struct abr *Tom = NULL, *Jerry = NULL;
   int risp, k, turni;
   TOT = 7; RANGE = 50; NUM = 3;
   srand(time(NULL));
   do {
      printf("\n\nDigitare:\n 1 per la creazione random\n 2 per la creazione manuale\n 3 per giocare\n 4 per la stampa in ordine\n 5 per uscire\n");
      scanf("%d", &risp);
      if (risp == 1 || risp == 2) {
         printf("Creo l'ABR di Tom\n");   Tom = creaABR(risp);
         printf("Creo l'ABR di Jerry\n"); Jerry = creaABR(risp);
      }
      if (risp == 3) {
         for (turni = 0, k = -1; turni < NUM && k < 0 && Jerry; turni++) {
            k = corsa(Tom, Jerry, 0);
            Jerry = cancellaABR(Jerry, abs(k));
            if (k < 0) Tom = inserisciABR(Tom, -k);
         }
         printf("Dopo %d turni Tom %s Jerry", turni, k > 0 ? "ha acciuffato" : "non ha acciuffato");
      }
      if (risp == 4) {
         printf("L'ABR di Tom contiene: "); inOrder(Tom);
         printf("\nL'ABR di Jerry contiene: "); inOrder(Jerry);
      }
   } while (risp != 5);
   system("PAUSE");
   return 0;
}
