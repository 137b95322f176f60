#include "app/games/snake/split_clock.h"

#include "app/game/current/game_results.h"
#include "core/session/snake/snake_session.h"
#include "resources/files/time_words.h"
#include "resources/files/words/prose.h"

namespace serpentine {
namespace {

QString splitKey(std::size_t split) {
    return QString::fromStdString(snake::splitFigure(snake::splitFruit.at(split)));
}

/// Such as "1:07.3".
QString stopwatchText(qint64 milliseconds) {
    return TimeWords::clock(milliseconds) + QLocale().decimalPoint() +
           QString::number(milliseconds / 100 % 10);
}

QString leadText(qint64 milliseconds) {
    return (milliseconds < 0 ? u'−' : u'+') +
           QLocale().toString(static_cast<double>(std::abs(milliseconds)) / 1000, 'f', 1);
}

} // namespace

Choice SplitClock::choice() {
    return {"snake/clock",
            tr("Clock in Classic and Walled"),
            {{"off", tr("No clock")}, {"on", tr("Race the clock")}},
            "off",
            true};
}

SplitClock::SplitClock(const snake::SnakeSession& session, Settings& settings, bool isLive)
    : session_(session), settings_(settings), wantsBests_(isLive) {
    connect(&settings, &Settings::changed, this, &SplitClock::followSettings);
    followSettings();
}

void SplitClock::followSettings() {
    isOn_ = traitsOf(session_.mode()).hasLayout && settings_.valueOf(choice()) == u"on";
    StoreKeeper& keeper = settings_.roster().saves().keeper();
    if (!isOn_ || !std::exchange(wantsBests_, false) || !keeper.hasStore())
        return;
    QStringList keys;
    for (std::size_t split = 0; split < snake::splitFruit.size(); ++split)
        keys << splitKey(split);
    const auto filter =
        GameFilter::fairIn(*GameResults::tableOf(session_), settings_.roster().current().name);
    keeper.start([filter, keys](Store& store) { return store.statistics().lowest(filter, keys); },
                 this,
                 [this](const auto& bests) {
                     if (bests)
                         bests_ = *bests;
                     Q_EMIT changed();
                 });
}

std::optional<qint64> SplitClock::bestAt(std::size_t split) const {
    const auto best = bests_.find(splitKey(split));
    return best == bests_.end() ? std::nullopt : std::optional(*best);
}

Readout SplitClock::readoutOf(std::size_t split) const {
    const auto& splits = session_.players().front().splits;
    const auto best = bestAt(split);
    Readout row{.label = tr("%n fruit", nullptr, snake::splitFruit.at(split))};
    //: %1 is the best time so far.
    if (split >= splits.size())
        row.value = best ? tr("best %1").arg(stopwatchText(*best)) : QStringLiteral("–");
    else if (const qint64 time = splits[split].count(); best)
        row.value = stopwatchText(time) + "  " + leadText(time - *best);
    else
        row.value = stopwatchText(time);
    return row;
}

QList<Readout> SplitClock::readouts() const {
    using namespace std::chrono;
    if (!isOn_)
        return {};
    QList<Readout> rows{
        {.label = tr("Time"),
         .value = stopwatchText(floor<milliseconds>(session_.roundTime()).count())}};
    for (std::size_t split = 0; split < snake::splitFruit.size(); ++split)
        rows << readoutOf(split);
    return rows;
}

QString SplitClock::news() const {
    using namespace std::chrono;
    const auto& splits = session_.players().front().splits;
    if (!isOn_ || splits.empty() || splits.back() != floor<milliseconds>(session_.roundTime()))
        return {};
    const Readout row = readoutOf(splits.size() - 1);
    return isNewBest() ? tr("Best time!") : Prose::labelled(row.label, row.value);
}

bool SplitClock::isNewBest() const {
    const auto& splits = session_.players().front().splits;
    return !splits.empty() && bestAt(splits.size() - 1) > splits.back().count();
}

} // namespace serpentine
