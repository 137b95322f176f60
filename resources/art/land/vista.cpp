#include "resources/art/land/vista.h"

#include "resources/art/land/sky.h"
#include "resources/theme/drawing.h"

namespace serpentine {

namespace {

constexpr qreal waterline = 560;

/// A strip of ground that rises towards both sides of the picture.
struct Bank {
    qreal middle = 0; ///< Where its top edge is in the middle.
    qreal rise = 0;
    qreal swell = 0;
    qreal foot = 0; ///< Below this it is always hidden.
    qreal haze = 0; ///< As in a Placing.
};

class Vista {
public:
    Vista(QPainter& painter, qreal width, const Scenery& scenery, const Theme& theme)
        : painter_(painter), width_(width), climate_(Climate::of(scenery, theme)),
          habitat_(Habitat::of(scenery.landscape)), random_(scenery.tint.rgb()),
          phase_(6 * randomShare(random_)) {}

    void paint() {
        const QRectF sky(0, 0, width_, waterline + 2);
        paintSunlitSky(painter_, sky, {width_ / 2, waterline - 70}, climate_);
        paintOverhead(painter_, sky, habitat_, climate_, random_);
        paintRange();
        paintWater();
        paintBanks();
        paintSparks(painter_, {0, 430, width_, 360}, qRound(width_ / (climate_.isDusk ? 36 : 70)),
                    climate_, random_);
    }

private:
    /// `side` runs from -1, the left edge, to 1.
    qreal xAt(qreal side) const { return width_ * (1 + side) / 2; }

    qreal topOf(const Bank& bank, qreal side) const {
        return bank.middle - bank.rise * (0.5 - 0.5 * qCos(2.9 * side)) +
               bank.swell * qSin(6.5 * side + phase_ + bank.middle);
    }

    void stand(Prop prop, const Bank& bank, qreal side, qreal height, qreal nearer = 8) {
        const QPointF foot(xAt(side), topOf(bank, side) + nearer);
        Easel::paint(painter_, prop, {foot, height, bank.haze}, climate_);
    }

    void paintRange() {
        const qreal scale = habitat_.landscape == Landscape::Sea ? 0.5 : 1;
        for (const auto& [side, height, haze] : {std::tuple(-0.2, 110, 0.78),
                                                 {0.26, 130, 0.78},
                                                 {-0.52, 200, 0.64},
                                                 {0.58, 215, 0.64},
                                                 {-0.86, 270, 0.46},
                                                 {0.92, 290, 0.46}})
            Easel::paint(
                painter_, habitat_.range,
                {{xAt(side), waterline}, scale * height * (0.9 + 0.2 * randomShare(random_)), haze},
                climate_);
        const QColor mist = blended(climate_.mist, climate_.horizon, 0.5);
        painter_.fillRect(QRectF(0, waterline - 130, width_, 131),
                          downwards(waterline - 130, waterline,
                                    {{0, withAlpha(mist, 0)}, {1, withAlpha(mist, 0.85)}}));
    }

    void paintWater() {
        const QColor shine = blended(climate_.horizon, Qt::white, 0.45);
        painter_.fillRect(QRectF(0, waterline, width_, 200),
                          downwards(waterline, waterline + 150,
                                    {{0, blended(climate_.water, climate_.horizon, 0.7)},
                                     {0.45, climate_.water},
                                     {1, climate_.water.darker(125)}}));
        for (int ripple = 0; ripple < 26; ++ripple) {
            const qreal y = 5 + 5.4 * ripple;
            const qreal spread = (ripple % 2 == 0 ? 60 : 380) + 3 * y;
            painter_.setBrush(blended(shine, climate_.water, y / 260));
            painter_.drawEllipse(
                QPointF(width_ / 2 + spread * (randomShare(random_) - 0.5), waterline + y),
                16 + 34 * randomShare(random_), 1 + y / 110);
        }
    }

    void paintGround(const Bank& bank) {
        const auto seen = [&](qreal light) {
            return blended(climate_.lit(climate_.ground, light),
                           bank.haze < 0 ? ink : climate_.mist, qAbs(bank.haze));
        };
        constexpr int steps = 32;
        QPolygonF body;
        QPolygonF rim;
        for (int step = -steps; step <= steps; ++step) {
            const qreal side = static_cast<qreal>(step) / steps;
            const QPointF top(xAt(side), std::min(topOf(bank, side), bank.foot));
            body << top;
            rim << top - QPointF(0, top.y() < bank.foot ? 1 : 0);
            rim.prepend(top + QPointF(0, std::min(4 + 3 * qSin(9 * side), bank.foot - top.y())));
        }
        body << QPointF(width_, bank.foot) << QPointF(0, bank.foot);
        painter_.setBrush(
            downwards(bank.middle - bank.rise, bank.foot, {{0, seen(0.2)}, {1, seen(-0.42)}}));
        painter_.drawPolygon(body);
        painter_.setBrush(seen(0.55));
        painter_.drawPolygon(rim);
    }

    void paintBanks() {
        const qreal flood = habitat_.form == Habitat::Form::Islands ? 36 : 0;
        const auto& [first, second, third] = habitat_.tall;
        const Bank shore{waterline + 22 + flood, 84, 9, waterline + 12,
                         climate_.isDusk ? 0.56 : 0.42};
        paintGround(shore);
        for (const qreal side : {-0.97, -0.91, -0.64, -0.58, 0.56, 0.63, 0.69, 0.9, 0.96})
            if (topOf(shore, side) < waterline)
                stand(first, shore, side, 34 + 18 * randomShare(random_));
        for (const auto& [side, y] : {std::pair(0.3, 616), {-0.24, 650}})
            if (habitat_.afloat)
                Easel::paint(painter_, habitat_.afloat, {{xAt(side), 1.0 * y}, 26 + flood, 0.15},
                             climate_);

        const Bank meadow{708 + flood / 2, 118, 9, vistaHeight, 0.1};
        paintGround(meadow);
        stand(third, meadow, -0.98, 120);
        stand(habitat_.landmarks[0], meadow, -0.82, 200, 22);
        stand(second, meadow, -0.62, 84, 16);
        stand(first, meadow, -0.54, 62, 20);
        stand(third, meadow, 0.68, 98);
        stand(habitat_.landmarks[1], meadow, 0.8, 100, 26);
        stand(first, meadow, 0.59, 66, 18);

        const Bank lawn{756, 62, 12, vistaHeight, climate_.isDusk ? -0.3 : -0.14};
        paintGround(lawn);
        stand(second, lawn, 0.995, 210, 30);
        for (int place = 0;
             const qreal side : {-0.78, -0.68, -0.47, -0.33, -0.1, 0.16, 0.38, 0.52, 0.66, 0.79})
            stand(habitat_.low.at(place++ % 3), lawn, side, 26 + 22 * qAbs(side),
                  18 + 26 * randomShare(random_));

        // These darken the lower corners, as the sky's own shade does the upper ones.
        const Bank verge{vistaHeight, 0, 0, vistaHeight, climate_.isDusk ? -0.55 : -0.3};
        stand(first, verge, -1.02, 220, 20);
        for (const qreal side : {-1.0, 1.0}) {
            stand(habitat_.low[1], verge, 0.93 * side, 100, 14);
            stand(habitat_.low[0], verge, 0.8 * side, 70);
        }
    }

    QPainter& painter_;
    qreal width_;
    Climate climate_;
    const Habitat& habitat_;
    Random random_;
    qreal phase_;
};

} // namespace

void paintVista(QPainter& painter, qreal width, const Scenery& scenery, const Theme& theme) {
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    Vista(painter, width, scenery, theme).paint();
}

} // namespace serpentine
