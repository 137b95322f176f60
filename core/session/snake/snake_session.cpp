#include "core/session/snake/snake_session.h"

#include "core/session/setup_reader.h"
#include "core/session/snake/bot_seats.h"
#include "core/snake/formats/arena_text.h"
#include "core/snake/formats/fingerprint.h"

#include <algorithm>
#include <ranges>
#include <tuple>

namespace serpentine::snake {
namespace {

SessionTraits sessionTraitsOf(const ParsedSetup& parsed) {
    return {.people = parsed.lineup.people,
            .realTime = true,
            .timed = parsed.lineup.people > 0,
            .startsTogether = traitsOf(parsed.mode).seats == ModeTraits::Seating::Lineup,
            .hasGoal = parsed.arena.hasGoal() || traitsOf(parsed.mode).hasLives};
}

/// The index of the element that ranks above every other.
template <typename Range, typename Rank>
std::optional<int> soleBest(const Range& range, Rank rank) {
    const auto best = std::ranges::max_element(range, {}, rank);
    if (std::ranges::count(range, std::invoke(rank, *best), rank) > 1)
        return std::nullopt;
    return static_cast<int>(best - range.begin());
}

} // namespace

Result<std::unique_ptr<SnakeSession>> SnakeSession::start(Setup setup,
                                                          std::span<const Rules> versions) {
    const auto rules = rulesNamedBy(setup, versions);
    auto parsed = rules ? parseSetup(*rules, setup) : rules.error();
    if (!parsed)
        return parsed.error();
    return std::make_unique<SnakeSession>(*rules, std::move(setup), *std::move(parsed));
}

SnakeSession::SnakeSession(const Rules& rules, Setup setup, ParsedSetup parsed)
    : Session(std::move(setup), sessionTraitsOf(parsed)),
      parsed_(std::make_shared<const ParsedSetup>(std::move(parsed))),
      players_(parsed_->lineup.snakes() + parsed_->arena.rivals), lives_(parsed_->lives),
      world_(makeWorld(rules)) {
    for (int bot = parsed_->lineup.people; bot < std::ssize(players_); ++bot)
        players_[bot].isPerson = false;
}

Figures SnakeSession::figuresOf(const Player& player) const {
    Figures figures{{"length", player.longest}, {"fruit", player.fruit}};
    if (traitsOf(mode()).hasLives)
        figures["lives"] = lives_;
    if (isMatch())
        figures["rounds"] = player.roundsWon;
    for (std::size_t split = 0; split < player.splits.size(); ++split)
        figures[splitFigure(splitFruit[split])] = player.splits[split].count();
    return figures;
}

std::vector<SeatResult> SnakeSession::seatResults() const {
    if (!isMatch())
        return {};
    const auto merit = [this](const Player& player) {
        // People who are level on rounds have still lost, if only bots were left in the decider.
        const bool leads =
            player.roundsWon == mostRoundsWon() && (!player.isPerson || outcome_ != Outcome::Lost);
        return std::tuple(player.roundsWon, leads, leads ? 0 : player.score);
    };
    std::vector<SeatResult> results;
    for (const Player& player : players_) {
        const auto ahead = std::ranges::count_if(
            players_, [&](const Player& other) { return merit(other) > merit(player); });
        results.push_back({player.score, figuresOf(player), static_cast<int>(ahead) + 1});
    }
    return results;
}

std::optional<Ranking> SnakeSession::ranking() const {
    if (playsItself())
        return std::nullopt;
    const ModeTraits& traits = traitsOf(mode());
    Ranking ranking{std::string(gameName), std::string(traits.name), rules().version};
    auto& terms = ranking.terms;
    if (!traits.arena)
        terms[ranked_by::board] = fingerprintOf(arena());
    if (traits.hasLayout)
        terms[ranked_by::size] =
            std::to_string(arena().tiles.width()) + 'x' + std::to_string(arena().tiles.height());
    if (traits.hasLayout && arena().fruitCount > 1)
        terms[ranked_by::fruit] = std::to_string(arena().fruitCount);
    if (traits.hasLayout && !arena().variants.empty())
        terms[ranked_by::variants] = arena().variants.text("+");
    if (traits.daily)
        terms[ranked_by::day] = std::to_string(setup().seed);
    else
        terms[ranked_by::speed] = table::rowOf(speedNames, arena().speed);
    if (isMatch()) {
        const auto [people, bots, strength, rounds] = lineup();
        terms[ranked_by::people] = std::to_string(people);
        terms[ranked_by::bots] = std::to_string(bots);
        // Without bots, the strength that was chosen for them must make no difference.
        terms[ranked_by::strength] =
            table::rowOf(strengthNames, bots > 0 ? strength : Strength::Easy);
        terms[ranked_by::rounds] = std::to_string(rounds);
        if (contest() != Contest::LastAlive)
            terms[ranked_by::contest] = table::rowOf(contestNames, contest());
    }
    return ranking;
}

int SnakeSession::starsWon() const {
    if (mode() != Mode::Board || outcome_ != Outcome::Won)
        return stars();
    return arena().marks.any() && arena().isRace() ? arena().marks.starsFor(world_.ticks()) : 3;
}

bool SnakeSession::mayBeEnded() const {
    return arena().variants.has(Variant::Peaceful) && phase_ == Phase::Running;
}

int SnakeSession::goalProgress() const {
    return arena().stepLimit > 0 ? world_.snakes().front().fruit : players_.front().fruit;
}

std::chrono::microseconds SnakeSession::timeLeft() const {
    return std::max(std::chrono::seconds(rules().rivalry.timedSeconds) - roundTime_, {});
}

Seats SnakeSession::makeBots() const {
    Seats seats;
    if (playsItself())
        seats.push_back(std::make_unique<AutopilotSeat>(*this));
    const Strength strength = isMatch() ? lineup().strength : arena().rivalStrength;
    for (int snake = 0; snake < std::ssize(players_); ++snake)
        if (const auto rival = rivalAt(snake))
            seats.push_back(std::make_unique<BotSeat>(*this, snake, strength, rival));
    return seats;
}

std::unique_ptr<Seat> SnakeSession::makeStandIn(int seat, std::string_view bot) const {
    return std::make_unique<BotSeat>(
        *this, seat, table::named<Strength>(strengthNames, bot).value_or(Strength::Medium));
}

std::optional<Action> SnakeSession::likelyAction(int seat) const {
    const Snake& snake = world_.snakes()[seat];
    const auto isClear = [&](Direction way) { return world_.isClearNext(world_.step(seat, way)); };
    if (!snake.alive || !players_[seat].turns.empty() || isClear(snake.heading))
        return std::nullopt;
    const auto clearRun = [&](Direction way) {
        constexpr int farEnough = 8;
        int run = 0;
        for (Spot spot = world_.step(seat, way);
             spot >= 0 && world_.isClearNext(spot) && run < farEnough;
             spot = world_.terrain().step(spot, way))
            ++run;
        return run;
    };
    const Direction side =
        std::ranges::max({turnedLeft(snake.heading), turnedRight(snake.heading)}, {}, clearRun);
    return isClear(side) ? std::optional(turnAction(seat, side)) : std::nullopt;
}

std::optional<Rival> SnakeSession::rivalAt(int snake) const {
    const int place = snake - (playsItself() ? 1 : lineup().people);
    return place < 0 ? std::nullopt : std::optional(rivalAfter(arena().firstRival, place));
}

bool SnakeSession::isLeftToBots() const {
    if (lineup().people == 0)
        return true;
    const auto people = world_.snakes() | std::views::take(lineup().people);
    return isMatch() && contest() == Contest::LastAlive && phase_ == Phase::Running &&
           std::ranges::none_of(people, &Snake::alive);
}

std::optional<int> SnakeSession::matchLeader() const {
    return soleBest(players_, &Player::roundsWon);
}

void SnakeSession::hashInto(StateHash& hash) const {
    hash.add(lives_, round_, world_, phase_, outcome_, roundWinner_, roundTime_, botsOnlyTicks_);
    for (const Player& player : players_)
        hash.add(player.score, player.fruit, player.longest, player.roundsWon, player.turns,
                 player.crashes, player.splits);
}

bool SnakeSession::onInput(Action action) {
    const auto is = [action](std::string_view name) {
        return action.seat == 0 && action.name == name;
    };
    if (phase_ == Phase::RoundOver) {
        if (!is(nextAction))
            return false;
        ++round_;
        world_ = makeWorld(rules());
        for (Player& player : players_)
            player.turns.clear();
        deaths_.clear();
        roundTime_ = {};
        botsOnlyTicks_ = 0;
        phase_ = Phase::Ready;
        return true;
    }
    if (is(endAction) && mayBeEnded()) {
        phase_ = Phase::RoundOver;
        outcome_ = Outcome::Ended;
        return true;
    }
    const auto turn = table::named<Direction>(directionNames, action.name);
    const bool accepted =
        turn ? queueTurn(action.seat, *turn) : is(goAction) && phase_ == Phase::Ready;
    if (accepted)
        phase_ = Phase::Running;
    return accepted;
}

bool SnakeSession::queueTurn(int snake, Direction direction) {
    if (snake < 0 || snake >= std::ssize(players_) || !world_.snakes()[snake].alive)
        return false;
    const Snake& body = world_.snakes()[snake];
    std::vector<Direction>& turns = players_[snake].turns;
    // The key that starts the game counts as a step even if the snake already faces that way.
    const bool possible =
        turns.empty()
            ? body.canHead(direction) && (direction != body.heading || world_.ticks() == 0)
            : direction != turns.back() && direction != opposite(turns.back());
    if (!possible || std::ssize(turns) == rules().mostQueuedTurns)
        return false;
    turns.push_back(direction);
    return true;
}

void SnakeSession::onTick(std::chrono::microseconds length) {
    roundTime_ += length;
    moveSnakes();
    noteEvents();
    noteSplits();
    if (isMatch())
        judgeVersus();
    else
        judgeSolo();
    ticked(world_.events());
}

World SnakeSession::makeWorld(const Rules& rules) const {
    Arena remaining = parsed_->arena;
    if (remaining.fruitGoal > 0 && remaining.stepLimit == 0)
        remaining.fruitGoal = std::max(remaining.fruitGoal - players_.front().fruit, 0);

    const std::uint64_t seed = setup().seed;
    World world(rules, remaining, parsed_->lineup.snakes(),
                round_ == 1 ? seed
                            : Random::stream(seed, static_cast<std::uint64_t>(round_)).next());
    if (contest() == Contest::Timed)
        world.letAllComeBack();
    return world;
}

void SnakeSession::moveSnakes() {
    for (int snake = 0; snake < std::ssize(players_); ++snake) {
        if (auto& turns = players_[snake].turns; !turns.empty()) {
            world_.turn(snake, turns.front());
            turns.erase(turns.begin());
        }
        // Subtract this round's counts from the totals; they are added back after the tick.
        players_[snake].score -= world_.snakes()[snake].score;
        players_[snake].fruit -= world_.snakes()[snake].fruit;
    }
    world_.tick();
    for (int index = 0; Player& player : players_) {
        const Snake& snake = world_.snakes()[index++];
        player.score += snake.score;
        player.fruit += snake.fruit;
        player.longest = std::max(player.longest, snake.length());
    }
}

void SnakeSession::noteEvents() {
    for (const Event& event : world_.events()) {
        if (event.snake >= std::ssize(players_))
            continue;
        if (event.type == Event::Type::Died)
            ++players_[event.snake].crashes;
        if (event.type == Event::Type::Died && isMatch())
            deaths_.push_back(event);
        // Drop queued turns, which were meant for a head that is no longer there.
        if (event.type == Event::Type::Died || event.type == Event::Type::Reversed)
            players_[event.snake].turns.clear();
    }
}

void SnakeSession::noteSplits() {
    auto& splits = players_.front().splits;
    if (traitsOf(mode()).hasLayout && splits.size() < splitFruit.size() &&
        players_.front().fruit >= splitFruit[splits.size()])
        splits.push_back(std::chrono::floor<std::chrono::milliseconds>(roundTime_));
}

void SnakeSession::judgeSolo() {
    if (!world_.isWon() && !world_.isOutOfSteps() && world_.snakes().front().alive)
        return;
    phase_ = Phase::RoundOver;
    if (world_.isWon())
        outcome_ = Outcome::Won;
    else if (--lives_ == 0)
        outcome_ = traits().hasGoal ? Outcome::Lost : Outcome::Ended;
}

bool SnakeSession::isRoundDecided() const {
    if (world_.isWon())
        return true;
    if (contest() == Contest::Timed)
        return timeLeft().count() == 0;
    return world_.survivors() <= 1 || botsOnlyTicks_ > rules().rivalry.botsOnlyTicks;
}

bool SnakeSession::endsWithItsPeople() const {
    return rules().rivalry.endsWhenPeopleHaveLost && lineup().people > 0;
}

/// Only bots are left in a decider, and any of them takes the match by winning it.
bool SnakeSession::isLostDecider() const {
    if (!endsWithItsPeople() || !isDecider() || !isLeftToBots() || world_.survivors() == 0)
        return false;
    for (std::size_t snake = 0; snake < players_.size(); ++snake)
        if (world_.snakes()[snake].alive && players_[snake].roundsWon < mostRoundsWon())
            return false;
    return true;
}

int SnakeSession::mostRoundsWon() const {
    return std::ranges::max_element(players_, {}, &Player::roundsWon)->roundsWon;
}

void SnakeSession::judgeVersus() {
    botsOnlyTicks_ += isLeftToBots() ? 1 : 0;
    const bool isLost = isLostDecider();
    if (!isLost && !isRoundDecided())
        return;
    phase_ = Phase::RoundOver;
    roundWinner_ = soleBest(world_.snakes(), [](const Snake& snake) {
        return snake.alive || snake.comesBack ? snake.score : -1;
    });
    if (roundWinner_)
        ++players_[*roundWinner_].roundsWon;
    // Even if the bots are level on points, or giving up early would earn a person a new decider.
    if (isLost)
        outcome_ = Outcome::Lost;
    else
        judgeMatch();
}

void SnakeSession::judgeMatch() {
    const auto leader = matchLeader();
    const int roundsLeft = std::max(lineup().rounds - round_, 0);
    const auto inContention = [&](const Player& player) {
        return player.roundsWon + roundsLeft >= mostRoundsWon();
    };
    if (leader && std::ranges::count_if(players_, inContention) == 1)
        outcome_ = players_[*leader].isPerson ? Outcome::Won : Outcome::Lost;
    else if (endsWithItsPeople() &&
             std::ranges::none_of(players_ | std::views::take(lineup().people), inContention))
        outcome_ = Outcome::Lost;
    else if (round_ == lineup().rounds + rules().mostDeciders)
        outcome_ = Outcome::Ended;
}

const SnakeSession::Player& SnakeSession::leadingPerson() const {
    if (!isMatch())
        return players_.front();
    return *std::ranges::max_element(players_, {}, [](const Player& player) {
        return std::tuple(player.isPerson, player.roundsWon, player.score);
    });
}

} // namespace serpentine::snake
