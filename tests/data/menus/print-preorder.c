/***********************************************
 * Corso di Laboratorio di Algoritmi 2007/08   *
 * Studenti: Anna Sorrentino, Valeria Greco    *
 ***********************************************/
#include <stdio.h>
#include <stdlib.h>
#include <malloc.h>
#include <time.h>
#define TOT 7
#define RANGE 25
#define NUM 5

typedef struct albero { int inforadice; struct albero *sinistro, *destro; } albero;

int vuoto(albero *a) { return a == NULL; }
int e_foglia(albero *a) { return vuoto(a->sinistro) && vuoto(a->destro); }

/* Complessita' lineare nell'altezza */
int esiste(albero *a, int e)
{
    if (vuoto(a)) return 0;
    if (e == a->inforadice) return 1;
    return e < a->inforadice ? esiste(a->sinistro, e) : esiste(a->destro, e);
}
/* Complessita' lineare nell'altezza */
albero *inserisci_nodo(albero *a, int e)
{
    if (vuoto(a)) { a = (albero *)calloc(1, sizeof(albero)); a->inforadice = e; }
    else if (e < a->inforadice) a->sinistro = inserisci_nodo(a->sinistro, e);
    else if (e > a->inforadice) a->destro = inserisci_nodo(a->destro, e);
    return a;
}
int minimo(albero *a) { return vuoto(a->sinistro) ? a->inforadice : minimo(a->sinistro); }

/* Complessita' lineare nell'altezza */
albero *cancella_nodo(albero *a, int e)
{
    albero *figlio;
    if (vuoto(a)) return a;
    if (e < a->inforadice) a->sinistro = cancella_nodo(a->sinistro, e);
    else if (e > a->inforadice) a->destro = cancella_nodo(a->destro, e);
    else if (vuoto(a->sinistro) || vuoto(a->destro)) {
        figlio = vuoto(a->sinistro) ? a->destro : a->sinistro;
        free(a);
        return figlio;
    } else {
        a->inforadice = minimo(a->destro);
        a->destro = cancella_nodo(a->destro, a->inforadice);
    }
    return a;
}
/* Complessita' lineare nel numero dei nodi */
void stampa_in_ordine(albero *a)
{
    if (!vuoto(a)) {
        printf("%d; ", a->inforadice);
        stampa_in_ordine(a->sinistro);
        stampa_in_ordine(a->destro);
    }
}
albero *mossa_jerry(albero *j, int tom)
{
    if (e_foglia(j)) return j;
    if (vuoto(j->sinistro)) return j->destro;
    if (vuoto(j->destro)) return j->sinistro;
    return j->inforadice > tom ? j->destro : j->sinistro;
}
albero *mossa_tom(albero *t, int jerry)
{
    if (e_foglia(t) || t->inforadice == jerry) return t;
    if (vuoto(t->sinistro)) return t->destro;
    if (vuoto(t->destro)) return t->sinistro;
    return t->inforadice > jerry ? t->sinistro : t->destro;
}
albero *costruisci(char modo)
{
    albero *a = NULL;
    int i, e;
    for (i = 1; i <= TOT; i++) {
        do {
            if (modo == 'b') { printf("Elemento %d (non ripetuto, max %d): ", i, RANGE); scanf("%d", &e); }
            else e = 1 + rand() % RANGE;
        } while (e < 1 || e > RANGE || esiste(a, e));
        a = inserisci_nodo(a, e);
    }
    return a;
}
int main()
{
    albero *T = NULL, *J = NULL, *t, *j;
    char voce[20];
    int turni, vittoria, e;
    srand(time(NULL));
    printf("Benvenuto nel gioco di Tom e Jerry!\n");
    do {
        printf("\na) Generazione casuale\nb) Inserimento manuale\nc) Stampa in ordine\nd) Inizia il gioco\ne) Termina\nEffettua la tua scelta: ");
        scanf("%19s", voce);
        switch (voce[0]) {
        case 'a': case 'b':
            printf("Costruzione dell'albero di Tom\n"); T = costruisci(voce[0]);
            printf("Costruzione dell'albero di Jerry\n"); J = costruisci(voce[0]);
            break;
        case 'c':
            printf("L'albero di Tom contiene: "); stampa_in_ordine(T);
            printf("\nL'albero di Jerry contiene: "); stampa_in_ordine(J);
            break;
        case 'd':
            for (turni = 0, vittoria = 0; turni < NUM && !vittoria && !vuoto(J); turni++) {
                t = T; j = J;
                while (t->inforadice != j->inforadice && !(e_foglia(t) && e_foglia(j))) {
                    j = mossa_jerry(j, t->inforadice);
                    t = mossa_tom(t, j->inforadice);
                }
                e = j->inforadice;
                if (e == t->inforadice) vittoria = 1; else T = inserisci_nodo(T, e);
                J = cancella_nodo(J, e);
            }
            printf("Il gioco e' durato %d turni e Tom %sha acciuffato Jerry.\n", turni, vittoria ? "" : "non ");
        }
    } while (voce[0] != 'e');
    system("PAUSE");
    return 0;
}
