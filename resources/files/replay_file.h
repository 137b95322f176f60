#pragma once

#include "core/base/result.h"
#include "core/session/recording.h"
#include "resources/files/file_writing.h"

#include <QString>

#include <optional>

/// Errors are translated sentences that do not name the file.
namespace serpentine {

inline constexpr QLatin1StringView replaySuffix{"replay"};

/// Judged by the name alone.
bool isReplayFile(const QString& path);

Result<Recording, QString> openReplay(const QString& path);
Result<Recording, QString> recordingFromText(const QString& text);

/// The text of a `.replay` file, or an error if it would be too long to be read again.
Result<std::string, QString> replayFileText(const Recording& recording);
/// Writes the file atomically. It also fails for a game too long to be opened again.
WriteResult saveReplay(const Recording& recording, const QString& path);

/// For a file dialog.
QString replayFileFilter();

} // namespace serpentine
