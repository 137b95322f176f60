#include "resources/art/land/props.h"
#include "resources/theme/drawing.h"

namespace serpentine::props {
namespace {

void crowned(Easel& easel, const QColor& leaves) {
    easel.shape(timber, {{-9, 0}, {-4, 10}, {-4, 45}, {4, 45}, {4, 10}, {9, 0}}, -0.2);
    easel.ball(leaves, {-3, 74}, 26, 0.1);
    easel.ball(leaves, {22, 54}, 22, -0.15);
    easel.ball(leaves, {-23, 52}, 21);
    easel.ball(leaves, {0, 46}, 20, -0.05);
}

void tiered(Easel& easel, bool isSnowy) {
    easel.block(timber, {}, 9, 20);
    for (int tier = 0; tier < 3; ++tier) {
        const qreal foot = 18 + 22.0 * tier;
        const qreal radius = 31 - 7.0 * tier;
        easel.drum(easel.climate().leaves.darker(120 - 10 * tier), {0, foot}, 40, radius, 0);
        if (isSnowy)
            easel.drum(snow, {0, foot + 13}, 27, 0.69 * radius, 0);
    }
}

void crystal(Easel& easel) {
    easel.shape(easel.climate().bloom, {{-8, 0}, {-15, 72}, {0, 100}, {15, 72}, {8, 0}});
    easel.patch(easel.climate().bloom, {{3, 0}, {5, 70}, {0, 100}, {15, 72}, {8, 0}}, -0.4);
    easel.patch(blended(easel.climate().bloom, Qt::white, 0.6),
                {{-8, 0}, {-15, 72}, {0, 100}, {-6, 70}, {-4, 0}});
}

} // namespace

void tree(Easel& easel) {
    crowned(easel, easel.climate().leaves);
}

void blossom(Easel& easel) {
    crowned(easel, easel.climate().bloom);
}

void cypress(Easel& easel) {
    easel.block(timber, {}, 7, 16);
    easel.dome(easel.climate().leaves.darker(115), {0, 14}, 16, 86);
}

void fir(Easel& easel) {
    tiered(easel, false);
}

void snowyFir(Easel& easel) {
    tiered(easel, true);
}

void palm(Easel& easel) {
    for (int ring = 0; ring < 6; ++ring)
        easel.drum(0xc08848, {0.3 * ring * ring, 12.5 * ring}, 14, 4.6 - 0.3 * ring,
                   5.4 - 0.3 * ring);
    const QPointF top(8, 76);
    for (const QPointF reach :
         {QPointF(-34, -26), {36, -24}, {-48, -6}, {48, -2}, {-32, 18}, {32, 20}, {-2, 26}}) {
        const QPointF via = top + QPointF(0.6 * reach.x(), 14 + reach.y() / 2);
        easel.leaf(easel.climate().leaves, top, via, top + reach, 14, reach.y() / 70 - 0.15);
        easel.leaf(easel.climate().leaves, top, via + QPointF(0, 3), top + reach, 5,
                   reach.y() / 70 + 0.3);
    }
    easel.ball(timber, {4, 72}, 4.5);
    easel.ball(timber, {12, 71}, 4.5);
}

void willow(Easel& easel) {
    easel.shape(timber, {{-12, 0}, {-5, 14}, {-6, 60}, {6, 60}, {5, 14}, {12, 0}}, -0.3);
    easel.dome(easel.climate().leaves, {0, 58}, 40, 40);
    for (const qreal x : {36.0, -36.0, 25.0, -26.0, 13.0, -14.0, 0.0})
        easel.leaf(easel.climate().leaves, {0.5 * x, 90 - qAbs(x) / 5}, {1.35 * x, 72},
                   {1.15 * x, 36 - 0.6 * qAbs(x)}, 13, 0.1 - x / 90);
}

void cactus(Easel& easel) {
    for (const auto& [width, light] : {std::pair(15.0, -0.45), {11.0, 0.0}, {3.0, 0.45}}) {
        easel.line(easel.climate().leaves, 0.8 * width, {{0, 30}, {-17, 32}, {-21, 38}, {-21, 56}},
                   light);
        easel.line(easel.climate().leaves, 0.8 * width, {{0, 42}, {16, 44}, {20, 50}, {20, 68}},
                   light);
        easel.line(easel.climate().leaves, 1.2 * width, {{0, 6}, {0, 78}}, light);
    }
    easel.ball(easel.climate().bloom, {2, 88}, 5);
}

void bush(Easel& easel) {
    easel.ball(easel.climate().leaves, {0, 44}, 40, 0.15);
    easel.ball(easel.climate().leaves, {40, 26}, 28);
    easel.ball(easel.climate().leaves, {-38, 28}, 30, 0.1);
    for (const QPointF berry : {QPointF(-42, 34), {-8, 60}, {16, 38}, {44, 30}})
        easel.spot(easel.climate().bloom, berry, 6, 6, 0.3);
}

void flowers(Easel& easel) {
    grass(easel);
    for (const QPointF head : {QPointF(-34, 52), {4, 82}, {36, 44}}) {
        for (int petal = 0; petal < 5; ++petal)
            easel.spot(head.x() > 20 ? QColor(snow) : easel.climate().bloom,
                       head + polar(12, petal / 5.0), 9, 9, 0.4);
        easel.spot(0xffc41f, head, 7, 7, 0.5);
    }
}

void grass(Easel& easel) {
    for (const qreal x : {-42.0, 40.0, -18.0, 20.0, 2.0})
        easel.leaf(easel.climate().leaves, {x / 4, 0}, {x / 3, 40}, {x, 80 - 0.8 * qAbs(x)}, 12,
                   0.15 - x / 140);
}

void reeds(Easel& easel) {
    for (const qreal x : {-20.0, 3.0, 22.0}) {
        easel.line(easel.climate().leaves, 2.4, {{x / 4, 0}, {x, 98 - qAbs(x)}}, -0.2);
        easel.line(timber, 8, {{0.82 * x, 74 - 0.8 * qAbs(x)}, {0.95 * x, 90 - qAbs(x)}});
    }
    grass(easel);
}

void lily(Easel& easel) {
    easel.spot(easel.climate().leaves, {0, -3}, 62, 22, -0.3);
    easel.spot(easel.climate().leaves, {}, 60, 20, 0.4);
    for (const qreal x : {-40.0, 40.0, -22.0, 22.0, 0.0})
        easel.leaf(easel.climate().bloom, {}, {0.8 * x, 18}, {x, 56 - 0.8 * qAbs(x)}, 20,
                   0.9 - qAbs(x) / 45);
}

void toadstool(Easel& easel) {
    easel.glow(easel.climate().bloom, {0, 62}, 70);
    easel.drum(0xfff0d8, {}, 56, 16, 11);
    easel.addShining([](Easel& cap) {
        cap.dome(cap.climate().bloom, {0, 54}, 46, 44);
        for (const QPointF at : {QPointF(-27, 64), {-3, 84}, {3, 58}, {26, 70}})
            cap.spot(snow, at, 7, 5.5, -at.x() / 120);
    });
}

void boulder(Easel& easel) {
    easel.shape(easel.climate().rock,
                {{-52, 4}, {-42, 44}, {-12, 68}, {28, 58}, {52, 22}, {48, 0}, {0, -8}});
    easel.patch(easel.climate().rock, {{-42, 44}, {-12, 68}, {28, 58}, {8, 38}}, 0.6);
    easel.patch(easel.climate().rock, {{8, 38}, {28, 58}, {52, 22}, {48, 0}, {14, -6}}, -0.4);
}

void crystals(Easel& easel) {
    easel.glow(easel.climate().bloom, {0, 44}, 76);
    easel.addShining([](Easel& cluster) {
        cluster.add(crystal, {-8, 0}, 0.66, -30);
        cluster.add(crystal, {8, 0}, 0.56, 34);
        cluster.add(crystal, {}, 1, 3);
    });
    easel.add(boulder, {-12, -3}, 0.26);
    easel.add(boulder, {12, -4}, 0.2);
}

void stalagmite(Easel& easel) {
    easel.drum(easel.climate().rock, {14, 3}, 62, 15, 2);
    easel.drum(easel.climate().rock, {-2, 0}, 100, 19, 2);
    easel.drum(easel.climate().rock, {-19, -2}, 38, 11, 2);
}

void mountain(Easel& easel) {
    crag(easel);
    easel.patch(snow,
                {{0, 100}, {-14, 86}, {-29, 64}, {-18, 69}, {-12, 58}, {-3, 68}, {6, 58}, {-1, 80}},
                0.6);
    easel.patch(snow, {{0, 100}, {-1, 80}, {6, 58}, {14, 67}, {22, 59}, {31, 62}, {15, 82}}, -0.3);
}

void crag(Easel& easel) {
    easel.shape(easel.climate().rock,
                {{-100, 0},
                 {-68, 36},
                 {-54, 56},
                 {-42, 50},
                 {-14, 86},
                 {0, 100},
                 {15, 82},
                 {31, 62},
                 {44, 65},
                 {70, 30},
                 {104, 0},
                 {20, -8}},
                0.3);
    easel.patch(easel.climate().rock,
                {{0, 100},
                 {15, 82},
                 {31, 62},
                 {44, 65},
                 {70, 30},
                 {104, 0},
                 {20, -8},
                 {-4, 30},
                 {8, 50},
                 {-1, 80}},
                -0.36);
    easel.patch(easel.climate().rock, {{-54, 56}, {-42, 50}, {-46, 28}, {-30, -4}, {-56, 26}},
                -0.12);
    easel.patch(easel.climate().rock, {{44, 65}, {34, 44}, {50, 6}, {46, 40}});
}

void mesa(Easel& easel) {
    easel.shape(easel.climate().rock,
                {{-96, 0},
                 {-58, 26},
                 {-50, 66},
                 {-14, 70},
                 {-10, 84},
                 {30, 82},
                 {38, 52},
                 {52, 50},
                 {60, 22},
                 {98, 0},
                 {10, -6}},
                0.25);
    easel.patch(easel.climate().rock,
                {{14, 83}, {30, 82}, {38, 52}, {52, 50}, {60, 22}, {98, 0}, {30, -4}, {16, 28}},
                -0.36);
    easel.patch(easel.climate().rock, {{-52, 54}, {14, 56}, {15, 49}, {-53, 48}}, -0.1);
    easel.patch(easel.climate().rock, {{-56, 36}, {15, 38}, {16, 30}, {-57, 31}}, -0.1);
}

void volcano(Easel& easel) {
    for (int puff = 3; puff >= 0; --puff)
        easel.ball(0xa08898, {2.4 * puff * puff, 82 + 9.0 * puff}, 8 + 1.5 * puff);
    easel.shape(easel.climate().rock,
                {{-84, 0}, {-44, 30}, {-17, 76}, {17, 76}, {42, 32}, {86, 0}, {0, -10}}, 0.2);
    easel.patch(easel.climate().rock, {{6, 76}, {17, 76}, {42, 32}, {86, 0}, {26, -7}, {20, 34}},
                -0.4);
    easel.glow(0xff7820, {0, 72}, 52);
    easel.addShining([](Easel& lava) {
        lava.line(0xff6a10, 6, {{-10, 74}, {-16, 56}, {-13, 44}, {-24, 24}});
        lava.line(0xff6a10, 5, {{7, 74}, {8, 60}, {16, 46}});
        lava.line(0xffd040, 2, {{-10, 74}, {-16, 56}, {-13, 44}, {-22, 28}});
        lava.spot(0xff6a10, {0, 76}, 18, 5);
        lava.spot(0xffe060, {0, 76.5}, 12, 2.6);
    });
}

} // namespace serpentine::props
