#pragma once

#include "core/base/result.h"
#include "core/gems/rules/design.h"

#include <string_view>

namespace serpentine::gems {

/// In the order of Colour. A gem's symbol is its colour's first letter.
inline constexpr std::array<std::string_view, colourCount> colourNames{
    "red", "yellow", "blue", "green", "purple", "white", "orange"};

/// The value of the key `goal`. The error is the part of it that is wrong.
Result<Goal, std::string> parseGoal(std::string_view text);
/// Empty for no goal.
std::string goalText(const Goal& goal);

} // namespace serpentine::gems
