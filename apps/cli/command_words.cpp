#include "command_words.hpp"

#include <catalog/settings.hpp>

#include <fmt/format.h>

#include <optional>

namespace cli {
namespace {

using catalog::is_among;
using catalog::usage_error;
using warren::Result;

/// `--name`, or `--name=value`.
struct Spelled {
    explicit Spelled(const std::string& word) {
        const std::size_t sign = word.find('=');
        if (word == "-o") name = "output";
        if (word.starts_with("--")) name = word.substr(2, sign - 2);
        if (!name.empty() && sign != std::string::npos) value = word.substr(sign + 1);
        if (word.starts_with("-o") && word.size() > 2) {
            name = "output";
            value = word.substr(2);
        }
    }

    /// Empty for a word that is no option.
    std::string name;
    std::optional<std::string> value;
};

class WordChecker {
public:
    WordChecker(std::span<const std::string> words, const KnownOptions& known) : rest_(words), known_(known) {}

    Result<catalog::Names> run() {
        while (!rest_.empty() && rest_.front() != "--") {
            const std::string word = next();
            const Spelled option{word};
            if (is_among(option.name, known_.with_value)) {
                WARREN_TRY(take_value(option));
                continue;
            }
            if (!option.name.empty()) WARREN_TRY(take_flag(option));
            checked_.push_back(word);
        }
        checked_.insert(checked_.end(), rest_.begin(), rest_.end());
        return checked_;
    }

private:
    std::string next() {
        const std::string& word = rest_.front();
        rest_ = rest_.subspan(1);
        return word;
    }

    /// The value becomes a word of its own, since the parser would fill an empty `--seed=` from the next word.
    Result<void> take_value(const Spelled& option) {
        if (!option.value && rest_.empty()) return usage_error(fmt::format("--{} needs a value", option.name));
        if (!option.value && is_option(rest_.front())) {
            return usage_error(
                fmt::format("--{0} needs a value, but the option {1} follows; for that as the value, "
                            "write --{0}={1}",
                            option.name, rest_.front()));
        }
        const std::string value = option.value ? *option.value : next();
        checked_.insert(checked_.end(), {"--" + option.name, value});
        return note(option.name, value);
    }

    /// The parser would read the VALUE of `--flag=VALUE` as a count, and throw an error that names nothing.
    Result<void> take_flag(const Spelled& option) {
        if (!is_among(option.name, known_.flags)) {
            catalog::Names all;
            for (const std::string& name : known_.with_value) all.push_back("--" + name);
            for (const std::string& name : known_.flags) all.push_back("--" + name);
            const std::string word = "--" + option.name;
            return usage_error("there is no option " + catalog::cited(word) + catalog::nearest_hint(word, all));
        }
        const auto value = catalog::read_value(option.name, catalog::Type::flag, option.value.value_or(""));
        WARREN_TRY(value);
        const bool is_negated = option.name.starts_with("no-");
        return note(option.name.substr(is_negated ? 3 : 0), std::get<bool>(*value) != is_negated ? "true" : "false");
    }

    [[nodiscard]] bool is_option(const std::string& word) const {
        const std::string name = Spelled{word}.name;
        return word == "-o" ||
               (word.starts_with("--") && (is_among(name, known_.with_value) || is_among(name, known_.flags)));
    }

    Result<void> note(const std::string& name, const std::string& value) {
        const std::string& first = given_.emplace(name, value).first->second;
        if (first == value) return {};
        return usage_error(
            fmt::format("--{} is given twice, as {} and as {}", name, catalog::cited(first), catalog::cited(value)));
    }

    std::span<const std::string> rest_;
    const KnownOptions& known_;
    catalog::Names checked_;
    catalog::Request given_;
};

}  // namespace

Result<catalog::Names> checked_words(std::span<const std::string> words, const KnownOptions& known) {
    return WordChecker{words, known}.run();
}

}  // namespace cli
