#include<stdio.h>
#include<stdlib.h>
#include<string.h>
#include<time.h>
#include<math.h>
#define TOT 12
#define RANGE 100
#define NUM 9

typedef struct Node{ int val; struct Node* l; struct Node* r; }Node;
typedef struct Ev{ int turno,chiave; struct Ev* next; }Ev;   // lista per il riepilogo
typedef struct{ Node* head; }Albero;  // head e' un nodo finto con val 0, la radice vera e' head->r

Albero init(){ Albero a; a.head=calloc(1,sizeof(Node)); return a; }
Node* padreDi(Albero a,int v){ Node *p=a.head,*c=p->r; while(c&&c->val!=v){ p=c; c=v<c->val?c->l:c->r; } return p; }
int push(Albero a,int v){
    Node* p=padreDi(a,v); if(v<p->val?p->l:p->r) return 0;
    Node* n=calloc(1,sizeof(Node)); n->val=v;
    if(v<p->val) p->l=n; else p->r=n;
    return 1;
}
void pop(Albero a,int v){
    Node *p=padreDi(a,v),*c=v<p->val?p->l:p->r;
    if(c->l&&c->r){ Node* s=c->r; while(s->l) s=s->l; int sv=s->val; pop(a,sv); c->val=sv; return; }
    if(p->l==c) p->l=c->l?c->l:c->r; else p->r=c->l?c->l:c->r;
    free(c);
}
void toStr(Node* n,char* s){ if(!n) return; toStr(n->l,s); sprintf(s+strlen(s),"%d ",n->val); toStr(n->r,s); }
void print(Albero t,Albero j){ char a[500]="",b[500]=""; toStr(t.head->r,a); toStr(j.head->r,b);
    printf("Albero Tom (in-order):\n  %s\nAlbero Jerry (in-order):\n  %s\n",a,*b?b:"albero vuoto"); }
void daRiga(Albero a,char* chi){
    int n=0; char buf[512];
    while(n<TOT){
        printf("Scrivi %d numeri (1-%d) per %s, anche sulla stessa riga: ",TOT-n,RANGE,chi);
        if(scanf(" %511[^\n]",buf)!=1) exit(0);
        for(char* k=strtok(buf," ,;\t");k&&n<TOT;k=strtok(NULL," ,;\t")){
            int v=atoi(k);
            if(v>=1&&v<=RANGE&&push(a,v)) n++; else printf("salto %s (doppione o fuori range)\n",k);
        }
    }
}
Node* step(Node* n,int vj,int vt){ if(!n->l) return n->r?n->r:n; if(!n->r) return n->l; return vj>vt?n->r:n->l; }
void game(Albero T,Albero J){
    Ev *lista=NULL,**coda=&lista; int n=0,dove=0;
    printf("\n>>> PRIMA DI GIOCARE\n"); print(T,J);
    while(n<NUM&&J.head->r&&!dove){
        Node *t=T.head->r,*j=J.head->r; n++;
        while(t->val!=j->val&&(t->l||t->r||j->l||j->r)){
            j=step(j,j->val,t->val);
            if(j->val!=t->val) t=step(t,j->val,t->val);
        }
        int v=j->val;
        if(v==t->val) dove=v;
        else{ push(T,v); *coda=calloc(1,sizeof(Ev)); (*coda)->turno=n; (*coda)->chiave=v; coda=&(*coda)->next; }
        pop(J,v);
    }
    printf("\n>>> DOPO AVER GIOCATO\n"); print(T,J);
    printf("\nRiepilogo:\n");
    for(;lista;lista=lista->next) printf(" - al turno %d ceduta la foglia %d\n",lista->turno,lista->chiave);
    if(dove) printf("Jerry catturato alla chiave %d, vince Tom\n",dove); else printf("Nessuna cattura, vince Jerry\n");
    printf("Turni totali = %d (massimo %d)\n",n,NUM);
}
int main(){
    Albero T=init(),J=init(); int c; srand(time(NULL));
    do{
        printf("\n1. Gioca\n2. Riempi gli alberi (random)\n3. Riempi gli alberi (da input)\n4. Stampa\n-1. Esci\nInserisci comando: ");
        if(scanf("%d",&c)!=1) break;
        if(c==2||c==3){ T=init(); J=init(); }
        switch(c){
            case 1: if(J.head->r) game(T,J); else printf("Prima usa il comando 2 o 3\n"); break;
            case 2: for(int n=0;n<TOT;n+=push(T,rand()%RANGE+1));
                    for(int n=0;n<TOT;n+=push(J,rand()%RANGE+1));
                    break;
            case 3: daRiga(T,"Tom"); daRiga(J,"Jerry"); break;
            case 4: print(T,J);
        }
    }while(c!=-1);
    return 0;
}
