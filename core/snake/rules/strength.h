#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace serpentine::snake {

/// How well a bot plays.
enum class Strength : std::uint8_t { Easy, Medium, Hard, Expert };

inline constexpr std::array<std::string_view, 4> strengthNames{"easy", "medium", "hard", "expert"};

} // namespace serpentine::snake
