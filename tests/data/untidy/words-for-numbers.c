#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#define tot 6
#define range 18
#define num 4

typedef struct foglia{
    int n;
    struct foglia *s;
    struct foglia *d;
}foglia;

foglia *silvestro,*titti; //sarebbero tom e jerry

void pianta(foglia **r,int n){ //complessita: h
    if(*r==NULL){
        *r=(foglia*)malloc(sizeof(foglia));
        (*r)->n=n;
        (*r)->s=NULL;
        (*r)->d=NULL;
    }
    else{
        if(n<(*r)->n){ pianta(&((*r)->s),n); }
        else{ if(n>(*r)->n){ pianta(&((*r)->d),n); } }
    }
}
int quanti(foglia *r){ //complessita: n
    if(r==NULL){return 0;}
    return quanti(r->s)+quanti(r->d)+1;
}
int kesimo(foglia *r,int k){
    int q=quanti(r->s);
    if(k==q){return r->n;}
    if(k<q){return kesimo(r->s,k);}
    return kesimo(r->d,k-q-1);
}
void travasa(foglia *r,int v[],int *i){
    if(r!=NULL){ v[*i]=r->n; *i=*i+1; travasa(r->s,v,i); travasa(r->d,v,i); }
}
void stampa_crescente(foglia *r){ //complessita: n^2 per il bubble sort
    int q=0,i,j,app;
    int *v=malloc((quanti(r)+1)*sizeof(int));
    travasa(r,v,&q);
    for(i=0;i<q;i++){
        for(j=0;j<q-1;j++){
            if(v[j]>v[j+1]){app=v[j];v[j]=v[j+1];v[j+1]=app;}
        }
    }
    for(i=0;i<q;i++){ printf("%d; ",v[i]); }
    printf("\n");
    free(v);
}
void pota(foglia **r,int n){ //complessita: h
    foglia *app=*r,*m;
    if(n<app->n){pota(&app->s,n);}
    else if(n>app->n){pota(&app->d,n);}
    else if(app->s==NULL){*r=app->d;free(app);}
    else if(app->d==NULL){*r=app->s;free(app);}
    else{
        m=app->d;
        while(m->s!=NULL){m=m->s;}
        app->n=m->n;
        pota(&app->d,app->n);
    }
}
int una_corsa(){ //complessita: h
    foglia *a=silvestro,*b=titti;
    int fermi=0;
    while(fermi<2 && a->n!=b->n){
        fermi=0;
        if(b->s==NULL&&b->d==NULL){fermi++;}
        else if(b->s==NULL){b=b->d;}
        else if(b->d==NULL){b=b->s;}
        else if(b->n>a->n){b=b->d;}
        else{b=b->s;}
        if(a->n!=b->n){
            if(a->s==NULL&&a->d==NULL){fermi++;}
            else if(a->s==NULL){a=a->d;}
            else if(a->d==NULL){a=a->s;}
            else if(a->n<b->n){a=a->d;}
            else{a=a->s;}
        }
    }
    if(fermi==2){pianta(&silvestro,b->n);}
    pota(&titti,b->n);
    return fermi!=2;
}
int main(){
    int scelta=0,x,c,preso;
    char *ord[]={"primo","secondo","terzo","quarto","quinto","sesto"};
    srand(time(NULL));
    while(scelta!=7){
        printf("\n1-riempi tutti e due a caso\n2-riempi Tom a mano\n3-riempi Jerry a mano\n4-stampa Tom\n5-stampa Jerry\n6-gioca\n7-esci\n");
        scanf("%d",&scelta);
        if(scelta==1){
            silvestro=NULL;titti=NULL;
            while(quanti(silvestro)<tot){pianta(&silvestro,rand()%range+1);}
            while(quanti(titti)<tot){pianta(&titti,rand()%range+1);}
        }
        if(scelta==2||scelta==3){
            foglia **r=(scelta==2)?&silvestro:&titti;
            *r=NULL;
            while(quanti(*r)<tot){
                printf("inserisci il %s numero ",ord[quanti(*r)]);
                scanf("%d",&x);
                if(x<1||x>range){printf("fuori range\n");}else{pianta(r,x);}
            }
        }
        if(scelta==4){printf("ecco Tom: ");stampa_crescente(silvestro);}
        if(scelta==5){printf("ecco Jerry: ");stampa_crescente(titti);}
        if(scelta==6&&silvestro!=NULL){
            c=0;preso=0;
            while(c<num&&titti!=NULL&&preso==0){preso=una_corsa();c++;}
            if(preso){printf("Tom ha acchiappato Jerry\n");}
            if(c==1){printf("e' stato giocato un solo turno\n");}else{printf("sono stati giocati %d turni\n",c);}
        }
    }
    system("pause");
}
