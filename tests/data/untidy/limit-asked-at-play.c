#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>
#include <time.h>
#define TOT 5
#define RANGE 15
#define ROSSO "\033[31m"
#define BLU "\033[34m"
#define FINE "\033[0m"
typedef struct t { int k; struct t *f[2]; } T;   // f[0] sinistro f[1] destro
T *alb[2]; char *nomi[]={BLU "Tom" FINE,ROSSO "Jerry" FINE};
int vittorie[2];

T **trova(T **p,int k){ while(*p&&(*p)->k!=k) p=&(*p)->f[k>(*p)->k]; return p; }
int pianta(int chi,int k){ T **p=trova(&alb[chi],k); if(*p) return 0; *p=calloc(1,sizeof(T)); (*p)->k=k; return 1; }
void pota(int k){
   T **p=trova(&alb[1],k),*n=*p;
   if(n->f[0]&&n->f[1]){ for(p=&n->f[0];(*p)->f[1];p=&(*p)->f[1]); n->k=(*p)->k; n=*p; }
   *p=n->f[n->f[0]==NULL]; free(n);
}
void ord(T *n){ if(!n)return; ord(n->f[0]); printf("(%d) ",n->k); ord(n->f[1]); }
void disegna(T *n,int l){ if(!n)return; disegna(n->f[1],l+1); printf("%*s%d\n",l*4,"",n->k); disegna(n->f[0],l+1); }
void mostra(){ for(int i=0;i<2;i++){ printf("🌳 %s: ",nomi[i]); ord(alb[i]); printf("\n"); } }
void invio(){ int c; while((c=getchar())!='\n'&&c!=EOF); printf("Premi INVIO per continuare..."); while((c=getchar())!='\n'&&c!=EOF); }
#define FOGLIA(n) (!n->f[0]&&!n->f[1])
void gioco(){
   int NUM=0,mosse=0,chi=1,vince=1;
   while(NUM<1){ printf("Quanti turni al massimo (ogni mossa è un turno)? "); if(scanf("%d",&NUM)!=1) exit(1); }
   mostra();
   T *p[2]={alb[0],alb[1]};
   while(1){
      if(p[0]->k==p[1]->k){ printf("PRESO sul %d!\n",p[1]->k); pota(p[1]->k); vince=0; break; }
      if(FOGLIA(p[0])&&FOGLIA(p[1])){
         int k=p[1]->k; printf("Tutti e due su una foglia, il %d cambia albero\n",k);
         pota(k); pianta(0,k);
         if(!alb[1]||mosse==NUM) break;
         p[0]=alb[0]; p[1]=alb[1]; chi=1; continue;
      }
      if(mosse==NUM) break;
      mosse++;
      if(FOGLIA(p[chi])) printf("%s aspetta\n",nomi[chi]);
      else{ int d=p[1]->k>p[0]->k; if(!p[chi]->f[d]) d=!d;
            p[chi]=p[chi]->f[d]; printf("%s va a %s (%d)\n",nomi[chi],d?"destra":"sinistra",p[chi]->k); }
      chi=!chi; fflush(stdout); usleep(80000);
   }
   vittorie[vince]++;
   printf("🏆 Vince %s! Turni giocati: %d\n",nomi[vince],mosse);
   mostra();
}
int main(){
   int s; srand(time(NULL));
   while(1){
      printf("\n╔══════════════════╗\n 1 │ Genera alberi\n 2 │ Inserisci alberi\n 3 │ Disegna\n 4 │ Gioca\n 5 │ Classifica\n 9 │ Esci\n╚══════════════════╝\n» ");
      if(scanf("%d",&s)!=1||s==9) break;
      if(s==1||s==2) for(int i=0;i<2;i++){ alb[i]=NULL;
         for(int n=0,v;n<TOT;){
            if(s==1) v=rand()%RANGE+1; else { printf("%s %d/%d: ",nomi[i],n+1,TOT); if(scanf("%d",&v)!=1) return 1; }
            if(v>=1&&v<=RANGE&&pianta(i,v)) n++; else if(s==2) printf("no, un altro\n"); } }
      if(s==3){ disegna(alb[0],0); puts("--------"); disegna(alb[1],0); }
      if(s==4){ if(alb[1]) gioco(); else puts("Prima crea gli alberi!"); invio(); }
      if(s==5) printf("Tom %d - Jerry %d\n",vittorie[0],vittorie[1]);
   }
   puts("Ciao ciao");
}
