#include<stdio.h>
#include<stdlib.h>
#include<time.h>
#define DIM 7      //quanti nodi
#define MAXVAL 35  //range
#define MAXTURNI 4
//#define PROVA

typedef struct tree{int x; struct tree *L,*R;}tree;

tree* insert(tree*t,int x){
	if(t==NULL){tree*n=(tree*)malloc(sizeof(tree));n->x=x;n->L=n->R=NULL;return n;}
	if(x<t->x)t->L=insert(t->L,x);else if(x>t->x)t->R=insert(t->R,x);
	return t;
}
tree* del(tree*t,int x){
	if(!t)return NULL;
	if(x==t->x){
		tree*s;
		if(!t->L||!t->R){s=t->L?t->L:t->R;free(t);return s;}
		s=t->R;while(s->L)s=s->L;
		x=t->x=s->x;
		t->R=del(t->R,x);
	}else if(x<t->x)t->L=del(t->L,x);
	else t->R=del(t->R,x);
	return t;
}
void print(tree*t){if(t){print(t->L);printf("(%d)",t->x);print(t->R);}}

tree* fill(int man){
	char usato[MAXVAL+1]={0}; tree*t=NULL;
	for(int i=0;i<DIM;){
		int x=rand()%MAXVAL+1;
		if(man){printf("num: ");scanf("%d",&x);}
		if(x<1||x>MAXVAL||usato[x]){if(man)printf("riprova\n");}
		else{usato[x]=1;t=insert(t,x);i++;}
	}
	return t;
}

int play(tree**A,tree**B){
	int c=0;
	while(c<MAXTURNI&&*B){
		tree*t=*A,*j=*B;
		c++;
		while(t->x!=j->x){
			if(!t->L&&!t->R&&!j->L&&!j->R)break;
			//jerry
			if(j->L&&j->R){if(j->x>t->x)j=j->R;else j=j->L;}
			else if(j->L)j=j->L;
			else if(j->R)j=j->R;
			if(t->x==j->x)break;
			//tom
			if(t->L&&t->R){if(t->x<j->x)t=t->R;else t=t->L;}
			else if(t->L)t=t->L;
			else if(t->R&&t->x<j->x)t=t->R;
		}
		int v=j->x;
		*B=del(*B,v);
		if(v==t->x){printf("\nvince tom");return c;}
		*A=insert(*A,v);
	}
	printf("\nvince jerry");
	return c;
}

int main(){
	tree*A=NULL,*B=NULL;char s[10];
	srand(time(NULL));
	while(1){
		printf("\nm=manuale r=random v=vedi g=gioca x=esci : ");
		if(scanf("%9s",s)<1||s[0]=='x')break;
		if(s[0]=='m'||s[0]=='r'){printf("(tom)\n");A=fill(s[0]=='m');printf("(jerry)\n");B=fill(s[0]=='m');}
		if(s[0]=='v'||s[0]=='g'){printf("\ntom: ");print(A);printf("\njerry: ");print(B);}
		if(s[0]=='g'&&B){
			printf("\nturni=%d",play(&A,&B));
			printf("\ntom: ");print(A);printf("\njerry: ");print(B);
		}
	}
}
