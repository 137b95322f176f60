#include "core/session/gems/gems_session.h"

#include "core/gems/formats/fingerprint.h"
#include "core/gems/rules/stars.h"
#include "core/session/gems/duel_seat.h"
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
    const Game game = parsed->duel
                          ? Game(*rules, parsed->design, setup.seed, parsed->duel->terms, &opening)
                          : Game(*rules, parsed->design, setup.seed,
                                 traitsOf(parsed->mode).progression, &opening);
    if (game.status() != Status::Playing)
        return Fault{FaultCode::Unplayable};
    return std::unique_ptr<GemsSession>(
        new GemsSession(std::move(setup), std::move(*parsed), game, std::move(opening)));
}

GemsSession::GemsSession(Setup setup, ParsedSetup parsed, const Game& game, Turn opening)
    : Session(std::move(setup),
              {.people = parsed.duel ? parsed.duel->people() : 1,
               .timed = parsed.design.timeLimit > 0 || (parsed.duel && parsed.duel->hasClock),
               .hasGoal = parsed.design.goal.type != Goal::Type::None}),
      mode_(parsed.mode), design_(std::move(parsed.design)), timeline_(game),
      speed_(game.rules().streak), duel_(parsed.duel), turnClock_(game.rules().duel) {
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
    return std::max(std::chrono::seconds(design_.timeLimit + game().secondsWon()) - now(),
                    std::chrono::milliseconds::zero());
}

std::optional<std::chrono::milliseconds> GemsSession::turnTimeLeft() const {
    if (!duel_ || !duel_->hasClock || duel_->botIn(mover()) || isOver())
        return std::nullopt;
    return turnClock_.leftAt(now());
}

Seats GemsSession::makeBots() const {
    Seats seats;
    for (int seat = traits().people; duel_ && seat < Duel::sides; ++seat)
        seats.push_back(std::make_unique<DuelSeat>(*this, seat, *duel_->botIn(seat)));
    return seats;
}

std::unique_ptr<Seat> GemsSession::makeStandIn(int seat, std::string_view bot) const {
    const DuelBot* named = table::find(duelBots, bot);
    return std::make_unique<DuelSeat>(*this, seat, named ? *named : ladder[ladderRungs / 2]);
}

void GemsSession::onTick(std::chrono::microseconds /*length*/) {
    if (turnTimeLeft() == std::chrono::milliseconds::zero())
        endTurn();
    if (timeLeft() != std::chrono::milliseconds::zero())
        return;
    Turn turn;
    timeline_.amend().timeUp(&turn);
    if (!turn.steps.empty() || !isOver())
        timeRanOut(turn);
}

void GemsSession::endTurn() {
    const Duel before = *game().duel();
    Turn turn;
    timeline_.amend().timeUp(&turn);
    turnClock_.follow(before, *game().duel(), now());
    timeRanOut(turn);
}

bool GemsSession::isEndless() const {
    return !duel_ && design_.goal.type == Goal::Type::None && design_.moveLimit == 0 &&
           design_.timeLimit == 0;
}

Outcome GemsSession::outcome() const {
    if (game().status() == Status::GoalReached)
        return Outcome::Won;
    const bool deadEnd = game().status() != Status::Playing && !isPuzzle();
    if (!deadEnd && !endedByPlayer_ && timeLeft() != std::chrono::milliseconds::zero())
        return Outcome::Playing;
    // Only a lone person wins or loses: between two people, the game just ends.
    if (const auto winner = duel_ ? game().duel()->leader() : std::nullopt;
        winner && traits().people == 1)
        return winner == 0 ? Outcome::Won : Outcome::Lost;
    return traits().hasGoal ? Outcome::Lost : Outcome::Ended;
}

Figures GemsSession::figuresOf(int seat) const {
    if (const auto& duel = game().duel())
        return {{"moves", game().movesMade()}, {"against", duel->side(Duel::rivalOf(seat)).points}};
    Figures figures{{"moves", game().movesMade()},
                    {"cascade", game().longestCascade()},
                    {"hints", hints_},
                    {"undos", undos_}};
    if (traitsOf(mode_).progression != Progression::Flat)
        figures.emplace("level", game().level());
    if (game().quarry())
        figures.emplace("depth", game().quarry()->depth());
    if (boosts_ > 0)
        figures.emplace("boosters", boosts_);
    return figures;
}

std::vector<SeatResult> GemsSession::seatResults() const {
    std::vector<SeatResult> results;
    const auto& duel = game().duel();
    for (int seat = 0; duel && seat < Duel::sides; ++seat)
        results.push_back({duel->side(seat).points, figuresOf(seat),
                           duel->leader() == Duel::rivalOf(seat) ? 2 : 1});
    return results;
}

std::optional<Ranking> GemsSession::ranking() const {
    const ModeTraits& mode = traitsOf(mode_);
    if (traits().people == 0)
        return std::nullopt;
    Ranking ranking{std::string(gameName), std::string(mode.name), rules().version};
    if (duel_ && duel_->botIn(1))
        ranking.terms[ranked_by::bots] = duel_->botIn(1)->name;
    if (!mode.design && (!duel_ || design_ != Duel::design()))
        ranking.terms[ranked_by::board] = fingerprintOf(design_);
    if (mode.hasDifficulty)
        ranking.terms[ranked_by::colours] = std::to_string(design_.colours);
    if (mode.daily)
        ranking.terms[ranked_by::day] = std::to_string(setup().seed);
    return ranking;
}

int GemsSession::stars(std::optional<int> shortest) const {
    using std::chrono::milliseconds;
    if (outcome() != Outcome::Won || duel_)
        return 0;
    if (isPuzzle())
        return puzzleStars(rules(), game().movesMade(), shortest);
    const milliseconds timeLimit = std::chrono::seconds(design_.timeLimit);
    // Moves that a booster added are not to spare.
    const int spareMoves = std::max(design_.moveLimit - game().movesMade(), 0);
    return std::min(design_.marks.any() ? design_.marks.starsFor(game().movesMade())
                                        : limitStars(rules(), spareMoves, design_.moveLimit),
                    limitStars(rules(), timeLeft().value_or(timeLimit).count(), timeLimit.count()));
}

void GemsSession::hashInto(StateHash& hash) const {
    hash.add(timeline_, started_, endedByPlayer_, hints_, undos_, boosts_, speed_, turnClock_);
}

bool GemsSession::onInput(Action input) {
    const auto [seat, action] = input;
    if (seat != mover())
        return false;
    if (action == actions::hint && !duel_) {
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
    } else if (const auto move = parseMove(action)) {
        return play(*move);
    } else {
        const auto boost = parseBoost(action);
        return boost && use(*boost);
    }
    return true;
}

bool GemsSession::revives(Action input) const {
    return input.name == traitsOf(Booster::MoreMoves).name;
}

bool GemsSession::play(Move move) {
    if (!game().canPlay(move))
        return false;
    if (traitsOf(mode_).hasStreaks) {
        timeline_.amend().setAblaze(blazeLeft() > std::chrono::milliseconds::zero());
        speed_.noteMove(now());
        timeline_.amend().award(streakBonus());
    }
    perform([&](Turn* turn) { timeline_.play(move, turn); });
    return true;
}

bool GemsSession::canBoost(Boost boost) const {
    return (duel_ || traitsOf(mode_).hasBoosters) &&
           timeLeft() != std::chrono::milliseconds::zero() && game().canBoost(boost);
}

bool GemsSession::use(Boost boost) {
    if (!canBoost(boost))
        return false;
    ++boosts_;
    perform([&](Turn* turn) { timeline_.amend().boost(boost, turn); });
    return true;
}

void GemsSession::perform(const std::function<void(Turn*)>& act) {
    started_ = true;
    const std::optional<Duel> before = game().duel();
    // Building a Turn costs far more than playing the move, so skip it when nobody listens, as when
    // a replay is being verified.
    std::optional<Turn> turn;
    act(played.hasListeners() ? &turn.emplace() : nullptr);
    if (before)
        turnClock_.follow(*before, *game().duel(), now());
    if (turn)
        played(*turn);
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
