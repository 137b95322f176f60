#include "resources/art/land/habitat.h"

#include "core/base/table.h"
#include "resources/art/land/props.h"

namespace serpentine {

const Habitat& Habitat::of(Landscape landscape) {
    using namespace props;
    using enum Landscape;
    using enum Form;
    // clang-format off
    static constexpr auto habitats = std::to_array<Habitat>({
        {Hills, Land, mountain, {windmill, cottage},
         {tree, blossom, tree}, {flowers, bush, grass}, lily},
        {Peaks, Land, mountain, {igloo, snowman},
         {snowyFir, snowyFir, fir}, {boulder, crystals, snowyFir}},
        {Sea, Islands, crag, {lighthouse, cottage},
         {palm, palm, palm}, {boulder, crates, grass}, boat},
        {Castle, Land, mountain, {castle, tent},
         {tree, blossom, cypress}, {bush, flowers, grass}, lily},
        {Ruins, Land, mesa, {temple, column},
         {cypress, column, tree}, {boulder, flowers, grass}, lily},
        {Forest, Land, fir, {toadstoolHouse, cottage},
         {fir, tree, fir}, {toadstool, bush, grass}, lily},
        {Works, Land, crag, {volcano, factory},
         {stalagmite, stalagmite, lantern}, {cog, boulder, crystals}},
        {Cavern, Cave, stalagmite, {mine, crystals},
         {stalagmite, toadstool, crystals}, {crystals, boulder, toadstool}},
        {Dunes, Land, mesa, {pyramid, tent},
         {palm, cactus, palm}, {boulder, cactus, grass}},
        {Marsh, Islands, willow, {stiltHouse, toadstoolHouse},
         {willow, reeds, willow}, {reeds, flowers, grass}, lily},
    });
    // clang-format on
    static_assert(table::isInOrder(habitats, &Habitat::landscape));
    return table::rowOf(habitats, landscape);
}

} // namespace serpentine
