#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#define TOT 6
#define RANGE 32
#define NUM 40
/* ITIS elettronica, abituato coi PIC. 1 turno = 1 spostamento vero (chi sta fermo non conta) */
struct el { unsigned char v; struct el *l,*h; } MEM[4*TOT],*RT,*RJ,*PT,*PJ,**PP,*Q;
int top,cnt,cmd,i,val,flag;

void find(struct el **r){ PP=r; while(*PP && (*PP)->v!=val) PP = val<(*PP)->v ? &(*PP)->l : &(*PP)->h; }
void wr(struct el **r){ flag=0; if(val<1||val>RANGE) return; find(r); if(*PP) return;
                        Q=*PP=&MEM[top++]; Q->v=val; Q->l=Q->h=0; flag=1; }
void clr(){ find(&RJ); Q=*PP;
            if(!Q->l){ *PP=Q->h; return; }
            if(!Q->h){ *PP=Q->l; return; }
            for(PP=&Q->h;(*PP)->l;PP=&(*PP)->l);
            Q->v=(*PP)->v; *PP=(*PP)->h; }
void dump(struct el *p){ if(p){ dump(p->l); printf("%d,",p->v); dump(p->h); } }

int main()
{
	srand(time(0));
MENU:
	printf("\n0)STAMPA 1)CARICA RANDOM 2)CARICA MANUALE 3)START 4)USCITA\nCMD>");
	if(scanf("%d",&cmd)<1) goto FINE;
	if(cmd==0) goto STAMPA;
	if(cmd==1||cmd==2) goto CARICA;
	if(cmd==3) goto START;
	if(cmd==4) goto FINE;
	goto MENU;
CARICA:
	top=0; RT=RJ=0; i=0;
C1:	val=rand()%RANGE+1;
	if(cmd==2){ printf("%s n.%d>",i<TOT?"JERRY":"TOM",i%TOT+1); if(scanf("%d",&val)<1) goto FINE; }
	wr(i<TOT?&RJ:&RT);
	if(flag) i++; else if(cmd==2) printf("ERR\n");
	if(i<2*TOT) goto C1;
STAMPA:
	printf("\nJERRY="); dump(RJ);
	printf("\nTOM="); dump(RT); printf("\n");
	goto MENU;
START:
	cnt=0;
RESET:
	if(!RJ) goto STOP;
	PJ=RJ; PT=RT; i=0;
LOOP:
	val=PJ->v;
	if(val==PT->v){ printf("CATTURA SU %d\n",val); clr(); goto STOP; }
	if(!PJ->l&&!PJ->h&&!PT->l&&!PT->h){ clr(); wr(&RT); goto RESET; }
	if(cnt>=NUM) goto STOP;
	Q=i?PT:PJ;
	if(Q->l||Q->h){
		if(!Q->l) Q=Q->h; else if(!Q->h) Q=Q->l; else if(PJ->v>PT->v) Q=Q->h; else Q=Q->l;
		if(i) PT=Q; else PJ=Q;
		cnt++;
	}
	i^=1;
	goto LOOP;
STOP:
	printf("STOP. TURNI=%d\n",cnt);
	goto STAMPA;
FINE:
	return 0;
}
