#include "resources/art/gems/booster_art.h"

#include "resources/art/clay/clay.h"
#include "resources/art/gems/gems_pictures.h"
#include "resources/theme/lettering.h"

#include <QLocale>

namespace serpentine {

namespace {

/// An arrow with a round tail, whose head begins at the end of `way`.
QPainterPath arrowAlong(const QPainterPath& way, qreal width) {
    const QPointF end = way.currentPosition();
    const QPolygonF head({{-0.1, -1.2}, {1.6, 0}, {-0.1, 1.2}});
    const QTransform placing = QTransform::fromTranslate(end.x(), end.y())
                                   .rotate(-way.angleAtPercent(1))
                                   .scale(width, width);
    return QPainterPathStroker(roundPen(ink, width)).createStroke(way).simplified() |
           softened(placing.map(head), 7);
}

void addSpark(const Clay& clay, QPointF centre, qreal radius) {
    clay.at(centre, 10, radius / 30, [&] {
        clay.solid(softened(starPolygon(7, 32, 17), 2), tones::orange);
        clay.fill(softened(starPolygon(7, 23, 12), 2), tones::yellow.body);
        clay.fill(circle({}, 7), Qt::white);
    });
}

void hammerFigure(const Clay& clay) {
    clay.at({-2, 2}, 38, 1, [&] {
        clay.solid(roundedBox({-13, -30, 26, 126}, 12), clays::wood);
        clay.solid(roundedBox({-16, 46, 32, 54}, 13), tones::blue, [&] {
            clay.line(traced("M-16 66 L16 58 M-16 84 L16 76"), tones::blue.light, 4);
        });
        clay.solid(symmetric("M0 -68 Q26 -68 48 -62 L48 -2 Q26 4 0 4"), tones::red);
        clay.onBothSides([&] { clay.solid(roundedBox({40, -70, 26, 76}, 11), clays::silver); });
        clay.gloss(roundedBox({-30, -58, 60, 10}, 5));
        clay.inlay(softened(starPolygon(5, 20, 10).translated(0, -26), 2), tones::yellow);
    });
    clay.glint({68, 58}, 18);
}

void mixFigure(const Clay& clay) {
    clay.solid(arrowAlong(traced("M-76 -42 L-62 -42 C-10 -42 -20 42 32 42 L44 42"), 30),
               clays::sky);
    clay.solid(arrowAlong(traced("M-76 42 L-62 42 C-10 42 -20 -42 32 -42 L44 -42"), 30),
               clays::snow);
}

void swapFigure(const Clay& clay) {
    for (const int degrees : {0, 180})
        clay.at({}, degrees, 1, [&] {
            clay.solid(arrowAlong(traced("M-52 -54 C-30 -84 14 -84 36 -62"), 20), clays::snow);
        });
    clay.add(gemPicture(gems::Colour::Red), {-48, 0}, 46);
    clay.add(gemPicture(gems::Colour::Blue), {48, 6}, 46);
}

void moreMovesFigure(const Clay& clay) {
    clay.solid(scalloped(12, 94, 84), tones::blue);
    clay.gloss(oval({-30, -62}, 24, 7, -24));
    QPainterPath sign = centredText(QLocale().toString(5), heavyFont(1), 96).translated(27, 0);
    sign.addPath(softened(QPolygonF({{-8, -25},
                                     {8, -25},
                                     {8, -8},
                                     {25, -8},
                                     {25, 8},
                                     {8, 8},
                                     {8, 25},
                                     {-8, 25},
                                     {-8, 8},
                                     {-25, 8},
                                     {-25, -8},
                                     {-8, -8}}),
                          4)
                     .translated(-41, 0));
    for (const qreal drop : {5, 0})
        clay.line(sign.translated(0, drop), ink, 14);
    clay.fill(sign, Qt::white);
}

void bombFigure(const Clay& clay) {
    clay.rod(traced("M22 -40 C34 -74 50 -80 64 -64"), clays::cream, 13);
    clay.at({-12, 20}, 30, 1,
            [&] { clay.solid(roundedBox({-21, -87, 42, 32}, 7), clays::silver); });
    clay.solid(circle({-12, 20}, 71), clays::coal);
    clay.line(traced("M46 24 Q42 68 -2 78"), withAlpha(clays::coal.light, 0.7), 5);
    clay.gloss(oval({-44, -18}, 21, 10, -44));
    clay.inlay(softened(starPolygon(5, 36, 18).translated(-10, 28), 4), tones::yellow);
    addSpark(clay, {68, -62}, 27);
}

void fireworkFigure(const Clay& clay) {
    clay.at({2, -2}, 45, 1, [&] {
        clay.solid(symmetric("M0 40 L20 44 Q32 66 24 90 L13 80 Q10 98 0 114"), tones::orange,
                   [&] { clay.fill(symmetric("M0 40 L11 44 Q18 66 0 92"), tones::yellow.light); });
        clay.onBothSides([&] { clay.solid(traced("M24 2 Q54 20 54 60 L24 44 Z"), tones::blue); });
        clay.solid(roundedBox({-29, -50, 58, 100}, 8), clays::snow, [&] {
            clay.line(traced("M-34 -10 L34 -36 M-34 24 L34 -2 M-34 58 L34 32"), tones::red.body,
                      16);
        });
        clay.solid(symmetric("M0 -108 Q26 -82 43 -44 Q22 -36 0 -36"), tones::red);
        clay.gloss(oval({-13, -68}, 4.5, 17, 28));
    });
    clay.glint({-56, -52}, 22);
    clay.glint({62, 56}, 17);
}

void magnetFigure(const Clay& clay) {
    clay.at({-6, 6}, 40, 1, [&] {
        clay.solid(symmetric("M0 34 Q26 34 26 6 L26 -40 L70 -40 L70 8 C70 54 38 78 0 78"),
                   tones::red);
        clay.gloss(traced("M-60 -14 L-51 -14 L-51 8 Q-50 36 -32 52 Q-60 42 -60 8 Z"));
        clay.onBothSides([&] { clay.solid(roundedBox({25, -58, 46, 34}, 5), clays::silver); });
        clay.solid(traced("M16 -106 L-20 -64 L-3 -62 L-12 -28 L21 -74 L4 -76 Z"), tones::yellow);
    });
}

} // namespace

Picture boosterPicture(gems::Booster booster) {
    using enum gems::Booster;
    switch (booster) {
    case Hammer: return clayPicture(hammerFigure);
    case Mix: return clayPicture(mixFigure);
    case Swap: return clayPicture(swapFigure);
    case MoreMoves: return clayPicture(moreMovesFigure);
    case Bomb: return clayPicture(bombFigure);
    case Firework: return clayPicture(fireworkFigure);
    case Magnet: break;
    }
    return clayPicture(magnetFigure);
}

} // namespace serpentine
