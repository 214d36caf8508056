#include <stdio.h>
#include <stdlib.h>
#define rep(i,n) for(int i=0;i<(n);i++)
#define TOT 11
#define RANGE 64
#define NUM 100
// stile OII. heap implicito no (esplode), pool + indici
int K[999],S[999][2],R[2],z;
int*f(int*p,int k){while(*p&&K[*p]!=k)p=S[*p]+(k>K[*p]);return p;}
int add(int w,int k){int*p=f(R+w,k);if(*p)return 0;K[*p=++z]=k;S[z][0]=S[z][1]=0;return 1;}
void rem(int k){int*p=f(R+1,k),u=*p;*p=S[u][1];while(*p)p=S[*p];*p=S[u][0];}
void dfs(int u){if(u)dfs(S[u][0]),printf(" %d",K[u]),dfs(S[u][1]);}
int go(int u,int d){return S[u][d]?S[u][d]:S[u][!d]?S[u][!d]:u;}
int main(){
  int q,x;
  puts("1 <seed>: random | 2 <chiavi Tom> <chiavi Jerry>: manuale | 3: stampa | 4: gioca | 0: esci");
  printf("(%d chiavi a testa, 1..%d)\n",TOT,RANGE);
  while(scanf("%d",&q)==1&&q){
    if(q==1)scanf("%d",&x),srand(x);
    if(q==1||q==2){
      z=R[0]=R[1]=0;
      rep(w,2)rep(i,TOT){
        if(q<2)x=rand()%RANGE+1;else if(scanf("%d",&x)<1)return 0;
        if(x<1||x>RANGE||!add(w,x)){i--;if(q>1)puts("scartato");}
      }
    }
    if(q==3)rep(w,2)printf(w?"J:":"T:"),dfs(R[w]),puts("");
    if(q==4){
      int ans=0,ok=0;
      while(R[1]&&ans<NUM&&!ok){
        int t=R[0],j=R[1];ans++;
        rep(_,2*TOT){ // bastano, tanto sulle foglie stanno fermi
          if(K[j]!=K[t])j=go(j,K[j]>K[t]);
          if(K[j]!=K[t])t=go(t,K[t]<K[j]);
        }
        ok=K[j]==K[t];add(0,K[j]);rem(K[j]);
      }
      printf("%s\n%d turni\n",ok?"preso":"non preso",ans);
    }
  }
}
