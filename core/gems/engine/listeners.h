#pragma once

#include "core/gems/rules/board.h"

#include <utility>

namespace serpentine::gems::engine {

template <int Side>
Grid<Piece> piecesOf(const Engine<Side>& engine) {
    Grid<Piece> pieces(engine.size());
    for (const Cell cell : pieces.cells())
        pieces[cell] = engine.at(cell);
    return pieces;
}

/// Counts the gems removed, by colour, and the time gems among them. It also notices long lines.
template <int Side>
struct GemCounter : NoEvents<Side> {
    std::array<int, colourCount> gems{};
    int timeGems = 0;
    bool madeLongLine = false;

    MoveResult resultWith(Totals totals) const { return {totals, gems, timeGems, madeLongLine}; }

    void lined(const Lines<Side>& lines) { madeLongLine |= !lines.areAllPlain(); }

    void removing(const Position<Side>& position, CellSet<Side> pieces) {
        for (int colour = 0; colour < colourCount; ++colour)
            gems[colour] += (pieces & position.gemsOf(static_cast<Colour>(colour))).count();
        if (const CellSet<Side> clocks = pieces & position.of(Kind::TimeGem); clocks.any())
            timeGems += clocks.count();
    }
};

/// A GemCounter that also records the engine's events as the steps of a Turn.
template <int Side>
class TurnWriter : public GemCounter<Side> {
public:
    using Set = CellSet<Side>;

    TurnWriter(const Engine<Side>& engine, Turn& turn) : engine_(engine), turn_(turn) {}

    void exchanged() { turn_.exchanged = true; }

    void blast(int index, Piece source, Set hit) {
        step_.blasts.push_back({Set::cellAt(index), source.kind, source.colour});
        for (const int target : hit)
            step_.blasts.back().hit.push_back(Set::cellAt(target));
    }

    void combined(int index, Piece source, Combo combo, Set hit) {
        blast(index, source, hit);
        step_.blasts.back().combo = combo;
    }

    void changed(const Position<Side>& position, Set pieces) {
        step_.changed = placed(position, pieces);
    }

    void removing(const Position<Side>& position, Set pieces) {
        GemCounter<Side>::removing(position, pieces);
        step_.removed = placed(position, pieces);
    }

    void created(const Position<Side>& position, Set specials) {
        step_.created = placed(position, specials);
    }

    /// Pieces keep their order in a column, so the two sets of cells pair up from the bottom.
    void fell(const Position<Side>& position, Set occupiedBefore) {
        const Set occupied = position.occupied();
        for (int x = 0; x < Side; ++x) {
            Cell to{x, Side};
            for (Cell from{x, Side - 1}; from.y >= 0; --from.y) {
                if (!occupiedBefore.has(Set::indexOf(from)))
                    continue;
                do
                    --to.y;
                while (!occupied.has(Set::indexOf(to)));
                if (from != to)
                    step_.falls.push_back({from, to});
            }
        }
    }

    void dealt(const Position<Side>& position, Set cells) { step_.dealt = placed(position, cells); }

    void stepEnded(int number, int points) {
        step_.cascade = number;
        step_.points = points;
        step_.after = piecesOf(engine_);
        turn_.steps.push_back(std::exchange(step_, {}));
    }

private:
    static std::vector<PlacedPiece> placed(const Position<Side>& position, Set cells) {
        std::vector<PlacedPiece> pieces;
        for (const int index : cells)
            pieces.push_back({Set::cellAt(index), position.at(index)});
        return pieces;
    }

    const Engine<Side>& engine_;
    Turn& turn_;
    Step step_;
};

} // namespace serpentine::gems::engine
