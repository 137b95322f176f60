#pragma once

#include "core/base/state_hash.h"
#include "core/gems/engine/engine.h"
#include "core/gems/rules/design.h"
#include "core/gems/rules/move.h"
#include "core/gems/rules/turn.h"

#include <variant>
#include <vector>

namespace serpentine::gems {

/// The totals of one move, with the gems that it removed.
struct MoveResult : engine::Totals {
    std::array<int, colourCount> gems{}; ///< How many of each colour were removed.
    int timeGems = 0;
    bool madeLongLine = false; ///< Of four gems or more, or of two lines that cross.
};

/// A settled board, with its rules and the random state that deals new gems. It is a small value:
/// copy it to look ahead, or to hand it to another thread.
class Board {
public:
    /// Deals the design and lets it settle. `opening` receives the steps, for animation.
    Board(const Rules& rules, const Design& design, std::uint64_t seed = 0,
          Turn* opening = nullptr);

    friend bool operator==(const Board&, const Board&) = default;

    Size size() const;
    /// The cell must be within the size.
    Piece at(Cell cell) const;
    Grid<Piece> pieces() const;
    int pieceCount() const;
    /// How many cells hold this target.
    int count(Target target) const;
    bool refills() const;

    /// Every legal move, each from its left or upper cell.
    std::vector<Move> moves() const;
    bool hasMove() const;
    /// Any two cells may be asked about, in either order.
    bool isLegal(Move move) const;

    /// Plays a legal move and all its cascades. `turn` receives the steps, for animation.
    MoveResult play(Move move, Turn* turn = nullptr);
    /// Whether the cells that a booster aims at hold pieces on which it would do something.
    bool isFitFor(Boost boost) const;
    /// Like `play`, for a boost that the board is fit for.
    MoveResult apply(Boost boost, Turn* turn = nullptr);
    void setAblaze(bool ablaze);

    /// Rearranges the gems to give a move. If the board's shape allows none, nothing changes.
    bool reshuffle();

    /// Turns spare moves into blasts, then sets off the specials. The steps are added to `turn`.
    /// Returns the points made, with `bonus` for each of those moves.
    std::int64_t playFinale(int spareMoves, int bonus, Random& random, Turn* turn = nullptr);
    /// Puts other pieces on the board. They must be at rest, without a line, among the same holes.
    void replace(const Grid<Piece>& pieces);
    /// Reseeds the dealer, which changes the gems dealt from now on.
    void reseed(std::uint64_t seed);
    void dealRocks(int perMille);

    /// Calls `visitor` with the concrete engine, so that a loop dispatches on its type only once.
    template <typename Visitor>
    auto visit(Visitor visitor) const {
        return std::visit(visitor, engine_);
    }

    void hashInto(StateHash& hash) const {
        for (const Piece piece : pieces())
            hash.add(piece.kind, piece.colour, piece.movesLeft, piece.chained, piece.ice);
        visit([&hash](const auto& engine) { hash.add(engine); });
    }

private:
    std::variant<engine::SmallEngine, engine::LargeEngine> engine_;
};

} // namespace serpentine::gems
