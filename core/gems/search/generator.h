#pragma once

#include "core/gems/rules/design.h"
#include "core/gems/rules/rules.h"

#include <cstdint>
#include <functional>
#include <optional>

namespace serpentine::gems {

inline constexpr int fewestPuzzleMoves = 2;
inline constexpr int mostPuzzleMoves = 10;

/// A symmetric puzzle whose shortest solution under `rules` is proved to have exactly `moves`
/// moves, always the same one for a seed. The caller gives it a title. Nothing if `moves` is out of
/// range, or once `cancelled` says so.
std::optional<Design> generatePuzzle(const Rules& rules, int moves, std::uint64_t seed,
                                     const std::function<bool()>& cancelled = {});

} // namespace serpentine::gems
