#include "core/gems/formats/design_text.h"

#include "core/base/field_reader.h"
#include "core/base/heading.h"
#include "core/base/text_document.h"
#include "core/gems/formats/fingerprint.h"
#include "core/gems/formats/goal_text.h"
#include "core/gems/rules/rules.h"

#include <utility>

namespace serpentine::gems {
namespace {

constexpr TextFormat format{
    .name = "gems", .newestVersion = rulebook.back().version, .bodyKey = "board"};

/// From this version of the format on, a board's first line names its rules, unless
/// `rules-version` does.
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
    design.rulesVersion =
        fields.number("rules-version", firstRules.version, rulebook.back().version)
            .value_or(document->version >= firstToNameItsRules ? document->version
                                                               : firstRules.version);
    const std::optional<bool> combos = fields.flag("combos");
    if (combos == true)
        design.rulesVersion = std::max(design.rulesVersion, secondRules.version);
    const Safeguards safeguards(fields);
    if (const auto valid = fields.finish(); !valid)
        return valid.error();

    auto cells = parsePicture(document->body, safeguards);
    if (!cells)
        return cells.error();
    design.cells = std::move(*cells);
    if (combos == false && oldestRulesFor(design).combos) {
        const Field& field = *std::ranges::find(document->fields, "combos", &Field::key);
        return Fault{FaultCode::CombosImplied, field.line};
    }
    return safeguards.checked(std::move(design));
}

std::string designText(const Design& design) {
    std::string text = formatLine(format) + headingLines(design) + sizeLine(design.cells.size());
    const auto add = [&text](std::string_view key, std::string_view value) {
        if (!value.empty())
            text += fieldLine(key, value);
    };
    if (design.rulesVersion != format.newestVersion)
        add("rules-version", std::to_string(design.rulesVersion));
    add("rules", specialGemsNames[static_cast<std::size_t>(design.specials)]);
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
