#include "tests/screenshots/household.h"

#include "app/data/history/endings.h"
#include "app/game/current/game_results.h"
#include "app/shell/profile.h"
#include "core/gems/search/solver.h"
#include "core/session/games.h"
#include "core/session/gems/gems_session.h"
#include "core/session/playback.h"
#include "core/session/snake/bot_seats.h"
#include "core/session/snake/snake_session.h"

namespace serpentine {
namespace {

constexpr int daysPlayed = 60;

/// `skill` is the chance in a hundred that a move is the hinted one.
void playGems(gems::GemsSession& session, int skill, Random& random) {
    const std::vector<gems::Move> solution =
        session.isPuzzle() ? gems::solve(session.game()).moves : std::vector<gems::Move>();
    Driver bots(session, session.makeBots());
    const int enough = session.isEndless() ? 20 + skill / 2 : std::numeric_limits<int>::max();
    while (!session.isOver()) {
        const int made = session.game().movesMade();
        const auto moves = session.board().moves();
        if (session.duelSetup() && session.duelSetup()->botIn(session.mover()))
            bots.step();
        else if (made >= enough)
            session.input(endAction);
        else if (!solution.empty())
            session.input(gems::moveName(solution.at(static_cast<std::size_t>(made))));
        else
            session.input({session.mover(),
                           gems::moveName(random.below(100) < skill ? *bestMove(session.game())
                                                                    : random.pick(moves))});
        for (int ticks = random.between(12, 20) + (100 - skill) / 5; ticks > 0; --ticks)
            session.tick();
    }
}

/// A person who eats their fill alone, and then turns in circles until they crash.
class TiringSeat final : public snake::SteeringSeat {
public:
    TiringSeat(const snake::SnakeSession& session, int fill)
        : SteeringSeat(session, 0), session_(session), fill_(fill) {}

private:
    Direction choose(const snake::World& world, int seat) override {
        return session_.players().front().fruit < fill_
                   ? bot_.choose(world, seat)
                   : turnedRight(world.snakes().front().heading);
    }

    const snake::SnakeSession& session_;
    int fill_;
    snake::Bot bot_{snake::Strength::Medium, 1};
};

void playSnake(snake::SnakeSession& session, int skill, Random& random) {
    Seats seats = session.makeBots();
    if (session.isMatch() || session.mode() == snake::Mode::Campaign) {
        for (int seat = 0; seat < session.lineup().people; ++seat)
            seats.push_back(std::make_unique<snake::BotSeat>(
                session, seat,
                random.below(100) < skill ? snake::Strength::Hard : snake::Strength::Easy));
    } else {
        seats.push_back(std::make_unique<TiringSeat>(session, random.between(8, 20) + skill / 3));
    }
    for (Driver driver(session, std::move(seats)); driver.step();) {
    }
}

class Household {
public:
    Household(Profile& profile, const Catalogue& catalogue)
        : roster_(profile.roster), catalogue_(catalogue),
          badges_(catalogue.games(), profile.scores, roster_),
          results_(roster_, profile.seeds, catalogue, badges_) {
        for (const auto& [name, face, skin] : {std::tuple("Ana", "bunny", "candy"),
                                               {"Ben", "panda", "ocean"},
                                               {"Chloe", "snake", "cow"}}) {
            roster_.add(name);
            roster_.choose(name);
            roster_.setChoices({{"looks/face", face}, {"looks/snake", skin}});
        }
    }

    /// `day` counts up to `daysPlayed`.
    void playDay(int day, const QDateTime& evening) {
        day_ = day;
        when_ = evening.addSecs(-random_.between(2400, 7200));
        const std::uint64_t daily = dailySeed(when_.date());
        const QString anyone = QStringList{"Ana", "Ben", "Ana", "Chloe"}.at(random_.below(4));
        if (day > daysPlayed - 9 || day % 5 == 0)
            play("Ana", plugin("gems").setupFor("daily", daily));
        if (day % 8 == 4)
            for (const char* name : {"Ana", "Ben"})
                play(name, plugin("snake").setupFor("daily", daily));
        if (day % 2 == 0)
            play(anyone, plugin("gems").setupFor("timed", random_.next()));
        if (day % 3 == 0)
            climb(anyone, "gems", "journey");
        if (day % 4 == 1)
            play(anyone, plugin("snake").setupFor("classic", random_.next()));
        playSomethingElse(anyone);
    }

private:
    const GamePlugin& plugin(const QString& game) const { return *catalogue_.find(game)->plugin; }
    AnyBoard board(const QString& game, const QString& mode, int place) const {
        return catalogue_.mode(game, mode).boards().at(place).board;
    }

    void playSomethingElse(const QString& anyone) {
        const std::uint64_t seed = random_.next();
        const int turn = day_ / 10;
        switch (day_ % 10) {
        case 0: return play("Ana", match({.people = 2, .bots = 0}, seed), {"Ben"});
        case 1: return climb(anyone, "gems", "puzzle");
        case 2: return climb(anyone, "snake", "campaign");
        case 3: return play(anyone, duel(&gems::ladder[static_cast<std::size_t>(turn)], seed));
        case 4: return play(anyone, match({.people = 1, .bots = 1 + turn % 3}, seed));
        case 5: return play("Ana", duel(nullptr, seed), {"Chloe"});
        case 6:
            return play(anyone, plugin("gems").setupFor(
                                    QStringList{"rush", "quarry", "zen"}.at(turn % 3), seed));
        case 7: {
            Setup setup = plugin("snake").setupFor("walled", seed);
            if (turn % 2 == 0)
                setup.options["variants"] = "fog";
            return play(anyone, currentSetup(setup));
        }
        case 8: {
            auto own = std::get<gems::Design>(board("gems", "journey", 7));
            own.title = "Grandma's Garden";
            own.moveLimit += 2;
            return turn % 3 == 1 ? climb(anyone, "gems", "challenge")
                                 : play(anyone, catalogue_.setupFor(own, seed));
        }
        default: return play(anyone, plugin("gems").setupFor("classic", seed));
        }
    }

    Setup match(const snake::Lineup& lineup, std::uint64_t seed) const {
        return matchOn(std::get<snake::Arena>(board("snake", "versus", day_ % 3)), lineup, seed);
    }

    static Setup duel(const gems::DuelBot* rival, std::uint64_t seed) {
        return gems::setupOf({.bots = {nullptr, rival}}, gems::Duel::design(), seed);
    }

    /// Plays the first board of a mode that the player has not won.
    void climb(const QString& name, const QString& game, const QString& mode) {
        const QList<ShippedBoard> boards = catalogue_.mode(game, mode).boards();
        const auto next = std::ranges::find(boards, 0, [&](const ShippedBoard& shipped) {
            return roster_.find(name)->stars(shipped.id);
        });
        play(name, *plugin(game).setupFor(mode, next->board, random_.next()));
    }

    void play(const QString& name, const Setup& setup, const QStringList& partners = {}) {
        roster_.choose(name);
        const int skill = 15 + day_ + random_.between(-15, 25);
        const auto session = *startSession(setup);
        if (auto* match = dynamic_cast<gems::GemsSession*>(session.get()))
            playGems(*match, skill, random_);
        else
            playSnake(dynamic_cast<snake::SnakeSession&>(*session), skill, random_);

        const Referee& referee = catalogue_.gameOf(setup).referee;
        const std::optional<int> stars = referee.stars(*session);
        const QDateTime start = when_;
        when_ = when_.addMSecs(Ending::of(*session).durationMs);
        results_.enter(
            {.game = QString::fromStdString(setup.game),
             .mode = QString::fromStdString(setup.mode),
             .startedAt = start,
             .partners = partners,
             .endedAt = when_},
            *session,
            {.stars = stars ? *stars : referee.searchStars(*session, [] { return false; })});
        when_ = when_.addSecs(random_.between(20, 200));
    }

    Roster& roster_;
    const Catalogue& catalogue_;
    BadgeTracker badges_;
    GameResults results_;
    Random random_{7};
    int day_ = 0;
    QDateTime when_;
};

} // namespace

void playHousehold(Profile& profile, const Catalogue& catalogue, const QDateTime& now) {
    Household household(profile, catalogue);
    for (int day = 1; day <= daysPlayed; ++day) {
        QDateTime evening = now.addDays(day - daysPlayed);
        evening.setTime({21, 30});
        // Today has no games while it is too young to hold them.
        if (evening = std::min(evening, now); evening.time() > QTime(2, 0))
            household.playDay(day, evening);
    }
    profile.roster.choose("Ana");
    profile.saves.flush();
}

} // namespace serpentine
