#include "editor/document/heading_properties.h"
#include "editor/snake/snake_kit.h"
#include "resources/art/snake/snake_pictures.h"
#include "resources/files/words/rival_words.h"
#include "resources/files/words/snake_names.h"
#include "resources/files/words/variant_words.h"

#include <algorithm>

namespace serpentine {
namespace {

using snake::Arena;

int drawnFruit(const AnyBoard& board) {
    return static_cast<int>(std::get<Arena>(board).firstFruit.size());
}

/// Saves counting the fruit of a drawing.
Property eatAllProperty() {
    return {.label = SnakeKit::tr("All that I drew"),
            .help = SnakeKit::tr("Sets the fruit to win to the number of fruit that you drew."),
            .field = Property::Flag{},
            .read =
                [](const AnyBoard& board) {
                    return std::get<Arena>(board).fruitGoal == drawnFruit(board);
                },
            .write =
                [](AnyBoard& board, const QVariant& ticked) {
                    std::get<Arena>(board).fruitGoal = ticked.toBool() ? drawnFruit(board) : 0;
                },
            .applies = [](const AnyBoard& board) { return drawnFruit(board) > 1; }};
}

Property twistsProperty() {
    const std::vector<snake::Variant> variants = snake::Variants::all().list();
    Property::Pictures field{.allowsSeveral = true};
    for (const snake::Variant variant : variants)
        field.options.push_back(
            {variantTitle(variant), variantLine(variant), variantPicture(variant)});
    return {.label = SnakeKit::tr("Twists"),
            .field = std::move(field),
            .read =
                [variants](const AnyBoard& board) {
                    int bits = 0;
                    for (int bit = 0; const snake::Variant variant : variants)
                        bits |= int{std::get<Arena>(board).variants.has(variant)} << bit++;
                    return bits;
                },
            .write =
                [variants](AnyBoard& board, const QVariant& bits) {
                    for (int bit = 0; const snake::Variant variant : variants)
                        std::get<Arena>(board).variants.set(variant,
                                                            (bits.toInt() >> bit++ & 1) != 0);
                }};
}

Property firstRivalProperty() {
    Property::Choice rivals;
    QStringList habits;
    for (const snake::Rival rival : snake::allRivals) {
        rivals.names << rivalName(rival);
        habits << rivalLine(rival);
    }
    return onlyIf<Arena>(
        [](const Arena& arena) {
            return arena.starts.size() > 1 || arena.rivals > 0 || arena.namesARival();
        },
        propertyOf<Arena>(&Arena::firstRival, SnakeKit::tr("First rival"), rivals,
                          habits.join(u'\n')));
}

Property bonusProperty(bool snake::Bonuses::* flag, const QString& label, const QString& help) {
    return propertyOf<Arena>([flag](auto& arena) -> auto& { return arena.bonuses.*flag; }, label,
                             Property::Flag{}, help);
}

Property raceMarkProperty(int StarMarks::* mark, const QString& label) {
    return onlyIf<Arena>(
        [](const Arena& arena) { return arena.isRace(); },
        propertyOf<Arena>([mark](auto& arena) -> auto& { return arena.marks.*mark; }, label,
                          Property::Number{0, StarMarks::largest, SnakeKit::tr("No mark"), 10},
                          SnakeKit::tr("The most moves that earn them.")));
}

} // namespace

std::vector<PropertyGroup> SnakeKit::properties() {
    const PropertyGroup winning{
        tr("How to win"),
        {propertyOf<Arena>(&Arena::aim, tr("Goal"),
                           Property::Choice{{tr("Eat the fruit"), tr("Stay alive"),
                                             tr("Score the most"), tr("Get out")}},
                           tr("What wins the arena, once the fruit to win is eaten.")),
         propertyOf<Arena>(&Arena::fruitGoal, tr("Fruit to win"),
                           Property::Number{0, snake::largestGoal, tr("No goal")}),
         eatAllProperty(),
         propertyOf<Arena>(&Arena::stepLimit, tr("Move limit"),
                           Property::Number{0, snake::longestLimit, tr("No limit"), 10})}};
    const PropertyGroup ground{
        tr("Arena"),
        {sizeProperty(),
         propertyOf<Arena>(&Arena::edges, tr("Edges"),
                           //: The edges either lead to the other side, or are walls.
                           Property::Choice{{tr("Wrap round"), tr("Solid")}}),
         propertyOf<Arena>(&Arena::speed, tr("Speed"),
                           Property::Choice{{SnakeNames::of(snake::Speed::Slow),
                                             SnakeNames::of(snake::Speed::Normal),
                                             SnakeNames::of(snake::Speed::Fast)}}),
         propertyOf<Arena>(&Arena::rivals, tr("Rivals"), Property::Number{0, snake::mostSnakes - 1},
                           tr("Bots on the starts after the first. They come back after a crash.")),
         onlyIf<Arena>([](const Arena& arena) { return arena.rivals > 0; },
                       //: The label of the rivals' strength: careless, careful, cunning or expert.
                       propertyOf<Arena>(&Arena::rivalStrength, tr("They are"),
                                         Property::Choice{{tr("Careless"), tr("Careful"),
                                                           tr("Cunning"), tr("Expert")}})),
         firstRivalProperty(),
         onlyIf<Arena>(
             [](const Arena& arena) {
                 return arena.doorSteps > 0 || std::ranges::any_of(arena.tiles, snake::isDoor);
             },
             propertyOf<Arena>(&Arena::doorSteps, tr("Doors swing back"),
                               Property::Number{0, snake::longestLimit, tr("Never"), 5},
                               tr("After this many moves."))),
         twistsProperty()}};
    const PropertyGroup rare{
        tr("More settings"),
        //: The label of a number of moves.
        {raceMarkProperty(&StarMarks::two, tr("Two stars in")),
         raceMarkProperty(&StarMarks::three, tr("Three stars in")),
         propertyOf<Arena>(&Arena::fruitCount, tr("Fruit at once"),
                           Property::Number{1, snake::mostFruit},
                           tr("New fruit grows when fewer than this are left.")),
         propertyOf<Arena>(&Arena::startLength, tr("Snake length"),
                           Property::Number{1, snake::longestStart},
                           tr("How long a snake is at the start.")),
         bonusProperty(&snake::Bonuses::golden, tr("Golden fruit"),
                       tr("A bonus worth extra points.")),
         //: A bonus that makes the snake shorter.
         bonusProperty(&snake::Bonuses::shrink, tr("Shrink"),
                       tr("A bonus that shortens the snake.")),
         bonusProperty(&snake::Bonuses::slowDown, tr("Slow-down"),
                       tr("A bonus that lowers the speed."))},
        true};
    return {winning, headingProperties(), ground, rare};
}

} // namespace serpentine
