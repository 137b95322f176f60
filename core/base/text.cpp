#include "core/base/text.h"

#include <algorithm>

namespace serpentine {
namespace {

bool startsCharacter(char byte) {
    return (static_cast<unsigned char>(byte) & 0xc0U) != 0x80U;
}

bool isDigit(char byte) {
    return byte >= '0' && byte <= '9';
}

std::size_t leadingDigits(std::string_view text) {
    return static_cast<std::size_t>(std::ranges::find_if_not(text, isDigit) - text.begin());
}

/// The edit distance: how many letters must be added, dropped, changed or transposed.
std::size_t editDistance(std::string_view a, std::string_view b) {
    std::vector slips(a.size() + 1, std::vector<std::size_t>(b.size() + 1));
    for (std::size_t i = 0; i <= a.size(); ++i) {
        for (std::size_t j = 0; j <= b.size(); ++j) {
            std::size_t& fewest = slips[i][j] = i + j;
            if (i > 0 && j > 0)
                fewest = std::min({slips[i - 1][j] + 1, slips[i][j - 1] + 1,
                                   slips[i - 1][j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                fewest = std::min(fewest, slips[i - 2][j - 2] + 1);
        }
    }
    return slips.back().back();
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

std::string withPlainNumbers(std::string_view text) {
    constexpr std::size_t group = 3;
    std::string plain;
    while (!text.empty()) {
        const std::size_t digits = leadingDigits(text);
        const bool grouped = digits > 0 && digits <= group && text.front() != '0';
        plain += text.substr(0, std::max<std::size_t>(digits, 1));
        text.remove_prefix(std::max<std::size_t>(digits, 1));
        while (grouped && (text.starts_with(',') || text.starts_with(' ')) &&
               leadingDigits(text.substr(1)) == group) {
            plain += text.substr(1, group);
            text.remove_prefix(1 + group);
        }
    }
    return plain;
}

std::string nearestWord(std::string_view word, std::span<const std::string> candidates) {
    const std::string typed = excerpt(word);
    const auto slips = [&typed](const std::string& meant) { return editDistance(typed, meant); };
    const auto nearest = std::ranges::min_element(candidates, {}, slips);
    const bool close = nearest != candidates.end() &&
                       2 * slips(*nearest) <= std::max(typed.size(), nearest->size());
    return close ? *nearest : std::string();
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
