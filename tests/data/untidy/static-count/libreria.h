#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#define TOT 10
#define RANGE 60
#define NUM 6

typedef struct tree{ int info; struct tree *left,*right; }tree;

//parte di Ciro
tree* addNodo(tree*,int);
tree* delNodo(tree*,int);
int cerca(tree*,int);
void inOrder(tree*);
tree* libera(tree*);
//parte di Martina
int gioca_turno(tree **albero_tom, tree **albero_jerry);
