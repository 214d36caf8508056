/* A student's solution, for testing `tj check`. With no macros it is right under the default reading.
 * READ_* macros choose another reading, and BUG_* macros plant one typical mistake each. */
#include <stdio.h>
#include <stdlib.h>

typedef struct Node {
    int key;
    struct Node *left, *right;
} Node;

static Node **find(Node **link, int key) {
    while (*link && (*link)->key != key) link = key < (*link)->key ? &(*link)->left : &(*link)->right;
    return link;
}

static int insert(Node **root, int key) {
    Node **link = find(root, key);
#if BUG_DUPLICATE_INSERTED
    while (*link) link = find(&(*link)->right, key);
#endif
    if (*link) return 0;
    *link = calloc(1, sizeof(Node));
    (*link)->key = key;
    return 1;
}

static void erase(Node **root, int key) {
    Node **link = find(root, key), *node = *link;
    if (node->left && node->right) {
#if BUG_DELETE_DROPS_SUBTREE
        *link = node->right;
        return;
#elif BUG_RIGHT_CHILD_PROMOTED
        *find(&node->right, key) = node->left;
        *link = node->right;
        return;
#elif READ_PREDECESSOR
        for (link = &node->left; (*link)->right;) link = &(*link)->right;
#else
        for (link = &node->right; (*link)->left;) link = &(*link)->left;
#endif
#if BUG_DEEP_HEIR_LOSES_CHILD
        if (link != &node->right) (*link)->right = NULL;
#endif
        node->key = (*link)->key;
        node = *link;
    }
#if BUG_ROOT_NOT_DELETED
    if (link == root && (node->left || node->right)) return;
#endif
    *link = node->left ? node->left : node->right;
    free(node);
}

static void print(const Node *node) {
    if (!node) return;
#if !PRINT_IN_ORDER
    printf("%d ", node->key);
#endif
    print(node->left);
#if PRINT_IN_ORDER
    printf("%d ", node->key);
#endif
    print(node->right);
}

static int is_leaf(const Node *node) { return !node->left && !node->right; }

static Node *descend(const Node *node, int to_right) {
    return !node->left || (node->right && to_right) ? node->right : node->left;
}

static int num, rounds, moves, pairs;

/* Returns 0 if the moves have run out. */
static int take_turn(Node **player, int to_right) {
    if (is_leaf(*player)) return 1;
#if READ_MOVES
    if (moves == num) return 0;
#endif
    moves++;
    *player = descend(*player, to_right);
    return 1;
}

/* Moves both players to the end of a round. Returns 0 if the turns run out first. */
static int chase(Node **tom, Node **jerry) {
#if BUG_EQUAL_ROOTS_IGNORED
    if ((*tom)->key == (*jerry)->key) take_turn(jerry, 0), take_turn(tom, (*tom)->key < (*jerry)->key);
#endif
    while ((*tom)->key != (*jerry)->key && !(is_leaf(*tom) && is_leaf(*jerry))) {
#if BUG_ONE_LEAF_ENDS_ROUND
        if (is_leaf(*jerry)) break;
#endif
#if READ_PAIRS
        if (pairs == num) return 0;
#endif
        pairs++;
#if BUG_TOM_MOVES_FIRST
        take_turn(tom, (*tom)->key < (*jerry)->key);
        if ((*tom)->key != (*jerry)->key) take_turn(jerry, (*jerry)->key > (*tom)->key);
        continue;
#endif
        Node *jerry_before = *jerry;
#if BUG_JERRY_RUNS_TO_TOM
        if (!take_turn(jerry, (*jerry)->key < (*tom)->key)) return 0;
#else
        if (!take_turn(jerry, (*jerry)->key > (*tom)->key)) return 0;
#endif
#if !READ_PAIR
        if ((*tom)->key == (*jerry)->key) break;
#endif
#if !BUG_TOM_CHASES_OLD_KEY
        jerry_before = *jerry;
#endif
        if (!take_turn(tom, (*tom)->key < jerry_before->key)) return 0;
    }
    return 1;
}

static int tom_wins(Node **tom, Node **jerry) {
    for (;;) {
        Node *t = *tom, *j = *jerry;
        rounds++;
        if (!chase(&t, &j)) return 0;
        int key = j->key;
        if (t->key == key) {
#if BUG_LAST_ROUND_NOT_COUNTED
            rounds--;
#endif
#if !BUG_CAUGHT_KEY_KEPT
            erase(jerry, key);
#endif
            return 1;
        }
#if READ_NO_LAST_TRANSFER
        if (rounds == num) return 0;
#elif READ_TRANSFERS
        if (rounds > num) return 0;
#endif
        int is_new = insert(tom, key);
#if !READ_KEEP
        is_new = 1;
#endif
        if (is_new) erase(jerry, key);
#if !BUG_EMPTY_TREE_CRASHES
        if (!*jerry) return 0;
#endif
#if BUG_ONE_ROUND_TOO_MANY
        if (rounds > num) return 0;
#elif !(READ_TRANSFERS || READ_MOVES || READ_PAIRS)
        if (rounds == num) return 0;
#endif
    }
}

static Node *read_tree(void) {
    Node *root = NULL;
    int count, key;
    if (scanf("%d", &count) != 1) exit(1);
    while (count-- > 0 && scanf("%d", &key) == 1) insert(&root, key);
    return root;
}

int main(void) {
    if (scanf("%d", &num) != 1) return 1;
    Node *tom = read_tree(), *jerry = read_tree();
    const char *winner = tom_wins(&tom, &jerry) ? "tom" : "jerry";
#if READ_MOVES
    rounds = moves;
#elif READ_PAIRS
    rounds = pairs;
#endif
    printf("%s %d\n", winner, rounds);
    print(tom);
    printf("\n");
    print(jerry);
    printf("\n");
    return 0;
}
