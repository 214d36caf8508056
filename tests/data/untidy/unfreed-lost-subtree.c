#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#define TOT 5
#define RANGE 12
#define NUM 8

typedef struct foglia{
        int numero;
        struct foglia *sinistra;
        struct foglia *destra;
        }foglia;
int messo;

foglia *inserimento(foglia *radice,int n)
{
     if(radice==NULL)
     {radice=(foglia*)calloc(1,sizeof(foglia)); radice->numero=n; messo=1;}
     else if(n<radice->numero) radice->sinistra=inserimento(radice->sinistra,n);
     else if(n>radice->numero) radice->destra=inserimento(radice->destra,n);
     return radice;
}
foglia *cancellazione(foglia *radice,int n)
{
     foglia *app;
     if(radice==NULL) return NULL;
     if(n<radice->numero) radice->sinistra=cancellazione(radice->sinistra,n);
     else if(n>radice->numero) radice->destra=cancellazione(radice->destra,n);
     else
     {
         //free(radice);  tolta perche' crashava
         if(radice->sinistra==NULL) return radice->destra;
         if(radice->destra==NULL) return radice->destra;
         for(app=radice->destra;app->sinistra!=NULL;) app=app->sinistra;
         radice->numero=app->numero;
         radice->destra=cancellazione(radice->destra,app->numero);
     }
     return radice;
}
void visualizza(foglia *radice)
{    if(radice!=NULL){visualizza(radice->sinistra);printf("|%d",radice->numero);visualizza(radice->destra);} }
foglia *scendi(foglia *f,int a,int b)
{
     if(f->sinistra==NULL && f->destra==NULL) return f;
     if(f->sinistra==NULL) return f->destra;
     if(f->destra==NULL) return f->sinistra;
     if(a>b) return f->destra;
     return f->sinistra;
}
foglia *tom,*jerry;
int giocare()
{
     int i,n; foglia *t,*j;
     for(i=1;i<=NUM;i++)
     {
         t=tom;j=jerry;
         while(t->numero!=j->numero && (scendi(t,0,0)!=t || scendi(j,0,0)!=j))
         {  j=scendi(j,j->numero,t->numero);
            if(t->numero!=j->numero) t=scendi(t,j->numero,t->numero); }
         n=j->numero;
         jerry=cancellazione(jerry,n);
         if(n==t->numero){printf("\nIl vincitore e' Tom");return i;}
         tom=inserimento(tom,n);
         if(jerry==NULL){printf("\nIl vincitore e' Jerry");return i;}
     }
     printf("\nIl vincitore e' Jerry");
     return NUM;
}
int main()
{
    int r,i,n;
    srand(time(NULL));
    do{
    printf("Gentile utente, digiti 1 per l'inserimento manuale, 2 per quello casuale, 0 per uscire: ");
    scanf("%d",&r);
    if(r==1||r==2){
        tom=jerry=NULL;
        for(i=0;i<TOT;i+=messo){ messo=0; n=rand()%RANGE+1;
           if(r==1){printf("Digiti l'elemento n.%d di Tom: ",i+1);scanf("%d",&n);}
           if(n>0&&n<=RANGE) tom=inserimento(tom,n); }
        for(i=0;i<TOT;i+=messo){ messo=0; n=rand()%RANGE+1;
           if(r==1){printf("Digiti l'elemento n.%d di Jerry: ",i+1);scanf("%d",&n);}
           if(n>0&&n<=RANGE) jerry=inserimento(jerry,n); }
        printf("\nTom possiede ");visualizza(tom);printf("|\nJerry possiede ");visualizza(jerry);printf("|");
        n=giocare();
        printf("\nLa partita e' durata %d turni",n);
        printf("\nTom possiede ");visualizza(tom);printf("|\nJerry possiede ");visualizza(jerry);printf("|\n\n");
    }
    }while(r!=0);
    return 0;
}
