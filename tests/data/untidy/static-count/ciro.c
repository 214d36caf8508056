#include "libreria.h"
tree* addNodo(tree*t,int k){
	if(!t){t=(tree*)malloc(sizeof(tree));t->info=k;t->left=t->right=0;}
	else if(t->info>k)t->left=addNodo(t->left,k);
	else if(t->info<k)t->right=addNodo(t->right,k);
	return t;
}
int cerca(tree*t,int k){while(t&&t->info!=k)t=t->info>k?t->left:t->right;return t!=0;}
static tree* staccaMin(tree*t,tree*p){
	if(t->left)return staccaMin(t->left,t);
	if(p->left==t)p->left=t->right;else p->right=t->right;
	return t;
}
tree* delNodo(tree*t,int k){
	tree*tmp=t;
	if(!t)return t;
	if(t->info>k)t->left=delNodo(t->left,k);
	else if(t->info<k)t->right=delNodo(t->right,k);
	else{
		if(!t->left)t=t->right;
		else if(!t->right)t=t->left;
		else{tmp=staccaMin(t->right,t);t->info=tmp->info;}
		free(tmp);
	}
	return t;
}
void inOrder(tree*t){if(t){inOrder(t->left);printf("|%d| ",t->info);inOrder(t->right);}}
tree* libera(tree*t){if(t){libera(t->left);libera(t->right);free(t);}return 0;}
