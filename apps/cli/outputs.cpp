#include "outputs.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstring>
#include <memory>
#include <mutex>
#include <ostream>
#include <random>
#include <set>
#include <streambuf>
#include <string_view>
#include <system_error>

namespace cli {
namespace {

namespace fs = std::filesystem;
using warren::Result;

struct Close {
    void operator()(std::FILE* file) const { std::fclose(file); }
};
using File = std::unique_ptr<std::FILE, Close>;

/// While there are drafts to clear away, a signal to stop only fails the next write; `~Outputs` then raises it again.
volatile std::sig_atomic_t interruption = 0;

#ifdef _WIN32
constexpr std::array stopping_signals{SIGINT, SIGTERM, SIGBREAK};
#else
constexpr std::array stopping_signals{SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGPIPE, SIGALRM, SIGUSR1, SIGUSR2, SIGXCPU};
#endif

extern "C" void interrupt(int signal) {
    interruption = signal;
    // A second Ctrl-C stops it at once, but a closing terminal sends its signal twice unasked.
    std::signal(signal, signal == SIGINT ? SIG_DFL : interrupt);
}

/// A stream's bytes into a C file, which unlike a file stream can be opened only if new, and says why it failed.
class FileBuffer : public std::streambuf {
public:
    explicit FileBuffer(std::FILE* file) : file_(file) {}

    [[nodiscard]] int failure() const { return failure_; }

private:
    std::streamsize xsputn(const char* bytes, std::streamsize count) override {
        const auto wanted = static_cast<std::size_t>(count);
        if (interruption == 0 && std::fwrite(bytes, 1, wanted, file_) == wanted) return count;
        failure_ = interruption == 0 ? errno : EINTR;
        return 0;
    }
    int_type overflow(int_type letter) override {
        const char byte = traits_type::to_char_type(letter);
        return xsputn(&byte, 1) == 1 ? letter : traits_type::eof();
    }
    int sync() override {
        if (std::fflush(file_) != 0) failure_ = errno;
        return failure_ == 0 ? 0 : -1;
    }

    std::FILE* file_;
    int failure_ = 0;
};

warren::Error cannot_write(std::string_view name, int cause = errno) {
    return warren::make_error(warren::ErrorCode::invalid_file, "cannot write ", name, ": ", std::strerror(cause));
}

Result<void> fill(std::FILE* file, std::string_view name, const Outputs::Writer& writer) {
    FileBuffer buffer{file};
    std::ostream stream{&buffer};
    Result<void> written = writer(stream);
    stream.flush();
    return buffer.failure() == 0 ? written : cannot_write(name, buffer.failure());
}

Result<void> fill_when_done(std::FILE* file, std::string_view name, const Outputs::Writer& writer) {
    const File spool{std::tmpfile()};
    if (!spool) return cannot_write("a temporary file");
    WARREN_TRY(fill(spool.get(), "a temporary file", writer));
    std::rewind(spool.get());
    return fill(file, name, [&](std::ostream& stream) -> Result<void> {
        std::vector<char> piece(std::size_t{1} << 16U);
        while (const std::size_t length = std::fread(piece.data(), 1, piece.size(), spool.get())) {
            stream.write(piece.data(), static_cast<std::streamsize>(length));
        }
        return std::ferror(spool.get()) == 0 ? Result<void>{} : cannot_write(name);
    });
}

/// Whether the path names something that a process has open, which must be written to and never replaced.
bool is_descriptor(const fs::path& path) {
    const std::string text = path.generic_string();
    return text.starts_with("/dev/fd/") || text.starts_with("/proc/");
}

/// Where a chain of symbolic links ends, whether or not anything is there yet.
fs::path followed(fs::path path) {
    constexpr int most_links = 40;
    std::error_code ignored;
    for (int links = 0; links < most_links && !is_descriptor(path) && fs::is_symlink(path, ignored); ++links) {
        path = path.parent_path() / fs::read_symlink(path, ignored);
    }
    return path;
}

/// The files that this run has read.
struct Inputs {
    std::mutex mutex;
    std::multiset<std::string> names;
};

Inputs& protected_inputs() {
    static Inputs inputs;
    return inputs;
}

bool is_protected(const fs::path& target) {
    Inputs& inputs = protected_inputs();
    const std::scoped_lock lock{inputs.mutex};
    return std::any_of(inputs.names.begin(), inputs.names.end(), [&](const std::string& name) {
        std::error_code absent;
        return fs::equivalent(name == "-" ? "/dev/stdin" : name, target, absent);
    });
}

}  // namespace

void Outputs::protect(const std::string& input) {
    Inputs& inputs = protected_inputs();
    const std::scoped_lock lock{inputs.mutex};
    inputs.names.insert(input);
}

void Outputs::release(const std::string& input) {
    Inputs& inputs = protected_inputs();
    const std::scoped_lock lock{inputs.mutex};
    if (const auto found = inputs.names.find(input); found != inputs.names.end()) inputs.names.erase(found);
}

Outputs::~Outputs() {
    std::error_code ignored;
    for (const Draft& draft : drafts_) fs::remove(draft.path, ignored);
    if (interruption == 0) return;
    std::signal(interruption, SIG_DFL);
    std::raise(interruption);
}

bool Outputs::is_standard_output(const std::string& name) {
    return name.empty() || name == "-" || name == "/dev/stdout";
}

bool Outputs::is_file(const std::string& name) {
    if (is_standard_output(name) || is_descriptor(followed(name))) return false;
    std::error_code ignored;
    const fs::file_type type = fs::status(name, ignored).type();
    return type == fs::file_type::regular || type == fs::file_type::not_found;
}

Result<void> Outputs::write(const std::string& name, const Writer& writer, Streams streams) {
    if (is_file(name)) return write_draft(name, writer);
    const auto fill_stream = streams == Streams::held ? fill_when_done : fill;
    if (is_standard_output(name)) return fill_stream(stdout, "standard output", writer);
    const File device{std::fopen(name.c_str(), "ab")};
    return device ? fill_stream(device.get(), name, writer) : cannot_write(name);
}

Result<void> Outputs::write(const std::string& name, std::string_view bytes) {
    return write(name, [&](std::ostream& stream) -> Result<void> {
        stream << bytes;
        return {};
    });
}

Result<void> Outputs::write_draft(const std::string& name, const Writer& writer) {
    const fs::path target = followed(name);
    if (is_protected(target)) {
        return warren::make_error(warren::ErrorCode::invalid_argument, name,
                                  " is read by this command and would be lost, so give another --output");
    }
    std::error_code absent;
    const fs::perms permissions = fs::status(target, absent).permissions();
    // A rename would go through on a read-only file.
    if (!absent && !File{std::fopen(target.string().c_str(), "ab")}) return cannot_write(name);

    for (const int signal : stopping_signals) {
        if (drafts_.empty() && std::signal(signal, interrupt) == SIG_IGN) std::signal(signal, SIG_IGN);
    }
    static const unsigned run = std::random_device{}();
    const fs::path path = target.parent_path() / fmt::format(".warren-{:08x}-{}", run, drafts_.size());
    File draft{std::fopen(path.string().c_str(), "wbx")};
    if (!draft) return cannot_write(name);
    drafts_.push_back({path, target});
    if (!absent) fs::permissions(path, permissions, absent);
    WARREN_TRY(fill(draft.get(), name, writer));
    return std::fclose(draft.release()) == 0 ? Result<void>{} : cannot_write(name);
}

Result<void> Outputs::commit() {
    if (interruption != 0) return warren::make_error(warren::ErrorCode::cancelled, "interrupted");
    for (; !drafts_.empty(); drafts_.pop_back()) {
        std::error_code failure;
        fs::rename(drafts_.back().path, drafts_.back().target, failure);
        if (failure) return cannot_write(drafts_.back().target.string(), failure.default_error_condition().value());
    }
    return {};
}

}  // namespace cli
