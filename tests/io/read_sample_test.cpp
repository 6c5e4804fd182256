#include <support/test.hpp>

#include <warren/io/read_sample.hpp>

#include <string_view>

namespace read_sample_test {
using namespace warren;
using namespace std::string_view_literals;

TEST_CASE("a sample reads the same however it was saved") {
    for (const std::string_view bytes : {"#\xC3\xA9\n.~\n"sv, "\xEF\xBB\xBF#\xC3\xA9\r\n.~"sv,
                                         "\n  #\xC3\xA9 \r\r  .~\r\x1a"sv, "\xFF\xFE#\0\xE9\0\n\0.\0~\0"sv}) {
        CHECK(must(read_sample(bytes)) == "#\xC3\xA9\n.~\n");
    }
}

TEST_CASE("a bad sample file is refused with its line") {
    CHECK(fails_with(read_sample("\r\n##\r\n#\xE9\r\n"), ErrorCode::invalid_file, "line 3 is not UTF-8"));
    CHECK(fails_with(read_sample("\r\n##\r\n\r\n#\r\n"), ErrorCode::invalid_file, "line 4 of the sample is 1 wide"));
    CHECK(fails_with(read_sample(" \n"), ErrorCode::invalid_file, "no rows"));
    CHECK(fails_with(read_sample("\x89PNG\r\n"), ErrorCode::invalid_file, "PNG"));
}

}  // namespace read_sample_test
