#include "shared/brains/brains.h"

#include "shared/brains/makers.h"
#include "shared/text/named.h"

namespace breakwater {
namespace {

using BrainMaker = std::unique_ptr<Controller> (*)(Random random, int index);

constexpr auto brain_makers = std::to_array<Named<BrainMaker>>({
    {"wander",
     [](Random random, int /*index*/) -> std::unique_ptr<Controller> { return make_wander_brain(random); }},
    {"swim", make_swim_brain},
    {"fight", make_fight_brain},
    {"load", make_load_brain},
    {"polo",
     [](Random random, int /*index*/) -> std::unique_ptr<Controller> {
         return make_polo_brain(random, Skill::normal);
     }},
});

}  // namespace

std::vector<std::string> behaviour_names() {
    return names_in(brain_makers);
}

std::unique_ptr<Controller> make_brain(std::string_view behaviour, std::uint64_t seed, int index) {
    return pick_named(brain_makers, behaviour, "behaviour")(Random(seed, 0, index), index);
}

}  // namespace breakwater
