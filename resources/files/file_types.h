#pragma once

#include "core/session/file_formats.h"

#include <QStringList>

/// The table of file formats, as names, patterns and filters.
namespace serpentine {

QString suffixOf(const FileFormat& format);
/// By the file's suffix, in any letter case; null if that is none of ours.
const FileFormat* formatOfFile(const QString& path);

/// Each takes in those before it.
enum class Files : std::uint8_t { OwnBoards, Boards, BoardsAndPacks, All };

/// Such as "*.gems".
QStringList patternsOf(Files files);

/// For file dialogs: every board that can be opened; the same with packs and replays; one board's
/// own format.
QString openBoardFilter();
QString openBoardOrReplayFilter();
QString saveBoardFilter(const AnyBoard& board);

} // namespace serpentine
