// Answers the page's questions, and keeps the last map for those that follow.
#pragma once

#include "order.hpp"
#include "screen.hpp"
#include "walker.hpp"

#include <catalog/replay.hpp>

#include <nlohmann/json.hpp>

#include <optional>
#include <string>
#include <string_view>

namespace bridge {

class Studio {
public:
    /// page/types.d.ts lists the tasks, with their questions and answers.
    [[nodiscard]] Result<nlohmann::json> answer(std::string_view task, const nlohmann::json& question);

    /// The picture or file of the last answer.
    [[nodiscard]] const std::string& payload() const { return payload_; }

private:
    Result<void> make(const Order& order);
    [[nodiscard]] Result<nlohmann::json> summary(const Order& order) const;
    Result<nlohmann::json> file(const catalog::Style& style);
    Result<nlohmann::json> frame(const Order& order, const catalog::Style& style, std::size_t step);
    nlohmann::json walk(const Frame& view, const nlohmann::json& question);

    /// The command that makes `document_`, less the overlays.
    std::string made_by_;
    warren::Document document_;
    std::optional<catalog::Replay> replay_;
    bool replay_solves_ = false;
    std::optional<Walker> walker_;
    std::string payload_;
};

}  // namespace bridge
