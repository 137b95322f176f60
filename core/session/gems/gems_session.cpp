#include "core/session/gems/gems_session.h"

#include <utility>

namespace serpentine::gems {
namespace {
constexpr std::chrono::milliseconds tickTime{100};
} // namespace

Result<std::unique_ptr<GemsSession>> GemsSession::start(Setup setup) {
    auto checked = checkSetup(setup);
    if (!checked)
        return checked.error();
    const auto progression =
        checked->mode == Mode::Classic ? Progression::Levels : Progression::Flat;
    Turn opening;
    const Game game(checked->design, setup.seed, progression, &opening);
    if (game.status() != Status::Playing)
        return Fault{FaultCode::Unplayable};
    return std::unique_ptr<GemsSession>(
        new GemsSession(std::move(setup), std::move(*checked), game, std::move(opening)));
}

GemsSession::GemsSession(Setup setup, CheckedSetup checked, const Game& game, Turn opening)
    : Session(std::move(setup)), mode_(checked.mode), design_(std::move(checked.design)),
      timeline_(game) {
    if (!opening.steps.empty() || opening.reshuffled)
        opening_ = std::move(opening);
}

std::chrono::microseconds GemsSession::tickLength() const {
    return tickTime;
}

std::optional<std::chrono::milliseconds> GemsSession::timeLeft() const {
    if (design_.timeLimit == 0)
        return std::nullopt;
    return std::chrono::seconds(design_.timeLimit) - ticks() * tickTime;
}

bool GemsSession::isEndless() const {
    return design_.goal.type == Goal::Type::None && design_.moveLimit == 0 &&
           design_.timeLimit == 0;
}

Outcome GemsSession::outcome() const {
    if (game().status() == Status::GoalReached)
        return Outcome::Won;
    const bool deadEnd = game().status() != Status::Playing && !isPuzzle();
    if (!deadEnd && !endedByPlayer_ && timeLeft() != std::chrono::milliseconds::zero())
        return Outcome::Playing;
    return design_.goal.type == Goal::Type::None ? Outcome::Ended : Outcome::Lost;
}

Figures GemsSession::figures() const {
    Figures figures{{"moves", game().movesMade()},
                    {"cascade", game().longestCascade()},
                    {"hints", hints_},
                    {"undos", undos_}};
    if (mode_ == Mode::Classic)
        figures.emplace("level", game().level());
    return figures;
}

bool GemsSession::onInput(std::string_view action) {
    if (action == actions::hint) {
        ++hints_;
    } else if (action == actions::undo && canUndo()) {
        ++undos_;
        timeline_.undo();
        jumped();
    } else if (action == actions::redo && canRedo()) {
        timeline_.redo();
        jumped();
    } else if (action == actions::end && isEndless()) {
        endedByPlayer_ = true;
    } else {
        const auto move = parseMove(action);
        return move && play(*move);
    }
    return true;
}

bool GemsSession::play(Move move) {
    if (!game().canPlay(move))
        return false;
    started_ = true;
    // Writing a turn down costs far more than playing it, and a replay being verified has no use
    // for one.
    if (played.empty()) {
        timeline_.play(move);
    } else {
        Turn turn;
        timeline_.play(move, &turn);
        played(turn);
    }
    return true;
}

Recording autoplayRecording(Bot bot, RuleSet rules, std::int64_t moves, std::uint64_t seed) {
    std::vector<Move> played;
    autoplay(bot, rules, moves, seed, &played);
    const auto session = *GemsSession::start(designSetup(Mode::Board, {.rules = rules}, seed));
    for (const Move move : played)
        session->input(moveName(move));
    session->input(actions::end);
    return session->recording();
}

} // namespace serpentine::gems
