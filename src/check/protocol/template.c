/* Tom & Jerry. The input and output that `tj check` expects are done here;
 * the four functions marked TODO are yours.
 *
 *   tj -c 'help rules'          the rules
 *   tj check game.c             build it and get a verdict
 */
#include <stdio.h>
#include <stdlib.h>

typedef struct Node {
    int key;
    struct Node *left, *right;
} Node;

/* Adds key, unless the tree has it already, and returns the tree's root. */
Node *insert(Node *root, int key) {
    (void)key; /* TODO */
    return root;
}

/* Removes key, and returns the tree's root. */
Node *delete_key(Node *root, int key) {
    (void)key; /* TODO */
    return root;
}

/* Prints the keys in preorder, each followed by a space. */
void print_preorder(const Node *root) {
    (void)root; /* TODO */
}

/* Plays at most num turns, and stores how many were played. Returns 1 if Tom wins, and 0 if Jerry does. */
int play(Node **tom, Node **jerry, int num, int *turns) {
    (void)tom, (void)jerry, (void)num, (void)turns; /* TODO */
    return 0;
}

static int read_number(void) {
    int number;
    if (scanf("%d", &number) != 1) {
        fputs("expected a number\n", stderr);
        exit(EXIT_FAILURE);
    }
    return number;
}

/* A count, then that many keys in insertion order. */
static Node *read_tree(void) {
    Node *root = NULL;
    int count;
    for (count = read_number(); count > 0; count--) root = insert(root, read_number());
    return root;
}

int main(void) {
    int num = read_number(), turns = 0;
    Node *tom = read_tree();
    Node *jerry = read_tree();
    int tom_wins = play(&tom, &jerry, num, &turns);

    printf("%s %d\n", tom_wins ? "tom" : "jerry", turns);
    print_preorder(tom);
    printf("\n");
    print_preorder(jerry);
    printf("\n");
    return 0;
}
