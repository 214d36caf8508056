/* Stands in for the conio.h of DOS and Windows. */
#pragma once
TJ_BEGIN
int getch(void), _getch(void), getche(void), _getche(void), _getwch(void), kbhit(void), _kbhit(void);
int putch(int), _putch(int), ungetch(int), _ungetch(int), cputs(const char *), _cputs(const char *);
int _cprintf(const char *, ...), _cprintf_s(const char *, ...), _cscanf(const char *, ...);
#define _getch_nolock _getch
#define _putch_nolock _putch

/* Mostly Borland's, so a hand-in may use the names for things of its own. */
#ifdef TJ_LENIENT
enum {
    BLACK, BLUE, GREEN, CYAN, RED, MAGENTA, BROWN, LIGHTGRAY,
    DARKGRAY, LIGHTBLUE, LIGHTGREEN, LIGHTCYAN, LIGHTRED, LIGHTMAGENTA, YELLOW, WHITE
};
void clrscr(void), clreol(void), gotoxy(int, int), textcolor(int), textbackground(int);
void delay(unsigned), randomize(void);
int cprintf(const char *, ...), cscanf(const char *, ...), wherex(void), wherey(void);
#endif
TJ_END
