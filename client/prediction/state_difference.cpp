#include "client/prediction/state_difference.h"

namespace breakwater {
namespace {

template <class Element>
std::optional<FieldDifference> first_list_difference(const std::vector<Element>& a, const std::vector<Element>& b,
                                                     const std::string& name) {
    if (a.size() != b.size()) {
        return FieldDifference{name + ".count", static_cast<double>(a.size()), static_cast<double>(b.size())};
    }
    const auto [left, right] = std::ranges::mismatch(a, b, identical<Element>);
    return left == a.end() ? std::nullopt
                           : first_difference(*left, *right, name + "[" + std::to_string(left - a.begin()) + "]");
}

}  // namespace

std::optional<FieldDifference> first_own_difference(const State& a, const State& b, EntityId player) {
    auto difference = first_difference(*find_by_id(a.players, player), *find_by_id(b.players, player));
    for (const CrateState& crate : a.crates) {
        if (const CrateState* twin = find_by_id(b.crates, crate.id); twin != nullptr && !difference) {
            difference = first_difference(crate, *twin, "crate");
        }
    }
    return difference;
}

std::optional<FieldDifference> first_state_difference(const State& a, const State& b) {
    auto difference = first_list_difference(a.players, b.players, "players");
    difference = difference ? difference : first_list_difference(a.crates, b.crates, "crates");
    difference = difference ? difference : first_list_difference(a.devices, b.devices, "devices");
    difference = difference || !a.ball || !b.ball ? difference : first_difference(*a.ball, *b.ball, "ball");
    return difference ? difference : first_list_difference(a.landed, b.landed, "landed");
}

}  // namespace breakwater
