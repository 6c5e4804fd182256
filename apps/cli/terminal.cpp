#include "terminal.hpp"

#include <cstdlib>
#include <string_view>

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#include <windows.h>
#else
#include <fcntl.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <csignal>
#endif

namespace cli {
namespace {

constexpr warren::Size usual_terminal{80, 24};

std::string_view environment(const char* name) {
    const char* value = std::getenv(name);
    return value == nullptr ? "" : value;
}

}  // namespace

#ifdef _WIN32

void prepare_streams() {
    for (std::FILE* stream : {stdin, stdout}) _setmode(_fileno(stream), _O_BINARY);
    SetConsoleOutputCP(CP_UTF8);
    HANDLE console = GetStdHandle(STD_OUTPUT_HANDLE);
    DWORD mode = 0;
    if (GetConsoleMode(console, &mode)) SetConsoleMode(console, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}

bool is_terminal(std::FILE* stream) { return _isatty(_fileno(stream)) != 0; }

warren::Size terminal_size() {
    CONSOLE_SCREEN_BUFFER_INFO screen{};
    if (!GetConsoleScreenBufferInfo(GetStdHandle(STD_OUTPUT_HANDLE), &screen)) return usual_terminal;
    return {screen.srWindow.Right - screen.srWindow.Left + 1, screen.srWindow.Bottom - screen.srWindow.Top + 1};
}

#else

void prepare_streams() {
    // A file that outgrows its limit is then a failed write, which is reported and cleaned up after.
    std::signal(SIGXFSZ, SIG_IGN);
    // The next file to be opened would take a closed stream's place. This one does, and fails as the closed one would.
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
        if (fcntl(stream, F_GETFD) == -1) open("/dev/null", stream == STDIN_FILENO ? O_WRONLY : O_RDONLY);
    }
}

bool is_terminal(std::FILE* stream) { return isatty(fileno(stream)) != 0; }

warren::Size terminal_size() {
    winsize window{};
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &window) != 0 || window.ws_row == 0) return usual_terminal;
    return {window.ws_col, window.ws_row};
}

#endif

bool wants_colour() { return is_terminal(stdout) && environment("NO_COLOR").empty() && environment("TERM") != "dumb"; }

}  // namespace cli
