#include "tests/core/gems/rules/reference_rules.h"

#include "core/gems/rules/rules.h"

#include <algorithm>
#include <cstdlib>
#include <map>
#include <string>
#include <unordered_set>

namespace serpentine::gems {
namespace {

bool holds(const std::vector<Cell>& line, Cell cell) {
    return std::ranges::find(line, cell) != line.end();
}

std::string keyOf(const Grid<Piece>& cells) {
    std::string key;
    for (const Piece piece : cells)
        key +=
            {static_cast<char>(piece.kind), static_cast<char>(piece.colour),
             static_cast<char>(piece.movesLeft), static_cast<char>(piece.ice + 4 * piece.chained)};
    return key;
}

bool reaches(Kind kind, Combo combo, Cell gap) {
    const int nearer = std::min(std::abs(gap.x), std::abs(gap.y));
    const int farther = std::max(std::abs(gap.x), std::abs(gap.y));
    switch (combo) {
    case Combo::WideSquare: return farther <= 2;
    case Combo::WideCross: return nearer <= 1;
    case Combo::Star: return nearer == 0 || nearer == farther;
    case Combo::None: break;
    }
    return kind == Kind::Cross ? nearer == 0 : farther <= 1;
}

} // namespace

ReferenceBoard::ReferenceBoard(const Design& design, std::uint64_t seed)
    : cells_(design.cells), ice_(cells_.size()), combos_(oldestRulesFor(design).combos),
      rules_(design.specials), colours_(design.colours), refills_(design.refill), random_(seed) {
    for (const Cell cell : cells_.cells())
        ice_[cell] = std::exchange(cells_[cell].ice, 0);
    fall();
    refill();
    resolveLines();
}

Grid<Piece> ReferenceBoard::cells() const {
    Grid<Piece> all = cells_;
    for (const Cell cell : all.cells())
        all[cell].ice = ice_[cell];
    return all;
}

bool ReferenceBoard::sameColour(Cell a, Cell b) const {
    return cells_.contains(a) && cells_.contains(b) && cells_[a].isGem() && cells_[b].isGem() &&
           cells_[a].colour == cells_[b].colour;
}

std::vector<ReferenceBoard::Line> ReferenceBoard::lines() const {
    std::vector<Line> found;
    for (const Cell start : cells_.cells()) {
        for (const Cell along : {Cell{1, 0}, Cell{0, 1}}) {
            if (!sameColour(start, start + along) || !sameColour(start, start + along + along) ||
                sameColour(start, start - along))
                continue;
            found.emplace_back();
            for (Cell cell = start; sameColour(start, cell); cell = cell + along)
                found.back().push_back(cell);
        }
    }
    return found;
}

bool ReferenceBoard::isLegal(Move move) {
    if (!cells_.contains(move.to))
        return false;
    Piece& a = cells_[move.from];
    Piece& b = cells_[move.to];
    if (a.kind == Kind::Hole || b.kind == Kind::Hole || (!a.isPresent() && !b.isPresent()))
        return false;
    if (a.isFixed() || b.isFixed())
        return false;
    if (a.kind == Kind::Prism || b.kind == Kind::Prism)
        return a.isPresent() && b.isPresent() && a.kind != Kind::Relic && b.kind != Kind::Relic;
    if (isCombo(move))
        return true;
    std::swap(a, b);
    const bool makesLine = !lines().empty();
    std::swap(a, b);
    return makesLine;
}

std::vector<Move> ReferenceBoard::moves() {
    std::vector<Move> legal;
    for (const Cell along : {Cell{1, 0}, Cell{0, 1}})
        for (const Cell cell : cells_.cells())
            if (isLegal({cell, cell + along}))
                legal.push_back({cell, cell + along});
    return legal;
}

int ReferenceBoard::play(Move move) {
    points_ = 0;
    step_ = 0;
    const auto moss = [this] { return std::ranges::count(cells_, Kind::Moss, &Piece::kind); };
    const auto mossBefore = moss();
    if (cells_[move.from].kind == Kind::Prism) {
        swapPrism(move.from, move.to);
    } else if (cells_[move.to].kind == Kind::Prism) {
        swapPrism(move.to, move.from);
    } else if (isCombo(move)) {
        combine(move);
    } else {
        std::swap(cells_[move.from], cells_[move.to]);
        justMoved_ = {move.from, move.to};
    }
    resolveLines();
    countDown();
    if (moss() == mossBefore)
        spreadMoss();
    return points_;
}

std::optional<std::pair<Cell, Piece>>
ReferenceBoard::specialFor(const Line& line, const std::vector<Line>& all) const {
    const auto crossing = std::ranges::find_if(line, [&](Cell cell) {
        return std::ranges::count_if(all, [&](const Line& any) { return holds(any, cell); }) > 1;
    });
    const bool crosses = crossing != line.end();
    if (rules_ == SpecialGems::None || (line.size() == 3 && !crosses))
        return std::nullopt;

    const auto moved =
        std::ranges::find_if(line, [&](Cell cell) { return justMoved_.contains(cell); });
    const Cell cell = crosses ? *crossing : moved != line.end() ? *moved : line.front();
    if (line.size() >= 5)
        return std::pair(cell, Piece{Kind::Prism});
    const Kind kind = crosses && rules_ == SpecialGems::Full ? Kind::Cross : Kind::Bomb;
    return std::pair(cell, Piece{kind, cells_[cell].colour});
}

void ReferenceBoard::remove(Cell cell, Damage& damage) const {
    const Piece piece = cells_[cell];
    if (piece.isFixed()) {
        damage.hit.insert(cell);
        return;
    }
    if (!piece.isPresent() || piece.kind == Kind::Relic || !damage.removed.insert(cell).second)
        return;
    if (piece.kind == Kind::Bomb || piece.kind == Kind::Cross || piece.kind == Kind::Timer)
        blast(cell, piece, damage);
}

void ReferenceBoard::blast(Cell cell, Piece source, Damage& damage, Combo combo) const {
    bool caughtPrism = false;
    for (const Cell target : cells_.cells()) {
        if (!reaches(source.kind, combo, target - cell))
            continue;
        damage.blasted.insert(target);
        remove(target, damage);
        caughtPrism = caughtPrism || cells_[target].kind == Kind::Prism;
    }
    if (caughtPrism && source.isGem() && rules_ == SpecialGems::Full)
        for (const Cell target : cells_.cells())
            if (cells_[target].isGem() && cells_[target].colour == source.colour)
                match(target, damage);
}

void ReferenceBoard::swapPrism(Cell prism, Cell partner) {
    const Piece piece = cells_[partner];
    const bool full = rules_ == SpecialGems::Full;
    cells_[prism] = {};
    Damage damage{.removed = {prism}};
    for (const Cell cell : cells_.cells()) {
        const bool alike =
            piece.isGem() ? sameColour(cell, partner) : cells_[cell].kind == piece.kind;
        if (alike && piece.isGem())
            match(cell, damage);
        else if (alike || (full && piece.kind == Kind::Prism))
            remove(cell, damage);
        if (alike && full && !cells_[cell].chained &&
            (piece.kind == Kind::Bomb || piece.kind == Kind::Cross))
            blast(cell, piece, damage);
    }
    finishStep(damage, {});
}

void ReferenceBoard::resolveLines() {
    const auto relicWaits = [this] {
        for (const Cell cell : cells_.cells())
            if (hasArrived(cell))
                return true;
        return false;
    };
    for (auto all = lines(); !all.empty() || relicWaits(); all = lines()) {
        std::map<Cell, Piece> specials;
        for (const Line& line : all) {
            const auto special = specialFor(line, all);
            if (special && specials[special->first].kind != Kind::Prism)
                specials[special->first] = special->second;
        }
        for (const auto& [cell, special] : specials)
            cells_[cell].chained = false;
        Damage damage;
        for (const Line& line : all)
            for (const Cell cell : line)
                match(cell, damage);
        if (rules_ == SpecialGems::Bombs)
            for (const Cell cell : damage.blasted)
                specials.erase(cell);
        finishStep(damage, {specials.begin(), specials.end()});
    }
}

void ReferenceBoard::countDown() {
    Damage damage;
    for (const Cell cell : cells_.cells())
        if (cells_[cell].kind == Kind::Timer && --cells_[cell].movesLeft == 0)
            remove(cell, damage);
    if (damage.removed.empty())
        return;
    step_ = 0;
    finishStep(damage, {});
    resolveLines();
}

void ReferenceBoard::finishStep(Damage damage,
                                const std::vector<std::pair<Cell, Piece>>& specials) {
    ++step_;
    wear(damage);
    for (const Cell cell : damage.removed) {
        cells_[cell] = {};
        points_ += 10 * step_;
    }
    for (const auto& [cell, piece] : specials) {
        cells_[cell] = piece;
        points_ += piece.kind == Kind::Bomb ? 50 : piece.kind == Kind::Cross ? 100 : 200;
    }
    fall();
    refill();
}

void ReferenceBoard::fall() {
    justMoved_.clear();
    for (int x = 0; x < cells_.width(); ++x) {
        for (Cell to{x, cells_.height() - 1}; to.y >= 0; --to.y) {
            for (Cell from = to; from.y >= 0 && cells_[to].kind == Kind::Empty; --from.y) {
                if (cells_[from].isFixed())
                    break;
                if (cells_[from].isPresent()) {
                    std::swap(cells_[from], cells_[to]);
                    justMoved_.insert(to);
                }
            }
        }
    }
}

void ReferenceBoard::refill() {
    const bool quiet = step_ >= 25;
    if (!refills_ || (quiet && !lines().empty()))
        return;
    for (const Cell cell : cells_.cells()) {
        if (cells_[cell].kind != Kind::Empty)
            continue;
        cells_[cell] = {Kind::Gem,
                        quiet ? quietColour(cell) : static_cast<Colour>(random_.below(colours_))};
        justMoved_.insert(cell);
    }
}

Colour ReferenceBoard::quietColour(Cell cell) {
    std::vector<Colour> quiet;
    for (int colour = 0; colour < colours_ || quiet.empty(); ++colour) {
        cells_[cell] = {Kind::Gem, static_cast<Colour>(colour)};
        if (!lines().empty())
            continue;
        if (colour >= colours_)
            return cells_[cell].colour;
        quiet.push_back(cells_[cell].colour);
    }
    return random_.pick(quiet);
}

std::optional<int> referenceShortest(const Design& design) {
    std::unordered_set<std::string> seen;
    std::vector<ReferenceBoard> layer{ReferenceBoard(design, 0)};
    for (int depth = 1; !layer.empty(); ++depth) {
        std::vector<ReferenceBoard> next;
        for (ReferenceBoard& board : layer) {
            for (const Move move : board.moves()) {
                ReferenceBoard child = board;
                child.play(move);
                const Grid<Piece> cells = child.cells();
                if (std::ranges::none_of(cells, &Piece::isPresent) &&
                    std::ranges::none_of(cells, &Piece::ice))
                    return depth;
                if (seen.insert(keyOf(cells)).second)
                    next.push_back(std::move(child));
            }
        }
        layer = std::move(next);
    }
    return std::nullopt;
}

} // namespace serpentine::gems
