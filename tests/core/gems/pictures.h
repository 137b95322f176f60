#pragma once

#include "core/gems/formats/design_text.h"
#include "core/gems/rules/move.h"

#include <algorithm>
#include <string>
#include <vector>

namespace serpentine::gems {

/// A board from its rows, with `/` between them. Missing rows at the top are empty.
inline Grid<Piece> picture(std::string rows) {
    std::string emptyRow;
    for (std::size_t x = words(rows.substr(0, rows.find('/'))).size(); x > 0; --x)
        emptyRow += ". ";
    while (std::ranges::count(rows, '/') + 1 < smallestSide)
        rows.insert(0, emptyRow + '/');
    std::ranges::replace(rows, '/', '\n');
    return *parsePicture(LineReader(rows));
}

inline Design puzzle(const std::string& rows, SpecialGems specials = SpecialGems::Full) {
    return {
        .cells = picture(rows), .specials = specials, .refill = false, .goal = {Goal::Type::Clear}};
}

inline Move named(std::string_view move) {
    return parseMove(move).value();
}

inline std::string namesOf(const std::vector<Cell>& cells) {
    std::string names;
    for (const Cell cell : cells)
        names += (names.empty() ? "" : " ") + cellName(cell);
    return names;
}

} // namespace serpentine::gems
