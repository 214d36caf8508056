/* Comes before every C++ file of a hand-in. It sends cin, cout and cerr through the runtime. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <iostream>

extern "C" void tj_print(int file, const char *text, size_t size);
extern "C" char *gets(char *text);

namespace tj_streams {
class Console : public std::streambuf {
    int file;
    int underflow() { return ungetc(getc(stdin), stdin); }
    int uflow() { return last = getc(stdin); }
    int pbackfail(int byte) { return ungetc(byte == EOF ? last : byte, stdin); }
    std::streamsize xsputn(const char *text, std::streamsize size) { return tj_print(file, text, size), size; }
    int overflow(int byte) { char c = byte; return tj_print(file, &c, byte != EOF), 0; }
    /* On Windows, cin.sync() drops the rest of the line. */
    int sync() { return file == 0 ? fflush(stdin) : 0; }
    int last;
public:
    explicit Console(int file) : file(file), last(EOF) {}
};

/* The buffers are never destroyed, since the library flushes them after main. */
struct Connect {
    Connect() {
        alignas(Console) static char room[3][sizeof(Console)];
        std::cin.rdbuf(new (room[0]) Console(0));
        std::cout.rdbuf(new (room[1]) Console(1));
        std::cerr.rdbuf(new (room[2]) Console(2));
    }
};
static Connect connect;
}
/* It would put the library's own buffers back. */
#define sync_with_stdio(...) sync_with_stdio(true)
