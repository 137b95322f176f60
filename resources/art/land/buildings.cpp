#include "resources/art/land/props.h"
#include "resources/theme/drawing.h"

namespace serpentine::props {
namespace {

constexpr QRgb plaster = 0xfff0d4;
constexpr QRgb masonry = 0xdcd4e4;
constexpr QRgb brick = 0xc4583c;
constexpr QRgb brass = 0xf0b038;
constexpr QRgb scarlet = 0xf03c48;
constexpr QRgb doorway = 0x40284c;

void sail(Easel& easel) {
    easel.shape(plaster, {{0, 12}, {13, 12}, {15, 46}, {0, 46}}, 0.6);
    for (const qreal y : {20.0, 29.0, 38.0})
        easel.line(timber, 0.8, {{0, y}, {13.5, y}}, 0.4);
    easel.line(timber, 2.4, {{0, 0}, {0, 48}});
}

void crate(Easel& easel) {
    easel.block(0xdc9c54, {}, 100, 88);
    easel.line(timber, 8, {{-44, 6}, {30, 82}, {-44, 82}, {-44, 6}, {30, 6}, {30, 82}});
}

void battlements(Easel& easel, QPointF foot, int merlons, qreal height) {
    for (int merlon = 0; merlon < merlons; ++merlon)
        easel.block(masonry, foot + QPointF(10 * merlon - 5 * (merlons - 1), height), 6, 5);
    easel.block(masonry, foot, 10 * merlons - 4, height);
}

} // namespace

void cottage(Easel& easel) {
    easel.block(plaster, {}, 96, 46);
    easel.block(brick, {26, 70}, 13, 26);
    easel.shape(easel.climate().roofs, {{-58, 42}, {-34, 86}, {34, 86}, {58, 42}}, 0.1);
    easel.patch(easel.climate().roofs, {{34, 86}, {58, 42}, {32, 42}}, -0.4);
    for (const qreal y : {54.0, 65.0, 76.0})
        easel.line(easel.climate().roofs, 1.5, {{0.55 * y - 78, y}, {31, y}}, -0.25);
    easel.arch(timber, {-7, 0}, 18, 30);
    easel.window({-32, 14}, 13, 18);
    easel.window({18, 14}, 13, 18);
}

void windmill(Easel& easel) {
    easel.drum(plaster, {}, 58, 22, 14);
    easel.drum(timber, {0, 22}, 3, 22, 22);
    easel.dome(easel.climate().roofs, {0, 58}, 17, 20);
    easel.arch(timber, {-2, -5}, 11, 17);
    easel.window({-1, 28}, 6, 10);
    for (int quarter = 0; quarter < 4; ++quarter)
        easel.add(sail, {-2, 62}, 0.92, 38 + 90 * quarter);
    easel.ball(brass, {-2, 62}, 4);
}

void lighthouse(Easel& easel) {
    easel.add(boulder, {0, -3}, 0.5);
    for (int band = 0; band < 5; ++band)
        easel.drum(band % 2 == 0 ? scarlet : snow, {0, 12 + 12.0 * band}, 12, 15 - band, 14 - band);
    easel.drum(doorway, {0, 71}, 3, 14, 14);
    easel.glow(0xfff0a0, {0, 80}, 46);
    easel.addShining([](Easel& lamp) { lamp.drum(0xffe060, {0, 74}, 12, 8, 8); });
    easel.drum(scarlet, {0, 86}, 14, 12, 0);
    easel.arch(doorway, {-1, 8}, 7, 12);
    easel.window({-1, 47}, 4, 7);
}

void boat(Easel& easel) {
    easel.spot(snow, {0, 0}, 48, 5, 0.4);
    easel.line(timber, 3, {{0, 14}, {0, 92}});
    easel.shape(snow, {{3, 88}, {26, 62}, {40, 26}, {3, 24}}, 0.6);
    easel.shape(scarlet, {{-3, 78}, {-3, 24}, {-36, 24}}, 0.2);
    easel.shape(timber, {{-46, 19}, {50, 21}, {32, 0}, {-34, 0}}, 0.2);
    easel.line(plaster, 3, {{-45, 19}, {49, 21}});
    easel.flag({0, 88});
}

void crates(Easel& easel) {
    easel.add(crate, {-26, 0}, 0.56);
    easel.add(crate, {30, -4}, 0.5);
    easel.add(crate, {-4, 46}, 0.48);
}

void turret(Easel& easel) {
    easel.drum(masonry, {}, 54, 15, 13);
    easel.drum(masonry, {0, 52}, 9, 14, 17);
    easel.flag({0, 90});
    easel.drum(easel.climate().roofs, {0, 61}, 32, 20, 0);
    easel.window({-1, 30}, 7, 13);
}

void castle(Easel& easel) {
    easel.add(turret, {0, 30}, 0.8);
    battlements(easel, {0, 10}, 5, 40);
    easel.add(turret, {-26, 14}, 0.68);
    easel.add(turret, {26, 14}, 0.62);
    battlements(easel, {}, 9, 24);
    easel.add(turret, {-46, -1}, 0.62);
    easel.add(turret, {46, -1}, 0.62);
    easel.arch(easel.climate().rock, {}, 22, 23);
    easel.arch(timber, {}, 16, 19);
    easel.window({0, 35}, 6, 11);
}

void temple(Easel& easel) {
    easel.block(doorway, {0, 10}, 84, 50);
    easel.window({0, 12}, 14, 32);
    easel.block(plaster, {}, 124, 6);
    easel.block(plaster, {0, 6}, 112, 6);
    for (const qreal x : {-42.0, -17.0, 17.0, 42.0}) {
        easel.drum(plaster, {x, 13}, 44, 6.5, 5.5);
        easel.block(plaster, {x, 55}, 16, 4);
    }
    easel.block(plaster, {0, 59}, 108, 9);
    easel.shape(plaster, {{-60, 68}, {0, 95}, {60, 68}}, 0.3);
    easel.patch(easel.climate().roofs, {{-42, 71}, {0, 89}, {42, 71}}, -0.15);
    easel.ball(brass, {0, 78}, 5);
    easel.add(bush, {-54, -2}, 0.24);
}

void column(Easel& easel) {
    easel.block(plaster, {}, 32, 9);
    easel.drum(plaster, {0, 11}, 56, 11, 9.5);
    easel.shape(plaster, {{-9.5, 64}, {-9.5, 78}, {-2, 72}, {3, 76}, {9.5, 66}}, 0.3);
    easel.line(easel.climate().leaves, 3, {{-11, 16}, {10, 28}, {-10, 42}, {3, 52}});
    easel.add(bush, {16, -2}, 0.2);
}

void pyramid(Easel& easel) {
    easel.shape(0xf8c868, {{-76, 4}, {0, 90}, {78, 8}, {22, -8}}, 0.35);
    for (int course = 1; course < 7; ++course) {
        const qreal share = course / 7.0;
        easel.line(0xf8c868, 1, {{-76 * share, 90 - 86 * share}, {22 * share, 90 - 98 * share}},
                   -0.18);
    }
    easel.patch(0xe8a050, {{0, 90}, {78, 8}, {22, -8}}, -0.36);
    easel.patch(brass, {{0, 90}, {-12, 77}, {3, 75}, {12, 77}}, 0.8);
    easel.window({-20, -2}, 12, 19);
}

void tent(Easel& easel) {
    easel.drum(plaster, {}, 34, 46, 42);
    easel.flag({0, 76});
    easel.drum(easel.climate().roofs, {0, 36}, 44, 52, 0);
    easel.window({-6, -10}, 18, 28);
}

void factory(Easel& easel) {
    for (const qreal x : {22.0, 42.0}) {
        easel.ball(masonry, {x + 9, 116 - x / 2}, 9);
        easel.ball(masonry, {x + 2, 104 - x / 2}, 6);
        easel.drum(brick, {x, 30}, 66 - x / 2, 8, 6);
        easel.drum(plaster, {x, 84 - x / 2}, 5, 6.6, 6.4);
    }
    easel.shape(easel.climate().rock,
                {{-56, 38}, {-56, 62}, {-30, 44}, {-30, 62}, {-4, 44}, {-4, 62}, {24, 38}}, 0.3);
    easel.block(brick, {}, 112, 40);
    for (const qreal x : {-42.0, -24.0, 30.0})
        easel.window({x, 13}, 10, 18);
    easel.arch(doorway, {3, 0}, 22, 28);
    easel.add(cog, {-60, -4}, 0.36);
}

void cog(Easel& easel) {
    QList<QPointF> teeth;
    for (int corner = 0; corner < 32; ++corner)
        teeth << QPointF(0, 40) + polar(corner % 4 < 2 ? 46 : 34, corner / 32.0);
    easel.shape(brass, QPolygonF(teeth).translated(6, 0), -0.5);
    easel.shape(brass, teeth, 0.1);
    easel.spot(brass, {0, 40}, 24, 24, -0.25);
    easel.ball(easel.climate().rock, {0, 40}, 12);
}

void igloo(Easel& easel) {
    easel.dome(snow, {}, 56, 62);
    for (const auto& [y, reach] : {std::pair(18.0, 52.0), {36.0, 44.0}, {51.0, 30.0}})
        easel.line(0x9cc0ec, 1.2,
                   {{-reach, y}, {-reach / 2, y - 5}, {0, y - 7}, {reach / 2, y - 5}, {reach, y}});
    easel.arch(snow, {-12, -12}, 42, 42);
    easel.window({-12, -12}, 25, 31);
    easel.flag({0, 61});
}

void snowman(Easel& easel) {
    easel.line(timber, 2, {{-36, 56}, {0, 38}, {36, 58}});
    easel.ball(snow, {0, 22}, 24, 0.1);
    easel.ball(snow, {0, 56}, 17, 0.1);
    easel.line(scarlet, 6, {{-13, 44}, {0, 41}, {12, 44}, {15, 30}});
    easel.drum(doorway, {0, 70}, 2, 17, 17);
    easel.drum(doorway, {0, 72}, 14, 10, 11);
    easel.spot(doorway, {-7, 60}, 2, 2);
    easel.spot(doorway, {5, 60}, 2, 2);
    easel.shape(0xff7d1c, {{0, 57}, {-15, 52}, {0, 52}});
}

void stiltHouse(Easel& easel) {
    for (const qreal x : {-30.0, -10.0, 10.0, 30.0})
        easel.block(timber, {x, 0}, 5, 28);
    easel.drum(0xd09858, {0, 30}, 30, 30, 30);
    easel.block(timber, {0, 22}, 84, 5);
    easel.drum(0xe8c458, {0, 62}, 36, 44, 0);
    easel.arch(doorway, {-10, 27}, 14, 22);
    easel.window({12, 35}, 10, 13);
}

void toadstoolHouse(Easel& easel) {
    easel.drum(plaster, {}, 54, 28, 21);
    easel.block(brick, {22, 78}, 9, 22);
    easel.dome(scarlet, {0, 54}, 52, 44);
    for (const QPointF at : {QPointF(-32, 64), {-8, 85}, {0, 59}, {28, 72}})
        easel.spot(snow, at, 8, 6, -at.x() / 120);
    easel.arch(timber, {-8, -6}, 17, 29);
    easel.window({13, 20}, 9, 13);
    easel.add(toadstool, {-38, -4}, 0.26);
}

void mine(Easel& easel) {
    easel.add(boulder, {}, 1.3);
    easel.arch(doorway, {-8, -4}, 38, 44);
    easel.add(crystals, {-8, 0}, 0.3);
    easel.block(timber, {-30, -5}, 8, 48);
    easel.block(timber, {14, -5}, 8, 48);
    easel.block(timber, {-8, 42}, 62, 9);
    easel.add(crystals, {50, -4}, 0.5);
    easel.add(crystals, {-14, 76}, 0.3);
}

void lantern(Easel& easel) {
    easel.block(doorway, {}, 7, 68);
    easel.glow(0xffd860, {0, 78}, 60);
    easel.addShining([](Easel& lamp) { lamp.drum(0xffd860, {0, 68}, 20, 8, 12); });
    easel.drum(doorway, {0, 88}, 12, 16, 0);
}

} // namespace serpentine::props
