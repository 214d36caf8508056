// esercitazione 5 - Martina e Fede
#include <stdio.h>
#include <stdlib.h>
#include <stdbool.h>
#include <time.h>

const int TOT = 9;
const int RANGE = 50;
const int NUM = 8;

struct albero {
   int dato;
   struct albero *left;
   struct albero *right;
};
typedef struct albero *tree;

bool vuoto(tree t) { return t == NULL; }
bool foglia(tree t) { return vuoto(t->left) && vuoto(t->right); }

bool presente(tree t, int d) {
   if (vuoto(t)) return false;
   return t->dato == d || presente(d < t->dato ? t->left : t->right, d);
}

tree insert(tree t, int d) {
   if (vuoto(t)) {
      t = malloc(sizeof *t);
      t->dato = d; t->left = NULL; t->right = NULL;
   } else if (d < t->dato) t->left = insert(t->left, d);
   else if (d > t->dato) t->right = insert(t->right, d);
   return t;
}

int minimo(tree t) { return vuoto(t->left) ? t->dato : minimo(t->left); }

tree rimuovi(tree t, int d) {
   if (vuoto(t)) return t;
   if (d < t->dato) t->left = rimuovi(t->left, d);
   else if (d > t->dato) t->right = rimuovi(t->right, d);
   else if (t->left && t->right) {
      t->dato = minimo(t->right);
      t->right = rimuovi(t->right, t->dato);
   } else {
      tree vecchio = t;
      t = t->left ? t->left : t->right;
      free(vecchio);
   }
   return t;
}

void dealloca(tree t) { if (t) { dealloca(t->left); dealloca(t->right); free(t); } }
void inorder(tree t) { if (t) { inorder(t->left); printf("%d -> ", t->dato); inorder(t->right); } }

void stampaTutti(char *quando, tree tom, tree jerry) {
   printf("\n~~~ %s ~~~\nTom: ", quando); inorder(tom);
   printf("fine\nJerry: "); inorder(jerry);
   printf("fine\n");
}

tree costruisci(char *nome, bool casuale) {
   tree t = NULL;
   for (int i = 1; i <= TOT; i++) {
      int d;
      bool ok;
      do {
         if (casuale) d = rand() % RANGE + 1;
         else { printf("%s, elemento n.%d: ", nome, i); if (scanf("%d", &d) != 1) exit(0); }
         ok = d > 0 && d <= RANGE && !presente(t, d);
         if (!ok && !casuale) printf("Ops! Serve un numero nuovo tra 1 e %d :(\n", RANGE);
      } while (!ok);
      t = insert(t, d);
   }
   return t;
}

void partita(tree *tom, tree *jerry) {
   int turni = 0;
   bool preso = false;
   while (!preso && !vuoto(*jerry) && turni < NUM) {
      tree t = *tom, j = *jerry;
      preso = t->dato == j->dato;
      while (!preso && !(foglia(t) && foglia(j))) {
         turni++;
         if (!foglia(j)) {
            if (vuoto(j->left) || (j->right && j->dato > t->dato)) j = j->right;
            else j = j->left;
         }
         if (j->dato != t->dato && !foglia(t)) {
            if (vuoto(t->left) || (t->right && t->dato < j->dato)) t = t->right;
            else t = t->left;
         }
         printf("Turno %d: Jerry=%d Tom=%d\n", turni, j->dato, t->dato);
         preso = t->dato == j->dato;
      }
      int d = j->dato;
      *jerry = rimuovi(*jerry, d);
      if (!preso) {
         *tom = insert(*tom, d);
         printf("Jerry perde la foglia %d, si ricomincia!\n", d);
      }
   }
   if (preso) printf("Tom ha catturato Jerry >:)\n");
   else if (vuoto(*jerry)) printf("L'albero di Jerry è vuoto :(\n");
   else printf("Turni esauriti, Jerry è salvo :D\n");
   printf("Turni giocati: %d (massimo %d)\n", turni, NUM);
}

int main(void) {
   int op;
   char r;
   srand(time(NULL));
   while (true) {
      printf("\nCiao! :)\n[1] Nuova partita\n[2] Regolamento\n[3] Esci\nCosa scegli? ");
      if (scanf("%d", &op) != 1 || op == 3) break;
      if (op == 2) printf("Jerry scappa e Tom lo insegue, ogniuno sul suo albero, per al massimo %d turni.\nSe sono sullo stesso numero vince Tom!\n", NUM);
      if (op != 1) continue;
      printf("Vuoi generare gli alberi casualmente? (s/n) ");
      if (scanf(" %c", &r) != 1) break;
      tree tom = costruisci("Tom", r == 's' || r == 'S');
      tree jerry = costruisci("Jerry", r == 's' || r == 'S');
      stampaTutti("Prima del gioco", tom, jerry);
      partita(&tom, &jerry);
      stampaTutti("Dopo il gioco", tom, jerry);
      dealloca(tom); dealloca(jerry);
   }
   printf("Alla prossima!\n");
   return 0;
}
