#include "core/gems/rules/move.h"

#include <cstdlib>

namespace serpentine::gems {

std::string moveName(Move move) {
    return cellName(move.from) + '-' + cellName(move.to);
}

std::optional<Move> parseMove(std::string_view name) {
    const std::size_t dash = name.find('-');
    if (dash == std::string_view::npos)
        return std::nullopt;
    const auto from = parseCellName(name.substr(0, dash));
    const auto to = parseCellName(name.substr(dash + 1));
    // Not shareASide, whose squares overflow for the far cells that a text can name.
    if (!from || !to || std::abs(from->x - to->x) + std::abs(from->y - to->y) != 1)
        return std::nullopt;
    return Move{*from, *to};
}

} // namespace serpentine::gems
