#include "libreria.h"
tree* crea(int m,char *s)
{ tree *t=NULL; int x;
  for(int i=0;i<TOT;i++)
  { do{ if(m==2){printf("%s[%d]: ",s,i); scanf("%d",&x);} else x=rand()%RANGE+1;
      }while(x<1 || x>RANGE || cerca(t,x));
    t=addNodo(t,x); }
  return t; }

int main()
{ tree *t=NULL,*j=NULL; int s;
  srand(time(NULL));
  while(1)
  { printf("\n-=-=-=- TOM & JERRY -=-=-=-\n 1 > genera alberi\n 2 > inserisci alberi\n 3 > nuova partita\n 4 > stampa\n 0 > esci\n");
    scanf("%d",&s);
    if(s==0) exit(0);
    if(s==1 || s==2){ libera(t); libera(j); t=crea(s,"Tom"); j=crea(s,"Jerry"); }
    if(s==3 && j==NULL) printf("e gli alberi??\n");
    else if(s==3)
    { printf("\nTom prima: "); inOrder(t); printf("\nJerry prima: "); inOrder(j); printf("\n");
      printf("partita finita in %d turni",gioca_turno(&t,&j));
      printf("\nTom dopo: "); inOrder(t); printf("\nJerry dopo: "); inOrder(j); }
    if(s==4){ printf("\nTom: "); inOrder(t); printf("\nJerry: "); inOrder(j); }
  }
}
