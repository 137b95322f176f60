#pragma once

#include <charconv>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace serpentine {

/// Without white space at either end.
std::string_view trimmed(std::string_view text);

/// Lowers ASCII letters only: keys and symbols are ASCII, and the locale must not matter.
std::string lowerCased(std::string_view text);

/// The first `most` runs of characters between white space or commas.
std::vector<std::string_view> words(std::string_view text, std::size_t most = 1024);

/// The length of UTF-8 text in code points.
std::size_t characterCount(std::string_view text);

/// UTF-8 text cut to at most `most` code points.
std::string_view firstCharacters(std::string_view text, std::size_t most);

/// The start of a piece of input, short enough to quote in a message.
std::string excerpt(std::string_view text);

/// Without the commas or spaces that group digits in threes: "1,000" becomes "1000".
std::string withPlainNumbers(std::string_view text);

/// The candidate of which `word` is most likely a typo; empty if none is close.
std::string nearestWord(std::string_view word, std::span<const std::string> candidates);

/// The whole of `text` as a number that fits in T.
template <typename T>
std::optional<T> parseNumber(std::string_view text) {
    T value{};
    const char* const end = text.data() + text.size();
    const auto [stop, error] = std::from_chars(text.data(), end, value);
    return error == std::errc{} && stop == end ? std::optional(value) : std::nullopt;
}

struct Line {
    int number = 0;
    std::string_view text;
};

/// Walks over the lines of a text, trimmed, skipping blank ones. LF, CRLF and CR all end a line.
class LineReader {
public:
    explicit LineReader(std::string_view text, int firstNumber = 1)
        : rest_(text), number_(firstNumber) {}

    std::optional<Line> next();

    /// What has not been read yet, and the number of its first line.
    std::string_view rest() const { return rest_; }
    int nextNumber() const { return number_; }

private:
    std::string_view rest_;
    int number_;
};

} // namespace serpentine
