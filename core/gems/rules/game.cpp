#include "core/gems/rules/game.h"

#include <algorithm>
#include <numeric>

namespace serpentine::gems {
namespace {

/// The number of the random stream for `luck_`. Lower numbers are reserved for the bots.
constexpr std::uint64_t luckStream = 2;

void multiplyPoints(Turn* turn, std::size_t firstStep, int factor) {
    if (turn)
        for (Step& step : std::span(turn->steps).subspan(firstStep))
            step.points *= factor;
}

void countPiecesAsPoints(Turn* turn) {
    if (turn)
        for (Step& step : turn->steps)
            step.points = std::ssize(step.removed);
}

} // namespace

Game::Game(const Rules& rules, const Design& design, std::uint64_t seed, Progression progression,
           Turn* opening)
    : rules_(rules), board_(rules, design, seed, opening), goal_(design.goal),
      progression_(progression), moveLimit_(design.moveLimit), wanted_(goal_.gems),
      sizeOfGoal_(leftOfGoal()), luck_(Random::stream(design.seed.value_or(seed), luckStream)) {
    if (progression == Progression::Rush)
        rush_.emplace(rules);
    if (progression == Progression::Quarry)
        quarry_.emplace();
    status_ = judge(opening);
}

Game::Game(const Rules& rules, const Design& design, std::uint64_t seed, const Duel::Terms& terms,
           Turn* opening)
    : Game(rules, design, Duel::quietSeed(rules, design, seed), Progression::Flat, opening) {
    duel_.emplace(rules, terms);
}

std::optional<int> Game::movesLeft() const {
    return moveLimit_ > 0 ? std::optional(moveLimit_ - movesMade_) : std::nullopt;
}

Progress Game::levelProgress() const {
    return {removedInLevel_, rules_.piecesInFirstLevel + rules_.morePiecesEachLevel * (level_ - 1)};
}

bool Game::endsWhenStuck() const {
    return !board_.refills() ||
           (progression_ == Progression::Levels && level_ > rules_.levels.lastReshuffled);
}

int Game::leftOfGoal() const {
    if (goal_.type == Goal::Type::Clear)
        return board_.pieceCount() + board_.count(Target::Ice);
    int left = std::accumulate(wanted_.begin(), wanted_.end(), 0);
    for (const Target target : allTargets)
        left += goal_.asksFor(target) ? board_.count(target) : 0;
    return left;
}

Progress Game::goalProgress() const {
    if (goal_.type == Goal::Type::None)
        return {};
    if (goal_.type == Goal::Type::Score)
        return {std::min<std::int64_t>(score_, goal_.score), goal_.score};
    // Moss can grow past its first count.
    const int left = leftOfGoal();
    return {std::max(0, sizeOfGoal_ - left), std::max(sizeOfGoal_, left)};
}

MoveResult Game::play(Move move, Turn* turn) {
    const MoveResult result =
        progression_ == Progression::Levels ? playWithRedeals(move, turn) : board_.play(move, turn);
    ++movesMade_;
    if (duel_)
        duel_->afterMove(rules_, result);
    count(result, turn);
    conclude(turn);
    return result;
}

bool Game::canBoost(Boost boost) const {
    const bool isAtHand =
        duel_ ? duel_->canBoost() && duel_->side(duel_->mover()).booster == boost.booster
              : std::ranges::count(journeyBoosters, boost.booster) > 0;
    const Status needed =
        !duel_ && boost.booster == Booster::MoreMoves ? Status::OutOfMoves : Status::Playing;
    return isAtHand && status_ == needed && board_.isFitFor(boost);
}

void Game::boost(Boost boost, Turn* turn) {
    const MoveResult result = board_.apply(boost, turn);
    if (boost.booster == Booster::Mix)
        reshuffle(turn);
    if (boost.booster == Booster::MoreMoves)
        moveLimit_ += rules_.moreMoves;
    const int stolen = duel_ ? duel_->afterBoost(rules_, result) : 0;
    count(result, turn);
    if (turn && stolen > 0)
        turn->steps.push_back({.points = stolen, .after = turn->after});
    conclude(turn);
}

void Game::count(const MoveResult& result, Turn* turn) {
    longestCascade_ = std::max(longestCascade_, result.longestCascade);
    if (duel_) {
        countPiecesAsPoints(turn);
        score_ = duel_->side(0).points;
        return;
    }
    multiplyPoints(turn, 0, multiplier());
    score_ += std::int64_t{result.points} * multiplier();
    for (std::size_t colour = 0; colour < wanted_.size(); ++colour)
        wanted_[colour] = std::max(0, wanted_[colour] - result.gems[colour]);
    progress(result, turn);
}

void Game::conclude(Turn* turn) {
    status_ = judge(turn);
    if (status_ == Status::GoalReached)
        playFinale(movesLeft().value_or(0), turn);
}

void Game::timeUp(Turn* turn) {
    if (turn)
        *turn = {.before = board_.pieces(), .after = board_.pieces()};
    if (duel_) {
        duel_->endTurn(rules_);
        conclude(turn);
    } else if (rush_ && rush_->banked() > 0) {
        secondsWon_ += rush_->banked();
        rush_->beginRound(rules_);
        level_ = rush_->round();
    } else if (goal_.type == Goal::Type::None) {
        playFinale(0, turn);
    }
}

MoveResult Game::playWithRedeals(Move move, Turn* turn) {
    constexpr int longestShift = 30;
    const Board before = board_;
    MoveResult result = board_.play(move, turn);
    for (int redeals = rules_.levels.redeals >> std::min(level_ - 1, longestShift);
         redeals > 0 && !board_.hasMove(); --redeals) {
        board_ = before;
        board_.reseed(luck_.next());
        result = board_.play(move, turn);
    }
    return result;
}

void Game::progress(const MoveResult& result, Turn* turn) {
    if (rush_)
        return rush_->afterMove(rules_, result, board_, luck_, turn);
    secondsWon_ += result.timeGems * rules_.timeGemSeconds;
    if (quarry_) {
        secondsWon_ += quarry_->afterMove(rules_, board_, luck_, turn);
        level_ = 1 + quarry_->depth() / rules_.quarryRowsPerLevel;
    } else if (progression_ == Progression::Levels) {
        climbLevels(result.removed);
    }
}

void Game::playFinale(int spareMoves, Turn* turn) {
    if (!rules_.finale || !board_.refills())
        return;
    board_.setAblaze(false);
    const std::size_t firstStep = turn ? turn->steps.size() : 0;
    score_ += board_.playFinale(spareMoves, rules_.points.spareMove, luck_, turn) * multiplier();
    multiplyPoints(turn, firstStep, multiplier());
}

void Game::climbLevels(int removed) {
    for (removedInLevel_ += removed; removedInLevel_ >= levelProgress().needed; ++level_)
        removedInLevel_ -= static_cast<int>(levelProgress().needed);
    board_.dealRocks(std::max(0, level_ - rules_.levels.lastWithoutRocks) *
                     rules_.levels.moreRocksPerMille);
}

Status Game::judge(Turn* turn) {
    if (const auto [done, needed] = goalProgress();
        goal_.type != Goal::Type::None && done == needed)
        return Status::GoalReached;
    if (movesLeft() == 0 || (duel_ && duel_->isOver()))
        return Status::OutOfMoves;
    if (board_.hasMove())
        return Status::Playing;
    return !endsWhenStuck() && reshuffle(turn) ? Status::Playing : Status::Stuck;
}

bool Game::reshuffle(Turn* turn) {
    if (!board_.reshuffle())
        return false;
    if (turn) {
        turn->reshuffled = true;
        turn->after = board_.pieces();
    }
    return true;
}

} // namespace serpentine::gems
