/* Stands in for the part of windows.h that console programs use. None of it has any effect. */
#pragma once
#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

typedef void *HANDLE;
typedef int BOOL;
typedef short SHORT;
typedef unsigned char BYTE;
typedef unsigned short WORD;
typedef unsigned int UINT, DWORD;
typedef struct { SHORT X, Y; } COORD;

#ifndef TRUE
#define TRUE 1
#define FALSE 0
#endif
#ifndef __cplusplus
#define max(a, b) ((a) > (b) ? (a) : (b))
#define min(a, b) ((a) < (b) ? (a) : (b))
#endif
#define STD_INPUT_HANDLE (-10)
#define STD_OUTPUT_HANDLE (-11)
#define CP_UTF8 65001
#define ENABLE_VIRTUAL_TERMINAL_PROCESSING 4
enum {
    FOREGROUND_BLUE = 1, FOREGROUND_GREEN = 2, FOREGROUND_RED = 4, FOREGROUND_INTENSITY = 8,
    BACKGROUND_BLUE = 16, BACKGROUND_GREEN = 32, BACKGROUND_RED = 64, BACKGROUND_INTENSITY = 128
};

#ifdef __cplusplus
extern "C"
#endif
void Sleep(unsigned milliseconds);
static BOOL tj_succeed(void) { return 1; }
#define GetStdHandle(which) ((HANDLE)0)
#define GetTickCount() ((DWORD)time(NULL))
#define GetConsoleMode(...) tj_succeed()
#define SetConsoleMode(...) tj_succeed()
#define SetConsoleTextAttribute(...) tj_succeed()
#define SetConsoleCursorPosition(...) tj_succeed()
#define SetConsoleTitle(...) tj_succeed()
#define SetConsoleTitleA(...) tj_succeed()
#define SetConsoleCP(...) tj_succeed()
#define SetConsoleOutputCP(...) tj_succeed()
#define Beep(...) tj_succeed()
