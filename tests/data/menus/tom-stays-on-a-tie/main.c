#include <time.h>
#include "tj.h"

static void sottomenu(Tnodo **t)
{
    int modo, n = 0, x;
    do { printf("  1 - Casuale\n  2 - Manuale\n  Modalita': "); scanf("%d", &modo); } while (modo != 1 && modo != 2);
    while (*t) abr_delete(t, (*t)->info);
    while (n < TOT) {
        if (modo == 1) x = rand() % RANGE + 1;
        else { printf("  Intero n.%d: ", n + 1); scanf("%d", &x); }
        if (x >= 1 && x <= RANGE && abr_insert(t, x)) n++;
        else if (modo == 2) printf("  Attenzione: solo interi distinti tra 1 e %d\n", RANGE);
    }
}

int main(void)
{
    Tnodo *tom = NULL, *jerry = NULL;
    int s;
    srand(time(NULL));
    do {
        printf("\n1 - Riempi l'albero di Tom\n2 - Riempi l'albero di Jerry\n3 - Stampa\n4 - Gioca\n0 - Esci\nSelezione: ");
        scanf("%d", &s);
        if (s == 1) sottomenu(&tom);
        else if (s == 2) sottomenu(&jerry);
        else if (s == 3) { puts("Tom"); abr_print(tom); puts("Jerry"); abr_print(jerry); }
        else if (s == 4 && tom && jerry) partita(&tom, &jerry);
        else if (s == 4) puts("Manca almeno un albero.");
    } while (s);
    system("PAUSE");
    return 0;
}
