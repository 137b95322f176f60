#pragma once

#include "core/base/result.h"

#include <QStringList>

#include <string>
#include <vector>

namespace serpentine {

struct FoundCode {
    enum class Kind {
        Sure,
        Quoted,  ///< After a quotation mark or `title:`, so it may be only a part of a title.
        Doubtful ///< It cannot be read, and may be no more than a word that begins like a code.
    };

    Kind kind = Kind::Sure;
    int line = 0; ///< From 1.
    Result<std::string> text;
};

/// The codes among a message's lines, in order, each once. Only those of the best kind that the
/// message has are given. The work is bounded, and a message that needs more is refused.
Result<std::vector<FoundCode>> codesIn(const QStringList& lines);

} // namespace serpentine
