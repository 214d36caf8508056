#include "tj.h"

static Tnodo *sposta(Tnodo *p, char verso, char *nome)
{
    if (!p->left && !p->right) { printf("%s resta sulla foglia %d\n", nome, p->info); return p; }
    if (!p->left) verso = 'D';
    if (!p->right) verso = 'S';
    p = (verso == 'D') ? p->right : p->left;
    printf("%s scende a %s e arriva su %d\n", nome, verso == 'D' ? "destra" : "sinistra", p->info);
    return p;
}

/* Un turno e' una discesa completa. Tom acciuffa Jerry solo dopo aver fatto
   la sua mossa: il confronto si fa alla partenza e dopo ogni coppia di mosse.
   Se Tom ha due figli e la stessa chiave di Jerry non si sposta. */
void partita(Tnodo **tom, Tnodo **jerry)
{
    int turno = 0, x, preso = 0;
    Tnodo *t, *j;
    while (turno < NUM && *jerry != NULL && !preso) {
        printf("\n* TURNO %d *\n", ++turno);
        t = *tom; j = *jerry;
        while (t->info != j->info && (t->left || t->right || j->left || j->right)) {
            j = sposta(j, j->info > t->info ? 'D' : 'S', "Jerry");
            if (t->info != j->info || !t->left || !t->right)
                t = sposta(t, t->info > j->info ? 'S' : 'D', "Tom");
        }
        x = j->info;
        preso = (t->info == x);
        abr_delete(jerry, x);
        if (!preso) abr_insert(tom, x);
    }
    printf("\n%s\nTotale turni: %d\n", preso ? "TOM LO ACCIUFFA!" : "JERRY E' SALVO!", turno);
}
