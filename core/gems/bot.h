#pragma once

#include "core/gems/game.h"

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

namespace serpentine::gems {

/// The hint: the move that does most for the goal, judged without seeing the gems to come. Nothing
/// when the game has no move. A puzzle's hint comes from the solver instead.
std::optional<Move> bestMove(const Game& game);

/// A move that was on the board, with the points that it and the played one were sure to make.
struct MissedMove {
    Move better;
    std::int64_t betterPoints = 0;
    std::int64_t playedPoints = 0;
};

/// The review of one position: the best move, if it was much better than the legal move `played`.
std::optional<MissedMove> missedMove(const Game& before, Move played);

enum class Bot : std::uint8_t { Random, Best };

/// The words that the command line uses, in the order of Bot.
inline constexpr std::array<std::string_view, 2> botNames{"random", "best"};

struct BotGame {
    bool won = false;
    std::int64_t score = 0;
    std::vector<Move> moves;
};

/// A bot has no clock: it is allowed one move for this many seconds, a brisk player's pace.
inline constexpr int botSecondsPerMove = 2;
/// Where a design has no limit of its own, a bot stops after this many moves.
inline constexpr int botMovesWithoutLimit = 200;

/// One whole game by the best bot. It is pure, so many can run on as many threads.
BotGame botGame(const Design& design, std::uint64_t seed);
BotGame botGameUnder(const Rules& rules, const Design& design, std::uint64_t seed);

struct AutoplayTotals {
    std::int64_t moves = 0;
    std::int64_t score = 0;
    std::int64_t gemsRemoved = 0;
};

/// Plays `moves` moves on the usual board, reshuffling when stuck, as fast as the engine goes.
/// `played` receives the moves, which give the same game on `Design{.rules = rules}`.
AutoplayTotals autoplay(Bot bot, RuleSet rules, std::int64_t moves, std::uint64_t seed,
                        std::vector<Move>* played = nullptr);

} // namespace serpentine::gems
