//programma di tom e jerry
//la complessita e O(n) per tutte le funzioni
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#define TOT 8
#define RANGE 15
#define NUM 3

typedef struct nodo{
	int dato;
	struct nodo* sx;
	struct nodo* dx;
}Nodo;

Nodo* inserimento(Nodo* radice,int dato){
	if(radice==NULL){
		radice=malloc(sizeof(Nodo));
		radice->dato=dato;
		radice->sx=NULL;
		radice->dx=NULL;
	}
	else if(dato<radice->dato) radice->sx=inserimento(radice->sx,dato);
	else if(dato>radice->dato) radice->dx=inserimento(radice->dx,dato);
	return radice;
}
Nodo* rimozione(Nodo* radice,int dato){
	if(radice==NULL) return NULL;
	if(dato<radice->dato) radice->sx=rimozione(radice->sx,dato);
	else if(dato>radice->dato) radice->dx=rimozione(radice->dx,dato);
	else if(radice->sx==NULL) return radice->dx;
	else if(radice->dx==NULL) return radice->sx;
	else{
		Nodo* temp=radice->dx;
		while(temp->sx!=NULL) temp=temp->sx;
		radice->dato=temp->dato;
		radice->dx=rimozione(radice->dx,temp->dato);
	}
	return radice;
}
void stampaTom(Nodo* radice){
	if(radice!=NULL){
		stampaTom(radice->sx);
		printf("Tom %d\n",radice->dato);
		stampaTom(radice->dx);
	}
}
void stampaJerry(Nodo* radice){
	if(radice!=NULL){
		stampaJerry(radice->sx);
		printf("Jerry %d\n",radice->dato);
		stampaJerry(radice->dx);
	}
}
int main(){
	Nodo *tom=NULL,*jerry=NULL,*p1,*p2;
	int x,dato,n1=0,n2=0,i,flag,vt[RANGE+1]={0},vj[RANGE+1]={0};
	srand(time(NULL));
	do{
		printf("\n1 aggiungi un nodo a tom\n2 aggiungi un nodo a jerry\n3 riempi a caso\n4 stampa\n5 gioca\n6 esci\nscegli:");
		scanf("%d",&x);
		switch(x){
		case 1: case 2:
			printf("numero:");
			scanf("%d",&dato);
			if(dato<1||dato>RANGE) printf("numero sbagliato\n");
			else if(x==1&&n1<TOT&&!vt[dato]){tom=inserimento(tom,dato);vt[dato]=1;n1++;}
			else if(x==2&&n2<TOT&&!vj[dato]){jerry=inserimento(jerry,dato);vj[dato]=1;n2++;}
			else printf("albero pieno o numero gia messo\n");
			break;
		case 3:
			while(n1<TOT){dato=rand()%RANGE+1; if(!vt[dato]){tom=inserimento(tom,dato);vt[dato]=1;n1++;}}
			while(n2<TOT){dato=rand()%RANGE+1; if(!vj[dato]){jerry=inserimento(jerry,dato);vj[dato]=1;n2++;}}
			break;
		case 4:
			stampaTom(tom);
			stampaJerry(jerry);
			break;
		case 5:
			if(n1<TOT||n2<TOT){printf("servono %d nodi per albero\n",TOT);break;}
			flag=0;
			for(i=0;i<NUM&&flag==0&&jerry!=NULL;i++){
				p1=tom;
				p2=jerry;
				while(p1->dato!=p2->dato&&(p1->sx!=NULL||p1->dx!=NULL)&&(p2->sx!=NULL||p2->dx!=NULL)){
					if(p2->sx==NULL&&p2->dx!=NULL) p2=p2->dx;
					else if(p2->dx==NULL&&p2->sx!=NULL) p2=p2->sx;
					else if(p2->dx!=NULL) p2=p2->dato>p1->dato?p2->dx:p2->sx;
					if(p1->dato==p2->dato) break;
					if(p1->sx==NULL&&p1->dx!=NULL) p1=p1->dx;
					else if(p1->dx==NULL&&p1->sx!=NULL) p1=p1->sx;
					else if(p1->dx!=NULL) p1=p1->dato>p2->dato?p1->sx:p1->dx;
				}
				if(p1->dato==p2->dato) flag=1;
				else tom=inserimento(tom,p2->dato);
				jerry=rimozione(jerry,p2->dato);
			}
			if(flag==1) printf("tom vince con %d turni\n",i);
			else printf("jerry vince con %d turni\n",i);
		}
	}while(x!=6);
}
