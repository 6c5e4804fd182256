// Output that appears whole or not at all.
#pragma once

#include <warren/core/result.hpp>

#include <cstdint>
#include <filesystem>
#include <functional>
#include <iosfwd>
#include <string>
#include <string_view>
#include <vector>

namespace cli {

/// The files of one run. Each is written beside its place, and `commit` moves them all in; without that, they go.
class Outputs {
public:
    using Writer = std::function<warren::Result<void>(std::ostream&)>;

    /// What to do about a stream, such as standard output or a pipe, which cannot take anything back.
    enum class Streams : std::uint8_t {
        direct,  ///< For a writer that fails, if at all, before it writes.
        held,    ///< Keep the bytes in a temporary file until the writer has succeeded.
    };

    Outputs() = default;
    Outputs(const Outputs&) = delete;
    Outputs& operator=(const Outputs&) = delete;
    ~Outputs();

    /// An empty name or "-" is standard output.
    warren::Result<void> write(const std::string& name, const Writer& writer, Streams streams = Streams::direct);
    warren::Result<void> write(const std::string& name, std::string_view bytes);
    warren::Result<void> commit();

    /// From now on no output may replace this file, under any of its names. "-" is standard input.
    static void protect(const std::string& input);
    /// Takes back one `protect`, where replacing the file loses nothing.
    static void release(const std::string& input);

    [[nodiscard]] static bool is_standard_output(const std::string& name);
    /// Whether the name is, or would be, an ordinary file.
    [[nodiscard]] static bool is_file(const std::string& name);

private:
    struct Draft {
        std::filesystem::path path;
        std::filesystem::path target;
    };

    warren::Result<void> write_draft(const std::string& name, const Writer& writer);

    std::vector<Draft> drafts_;
};

}  // namespace cli
