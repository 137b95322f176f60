#include "core/session/snake/snake_session.h"

#include "core/session/setup_reader.h"
#include "core/snake/arena_text.h"
#include "core/snake/fingerprint.h"

#include <algorithm>
#include <ranges>
#include <tuple>

namespace serpentine::snake {
namespace {

struct Turn {
    int snake = 0;
    Direction direction = Direction::Up;
};

std::optional<Turn> parseTurn(std::string_view action) {
    Turn turn;
    if (action.size() > 2 && action[0] >= '1' && action[0] <= '9' && action[1] == '-') {
        turn.snake = action[0] - '1';
        action.remove_prefix(2);
    }
    const auto direction = table::named<Direction>(directionNames, action);
    if (!direction)
        return std::nullopt;
    turn.direction = *direction;
    return turn;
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

std::string turnAction(int snake, Direction direction) {
    const std::string name(directionNames[static_cast<std::size_t>(direction)]);
    return snake == 0 ? name : std::to_string(snake + 1) + '-' + name;
}

Result<std::unique_ptr<SnakeSession>> SnakeSession::start(Setup setup) {
    const auto rules = rulesNamedBy(setup, rulebook);
    if (!rules)
        return rules.error();
    return startUnder(*rules, std::move(setup));
}

Result<std::unique_ptr<SnakeSession>> SnakeSession::startUnder(const Rules& rules, Setup setup) {
    auto terms = readTermsUnder(rules, setup);
    if (!terms)
        return terms.error();
    return std::unique_ptr<SnakeSession>(
        new SnakeSession(rules, std::move(setup), *std::move(terms)));
}

SnakeSession::SnakeSession(const Rules& rules, Setup setup, Terms terms)
    : Session(std::move(setup)), terms_(std::move(terms)),
      players_(terms_.lineup.snakes() + terms_.arena.rivals), lives_(terms_.lives),
      world_(makeWorld(rules)) {
    for (int bot = terms_.lineup.people; bot < std::ssize(players_); ++bot)
        players_[bot].isPerson = false;
}

Figures SnakeSession::figuresOf(const Player& player) const {
    Figures figures{{"length", player.longest}, {"fruit", player.fruit}};
    if (traitsOf(mode()).hasLives)
        figures["lives"] = lives_;
    if (isMatch())
        figures["rounds"] = player.roundsWon;
    return figures;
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

bool SnakeSession::isLeftToBots() const {
    const auto people = world_.snakes() | std::views::take(lineup().people);
    return isMatch() && contest() == Contest::LastAlive && phase_ == Phase::Running &&
           std::ranges::none_of(people, &Snake::alive);
}

std::optional<int> SnakeSession::matchLeader() const {
    return soleBest(players_, &Player::roundsWon);
}

bool SnakeSession::onInput(std::string_view action) {
    if (phase_ == Phase::RoundOver) {
        if (action != nextAction)
            return false;
        ++round_;
        world_ = makeWorld(rules());
        for (Player& player : players_)
            player.turns.clear();
        roundTime_ = {};
        botsOnlyTicks_ = 0;
        phase_ = Phase::Ready;
        return true;
    }
    if (action == endAction && mayBeEnded()) {
        phase_ = Phase::RoundOver;
        outcome_ = Outcome::Ended;
        return true;
    }
    const auto turn = parseTurn(action);
    const bool accepted = turn ? queueTurn(turn->snake, turn->direction)
                               : action == goAction && phase_ == Phase::Ready;
    if (accepted)
        phase_ = Phase::Running;
    return accepted;
}

bool SnakeSession::queueTurn(int snake, Direction direction) {
    if (snake >= std::ssize(players_) || !world_.snakes()[snake].alive)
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

void SnakeSession::onTick() {
    roundTime_ += tickLength();
    moveSnakes();
    noteEvents();
    if (isMatch())
        judgeVersus();
    else
        judgeSolo();
    ticked(world_.events());
}

World SnakeSession::makeWorld(const Rules& rules) const {
    Arena remaining = terms_.arena;
    if (remaining.fruitGoal > 0 && remaining.stepLimit == 0)
        remaining.fruitGoal = std::max(remaining.fruitGoal - players_.front().fruit, 0);
    // The first round takes the seed as it is, and so deals the same fruit as botGame does.
    const std::uint64_t seed = setup().seed;
    World world(rules, remaining, terms_.lineup.snakes(),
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
        // The totals hold this round's counts, which the tick is about to change.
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
        // Those were meant for a head that is no longer there.
        if (event.type == Event::Type::Died || event.type == Event::Type::Reversed)
            players_[event.snake].turns.clear();
    }
}

void SnakeSession::judgeSolo() {
    if (!world_.isWon() && !world_.isOutOfSteps() && world_.snakes().front().alive)
        return;
    phase_ = Phase::RoundOver;
    if (world_.isWon())
        outcome_ = Outcome::Won;
    else if (--lives_ == 0)
        outcome_ = arena().hasGoal() || traitsOf(mode()).hasLives ? Outcome::Lost : Outcome::Ended;
}

bool SnakeSession::isRoundDecided() const {
    if (world_.isWon())
        return true;
    if (contest() == Contest::Timed)
        return timeLeft().count() == 0;
    return world_.survivors() <= 1 || botsOnlyTicks_ > rules().rivalry.botsOnlyTicks;
}

void SnakeSession::judgeVersus() {
    botsOnlyTicks_ += isLeftToBots() ? 1 : 0;
    if (!isRoundDecided())
        return;
    phase_ = Phase::RoundOver;
    roundWinner_ = soleBest(world_.snakes(), [](const Snake& snake) {
        return snake.alive || snake.comesBack ? snake.score : -1;
    });
    if (roundWinner_)
        ++players_[*roundWinner_].roundsWon;
    judgeMatch();
}

void SnakeSession::judgeMatch() {
    const auto leader = matchLeader();
    const int roundsLeft = std::max(lineup().rounds - round_, 0);
    const auto inContention = [&](const Player& player) {
        return player.roundsWon + roundsLeft >= players_[*leader].roundsWon;
    };
    if (leader && std::ranges::count_if(players_, inContention) == 1)
        outcome_ = players_[*leader].isPerson ? Outcome::Won : Outcome::Lost;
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
