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

/// The decoded texts of all the codes in a message, in order, whatever a chat has done to them;
/// empty if it has none. A code that is repeated is given once. If one is damaged, the result is
/// its fault, with the line on which it begins.
Result<std::vector<std::string>> textsOfCodesIn(const QString& message);

/// The letters that a code begins with. Its frame is these, the version, the length and the
/// checksum.
inline constexpr std::string_view codeMark = "serp";
inline constexpr std::size_t codeFrameSize = 15;

/// The length of the whole code that begins with this frame.
std::size_t codeLength(std::string_view frame);

/// Decodes the code at the start of `digits`, which are all letters and digits. It never unpacks
/// more than the size limit of a pack.
Result<std::string> textOfCode(std::string_view digits);

} // namespace serpentine
