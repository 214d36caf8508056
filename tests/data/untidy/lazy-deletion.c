#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#define TOT 8
#define RANGE 50
#define NUM 5
/* cancellazione "pigra": i nodi non si liberano, si spengono */
typedef struct a { int spento; int chiave; struct a *s,*d; } A;
#define VIVO(p) ((p)!=NULL && !(p)->spento)
A *tom,*jerry;
void butta(A*p){ if(p){butta(p->s);butta(p->d);free(p);} }
int agg(A**p,int k){
  if(!*p){ *p=(A*)calloc(1,sizeof(A)); (*p)->chiave=k; return 1; }
  if((*p)->chiave==k) return 0;
  return agg(k<(*p)->chiave?&(*p)->s:&(*p)->d,k);
}
void spegni(A*p){ A*q;
  if(VIVO(p->s)&&VIVO(p->d)){ q=p->d; while(VIVO(q->s)) q=q->s; p->chiave=q->chiave; spegni(q); }
  else if(VIVO(p->s)||VIVO(p->d)){ /* tiro su il figlio */
     q=VIVO(p->s)?p->s:p->d; butta(q==p->s?p->d:p->s); *p=*q; free(q); }
  else p->spento=1;
}
void righe(A*p,int*i){ if(!VIVO(p))return; righe(p->s,i); printf("  %d) %d\n",++*i,p->chiave); righe(p->d,i); }
void stampa(const char*q){ int i=0;
  printf("== Tom %s ==\n",q); righe(tom,&i); i=0;
  printf("== Jerry %s ==\n",q); righe(jerry,&i); printf("====\n"); }
int muovi(A**p,int dx){
  if(VIVO((*p)->d)&&(dx||!VIVO((*p)->s))) *p=(*p)->d;
  else if(VIVO((*p)->s)) *p=(*p)->s;
  else return 0;
  return 1; }
void crea(A**r,const char*n){ int m,i=0,k;
  butta(*r);*r=NULL;
  printf("Albero di %s: 1 manuale, 2 automatico? ",n); if(scanf("%d",&m)!=1)exit(0);
  while(i<TOT){ if(m==1){printf("n.%d = ",i+1); if(scanf("%d",&k)!=1)exit(0);} else k=rand()%RANGE+1;
    if(k>=1&&k<=RANGE&&agg(r,k)) i++; else if(m==1) puts("scartato"); } }
int main(void){ int op; srand(time(NULL));
 while(1){ puts("1. Crea il primo albero\n2. Crea il secondo albero\n3. Avvia\n4. Esci");
  if(scanf("%d",&op)!=1||op==4) break;
  if(op==2) crea(&tom,"Tom");
  if(op==1) crea(&jerry,"Jerry");
  if(op==3){ int resta=NUM,fine=0;
    if(!VIVO(tom)||!VIVO(jerry)){puts("manca un albero");continue;}
    stampa("prima");
    while(resta&&!fine&&VIVO(jerry)){ A*t=tom,*j=jerry; int mosso=1; resta--;
      while(mosso&&t->chiave!=j->chiave){ mosso=muovi(&j,j->chiave>t->chiave);
         if(t->chiave!=j->chiave) mosso+=muovi(&t,t->chiave<j->chiave); }
      if(t->chiave==j->chiave) fine=1; else agg(&tom,j->chiave);
      spegni(j); }
    printf("Vincitore: %s. Turni rimasti %d, turni fatti %d\n",fine?"Tom":"Jerry",resta,NUM-resta);
    stampa("dopo"); } }
 butta(tom);butta(jerry); return 0; }
