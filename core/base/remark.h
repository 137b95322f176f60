#pragma once

#include <string_view>

namespace serpentine {

/// In a pack, a `#` comment may follow a board's rows, where `#` is a cell too. It is told from a
/// row by letters that no cell uses.
constexpr bool isRemark(std::string_view line) {
    return line.starts_with('#') && line.find_first_of("afhijklnqz") != std::string_view::npos;
}

} // namespace serpentine
