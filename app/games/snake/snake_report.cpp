#include "app/games/snake/snake_report.h"

#include "app/game/stage/goal_icon.h"
#include "core/session/snake/daily_targets.h"
#include "core/session/snake/snake_session.h"
#include "resources/art/emblems.h"
#include "resources/art/snake/snake_pictures.h"
#include "resources/files/shipped_boards.h"
#include "resources/files/words/prose.h"
#include "resources/files/words/rival_words.h"
#include "resources/files/words/variant_words.h"

namespace serpentine {
namespace {

Readout row(const QString& label, const QString& value) {
    return {.label = label, .value = value};
}

/// Names the twists of a mix that is too long for the title.
QList<Readout> twistRows(snake::Variants mix) {
    const std::vector<snake::Variant> twists = mix.list();
    QList<Readout> rows;
    for (std::size_t first = 0; twists.size() > mostTwistsInATitle && first < twists.size();
         first += 2)
        rows << row(mixTitle({twists[first], twists[std::min(first + 1, twists.size() - 1)]}), {});
    return rows;
}

} // namespace

QString SnakeReport::aimOf(const snake::Arena& arena) {
    switch (arena.aim) {
    case snake::Aim::Fruit: break;
    case snake::Aim::Survive: return tr("Stay alive!");
    case snake::Aim::Outscore: return tr("Score more than your rivals!");
    case snake::Aim::Exit:
        return arena.fruitGoal > 0 ? tr("Eat the fruit, then get out!") : tr("Get to the exit!");
    }
    return arena.fruitGoal > 0 ? tr("Eat the fruit!") : QString();
}

QString SnakeReport::noteOn(const snake::Arena& arena) {
    constexpr std::size_t mostLines = 3;
    if (!arena.note.empty())
        return translatedBoardText(arena.note);
    const std::vector<snake::Variant> variants = arena.variants.list();
    if (variants.size() > mostLines)
        return mixTitle(arena.variants);
    QStringList lines;
    for (const snake::Variant variant : variants)
        lines << Prose::sentence(variantLine(variant));
    return lines.join(u'\n');
}

Status SnakeReport::brief(const snake::Arena& arena) {
    QList<Readout> readouts;
    if (arena.aim != snake::Aim::Fruit)
        readouts << row(tr("Goal"), aimOf(arena));
    for (const auto& [label, count] :
         {std::pair(tr("Fruit"), arena.fruitGoal), {tr("Moves"), arena.stepLimit}})
        if (count > 0)
            readouts << row(label, localNumber(count));
    if (arena.rivals > 0)
        readouts << (arena.rivals == 1 ? row(tr("Rival"), rivalName(arena.firstRival))
                                       : row(tr("Rivals"), localNumber(arena.rivals)));
    return {readouts, noteOn(arena)};
}

void SnakeReport::setTheme(const Theme& theme) {
    theme_ = theme;
    const snake::Aim aim = session_.arena().aim;
    fruitIcon_ = goalIconOf(fruitPicture(cast_.fruit().first()), theme);
    if (aim != snake::Aim::Fruit)
        aimIcon_ =
            goalIconOf(aim == snake::Aim::Exit
                           ? exitPicture()
                           : Picture(aim == snake::Aim::Survive ? paintPennant : paintTrophy),
                       theme);
    match_.setTheme(theme);
    medals_.setTheme(theme);
}

void SnakeReport::setPar(int par) {
    par_ = par;
    if (!hasMedals())
        return;
    const snake::Targets targets = snake::targetsFor(par);
    medals_ = Medals({targets.begin(), targets.end()});
    medals_.setTheme(theme_);
}

bool SnakeReport::hasMedals() const {
    return traitsOf(session_.mode()).daily && snake::hasMedals(session_.rules());
}

Status SnakeReport::status() const {
    const snake::World& world = session_.world();
    QList<Readout> readouts = session_.isMatch() ? match_.readouts() : soloReadouts();
    if (traitsOf(session_.mode()).hasLayout)
        readouts << twistRows(session_.arena().variants);
    if (session_.playsItself())
        readouts << row(tr("Moves"), localNumber(session_.ticks()));
    if (par_ && !hasMedals())
        readouts << row(tr("Score to beat"), localNumber(*par_));
    if (const int held = world.field().machinery().heldTicks; session_.arena().doorSteps > 0)
        readouts << row(tr("Doors"), held > 0 ? localNumber(held) : QStringLiteral("–"));
    // In a match, a row that comes and goes would shift the scoreboard.
    if (world.slowTicksLeft() > 0 && !session_.isMatch())
        //: The label of how many more moves the game is slowed for.
        readouts << row(tr("Slowed"), localNumber(world.slowTicksLeft()));
    const bool hasAim = !session_.isMatch() && !session_.playsItself();
    return {readouts + medals_.goalsAt(session_.score()), note(), starMeter(),
            hasMedals() ? tr("Eat all you can, and win a medal!")
                        : (hasAim ? aimOf(session_.arena()) : QString())};
}

/// A match is commented on as it goes. Otherwise the arena's advice comes before the rivals.
QString SnakeReport::note() const {
    // Between rounds, the banner tells of the crashes.
    if (!session_.deaths().empty())
        return session_.phase() == Session::Phase::RoundOver
                   ? QString()
                   : match_.storyOf(session_.deaths().back());
    const QString advice = noteOn(session_.arena());
    return advice.isEmpty() ? cast_.introductions() : advice;
}

QList<Readout> SnakeReport::soloReadouts() const {
    using enum Readout::Look;
    const snake::World& world = session_.world();
    const snake::Arena& arena = session_.arena();
    QList<Readout> readouts;
    const auto hasMedal = [&readouts] {
        return std::ranges::count(readouts, Medal, &Readout::look) > 0;
    };
    if (const int limit = arena.stepLimit; limit > 0) {
        const auto left = static_cast<int>(limit - world.ticks());
        readouts << Readout{.look = Medal,
                            .label = tr("Moves left"),
                            .value = localNumber(left),
                            //: The unit under a number, in a small circle. Leave the number out.
                            .unit = tr("move(s)", nullptr, left),
                            .urgent = arena.aim != snake::Aim::Survive && 5 * left < limit};
    }
    if (traitsOf(session_.mode()).hasLives)
        readouts << Readout{hasMedal() ? Row : Medal, tr("Lives"), localNumber(session_.lives()),
                            //: The unit under a number, in a small circle. Leave the number out.
                            tr("life(s)", nullptr, session_.lives())};
    if (arena.aim == snake::Aim::Outscore)
        for (int player = 0; player <= arena.rivals; ++player)
            readouts << match_.standingOf(player);
    else
        readouts << Readout{hasMedal() ? Score : Medal, tr("Score"), localNumber(session_.score()),
                            //: The unit under a number, in a small circle. Leave the number out.
                            tr("point(s)", nullptr, static_cast<int>(session_.score()))};
    if (const int goal = arena.fruitGoal; goal > 0)
        readouts << Readout{.look = Goal,
                            .label = tr("Fruit to go"),
                            .value = localNumber(std::max(goal - session_.goalProgress(), 0)),
                            .share = static_cast<qreal>(session_.goalProgress()) / goal,
                            .icon = fruitIcon_,
                            .id = fruitGoal};
    if (arena.aim != snake::Aim::Fruit)
        readouts << Readout{.look = Goal,
                            .label = aimOf(arena),
                            .share = session_.outcome() == Outcome::Won ? 1.0 : 0.0,
                            .icon = aimIcon_};
    // A snake that is still uncoiling is shown whole, so it counts whole.
    if (const snake::Snake& own = world.snakes().front(); !arena.hasGoal() && !hasMedals())
        readouts << row(tr("Length"), localNumber(own.length() + own.growth));
    return readouts;
}

std::optional<StarMeter> SnakeReport::starMeter() const {
    const snake::Arena& arena = session_.arena();
    if (traitsOf(session_.mode()).hasLives) {
        StarMeter meter{.terms = tr("Win without a crash")};
        meter.capAt(session_.lives());
        return meter;
    }
    if (session_.mode() != snake::Mode::Board || !arena.isRace() || !arena.marks.any())
        return std::nullopt;
    const auto made = static_cast<qreal>(session_.world().ticks());
    const auto [two, three] = arena.marks;
    StarMeter meter =
        StarMeter::of(made, made, three, two > 0 ? two : made, std::max(arena.stepLimit, two));
    if (const int mark = meter.stars == 3 ? three : two; meter.stars > 1 && mark > 0)
        //: The number is how many are left before the next star is lost.
        meter.terms = tr("Win in %Ln move(s)", nullptr, mark - static_cast<int>(made));
    return meter;
}

/// Nothing if the arena's goal cannot be measured, or was not all that it took.
std::optional<qreal> SnakeReport::nearness() const {
    const snake::Arena& arena = session_.arena();
    if (session_.goalProgress() < arena.fruitGoal)
        return static_cast<qreal>(session_.goalProgress()) / arena.fruitGoal;
    if (arena.aim == snake::Aim::Survive && session_.world().ticks() < arena.stepLimit)
        return static_cast<qreal>(session_.world().ticks()) / arena.stepLimit;
    return std::nullopt;
}

QString SnakeReport::failure() const {
    const snake::World& world = session_.world();
    const auto death = std::ranges::find_if(world.events(), [](const snake::Event& event) {
        return event.type == snake::Event::Type::Died && event.snake == 0;
    });
    if (death == world.events().end()) {
        if (!world.isOutOfSteps())
            return {};
        if (session_.goalProgress() < session_.arena().fruitGoal)
            return tr("You ran out of moves before you had eaten enough.");
        return session_.arena().aim == snake::Aim::Outscore
                   ? tr("You did not score more than every rival.")
                   : tr("You ran out of moves.");
    }
    switch (death->crash) {
    case snake::Crash::Wall: break;
    case snake::Crash::Itself: return tr("The snake bit itself.");
    case snake::Crash::OtherSnake:
    case snake::Crash::HeadOn:
        return death->other && world.field().ownerOf(*death->other) > 0
                   //: The player has crashed into %1, a rival.
                   ? tr("%1 got you!").arg(cast_.nameOf(*death->other))
                   : tr("The snake ran into another.");
    case snake::Crash::Patrol: return tr("The snake ran into a patrol.");
    case snake::Crash::Poison: return tr("The snake ate a toadstool.");
    }
    return tr("The snake hit a wall.");
}

QString SnakeReport::roundSummary() const {
    return session_.isMatch()
               ? match_.roundSummary()
               : failure() + '\n' + tr("%Ln life(s) left", nullptr, session_.lives());
}

Conclusion SnakeReport::medalConclusion() const {
    const qint64 score = session_.score();
    const bool crashed = !session_.world().isOutOfSteps();
    const QString ending = crashed ? tr("Game over")
                                   //: The headline of a game that ended without a crash.
                                   : tr("Finished");
    return {.headline = medals_.rankOf(score) > 0 ? medals_.praiseFor(score) : ending,
            .detail = Prose::paragraph({crashed ? failure() : QString(), medals_.nextAfter(score)}),
            .par = par_,
            .goals = medals_.resultAt(score),
            .crashed = crashed && medals_.rankOf(score) == 0};
}

Conclusion SnakeReport::conclusion() const {
    if (session_.isMatch())
        return match_.conclusion();
    const QString steps = tr("It took %Ln move(s).", nullptr, static_cast<int>(session_.ticks()));
    if (session_.outcome() == Outcome::Won)
        return {session_.arena().hasGoal() ? tr("Well done!") : tr("The board is full!"), steps,
                session_.starsWon()};
    if (failure().isEmpty())
        return {tr("Finished"), steps};
    if (hasMedals())
        return medalConclusion();
    const bool beatPar = par_ && session_.score() > *par_;
    const QString par =
        beatPar ? tr("You made more than %1, the score to beat!") : tr("The score to beat was %1.");
    return {.headline = tr("Game over"),
            .detail = par_ ? Prose::paragraph({failure(), par.arg(localNumber(*par_))}) : failure(),
            .par = par_,
            .nearness = nearness(),
            .crashed = true};
}

} // namespace serpentine
