/* Stands in for the part of windows.h that console programs use. Only Sleep, the clock and the
 * calls that print have any effect. */
#pragma once
#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

typedef void *HANDLE, *HWND, *HMENU, *LPVOID;
typedef char CHAR, *LPSTR;
typedef const char *LPCSTR, *LPCTSTR;
typedef wchar_t WCHAR;
typedef int BOOL, INT, LONG;
typedef short SHORT;
typedef unsigned char BYTE, UCHAR, BOOLEAN;
typedef unsigned short WORD, USHORT;
typedef unsigned int UINT, DWORD, ULONG, COLORREF, *LPDWORD;
typedef long long LONGLONG;
typedef unsigned long long ULONGLONG;
typedef struct _COORD { SHORT X, Y; } COORD;
typedef struct { SHORT Left, Top, Right, Bottom; } SMALL_RECT;
typedef struct { LONG left, top, right, bottom; } RECT;
typedef union { struct { DWORD LowPart; LONG HighPart; }; LONGLONG QuadPart; } LARGE_INTEGER;
typedef struct { WORD wYear, wMonth, wDayOfWeek, wDay, wHour, wMinute, wSecond, wMilliseconds; } SYSTEMTIME;
typedef struct _CONSOLE_CURSOR_INFO { DWORD dwSize; BOOL bVisible; } CONSOLE_CURSOR_INFO;
typedef struct {
    COORD dwSize, dwCursorPosition;
    WORD wAttributes;
    SMALL_RECT srWindow;
    COORD dwMaximumWindowSize;
} CONSOLE_SCREEN_BUFFER_INFO;
typedef struct { ULONG cbSize; DWORD nFont; COORD dwFontSize; UINT FontFamily, FontWeight; WCHAR FaceName[32]; } CONSOLE_FONT_INFOEX;

#ifndef TRUE
#define TRUE 1
#define FALSE 0
#endif
#if !defined __cplusplus && !defined max && !defined NOMINMAX && !defined TJ_PLAIN
#define max(a, b) ((a) > (b) ? (a) : (b))
#define min(a, b) ((a) < (b) ? (a) : (b))
#endif
#define VOID void
#define WINAPI
#define TEXT(text) text
#define MAX_PATH 260
#define INVALID_HANDLE_VALUE ((HANDLE)-1)
#define ZeroMemory(start, size) memset(start, 0, size)
enum {
    STD_INPUT_HANDLE = -10, STD_OUTPUT_HANDLE = -11, STD_ERROR_HANDLE = -12, CP_ACP = 0, CP_UTF8 = 65001,
    FOREGROUND_BLUE = 1, FOREGROUND_GREEN = 2, FOREGROUND_RED = 4, FOREGROUND_INTENSITY = 8,
    BACKGROUND_BLUE = 16, BACKGROUND_GREEN = 32, BACKGROUND_RED = 64, BACKGROUND_INTENSITY = 128,
    COMMON_LVB_REVERSE_VIDEO = 0x4000, COMMON_LVB_UNDERSCORE = 0x8000,
    ENABLE_PROCESSED_INPUT = 1, ENABLE_LINE_INPUT = 2, ENABLE_ECHO_INPUT = 4, ENABLE_QUICK_EDIT_MODE = 64,
    ENABLE_PROCESSED_OUTPUT = 1, ENABLE_WRAP_AT_EOL_OUTPUT = 2, CONSOLE_FULLSCREEN_MODE = 1,
    SW_HIDE = 0, SW_NORMAL = 1, SW_MAXIMIZE = 3, SW_SHOWMAXIMIZED = 3, SW_SHOW = 5, FF_DONTCARE = 0, FW_NORMAL = 400,
    MB_OK = 0, MB_ICONERROR = 16, MB_ICONQUESTION = 32, MB_ICONWARNING = 48, MB_ICONEXCLAMATION = 48,
    MB_ICONINFORMATION = 64, IDOK = 1, VK_RETURN = 13, VK_ESCAPE = 27, VK_SPACE = 32
};
#define ENABLE_VIRTUAL_TERMINAL_PROCESSING 4

TJ_BEGIN
void Sleep(unsigned milliseconds);
DWORD GetTickCount(void);
int tj_succeed(int, ...), _putch(int), _cprintf(const char *, ...);
TJ_END
static inline BOOL GetConsoleScreenBufferInfo(HANDLE console, CONSOLE_SCREEN_BUFFER_INFO *info) {
    CONSOLE_SCREEN_BUFFER_INFO usual = {{80, 25}, {0, 0}, 7, {0, 0, 79, 24}, {80, 25}};
    return *info = usual, TRUE;
}
#define GetStdHandle(which) ((HANDLE)1)
#define GetConsoleWindow() ((HWND)1)
#define GetConsoleMode(console, mode) (*(mode) = 0, TRUE)
#define GetConsoleCP() 850
#define GetConsoleOutputCP() 850
#define GetLastError() 0
#define GetAsyncKeyState(key) 0
#define GetCurrentProcessId() 4
#define GetTickCount64 GetTickCount
#define timeGetTime GetTickCount
#define GetLocalTime(parts) memset(parts, 0, sizeof(SYSTEMTIME))
#define GetSystemTime GetLocalTime
#define QueryPerformanceFrequency(count) ((count)->QuadPart = 1000, TRUE)
#define QueryPerformanceCounter(count) ((count)->QuadPart = GetTickCount(), TRUE)
#define ExitProcess exit
#define SetConsoleCursorPosition(console, place) ((void)(place), _putch('\n'))
#define WriteConsole(console, text, size, ...) _cprintf("%.*s", (int)(size), (const char *)(text))
#define WriteConsoleA WriteConsole
#define MessageBox(window, text, ...) (_cprintf("%s\n", text), IDOK)
#define MessageBoxA MessageBox
#define TJ_NOTHING(...) tj_succeed(0)
#define AllocConsole TJ_NOTHING
#define Beep TJ_NOTHING
#define CloseHandle TJ_NOTHING
#define FillConsoleOutputAttribute TJ_NOTHING
#define FillConsoleOutputCharacter TJ_NOTHING
#define FillConsoleOutputCharacterA TJ_NOTHING
#define FlushConsoleInputBuffer TJ_NOTHING
#define FreeConsole TJ_NOTHING
#define GetConsoleCursorInfo TJ_NOTHING
#define GetCurrentConsoleFontEx TJ_NOTHING
#define GetWindowRect TJ_NOTHING
#define MessageBeep TJ_NOTHING
#define MoveWindow TJ_NOTHING
#define PlaySound TJ_NOTHING
#define ScrollConsoleScreenBuffer TJ_NOTHING
#define SetConsoleCP TJ_NOTHING
#define SetConsoleCtrlHandler TJ_NOTHING
#define SetConsoleCursorInfo TJ_NOTHING
#define SetConsoleDisplayMode TJ_NOTHING
#define SetConsoleMode TJ_NOTHING
#define SetConsoleOutputCP TJ_NOTHING
#define SetConsoleScreenBufferSize TJ_NOTHING
#define SetConsoleTextAttribute TJ_NOTHING
#define SetConsoleTitle TJ_NOTHING
#define SetConsoleTitleA TJ_NOTHING
#define SetConsoleTitleW TJ_NOTHING
#define SetConsoleWindowInfo TJ_NOTHING
#define SetCurrentConsoleFontEx TJ_NOTHING
#define SetWindowPos TJ_NOTHING
#define ShowWindow TJ_NOTHING
