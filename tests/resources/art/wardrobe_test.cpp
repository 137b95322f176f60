#include "resources/art/snake/field_painter.h"
#include "resources/art/snake/item_art.h"
#include "resources/art/snake/snake_art.h"
#include "resources/art/snake/wardrobe.h"
#include "tests/resources/art/image_measures.h"
#include "tests/support/suite.h"

using namespace serpentine;
using snake::Rival;

namespace {

const QList<Rival> everyRival{Rival::Munch, Rival::Fang, Rival::Ivy, Rival::Ziggy, Rival::Duke};

QList<SnakeLook> everySnakeLook() {
    QList<SnakeLook> looks = dressed({}, everyRival);
    for (int skin = 0; skin < snakeSkinCount; ++skin)
        looks << SnakeLook::numbered(skin);
    return looks;
}

/// A straight snake that faces right, and has `behind` of its step yet to take.
QImage straightSnake(SnakeLook look, int cell, qreal behind = 0) {
    std::vector<TrackCell> track;
    for (int x = 9; x >= 0; --x)
        track.push_back({{x, 0}});
    const BoardGeometry geometry{{10, 1}, {}, 1.0 * cell};
    return rasterised(geometry.bounds().size(), 1,
                      [&](QPainter& to, QRectF) {
                          SnakePainter(geometry, Theme::of(Theme::Kind::Dark))
                              .paint(to, {track, behind, 8 + behind}, look);
                      })
        .toImage();
}

/// A cell of the body in three greys: its own, and what is plainly lighter or darker.
QImage patternWithoutColour(SnakeLook look, int cell) {
    QImage image = straightSnake(look, cell).copy(5 * cell, cell / 6, cell, 2 * cell / 3);
    const int own = qGray(skinOf(look).body.rgb());
    for (const auto [x, y] : CellRange({image.width(), image.height()})) {
        const int grey = qGray(image.pixel(x, y));
        const QColor mark = grey > own ? Qt::white : Qt::black;
        image.setPixelColor(x, y, qAbs(grey - own) > 45 ? mark : QColor(Qt::gray));
    }
    return image;
}

} // namespace

class WardrobeTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void patternsDifferWithoutColour() {
        for (const int cell : {14, 24, 50}) {
            QList<QImage> patterns;
            for (const SnakeLook look : everySnakeLook())
                patterns << patternWithoutColour(look, cell);
            QCOMPARE_GT(leastAmong(patterns, changeBetween), 0.15);
        }
    }

    void aPatternTravelsWithItsSnake() {
        constexpr int cell = 24;
        for (const SnakeLook look : everySnakeLook())
            for (const int behind : {5, 12, 24}) {
                const QRect part(2 * cell, 0, 6 * cell, cell);
                const QImage moving = straightSnake(look, cell, 1.0 * behind / cell);
                QCOMPARE_LT(changeBetween(straightSnake(look, cell).copy(part),
                                          moving.copy(part.translated(-behind, 0))),
                            0.02);
            }
    }

    void smallFacesAreAllUnlikeAliveOrDazed() {
        QList<QImage> faces;
        for (const SnakeLook look : everySnakeLook()) {
            faces << imageOf(facePicture(look), 0, 24);
            QCOMPARE_GT(
                changeBetween(faces.last(), imageOf(facePicture({look.skin, false}), 0, 24)), 0.2);
        }
        QCOMPARE_GT(leastAmong(faces, changeBetween), 0.15);
    }

    void picturesStayInTheirAreas() {
        QList<Picture> pictures;
        for (const SnakeLook look : everySnakeLook())
            pictures << facePicture(look) << facePicture({look.skin, false});
        for (int skin = 0; skin < snakeSkinCount; ++skin)
            pictures << skinPicture(static_cast<SnakeSkin>(skin));
        for (int fruit = 0; fruit < fruitKindCount; ++fruit)
            pictures << fruitPicture(static_cast<Fruit>(fruit));
        for (const Picture& picture : std::as_const(pictures))
            QCOMPARE(pixelsOutside(imageOf(picture, 4, 96), 4), 0);
    }

    void noFruitLooksLikeASpecialItem() {
        using enum snake::Item;
        const auto imageOfItem = [](snake::Item item, int kind) {
            return imageOf(
                [=](QPainter& to, const QRectF& cell, const Theme&) {
                    paintItem(to, cell, item, static_cast<serpentine::Fruit>(kind));
                },
                0, 16);
        };
        for (int kind = 0; kind < fruitKindCount; ++kind)
            for (const snake::Item special : {Golden, Shrink, SlowDown, Toadstool, LockedFruit})
                QCOMPARE_GT(changeBetween(imageOfItem(Fruit, kind), imageOfItem(special, kind)),
                            0.3);
    }

    void theFirstToWantASkinGetsIt() {
        using enum SnakeSkin;
        QVERIFY(dressed({Tiger, Tiger, Grass}, {Rival::Ivy}) ==
                (QList<SnakeLook>{{Tiger}, {Ocean}, {Grass}, {Rival::Ivy}}));
        QVERIFY(dressed({Grass, Grass, Grass, Grass}, {}) ==
                (QList<SnakeLook>{{Grass}, {Ocean}, {Cow}, {Candy}}));
    }

    void noLookIsWornTwice() {
        Random random(1);
        for (int game = 0; game < 500; ++game) {
            QList<SnakeSkin> people;
            QList<Rival> rivals;
            for (int seat = 0; seat <= snake::mostSnakes; ++seat)
                if (random.below(2) == 0)
                    people << static_cast<SnakeSkin>(random.below(snakeSkinCount));
                else
                    rivals << static_cast<Rival>(random.below(static_cast<int>(everyRival.size())));
            const QList<SnakeLook> looks = dressed(people, rivals);
            QCOMPARE(looks.size(), snake::mostSnakes + 1);
            for (const SnakeLook look : looks)
                QCOMPARE(looks.count(look), 1);
        }
    }

    void kindsOfFruitTakeTurnsAndLastUntilTheyAreSwallowed() {
        const snake::Arena arena{.starts = {{{0, 0}, Direction::Right}}};
        snake::World world(snake::firstRules, arena, 1, 1);
        const BoardGeometry geometry{arena.tiles.size(), {}, 16};
        FieldPainter field(geometry, Theme::of(Theme::Kind::Dark), {Fruit::Apple, Fruit::Pear});
        const auto showsPear = [&](Cell cell) {
            const QImage image = rasterised(geometry.bounds().size(), 1, [&](QPainter& to, QRectF) {
                                     field.paintItems(to, world, 0);
                                 }).toImage();
            const QRgb middle = image.pixel(geometry.centreOf(cell).toPoint());
            return qGreen(middle) > qRed(middle);
        };
        for (const bool isPear : {false, true, false}) {
            const Cell fruit =
                std::ranges::find(world.items(), snake::Item::Fruit, &snake::PlacedItem::item)
                    ->cell;
            for (const snake::Snake& eater = world.snakes().front(); eater.head() != fruit;) {
                QVERIFY(eater.alive);
                QCOMPARE(showsPear(fruit), isPear);
                world.turn(0, eater.head().x == fruit.x ? Direction::Down : Direction::Right);
                world.tick();
            }
            QCOMPARE(showsPear(fruit), isPear);
        }
    }
};

SERPENTINE_TEST(WardrobeTest)
#include "wardrobe_test.moc"
