#pragma once

#include "core/gems/rules/piece.h"

namespace serpentine::gems {

/// The things that a goal can ask the player to clear entirely from the board.
enum class Target : std::uint8_t { Ice, Chains, Crates, Moss, Relics, Rocks, Treasure };

struct TargetTraits {
    Target target = Target::Ice;
    std::string_view name; ///< In a `.gems` file.
    Piece sample;          ///< A cell that holds the target; its kind is Empty for a layer.
};

/// Fingerprints use the indices of these rows, so add new rows at the end.
inline constexpr auto targetTable = std::to_array<TargetTraits>({
    {Target::Ice, "ice", {.ice = 1}},
    {Target::Chains, "chains", {.chained = true}},
    {Target::Crates, "crates", {.kind = Kind::Crate, .movesLeft = 1}},
    {Target::Moss, "moss", {Kind::Moss}},
    {Target::Relics, "relics", {Kind::Relic}},
    {Target::Rocks, "rocks", {Kind::Rock}},
    {Target::Treasure, "treasure", {Kind::Treasure}},
});
static_assert(table::isInOrder(targetTable, &TargetTraits::target));

inline constexpr auto allTargets = table::column(targetTable, &TargetTraits::target);

constexpr const TargetTraits& traitsOf(Target target) {
    return table::rowOf(targetTable, target);
}

} // namespace serpentine::gems
