/* Autore: Pasquale Improta
   Esame di lab. algoritmi, appello luglio 2008
   Le funzioni sull'ABR hanno complessita' O(log n) nel caso medio e O(n) nel
   peggiore, la stampa e' sempre O(n). */
#include <stdio.h>
#include <stdlib.h>
#include <conio.h>
#include <time.h>
#define TOT 6
#define RANGE 30
#define NUM 5
#define VERO 1
#define FALSO 0

typedef struct Record { int Valore; struct Record *Sin; struct Record *Des; } Record;
typedef Record *Punt;
Punt RadTom = NULL, RadJerry = NULL;

int Inserire(Punt *P, int V)
   {
   if (*P == NULL)
      { *P = (Punt)malloc(sizeof(Record)); (*P)->Valore = V; (*P)->Sin = NULL; (*P)->Des = NULL; return VERO; }
   if (V == (*P)->Valore) return FALSO;
   if (V < (*P)->Valore) return Inserire(&((*P)->Sin), V);
   return Inserire(&((*P)->Des), V);
   }

void Eliminare(Punt *P, int V)
   {
   Punt Q = *P;
   if (Q == NULL) return;
   if (V < Q->Valore) Eliminare(&(Q->Sin), V);
   else if (V > Q->Valore) Eliminare(&(Q->Des), V);
   else if (Q->Sin == NULL) { *P = Q->Des; free(Q); }
   else if (Q->Des == NULL) { *P = Q->Sin; free(Q); }
   else
      {
      Q = Q->Des;
      while (Q->Sin != NULL) Q = Q->Sin;
      (*P)->Valore = Q->Valore;
      Eliminare(&((*P)->Des), Q->Valore);
      }
   }

void Stampare(Punt P)
   {
   if (P != NULL) { Stampare(P->Sin); printf(" %d /", P->Valore); Stampare(P->Des); }
   }

void Caricare(Punt *P, char Nome[], int Tastiera)
   {
   int I = 1, V;
   *P = NULL;
   while (I <= TOT)
      {
      if (Tastiera) { printf(" Immettere il valore %d di %s ==> ", I, Nome); scanf("%d", &V); }
      else V = rand() % RANGE + 1;
      if (V >= 1 && V <= RANGE && Inserire(P, V)) I++;
      else if (Tastiera) printf(" Dato non corretto, ripetere.\n");
      }
   }

void Giocare(void)
   {
   Punt T, J;
   int Turno = 0, Preso = FALSO, V;
   while (Turno < NUM && Preso == FALSO && RadJerry != NULL)
      {
      T = RadTom; J = RadJerry;
      while (T->Valore != J->Valore && (T->Sin || T->Des || J->Sin || J->Des))
         {
         if (J->Sin && J->Des) { if (J->Valore > T->Valore) J = J->Des; else J = J->Sin; }
         else if (J->Des) J = J->Des;
         else if (J->Sin) J = J->Sin;
         if (T->Valore == J->Valore) break;
         if (T->Sin && T->Des) { if (T->Valore > J->Valore) T = T->Sin; else T = T->Des; }
         else if (T->Des) T = T->Des;
         else if (T->Sin) T = T->Sin;
         }
      V = J->Valore;
      if (V == T->Valore)
         { Preso = VERO; printf(" Inseguimento n. %d: Tom acciuffa Jerry sul nodo %d\n", Turno + 1, V); }
      else
         { Inserire(&RadTom, V); printf(" Inseguimento n. %d: la foglia %d va a Tom\n", Turno + 1, V); Turno++; }
      Eliminare(&RadJerry, V);
      }
   printf(" VINCITORE: %s\n TURNI GIOCATI: %d\n", Preso ? "TOM" : "JERRY", Turno);
   }

int main()
   {
   int Risposta;
   srand((unsigned)time(NULL));
   do {
      printf("\n ---------- MENU' PRINCIPALE ----------\n 1 = Caricamento da tastiera\n 2 = Caricamento casuale\n");
      printf(" 3 = Esecuzione del gioco\n 4 = Stampa ordinata\n 5 = Ritorno a Windows\n ==> ");
      scanf("%d", &Risposta);
      switch (Risposta)
         {
         case 1 :
         case 2 : Caricare(&RadTom, "Tom", Risposta == 1); Caricare(&RadJerry, "Jerry", Risposta == 1); break;
         case 3 : Giocare(); break;
         case 4 : printf(" TOM:"); Stampare(RadTom); printf("\n JERRY:"); Stampare(RadJerry); printf("\n"); break;
         }
      } while (Risposta != 5);
   getch();
   return 0;
   }
