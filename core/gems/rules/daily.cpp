#include "core/gems/rules/daily.h"

#include "core/base/random.h"
#include "core/gems/rules/board.h"
#include "core/gems/rules/daily_pictures.h"

#include <algorithm>
#include <chrono>
#include <numeric>

namespace serpentine::gems {
namespace {

/// Lower numbers belong to the bots and to a game's luck.
constexpr std::uint64_t dailyStream = 3;
/// With fewer gems than this that can be swapped every way, a sixth colour leaves too few moves.
constexpr int freeGemsForSixColours = 36;
constexpr int fewestOpeningMoves = 14;

static_assert(std::gcd(daily_pictures::shapeCount, daily_pictures::patternBands) == 1,
              "Every shape must meet every kind of pattern.");

/// Counts the days from a Thursday. A seed that is no date counts as itself.
std::uint64_t dayNumberOf(std::uint64_t seed) {
    using namespace std::chrono;
    if (seed < 1970'01'01 || seed > 9999'12'31)
        return seed;
    const auto number = static_cast<unsigned>(seed);
    const year_month_day date{year(static_cast<int>(number / 10'000)), month(number / 100 % 100),
                              day(number % 100)};
    return date.ok() ? static_cast<std::uint64_t>(sys_days(date).time_since_epoch().count()) : seed;
}

Piece pieceMarked(char mark, Colour colour) {
    switch (mark) {
    case '.': return {Kind::Dealt};
    case '#': return {Kind::Hole};
    case '-': return {.kind = Kind::Dealt, .ice = 1};
    case '=': return {.kind = Kind::Dealt, .ice = 2};
    case '&': return {.kind = Kind::Dealt, .chained = true};
    case '*': return {Kind::Bomb, colour};
    case '+': return {Kind::Cross, colour};
    case '@': return {Kind::Prism};
    case 'c': return {.kind = Kind::Crate, .movesLeft = 1};
    case 'C': return {.kind = Kind::Crate, .movesLeft = 2};
    case 'e': return {.kind = Kind::Earth, .movesLeft = 1};
    case '$': return {Kind::Treasure};
    case 'u': return {Kind::Relic};
    default: return {.kind = Kind::Timer, .movesLeft = static_cast<std::uint8_t>(mark - '0')};
    }
}

/// Ice and earth may run over the edge of a shape. Any other piece would be missed.
bool patternFits(int pattern, int shape) {
    using namespace daily_pictures;
    for (const Cell cell : CellRange(size))
        if (markAt(shapes, shape, cell) == '#' &&
            std::string_view(".-=e").find(markAt(patterns, pattern, cell)) ==
                std::string_view::npos)
            return false;
    return true;
}

/// Shapes and kinds of pattern both take turns, so that neighbouring days share neither.
Grid<Piece> dailyCells(std::uint64_t dayNumber, Random& random) {
    using namespace daily_pictures;
    const auto shape = static_cast<int>(dayNumber % shapeCount);
    const auto band = static_cast<int>(dayNumber % patternBands);
    std::vector<int> fitting;
    for (int pattern = band * picturesInABand; pattern < (band + 1) * picturesInABand; ++pattern)
        if (patternFits(pattern, shape))
            fitting.push_back(pattern);
    const int pattern = random.pick(fitting);
    const auto colour = static_cast<Colour>(random.below(5));

    Grid<Piece> cells(size);
    for (const Cell cell : cells.cells())
        cells[cell] = pieceMarked(
            markAt(shapes, shape, cell) == '#' ? '#' : markAt(patterns, pattern, cell), colour);
    return cells;
}

int freeGemsIn(const Grid<Piece>& cells) {
    const auto moves = [&cells](Cell cell) {
        return cells.contains(cell) && cells[cell].kind == Kind::Dealt && !cells[cell].chained;
    };
    int count = 0;
    for (const auto [x, y] : cells.cells())
        if (std::ranges::all_of(
                std::to_array<Cell>({{x, y}, {x - 1, y}, {x + 1, y}, {x, y - 1}, {x, y + 1}}),
                moves))
            ++count;
    return count;
}

/// The seed is the date and cannot be changed. But each gem that is drawn into the design takes no
/// random number, and so gives all those after it another colour.
void ensureOpeningMoves(const Rules& rules, Design& design, std::uint64_t day) {
    for (const Cell cell : design.cells.cells()) {
        if (design.cells[cell].kind != Kind::Dealt)
            continue;
        const Board opening(rules, design, day);
        if (std::ssize(opening.moves()) >= fewestOpeningMoves)
            return;
        design.cells[cell] = opening.at(cell);
    }
}

} // namespace

Design dailyDesign(const Rules& rules, std::uint64_t day) {
    if (!rules.variedDaily)
        return {.moveLimit = rules.dailyMoves};
    Random random = Random::stream(day, dailyStream);
    Design design{.cells = dailyCells(dayNumberOf(day), random),
                  .moveLimit = rules.dailyMoves,
                  .rulesVersion = rules.version};
    design.colours = freeGemsIn(design.cells) >= freeGemsForSixColours ? 6 : 5;
    ensureOpeningMoves(rules, design, day);
    return design;
}

} // namespace serpentine::gems
