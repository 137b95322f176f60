#include "core/gems/goal_text.h"

#include "core/base/text.h"

namespace serpentine::gems {
namespace {

std::optional<int> parseAmount(std::string_view word, int largest) {
    const auto amount = parseNumber<int>(word);
    return amount && *amount >= 0 && *amount <= largest ? amount : std::nullopt;
}

/// By its name, in the singular too.
const TargetTraits* targetNamed(std::string_view word) {
    const TargetTraits* target = table::find(targetTable, word);
    return target ? target : table::find(targetTable, std::string(word) + 's');
}

/// Items such as "20 red", "all ice" or just "ice", each at most once.
std::optional<Goal> parseCollection(std::span<const std::string_view> parts) {
    Goal goal{Goal::Type::Collect};
    while (!parts.empty()) {
        const std::size_t length = targetNamed(parts.front()) ? 1 : 2;
        if (parts.size() < length)
            return std::nullopt;
        const std::string_view name = parts[length - 1];
        if (const TargetTraits* target = targetNamed(name)) {
            if ((length > 1 && parts.front() != "all") || goal.asksFor(target->target))
                return std::nullopt;
            goal.ask(target->target);
        } else {
            const auto amount = parseAmount(parts.front(), largestCollectGoal);
            const auto colour = table::named<std::size_t>(colourNames, name);
            if (!amount || !colour || goal.gems[*colour] > 0)
                return std::nullopt;
            goal.gems[*colour] = *amount;
        }
        parts = parts.subspan(length);
    }
    return goal;
}

} // namespace

std::optional<Goal> parseGoal(std::string_view text) {
    const std::string lower = withPlainNumbers(lowerCased(text));
    const auto parts = words(lower);
    if (lower == "none")
        return Goal{};
    if (lower == "clear")
        return Goal{Goal::Type::Clear};
    if (!parts.empty() && (parts[0] == "collect" || parts[0] == "clear"))
        return parseCollection(std::span(parts).subspan(1));
    if (parts.size() == 2 && parts[0] == "score")
        if (const auto score = parseAmount(parts[1], largestScoreGoal))
            return Goal{Goal::Type::Score, *score};
    return std::nullopt;
}

std::string goalText(const Goal& goal) {
    switch (goal.type) {
    case Goal::Type::None: return {};
    case Goal::Type::Clear: return "clear";
    case Goal::Type::Score: return "score " + std::to_string(goal.score);
    case Goal::Type::Collect: break;
    }
    std::string items;
    const auto add = [&items](const std::string& amount, std::string_view name) {
        items.append(items.empty() ? " " : ", ").append(amount + ' ').append(name);
    };
    for (std::size_t colour = 0; colour < colourNames.size(); ++colour)
        if (goal.gems[colour] > 0)
            add(std::to_string(goal.gems[colour]), colourNames[colour]);
    for (const TargetTraits& target : targetTable)
        if (goal.asksFor(target.target))
            add("all", target.name);
    return "collect" + items;
}

} // namespace serpentine::gems
