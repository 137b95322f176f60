#include "core/gems/search/colourer.h"

#include <algorithm>

namespace serpentine::gems {
namespace {

std::vector<Cell> dealtCells(const Design& design) {
    std::vector<Cell> cells;
    for (const Cell cell : design.cells.cells())
        if (design.cells[cell].kind == Kind::Dealt)
            cells.push_back(cell);
    return cells;
}

} // namespace

Colourer::Colourer(const Design& puzzle, ColourProbe::Aim aim, Random random)
    : puzzle_(puzzle), cells_(dealtCells(puzzle)), colours_(cells_.size()),
      probe_(puzzle, cells_, aim), random_(random) {}

Colourer::Outcome Colourer::anneal(int colours, const MayGoOn& mayGoOn) {
    constexpr int stepsPerCell = 150;
    choosePalette(colours);
    if (cells_.empty())
        return Outcome::Met;
    scatter();
    auto now = probe_.read(colours_);
    int shortReadings = 0;
    const int steps = stepsPerCell * cellCount();
    for (int step = 0; step < steps && mayGoOn(); ++step) {
        if (now && now->shortfall == 0)
            return Outcome::Met;
        if (!mutate())
            continue;
        const auto next = probe_.read(colours_);
        if (!now || (next && accepts(next->shortfall - now->shortfall)))
            now = next;
        else
            undo();
        shortReadings += now && now->moves > 0 ? 1 : 0;
    }
    return shortReadings > steps / 4 ? Outcome::TooShort : Outcome::Unsolved;
}

bool Colourer::tweak(const std::function<bool(const Design&)>& isBetter) {
    if (!mutate())
        return false;
    const auto reading = probe_.read(colours_);
    const bool kept = reading && reading->shortfall == 0 && isBetter(design());
    if (!kept)
        undo();
    return kept;
}

/// Takes the colours already drawn, which need more gems to match, then adds random others.
void Colourer::choosePalette(int size) {
    std::vector<Colour> others;
    palette_.clear();
    for (int index = 0; index < colourCount; ++index) {
        const auto colour = static_cast<Colour>(index);
        const auto has = [colour](Piece piece) { return piece.isGem() && piece.colour == colour; };
        if (std::ranges::any_of(puzzle_.cells, has))
            palette_.push_back(colour);
        else if (index < puzzle_.colours)
            others.push_back(colour);
    }
    random_.shuffle(others);
    for (const Colour colour : others)
        if (std::ssize(palette_) < size)
            palette_.push_back(colour);
}

/// Each gem takes the first colour that makes no line with those before it.
void Colourer::scatter() {
    Grid<Piece> grid = puzzle_.cells;
    const auto makesLine = [&grid](Cell cell, Colour colour) {
        const auto run = [&](Cell step) {
            int length = 0;
            for (Cell at = cell + step;
                 grid.contains(at) && grid[at].isGem() && grid[at].colour == colour; at = at + step)
                ++length;
            return length;
        };
        return run({-1, 0}) + run({1, 0}) >= 2 || run({0, -1}) + run({0, 1}) >= 2;
    };
    for (std::size_t place = 0; place < cells_.size(); ++place) {
        random_.shuffle(palette_);
        const auto quiet =
            std::ranges::find_if_not(palette_, std::bind_front(makesLine, cells_[place]));
        colours_[place] = quiet == palette_.end() ? palette_.front() : *quiet;
        grid[cells_[place]] = {Kind::Gem, colours_[place]};
    }
}

bool Colourer::mutate() {
    earlier_ = colours_;
    Colour& first = random_.pick(colours_);
    Colour& second = random_.pick(colours_);
    if (random_.below(2) == 0)
        std::swap(first, second);
    else
        first = random_.pick(palette_);
    return colours_ != earlier_;
}

/// Whether annealing accepts a change. Integers only, so every compiler makes the same puzzle.
bool Colourer::accepts(int worsening) {
    for (; worsening > 0; --worsening)
        if (random_.below(100) >= 45)
            return false;
    return true;
}

} // namespace serpentine::gems
