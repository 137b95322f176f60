#include "core/gems/formats/goal_text.h"

#include "core/base/text.h"

namespace serpentine::gems {
namespace {

std::optional<int> parseAmount(std::string_view word, int largest) {
    const auto amount = parseNumber<int>(word);
    return amount && *amount >= 0 && *amount <= largest ? amount : std::nullopt;
}

/// Finds a target by its name, which may also be in the singular.
const TargetTraits* targetNamed(std::string_view word) {
    const TargetTraits* target = table::find(targetTable, word);
    return target ? target : table::find(targetTable, std::string(word) + 's');
}

/// Adds an item such as "20 red", "all ice" or "ice". Returns false if it is invalid or repeated.
bool addItem(Goal& goal, std::span<const std::string_view> item) {
    if (const TargetTraits* target = targetNamed(item.back())) {
        if ((item.size() > 1 && item.front() != "all") || goal.asksFor(target->target))
            return false;
        goal.ask(target->target);
        return true;
    }
    const auto amount = parseAmount(item.front(), largestCollectGoal);
    const auto colour = table::named<std::size_t>(colourNames, item.back());
    if (!amount || !colour || goal.gems[*colour] > 0)
        return false;
    goal.gems[*colour] = *amount;
    return true;
}

Result<Goal, std::string> parseCollection(std::span<const std::string_view> parts) {
    Goal goal{Goal::Type::Collect};
    while (!parts.empty()) {
        const auto item = parts.first(parts.size() == 1 || targetNamed(parts.front()) ? 1 : 2);
        if (!addItem(goal, item))
            return std::string(item.front().begin(), item.back().end());
        parts = parts.subspan(item.size());
    }
    return goal;
}

} // namespace

Result<Goal, std::string> parseGoal(std::string_view text) {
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
    return std::string(text);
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
