/* Comes before every file of a hand-in. It sends these calls to the runtime, ahead of the sanitizers. */
#pragma redefine_extname fflush tj_fflush
#pragma redefine_extname rewind tj_rewind
#pragma redefine_extname time tj_time
#pragma redefine_extname read tj_read
#pragma redefine_extname write tj_write

#define __int8 char
#define __int16 short
#define __int32 int
#define __int64 long long
#ifndef __cdecl
#define __cdecl
#define __stdcall
#endif

#ifdef __cplusplus
#define TJ_BEGIN extern "C" {
#define TJ_END }
#else
#define TJ_BEGIN
#define TJ_END
#endif
