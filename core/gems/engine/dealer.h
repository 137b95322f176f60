#pragma once

#include "core/base/random.h"
#include "core/base/state_hash.h"
#include "core/gems/engine/swaps.h"

#include <algorithm>
#include <array>
#include <numeric>
#include <optional>

namespace serpentine::gems::engine {

/// The source of every new gem. Cells are always filled in reading order.
template <int Side>
class Dealer {
public:
    using Set = CellSet<Side>;

    Dealer(int colours, std::uint64_t seed) : random_(seed), colours_(colours) {}

    friend bool operator==(const Dealer&, const Dealer&) = default;

    void reseed(std::uint64_t seed) { random_ = Random(seed); }
    void dealRocks(int perMille) { rocksPerMille_ = perMille; }

    void dealAny(Position<Side>& position, Set cells) {
        if (rocksPerMille_ > 0) [[unlikely]]
            cells -= addRocks(position, cells);
        for (const int index : cells)
            position.addGem(index, static_cast<Colour>(random_.below(colours_)));
    }

    /// Deals gems that complete no line.
    void dealWithoutLines(Position<Side>& position, Set cells) {
        const Shares even = evenShares(colours_);
        for (const int index : cells) {
            const auto colour = drawQuiet(position, index, even);
            position.addGem(index, colour ? *colour : spareColour(position, index));
        }
    }

    /// Deals without lines until there is a move. Returns false if it gives up, as on some shapes.
    bool dealPlayable(Position<Side>& position, Set cells, Set open) {
        for (int attempt = 0; attempt < dealAttempts; ++attempt) {
            position.remove(cells);
            dealWithoutLines(position, cells);
            if (Swaps(position, open).any())
                return true;
        }
        return false;
    }

    /// Rearranges the plain gems to give a move and no line, or failing that deals new ones.
    bool reshuffle(Position<Side>& position, Set open) {
        Position<Side> trial;
        bool playable = false;
        for (int attempt = 0; attempt < shuffleAttempts && !playable; ++attempt) {
            trial = position;
            playable = rearrange(trial) && Swaps(trial, open).any();
        }
        if (!playable && !dealPlayable(trial, shuffled(position), open))
            return false;
        position = trial;
        return true;
    }

    void hashInto(StateHash& hash) const { hash.add(random_, colours_, rocksPerMille_); }

private:
    using Shares = std::array<int, colourCount>;

    static constexpr int shuffleAttempts = 20;
    static constexpr int dealAttempts = 500;

    static Set shuffled(const Position<Side>& position) {
        return position.plainGems() - position.fixed();
    }

    Set addRocks(Position<Side>& position, Set cells) {
        Set rocks;
        for (const int index : cells)
            rocks.flipIf(index, random_.below(1000) < rocksPerMille_);
        position.mark(Kind::Rock, rocks);
        return rocks;
    }

    static Shares evenShares(int colours) {
        Shares shares{};
        std::fill_n(shares.begin(), colours, 1);
        return shares;
    }

    /// One gem from each matching pair along (Dx, Dy) that a gem in `cell` could extend to a line.
    template <int Dx, int Dy>
    static Set pairsAround(const Position<Side>& position, Set cell) {
        const Set beforeOrAfter =
            cell.template moved<-2 * Dx, -2 * Dy>() | cell.template moved<Dx, Dy>();
        return (position.template alike<Dx, Dy>() & beforeOrAfter) |
               (position.template alike<2 * Dx, 2 * Dy>() & cell.template moved<-Dx, -Dy>());
    }

    /// `shares` with a weight of 0 for each colour that would complete a line in this cell.
    static Shares quietShares(const Position<Side>& position, int index, Shares shares) {
        const Set cell = Set::only(index);
        for (const int gem : pairsAround<1, 0>(position, cell) | pairsAround<0, 1>(position, cell))
            shares[static_cast<std::size_t>(position.at(gem).colour)] = 0;
        return shares;
    }

    /// The first colour that makes no line here. Neighbouring pairs can rule out four at most.
    static Colour spareColour(const Position<Side>& position, int index) {
        const Shares quiet = quietShares(position, index, evenShares(colourCount));
        return static_cast<Colour>(std::ranges::find(quiet, 1) - quiet.begin());
    }

    /// Draws a colour that completes no line here, weighted by `shares`.
    std::optional<Colour> drawQuiet(const Position<Side>& position, int index, Shares shares) {
        shares = quietShares(position, index, shares);
        std::partial_sum(shares.begin(), shares.end(), shares.begin());
        if (shares.back() == 0)
            return std::nullopt;
        const int drawn = random_.below(shares.back());
        return static_cast<Colour>(
            std::ranges::count_if(shares, [drawn](int upTo) { return upTo <= drawn; }));
    }

    bool rearrange(Position<Side>& position) {
        const Set cells = shuffled(position);
        Shares bag{};
        for (int colour = 0; colour < colourCount; ++colour)
            bag[colour] = (cells & position.gemsOf(static_cast<Colour>(colour))).count();
        position.remove(cells);
        for (const int index : cells) {
            const auto colour = drawQuiet(position, index, bag);
            if (!colour)
                return false;
            --bag[static_cast<std::size_t>(*colour)];
            position.addGem(index, *colour);
        }
        return true;
    }

    Random random_;
    int colours_;
    int rocksPerMille_ = 0;
};

} // namespace serpentine::gems::engine
