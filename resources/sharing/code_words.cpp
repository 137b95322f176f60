#include "resources/sharing/code_words.h"

#include <algorithm>
#include <span>
#include <unordered_map>

namespace serpentine {
namespace {

enum class Sign { Other, Digit, Capital, Small };

Sign signOf(char character) {
    if (character >= '0' && character <= '9')
        return Sign::Digit;
    if (character >= 'A' && character <= 'Z')
        return Sign::Capital;
    return character >= 'a' && character <= 'z' ? Sign::Small : Sign::Other;
}

/// Few words and names are longer.
constexpr int longestWord = 12;
/// Even the surest guess is doubted in the end, since a link or a key looks just like a code.
constexpr int surest = 12;

/// In a code, almost every other character is a capital after a small letter, or a change between
/// letters and digits. In words and numbers hardly any is.
int oddsOfSpelling(std::string_view word) {
    int odds = 2 * std::max(0, static_cast<int>(word.size()) - longestWord);
    for (std::size_t at = 1; at < word.size(); ++at) {
        const Sign before = signOf(word[at - 1]);
        const Sign sign = signOf(word[at]);
        odds += sign == before || (before == Sign::Capital && sign == Sign::Small) ? -1 : 3;
    }
    return odds;
}

std::vector<CodeWord> splitIntoWords(std::string_view message) {
    std::vector<CodeWord> found;
    int line = 1;
    for (std::size_t at = 0; at < message.size(); ++at) {
        const std::size_t start = at;
        while (at < message.size() && signOf(message[at]) != Sign::Other)
            ++at;
        if (at > start)
            found.push_back({message.substr(start, at - start), line});
        line += at < message.size() && message[at] == '\n' ? 1 : 0;
    }
    return found;
}

bool isNumber(std::string_view word) {
    return std::ranges::all_of(word, [](char each) { return signOf(each) == Sign::Digit; });
}

/// A piece of a code has its line to itself, or at least ends it. `line` leaves out numbers, and
/// the words that keep coming back, such as a speaker's name.
void weighPlaces(std::span<CodeWord* const> line) {
    for (CodeWord* word : line)
        word->odds += line.size() == 1 ? 5 : (word == line.back() ? -1 : -4);
}

} // namespace

std::vector<CodeWord> codeWordsOf(std::string_view message) {
    struct Uses {
        int count = 0;
        std::ptrdiff_t last = -1;
    };
    constexpr std::size_t longestByChance = 2;
    std::vector<CodeWord> all = splitIntoWords(message);
    std::unordered_map<std::string_view, Uses> uses;
    for (std::ptrdiff_t index = 0; CodeWord& word : all) {
        Uses& use = uses[word.text];
        word.earlier = word.text.size() > longestByChance ? use.last : -1;
        use = {use.count + 1, index++};
    }
    std::vector<CodeWord*> line;
    for (CodeWord& word : all) {
        word.odds = oddsOfSpelling(word.text);
        if (!line.empty() && line.back()->line != word.line) {
            weighPlaces(line);
            line.clear();
        }
        if (uses[word.text].count > (word.text.size() > 1 ? 1 : 3))
            word.odds -= 6;
        else if (isNumber(word.text))
            word.odds -= 4;
        else
            line.push_back(&word);
    }
    weighPlaces(line);
    for (CodeWord& word : all)
        word.odds = std::clamp(word.odds, -surest, surest);
    return all;
}

} // namespace serpentine
