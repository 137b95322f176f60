#include "core/gems/search/generator.h"

#include "core/base/random.h"
#include "core/gems/search/solver.h"

#include <algorithm>
#include <array>
#include <numeric>
#include <vector>

namespace serpentine::gems {
namespace {

constexpr int boardSide = 8;
/// A puzzle that is proved within this many nodes also gives its hints at once.
constexpr std::int64_t nodesPerCandidate = 400'000;

/// How each column's height differs from the outermost's, from the edge to the middle.
using Outline = std::array<int, boardSide / 2>;
constexpr std::array<Outline, 10> outlines{{{0, 1, 2, 3},
                                            {0, 2, 3, 3},
                                            {0, 0, 2, 2},
                                            {0, 2, 4, 5},
                                            {0, -1, -2, -2},
                                            {0, 0, -2, -2},
                                            {0, 2, 1, 0},
                                            {0, -1, 0, 1},
                                            {0, -2, -1, 1},
                                            {0, 0, 0, 0}}};

/// The heights of a symmetric heap of about `pieces` pieces.
std::vector<int> drawHeights(int pieces, Random& random) {
    for (;;) {
        const Outline& outline = random.pick(outlines);
        const int base = random.between(1, boardSide - 1);
        std::vector<int> heights(static_cast<std::size_t>(random.between(4, boardSide)));
        for (std::size_t x = 0; x < heights.size(); ++x)
            heights[x] = base + outline[std::min(x, heights.size() - 1 - x)];
        const auto [lowest, highest] = std::ranges::minmax(heights);
        if (lowest >= 1 && highest < boardSide &&
            std::abs(std::accumulate(heights.begin(), heights.end(), 0) - pieces) <= 2)
            return heights;
    }
}

/// Colours the left half at random. The right half mirrors it, with some colours exchanged.
Design drawCandidate(int moves, Random& random) {
    const std::vector<int> heights = drawHeights(4 * moves + 3, random);
    const int width = static_cast<int>(heights.size());
    const int colours = 3 + (moves + random.below(3)) / 4;

    std::array<Colour, colourCount> palette{};
    for (int colour = 0; colour < colourCount; ++colour)
        palette[colour] = static_cast<Colour>(colour);
    random.shuffle(palette);
    // Without an exchanged pair, the two middle columns of an even width would be the same.
    const int exchanged = 2 * random.between(1 - width % 2, colours / 2);

    // A heap of odd width gets a board of odd width, so that it is centred.
    Design design{.cells = Grid<Piece>({boardSide - width % 2, boardSide}),
                  .refill = false,
                  .goal = {Goal::Type::Clear}};
    const int margin = (design.cells.width() - width) / 2;
    for (int x = 0; 2 * x < width; ++x) {
        for (int y = boardSide - heights[x]; y < boardSide; ++y) {
            const int colour = random.below(colours);
            const int mirrored = colour < exchanged ? colour ^ 1 : colour;
            design.cells[{margin + width - 1 - x, y}] = {Kind::Gem, palette[mirrored]};
            design.cells[{margin + x, y}] = {Kind::Gem, palette[colour]};
        }
    }
    return design;
}

bool takesExactly(int moves, Design design, std::int64_t nodes,
                  const std::function<bool()>& cancelled) {
    design.moveLimit = moves; // The solver can then skip longer solutions.
    const Solution solution = solve(design, {.nodes = nodes, .cancelled = cancelled});
    return solution.shortest && std::ssize(solution.moves) == moves;
}

} // namespace

std::optional<Design> generatePuzzle(const Rules& rules, int moves, std::uint64_t seed,
                                     const std::function<bool()>& cancelled) {
    if (moves < fewestPuzzleMoves || moves > mostPuzzleMoves)
        return std::nullopt;
    Random random = Random::stream(seed, static_cast<std::uint64_t>(moves));
    while (!cancelled || !cancelled()) {
        Design design = drawCandidate(moves, random);
        if (engine::Lines(engine::Position<boardSide>(design.cells)).any())
            continue;
        // A seed keeps the puzzle that it had under the first rules, unless combos shorten it or
        // make its proof too long.
        if (!takesExactly(moves, design, nodesPerCandidate, cancelled))
            continue;
        design.rulesVersion = rules.version;
        if (!rules.combos || takesExactly(moves, design, 4 * nodesPerCandidate, cancelled))
            return design;
    }
    return std::nullopt;
}

} // namespace serpentine::gems
