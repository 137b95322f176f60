#include "editor/snake/snake_kit.h"
#include "resources/files/words/rival_words.h"
#include "resources/files/words/variant_words.h"

namespace serpentine {

std::vector<Property> SnakeKit::properties() {
    using snake::Arena;
    const auto bonus = [](bool snake::Bonuses::* flag, const QString& label, const QString& help) {
        return propertyOf<Arena>([flag](auto& arena) -> auto& { return arena.bonuses.*flag; },
                                 label, Property::Flag{}, help);
    };
    const auto mark = [](int StarMarks::* which, const QString& label) {
        return onlyIf<Arena>(
            [](const Arena& arena) { return arena.isRace(); },
            propertyOf<Arena>([which](auto& arena) -> auto& { return arena.marks.*which; }, label,
                              Property::Number{0, StarMarks::largest, tr("No mark"), 10},
                              tr("The most moves that earn them.")));
    };
    Property::Choice rivals;
    QStringList habits;
    for (const snake::Rival rival : snake::allRivals) {
        rivals.names << rivalName(rival);
        habits << rivalLine(rival);
    }
    std::vector<Property> properties{
        propertyOf<Arena>(&Arena::title, tr("Title"), Property::Text{}),
        propertyOf<Arena>(&Arena::author, tr("Author"), Property::Text{}),
        propertyOf<Arena>(&Arena::note, tr("Note"), Property::Text{},
                          tr("A line of advice, shown beside the arena.")),
        propertyOf<Arena>(&Arena::edges, tr("Edges"),
                          Property::Choice{{tr("Wrap round"), tr("Solid")}}),
        propertyOf<Arena>(&Arena::speed, tr("Speed"),
                          Property::Choice{{tr("Slow"), tr("Normal"), tr("Fast")}}),
        propertyOf<Arena>(&Arena::aim, tr("Goal"),
                          Property::Choice{{tr("Eat the fruit"), tr("Stay alive"),
                                            tr("Score the most"), tr("Get out")}},
                          tr("What wins the arena, once the fruit to win is eaten.")),
        propertyOf<Arena>(&Arena::fruitGoal, tr("Fruit to win"),
                          Property::Number{0, snake::largestGoal, tr("No goal")}),
        propertyOf<Arena>(&Arena::stepLimit, tr("Move limit"),
                          Property::Number{0, snake::longestLimit, tr("No limit"), 10}),
        mark(&StarMarks::two, tr("Two stars in")),
        mark(&StarMarks::three, tr("Three stars in")),
        propertyOf<Arena>(&Arena::fruitCount, tr("Fruit at once"),
                          Property::Number{1, snake::mostFruit}),
        propertyOf<Arena>(&Arena::startLength, tr("Snake length"),
                          Property::Number{1, snake::longestStart},
                          tr("How long a snake is at the start.")),
        propertyOf<Arena>(&Arena::rivals, tr("Rivals"), Property::Number{0, snake::mostSnakes - 1},
                          tr("Bots on the starts after the first. They come back after a crash.")),
        onlyIf<Arena>([](const Arena& arena) { return arena.rivals > 0; },
                      propertyOf<Arena>(&Arena::rivalStrength, tr("They are"),
                                        Property::Choice{{tr("Careless"), tr("Careful"),
                                                          tr("Cunning"), tr("Expert")}})),
        onlyIf<Arena>(
            [](const Arena& arena) {
                return arena.starts.size() > 1 || arena.rivals > 0 || arena.namesARival();
            },
            propertyOf<Arena>(&Arena::firstRival, tr("First rival"), rivals, habits.join(u'\n'))),
        onlyIf<Arena>(
            [](const Arena& arena) {
                return arena.doorSteps > 0 || std::ranges::any_of(arena.tiles, snake::isDoor);
            },
            propertyOf<Arena>(&Arena::doorSteps, tr("Doors swing back"),
                              Property::Number{0, snake::longestLimit, tr("Never"), 5},
                              tr("After this many moves."))),
        bonus(&snake::Bonuses::golden, tr("Golden fruit"), tr("A bonus worth extra points.")),
        bonus(&snake::Bonuses::shrink, tr("Shrink"), tr("A bonus that shortens the snake.")),
        bonus(&snake::Bonuses::slowDown, tr("Slow-down"), tr("A bonus that lowers the speed."))};
    for (const snake::Variant variant : snake::Variants::all().list())
        properties.push_back({variantTitle(variant), variantLine(variant), Property::Flag{},
                              [variant](const AnyBoard& board) {
                                  return QVariant(std::get<Arena>(board).variants.has(variant));
                              },
                              [variant](AnyBoard& board, const QVariant& value) {
                                  std::get<Arena>(board).variants.set(variant, value.toBool());
                              }});
    return properties;
}

} // namespace serpentine
