#include "shared/brains/brains.h"

#include "shared/brains/brain.h"
#include "shared/text/named.h"

namespace breakwater {
namespace {

constexpr auto brain_makers = std::to_array<Named<std::unique_ptr<Brain> (*)(Random, int)>>({
    {"wander", [](Random random, int /*index*/) { return make_wander_brain(random); }},
    {"swim", [](Random random, int /*index*/) { return make_swim_brain(random); }},
    {"fight", [](Random random, int /*index*/) { return make_fight_brain(random); }},
    {"load", [](Random /*random*/, int index) { return make_load_brain(index); }},
    {"polo", [](Random random, int /*index*/) { return make_polo_brain(random, Skill::normal); }},
});

}  // namespace

std::vector<std::string> behaviour_names() {
    return names_in(brain_makers);
}

std::unique_ptr<Controller> make_brain(std::string_view behaviour, std::uint64_t seed, int index) {
    return pick_named(brain_makers, behaviour, "behaviour")(Random(seed, 0, index), index);
}

}  // namespace breakwater
