/* The system's string.h, with what Windows adds. */
#include_next <string.h>

#if !defined TJ_STRING && !defined TJ_PLAIN
#define TJ_STRING
TJ_BEGIN
char *strupr(char *), *_strupr(char *), *strlwr(char *), *_strlwr(char *), *strrev(char *), *_strrev(char *);
char *strset(char *, int), *_strset(char *, int), *strnset(char *, int, size_t), *_strnset(char *, int, size_t);
char *_strdup(const char *), *strtok_s(char *, const char *, char **);
int stricmp(const char *, const char *), _stricmp(const char *, const char *);
int strcmpi(const char *, const char *), _strcmpi(const char *, const char *), _stricoll(const char *, const char *);
int strnicmp(const char *, const char *, size_t), _strnicmp(const char *, const char *, size_t);
int memicmp(const void *, const void *, size_t), _memicmp(const void *, const void *, size_t);
int _strupr_s(char *, size_t), _strlwr_s(char *, size_t);
int strcpy_s(char *, size_t, const char *), strcat_s(char *, size_t, const char *);
int strncpy_s(char *, size_t, const char *, size_t), strncat_s(char *, size_t, const char *, size_t);
int memcpy_s(void *, size_t, const void *, size_t), memmove_s(void *, size_t, const void *, size_t);
size_t strnlen_s(const char *, size_t);
#ifdef __STRICT_ANSI__
char *strdup(const char *);
#endif
TJ_END
#ifdef __cplusplus
extern "C++" template <size_t room> int strcpy_s(char (&to)[room], const char *from) { return strcpy_s(to, room, from); }
extern "C++" template <size_t room> int strcat_s(char (&to)[room], const char *from) { return strcat_s(to, room, from); }
#endif
#endif
