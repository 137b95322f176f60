#include "app/snake/snake_report.h"

#include "app/snake/snake_pictures.h"
#include "core/session/snake/snake_session.h"
#include "resources/theme/drawing.h"

namespace serpentine {
namespace {

Readout row(const QString& label, const QString& value) {
    return {.label = label, .value = value, .minor = true};
}

} // namespace

void SnakeReport::setTheme(const Theme& theme) {
    icons_.clear();
    for (int player = 0; session_.isMatch() && player < session_.lineup().snakes(); ++player)
        icons_ << rasterised({120, 72}, 1, [&](QPainter& painter, const QRectF& area) {
            snakesPicture({2, 1}, {{{0, 0}, "R", player}})(painter, area.adjusted(0, 0, -14, 0),
                                                           theme);
        });
}

QString SnakeReport::nameOf(int player) const {
    const int people = session_.lineup().people;
    if (player >= people)
        return tr("Bot %1").arg(player - people + 1);
    return tr("Player %1").arg(player + 1);
}

Status SnakeReport::status() const {
    const snake::World& world = session_.world();
    QList<Readout> readouts;
    if (session_.isMatch()) {
        readouts = standings();
    } else {
        readouts << Readout{tr("Score"), localNumber(session_.score())};
        if (const int goal = session_.arena().fruitGoal; goal > 0)
            readouts << Readout{
                tr("Fruit"),
                tr("%1 of %2").arg(localNumber(session_.goalProgress()), localNumber(goal)),
                static_cast<qreal>(session_.goalProgress()) / goal};
        if (traitsOf(session_.mode()).hasLives)
            readouts << row(tr("Lives"), localNumber(session_.lives()));
        readouts << row(tr("Length"), localNumber(world.snakes().front().length()));
    }
    if (session_.playsItself())
        readouts << row(tr("Steps"), localNumber(session_.ticks()));
    if (par_)
        readouts << row(tr("Par"), localNumber(*par_));
    if (world.slowTicksLeft() > 0)
        readouts << row(tr("Slowed"), localNumber(world.slowTicksLeft()));
    return {readouts, session_.isMatch() ? tr("Rounds won · points") : QString()};
}

QList<Readout> SnakeReport::standings() const {
    QList<Readout> readouts{
        {tr("Best of %1").arg(session_.lineup().rounds), tr("Round %1").arg(session_.round())}};
    for (int index = 0; const auto& player : session_.players()) {
        readouts << row(nameOf(index),
                        localNumber(player.roundsWon) + " · " + localNumber(player.score));
        readouts.last().icon = icons_.value(index++);
    }
    return readouts;
}

QString SnakeReport::crash() const {
    const auto& events = session_.world().events();
    const auto death = std::ranges::find(events, snake::Event::Type::Died, &snake::Event::type);
    if (death == events.end())
        return {};
    return death->crash == snake::Crash::Itself ? tr("The snake bit itself.")
                                                : tr("The snake hit a wall.");
}

QString SnakeReport::roundSummary() const {
    if (!session_.isMatch())
        return tr("%Ln life(s) left", nullptr, session_.lives());
    const auto winner = session_.roundWinner();
    return winner ? tr("%1 takes the round").arg(nameOf(*winner)) : tr("The round is drawn");
}

Conclusion SnakeReport::conclusion() const {
    if (session_.isMatch()) {
        const auto leader = session_.matchLeader();
        return {leader ? tr("%1 wins").arg(nameOf(*leader)) : tr("A draw"),
                tr("After %n round(s).", nullptr, session_.round())};
    }
    if (session_.outcome() != Outcome::Won) {
        const bool beatPar = par_ && session_.score() > *par_;
        const QString par = beatPar ? tr("You beat the par of %1.") : tr("Par is %1.");
        return {tr("Game over"), par_ ? crash() + ' ' + par.arg(localNumber(*par_)) : crash()};
    }
    return {session_.arena().fruitGoal > 0 ? tr("Goal reached") : tr("The board is full"),
            tr("It took %Ln step(s).", nullptr, static_cast<int>(session_.ticks())),
            session_.stars()};
}

} // namespace serpentine
