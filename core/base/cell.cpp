#include "core/base/cell.h"

#include "core/base/text.h"

namespace serpentine {
namespace {
constexpr int letters = 26;
constexpr std::size_t mostLetters = 3;
} // namespace

std::string cellName(Cell cell) {
    std::string column;
    for (int rest = cell.x + 1; rest > 0; rest = (rest - 1) / letters)
        column.insert(column.begin(), static_cast<char>('a' + (rest - 1) % letters));
    return column + std::to_string(cell.y + 1);
}

std::optional<Cell> parseCellName(std::string_view name) {
    const std::string lower = lowerCased(name);
    const std::size_t digits = lower.find_first_not_of("abcdefghijklmnopqrstuvwxyz");
    if (digits == 0 || digits > mostLetters)
        return std::nullopt;
    const auto row = parseNumber<std::uint16_t>(std::string_view(lower).substr(digits));
    if (!row || *row == 0)
        return std::nullopt;
    int column = 0;
    for (const char letter : lower.substr(0, digits))
        column = column * letters + (letter - 'a' + 1);
    return Cell{column - 1, *row - 1};
}

} // namespace serpentine
