#include "app/games/gems/shown_stats.h"

#include <algorithm>

namespace serpentine {

void ShownStats::jumpTo(const gems::Game& game) {
    coming_.clear();
    settleAt(game);
}

void ShownStats::settleAt(const gems::Game& game) {
    settled_ = game;
    pieces_ = game.board().pieces();
    points_ = removed_ = movesBlasted_ = 0;
    gems_ = {};
}

void ShownStats::add(const gems::Step& step) {
    // In a finale, each move that is left sets off a plain gem.
    for (const gems::Blast& blast : step.blasts)
        movesBlasted_ += step.finale && pieces_[blast.cell].kind == gems::Kind::Gem ? 1 : 0;
    pieces_ = step.after;
    points_ += step.points;
    removed_ += static_cast<int>(step.removed.size());
    for (const auto& [cell, piece] : step.removed)
        gems_.at(static_cast<std::size_t>(piece.colour)) += piece.isGem() ? 1 : 0;
}

void ShownStats::endTurn() {
    if (coming_.empty())
        return;
    settleAt(coming_.front());
    coming_.pop_front();
}

std::int64_t ShownStats::score() const {
    return std::min(settled_.score() + points_, next().score());
}

std::optional<int> ShownStats::movesLeft() const {
    const gems::Game& latest = coming_.empty() ? settled_ : coming_.back();
    const std::optional<int> left = latest.movesLeft();
    if (!left)
        return std::nullopt;
    const bool finaleIsOver = coming_.empty() && latest.status() == gems::Status::GoalReached &&
                              latest.rules().finale && latest.board().refills();
    return finaleIsOver ? 0 : std::max(*left - movesBlasted_, 0);
}

int ShownStats::pieceCount() const {
    return static_cast<int>(std::ranges::count_if(pieces_, &gems::Piece::isPresent));
}

int ShownStats::count(gems::Target target) const {
    return static_cast<int>(std::ranges::count_if(pieces_, [target](gems::Piece piece) {
        if (target == gems::Target::Ice)
            return piece.ice > 0;
        return target == gems::Target::Chains ? piece.chained
                                              : piece.kind == traitsOf(target).sample.kind;
    }));
}

int ShownStats::stillToCollect(gems::Colour colour) const {
    return std::max(settled_.stillToCollect(colour) - gems_.at(static_cast<std::size_t>(colour)),
                    next().stillToCollect(colour));
}

gems::Duel::Side ShownStats::duelSide(int seat) const {
    gems::Duel::Side side = settled_.duel()->side(seat);
    const gems::Duel::Side& coming = next().duel()->side(seat);
    side.points = std::min(side.points + static_cast<int>(points_), coming.points);
    side.charge =
        std::min(side.charge + table::rowOf(gems_, gems::Duel::chargingColour), coming.charge);
    return side;
}

int ShownStats::movesLeftInTurn() const {
    const gems::Duel& latest = *(coming_.empty() ? settled_ : coming_.back()).duel();
    return latest.turnsPlayed() == settled_.duel()->turnsPlayed() ? latest.movesLeft() : 0;
}

gems::Progress ShownStats::levelProgress() const {
    const auto [done, needed] = settled_.levelProgress();
    const bool climbs = next().level() > settled_.level();
    return {std::min(done + removed_, climbs ? needed : next().levelProgress().done), needed};
}

} // namespace serpentine
