#include "order.hpp"

#include <utility>

namespace bridge {

Query::Query(catalog::Request all) : kind(all["kind"]), seed(all["seed"]), style(catalog::take_style(all)) {
    all.erase("kind");
    all.erase("seed");
    options = std::move(all);
}

Result<Order> Order::read(const Query& query) {
    const auto kind = catalog::find_kind(query.kind);
    WARREN_TRY(kind);
    const auto plan = catalog::Plan::read(**kind, query.options);
    WARREN_TRY(plan);
    const auto seed = catalog::read_seed(query.seed);
    WARREN_TRY(seed);
    return Order{*plan, *seed, query.style};
}

Result<catalog::Style> Order::style(std::string_view format) const {
    catalog::Request request = format == "json" ? catalog::Request{} : overlays;
    request["format"] = format;
    return catalog::Style::read(plan.map_kind(), request);
}

}  // namespace bridge
