#pragma once

#include "core/gems/engine/position.h"
#include "core/gems/rules/design.h"

#include <algorithm>
#include <vector>

namespace serpentine::gems::engine {

/// Squeezes the positions of one game without refill into keys of as few words as that game needs,
/// for a search to store. A marked kind becomes a binary code, which a coloured and a colourless
/// kind can share.
template <int Side>
class Packer {
public:
    using Set = CellSet<Side>;

    /// `open` holds the cells of the board.
    Packer(const Position<Side>& start, Set open, SpecialGems specials)
        : later_(start.hasLaterPieces()) {
        unsigned highest = 0;
        // Lines make special gems and prisms; no other kind appears where there was none.
        for (const Kind kind : markedKinds) {
            const bool earned = kind == Kind::Bomb || kind == Kind::Cross || kind == Kind::Prism;
            if ((earned && specials != SpecialGems::None) || start.of(kind).any())
                highest = std::max(highest, codeOf(kind));
        }
        codePlanes_ = static_cast<int>(std::bit_width(highest));
        for (const Layer layer : allLayers)
            if (start.of(layer).any())
                layers_.push_back(layer);
        // Numbers only fall.
        for (int digit = 0; digit < Position<Side>::digitPlanes; ++digit)
            digitPlanes_ = start.digits()[digit].any() ? digit + 1 : digitPlanes_;
        // No piece comes to rest above the highest one.
        if (const Set used = start.occupied() | start.of(Layer::Ice); used.any()) {
            firstWord_ = used.first() / wordBits;
            endWord_ = open.last() / wordBits + 1;
        }
    }

    std::size_t keyLength() const {
        return (static_cast<std::size_t>(colourPlanes + codePlanes_ + digitPlanes_) +
                layers_.size()) *
               static_cast<std::size_t>(endWord_ - firstWord_);
    }

    /// Calls `put` with each word of the key.
    template <typename Put>
    void pack(const Position<Side>& position, Put put) const {
        const auto write = [&](Set plane) {
            for (int word = 0; word < Set::wordCount; ++word)
                if (keeps(word))
                    put(plane.words()[word]);
        };
        for (const Set plane : position.colours())
            write(plane);
        forEachCodePlane([&](auto plane) { write(codePlane(position, plane)); });
        for (const Layer layer : layers_)
            write(position.of(layer));
        for (int digit = 0; digit < digitPlanes_; ++digit)
            write(position.digits()[digit]);
    }

    /// `position` must belong to the same game as the key.
    void unpack(const Word* key, Position<Side>& position) const {
        for (Set& plane : position.colours())
            plane = read(key);
        std::array<Set, mostCodePlanes> code{};
        forEachCodePlane([&](auto plane) { code[plane] = read(key); });
        if (codePlanes_ > 0)
            position.markAll([&](auto kind) { return piecesWith(code, kind, position.gems()); });
        for (const Layer layer : layers_) {
            position.uncover(layer, everywhere);
            position.cover(layer, read(key));
        }
        for (int digit = 0; digit < digitPlanes_; ++digit)
            position.digits()[digit] = read(key);
    }

private:
    static constexpr int colourPlanes = Position<Side>::colourPlanes;
    static constexpr Set everywhere = Set::columns(0, Side);

    /// Each marked kind's code. Coloured and colourless kinds are numbered separately, from 1.
    static constexpr auto codes = [] {
        std::array<unsigned, pieceKinds.size()> numbers{};
        unsigned coloured = 0;
        unsigned colourless = 0;
        for (const Kind kind : markedKinds)
            numbers[static_cast<std::size_t>(kind)] =
                ++(Piece{kind}.isGem() ? coloured : colourless);
        return numbers;
    }();
    static constexpr int mostCodePlanes = std::bit_width(std::ranges::max(codes));

    static constexpr unsigned codeOf(Kind kind) { return table::rowOf(codes, kind); }
    static constexpr bool hasBit(Kind kind, int plane) { return (codeOf(kind) >> plane) & 1U; }

    bool keeps(int word) const {
        return Set::wordCount == 1 || (word >= firstWord_ && word < endWord_);
    }

    Set read(const Word*& key) const {
        return Set::fromWords([&](int word) { return keeps(word) ? *key++ : 0; });
    }

    /// Unrolled, so that the kinds in each plane are known at compile time.
    template <typename Visit>
    void forEachCodePlane(Visit visit) const {
        [&]<int... Plane>(std::integer_sequence<int, Plane...>) {
            ((Plane < codePlanes_ ? visit(std::integral_constant<int, Plane>()) : void()), ...);
        }(std::make_integer_sequence<int, mostCodePlanes>());
    }

    Set codePlane(const Position<Side>& position, int plane) const {
        Set pieces;
        forEachKindInPlay(later_, [&](auto kind) {
            if (hasBit(kind, plane))
                pieces |= position.of(kind);
        });
        return pieces;
    }

    static Set piecesWith(const std::array<Set, mostCodePlanes>& code, Kind kind, Set gems) {
        Set pieces = Piece{kind}.isGem() ? gems : everywhere - gems;
        for (int plane = 0; plane < mostCodePlanes; ++plane)
            pieces = hasBit(kind, plane) ? pieces & code[plane] : pieces - code[plane];
        return pieces;
    }

    bool later_;
    int codePlanes_ = 0;
    int digitPlanes_ = 0;
    int firstWord_ = 0;
    int endWord_ = 1;
    std::vector<Layer> layers_;
};

} // namespace serpentine::gems::engine
