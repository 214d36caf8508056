#include <stdio.h>
#include <stdlib.h>
#include <conio.h>
#include <time.h>
#define TOT 6
#define RANGE 30
#define NUM 3
typedef struct albero{
	int val;
	struct albero *sinistro;
	struct albero *destro;
}albero;
albero *T,*J;
int doppio;

albero* ins(albero *a,int n){
	if(a==NULL){
		a=(albero*)malloc(sizeof(albero));
		a->val=n; a->sinistro=NULL; a->destro=NULL;
	}
	else if(n==a->val) doppio=1;
	else if(n<a->val) a->sinistro=ins(a->sinistro,n);
	else a->destro=ins(a->destro,n);
	return a;
}
albero* elimina(albero *a,int n){
	albero *p;
	if(a==NULL) return NULL;
	if(n<a->val) a->sinistro=elimina(a->sinistro,n);
	else if(n>a->val) a->destro=elimina(a->destro,n);
	else{
		if(a->sinistro==NULL) return a->destro;
		if(a->destro==NULL) return a->sinistro;
		p=a->destro;
		while(p->sinistro!=NULL) p=p->sinistro;
		a->val=p->val;
		a->destro=elimina(a->destro,n);
	}
	return a;
}
void visita(albero *a){
	if(a!=NULL){
		visita(a->sinistro);
		printf("[%d]",a->val);
		visita(a->destro);
	}
}
albero* crea(int m){
	albero *a=NULL;
	int i,n;
	for(i=0;i<TOT;i++){
		doppio=0;
		if(m==1){ printf("dammi un numero (1-%d) ",RANGE); scanf("%d",&n); }
		else n=1+rand()%RANGE;
		if(n>0 && n<=RANGE) a=ins(a,n); else doppio=1;
		if(doppio==1){ i--; if(m==1) printf("NON VA BENE!!\n"); }
	}
	return a;
}
//la complessita e' logaritmica perche' l'albero e' binario
void gioco(){
	albero *t,*j;
	int i,n;
	for(i=1;i<=NUM;i++){
		t=T; j=J;
		while(t->val!=j->val){
			if(t->sinistro==NULL && t->destro==NULL && j->sinistro==NULL && j->destro==NULL) break;
			if(j->sinistro!=NULL && (j->destro==NULL || j->val<t->val)) j=j->sinistro;
			else if(j->destro!=NULL) j=j->destro;
			if(t->val==j->val) break;
			if(t->sinistro!=NULL && (t->destro==NULL || t->val>j->val)) t=t->sinistro;
			else if(t->destro!=NULL) t=t->destro;
		}
		n=j->val;
		if(t->val==n){
			J=elimina(J,n);
			printf("TOM HA VINTO!!! turni fatti %d\n",i);
			return;
		}
		J=elimina(J,n);
		T=ins(T,n);
		if(J==NULL){ i++; break; }
	}
	printf("HA VINTO JERRY!!! turni fatti %d\n",i-1);
}
int main(){
	int s=0,m;
	srand(time(0));
	while(s!=4){
		system("cls");
		printf("*******TOM & JERRY*******\n1-CREA ALBERI\n2-GIOCA\n3-VISUALIZZA\n4-ESCI\n");
		scanf("%d",&s);
		if(s==1){
			printf("premi 1 per inserire a mano, 2 per random ");
			scanf("%d",&m);
			printf("TOM\n"); T=crea(m);
			printf("JERRY\n"); J=crea(m);
		}
		if(s==2){ if(J==NULL) printf("alberi vuoti\n"); else gioco(); }
		if(s==3){ printf("TOM: "); visita(T); printf("\nJERRY: "); visita(J); printf("\n"); }
		getch();
	}
	return 0;
}
