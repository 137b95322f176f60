#pragma once

#include "core/session/recording.h"
#include "resources/files/board_file.h"

/// Results that are sent: one game, or one for each board of a pack.
namespace serpentine {

using Recordings = std::vector<Recording>;

/// Whether the text is a replay, or a message with the code of a result.
bool holdsGames(const std::string& text);
/// The same for a file, a picture or a code.
bool fileHoldsGames(const QString& path);

/// There is at least one game. They are not verified.
Result<Recordings, QString> gamesIn(const std::string& text);
Result<Recordings, QString> openGames(const QString& path);

Result<Code, QString> resultCode(const Recordings& games);

} // namespace serpentine
