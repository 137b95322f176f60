#pragma once

#include "core/base/result.h"
#include "core/gems/rules/design.h"
#include "core/snake/formats/import.h"

#include <span>
#include <variant>

namespace serpentine {

using AnyBoard = std::variant<gems::Design, snake::Arena>;

struct ParsedBoard {
    AnyBoard board;
    std::vector<snake::ImportNote> notes; ///< What an import had to change.
};

/// A kind of file that Serpentine opens. Dialogs, the command line and the fuzzers all take their
/// lists from `fileFormats`.
struct FileFormat {
    /// The file's suffix. Our own formats also give it on their first line.
    std::string_view name;
    /// Whose boards it holds; empty for a pack or a replay.
    std::string_view game;
    /// True for another program's format, which is recognised by suffix and never written.
    bool foreign = false;
    bool binary = false;
    /// Null for a pack or a replay.
    Result<ParsedBoard> (*parseBoard)(std::string_view content) = nullptr;
};

std::span<const FileFormat> fileFormats();

/// Returns the format in which the board is saved.
const FileFormat& formatOf(const AnyBoard& board);
std::string textOf(const AnyBoard& board);
/// The text with a `checksum` line, for a chat, which may change it. A file has no such line, since
/// people edit files.
std::string chatTextOf(const AnyBoard& board);

} // namespace serpentine
