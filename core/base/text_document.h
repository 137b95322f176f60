#pragma once

#include "core/base/result.h"
#include "core/base/text.h"

#include <string>
#include <string_view>
#include <vector>

namespace serpentine {

/// One of our text formats: a `serpentine: NAME VERSION` line, `key: value` lines, then a body.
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

/// The opening line of a document in the format's newest version.
std::string formatLine(const TextFormat& format);

/// `key: value` as one line, whatever the value holds.
std::string fieldLine(std::string_view key, std::string_view value);

} // namespace serpentine
