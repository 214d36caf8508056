// stile olimpiadi, scusi prof. tutto iterativo, pool statico, O(NUM*h)
#include <stdio.h>
#include <string.h>
#include <time.h>
#define TOT 100
#define RANGE 1000
#define NUM 50
#define MAXN 4096
#define rep(i,n) for(int i=0;i<(n);++i)
typedef unsigned long long ull;
struct{int k,c[2];}P[MAXN];
int cnt,rt[2],perm[RANGE];
ull sd;
ull rnd(){sd^=sd<<13;sd^=sd>>7;return sd^=sd<<17;}
int rd(){int c,x=0,s=1;fflush(stdout);while((c=getchar())!=EOF&&(c<48||c>57))s=c=='-'?-1:1;if(c==EOF)return -1e9;for(;c>47&&c<58;c=getchar())x=x*10+c-48;return s*x;}
int*fnd(int w,int k){int*p=rt+w;while(*p&&P[*p].k!=k)p=P[*p].c+(k>P[*p].k);return p;}
int add(int w,int k){int*p=fnd(w,k);if(*p)return 0;P[*p=++cnt].k=k;return 1;}
void rem(int w,int k){
  int*p=fnd(w,k),u=*p;
  if(P[u].c[0]&&P[u].c[1]){p=P[u].c+1;while(P[*p].c[0])p=P[*p].c;P[u].k=P[*p].k;u=*p;}
  *p=P[u].c[0]|P[u].c[1];
}
void dfs(int u){
  static int st[MAXN];int sp=0,q=0;
  while(u||sp){while(u)st[sp++]=u,u=P[u].c[0];u=st[--sp];printf("%5d%s",P[u].k,++q%15?"":"\n");u=P[u].c[1];}
  puts("");
}
void out(){rep(w,2)puts(w?"[Jerry]":"[Tom]"),dfs(rt[w]);}
int go(int u,int d){return P[u].c[d]?P[u].c[d]:P[u].c[!d]?P[u].c[!d]:u;}
int solve(){
  int ans=0;
  while(rt[1]&&ans<NUM){
    int a=rt[0],b=rt[1];++ans;
    for(int it=0,fermi=0;fermi<2&&P[a].k!=P[b].k;++it){
      int*x=it&1?&a:&b,v=go(*x,P[b].k>P[a].k);
      fermi=v==*x?fermi+1:0;*x=v;
    }
    int k=P[b].k;rem(1,k);
    if(k==P[a].k)return puts("TOM WIN"),ans;
    add(0,k);
  }
  return puts("JERRY WIN"),ans;
}
int main(){
  sd=time(0)*2654435761ULL|1;
  rep(i,RANGE)perm[i]=i+1;
  for(int q;puts("1=random 2=input 3=stampa 4=gioca 0=esci"),(q=rd())>0;){
    if(q<3)memset(P,0,sizeof P),cnt=rt[0]=rt[1]=0;
    if(q==1)rep(w,2)rep(i,TOT){int j=i+rnd()%(RANGE-i),t=perm[j];perm[j]=perm[i];add(w,perm[i]=t);}
    if(q==2)rep(w,2){printf("%d interi per %s:\n",TOT,w?"Jerry":"Tom");for(int n=0;n<TOT;){int k=rd();if(k==-1e9)return 0;n+=k>0&&k<=RANGE&&add(w,k);}}
    if(q==3)out();
    if(q==4&&rt[1])out(),printf("turni: %d\n",solve()),out();
  }
}
