#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#define TOT 8
#define RANGE 32
#define NUM 5
//#define DEBUG

typedef struct foglia{ int num; struct foglia *a_sx; struct foglia *a_dx; }ramo;
int vetTom[TOT],vetJer[TOT],pronti=0;   //tengo i numeri nei vettori cosi ogni partita riparte dagli alberi di partenza

ramo* innesta(ramo* r,int n){
	if(r==NULL){ r=(ramo*)malloc(sizeof(ramo)); r->num=n; r->a_sx=r->a_dx=NULL; return r; }
		if(n==r->num) return r;
			if(n>r->num) r->a_dx=innesta(r->a_dx,n); else r->a_sx=innesta(r->a_sx,n);
return r;
}
ramo* pota(ramo* r,int n){
	ramo *cur=r,*pad=NULL,*f;
	while(cur->num!=n){ pad=cur; if(n>cur->num) cur=cur->a_dx; else cur=cur->a_sx; }
	if(cur->a_sx!=NULL&&cur->a_dx!=NULL){
		f=cur; pad=cur; cur=cur->a_dx;
		while(cur->a_sx!=NULL){ pad=cur; cur=cur->a_sx; }
		f->num=cur->num;
	}
	if(cur->a_sx!=NULL) f=cur->a_sx; else f=cur->a_dx;
	if(pad==NULL) r=f; else if(pad->a_sx==cur) pad->a_sx=f; else pad->a_dx=f;
	free(cur);
return r;
}
void stampaIterativa(ramo* r){
	ramo* pila[2*TOT+1]; int top=0;
	while(r!=NULL||top>0){
		while(r!=NULL){ pila[top++]=r; r=r->a_sx; }
		r=pila[--top]; printf("|%d",r->num); r=r->a_dx;
	}
	printf("|\n");
}
void mescola(int v[]){
	int tutti[RANGE],i,k;
	for(i=0;i<RANGE;i++) tutti[i]=i+1;
	for(i=0;i<TOT;i++){ k=rand()%(RANGE-i); v[i]=tutti[k]; tutti[k]=tutti[RANGE-i-1]; }
}
void chiedi(int v[]){
	int i,k,buono;
	for(i=0;i<TOT;i+=buono){
		printf("v[%d]=",i); scanf("%d",&v[i]);
		buono=(v[i]>=1&&v[i]<=RANGE);
		for(k=0;k<i;k++) if(v[k]==v[i]) buono=0;
		if(!buono) printf("non va bene (ripetuto oppure non tra 1 e %d)\n",RANGE);
	}
}
void gioca(){
	ramo *T=NULL,*J=NULL,*x,*y; int i,stato=0,turni=0;
	for(i=0;i<TOT;i++){ T=innesta(T,vetTom[i]); J=innesta(J,vetJer[i]); }
	printf("Tom inizio:   "); stampaIterativa(T); printf("Jerry inizio: "); stampaIterativa(J);
	x=T;y=J;
	while(stato!=9){
#ifdef DEBUG
		printf("sono qui %d\n",stato);
#endif
		if(stato==0){ x=T; y=J; turni++; stato=1; }
		else if(x->num==y->num){ printf("PRESO!!! Vince Tom\n"); J=pota(J,y->num); stato=9; }
		else if(!x->a_sx&&!x->a_dx&&!y->a_sx&&!y->a_dx){
			T=innesta(T,y->num); J=pota(J,y->num); stato=0;
			if(J==NULL||turni==NUM){ printf("Vince Jerry\n"); stato=9; }
		}
		else if(stato==1){
			if(y->a_sx&&(!y->a_dx||y->num<=x->num)) y=y->a_sx; else if(y->a_dx) y=y->a_dx;
			stato=2;
		}else{
			if(x->a_sx&&(!x->a_dx||x->num>=y->num)) x=x->a_sx; else if(x->a_dx) x=x->a_dx;
			stato=1;
		}
	}
	printf("n. turni: %d\n",turni);
	printf("Tom fine:   "); stampaIterativa(T); printf("Jerry fine: "); stampaIterativa(J);
}
int main(){
	int sc; srand(time(NULL));
	do{
		printf("\n--MENU--\n1.Gioca\n2.Inserimento random\n3.Inserimento da tastiera\n-1.Esci\n"); fflush(stdin); scanf("%d",&sc);
		if(sc==1){ if(pronti) gioca(); else printf("fai prima l'inserimento (2 o 3)\n"); }
		if(sc==2){ mescola(vetTom); mescola(vetJer); pronti=1; }
		if(sc==3){ printf("Numeri di Tom\n"); chiedi(vetTom); printf("Numeri di Jerry\n"); chiedi(vetJer); pronti=1; }
	}while(sc!=-1);
return 0;
}
