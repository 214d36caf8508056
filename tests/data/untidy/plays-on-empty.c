#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#define TOT 4
#define RANGE 20
#define NUM 8

typedef struct elemento{
        int num;
        struct elemento *sin;
        struct elemento *des;
        }elemento;

elemento *radT,*radJ;
int ok;

elemento *nuovo_elemento(elemento *p,int n)
{
 if(p==NULL)
   {p=(elemento*)malloc(sizeof(elemento));
    p->num=n; p->sin=NULL; p->des=NULL;
    ok=1;}
 else if(n==p->num) ok=0;
 else if(n<p->num) p->sin=nuovo_elemento(p->sin,n);
 else p->des=nuovo_elemento(p->des,n);
 return p;
}

elemento *cancella(elemento *p,int n)
{
 elemento *q;
 if(p!=NULL)
  {if(n<p->num) p->sin=cancella(p->sin,n);
   else if(n>p->num) p->des=cancella(p->des,n);
   else if(p->sin!=NULL&&p->des!=NULL)
     {q=p->des;
      while(q->sin!=NULL) q=q->sin;
      p->num=q->num;
      p->des=cancella(p->des,p->num);}
   else
     {q=p;
      if(p->sin==NULL) p=p->des; else p=p->sin;
      free(q);}
  }
 return p;
}

void scrivi(elemento *p)
{
 if(p!=NULL){scrivi(p->sin); printf("%d\t",p->num); scrivi(p->des);}
}

void tom_e_jerry()
{
 elemento *t,*j;
 int i=0,vinto=0,n;
 while(i<NUM&&vinto==0)
  {t=radT; j=radJ; i++;
   while(t->num!=j->num&&(t->sin!=NULL||t->des!=NULL||j->sin!=NULL||j->des!=NULL))
     {/* muove jerry */
      if(j->sin!=NULL&&j->des!=NULL){if(j->num>t->num) j=j->des; else j=j->sin;}
      else if(j->sin!=NULL) j=j->sin;
      else if(j->des!=NULL) j=j->des;
      /* muove tom */
      if(t->num!=j->num)
        {if(t->sin!=NULL&&t->des!=NULL){if(t->num<j->num) t=t->des; else t=t->sin;}
         else if(t->sin!=NULL) t=t->sin;
         else if(t->des!=NULL) t=t->des;}
     }
   n=j->num;
   if(t->num==n) vinto=1; else radT=nuovo_elemento(radT,n);
   radJ=cancella(radJ,n);
  }
 printf("\n\n%s vince dopo %d turni\n",vinto?"Tom":"Jerry",i);
}

int main()
{
 int m,i,n;
 srand(time(NULL));
 printf("GIOCO SU ALBERI\n\nDigita 0 per l'inserimento casuale oppure 1 per quello manuale: ");
 scanf("%d",&m);
 for(i=0;i<TOT;i+=ok)
   {if(m){printf("Numero per Tom: "); scanf("%d",&n);} else n=rand()%RANGE+1;
    if(n<1||n>RANGE) ok=0; else radT=nuovo_elemento(radT,n);}
 for(i=0;i<TOT;i+=ok)
   {if(m){printf("Numero per Jerry: "); scanf("%d",&n);} else n=rand()%RANGE+1;
    if(n<1||n>RANGE) ok=0; else radJ=nuovo_elemento(radJ,n);}
 printf("\nABR di Tom\n"); scrivi(radT);
 printf("\nABR di Jerry\n"); scrivi(radJ);
 tom_e_jerry();
 printf("\nABR di Tom\n"); scrivi(radT);
 printf("\nABR di Jerry\n"); scrivi(radJ);
 printf("\n");
 system("PAUSE");
 return 0;
}
