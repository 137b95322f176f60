#include "core/gems/formats/design_text.h"

#include "core/base/field_reader.h"
#include "core/base/heading.h"
#include "core/base/text_document.h"
#include "core/gems/formats/goal_text.h"
#include "core/gems/rules/rules.h"

#include <utility>

namespace serpentine::gems {
namespace {

constexpr TextFormat format{
    .name = "gems", .newestVersion = rulebook.back().version, .bodyKey = "board"};

/// From this version of the format on, a board's first line names its rules. Before, it did not.
constexpr int firstToNameItsRules = 3;

Goal takeGoal(FieldReader& fields) {
    const auto field = fields.take("goal");
    if (!field)
        return {};
    const auto goal = parseGoal(field->value);
    if (goal)
        return *goal;
    fields.refuse(
        {FaultCode::BadValue,
         field->line,
         {field->key, excerpt(goal.error()), "clear | score 5000 | collect 20 red, all ice"}});
    return {};
}

} // namespace

Result<Design> parseDesign(std::string_view text, int firstLine) {
    auto document = splitDocument(text, format, firstLine);
    if (!document)
        return document.error();

    FieldReader fields(document->fields);
    Design design;
    takeHeading(fields, design);
    design.specials =
        fields.choice<SpecialGems>("rules", specialGemsNames).value_or(design.specials);
    fields.alias("colors", "colours");
    design.colours = fields.number("colours", fewestColours, colourCount).value_or(design.colours);
    design.refill = fields.flag("refill").value_or(design.refill);
    design.seed = fields.number<std::uint64_t>("seed");
    design.moveLimit = fields.number("moves", 0, largestMoveLimit).value_or(0);
    design.timeLimit = fields.number("seconds", 0, largestTimeLimit).value_or(0);
    design.goal = takeGoal(fields);
    design.marks = takeStarMarks(fields);
    const std::optional<bool> combos = fields.flag("combos");
    if (const auto valid = fields.finish(); !valid)
        return valid.error();

    auto cells = parsePicture(document->body);
    if (!cells)
        return cells.error();
    design.cells = std::move(*cells);
    design.rulesVersion = document->version >= firstToNameItsRules ? document->version
                          : combos == true                         ? secondRules.version
                                                                   : firstRules.version;
    if (combos == false && oldestRulesFor(design).combos) {
        const Field& field = *std::ranges::find(document->fields, "combos", &Field::key);
        return Fault{FaultCode::CombosImplied, field.line};
    }
    return design;
}

std::string designText(const Design& design) {
    // Star marks need format version 2, but do not change the rules version or the scores.
    const int version = std::max(oldestRulesFor(design).version, design.marks.any() ? 2 : 1);
    std::string text = formatLine({format.name, version}) + headingLines(design);
    const auto add = [&text](std::string_view key, std::string_view value) {
        if (!value.empty())
            text += fieldLine(key, value);
    };
    add("rules", specialGemsNames[static_cast<std::size_t>(design.specials)]);
    add("combos", design.rulesVersion == secondRules.version ? "yes" : "");
    add("colours", std::to_string(design.colours));
    add("refill", design.refill ? "yes" : "no");
    add("seed", design.seed ? std::to_string(*design.seed) : "");
    add("moves", design.moveLimit > 0 ? std::to_string(design.moveLimit) : "");
    add("seconds", design.timeLimit > 0 ? std::to_string(design.timeLimit) : "");
    add("goal", goalText(design.goal));
    return text + starMarkLines(design.marks) + fieldLine(format.bodyKey, {}) +
           pictureText(design.cells);
}

} // namespace serpentine::gems
