/* Stands in for Visual Studio's tchar.h, with narrow characters. */
#pragma once
typedef char _TCHAR;
#define TCHAR _TCHAR
#define _tmain main
#define _T(text) text
#define _tprintf printf
#define _tscanf scanf
