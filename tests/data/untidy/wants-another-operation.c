/* Right. After every choice it asks whether to do another, which is no question about another key. */
#include<stdio.h>
#include<stdlib.h>
#include<time.h>
#define N 7
#define M 21
#define K 9

typedef struct x { int i; struct x *a,*b; } X;

X *P1,*P2;   // P1=Tom P2=Jerry

int c_e(X *p,int i){ if(p==NULL) return 0; if(p->i==i) return 1; return c_e(p->a,i)+c_e(p->b,i); }

X *agg(X *r,int i)
{  X *n,*p=r;
   if(c_e(r,i)) return r;
   n=malloc(sizeof(X)); n->i=i; n->a=n->b=NULL;
   if(r==NULL) return n;
   for(;;)
     if(i<p->i){ if(p->a==NULL){p->a=n;return r;} p=p->a; }
     else      { if(p->b==NULL){p->b=n;return r;} p=p->b; }
}

X *eli(X *r,int i)
{  X *p=r,*pad=NULL,*s,*f;
   while(p!=NULL&&p->i!=i){ pad=p; p=i<p->i?p->a:p->b; }
   if(p==NULL) return r;
   if(p->a!=NULL&&p->b!=NULL)
   {  pad=p; s=p->b;
      while(s->a!=NULL){ pad=s; s=s->a; }
      p->i=s->i; p=s; }
   f=p->a!=NULL?p->a:p->b;
   if(pad==NULL) r=f; else if(pad->a==p) pad->a=f; else pad->b=f;
   free(p);
   return r;
}

void sta(X *p){ if(p!=NULL){ sta(p->a); printf("%d..",p->i); sta(p->b); } }

void situazione()
{  printf("Giocatore 1 (Tom)   "); sta(P1);
   printf("\nGiocatore 2 (Jerry) "); sta(P2); printf("\n"); }

int gio()
{  X *t=P1,*j=P2; int flag=0,i;
   if(t->i==j->i) flag=1;
   while(flag==0)
   {  if(t->a==NULL&&t->b==NULL&&j->a==NULL&&j->b==NULL) flag=2;
      else
      {  if(j->a!=NULL&&(j->b==NULL||j->i<t->i)) j=j->a; else if(j->b!=NULL) j=j->b;
         if(t->i==j->i) flag=1;
         else
         {  if(t->a!=NULL&&(t->b==NULL||t->i>j->i)) t=t->a; else if(t->b!=NULL) t=t->b;
            if(t->i==j->i) flag=1; }
      }
   }
   i=j->i;
   P2=eli(P2,i);
   if(flag==2) P1=agg(P1,i);
   situazione();
   return flag;
}

int main()
{  int s,z,i,e; char r='s';
   srand(time(NULL));
   while(r=='s'||r=='S')
   {  printf("1-Alberi automatici\n2-Alberi manuali\n3-Stampa\n4-Gioco\nscegli:");
      scanf("%d",&s);
      switch(s)
      { case 1: P1=P2=NULL;
           for(z=0;z<N;){ i=rand()%M+1; if(!c_e(P1,i)){P1=agg(P1,i);z++;} }
           for(z=0;z<N;){ i=rand()%M+1; if(!c_e(P2,i)){P2=agg(P2,i);z++;} }
           break;
        case 2: P1=P2=NULL;
           printf("Giocatore 1 (Tom), %d numeri fino a %d\n",N,M);
           for(z=0;z<N;){ scanf("%d",&i); if(i>0&&i<=M&&!c_e(P1,i)){P1=agg(P1,i);z++;} else printf("no\n"); }
           printf("Giocatore 2 (Jerry), %d numeri fino a %d\n",N,M);
           for(z=0;z<N;){ scanf("%d",&i); if(i>0&&i<=M&&!c_e(P2,i)){P2=agg(P2,i);z++;} else printf("no\n"); }
           break;
        case 3: situazione(); break;
        case 4: z=0; e=2;
           while(e==2&&z<K&&P2!=NULL){ z++; printf("turno %d:\n",z); e=gio(); }
           if(e==1) printf("Vince il giocatore 1. "); else if(P2==NULL) printf("Albero 2 vuoto. "); else printf("Tempo scaduto. ");
           printf("Turni totali %d\n",z);
      }
      printf("Vuoi fare un'altra operazione? s/n ");
      scanf(" %c",&r);
   }
   return 0;
}
