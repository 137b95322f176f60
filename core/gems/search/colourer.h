#pragma once

#include "core/base/random.h"
#include "core/gems/search/colour_probe.h"

#include <functional>

namespace serpentine::gems {

/// Looks for colours for a puzzle's undealt cells that meet an aim, by simulated annealing at a
/// fixed temperature.
class Colourer {
public:
    using MayGoOn = std::function<bool()>;

    enum class Outcome : std::uint8_t { Met, TooShort, Unsolved };

    Colourer(const Design& puzzle, ColourProbe::Aim aim, Random random);

    /// Starts afresh with at least this many colours. An aim that is met is not yet proved.
    Outcome anneal(int colours, const MayGoOn& mayGoOn);
    /// Tries one small change, and keeps it if the aim is still met and `isBetter` agrees.
    bool tweak(const std::function<bool(const Design&)>& isBetter);

    Design design() const { return probe_.coloured(colours_); }
    int cellCount() const { return static_cast<int>(cells_.size()); }
    int paletteSize() const { return static_cast<int>(palette_.size()); }
    /// The work done so far, in units of about one solver node.
    std::int64_t spent() const { return probe_.spent(); }

private:
    void choosePalette(int size);
    void scatter();
    /// Swaps two colours or replaces one. Returns false if that changed nothing.
    bool mutate();
    void undo() { colours_.swap(earlier_); }
    bool accepts(int worsening);

    const Design& puzzle_;
    std::vector<Cell> cells_;
    std::vector<Colour> colours_;
    std::vector<Colour> earlier_; ///< The colours before the last mutation.
    std::vector<Colour> palette_;
    ColourProbe probe_;
    Random random_;
};

} // namespace serpentine::gems
