#pragma once

#include <cstdint>

/// Bounds on what is read from a file, each well above real use. Boards bound their own size.
namespace serpentine::limits {

inline constexpr std::int64_t boardFileBytes = std::int64_t{2} << 20;
inline constexpr std::int64_t packFileBytes = std::int64_t{16} << 20;
inline constexpr int packBoards = 500;
inline constexpr std::int64_t replayFileBytes = std::int64_t{16} << 20;
inline constexpr int textCharacters = 200;
inline constexpr int replayInputs = 1'000'000;
inline constexpr std::int64_t replayTicks = 10'000'000;

} // namespace serpentine::limits
