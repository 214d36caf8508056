/* Stands in for the small headers of DOS and Windows: io.h, process.h, direct.h and the like. */
#pragma once
#include <stdlib.h>
TJ_BEGIN
int _getpid(void), _isatty(int), _setmode(int, int);
TJ_END
#define _O_TEXT 0
#define _O_BINARY 0
#define _O_U8TEXT 0
#define _O_U16TEXT 0
#define _mkdir(name) 0
#define _CrtDumpMemoryLeaks() 0
#define _CrtSetDbgFlag(flags) 0
