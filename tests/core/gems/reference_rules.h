#pragma once

#include "core/base/random.h"
#include "core/gems/design.h"
#include "core/gems/move.h"

#include <optional>
#include <set>
#include <vector>

namespace serpentine::gems {

/// The rules of docs/gems.md, cell by cell and with no thought for speed. It shares no logic with
/// the engine, which is tested and measured against it.
class ReferenceBoard {
public:
    /// The design must have no cell still to be dealt.
    ReferenceBoard(const Design& design, std::uint64_t seed);

    const Grid<Piece>& cells() const { return cells_; }
    std::vector<Move> moves();
    /// Returns the points made.
    int play(Move move);

private:
    using Line = std::vector<Cell>;
    using Cells = std::set<Cell>;

    struct Damage {
        Cells removed;
        Cells blasted;
    };

    bool sameColour(Cell a, Cell b) const;
    std::vector<Line> lines() const;
    bool isLegal(Move move);
    std::optional<std::pair<Cell, Piece>> specialFor(const Line& line,
                                                     const std::vector<Line>& all) const;
    void remove(Cell cell, Damage& damage) const;
    void blast(Cell cell, Piece source, Damage& damage) const;
    void swapPrism(Cell prism, Cell partner);
    void resolveLines();
    void countDown();
    void finishStep(const Cells& removed, const std::vector<std::pair<Cell, Piece>>& specials);
    void fall();
    void refill();
    Colour quietColour(Cell cell);

    Grid<Piece> cells_;
    RuleSet rules_;
    int colours_;
    bool refills_;
    Random random_;
    Cells justMoved_;
    int step_ = 0;
    int points_ = 0;
};

/// The fewest moves that empty the board, by plain breadth-first search; nothing if none do.
std::optional<int> referenceShortest(const Design& design);

} // namespace serpentine::gems
