// The warren command.
#include "arguments.hpp"
#include "terminal.hpp"

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <cstring>
#include <exception>
#include <new>
#include <string>

namespace {

constexpr int cannot_be_done = 1;
constexpr int wrong_usage = 2;

warren::Result<void> run(int count, const char* const* words) {
    const warren::Result<cli::Arguments> arguments = cli::read_arguments(count, words);
    WARREN_TRY(arguments);
    if (arguments->run != nullptr) WARREN_TRY(arguments->run(*arguments));
    if (std::fflush(stdout) == 0 && std::ferror(stdout) == 0) return {};
    return warren::make_error(warren::ErrorCode::invalid_file, "cannot write standard output: ", std::strerror(errno));
}

/// One line, whatever the names and files that it quotes.
int fail(std::string message, int status) {
    std::replace_if(
        message.begin(), message.end(), [](unsigned char byte) { return byte < ' '; }, '?');
    std::fprintf(stderr, "warren: %s\n", message.c_str());
    return status;
}

}  // namespace

int main(int count, char** words) {
    cli::prepare_streams();
    try {
        const warren::Result<void> done = run(count, words);
        if (done) return 0;
        const bool misused = done.error().code() == warren::ErrorCode::invalid_argument;
        return fail(done.error().message(), misused ? wrong_usage : cannot_be_done);
    } catch (const std::bad_alloc&) {
        return fail("out of memory: the map is too large for the memory that this process may use", cannot_be_done);
    } catch (const std::exception& failure) {
        return fail(failure.what(), cannot_be_done);
    }
}
