#pragma once

#include "core/base/result.h"

#include <QString>

#include <string>
#include <string_view>
#include <vector>

namespace serpentine {

/// A board's or a pack's text as one word of letters and digits. docs/reference/sharing-formats.md
/// has its layout.
QString codeOf(std::string_view text);

/// Where the next code may begin, or -1.
qsizetype findCode(const QString& text, qsizetype from = 0);

/// Decodes the code at the start of `characters`, ignoring what follows it and anything but letters
/// and digits. It never unpacks more than the size limit of a pack.
Result<std::string> textOfCode(QStringView characters);

/// The decoded texts of all the codes in a message, in order; empty if it has none. The fault of a
/// damaged code has the line on which the code begins.
Result<std::vector<std::string>> textsOfCodesIn(const QString& message);

} // namespace serpentine
