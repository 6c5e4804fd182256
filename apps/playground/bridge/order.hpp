// What the page's address asks for, split into the parts that the catalog takes.
#pragma once

#include <catalog/plan.hpp>
#include <catalog/style.hpp>

#include <string>
#include <string_view>

namespace bridge {

using warren::Result;

/// The parameters of the address, sorted by what they are for.
struct Query {
    explicit Query(catalog::Request all);

    std::string kind;
    std::string seed;
    catalog::Request style;
    catalog::Request options;
};

/// A query that has been understood.
struct Order {
    [[nodiscard]] static Result<Order> read(const Query& query);

    /// The overlays are left out of a format that is no picture.
    [[nodiscard]] Result<catalog::Style> style(std::string_view format) const;

    catalog::Plan plan;
    catalog::NamedSeed seed;
    catalog::Request overlays;
};

}  // namespace bridge
