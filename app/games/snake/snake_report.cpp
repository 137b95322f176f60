#include "app/games/snake/snake_report.h"

#include "core/session/snake/snake_session.h"
#include "resources/art/snake/snake_pictures.h"
#include "resources/files/shipped_boards.h"
#include "resources/files/words/variant_words.h"
#include "resources/theme/drawing.h"

#include <numeric>

namespace serpentine {
namespace {

Readout row(const QString& label, const QString& value) {
    return {.label = label, .value = value, .minor = true};
}

QPixmap snakeIcon(int player, bool alive, const Theme& theme) {
    return rasterised({120, 72}, 1, [&](QPainter& painter, const QRectF& area) {
        snakesPicture({2, 1}, {{{0, 0}, "R", player, alive}})(painter, area.adjusted(0, 0, -14, 0),
                                                              theme);
    });
}

} // namespace

QString SnakeReport::aimOf(const snake::Arena& arena) {
    switch (arena.aim) {
    case snake::Aim::Fruit: break;
    case snake::Aim::Survive: return tr("Survive");
    case snake::Aim::Outscore: return tr("Outscore");
    case snake::Aim::Exit: return tr("Get out");
    }
    return {};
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
        lines << variantLine(variant) + '.';
    return lines.join(u'\n');
}

Status SnakeReport::brief(const snake::Arena& arena) {
    QList<Readout> readouts;
    if (arena.aim != snake::Aim::Fruit)
        readouts << row(tr("Aim"), aimOf(arena));
    for (const auto& [label, count] : {std::pair(tr("Fruit"), arena.fruitGoal),
                                       {tr("Steps"), arena.stepLimit},
                                       {tr("Rivals"), arena.rivals}})
        if (count > 0)
            readouts << row(label, localNumber(count));
    return {readouts, noteOn(arena)};
}

void SnakeReport::setTheme(const Theme& theme) {
    icons_.clear();
    deadIcons_.clear();
    if (!session_.isMatch() && session_.arena().aim != snake::Aim::Outscore)
        return;
    for (int player = 0; player < std::ssize(session_.players()); ++player) {
        icons_ << snakeIcon(player, true, theme);
        deadIcons_ << snakeIcon(player, false, theme);
    }
}

QString SnakeReport::nameOf(int player) const {
    if (!session_.isMatch())
        return player == 0 ? tr("You") : tr("Rival %1").arg(player);
    const int people = session_.lineup().people;
    if (player >= people)
        return tr("Bot %1").arg(player - people + 1);
    return names_.value(player).isEmpty() ? tr("Player %1").arg(player + 1) : names_[player];
}

Status SnakeReport::status() const {
    const snake::World& world = session_.world();
    QList<Readout> readouts = session_.isMatch() ? matchReadouts() : soloReadouts();
    if (session_.playsItself())
        readouts << row(tr("Steps"), localNumber(session_.ticks()));
    if (par_)
        readouts << row(tr("Par"), localNumber(*par_));
    if (const int held = world.field().machinery().heldTicks; session_.arena().doorSteps > 0)
        readouts << row(tr("Doors"), held > 0 ? localNumber(held) : QStringLiteral("–"));
    if (world.slowTicksLeft() > 0)
        readouts << row(tr("Slowed"), localNumber(world.slowTicksLeft()));
    const QString legend = session_.isMatch() ? tr("Rounds won · points") + '\n' : QString();
    return {readouts, (legend + noteOn(session_.arena())).trimmed()};
}

QList<Readout> SnakeReport::soloReadouts() const {
    const snake::World& world = session_.world();
    const snake::Arena& arena = session_.arena();
    QList<Readout> readouts;
    if (arena.aim != snake::Aim::Fruit)
        readouts << row(tr("Aim"), aimOf(arena));
    if (arena.aim == snake::Aim::Outscore)
        for (int player = 0; player <= arena.rivals; ++player)
            readouts << snakeRow(player, localNumber(world.snakes()[player].score));
    else
        readouts << Readout{tr("Score"), localNumber(session_.score())};
    if (const int goal = arena.fruitGoal; goal > 0)
        readouts << Readout{
            tr("Fruit"),
            tr("%1 of %2")
                .arg(localNumber(std::min(session_.goalProgress(), goal)), localNumber(goal)),
            static_cast<qreal>(session_.goalProgress()) / goal};
    if (const int limit = arena.stepLimit; limit > 0) {
        const qint64 left = limit - world.ticks();
        readouts << Readout{tr("Steps left"), localNumber(left), static_cast<qreal>(left) / limit,
                            arena.aim != snake::Aim::Survive && 5 * left < limit};
    }
    if (session_.mode() == snake::Mode::Board && arena.isRace())
        for (const auto& [label, mark] :
             {std::pair(tr("2 stars"), arena.marks.two), {tr("3 stars"), arena.marks.three}})
            if (mark > 0)
                readouts << row(label, tr("in %Ln step(s)", nullptr, mark));
    if (traitsOf(session_.mode()).hasLives)
        readouts << row(tr("Lives"), localNumber(session_.lives()));
    if (arena.stepLimit == 0)
        readouts << row(tr("Length"), localNumber(world.snakes().front().length()));
    return readouts;
}

QList<Readout> SnakeReport::matchReadouts() const {
    using namespace std::chrono;
    const bool timed = session_.contest() == snake::Contest::Timed;
    QList<Readout> readouts{
        {tr("Best of %1").arg(session_.lineup().rounds),
         session_.isDecider() ? tr("Decider") : tr("Round %1").arg(session_.round())}};
    if (timed) {
        constexpr int urgentSeconds = 10;
        const qint64 left = ceil<seconds>(session_.timeLeft()).count();
        readouts << Readout{tr("Seconds left"), localNumber(left),
                            static_cast<qreal>(left) / session_.rules().rivalry.timedSeconds,
                            left <= urgentSeconds};
    }
    // In a race it is this round's points that count.
    for (int index = 0; const auto& player : session_.players()) {
        const qint64 points = timed ? session_.world().snakes()[index].score : player.score;
        readouts << snakeRow(index++, localNumber(player.roundsWon) + " · " + localNumber(points));
    }
    return readouts;
}

Readout SnakeReport::snakeRow(int player, const QString& value) const {
    const bool out = !session_.world().snakes()[player].alive;
    return {.label = nameOf(player),
            .value = value,
            .minor = true,
            .icon = (out ? deadIcons_ : icons_).value(player),
            .struck = out ? tr("out") : QString()};
}

Standings SnakeReport::standings() const {
    const auto& players = session_.players();
    std::vector<int> order(players.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater{}, [&players](int index) {
        return std::pair(players[index].roundsWon, players[index].score);
    });
    Standings table{{tr("Snake"), tr("Rounds"), tr("Points"), tr("Longest"), tr("Crashes")}};
    for (const int index : order) {
        const auto& player = players[index];
        table.rows.append({icons_.value(index),
                           {nameOf(index), localNumber(player.roundsWon), localNumber(player.score),
                            localNumber(player.longest), localNumber(player.crashes)},
                           index == session_.matchLeader()});
    }
    return table;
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
            return tr("The steps ran out before you had eaten enough.");
        return session_.arena().aim == snake::Aim::Outscore
                   ? tr("You did not outscore every rival.")
                   : tr("The steps ran out.");
    }
    switch (death->crash) {
    case snake::Crash::Wall: break;
    case snake::Crash::Itself: return tr("The snake bit itself.");
    case snake::Crash::OtherSnake:
    case snake::Crash::HeadOn: return tr("The snake ran into another.");
    case snake::Crash::Patrol: return tr("The snake ran into a patrol.");
    case snake::Crash::Poison: return tr("The snake ate a toadstool.");
    }
    return tr("The snake hit a wall.");
}

QString SnakeReport::roundSummary() const {
    if (!session_.isMatch())
        return failure() + '\n' + tr("%Ln life(s) left", nullptr, session_.lives());
    const auto winner = session_.roundWinner();
    return winner ? tr("%1 takes the round").arg(nameOf(*winner)) : tr("The round is drawn");
}

Conclusion SnakeReport::conclusion() const {
    if (session_.isMatch()) {
        const auto leader = session_.matchLeader();
        return {.headline = leader ? tr("%1 wins").arg(nameOf(*leader)) : tr("A draw"),
                .detail = tr("After %n round(s).", nullptr, session_.round()),
                .standings = standings()};
    }
    const QString steps = tr("It took %Ln step(s).", nullptr, static_cast<int>(session_.ticks()));
    if (session_.outcome() == Outcome::Won)
        return {session_.arena().hasGoal() ? tr("Goal reached") : tr("The board is full"), steps,
                session_.starsWon()};
    if (failure().isEmpty())
        return {tr("Finished"), steps};
    const bool beatPar = par_ && session_.score() > *par_;
    const QString par = beatPar ? tr("You beat the par of %1.") : tr("Par is %1.");
    return {.headline = tr("Game over"),
            .detail = par_ ? failure() + ' ' + par.arg(localNumber(*par_)) : failure(),
            .par = par_};
}

} // namespace serpentine
