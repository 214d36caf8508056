/* Sends fflush(stdin) to the runtime. <cstdio> comes first, because it removes such a macro. */
#include <cstdio>
extern "C" int tj_fflush(FILE *stream);
namespace std { using ::tj_fflush; }
#define fflush tj_fflush
