#include "app/game/progress/look_table.h"

#include "resources/files/words/scenery_words.h"

#include <array>

namespace serpentine {

namespace {

constexpr auto kindTable = std::to_array<Look::Kind>({
    //: Pictures that stand for a player.
    {"looks/face", QT_TRANSLATE_NOOP("Look", "Faces"), QT_TRANSLATE_NOOP("Look", "Next face: %1"),
     QT_TRANSLATE_NOOP("Look", "New face: %1")},
    {"looks/gems", QT_TRANSLATE_NOOP("Look", "Gem Sets"),
     QT_TRANSLATE_NOOP("Look", "Next gem set: %1"), QT_TRANSLATE_NOOP("Look", "New gem set: %1")},
    //: Borders around the board.
    {"looks/frame", QT_TRANSLATE_NOOP("Look", "Frames"),
     QT_TRANSLATE_NOOP("Look", "Next frame: %1"), QT_TRANSLATE_NOOP("Look", "New frame: %1")},
    //: Backgrounds.
    {"looks/place", QT_TRANSLATE_NOOP("Look", "Places"),
     QT_TRANSLATE_NOOP("Look", "Next place: %1"), QT_TRANSLATE_NOOP("Look", "New place: %1")},
    {"looks/snake", QT_TRANSLATE_NOOP("Look", "Snakes"),
     QT_TRANSLATE_NOOP("Look", "Next snake: %1"), QT_TRANSLATE_NOOP("Look", "New snake: %1"),
     "snake"},
    {"looks/fruit", QT_TRANSLATE_NOOP("Look", "Fruit"), QT_TRANSLATE_NOOP("Look", "Next fruit: %1"),
     QT_TRANSLATE_NOOP("Look", "New fruit: %1")},
});
static_assert(kindTable.size() == std::variant_size_v<Look::Thing>);

/// A price must never rise, because that would take the look from those who have it.
constexpr auto lookTable = [] {
    using enum Price::Unit;
    using enum Landscape;
    const auto place = [](Landscape landscape, Price price) {
        return Look{table::rowOf(landscapeNames, landscape).data(),
                    table::rowOf(landscapeTitles, landscape), sceneryOf(landscape), price};
    };
    return std::to_array<Look>({
        {"snake", QT_TRANSLATE_NOOP("Look", "Snake"), Avatar::Snake, {}},
        {"bunny", QT_TRANSLATE_NOOP("Look", "Bunny"), Avatar::Bunny, {}},
        {"panda", QT_TRANSLATE_NOOP("Look", "Panda"), Avatar::Panda, {}},
        {"penguin", QT_TRANSLATE_NOOP("Look", "Penguin"), Avatar::Penguin, {Stars, 6}},
        {"pig", QT_TRANSLATE_NOOP("Look", "Pig"), Avatar::Pig, {Stars, 32}},
        {"alien", QT_TRANSLATE_NOOP("Look", "Alien"), Avatar::Alien, {Badges, 3}},
        {"robot", QT_TRANSLATE_NOOP("Look", "Robot"), Avatar::Robot, {Stars, 90}},
        {"ghost", QT_TRANSLATE_NOOP("Look", "Ghost"), Avatar::Ghost, {Badges, 12}},
        {"unicorn", QT_TRANSLATE_NOOP("Look", "Unicorn"), Avatar::Unicorn, {Stars, 300}},
        {"lion", QT_TRANSLATE_NOOP("Look", "Lion"), Avatar::Lion, {Badges, 22}},

        {"jewels", QT_TRANSLATE_NOOP("Look", "Jewels"), GemSet::Jewels, {}},
        {"sweets", QT_TRANSLATE_NOOP("Look", "Sweets"), GemSet::Sweets, {Chapters, 1}},
        {"fruit", QT_TRANSLATE_NOOP("Look", "Fruit"), GemSet::Fruit, {Stars, 65}},
        {"sea", QT_TRANSLATE_NOOP("Look", "Seaside"), GemSet::Sea, {Stars, 200}},

        //: A frame.
        {"gold", QT_TRANSLATE_NOOP("Look", "Gold"), BoardFrame::Gold, {}},
        {"wood", QT_TRANSLATE_NOOP("Look", "Wood"), BoardFrame::Wood, {Stars, 12}},
        {"ice", QT_TRANSLATE_NOOP("Look", "Ice"), BoardFrame::Ice, {Chapters, 2}},
        {"vines", QT_TRANSLATE_NOOP("Look", "Vines"), BoardFrame::Vines, {Chapters, 6}},
        {"royal", QT_TRANSLATE_NOOP("Look", "Royal"), BoardFrame::Royal, {Stars, 450}},

        {"valley", QT_TRANSLATE_NOOP("Look", "The Valley"), Look::Place(), {}},
        place(Peaks, {Stars, 24}),
        place(Forest, {Stars, 45}),
        place(Sea, {Chapters, 3}),
        place(Marsh, {Badges, 6}),
        place(Castle, {Chapters, 4}),
        place(Ruins, {Chapters, 5}),
        place(Dunes, {Stars, 130}),
        place(Works, {Chapters, 7}),
        place(Cavern, {Chapters, 8}),

        //: This and the next ones are the patterns of snakes.
        {"grass", QT_TRANSLATE_NOOP("Look", "Grass"), SnakeSkin::Grass, {}},
        {"ocean", QT_TRANSLATE_NOOP("Look", "Ocean"), SnakeSkin::Ocean, {}},
        {"cow", QT_TRANSLATE_NOOP("Look", "Cow"), SnakeSkin::Cow, {}},
        {"candy", QT_TRANSLATE_NOOP("Look", "Candy"), SnakeSkin::Candy, {}},
        {"tiger", QT_TRANSLATE_NOOP("Look", "Tiger"), SnakeSkin::Tiger, {Stars, 4}},
        {"bee", QT_TRANSLATE_NOOP("Look", "Bee"), SnakeSkin::Bee, {Badges, 2}},
        {"frost", QT_TRANSLATE_NOOP("Look", "Frost"), SnakeSkin::Frost, {Stars, 20}},
        {"starry", QT_TRANSLATE_NOOP("Look", "Starry"), SnakeSkin::Starry, {Stars, 55}},
        {"robot", QT_TRANSLATE_NOOP("Look", "Robot"), SnakeSkin::Robot, {Badges, 9}},
        {"rainbow", QT_TRANSLATE_NOOP("Look", "Rainbow"), SnakeSkin::Rainbow, {Stars, 110}},

        // A replay names a skin and a fruit by their ids alone, so the two kinds share none.
        {"apple", QT_TRANSLATE_NOOP("Look", "Apple"), Fruit::Apple, {}},
        {"strawberry", QT_TRANSLATE_NOOP("Look", "Strawberry"), Fruit::Strawberry, {}},
        {"pear", QT_TRANSLATE_NOOP("Look", "Pear"), Fruit::Pear, {}},
        {"watermelon", QT_TRANSLATE_NOOP("Look", "Watermelon"), Fruit::Watermelon, {Badges, 1}},
        {"cherries", QT_TRANSLATE_NOOP("Look", "Cherries"), Fruit::Cherries, {Stars, 14}},
        //: The fruit.
        {"orange", QT_TRANSLATE_NOOP("Look", "Orange"), Fruit::Orange, {Badges, 5}},
        {"peach", QT_TRANSLATE_NOOP("Look", "Peach"), Fruit::Peach, {Stars, 38}},
        {"kiwi", QT_TRANSLATE_NOOP("Look", "Kiwi"), Fruit::Kiwi, {Stars, 78}},
    });
}();

} // namespace

QString Look::inWords(const char* text) {
    return tr(text);
}

const Look::Kind& Look::kind() const {
    return kindTable.at(thing.index());
}

std::span<const Look::Kind> lookKinds() {
    return kindTable;
}

std::span<const Look> allLooks() {
    return lookTable;
}

} // namespace serpentine
