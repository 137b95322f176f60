#include "app/games/gems/puzzle_coach.h"

#include "core/session/gems/gems_session.h"

namespace serpentine {
namespace {

PuzzleCoach::Advice adviceAfter(const gems::Game& start, const std::vector<gems::Move>& moves,
                                const gems::SolverLimits& limits) {
    std::vector<gems::Game> positions{start};
    for (const gems::Move move : moves) {
        positions.push_back(positions.back());
        positions.back().play(move);
    }
    const gems::Solution now = gems::solve(positions.back(), limits);
    if (now.verdict == gems::Verdict::Solved && !now.moves.empty())
        return {.verdict = now.verdict, .move = now.moves.front()};
    for (int back = 1; now.verdict == gems::Verdict::Impossible && back <= std::ssize(moves);
         ++back)
        if (gems::solve(*(positions.rbegin() + back), limits).verdict != gems::Verdict::Impossible)
            return {.verdict = now.verdict, .movesBack = back};
    return {.verdict = now.verdict};
}

gems::Solution solutionOf(const gems::Game& game, const std::function<bool()>& cancelled) {
    return gems::solve(game, {.cancelled = cancelled});
}

std::optional<int> provenLengthOf(const gems::Solution& solution) {
    if (solution.verdict != gems::Verdict::Solved || !solution.shortest)
        return std::nullopt;
    return static_cast<int>(solution.moves.size());
}

} // namespace

PuzzleCoach::PuzzleCoach(const gems::GemsSession& session)
    : session_(session), start_(session.rules(), session.design(), session.setup().seed) {
    measuring_.start(std::bind_front(solutionOf, start_), [this](const gems::Solution& solution) {
        shortest_ = provenLengthOf(solution);
        isImpossible_ = solution.verdict == gems::Verdict::Impossible;
        Q_EMIT answered();
    });
}

std::optional<int> PuzzleCoach::measure(const gems::Game& start,
                                        const std::function<bool()>& cancelled) {
    return provenLengthOf(solutionOf(start, cancelled));
}

void PuzzleCoach::watch() {
    watching_.start(std::bind_front(solutionOf, session_.game()),
                    [this](const gems::Solution& solution) {
                        isLost_ = solution.verdict == gems::Verdict::Impossible;
                        Q_EMIT answered();
                    });
}

void PuzzleCoach::ask() {
    watching_.cancel();
    advising_.start(
        [start = start_, moves = session_.moves()](const auto& cancelled) {
            return adviceAfter(start, moves, {.cancelled = cancelled});
        },
        [this](const Advice& advice) {
            advice_ = advice;
            Q_EMIT answered();
        });
}

void PuzzleCoach::forget() {
    advising_.cancel();
    advice_.reset();
    watching_.cancel();
    isLost_ = false;
}

} // namespace serpentine
