#pragma once

#include "app/data/history/game_record.h"
#include "core/session/recording.h"

namespace serpentine {

class Session;

/// The game as the history would hold it.
GameRecord recordOf(const Session& session, const QString& player, const QDateTime& playedAt);

/// A whole game by a middling bot, after these actions.
GameRecord botGame(const Setup& setup, const QString& player, const QDateTime& playedAt,
                   const QStringList& opening = {});

} // namespace serpentine
