#include "resources/art/gems/frame_art.h"

#include "core/base/table.h"
#include "resources/art/clay/clay.h"
#include "resources/art/gems/gems_pictures.h"
#include "resources/theme/surfaces.h"

namespace serpentine {

namespace {

/// An outline in the units of a Clay, in which a frame is always `width` wide.
struct Moulding {
    static constexpr qreal width = 40;

    QPainterPath path;
    QList<QLineF> sides;
    QList<QPointF> corners; ///< Those with room for an ornament.
};

Moulding mouldingOf(const FloorOutline& outline, qreal unit) {
    const QTransform scaling = QTransform::fromScale(1 / unit, 1 / unit);
    Moulding moulding{outline.path() * scaling, {}, {}};
    for (const QLineF& side : outline.sides())
        moulding.sides << side * scaling;
    const QPolygonF corners = scaling.map(QPolygonF(outline.corners()));
    for (const QPointF corner : corners) {
        // In a narrow gap, ornaments would lie on each other.
        const auto isNear = [corner](QPointF other) {
            return QLineF(corner, other).length() < 2.8 * Moulding::width;
        };
        if (std::ranges::count_if(corners, isNear) == 1)
            moulding.corners << corner;
    }
    return moulding;
}

/// One of the equal parts of a side.
struct Stretch {
    QPointF middle;
    qreal degrees = 0; ///< Turned by this, x runs along the side and y points to the tiles.
    qreal length = 0;
    int index = 0;
};

QList<Stretch> stretchesOf(const Moulding& moulding, qreal roughLength) {
    QList<Stretch> stretches;
    for (const QLineF& side : moulding.sides) {
        const int count = qRound(side.length() / roughLength);
        for (int index = 0; index < count; ++index)
            stretches << Stretch{side.pointAt((index + 0.5) / count), -side.angle(),
                                 side.length() / count, index};
    }
    return stretches;
}

void addBand(const Clay& clay, const Moulding& moulding, const Tone& tone, qreal width) {
    const QColor edge = blended(outlineOf(tone), ink, 0.3);
    clay.line(moulding.path.translated(0, 20), withAlpha(ink, 0.3), width);
    for (const qreal drop : {9, 0})
        clay.line(moulding.path.translated(0, drop), edge, width);
    clay.line(moulding.path, blended(tone.body, tone.light, 0.7), width - 9);
    clay.line(moulding.path.translated(1, 2), tone.body, width - 13);
}

/// A flat part with a thin outline. Hundreds of solid ones would take too long.
void addTrim(const Clay& clay, const QPainterPath& shape, const Tone& tone) {
    clay.line(shape, outlineOf(tone), 6);
    clay.inlay(shape, tone);
}

void woodenFrame(const Clay& clay, const Moulding& moulding) {
    addBand(clay, moulding, clays::wood, Moulding::width);
    const std::array grains{traced("M-64 -6 Q-30 -10 6 -5 M-30 7 Q20 3 62 8 M26 -4 L58 -6"),
                            traced("M-60 1 L-26 1 Q0 -18 26 1 Q0 16 -26 1 M26 1 L60 0 M-5 0 L5 0"),
                            traced("M-62 7 Q-40 4 -16 7 M-44 -6 Q10 -2 50 -7 M8 6 L60 5")};
    for (const Stretch& plank : stretchesOf(moulding, 170))
        clay.at(plank.middle, plank.degrees, 1, [&] {
            clay.line(grains.at(plank.index % grains.size()) *
                          QTransform::fromScale(plank.length / 160, 1),
                      withAlpha(clays::wood.shade, 0.5), 2.6);
            if (plank.index == 0 || plank.index % 2 != 0)
                return;
            for (const qreal turn : {-9, 0, 9})
                addTrim(clay, roundedBox({turn - 3 - plank.length / 2, -17, 6, 34}, 3),
                        clays::cream);
        });
    for (const QPointF corner : moulding.corners) {
        clay.solid(roundedBox({corner - QPointF(23, 23), QSizeF(46, 46)}, 13), clays::wood);
        addTrim(clay, circle(corner, 8), clays::silver);
    }
}

void icyFrame(const Clay& clay, const Moulding& moulding) {
    constexpr Tone ice{{0xff, 0xff, 0xff}, {0x8c, 0xdc, 0xff}, {0x24, 0x6c, 0xc8}};
    addBand(clay, moulding, ice, 36);
    const QPainterPath streaks =
        traced("M-22 12 L-8 -12 L4 -12 L-10 12 Z M-3 12 L11 -12 L15 -12 L1 12 Z");
    const std::array icicles{
        traced("M-34 12 L-24 44 L-15 16 L-6 32 L2 12 Z M14 12 L23 38 L32 12 Z"),
        traced("M-30 12 L-22 34 L-14 12 Z M-2 12 L6 30 L13 16 L23 44 L33 12 Z")};
    for (const Stretch& block : stretchesOf(moulding, 100)) {
        clay.at(block.middle, block.degrees, 1,
                [&] { clay.fill(streaks, withAlpha(Qt::white, 0.65)); });
        if (qRound(block.degrees) == -180)
            addTrim(clay, icicles.at(block.index % icicles.size()).translated(block.middle), ice);
    }
    // Snow lies on the sides that face the sky.
    for (const QLineF& side : moulding.sides) {
        const int drifts = qRound(side.dx() / 46);
        if (drifts < 1)
            continue;
        QPainterPath snow(side.p1());
        for (int drift = 1; drift <= drifts; ++drift)
            snow.quadTo(side.pointAt((drift - 0.5) / drifts) + QPointF(0, drift % 3 == 0 ? 24 : 12),
                        side.pointAt(1.0 * drift / drifts) - QPointF(0, 2));
        snow.lineTo(side.p2() - QPointF(0, 16));
        snow.lineTo(side.p1() - QPointF(0, 16));
        clay.fill(snow.translated(0, 3), withAlpha(ice.shade, 0.4));
        clay.fill(snow, Qt::white);
    }
    QPainterPath flake;
    for (int arm = 0; arm < 6; ++arm)
        flake.addPath(traced("M0 0 L0 -26 M-7 -21 L0 -14 L7 -21") * QTransform().rotate(60 * arm));
    for (const QPointF corner : moulding.corners) {
        clay.line(flake.translated(corner), ice.shade, 12);
        clay.line(flake.translated(corner), Qt::white, 5);
    }
}

void leafyFrame(const Clay& clay, const Moulding& moulding) {
    constexpr Tone stem{{0x8c, 0xc8, 0x50}, {0x3c, 0x88, 0x30}, {0x0c, 0x40, 0x24}};
    constexpr Tone young{{0xf0, 0xff, 0xb0}, {0x98, 0xe4, 0x40}, {0x24, 0x70, 0x20}};
    addBand(clay, moulding, stem, 26);
    const QPainterPath leaf = traced("M0 0 C6 -17 28 -14 40 0 C28 14 6 17 0 0 Z");
    const QPainterPath vein = traced("M4 0 L28 0");
    const QPainterPath flower = scalloped(5, 27, 15);
    for (const Stretch& shoot : stretchesOf(moulding, 62))
        clay.at(shoot.middle, shoot.degrees, 1, [&] {
            for (const qreal side : {-1, 1})
                clay.at({side < 0 ? -32.0 : -2.0, 0}, 22 * side, 1, [&] {
                    const Tone& tone =
                        (shoot.index + (side > 0 ? 1 : 0)) % 3 == 0 ? young : tones::green;
                    addTrim(clay, leaf, tone);
                    clay.line(vein, withAlpha(tone.shade, 0.6), 2.4);
                });
            if (shoot.index % 5 == 3)
                clay.at({}, 0, 0.6, [&] {
                    addTrim(clay, flower, clays::snow);
                    clay.fill(circle({}, 9), tones::yellow.body);
                });
        });
    for (const QPointF corner : moulding.corners) {
        addTrim(clay, flower.translated(corner), clays::pink);
        addTrim(clay, circle(corner, 7), tones::yellow);
    }
}

void royalFrame(const Clay& clay, const Moulding& moulding) {
    addBand(clay, moulding, tones::gold, Moulding::width);
    clay.line(moulding.path, tones::gold.shade, 21);
    clay.line(moulding.path, 0xb8143c, 16);
    for (const Stretch& panel : stretchesOf(moulding, 150))
        clay.at(panel.middle, panel.degrees, 1, [&] {
            clay.onBothSides([&] {
                for (const qreal share : {0.26, 0.42})
                    clay.inlay(circle({share * panel.length, 0}, 5.5), clays::snow);
            });
            addTrim(clay, softened(QPolygonF({{-30, 0}, {0, -20}, {30, 0}, {0, 20}}), 6),
                    tones::gold);
            addTrim(clay, oval({}, 11, 8.5), panel.index % 2 == 0 ? tones::blue : tones::green);
            clay.fill(circle({-3, -3}, 2.6), Qt::white);
        });
    const QPainterPath setting = scalloped(8, 29, 24);
    for (const QPointF corner : moulding.corners) {
        addTrim(clay, setting.translated(corner), tones::gold);
        clay.add(gemPicture(gems::Colour::Red), corner, 20);
    }
}

} // namespace

const FloorColours& floorColoursOf(BoardFrame frame) {
    static constexpr auto byFrame = std::to_array<FloorColours>({
        {0xf7bb3b, 0x1a1152, 0x0e0930, 0x33277e, 0x271c68, 0x150e42},
        {0xd89a58, 0x24140e, 0x160b08, 0x482c20, 0x382118, 0x20110c},
        {0x8cdcff, 0x0a1c44, 0x06102c, 0x163868, 0x102c56, 0x081838},
        {0x58c840, 0x08241e, 0x041614, 0x12403a, 0x0c322e, 0x061e1c},
        {0xf7bb3b, 0x2a0a2c, 0x18061c, 0x521a50, 0x401240, 0x240a28},
    });
    static_assert(byFrame.size() == boardFrameCount);
    return table::rowOf(byFrame, frame);
}

void paintBoardFrame(QPainter& painter, const FloorOutline& outline, BoardFrame frame, qreal width,
                     const Theme& theme) {
    const auto build = [&](void (*figure)(const Clay&, const Moulding&)) {
        if (theme.isHighContrast())
            return painter.strokePath(outline.path(),
                                      roundPen(floorColoursOf(frame).rim, width / 3));
        const qreal unit = width / Moulding::width;
        figure({painter, squareIn({-1, -1, 2, 2}, 100 * unit), theme}, mouldingOf(outline, unit));
    };
    switch (frame) {
    case BoardFrame::Gold: return paintGoldFrame(painter, outline.path(), width, theme);
    case BoardFrame::Wood: return build(woodenFrame);
    case BoardFrame::Ice: return build(icyFrame);
    case BoardFrame::Vines: return build(leafyFrame);
    case BoardFrame::Royal: return build(royalFrame);
    }
}

} // namespace serpentine
