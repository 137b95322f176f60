#pragma once

#include "core/base/random.h"
#include "core/gems/rules/combo.h"
#include "core/gems/rules/design.h"
#include "core/gems/rules/move.h"

#include <optional>
#include <set>
#include <vector>

namespace serpentine::gems {

/// The rules of docs/reference/gems-rules.md, cell by cell and with no thought for speed. It shares
/// no logic with the engine, which is tested and measured against it.
class ReferenceBoard {
public:
    /// The design must have no cell still to be dealt.
    ReferenceBoard(const Design& design, std::uint64_t seed);

    /// With their ice.
    Grid<Piece> cells() const;
    std::vector<Move> moves();
    /// Returns the points made.
    int play(Move move);

private:
    using Line = std::vector<Cell>;
    using Cells = std::set<Cell>;

    struct Damage {
        Cells removed;
        Cells blasted;
        Cells hit; ///< Chained gems and fixed pieces, each hit once at the most.
    };

    bool sameColour(Cell a, Cell b) const;
    std::vector<Line> lines() const;
    bool isLegal(Move move);
    std::optional<std::pair<Cell, Piece>> specialFor(const Line& line,
                                                     const std::vector<Line>& all) const;
    void remove(Cell cell, Damage& damage) const;
    void match(Cell gem, Damage& damage) const;
    void blast(Cell cell, Piece source, Damage& damage, Combo combo = Combo::None) const;
    bool isCombo(Move move) const;
    void combine(Move move);
    bool hasArrived(Cell cell) const;
    void wear(Damage& damage);
    void spreadMoss();
    void swapPrism(Cell prism, Cell partner);
    void resolveLines();
    void countDown();
    void finishStep(Damage damage, const std::vector<std::pair<Cell, Piece>>& specials);
    void fall();
    void refill();
    Colour quietColour(Cell cell);

    Grid<Piece> cells_; ///< Without ice.
    Grid<std::uint8_t> ice_;
    bool combos_;
    SpecialGems rules_;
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
