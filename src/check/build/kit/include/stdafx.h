/* What Visual Studio's own precompiled header brings in, for a hand-in that was sent without it. */
#include <stdio.h>
#include <tchar.h>
