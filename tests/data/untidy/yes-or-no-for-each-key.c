#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#define TOT 5
#define RANGE 15
#define NUM 6
#define NUM2 100

typedef struct nd{ int c; struct nd *l,*r; }nd;
nd *pippo,*pluto; //pippo=tom pluto=jerry
nd *pt,*pj;

nd* inserisci2(nd*r,int c){
  nd*p=r,*nu;
  while(p){
    if(c==p->c) return r;
    if(c<p->c&&p->l) p=p->l;
    else if(c>p->c&&p->r) p=p->r;
    else break;
  }
  nu=malloc(sizeof(nd)); nu->c=c; nu->l=0; nu->r=0;
  if(!r) return nu;
  if(c<p->c) p->l=nu; else p->r=nu;
  return r;
} // O(h)

/* vecchia versione
nd* inserisci(nd*r,int c){
  if(!r) return nuovo(c);
  ...
}*/

nd* leva(nd*r,int c){
  nd*s;
  if(!r) return 0;
    if(c<r->c) r->l=leva(r->l,c);
      else if(c>r->c) r->r=leva(r->r,c);
  else{
  if(!r->l) return r->r;
  if(!r->r) return r->l;
  s=r->r; while(s->l) s=s->l;
  r->c=s->c; r->r=leva(r->r,s->c);
  }
  return r;
} // O(h)

void st(nd*r){ if(r){ st(r->l); printf("%d.. ",r->c); st(r->r);} } // O(n)

void muovij(){ if(pj->l&&pj->r){ if(pj->c>pt->c) pj=pj->r; else pj=pj->l; } else if(pj->l) pj=pj->l; else if(pj->r) pj=pj->r; }
void muovit(){ if(pt->l&&pt->r){ if(pt->c<pj->c) pt=pt->r; else pt=pt->l; } else if(pt->l) pt=pt->l; else if(pt->r) pt=pt->r; }

int vai(){
  pt=pippo; pj=pluto;
ancora:
  if(pt->c==pj->c) goto preso;
  if(!pt->l&&!pt->r&&!pj->l&&!pj->r){
      pluto=leva(pluto,pj->c);
      pippo=inserisci2(pippo,pj->c);
      return 0;
  }
  muovij();
  //printf("qui %d\n",pj->c);
  if(pt->c==pj->c) goto preso;
  muovit();
  printf("[debug] t=%d j=%d\n",pt->c,pj->c);
  goto ancora;
preso:
  pluto=leva(pluto,pj->c);
  return 1;
} // O(h)

nd* fai(int m){
  int v[TOT],i,k; char z; nd*r=0;
  for(i=0;i<TOT;i++){
    if(m){
      printf("valore? "); scanf("%d",&v[i]);
      printf("va bene? [y/n] "); scanf(" %c",&z);
      if(z=='n'){i--;continue;}
    } else v[i]=rand()%RANGE+1;
    for(k=0;k<i&&v[k]!=v[i];k++);
    if(k<i||v[i]<1||v[i]>RANGE) i--;
  }
  for(i=0;i<TOT;i++) r=inserisci2(r,v[i]);
  return r;
} // O(n^2)

int main(){
  int q,w,e;
  srand(time(NULL));
  do{
    printf("\nmenu\n1 gioca\n2 stampa\n3 riempi random\n4 riempi tu\n0 ciao\n");
    scanf("%d",&q);
    if(q==3){ pippo=fai(0); pluto=fai(0); }
    if(q==4){ printf("prima jerry\n"); pluto=fai(1); printf("ora tom\n"); pippo=fai(1); }
    if(q==2){ printf("jerry ha: "); st(pluto); printf("\ntom ha: "); st(pippo); printf("\n"); }
    if(q==1){
      e=0;
      for(w=1;w<=NUM&&pluto&&!e;w++) e=vai();
      printf(e?"beccato\n":"niente da fare per tom\n");
      printf("ci sono voluti %d turni\n",w-1);
    }
  }while(q);
  printf("ciao\n");
}
