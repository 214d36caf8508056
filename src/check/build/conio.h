/* Stands in for the conio.h of DOS and Windows. runtime.c has the functions. */
#pragma once
#ifdef __cplusplus
extern "C" {
#endif
int getch(void), _getch(void), getche(void), _getche(void), kbhit(void), _kbhit(void), putch(int);

/* Only Borland's has these, so a hand-in may use the names for things of its own. */
#ifdef TJ_LENIENT
enum {
    BLACK, BLUE, GREEN, CYAN, RED, MAGENTA, BROWN, LIGHTGRAY,
    DARKGRAY, LIGHTBLUE, LIGHTGREEN, LIGHTCYAN, LIGHTRED, LIGHTMAGENTA, YELLOW, WHITE
};
void clrscr(void), gotoxy(int, int), textcolor(int), textbackground(int);
int cprintf(const char *, ...);
#endif
#ifdef __cplusplus
}
#endif
