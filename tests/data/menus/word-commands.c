#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#define TOT 9     // nodes of each tree
#define RANGE 100 // max value
#define NUM 3     // max number of rounds

typedef struct tree { int value; struct tree *sx, *dx; } Tree;

// O(h)
int addNode(Tree **t, int v) {
    if (!*t) { *t = calloc(1, sizeof(Tree)); (*t)->value = v; return 1; }
    if (v == (*t)->value) return 0;
    return addNode(v < (*t)->value ? &(*t)->sx : &(*t)->dx, v);
}
// O(h)
int extractMin(Tree **t) {
    if ((*t)->sx) return extractMin(&(*t)->sx);
    Tree *old = *t;
    int v = old->value;
    *t = old->dx;
    free(old);
    return v;
}
// O(h)
void removeNode(Tree **t, int v) {
    Tree *n = *t;
    if (!n) return;
    if (v != n->value) removeNode(v < n->value ? &n->sx : &n->dx, v);
    else if (n->dx) { 
        if (n->sx) n->value = extractMin(&n->dx);
        else { *t = n->dx; free(n); }
    } else { *t = n->sx; free(n); }
}
// O(n)
void printTree(Tree *t) {
    if (t) { printTree(t->sx); printf("(%d) ", t->value); printTree(t->dx); }
}
Tree *buildTree(char *who, int manual) {
    Tree *t = NULL;
    int size = 0, v;
    if (manual) printf("Insert %d different values for %s (1-%d):\n", TOT, who, RANGE);
    while (size < TOT) {
        if (manual) scanf("%d", &v); else v = rand() % RANGE + 1;
        if (v > 0 && v <= RANGE) size += addNode(&t, v);
    }
    return t;
}
int isLeaf(Tree *t) { return !t->sx && !t->dx; }
// O(h), returns 1 if Jerry is catched
int chase(Tree *t, Tree *j, int *where) {
    *where = j->value;
    if (t->value == j->value) return 1;
    if (isLeaf(t) && isLeaf(j)) return 0;
    if (!isLeaf(j)) j = (!j->sx || (j->dx && j->value > t->value)) ? j->dx : j->sx;
    if (!isLeaf(t) && t->value != j->value) t = (!t->dx || (t->sx && t->value > j->value)) ? t->sx : t->dx;
    return chase(t, j, where);
}
int main() {
    Tree *tom = NULL, *jerry = NULL;
    char cmd[20];
    srand(time(NULL));
    while (printf("\nCommands: random | manual | print | play | exit\n$ "), scanf("%19s", cmd) == 1) {
        if (!strcmp(cmd, "exit")) break;
        if (!strcmp(cmd, "random") || !strcmp(cmd, "manual")) {
            tom = buildTree("Tom", cmd[0] == 'm');
            jerry = buildTree("Jerry", cmd[0] == 'm');
        } else if (!strcmp(cmd, "print")) {
            printf("Tom inorder: "); printTree(tom);
            printf("\nJerry inorder: "); printTree(jerry); printf("\n");
        } else if (!strcmp(cmd, "play") && jerry) {
            int rounds = 0, caught = 0, v;
            while (!caught && jerry && rounds <= NUM) {
                caught = chase(tom, jerry, &v);
                removeNode(&jerry, v);
                if (!caught) addNode(&tom, v);
                rounds++;
            }
            printf("%s wins after %d rounds\n", caught ? "Tom" : "Jerry", rounds);
        } else printf("Command not avaiable\n");
    }
    return 0;
}
