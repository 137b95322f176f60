#pragma once

#include "app/data/history/game_record.h"
#include "core/session/recording.h"

namespace serpentine {

class Session;

/// The game as the history would hold it.
GameRecord recordOf(const Session& session, const QString& player, const QDateTime& playedAt);
/// The same for a match, with a game for each seat that has a name.
QList<GameRecord> recordsOf(const Session& session, const QStringList& players,
                            const QDateTime& playedAt);

/// A whole game by a middling bot, after these actions.
GameRecord botGame(const Setup& setup, const QString& player, const QDateTime& playedAt,
                   const QStringList& opening = {});

QList<GameRecord> botMatch(const Setup& setup, const QStringList& players,
                           const QDateTime& playedAt);

} // namespace serpentine
