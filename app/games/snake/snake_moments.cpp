#include "app/games/snake/snake_moments.h"

#include "app/data/players/present_names.h"
#include "app/game/replay/moment_picker.h"
#include "app/game/replay/played_game.h"
#include "app/games/snake/cast.h"
#include "core/session/playback.h"
#include "core/session/snake/snake_session.h"
#include "resources/files/words/prose.h"

namespace serpentine {
namespace {

/// Follows a playback of Snake, and notes what stands out.
class SnakeSpotter {
    Q_DECLARE_TR_FUNCTIONS(SnakeSpotter)

public:
    SnakeSpotter(const snake::SnakeSession& session, const Playback& playback)
        : session_(session), names_(namesIn(playback.recording())), picker_(playback),
          heroes_(std::max(session.lineup().people, 1)) {}

    /// Call it before each tick.
    void lookAhead() {
        const snake::World& world = session_.world();
        const bool isSafe = session_.arena().variants.has(snake::Variant::Peaceful);
        for (int seat = 0; seat < heroes_.size(); ++seat) {
            const snake::Snake& snake = world.snakes()[seat];
            const auto isOpen = [&](Direction way) {
                return snake.canHead(way) && world.isClearNext(world.step(seat, way));
            };
            heroes_[seat].peril = 0;
            if (isSafe || !snake.alive || !snake.moved || isOpen(snake.heading))
                continue;
            // Anyone turns at a wall. It takes more to slip past a snake, or out of a corner.
            const snake::Spot ahead = world.step(seat, snake.heading);
            const bool isSnake = ahead >= 0 && world.occupant(ahead) != snake::World::nobody;
            const bool isCornered = std::ranges::count_if(allDirections, isOpen) < 2;
            heroes_[seat].peril =
                6 + (isSnake ? 16 : 0) + (isCornered ? 8 : 0) + std::min(snake.length() / 4, 25);
        }
    }

    /// Call it after each tick.
    void lookBack() {
        for (int seat = 0; seat < heroes_.size(); ++seat)
            if (const snake::Snake& snake = session_.world().snakes()[seat];
                heroes_[seat].peril > 0 && snake.alive && snake.moved)
                noteFor(seat, Feat::NearMiss, heroes_[seat].peril, tr("A near miss!"));
        for (const snake::Event& event : session_.world().events()) {
            if (event.type == snake::Event::Type::Ate && isHero(event.snake))
                noteMeal(event.snake, event.item);
            else if (event.type == snake::Event::Type::Died)
                noteDeath(event);
        }
        noteEnding();
    }

    QList<Moment> best() const { return picker_.best(); }

private:
    enum class Feat : std::uint8_t { NearMiss, Length, Golden, Feast, Catch, Round, End };

    /// A snake whose feats count: a person's, or else the autopilot's.
    struct Hero {
        int peril = 0; ///< What it is worth to survive the coming tick.
        int meals = 0; ///< In quick succession.
        std::int64_t lastMeal = 0;
    };

    bool isHero(int snake) const { return snake < heroes_.size(); }
    QString nameOf(int snake) const {
        return Cast::nameOf(session_, names_, session_.world().field().ownerOf(snake));
    }

    void noteFor(int seat, Feat feat, int worth, const QString& text) {
        picker_.note(feat, worth, heroes_.size() > 1 ? Prose::labelled(nameOf(seat), text) : text);
    }

    void noteMeal(int seat, snake::Item item) {
        constexpr int quickSteps = 6;
        if (item == snake::Item::Golden)
            noteFor(seat, Feat::Golden, 35, tr("Golden fruit!"));
        if (item != snake::Item::Fruit && item != snake::Item::Golden &&
            item != snake::Item::Morsel)
            return;
        Hero& hero = heroes_[seat];
        const auto steps = session_.ticks() - std::exchange(hero.lastMeal, session_.ticks());
        hero.meals = steps <= quickSteps ? hero.meals + 1 : 1;
        if (hero.meals > 2)
            noteFor(seat, Feat::Feast, std::min(12 * hero.meals, 80),
                    tr("%n fruit in a row!", nullptr, hero.meals));
        // Round numbers are worth a mark. The first fruit is one if nothing else happens.
        if (const int fruit = session_.players()[seat].fruit; fruit % 10 == 0 && fruit > 0)
            noteFor(seat, Feat::Length, 20 + qRound(2 * std::sqrt(fruit)),
                    tr("%Ln fruit eaten!", nullptr, fruit));
        else if (fruit == 1)
            noteFor(seat, Feat::Length, MomentPicker::notable - 1, tr("The first fruit!"));
    }

    void noteDeath(const snake::Event& death) {
        if (session_.isMatch() && death.crash == snake::Crash::OtherSnake && isHero(*death.other))
            picker_.note(Feat::Catch, 70,
                         //: %2 has crashed into %1.
                         tr("%1 got %2!").arg(nameOf(*death.other), nameOf(death.snake)));
    }

    void noteEnding() {
        if (!session_.isMatch()) {
            if (session_.outcome() == Outcome::Won)
                picker_.note(Feat::End, MomentPicker::victory,
                             session_.arena().hasGoal() ? tr("The winning move!")
                                                        : tr("The board is full!"));
        } else if (const auto leader = session_.matchLeader(); leader && session_.isOver()) {
            picker_.note(Feat::End, isHero(*leader) ? MomentPicker::victory : 30,
                         tr("%1 wins!").arg(nameOf(*leader)));
        } else if (const auto winner = session_.roundWinner();
                   winner && session_.phase() == Session::Phase::RoundOver) {
            picker_.note(Feat::Round, isHero(*winner) ? 120 : 25,
                         tr("%1 wins the round").arg(nameOf(*winner)));
        }
    }

    const snake::SnakeSession& session_;
    QStringList names_;
    MomentPicker picker_;
    QList<Hero> heroes_;
};

} // namespace

QList<Moment> snakeMoments(snake::SnakeSession& session, Playback& playback,
                           const Referee::Cancelled& cancelled) {
    SnakeSpotter spotter(session, playback);
    while (!playback.atEnd() && !cancelled()) {
        const bool isTick = !playback.nextIsInput();
        if (isTick)
            spotter.lookAhead();
        if (playback.advance() && isTick)
            spotter.lookBack();
    }
    return spotter.best();
}

} // namespace serpentine
