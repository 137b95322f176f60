#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace serpentine::snake {

/// How well a bot plays.
enum class Strength : std::uint8_t { Easy, Medium, Hard };

inline constexpr std::array<std::string_view, 3> strengthNames{"easy", "medium", "hard"};

} // namespace serpentine::snake
