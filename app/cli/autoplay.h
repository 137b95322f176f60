#pragma once

#include "app/cli/invocation.h"

#include <QJsonObject>

namespace serpentine::cli {

/// The games that a bot is to play. Their seeds count up from `firstSeed`.
struct Series {
    int games = 1;
    quint64 firstSeed = 1;

    quint64 seed(int game) const { return firstSeed + static_cast<quint64>(game); }
    double mean(qint64 total) const { return static_cast<double>(total) / games; }
};

/// Reports how many games each bot of a series won. The mode's own key and line follow the rest.
void reportWins(const Invocation& call, Series series, const QStringList& bots,
                const QList<int>& wins, QJsonObject ownKey, const QString& ownLine);

void autoplayGems(const Invocation& call, Series series);
void autoplayDuel(const Invocation& call, Series series);
void autoplaySnake(const Invocation& call, Series series);

} // namespace serpentine::cli
