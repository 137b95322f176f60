#pragma once

#include "core/base/result.h"
#include "core/base/text.h"

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace serpentine {

/// One of our text formats: a `serpentine: NAME VERSION` line, `key: value` lines, then a body.
/// Above the body, a line that starts with `#` or `//` is a comment.
struct TextFormat {
    std::string_view name;
    int newestVersion = 1;
    std::string_view bodyKey; ///< A line with this key ends the header.
};

struct Field {
    int line = 0;
    std::string key; ///< In lower case.
    std::string_view value;
};

/// A text split into its parts. It points into that text, and must not outlive it.
struct TextDocument {
    int version = 0;
    std::vector<Field> fields;
    LineReader body{{}};
};

/// The format that a text names on its first line, in lower case; empty if it is not ours.
std::string formatNameOf(std::string_view text);

Result<TextDocument> splitDocument(std::string_view text, const TextFormat& format,
                                   int firstLine = 1);

/// A document's comment lines, each with its line end.
std::string commentsOf(std::string_view text, std::string_view bodyKey);

/// The next row of a picture. Among rows only `//` starts a comment, because `#` is a cell.
std::optional<Line> nextRow(LineReader& lines);

/// The fault for an unknown key. It suggests the closest known key, if any is close.
Fault unknownKeyFault(const Field& field, std::span<const std::string> knownKeys);

/// The opening line of a document in the format's newest version.
std::string formatLine(const TextFormat& format);

/// `key: value` as one line, whatever the value holds.
std::string fieldLine(std::string_view key, std::string_view value);

} // namespace serpentine
