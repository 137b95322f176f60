#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

namespace serpentine {

/// A run of ASCII letters and digits in a message. It may be a piece of a code, or a name or a word
/// that stands among the pieces.
struct CodeWord {
    std::string_view text;
    int line = 0; ///< From 1.
    /// Above 0 if it looks like a piece of a code. The further from 0, the surer that is.
    int odds = 0;
    /// Where the same word last stood, if it is too long for that to be chance; or else -1.
    std::ptrdiff_t earlier = -1;
};

/// The words point into the message.
std::vector<CodeWord> codeWordsOf(std::string_view message);

} // namespace serpentine
