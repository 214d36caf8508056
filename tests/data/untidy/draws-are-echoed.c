#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <windows.h>
#define TOT 7
#define RANGE 21
#define NUM 5
#define PAUSA 300
typedef struct foglia{float peso;int num;struct foglia*sinistro,*destro;}foglia;
void metti(foglia**f,int x){if(!*f){*f=calloc(1,sizeof(foglia));(*f)->num=x;}else if(x<(*f)->num)metti(&(*f)->sinistro,x);else if(x>(*f)->num)metti(&(*f)->destro,x);}
void butta(foglia**f,int x){foglia*a=*f,*b;
if(x<a->num)butta(&a->sinistro,x);else if(x>a->num)butta(&a->destro,x);
else if(!a->destro){*f=a->sinistro;free(a);}else if(!a->sinistro){*f=a->destro;free(a);}
else{b=a->sinistro;while(b->destro)b=b->destro;a->num=b->num;butta(&a->sinistro,a->num);}}
void libera(foglia*f){if(f){libera(f->sinistro);libera(f->destro);free(f);}}
void mostra(foglia*f){if(f){mostra(f->sinistro);printf("%c%d",179,f->num);mostra(f->destro);}}
int V[2][TOT],pronti;
void vettore(int*v,int mano){int i,h;for(i=0;i<TOT;i++){
 if(mano){printf("%d%c numero: ",i+1,248);if(scanf("%d",v+i)!=1)exit(0);}else v[i]=rand()%RANGE+1;
 for(h=0;h<i&&v[h]!=v[i];h++);
 if(h<i||v[i]<1||v[i]>RANGE){if(mano)printf("\aNon %c valido\n",138);i--;}}
 printf("Estratti:");for(i=0;i<TOT;i++)printf(" %d",v[i]);printf("\n");}
int main(){int s,i,k;foglia*T,*J,*t,*j;srand(time(NULL));system("title Tom e Jerry");
do{for(i=0;i<30;i++)putchar(205);
 printf("\n 1 Numeri a caso\n 2 Numeri a mano\n 3 Gioca (riparte dagli alberi iniziali)\n 0 Esci\n");if(scanf("%d",&s)!=1)break;
 switch(s){case 1:case 2:printf("Per Tom\n");vettore(V[0],s==2);printf("Per Jerry\n");vettore(V[1],s==2);pronti=1;break;
 case 3:if(!pronti){printf("Scegli prima 1 o 2\n");break;}
  T=J=NULL;for(i=0;i<TOT;i++){metti(&T,V[0][i]);metti(&J,V[1][i]);}
  printf("Casa di Tom ");mostra(T);printf("\nTana di Jerry ");mostra(J);
  for(i=k=0;J&&!k&&i<NUM;++i){t=T;j=J;
   while(1){if(t->num==j->num){k=1;break;}
    if(!(t->sinistro||t->destro||j->sinistro||j->destro)){metti(&T,j->num);break;}
    if(j->sinistro&&j->destro)j=j->num>t->num?j->destro:j->sinistro;else if(j->destro)j=j->destro;else if(j->sinistro)j=j->sinistro;
    if(t->num==j->num){k=1;break;}
    if(t->sinistro&&t->destro)t=t->num<j->num?t->destro:t->sinistro;else if(t->destro)t=t->destro;else if(t->sinistro)t=t->sinistro;}
   butta(&J,j->num);Sleep(PAUSA);}
  printf("\nLa partita %c durata %d turno/i e l'ha vinta %s\n",138,i,k?"Tom":"Jerry");
  printf("Casa di Tom ");mostra(T);printf("\nTana di Jerry ");mostra(J);printf("\n");libera(T);libera(J);system("pause");}
}while(s!=0);return 0;}
