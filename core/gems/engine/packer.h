#pragma once

#include "core/gems/engine/position.h"

#include <algorithm>
#include <vector>

namespace serpentine::gems::engine {

/// Squeezes the positions of one game without refill into as few planes as that game needs, for a
/// search to store. A marked kind becomes a binary code, which a coloured and a colourless kind can
/// share.
template <int Side>
class Packer {
public:
    using Set = CellSet<Side>;
    using Packed = std::span<const Set>;

    explicit Packer(const Position<Side>& start)
        : digitPlanes_(start.hasNumbers() ? Position<Side>::digitPlanes : 0),
          later_(start.hasLaterPieces()) {
        unsigned highest = 0;
        // Lines make special gems and prisms; no other kind appears where there was none.
        for (const Kind kind : markedKinds)
            if (kind == Kind::Bomb || kind == Kind::Cross || kind == Kind::Prism ||
                start.of(kind).any())
                highest = std::max(highest, codeOf(kind));
        codePlanes_ = static_cast<int>(std::bit_width(highest));
        for (const Layer layer : allLayers)
            if (start.of(layer).any())
                layers_.push_back(layer);
    }

    std::size_t planeCount() const {
        return static_cast<std::size_t>(colourPlanes + codePlanes_ + digitPlanes_) + layers_.size();
    }

    /// Valid until the next call.
    Packed pack(Position<Side>& position) {
        const std::span<const Set> planes = position.planes();
        // Copy plane by plane: a block copy would stall on the separate stores that just wrote
        // them.
        Set* next = packed_.data();
        *next++ = planes[0];
        *next++ = planes[1];
        *next++ = planes[2];
        // Every game has the first two code planes, so the compiler can specialise these calls.
        *next++ = codePlane(position, 0);
        *next++ = codePlane(position, 1);
        for (int plane = 2; plane < codePlanes_; ++plane)
            *next++ = codePlane(position, plane);
        for (const Layer layer : layers_)
            *next++ = position.of(layer);
        for (const Set& digit : planes.last(static_cast<std::size_t>(digitPlanes_)))
            *next++ = digit;
        return {packed_.data(), next};
    }

    /// `position` must belong to the same game as the packed one.
    template <typename Iterator>
    void unpack(Iterator packed, Position<Side>& position) const {
        const std::span<Set> planes = position.planes();
        position.remove(everywhere);
        for (Set& plane : planes.first(colourPlanes))
            plane = *packed++;
        std::array<Set, mostCodePlanes> code{};
        Set marked;
        for (int plane = 0; plane < codePlanes_; ++plane)
            marked |= code[plane] = *packed++;
        if (marked.any())
            forEachKindInPlay(later_, [&](auto kind) {
                position.mark(kind, piecesWith(code, kind, position.gems()));
            });
        for (const Layer layer : layers_) {
            position.uncover(layer, everywhere);
            position.cover(layer, *packed++);
        }
        for (Set& digit : planes.last(static_cast<std::size_t>(digitPlanes_)))
            digit = *packed++;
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

    int digitPlanes_;
    bool later_;
    int codePlanes_ = 0;
    std::vector<Layer> layers_;
    std::array<Set, colourPlanes + mostCodePlanes + allLayers.size() + Position<Side>::digitPlanes>
        packed_{};
};

} // namespace serpentine::gems::engine
