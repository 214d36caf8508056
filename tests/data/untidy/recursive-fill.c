// tom and jerry, fully recursive version
#include <stdio.h>
#include <stdlib.h>
#include <stdbool.h>
#include <time.h>

#define N_KEYS 3
#define MAX_KEY 9
#define MAX_ROUNDS 10
#define DEBUG 0

typedef struct T { struct T *c[2]; int k; } T;
static T *cat, *mouse;

static bool has(T *t, int k) { return t && (t->k == k || has(t->c[k > t->k], k)); }
static T *put(T *t, int k) {
  if (!t) { t = calloc(1, sizeof(T)); t->k = k; }
  else if (k != t->k) t->c[k > t->k] = put(t->c[k > t->k], k);
  return t;
}
static int lowest(T *t) { return t->c[0] ? lowest(t->c[0]) : t->k; }
static T *cut(T *t, int k) {
  if (!t) return t;
  if (k != t->k) { t->c[k > t->k] = cut(t->c[k > t->k], k); return t; }
  if (t->c[0] && t->c[1]) { t->k = lowest(t->c[1]); t->c[1] = cut(t->c[1], t->k); return t; }
  T *o = t->c[!t->c[0]]; free(t); return o;
}
static void walk(T *t) { if (t) { walk(t->c[0]); printf("%d, ", t->k); walk(t->c[1]); } }
static void wipe(T *t) { if (t) { wipe(t->c[0]); wipe(t->c[1]); free(t); } }
static T *go(T *t, int d) { return t->c[d] ? t->c[d] : t->c[!d] ? t->c[!d] : t; }

static bool chase(T *t, T *j, bool jerryMoves) {
  if (DEBUG) printf("t=%d j=%d\n", t->k, j->k);
  int k = j->k;
  if (t->k == k) { mouse = cut(mouse, k); return true; }
  if (go(t, 0) == t && go(j, 0) == j) { mouse = cut(mouse, k); cat = put(cat, k); return false; }
  return jerryMoves ? chase(t, go(j, k > t->k), false) : chase(go(t, t->k < k), j, true);
}
static int rounds(int left) {
  if (left == 0 || !mouse) { puts("Jerry wins :)"); return 0; }
  if (chase(cat, mouse, true)) { puts("Tom wins :("); return 1; }
  return 1 + rounds(left - 1);
}
static T *fill(T *t, int missing, bool ask) {
  int k = rand() % MAX_KEY + 1;
  if (!missing) return t;
  if (ask) { printf("(%d missing) key: ", missing); if (scanf("%d", &k) != 1) exit(1); }
  if (k < 1 || k > MAX_KEY || has(t, k)) { if (ask) puts("nope"); return fill(t, missing, ask); }
  return fill(put(t, k), missing - 1, ask);
}
static void both(void) { printf("Tom { "); walk(cat); printf("}\nJerry { "); walk(mouse); puts("}"); }

int main(void) {
  int op;
  srand(time(NULL));
  while (printf("\n1 fill Tom by hand | 2 fill Jerry by hand | 3 both random | 4 show | 5 play | 9 quit\n> "), scanf("%d", &op) == 1 && op != 9) {
    if (op == 1 || op == 3) { wipe(cat); cat = fill(NULL, N_KEYS, op == 1); }
    if (op == 2 || op == 3) { wipe(mouse); mouse = fill(NULL, N_KEYS, op == 2); }
    if (op == 4) both();
    if (op == 5) {
      if (!cat || !mouse) { puts("a tree is empty"); continue; }
      both();
      printf("%d round(s) played out of %d\n", rounds(MAX_ROUNDS), MAX_ROUNDS);
      both();
    }
  }
  wipe(cat); wipe(mouse);
}
