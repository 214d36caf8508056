#include <stdio.h>
#include <stdlib.h>
#include <time.h>
//valori di defoult, si cambiano dalle impostazioni
int tot=5,range=20,num=4,commento=1;
typedef struct ramo{int et;struct ramo *s,*d;}ramo;
ramo *aT,*aJ;

int chiedi(){int x,c; while(scanf("%d",&x)!=1){ while((c=getchar())!='\n') if(c==EOF) exit(0); printf("Un numero per favore: ");} return x;}
int innesta(ramo **r,int e){
	ramo *c=*r,*p=NULL,*n;
	for(;c;c=e<c->et?c->s:c->d){ if(c->et==e)return 0; p=c; }
	n=malloc(sizeof*n);n->et=e;n->s=n->d=0;
	if(!p)*r=n;else if(e<p->et)p->s=n;else p->d=n;
	return 1;
}
void pota(ramo **r,int e){
	ramo *c=*r,*p=NULL,*f;
	while(c->et!=e){p=c;c=e<c->et?c->s:c->d;}
	if(c->s&&c->d){ f=c;p=c;c=c->d; while(c->s){p=c;c=c->s;} f->et=c->et; }
	f=c->s?c->s:c->d;
	if(!p)*r=f;else if(p->s==c)p->s=f;else p->d=f;
	free(c);
}
void abbatti(ramo **r){ if(*r){abbatti(&(*r)->s);abbatti(&(*r)->d);free(*r);*r=NULL;} }
void ord(ramo *r){ if(r){ord(r->s);printf("(%d) ",r->et);ord(r->d);} }
void disegna(ramo *r,int l){ if(r){disegna(r->d,l+1);printf("%*s%d\n",4*l,"",r->et);disegna(r->s,l+1);} }
void due(){printf("Chiavi di Tom..... ");ord(aT);printf("\nChiavi di Jerry... ");ord(aJ);printf("\n");}
void menuAlberi(){
	int s,i,g,e;
	for(;;){
		printf("\n-- GESTIONE ALBERI --\n1> Riempi casualmente\n2> Riempi da tastiera\n3> Disegna\n0> Torna indietro\n: ");
		s=chiedi(); if(s==0)return;
		if(s==3){disegna(aT,0);puts("--------");disegna(aJ,0);}
		if(s!=1&&s!=2)continue;
		abbatti(&aT);abbatti(&aJ);
		for(g=0;g<2;g++)for(i=0;i<tot;){
			if(s==2){printf("Chiave per %s: ",g?"Jerry":"Tom");e=chiedi();}else e=rand()%range+1;
			if(e>=1&&e<=range&&innesta(g?&aJ:&aT,e))i++;else if(s==2)puts("Ripetuta o fuori dall intervallo");
		}
		puts("Alberi riempiti con sucesso");
	}
}
void partita(){
	int n=0,e;ramo *t,*j;
	puts("\nPRIMA:");due();
	ricomincia:
	n++;t=aT;j=aJ;
	while(t->et!=j->et){
		if(!t->s&&!t->d&&!j->s&&!j->d){
			e=j->et;pota(&aJ,e);innesta(&aT,e);
			if(aJ&&n<num)goto ricomincia;
			puts("Jerry e' riuscito a scappare e vince");goto fine;}
		if(j->d&&(j->et>t->et||!j->s))j=j->d;else if(j->s)j=j->s;
		if(j->et!=t->et){ if(t->d&&(t->et<j->et||!t->s))t=t->d;else if(t->s)t=t->s; }
		if(commento)printf("  (turno %d) J in %d, T in %d\n",n,j->et,t->et);
	}
	puts("Tom acchiappa Jerry e vince");pota(&aJ,j->et);
	fine:
	printf("Totale turni: %d\nDOPO:\n",n);due();
}
int main(){
	char c; srand(time(NULL));
	while(1){
		printf("\n-- MENU PRINCIPALE (TOT=%d RANGE=%d NUM=%d) --\n1> Gestione alberi\n2> Nuova partita\n3> Impostazioni\n0> Esci\n: ",tot,range,num);
		switch(chiedi()){
		case 1:menuAlberi();break;
		case 2:if(aJ)partita();else puts("Vai prima in gestione alberi");break;
		case 3:do{printf("TOT: ");tot=chiedi();printf("RANGE: ");range=chiedi();printf("NUM: ");num=chiedi();}while(tot<1||range<tot||num<1);
			abbatti(&aT);abbatti(&aJ);break;
		case 0:printf("Sei sicuro di voler uscire? (s/n) ");if(scanf(" %c",&c)!=1||c=='s'||c=='S')return 0;
		}
	}
}
