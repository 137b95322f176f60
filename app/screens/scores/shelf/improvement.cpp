#include "app/screens/scores/shelf/improvement.h"

#include "app/data/history/game_words.h"
#include "app/game/stage/status.h"
#include "app/screens/scores/game_text.h"

#include <algorithm>
#include <numeric>

namespace serpentine {
namespace {

constexpr int fewestCompared = 3;
constexpr int mostCompared = 10;
/// A smaller gain in the average is mostly luck.
constexpr int leastPercent = 5;

bool canBeWon(const GameRecord& game) {
    return game.outcome != GameOutcome::Played;
}

/// Scores compare only within a table, but wins do across the boards of a mode.
bool areAlike(const GameRecord& one, const GameRecord& other) {
    if (one.table.game != other.table.game || one.table.mode != other.table.mode)
        return false;
    return canBeWon(one) ? canBeWon(other) : one.table == other.table;
}

/// The kinds of game that have enough games to compare, the last played first.
QList<QList<GameRecord>> kindsIn(const QList<GameRecord>& latest) {
    QList<QList<GameRecord>> kinds;
    for (const GameRecord& game : latest) {
        const auto kind = std::ranges::find_if(
            kinds, [&game](const auto& games) { return areAlike(games.first(), game); });
        (kind == kinds.end() ? kinds.emplaceBack() : *kind) << game;
    }
    kinds.removeIf([](const auto& games) { return games.size() < 2 * qsizetype{fewestCompared}; });
    return kinds;
}

int halfOf(const QList<GameRecord>& games) {
    return std::min(static_cast<int>(games.size()) / 2, mostCompared);
}

/// Part 0 is the later half of the games that are compared, and part 1 the earlier.
QList<GameRecord> partOf(const QList<GameRecord>& games, qsizetype part) {
    return games.sliced(part * halfOf(games), halfOf(games));
}

double averageOf(const QList<GameRecord>& games) {
    return std::transform_reduce(
               games.begin(), games.end(), 0.0, std::plus{},
               [](const GameRecord& game) { return static_cast<double>(game.score); }) /
           static_cast<double>(games.size());
}

qint64 winsIn(const QList<GameRecord>& games) {
    return std::ranges::count(games, GameOutcome::Won, &GameRecord::outcome);
}

QString kindOf(const GameRecord& game) {
    const TableName name = GameWords::nameOf(game.table, game.boardTitle);
    return GameText::joined(canBeWon(game) ? QStringList{name.game, name.mode}
                                           : QStringList{name.game, name.title} + name.details);
}

} // namespace

QString Improvement::in(const QList<GameRecord>& latest) {
    const QList<QList<GameRecord>> kinds = kindsIn(latest);
    for (const QList<GameRecord>& games : kinds)
        if (QString gain = canBeWon(games.first()) ? gainInWins(games) : gainInScores(games);
            !gain.isEmpty())
            return gain;
    return kinds.isEmpty() ? tr("Play a mode a few more times to see how you are coming on.")
                           : stateOf(kinds.first());
}

QString Improvement::gainInScores(const QList<GameRecord>& games) {
    const double earlier = averageOf(partOf(games, 1));
    const double percent =
        earlier > 0 ? 100 * (averageOf(partOf(games, 0)) - earlier) / earlier : 0;
    if (percent < leastPercent)
        return {};
    return tr("%1: your last %Ln game(s) scored %2% more than the %Ln before.", nullptr,
              halfOf(games))
        .arg(kindOf(games.first()), localNumber(qRound64(percent)));
}

QString Improvement::gainInWins(const QList<GameRecord>& games) {
    const qint64 later = winsIn(partOf(games, 0));
    const qint64 earlier = winsIn(partOf(games, 1));
    if (later <= earlier)
        return {};
    return tr("%1: you won %2 of your last %Ln game(s), up from %3 of the %Ln before.", nullptr,
              halfOf(games))
        .arg(kindOf(games.first()), localNumber(later), localNumber(earlier));
}

QString Improvement::stateOf(const QList<GameRecord>& games) {
    const QList<GameRecord> last = partOf(games, 0);
    if (canBeWon(games.first()))
        return tr("%1: you won %2 of your last %Ln game(s).", nullptr, halfOf(games))
            .arg(kindOf(games.first()), localNumber(winsIn(last)));
    return tr("%1: your last %Ln game(s) scored %2 on average.", nullptr, halfOf(games))
        .arg(kindOf(games.first()), localNumber(qRound64(averageOf(last))));
}

} // namespace serpentine
