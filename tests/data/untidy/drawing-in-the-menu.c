#include <stdio.h>
#include <stdlib.h>
#include <ctype.h>
#include <time.h>
#include <conio.h>

#define TOT 7
#define RANGE 35
#define NUM 5

typedef struct elemento {
        int etichetta;
        struct elemento *ramo_sx;
        struct elemento *ramo_dx;
} ELEMENTO;
typedef struct { ELEMENTO *cima; int quanti; } ALBERO;

void pulisci_buffer(){ int c; while((c=getchar())!='\n' && c!=EOF); }

ELEMENTO *agg(ALBERO *a, ELEMENTO *e, int n){
         if(e==NULL){ e=(ELEMENTO*)malloc(sizeof(ELEMENTO)); e->etichetta=n; e->ramo_sx=e->ramo_dx=NULL; a->quanti++; }
         else if(n>e->etichetta) e->ramo_dx=agg(a,e->ramo_dx,n);
         else if(n<e->etichetta) e->ramo_sx=agg(a,e->ramo_sx,n);
         return e;
}
ELEMENTO *tog(ELEMENTO *e, int n){
         ELEMENTO *app;
         if(n>e->etichetta) e->ramo_dx=tog(e->ramo_dx,n);
         else if(n<e->etichetta) e->ramo_sx=tog(e->ramo_sx,n);
         else if(e->ramo_sx==NULL && e->ramo_dx==NULL){ free(e); e=NULL; }      /*caso 1*/
         else if(e->ramo_sx==NULL){ app=e; e=e->ramo_dx; free(app); }           /*caso 2*/
         else if(e->ramo_dx==NULL){ app=e; e=e->ramo_sx; free(app); }
         else { app=e->ramo_dx;                                                 /*caso 3*/
                while(app->ramo_sx!=NULL) app=app->ramo_sx;
                e->etichetta=app->etichetta; e->ramo_dx=tog(e->ramo_dx,e->etichetta); }
         return e;
}
void crescente(ELEMENTO *e){ if(e){ crescente(e->ramo_sx); printf("<%d>",e->etichetta); crescente(e->ramo_dx);} }
void disegna(ELEMENTO *e,int liv){ if(e){ disegna(e->ramo_dx,liv+1); printf("%*d\n",4*liv+4,e->etichetta); disegna(e->ramo_sx,liv+1);} }
void resoconto(ALBERO t,ALBERO j){
     printf("\nTom ha %d nodi: ",t.quanti); crescente(t.cima);
     printf("\nJerry ha %d nodi: ",j.quanti); crescente(j.cima); printf("\n");
}
void prepara(ALBERO *a,char *nome,char modo){
     int n,prima;
     a->cima=NULL; a->quanti=0;
     while(a->quanti<TOT){
          prima=a->quanti;
          if(modo=='A') n=rand()%RANGE+1;
          else { printf("Digitare un valore per l'albero di %s: ",nome); n=0; if(scanf("%d",&n)==EOF) exit(1); pulisci_buffer(); }
          if(n>=1 && n<=RANGE) a->cima=agg(a,a->cima,n);
          if(prima==a->quanti && modo=='B') printf("\aAttenzione! Valore ripetuto o fuori dall'intervallo\n");
     }
}
ELEMENTO *prossimo(ELEMENTO *e,int j,int t){
         if(e->ramo_sx && e->ramo_dx) return j>t ? e->ramo_dx : e->ramo_sx;
         if(e->ramo_dx) return e->ramo_dx;
         if(e->ramo_sx) return e->ramo_sx;
         return e;
}
int main(){
    ALBERO tom={NULL,0},jerry={NULL,0};
    ELEMENTO *t,*j,*vt,*vj;
    int tasto,turno,mangiato;
    srand(time(NULL));
    do{
       printf("\n A) Riempimento automatico\n B) Riempimento manuale\n C) Disegna gli alberi\n D) Gioca\n E) Esci\n\n Effettua una scielta: ");
       tasto=toupper(getchar()); if(tasto!='\n') pulisci_buffer();
       switch(tasto){
          case 'A': case 'B': prepara(&tom,"Tom",tasto); prepara(&jerry,"Jerry",tasto); printf("Fatto.\n"); break;
          case 'C': disegna(tom.cima,0); printf("----------\n"); disegna(jerry.cima,0); break;
          case 'D': if(jerry.quanti==0){ printf("Impossibile giocare\n"); break; }
               resoconto(tom,jerry);
               for(turno=mangiato=0; turno<NUM && jerry.quanti>0 && !mangiato; turno++){
                   t=tom.cima; j=jerry.cima;
                   do{ vt=t; vj=j;   /*se nessuno si muove sono due foglie*/
                       if(t->etichetta!=j->etichetta) j=prossimo(j,j->etichetta,t->etichetta);
                       if(t->etichetta!=j->etichetta) t=prossimo(t,j->etichetta,t->etichetta);
                   }while(vt!=t || vj!=j);
                   printf("Turno %d: Tom si ferma su %d e Jerry su %d\n",turno+1,t->etichetta,j->etichetta);
                   if(t->etichetta==j->etichetta) mangiato=1; else tom.cima=agg(&tom,tom.cima,j->etichetta);
                   jerry.cima=tog(jerry.cima,j->etichetta); jerry.quanti--;
               }
               printf("%s\nTurni totali: %d\n",mangiato?"Tom si e' mangiato Jerry":"Jerry e' salvo e vince",turno);
               resoconto(tom,jerry);
       }
    }while(tasto!='E' && tasto!=EOF);
    getch();
    return 0;
}
