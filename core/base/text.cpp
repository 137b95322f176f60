#include "core/base/text.h"

#include <algorithm>

namespace serpentine {
namespace {

bool startsCharacter(char byte) {
    return (static_cast<unsigned char>(byte) & 0xc0U) != 0x80U;
}

} // namespace

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view space = " \t\r\n";
    const std::size_t first = text.find_first_not_of(space);
    if (first == std::string_view::npos)
        return {};
    return text.substr(first, text.find_last_not_of(space) - first + 1);
}

std::string lowerCased(std::string_view text) {
    std::string lower(text);
    for (char& letter : lower)
        if (letter >= 'A' && letter <= 'Z')
            letter = static_cast<char>(letter - 'A' + 'a');
    return lower;
}

std::vector<std::string_view> words(std::string_view text, std::size_t most) {
    constexpr std::string_view separators = " \t,";
    std::vector<std::string_view> found;
    std::size_t start = text.find_first_not_of(separators);
    while (start != std::string_view::npos && found.size() < most) {
        const std::size_t end = text.find_first_of(separators, start);
        found.push_back(text.substr(start, end - start));
        start = text.find_first_not_of(separators, end);
    }
    return found;
}

std::size_t characterCount(std::string_view text) {
    return static_cast<std::size_t>(std::ranges::count_if(text, startsCharacter));
}

std::string_view firstCharacters(std::string_view text, std::size_t most) {
    std::size_t seen = 0;
    for (std::size_t offset = 0; offset < text.size(); ++offset)
        if (startsCharacter(text[offset]) && ++seen > most)
            return text.substr(0, offset);
    return text;
}

std::string excerpt(std::string_view text) {
    const std::string_view start = firstCharacters(text, 40);
    return std::string(start) + (start.size() < text.size() ? "…" : "");
}

std::optional<Line> LineReader::next() {
    while (!rest_.empty()) {
        const auto end = static_cast<std::size_t>(
            std::ranges::find_if(rest_, [](char byte) { return byte == '\n' || byte == '\r'; }) -
            rest_.begin());
        const Line line{number_++, trimmed(rest_.substr(0, end))};
        rest_.remove_prefix(end);
        rest_.remove_prefix(rest_.starts_with("\r\n") ? 2 : std::min<std::size_t>(rest_.size(), 1));
        if (!line.text.empty())
            return line;
    }
    return std::nullopt;
}

} // namespace serpentine
