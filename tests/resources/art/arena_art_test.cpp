#include "resources/art/snake/arena_art.h"
#include "resources/art/snake/arena_edges.h"
#include "resources/art/snake/portal_art.h"
#include "resources/art/snake/snake_art.h"
#include "resources/art/snake/snake_body.h"
#include "resources/files/shipped_boards.h"
#include "resources/theme/drawing.h"
#include "tests/support/suite.h"

using namespace serpentine;

class ArenaArtTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void wallsAndSnakesStandOutFromTheLawnInEveryScenery() {
        const auto contrast = [](const QColor& one, const QColor& other) {
            return (luminanceOf(one) + 0.05) / (luminanceOf(other) + 0.05);
        };
        for (const auto kind : {Theme::Kind::Dark, Theme::Kind::Light, Theme::Kind::HighContrast})
            for (int hue = 0; hue < 360; hue += 15) {
                const Lawn lawn = Lawn::of(Theme::of(kind), QColor::fromHsv(hue, 180, 220));
                QVERIFY(contrast(lawn.wall.body, lawn.mown) >= 3);
                QVERIFY(contrast(lawn.theme.text, lawn.mown) >= 7);
                for (int skin = 0; skin < snakeSkinCount; ++skin)
                    QCOMPARE_GE(contrast(skinOf(SnakeLook::numbered(skin)).body, lawn.mown), 2.7);
                for (int rival = 0; rival < std::ssize(snake::rivalNames); ++rival)
                    QCOMPARE_GE(
                        contrast(skinOf({static_cast<snake::Rival>(rival)}).body, lawn.mown), 2.7);
            }
    }

    void aBodyHasNoGapRoundAnyCornerAtAnyMoment() {
        using enum Direction;
        std::vector<TrackCell> track{{{0, 0}, Right}};
        for (const Direction way : {Right, Right, Right, Down, Right, Down, Left, Left, Up, Left,
                                    Down, Down, Left, Up, Up})
            track.insert(track.begin(), {neighbour(track.front().cell, way), way});
        const BoardGeometry geometry{{5, 4}, {}, 24};
        SnakePainter snakes(geometry, Theme::of(Theme::Kind::Dark));
        const std::vector bulges{Bulge{.behindHead = 5}};
        for (const qreal behind : {0.0, 0.3, 0.5, 0.9}) {
            const SnakePose pose{track, behind, 14 + behind, Up, {}, bulges};
            const QImage picture =
                rasterised(geometry.bounds().size(), 1, [&](QPainter& to, QRectF) {
                    snakes.paint(to, pose, {});
                }).toImage();
            for (std::size_t index = 1; index < 14; ++index)
                for (const qreal along : {-0.5, -0.48, 0.0, 0.48, 0.5}) {
                    const Rib rib = Bend{track[index].entered, track[index - 1].entered}.at(along);
                    const QPointF at = geometry.centreOf(track[index].cell) + 24 * rib.centre;
                    QCOMPARE(qAlpha(picture.pixel(qFloor(at.x()), qFloor(at.y()))), 255);
                }
        }
    }

    void thePairsOfPortalsInAShippedArenaDifferInColour() {
        for (const char* folder : {"campaign", "versus", "versus-medium", "versus-small"}) {
            for (const auto& [id, board] : openShippedBoards(folder)) {
                std::vector<int> hues;
                for (const snake::Portal& portal : std::get<snake::Arena>(board).portals)
                    if (portal.type == snake::Portal::Type::TwoWay)
                        hues.push_back(portalColour(portal).hue());
                std::ranges::sort(hues);
                const auto areAlike = [](int lower, int higher) { return higher - lower < 40; };
                QVERIFY2(std::ranges::adjacent_find(hues, areAlike) == hues.end(), qPrintable(id));
            }
        }
    }

    void anEdgeThatLeadsIntoAWallLooksSolid() {
        const BoardGeometry geometry{{8, 6}, {20, 20}, 24};
        const auto leftEdgeWithWallAt = [&](Cell wall) {
            snake::Arena arena{.tiles = Grid<snake::Tile>({8, 6})};
            arena.tiles[wall] = snake::Tile::Wall;
            return rasterised({20, 184}, 1,
                              [&](QPainter& to, QRectF) {
                                  paintEdges(to, arena, geometry, {.width = 8},
                                             Theme::of(Theme::Kind::Dark));
                              })
                .toImage();
        };
        QCOMPARE(leftEdgeWithWallAt({7, 2}), leftEdgeWithWallAt({0, 2}));
        QVERIFY(leftEdgeWithWallAt({7, 2}) != leftEdgeWithWallAt({4, 2}));
    }

    // The editor repaints only what has changed.
    void aPartOfAnArenaIsPaintedAsInTheWhole() {
        snake::Arena arena{.tiles = Grid<snake::Tile>({8, 6})};
        arena.tiles[{3, 1}] = snake::Tile::Wall;
        arena.portals = {{snake::Portal::Type::Random, {2, 2}}};
        const BoardGeometry geometry{{8, 6}, {10, 10}, 24};
        const QRect part = geometry.rectOf({3, 2}).toRect();
        const auto seenWith = [&](const QRectF& exposed) {
            return rasterised({220, 170}, 1,
                              [&](QPainter& to, QRectF) {
                                  paintArena(to, arena, geometry, Theme::of(Theme::Kind::Light),
                                             exposed);
                              })
                .toImage()
                .copy(part);
        };
        QCOMPARE(seenWith(part), seenWith({0, 0, 220, 170}));
    }
};

SERPENTINE_TEST(ArenaArtTest)
#include "arena_art_test.moc"
