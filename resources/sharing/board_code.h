#pragma once

#include "core/base/result.h"

#include <QString>

#include <string>
#include <string_view>

namespace serpentine {

/// A board's or a pack's text as one word of letters and digits. docs/reference/sharing-formats.md
/// has its layout.
QString codeOf(std::string_view text);

/// Where the next code may begin, or -1.
qsizetype findCode(const QString& text, qsizetype from = 0);

/// The text of the code with which `characters` begin, however many follow it. All but letters and
/// digits are passed over. It never unpacks more than a pack's limit.
Result<std::string> textOfCode(QStringView characters);

} // namespace serpentine
