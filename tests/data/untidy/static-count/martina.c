#include "libreria.h"

static int muovi (tree **posizione, int a_destra)
{
    tree *prima = a_destra ? (*posizione)->right : (*posizione)->left;
    tree *seconda = a_destra ? (*posizione)->left : (*posizione)->right;

    if (prima == NULL && seconda == NULL)
        return 0;
    *posizione = prima != NULL ? prima : seconda;
    return 1;
}

/* gioca un turno e poi richiama se stessa; restituisce i turni giocati */
int gioca_turno (tree **albero_tom, tree **albero_jerry)
{
    static int turni = 0;
    tree *tom = *albero_tom, *jerry = *albero_jerry;
    int mosse = 1, valore;

    turni++;
    while (mosse > 0 && tom->info != jerry->info)
    {
        mosse = muovi (&jerry, jerry->info > tom->info);
        if (tom->info != jerry->info)
            mosse += muovi (&tom, tom->info < jerry->info);
    }
    valore = jerry->info;
    *albero_jerry = delNodo (*albero_jerry, valore);
    if (valore == tom->info)
    {
        printf ("Tom acchiappa Jerry sul nodo %d :(\n", valore);
        return turni;
    }
    *albero_tom = addNodo (*albero_tom, valore);
    if (turni >= NUM || *albero_jerry == NULL)
    {
        printf ("Jerry si salva :)\n");
        return turni;
    }
    return gioca_turno (albero_tom, albero_jerry);
}
