#include "stdio.h"
#include "stdlib.h"
#include "time.h"

typedef struct nodo_ { int etichetta; struct nodo_ *sx,*dx; } *albero;

/* versione "funzionale": le operazioni restituiscono un albero nuovo */
albero cons(int e,albero s,albero d){ albero a=malloc(sizeof(*a)); a->etichetta=e; a->sx=s; a->dx=d; return a; }
#define R(a) ((a)->etichetta)
int membro(int e,albero a){ return a==NULL?0:e==R(a)?1:membro(e,e<R(a)?a->sx:a->dx); }
albero con(int e,albero a){
 if(a==NULL) return cons(e,NULL,NULL);
 if(e==R(a)) return a;
 return e<R(a)?cons(R(a),con(e,a->sx),a->dx):cons(R(a),a->sx,con(e,a->dx));
}
int minimo(albero a){ return a->sx?minimo(a->sx):R(a); }
albero senza(int e,albero a){
 if(e<R(a)) return cons(R(a),senza(e,a->sx),a->dx);
 if(e>R(a)) return cons(R(a),a->sx,senza(e,a->dx));
 if(!a->sx) return a->dx;
 if(!a->dx) return a->sx;
 return cons(minimo(a->dx),a->sx,senza(minimo(a->dx),a->dx));
}
void scrivi(albero a){ if(a){ scrivi(a->sx); printf("<%d> ",R(a)); scrivi(a->dx); } }

/* >0 cattura su quella chiave, <0 foglia di jerry cambiata di segno */
int discesa(albero chi,albero altro,int eJerry){
 albero j=eJerry?chi:altro, t=eJerry?altro:chi;
 if(R(j)==R(t)) return R(j);
 if(!j->sx&&!j->dx&&!t->sx&&!t->dx) return -R(j);
 if(chi->sx&&chi->dx) chi=R(j)>R(t)?chi->dx:chi->sx;
 else if(chi->sx) chi=chi->sx;
 else if(chi->dx) chi=chi->dx;
 return discesa(altro,chi,!eJerry);
}
albero genera(albero a,int quanti,int range,char modo){
 int e;
 if(quanti==0) return a;
 do{
  if(modo=='c') e=1+rand()%range;
  else{ printf("etichetta (ne restano %d): ",quanti); scanf("%d",&e);
   if(e<1||e>range||membro(e,a)) printf("non valida\n"); }
 }while(e<1||e>range||membro(e,a));
 return genera(con(e,a),quanti-1,range,modo);
}
void main(){
 int TOT,RANGE,NUM,n,r; char c; albero T,J,T2,J2;
 srand(time(0));
 do{
  printf("Inserire TOT: "); scanf("%d",&TOT);
  printf("Inserire RANGE: "); scanf("%d",&RANGE);
  printf("Inserire NUM: "); scanf("%d",&NUM);
  if(TOT<1||RANGE<TOT||NUM<1) printf("Parametri incoerenti (RANGE>=TOT>0, NUM>0)\n"); else break;
 }while(!feof(stdin));
 for(;;){
  printf("\nc) partita con alberi casuali\nm) partita con alberi manuali\nu) uscita\n? ");
  if(scanf(" %c",&c)!=1||c=='u') exit(0);
  if(c!='c'&&c!='m') continue;
  if(c=='m') printf("Tocca a Tom\n");
  T2=T=genera(NULL,TOT,RANGE,c);
  if(c=='m') printf("Tocca a Jerry\n");
  J2=J=genera(NULL,TOT,RANGE,c);
  for(n=0,r=-1;r<0&&J2&&n<NUM;++n){
   r=discesa(J2,T2,1);
   J2=senza(abs(r),J2);
   if(r<0) T2=con(-r,T2);
  }
  printf("\nRIEPILOGO\nTom prima: "); scrivi(T);
  printf("\nTom dopo: "); scrivi(T2);
  printf("\nJerry prima: "); scrivi(J);
  printf("\nJerry dopo: "); scrivi(J2);
  printf("\nturni impiegati: %d\nesito: %s\n",n,r>0?"vittoria di Tom":"vittoria di Jerry");
 }
}
