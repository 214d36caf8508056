#include<stdio.h>
#include<stdlib.h>
#include<time.h>
struct N{int v;struct N*s,*d;}*T,*J,*t,*j,**w,*z;int TOT,RANGE,NUM,c,n,x,p;
void f(struct N**r,int v){for(w=r;*w&&(*w)->v!=v;)w=v<(*w)->v?&(*w)->s:&(*w)->d;}
int a(struct N**r,int v){f(r,v);if(*w)return 0;*w=calloc(1,sizeof(struct N));(*w)->v=v;return 1;}
void e(struct N**r,int v){f(r,v);z=*w;if(z->s&&z->d){w=&z->d;while((*w)->s)w=&(*w)->s;z->v=(*w)->v;z=*w;}*w=z->s?z->s:z->d;free(z);}
void o(struct N*r){if(r){o(r->s);printf("%d ",r->v);o(r->d);}}
void O(){printf("T: ");o(T);printf("\nJ: ");o(J);printf("\n");}
void R(struct N**r,char k){while(*r)e(r,(*r)->v);if(c==2)printf("%d val %c:\n",TOT,k);for(n=0;n<TOT;){if(c==2){if(scanf("%d",&x)<1)exit(0);}else x=rand()%RANGE+1;if(x>0&&x<=RANGE&&a(r,x))n++;else if(c==2)printf("no\n");}}
void m(struct N**q){z=*q;if(z->s&&z->d)*q=j->v>t->v?z->d:z->s;else if(z->s)*q=z->s;else if(z->d)*q=z->d;}
int main(){srand(time(0));
do{printf("TOT RANGE NUM? ");if(scanf("%d%d%d",&TOT,&RANGE,&NUM)<3)return 1;}while(TOT<1||RANGE<TOT||NUM<1);
while(1){printf("1 rand 2 man 3 gioca 4 esci\n");if(scanf("%d",&c)<1||c==4)break;
if(c==1||c==2){R(&T,'T');R(&J,'J');}
if(c==3&&J){O();n=p=0;
while(n<NUM&&J&&!p){n++;t=T;j=J;
while(t->v!=j->v&&(t->s||t->d||j->s||j->d)){m(&j);if(t->v!=j->v)m(&t);}
x=j->v;p=x==t->v;e(&J,x);if(!p)a(&T,x);}
printf("vince %s\nturni=%d\n",p?"Tom":"Jerry",n);O();}}
return 0;}
