#include "core/gems/engine/move_player.h"

#include "core/base/prefetch.h"
#include "core/gems/engine/leftovers.h"
#include "core/gems/engine/packer.h"
#include "core/gems/rules/board.h"

#include <algorithm>
#include <bitset>

namespace serpentine::gems::engine {
namespace {

template <int Side>
class SizedPlayer final : public MovePlayer {
public:
    /// `corner` is where the engine's top left cell lies on the board.
    SizedPlayer(const Engine<Side>& start, Cell corner)
        : start_(start), corner_(corner),
          packer_(start.position(), start.open(), start.specialGems()),
          keyLength_(packer_.keyLength()) {
        for (int colour = 0; colour < colourCount; ++colour)
            colours_[colour] = start.position().gemsOf(static_cast<Colour>(colour)).any();
    }

    std::vector<Word> startKey() const override {
        std::vector<Word> key;
        key.reserve(keyLength_);
        packer_.pack(start_.position(), [&key](Word word) { key.push_back(word); });
        return key;
    }

    int pieceCount() const override { return start_.position().occupied().count(); }

    Move moveAt(PositionSet::Key key, int place) const override {
        Engine<Side> engine = start_;
        packer_.unpack(key.data(), engine.position());
        const Move move = engine.swaps()[place].move();
        return {move.from + corner_, move.to + corner_};
    }

    /// Inlines the whole engine.
    [[gnu::flatten]] void play(MoveBatch& batch) const override {
        Engine<Side> engine = start_;
        Position<Side> before = start_.position();
        for (const MoveBatch::Parent& parent : batch.parents) {
            if (parent.key) {
                prefetch(parent.key);
                prefetch(parent.key + keyLength_ - 1);
            }
        }
        for (MoveBatch::Parent& parent : batch.parents) {
            if (!parent.key)
                continue;
            packer_.unpack(parent.key, before);
            playMoves(engine, before, parent, batch);
            if (parent.wins)
                return;
        }
    }

private:
    void playMoves(Engine<Side>& engine, const Position<Side>& before, MoveBatch::Parent& parent,
                   MoveBatch& batch) const {
        const std::size_t earlierChildren = batch.children.size();
        Swaps(before, engine.open(), engine.hasCombos()).forEach([&](Swap<Side> swap) {
            if (parent.wins)
                return;
            engine.position().revertTo(before);
            engine.play(swap);
            parent.wins = engine.position().isCleared();
            if (!parent.wins && !batch.lastMove)
                addChild(engine, parent.moves, batch);
            ++parent.moves;
        });
        parent.children = static_cast<std::uint16_t>(batch.children.size() - earlierChildren);
    }

    void addChild(const Engine<Side>& engine, std::uint16_t move, MoveBatch& batch) const {
        const Position<Side>& position = engine.position();
        const Leftovers leftovers(position, engine.specialGems(), colours_);
        if (leftovers.areStranded())
            return;
        // Few pieces are good, pieces that need a blast are bad, and what can blast them is good.
        const int burden = position.occupied().count() +
                           3 * (leftovers.pieces.count() - position.explosives().count());
        const std::size_t used = batch.children.size() * keyLength_;
        if (used == batch.childKeys.size())
            batch.childKeys.resize(used + keysAtOnce * keyLength_);
        Word* key = &batch.childKeys[used];
        PositionSet::Hasher hasher;
        packer_.pack(position, [&](Word word) { hasher.add(*key++ = word); });
        batch.children.push_back({hasher.hash(), static_cast<std::int16_t>(burden), move});
    }

    static constexpr std::size_t keysAtOnce = 64;

    Engine<Side> start_;
    Cell corner_;
    Packer<Side> packer_;
    std::size_t keyLength_;
    std::bitset<colourCount> colours_;
};

std::unique_ptr<const MovePlayer> playerFor(const SmallEngine& start) {
    return std::make_unique<SizedPlayer<SmallEngine::side>>(start, Cell{});
}

/// No piece comes to rest beside or above all the others, so a heap that fits the small engine is
/// played there, however large its board.
std::unique_ptr<const MovePlayer> playerFor(const LargeEngine& start) {
    Cell corner{largestSide, largestSide};
    int right = 0;
    for (const int index : start.position().occupied() | start.position().of(Layer::Ice)) {
        const Cell cell = LargeEngine::Set::cellAt(index);
        corner = {std::min(corner.x, cell.x), std::min(corner.y, cell.y)};
        right = std::max(right, cell.x);
    }
    const Size size{right + 1 - corner.x, start.size().height - corner.y};
    if (std::max(size.width, size.height) > SmallEngine::side)
        return std::make_unique<SizedPlayer<largestSide>>(start, Cell{});

    Design heap{.cells = Grid<Piece>(size), .specials = start.specialGems(), .refill = false};
    for (const Cell cell : heap.cells.cells())
        heap.cells[cell] = start.at(cell + corner);
    // Points play no part in a search.
    SmallEngine cropped({.combos = start.hasCombos()}, heap, 0);
    cropped.setAblaze(start.isAblaze());
    return std::make_unique<SizedPlayer<SmallEngine::side>>(cropped, corner);
}

} // namespace

std::unique_ptr<const MovePlayer> MovePlayer::startingAt(const Board& board) {
    return board.visit([](const auto& start) { return playerFor(start); });
}

} // namespace serpentine::gems::engine
