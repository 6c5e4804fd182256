// The functions that page/worker.js calls. What they return lasts until the next question.
#include "studio.hpp"

#include <cstddef>
#include <string>

namespace {

bridge::Studio studio;
std::string last_answer;

}  // namespace

/// Takes JSON and returns JSON, which has an `error` if the library refuses.
extern "C" const char* ask(const char* task, const char* question) {
    using nlohmann::json;
    const warren::Result<json> answer = studio.answer(task, json::parse(question));
    const json reply = answer ? *answer : json{{"error", std::string_view{answer.error().message()}}};
    last_answer = reply.dump(-1, ' ', false, json::error_handler_t::replace);
    return last_answer.c_str();
}

extern "C" const char* payload_data() { return studio.payload().data(); }
extern "C" std::size_t payload_size() { return studio.payload().size(); }
