#include "core/gems/game.h"

#include <algorithm>
#include <numeric>

namespace serpentine::gems {
namespace {

int sum(const std::array<int, colourCount>& gems) {
    return std::accumulate(gems.begin(), gems.end(), 0);
}

} // namespace

Game::Game(const Design& design, std::uint64_t seed, Progression progression, Turn* opening)
    : Game(rulesFor(design), design, seed, progression, opening) {}

Game::Game(const Rules& rules, const Design& design, std::uint64_t seed, Progression progression,
           Turn* opening)
    : rules_(rules), board_(rules, design, seed, opening), goal_(design.goal),
      progression_(progression), moveLimit_(design.moveLimit), startingPieces_(board_.pieceCount()),
      wanted_(goal_.gems) {
    status_ = judge(opening);
}

std::optional<int> Game::movesLeft() const {
    return moveLimit_ > 0 ? std::optional(moveLimit_ - movesMade_) : std::nullopt;
}

Progress Game::levelProgress() const {
    return {removedInLevel_, rules_.piecesInFirstLevel + rules_.morePiecesEachLevel * (level_ - 1)};
}

Progress Game::goalProgress() const {
    switch (goal_.type) {
    case Goal::Type::None: break;
    case Goal::Type::Clear: return {startingPieces_ - board_.pieceCount(), startingPieces_};
    case Goal::Type::Score: return {std::min<std::int64_t>(score_, goal_.score), goal_.score};
    case Goal::Type::Collect: return {sum(goal_.gems) - sum(wanted_), sum(goal_.gems)};
    }
    return {};
}

MoveResult Game::play(Move move, Turn* turn) {
    const MoveResult result = board_.play(move, turn);
    if (turn)
        for (Step& step : turn->steps)
            step.points *= multiplier();
    score_ += std::int64_t{result.points} * multiplier();
    ++movesMade_;
    longestCascade_ = std::max(longestCascade_, result.longestCascade);
    for (std::size_t colour = 0; colour < wanted_.size(); ++colour)
        wanted_[colour] = std::max(0, wanted_[colour] - result.gems[colour]);
    if (progression_ == Progression::Levels)
        climbLevels(result.removed);
    status_ = judge(turn);
    return result;
}

void Game::climbLevels(int removed) {
    for (removedInLevel_ += removed; removedInLevel_ >= levelProgress().needed; ++level_)
        removedInLevel_ -= static_cast<int>(levelProgress().needed);
}

Status Game::judge(Turn* turn) {
    const Progress progress = goalProgress();
    if (goal_.type != Goal::Type::None && progress.done == progress.needed)
        return Status::GoalReached;
    if (movesLeft() == 0)
        return Status::OutOfMoves;
    if (board_.hasMove())
        return Status::Playing;
    if (progression_ == Progression::Levels || !board_.refills() || !board_.reshuffle())
        return Status::Stuck;
    if (turn) {
        turn->reshuffled = true;
        turn->after = board_.pieces();
    }
    return Status::Playing;
}

} // namespace serpentine::gems
