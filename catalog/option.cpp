#include "option.hpp"

#include <utility>

namespace catalog {

Condition needs(const std::string& name) { return {name, Condition::Test::changed, {}, "needs $" + name}; }

Condition without(const std::string& name, const std::string& otherwise) {
    return {name, Condition::Test::unchanged, {}, otherwise};
}

Condition only_if(const std::string& name, const Names& choices, const std::string& otherwise) {
    return {name, Condition::Test::is, choices, otherwise};
}

Condition unless(const std::string& name, const Names& choices, const std::string& otherwise) {
    return {name, Condition::Test::is_not, choices, otherwise};
}

Option Option::when(const Conditions& more) && {
    conditions.insert(conditions.end(), more.begin(), more.end());
    return std::move(*this);
}

}  // namespace catalog
