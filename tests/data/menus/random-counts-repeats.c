#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#define TOT 10
#define RANGE 20
#define NUM 5

typedef struct n { int dato; struct n *sin, *des; } Nodo;

Nodo *inserimento(Nodo *rad, int v){
    if(rad == NULL){
        Nodo *nuovo = malloc(sizeof(Nodo));
        nuovo->dato = v;
        nuovo->sin = nuovo->des = NULL;
        return nuovo;
    }
    if(v < rad->dato) rad->sin = inserimento(rad->sin, v);
    if(v > rad->dato) rad->des = inserimento(rad->des, v);
    return rad;
}
Nodo *massimo(Nodo *rad){ return rad->des ? massimo(rad->des) : rad; }
Nodo *rimozione(Nodo *rad, int v){
    if(v < rad->dato) rad->sin = rimozione(rad->sin, v);
    else if(v > rad->dato) rad->des = rimozione(rad->des, v);
    else if(rad->sin == NULL){ Nodo *d = rad->des; free(rad); return d; }
    else{
        rad->dato = massimo(rad->sin)->dato;
        rad->sin = rimozione(rad->sin, rad->dato);
    }
    return rad;
}
void inOrdine(Nodo *rad){
    if(rad){ inOrdine(rad->sin); printf("%d - ", rad->dato); inOrdine(rad->des); }
}
Nodo *alberoCasuale(){
    Nodo *rad = NULL;
    for(int i = 0; i < TOT; i++)
        rad = inserimento(rad, rand() % RANGE + 1);
    return rad;
}
Nodo *alberoManuale(){
    Nodo *rad = NULL;
    int visto[RANGE + 1] = {0}, v;
    for(int i = 0; i < TOT; i++){
        printf("Inserisci il %d° valore: ", i + 1);
        while(scanf("%d", &v) == 1 && (v < 1 || v > RANGE || visto[v])) printf("Non valido, reinserisci: ");
        visto[v] = 1;
        rad = inserimento(rad, v);
    }
    return rad;
}
// restituisce 1 se c'è la cattura; in *dove mette la chiave di Jerry. Costo O(h)
int corsa(Nodo *t, Nodo *j, int muoveJerry, int *dove){
    *dove = j->dato;
    if(t->dato == j->dato) return 1;
    if(!t->sin && !t->des && !j->sin && !j->des) return 0;
    if(muoveJerry){
        if(j->des && (!j->sin || j->dato > t->dato)) j = j->des;
        else if(j->sin) j = j->sin;
    }else{
        if(t->des && (!t->sin || t->dato < j->dato)) t = t->des;
        else if(t->sin) t = t->sin;
    }
    return corsa(t, j, !muoveJerry, dove);
}
int main(){
    Nodo *abrTom = NULL, *abrJerry = NULL;
    int menu, sotto, turni, esito, dove;
    srand(time(NULL));
    do{
        printf("\nCosa vuoi fare?\n\t1. Creare gli alberi\n\t2. Vedere gli alberi\n\t3. Iniziare la caccia\n\t4. Uscire\n");
        scanf("%d", &menu);
        switch(menu){
            case 1:
                printf("Come?\n\t1. A caso\n\t2. A mano\n\t3. Torna indietro\n");
                scanf("%d", &sotto);
                if(sotto == 1){ abrJerry = alberoCasuale(); abrTom = alberoCasuale(); }
                if(sotto == 2){
                    printf("Tocca a Jerry\n"); abrJerry = alberoManuale();
                    printf("Tocca a Tom\n"); abrTom = alberoManuale();
                }
                break;
            case 2:
                printf("Jerry:\n"); inOrdine(abrJerry);
                printf("fine\nTom:\n"); inOrdine(abrTom); printf("fine\n");
                break;
            case 3:
                for(turni = esito = 0; turni < NUM && !esito && abrJerry; turni++){
                    esito = corsa(abrTom, abrJerry, 1, &dove);
                    abrJerry = rimozione(abrJerry, dove);
                    if(!esito) abrTom = inserimento(abrTom, dove);
                }
                printf("%s Sono stati giocati %d turni.\n", esito ? "Tom ha preso Jerry!" : "Jerry l'ha fatta franca!", turni);
        }
    }while(menu != 4);
    return 0;
}
