#include "core/session/ranking.h"

#include "core/base/table.h"
#include "core/base/text.h"

namespace serpentine {
namespace {

// Release 1 stored only the values, in this order, with a bot's strength as a digit. Scripts read
// those keys, so its tables keep them. The list is closed: any other ranking names its terms.
struct ShortForm {
    std::string_view game;
    std::string_view mode;
    std::string_view terms;
};

constexpr auto shortForms = std::to_array<ShortForm>({
    {"gems", "timed", "colours"},
    {"gems", "classic", "colours"},
    {"gems", "zen", "colours"},
    {"gems", "daily", "day"},
    {"gems", "puzzle", "board"},
    {"gems", "challenge", "board"},
    {"gems", "board", "board"},
    {"snake", "classic", "size speed"},
    {"snake", "walled", "size speed"},
    {"snake", "daily", "day"},
    {"snake", "campaign", "board speed"},
    {"snake", "versus", "board speed people bots strength rounds"},
    {"snake", "board", "board speed"},
});
constexpr std::array<std::string_view, 3> shortStrengths{"easy", "medium", "hard"};

std::vector<std::string_view> shortTerms(const Ranking& ranking) {
    for (const ShortForm& form : shortForms)
        if (form.game == ranking.game && form.mode == ranking.mode)
            return words(form.terms);
    return {};
}

std::optional<std::string> shortKey(const Ranking& ranking) {
    const auto names = shortTerms(ranking);
    if (ranking.rulesVersion != 1 || names.empty() || names.size() != ranking.terms.size())
        return std::nullopt;
    std::string key;
    for (const std::string_view name : names) {
        std::string value = ranking.term(std::string(name));
        if (name == ranked_by::strength) {
            const auto digit = table::named<int>(shortStrengths, value);
            value = digit ? std::to_string(*digit) : "";
        }
        if (value.empty())
            return std::nullopt;
        key += key.empty() ? value : ' ' + value;
    }
    return key;
}

void readShortKey(std::string_view key, Ranking& ranking) {
    const auto names = shortTerms(ranking);
    const auto values = words(key);
    for (std::size_t index = 0; index < std::min(names.size(), values.size()); ++index) {
        const auto digit = parseNumber<std::size_t>(values[index]);
        const bool isStrength =
            names[index] == ranked_by::strength && digit && *digit < shortStrengths.size();
        ranking.terms.emplace(names[index], isStrength ? shortStrengths[*digit] : values[index]);
    }
}

void readLongKey(std::string_view key, Ranking& ranking) {
    for (const std::string_view word : words(key)) {
        const std::string_view name = word.substr(0, word.find('='));
        const std::string_view value = word.substr(std::min(name.size() + 1, word.size()));
        if (name == "rules")
            ranking.rulesVersion = parseNumber<int>(value).value_or(0);
        else
            ranking.terms.emplace(name, value);
    }
}

} // namespace

std::string Ranking::term(const std::string& name) const {
    const auto found = terms.find(name);
    return found == terms.end() ? std::string() : found->second;
}

std::string Ranking::key() const {
    if (const auto key = shortKey(*this))
        return *key;
    std::string key = "rules=" + std::to_string(rulesVersion);
    for (const auto& [name, value] : terms)
        key += ' ' + name + '=' + value;
    return key;
}

std::optional<Ranking> Ranking::fromKey(std::string_view game, std::string_view mode,
                                        std::string_view key) {
    Ranking ranking{std::string(game), std::string(mode)};
    key.starts_with("rules=") ? readLongKey(key, ranking) : readShortKey(key, ranking);
    return ranking.key() == key ? std::optional(ranking) : std::nullopt;
}

} // namespace serpentine
