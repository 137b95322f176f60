#pragma once

#include "core/session/file_formats.h"

#include <QStringList>

/// The table of file formats, as names, patterns and filters.
namespace serpentine {

QString suffixOf(const FileFormat& format);
/// The format with the file's suffix, in any letter case; null if the suffix is unknown.
const FileFormat* formatOfFile(const QString& path);

/// Sets of file types. Each set includes those before it.
enum class Files : std::uint8_t { OwnBoards, Boards, BoardsAndPacks, All };

/// Such as "*.gems".
QStringList patternsOf(Files files);

/// Filters for file dialogs: every board that can be opened; those plus packs and replays; and one
/// board's own format.
QString openBoardFilter();
QString openBoardOrReplayFilter();
QString saveBoardFilter(const AnyBoard& board);

} // namespace serpentine
