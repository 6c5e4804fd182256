// The letters that mean the same among tiles and among thin walls: the start, the goals, locks and keys.
#pragma once

#include <warren/io/detail/file_ends.hpp>
#include <warren/io/detail/picture/overlay.hpp>
#include <warren/io/detail/sketch/letters.hpp>

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace warren::detail::sketch {

constexpr bool is_among(char letter, std::string_view letters) {
    return letters.find(letter) != std::string_view::npos;
}

/// It refers to the letters.
class Marks {
public:
    /// The letters in `taken` have other meanings.
    static Result<Marks> of(const Letters& letters, const ReadOptions& options, std::string taken) {
        Marks marks{letters};
        WARREN_TRY(marks.take_given(marks.start_letter_, options.start_letter, "start_letter", taken));
        WARREN_TRY(marks.take_given(marks.goal_letter_, options.goal_letter, "goal_letter", taken));
        const auto is_free = [&](char letter) { return letters.has(letter) && !is_among(letter, taken); };
        // Locks are lettered from A with no gap. An E with no key is more likely the exit.
        for (Index lock = 0; lock < picture::lock_letters.size() && is_free(picture::lock_letter(lock)); ++lock) {
            if (picture::lock_letter(lock) == 'E' && !is_free('e') && !is_free('G')) break;
            marks.lock_letters_ += picture::lock_letter(lock);
            if (is_free(picture::key_letter(lock))) marks.key_letters_ += picture::key_letter(lock);
        }
        taken += marks.lock_letters_ + marks.key_letters_;
        const auto take_usual = [&](std::string& letter, std::string_view usual) {
            for (const char each : usual) {
                if (letter.empty() && is_free(each)) letter = each;
            }
        };
        take_usual(marks.start_letter_, "Ss");
        take_usual(marks.goal_letter_, "GgEe");
        marks.keys_.resize(marks.lock_letters_.size());
        return marks;
    }

    /// Those that `note` takes.
    [[nodiscard]] std::string place_letters() const { return start_letter_ + goal_letter_ + key_letters_; }
    [[nodiscard]] std::string_view lock_letters() const { return lock_letters_; }
    /// `no_index` for a letter that is no lock.
    [[nodiscard]] Index lock_of(char letter) const {
        return is_among(letter, lock_letters_) ? static_cast<Index>(lock_letters_.find(letter)) : no_index;
    }

    /// The letter at `written` marks `target` of the map.
    Result<void> note(Point written, Point target) {
        const char letter = (*letters_)[written];
        if (is_among(letter, goal_letter_)) {
            ends_.goals.push_back(target);
            return require_count("the number of goals", std::ssize(ends_.goals), 1, max_goals);
        }
        std::optional<Point>& mark = is_among(letter, start_letter_) ? ends_.start : keys_[lock_of(upper_case(letter))];
        if (std::exchange(mark, target)) return letters_->refused(written, " is given twice");
        return {};
    }

    [[nodiscard]] const MarkedEnds& ends() const { return ends_; }

    /// Where each lock's key lies, once all letters are noted.
    [[nodiscard]] Result<std::vector<Point>> keys() const {
        std::vector<Point> places;
        for (const std::optional<Point>& key : keys_) {
            const Index lock = count_of(places);
            if (!key) {
                return letters_->refused(letters_->find(picture::lock_letter(lock)),
                                         " would be a lock, but has no key \"", picture::key_letter(lock),
                                         "\"; if it is none, name it in wall_letters, ",
                                         "floor_letters, start_letter or goal_letter");
            }
            places.push_back(*key);
        }
        return places;
    }

private:
    explicit Marks(const Letters& letters) : letters_(&letters) {}

    Result<void> take_given(std::string& letter, std::string_view given, std::string_view option,
                            std::string& taken) const {
        if (given.empty()) return {};
        if (characters(given).size() != 1) return invalid_file(option, " is ", cited(given), " but must be one letter");
        letter = letters_->bytes_for(given);
        if (!letters_->has_any(letter)) return invalid_file(option, " is ", cited(given), ", which is not on the map");
        if (is_among(letter[0], taken))
            return invalid_file(option, " is ", cited(given), ", which has another meaning");
        taken += letter;
        return {};
    }

    const Letters* letters_;
    std::string start_letter_;
    std::string goal_letter_;
    std::string lock_letters_;
    std::string key_letters_;
    MarkedEnds ends_;
    std::vector<std::optional<Point>> keys_;
};

}  // namespace warren::detail::sketch
