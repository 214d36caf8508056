// all'ITIS abbiamo fatto solo c++, ho dovuto togliere le classi e i cout perche in .c non compila
//#include <iostream>
//using namespace std;
#include <stdio.h>
#include <stdlib.h>
#include <stdbool.h>
#include <time.h>
#define nullptr NULL
#define new(T) ((T*)calloc(1,sizeof(T)))
#define delete(p) free(p)
#define endl "\n"

const int TOT = 6;
const int RANGE = 25;
const int NUM = 15;

typedef struct Node Node;
struct Node { int data; Node* left; Node* right; };
typedef struct {
//private:
    Node* root; Node* cursor; int size; const char* name;
} Player;

bool Player_insert(Player* this, int data) {
    Node *prev = nullptr;
    for (Node* it = this->root; it != nullptr; it = data < it->data ? it->left : it->right) {
        if (it->data == data) return false;
        prev = it;
    }
    Node* n = new(Node);
    n->data = data;
    if (prev == nullptr) this->root = n;
    else if (data < prev->data) prev->left = n;
    else prev->right = n;
    this->size++;
    return true;
}
Node* Node_erase(Node* this, int data) {
    if (data < this->data) { this->left = Node_erase(this->left, data); return this; }
    if (data > this->data) { this->right = Node_erase(this->right, data); return this; }
    if (this->left == nullptr || this->right == nullptr) {
        Node* child = this->left ? this->left : this->right;
        delete(this);
        return child;
    }
    Node* it = this->right;
    while (it->left) it = it->left;
    this->data = it->data;
    this->right = Node_erase(this->right, it->data);
    return this;
}
void Player_erase(Player* this, int data) { this->root = Node_erase(this->root, data); this->size--; }
bool Player_empty(Player* this) { return this->size == 0; }
int  Player_getKey(Player* this) { return this->cursor->data; }
bool Player_canMove(Player* this) { return this->cursor->left || this->cursor->right; }
void Player_move(Player* this, bool right) {
    Node* c = this->cursor;
    this->cursor = (c->left == nullptr || (right && c->right != nullptr)) ? c->right : c->left;
}
void Node_print(Node* this) {
    if (this == nullptr) return;
    Node_print(this->left); printf("%d, ", this->data); Node_print(this->right);
}
// operator<<
void Player_print(Player* this) { printf("%s (size=%d) -> ", this->name, this->size); Node_print(this->root); printf(endl); }
void Player_fill(Player* this) {
    char r;
    while (!Player_empty(this)) Player_erase(this, this->root->data);
    printf("Valori casuali per %s? (s/n) ", this->name);
    scanf(" %c", &r); // cin >> r;
    while (this->size < TOT) {
        int x;
        if (r == 's') x = rand() % RANGE + 1;
        else { printf("v[%d] = ", this->size); scanf("%d", &x); }
        if (x >= 1 && x <= RANGE) Player_insert(this, x);
    }
}

int Game_run(Player* tom, Player* jerry) {
    int turni = 0;
    while (!Player_empty(jerry)) {
        tom->cursor = tom->root; jerry->cursor = jerry->root;
        for (bool toccaJerry = true; ; toccaJerry = !toccaJerry) {
            int t = Player_getKey(tom), j = Player_getKey(jerry);
            if (t == j) { printf("Jerry catturato" endl); Player_erase(jerry, j); return turni; }
            if (!Player_canMove(tom) && !Player_canMove(jerry)) { Player_erase(jerry, j); Player_insert(tom, j); break; }
            Player* p = toccaJerry ? jerry : tom;
            if (!Player_canMove(p)) continue;
            if (turni == NUM) { printf("Jerry salvo" endl); return turni; }
            Player_move(p, j > t);
            ++turni;
        }
    }
    printf("Jerry salvo" endl);
    return turni;
}

int main(int argc, char** argv) {
    Player tom = {nullptr, nullptr, 0, "Tom"}, jerry = {nullptr, nullptr, 0, "Jerry"};
    srand(time(nullptr));
    for (int op = 0; op != 9; ) {
        printf(endl "1) Riempi Tom" endl "2) Riempi Jerry" endl "3) Stampa" endl "4) Gioca" endl "9) Esci" endl ">> ");
        scanf("%d", &op);
        if (op == 1) Player_fill(&tom);
        if (op == 2) Player_fill(&jerry);
        if (op == 3 || op == 4) { Player_print(&tom); Player_print(&jerry); }
        if (op == 4) {
            if (Player_empty(&tom) || Player_empty(&jerry)) { printf("Eccezione: albero vuoto" endl); continue; }
            printf("Numero turni = %d" endl, Game_run(&tom, &jerry));
            Player_print(&tom); Player_print(&jerry);
        }
    }
    return 0;
}
