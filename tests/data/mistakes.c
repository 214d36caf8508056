/* A right menu program, but for the one mistake whose id is in the macro MISTAKE. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#define IS(id) (strcmp(MISTAKE, id) == 0)
#define TOT 8
#define RANGE 24
#define NUM 12

typedef struct Node { int key; struct Node *child[2]; } Node;
static Node *tom, *jerry;

static Node **place(Node **link, int key) {
    while (*link && (*link)->key != key) link = &(*link)->child[key > (*link)->key];
    return link;
}

static int insert(Node **root, int key, int even_twice) {
    Node **link = place(root, key);
    if (*link && !even_twice) return 0;
    while (*link) link = &(*link)->child[key >= (*link)->key];
    *link = calloc(1, sizeof **link);
    (*link)->key = key;
    return 1;
}

static void delete(Node **root, int key) {
    Node **link = place(root, key), *node = *link;
    if (node->child[0] && node->child[1] && !IS("deletion-loses-subtree")) {
        int side = IS("deletion-breaks-order");
        for (link = &node->child[1]; (*link)->child[side];) link = &(*link)->child[side];
        node->key = (*link)->key;
        node = *link;
    }
    *link = node->child[!node->child[0]];
    free(node);
}

static int is_leaf(Node *node) { return !node->child[0] && !node->child[1]; }
static Node *down(Node *node, int side) { return is_leaf(node) ? node : node->child[node->child[side] ? side : !side]; }

/* A turn is Jerry's move and Tom's reply. */
static int play(void) {
    static int turns;
    int before = 0;
    Node *start = tom;
    if (!IS("left-over-state")) turns = 0;
    while (jerry) {
        Node *t = start, *j = jerry;
        int key, caught = t->key == j->key && !IS("no-comparison-at-roots");
        if (IS("limit-restarts")) before = turns;
        if (IS("limit-checked-late") && turns >= NUM) break;
        while (!caught && !(IS("round-ends-at-first-leaf") ? is_leaf(t) || is_leaf(j) : is_leaf(t) && is_leaf(j))) {
            int limit = IS("limit-ignored") || IS("limit-checked-late") ? 99999 : NUM + IS("limit-off-by-one");
            int old = j->key, both = IS("both-wrong-way");
            if (turns - before >= limit) return turns;
            turns++;
            if (IS("tom-moves-first")) t = down(t, t->key < j->key);
            if (IS("tom-moves-first") && (caught = t->key == j->key)) break;
            j = down(j, (j->key > t->key) != (both || IS("jerry-wrong-way")));
            if ((caught = t->key == j->key) || IS("tom-moves-first")) continue;
            t = down(t, (t->key < (IS("tom-chases-old-key") ? old : j->key)) != (both || IS("tom-wrong-way")));
            caught = t->key == j->key && !IS("no-comparison-after-tom");
        }
        key = j->key;
        if (!(caught ? IS("caught-key-stays") : IS("leaf-not-removed"))) delete(&jerry, key);
        if (caught) break;
        if (!IS("leaf-not-inserted")) insert(&tom, key, IS("key-inserted-twice"));
        if (IS("tom-does-not-restart")) start = t;
        if (IS("no-restart")) break;
    }
    return turns;
}

static void print(Node *node) {
    if (!node) return;
    print(node->child[0]);
    printf(" %d", node->key);
    print(node->child[1]);
}

static void fill(Node **root, const char *name, int by_hand) {
    int count = 0, key;
    for (*root = NULL; count < TOT; count += key >= 1 && key <= RANGE && insert(root, key, 0)) {
        key = rand() % RANGE + 1;
        if (by_hand && printf("Key for %s: ", name) && scanf("%d", &key) != 1) exit(1);
    }
}

int main(void) {
    int choice, turns;
    srand(time(NULL));
    while (puts("1) Random fill\n2) Fill by hand\n3) Print\n4) Play\n0) Quit"), scanf("%d", &choice) == 1 && choice) {
        if (choice == 1 || choice == 2) fill(&tom, "Tom", choice == 2), fill(&jerry, "Jerry", choice == 2);
        if (choice == 3) printf("Tom:"), print(tom), printf("\nJerry:"), print(jerry), puts("");
        if (choice == 4 && jerry) turns = play(), printf(IS("no-count") ? "Done\n" : "Turns: %d\n", turns);
    }
    return 0;
}
