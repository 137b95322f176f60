#include "core/session/gems/gems_session.h"

#include "core/gems/formats/fingerprint.h"
#include "core/gems/rules/stars.h"
#include "core/session/setup_reader.h"

#include <utility>

namespace serpentine::gems {

Result<std::unique_ptr<GemsSession>> GemsSession::start(Setup setup,
                                                        std::span<const Rules> versions) {
    const auto rules = rulesNamedBy(setup, versions);
    if (!rules)
        return rules.error();
    auto parsed = parseSetup(*rules, setup);
    if (!parsed)
        return parsed.error();
    Turn opening;
    const Game game(*rules, parsed->design, setup.seed, traitsOf(parsed->mode).progression,
                    &opening);
    if (game.status() != Status::Playing)
        return Fault{FaultCode::Unplayable};
    return std::unique_ptr<GemsSession>(
        new GemsSession(std::move(setup), std::move(*parsed), game, std::move(opening)));
}

GemsSession::GemsSession(Setup setup, ParsedSetup parsed, const Game& game, Turn opening)
    : Session(std::move(setup), {.timed = parsed.design.timeLimit > 0}), mode_(parsed.mode),
      design_(std::move(parsed.design)), timeline_(game) {
    if (!opening.steps.empty() || opening.reshuffled)
        opening_ = std::move(opening);
}

std::chrono::microseconds GemsSession::tickLength() const {
    return rules().tick;
}

std::optional<std::chrono::milliseconds> GemsSession::timeLeft() const {
    if (design_.timeLimit == 0)
        return std::nullopt;
    // An undo can take back seconds that are already spent.
    return std::max(std::chrono::seconds(design_.timeLimit + game().secondsWon()) -
                        ticks() * rules().tick,
                    std::chrono::milliseconds::zero());
}

bool GemsSession::isQuick() const {
    return started_ && (ticks() - lastMoveTick_) * rules().tick <= rules().streak.window;
}

int GemsSession::streak() const {
    return isQuick() ? streak_ : 0;
}

void GemsSession::onTick(std::chrono::microseconds /*length*/) {
    if (timeLeft() != std::chrono::milliseconds::zero())
        return;
    Turn turn;
    timeline_.amend().timeUp(&turn);
    if (!turn.steps.empty() || !isOver())
        timeRanOut(turn);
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
    if (traitsOf(mode_).progression != Progression::Flat)
        figures.emplace("level", game().level());
    if (game().quarry())
        figures.emplace("depth", game().quarry()->depth());
    return figures;
}

std::optional<Ranking> GemsSession::ranking() const {
    const ModeTraits& mode = traitsOf(mode_);
    Ranking ranking{std::string(gameName), std::string(mode.name), rules().version};
    if (!mode.design)
        ranking.terms[ranked_by::board] = fingerprintOf(design_);
    if (mode.hasDifficulty)
        ranking.terms[ranked_by::colours] = std::to_string(design_.colours);
    if (mode.daily)
        ranking.terms[ranked_by::day] = std::to_string(setup().seed);
    return ranking;
}

int GemsSession::stars(std::optional<int> shortest) const {
    using std::chrono::milliseconds;
    if (outcome() != Outcome::Won)
        return 0;
    if (isPuzzle())
        return puzzleStars(rules(), game().movesMade(), shortest);
    const milliseconds timeLimit = std::chrono::seconds(design_.timeLimit);
    return std::min(design_.marks.any()
                        ? design_.marks.starsFor(game().movesMade())
                        : limitStars(rules(), game().movesLeft().value_or(0), design_.moveLimit),
                    limitStars(rules(), timeLeft().value_or(timeLimit).count(), timeLimit.count()));
}

void GemsSession::hashInto(StateHash& hash) const {
    hash.add(timeline_, started_, endedByPlayer_, hints_, undos_, streak_, lastMoveTick_);
}

bool GemsSession::onInput(Action input) {
    const auto [seat, action] = input;
    if (seat != 0)
        return false;
    if (action == actions::hint) {
        ++hints_;
    } else if (action == actions::undo && canUndo()) {
        ++undos_;
        timeline_.undo();
        jumped();
    } else if (action == actions::redo && canRedo()) {
        timeline_.redo();
        jumped();
    } else if (action == endAction && isEndless()) {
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
    if (traitsOf(mode_).hasStreaks) {
        streak_ = isQuick() ? std::min(streak_ + 1, rules().streak.longest) : 0;
        lastMoveTick_ = ticks();
        timeline_.amend().award(streakBonus());
    }
    started_ = true;
    // Building a Turn costs far more than playing the move, so skip it when nobody listens, as when
    // a replay is being verified.
    if (!played.hasListeners()) {
        timeline_.play(move);
    } else {
        Turn turn;
        timeline_.play(move, &turn);
        played(turn);
    }
    return true;
}

Recording autoplayRecording(Bot bot, const Rules& rules, SpecialGems specials, std::int64_t moves,
                            std::uint64_t seed) {
    std::vector<Move> played;
    autoplay(bot, rules, specials, moves, seed, &played);
    return recordingOf(withRules(rules, setupOn({.specials = specials}, Mode::Board, seed)),
                       played);
}

Recording recordingOf(const Setup& setup, const std::vector<Move>& moves) {
    const auto session = *GemsSession::start(setup);
    for (const Move move : moves)
        session->input(moveName(move));
    session->input(endAction);
    return session->recording();
}

} // namespace serpentine::gems
