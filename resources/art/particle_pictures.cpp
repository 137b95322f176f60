#include "resources/art/particle_pictures.h"

#include "resources/art/shine.h"
#include "resources/theme/drawing.h"

#include <QFontMetricsF>

namespace serpentine {

namespace {

using Look = ParticlePictures::Look;

constexpr int shardTurns = 10;
constexpr int ringStrengths = 3;
constexpr int glowSteps = 3;
constexpr QSizeF glowSize(128, 128);
constexpr QSizeF ringSize(160, 160);
constexpr QSizeF beamSize(192, 96);
/// In ems: room for a letter with its outline.
constexpr qreal labelHeight = 1.5;
constexpr QRectF wholeUnitSquare(-1, -1, 2, 2);

void fillRadially(QPainter& painter, const QGradientStops& stops) {
    QRadialGradient light({}, 1);
    light.setStops(stops);
    painter.fillRect(wholeUnitSquare, light);
}

void paintShard(QPainter& painter, const QColor& colour, int turn) {
    painter.rotate(360.0 * turn / shardTurns);
    painter.scale(turn % 2 == 0 ? 1 : 0.75, 1);
    const QPolygonF shard({{0, -0.95}, {0.62, 0.3}, {0.05, 0.8}, {-0.55, 0.45}});
    painter.setPen(QPen(blended(colour, Qt::white, 0.7), 0.09));
    painter.setBrush(colour);
    painter.drawPolygon(shard);
    painter.setPen(Qt::NoPen);
    painter.setBrush(blended(colour, Qt::white, 0.55));
    painter.drawPolygon(shard.first(3));
}

void paintBolt(QPainter& painter, const QColor& colour, int turn) {
    constexpr qreal end = ParticlePictures::boltLength / 2;
    painter.rotate(-180.0 * turn / ParticlePictures::boltTurns);
    painter.setPen(QPen(withAlpha(colour, 0.35), 0.46, Qt::SolidLine, Qt::FlatCap));
    painter.drawLine(QLineF(-end, 0, end, 0));
    painter.setPen(roundPen(colour, 0.24));
    painter.drawLine(QLineF(-end, 0, end, 0));
}

/// Along the x axis. The ends are rubbed out, so that it has no edge anywhere.
void paintBeamLight(QPainter& painter, const QColor& colour) {
    QLinearGradient across(0, 0, 0, 1);
    across.setSpread(QGradient::ReflectSpread);
    across.setStops({{0.1, withAlpha(blended(colour, Qt::white, 0.3), 0.92)},
                     {0.45, withAlpha(colour, 0.6)},
                     {1, withAlpha(colour, 0)}});
    painter.fillRect(wholeUnitSquare, across);
    QLinearGradient along(0, 0, 1, 0);
    along.setSpread(QGradient::ReflectSpread);
    along.setStops({{0.72, Qt::black}, {1, Qt::transparent}});
    painter.setCompositionMode(QPainter::CompositionMode_DestinationIn);
    painter.fillRect(wholeUnitSquare, along);
    painter.setCompositionMode(QPainter::CompositionMode_SourceOver);
    painter.scale(1, 0.27);
    fillRadially(painter, {{0.62, Qt::white},
                           {0.8, withAlpha(blended(colour, Qt::white, 0.6), 0.8)},
                           {1, withAlpha(colour, 0)}});
}

void paintLook(QPainter& painter, Look look, const QColor& colour, int frame) {
    const QColor pale = blended(colour, Qt::white, 0.55);
    const QColor clear = withAlpha(colour, 0);
    switch (look) {
    case Look::Spark:
        fillRadially(painter, {{0, colour}, {0.8, clear}});
        paintGlint(painter, {}, 1, pale);
        return paintGlint(painter, {}, 0.6);
    case Look::Shard: return paintShard(painter, colour, frame);
    case Look::Haze:
        return fillRadially(painter, {{0, withAlpha(colour, 0.9)},
                                      {0.3, withAlpha(colour, 0.62)},
                                      {0.65, withAlpha(colour, 0.2)},
                                      {1, clear}});
    case Look::Glow: {
        const qreal heat = 1 - frame / (glowSteps - 1.0);
        return fillRadially(painter,
                            {{0.1, blended(colour, Qt::white, 0.15 + 0.85 * heat)},
                             {0.3, withAlpha(blended(colour, pale, heat), 0.7 + 0.2 * heat)},
                             {0.62, withAlpha(colour, 0.3 + 0.15 * heat)},
                             {1, clear}});
    }
    case Look::Star:
        paintGlint(painter, {}, 1, colour);
        painter.rotate(45);
        return paintGlint(painter, {}, 0.55, colour);
    case Look::Bolt: return paintBolt(painter, colour, frame);
    case Look::Ring: {
        const qreal strength = 1 - 1.0 * frame / ringStrengths;
        return fillRadially(painter,
                            {{0.85 - 0.3 * strength, clear},
                             {0.88, withAlpha(colour, 0.25 + 0.4 * strength)},
                             {0.93, withAlpha(blended(colour, Qt::white, strength * strength),
                                              0.45 + 0.5 * strength)},
                             {1, clear}});
    }
    case Look::UprightBeam: painter.rotate(90); [[fallthrough]];
    case Look::LevelBeam: return paintBeamLight(painter, colour);
    }
}

int framesOf(Look look) {
    switch (look) {
    case Look::Shard: return shardTurns;
    case Look::Glow: return glowSteps;
    case Look::Bolt: return ParticlePictures::boltTurns;
    case Look::Ring: return ringStrengths;
    default: return 1;
    }
}

QSizeF sizeBeforeStretching(Look look) {
    switch (look) {
    case Look::Glow: return glowSize;
    case Look::Ring: return ringSize;
    case Look::LevelBeam: return beamSize;
    default: return beamSize.transposed();
    }
}

} // namespace

QList<QPixmap> ParticlePictures::of(Look look, const QColor& colour, qreal radius) {
    QList<QPixmap>& pictures = drawn_[{look, colour.rgb(), qRound(radius)}];
    for (auto frame = static_cast<int>(pictures.size()); frame < framesOf(look); ++frame)
        pictures << rasterised(radius > 0 ? QSizeF(2, 2) * radius : sizeBeforeStretching(look),
                               radius > 0 ? pixelRatio_ : 1,
                               [&](QPainter& painter, const QRectF& area) {
                                   const UnitSquare square(painter, area);
                                   paintLook(painter, look, colour, frame);
                               });
    return pictures;
}

QPixmap ParticlePictures::label(const QString& text, const Lettering& lettering, qreal widest) {
    const QFontMetricsF metrics(lettering.font);
    const qreal em = lettering.font.pixelSize();
    const qreal width = metrics.horizontalAdvance(text) + em / 2;
    const bool isNumber =
        width <= widest && std::ranges::none_of(text, [](QChar sign) { return sign.isLetter(); });
    return rasterised(
        {std::min(width, widest), labelHeight * em}, pixelRatio_,
        [&](QPainter& painter, const QRectF& area) {
            if (!isNumber)
                return drawLettering(painter, area, text, lettering);
            // Points come in the busiest frames and an outline is slow, so each figure's is kept.
            for (int index = 0; index < text.size(); ++index) {
                const qreal middle = em / 4 + metrics.horizontalAdvance(text, index + 1) -
                                     metrics.horizontalAdvance(text[index]) / 2;
                painter.drawPixmap(QPointF(middle - labelHeight * em / 2, 0),
                                   edgeOf(text[index], lettering));
            }
            drawLettering(painter, area, text, {lettering.font, lettering.fill, Qt::transparent});
        });
}

QPixmap ParticlePictures::edgeOf(QChar figure, const Lettering& lettering) {
    const int em = lettering.font.pixelSize();
    QPixmap& edge = edges_[{figure, lettering.edge.rgb(), em}];
    if (edge.isNull())
        edge = rasterised(QSizeF(em, em) * labelHeight, pixelRatio_,
                          [&](QPainter& painter, const QRectF& area) {
                              drawLettering(painter, area, figure,
                                            {lettering.font, lettering.edge, lettering.edge});
                          });
    return edge;
}

} // namespace serpentine
