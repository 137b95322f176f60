#include "core/gems/engine/position.h"
#include "core/gems/rules/rules.h"
#include "editor/document/heading_properties.h"
#include "editor/gems/gems_kit.h"
#include "resources/files/words/gems_messages.h"

namespace serpentine {
namespace {

using gems::Design;
using gems::Goal;

Property forGoal(Goal::Type type, Property property) {
    return onlyIf<Design>([type](const Design& design) { return design.goal.type == type; },
                          std::move(property));
}

bool holds(const AnyBoard& board, gems::Target target) {
    return gems::engine::Position<gems::largestSide>(std::get<Design>(board).cells)
        .of(target)
        .any();
}

/// Changing the goal type resets the goal, with sensible default amounts for the new type.
void setGoalType(AnyBoard& board, const QVariant& value) {
    Goal goal{static_cast<Goal::Type>(value.toInt())};
    if (goal.type == Goal::Type::Score)
        goal.score = 2000;
    if (goal.type == Goal::Type::Collect) {
        for (const gems::Target target : gems::allTargets)
            goal.ask(target, target != gems::Target::Rocks && holds(board, target));
        goal.gems.front() = goal.hasTargets() ? 0 : 20;
    }
    std::get<Design>(board).goal = goal;
}

/// A target's check box shows only if the board or the goal has it, which keeps the form short.
Property targetProperty(gems::Target target) {
    Property property = propertyOf<Design>(
        [target](auto& design) -> auto& {
            return design.goal.targets[static_cast<std::size_t>(target)];
        },
        //: %1 is a thing such as "ice" or "crates".
        GemsKit::tr("Clear all: %1").arg(nameOf(target)), Property::Flag{});
    property.applies = [target](const AnyBoard& board) {
        const Goal& goal = std::get<Design>(board).goal;
        return goal.type == Goal::Type::Collect && (goal.asksFor(target) || holds(board, target));
    };
    return property;
}

/// Only an earlier board has this box. Undo is the way back, so no new board can get old rules.
Property todaysRulesProperty() {
    const auto isEarlier = [](const AnyBoard& board) {
        return oldestRulesFor(std::get<Design>(board)).version < gems::rulebook.back().version;
    };
    return {.label = GemsKit::tr("Today's rules"),
            .help = GemsKit::tr(
                "This board has earlier rules. Today's always have combos and Bonus time. A board "
                "that changes to them starts with no scores and no stars."),
            .field = Property::Flag{},
            .read = [isEarlier](const AnyBoard& board) { return !isEarlier(board); },
            .write =
                [](AnyBoard& board, const QVariant& /*ticked*/) {
                    std::get<Design>(board).rulesVersion = gems::rulebook.back().version;
                },
            .applies = isEarlier};
}

Property markProperty(int StarMarks::* mark, const QString& label) {
    return onlyIf<Design>(
        [](const Design& design) { return design.hasGoal() && !design.isPuzzle(); },
        propertyOf<Design>(
            [mark](auto& design) -> auto& { return design.marks.*mark; }, label,
            Property::Number{0, StarMarks::largest, GemsKit::tr("No mark")},
            GemsKit::tr(
                "The most moves that earn them. Without marks, the moves left earn stars.")));
}

std::vector<Property> goalProperties() {
    std::vector<Property> properties{
        propertyOf<Design>(
            [](auto& design) -> auto& { return design.goal.type; }, GemsKit::tr("Goal"),
            Property::Choice{{GemsKit::tr("No goal"), GemsKit::tr("Clear the board"),
                              GemsKit::tr("Reach a score"), GemsKit::tr("Collect")}}),
        forGoal(Goal::Type::Score,
                propertyOf<Design>([](auto& design) -> auto& { return design.goal.score; },
                                   GemsKit::tr("Score"),
                                   Property::Number{0, gems::largestScoreGoal, {}, 100}))};
    properties.front().write = setGoalType;
    for (const gems::Target target : gems::allTargets)
        properties.push_back(targetProperty(target));
    for (std::size_t colour = 0; colour < gems::colourCount; ++colour) {
        const QString name = nameOf(static_cast<gems::Colour>(colour));
        properties.push_back(forGoal(
            Goal::Type::Collect,
            propertyOf<Design>([colour](auto& design) -> auto& { return design.goal.gems[colour]; },
                               //: %1 is a colour.
                               GemsKit::tr("Collect: %1").arg(name),
                               Property::Number{0, gems::largestCollectGoal})));
    }
    // The limit comes before the long list of what to collect.
    properties.insert(
        properties.begin() + 2,
        propertyOf<Design>(&Design::moveLimit, GemsKit::tr("Moves"),
                           Property::Number{0, gems::largestMoveLimit, GemsKit::tr("No limit")}));
    properties.push_back(
        propertyOf<Design>(&Design::timeLimit, GemsKit::tr("Seconds"),
                           Property::Number{0, gems::largestTimeLimit, GemsKit::tr("No limit"), 10},
                           GemsKit::tr("The clock starts with the first move.")));
    return properties;
}

} // namespace

std::vector<PropertyGroup> GemsKit::properties() {
    return {{tr("How to win"), goalProperties()},
            headingProperties(),
            {tr("Board"),
             {sizeProperty(),
              //: A check box: new gems fall in.
              propertyOf<Design>(&Design::refill, tr("Refill"), Property::Flag{},
                                 tr("New gems fall in from above. A puzzle has no refill.")),
              propertyOf<Design>(&Design::colours, tr("Colours"),
                                 Property::Number{gems::fewestColours, gems::colourCount},
                                 tr("How many colours new and random gems come in.")),
              todaysRulesProperty()}},
            {tr("More settings"),
             //: The label of a number of moves.
             {markProperty(&StarMarks::two, tr("Two stars in")),
              markProperty(&StarMarks::three, tr("Three stars in")),
              propertyOf<Design>(&Design::specials, tr("Special gems"),
                                 //: These say which special gems a board has.
                                 Property::Choice{{tr("None"), tr("Bombs and prisms"), tr("All")}},
                                 tr("The special gems that long and crossing lines make.")),
              propertyOf<Design>(&Design::seed, tr("Game number"), Property::Seed{},
                                 tr("With a number here, every game has the same gems."))},
             true}};
}

} // namespace serpentine
