#include "resources/art/gems/special_art.h"

#include "resources/art/gem_sets/gem_sets.h"
#include "resources/art/gems/gem_cut.h"
#include "resources/art/shine.h"
#include "resources/theme/lettering.h"
#include "resources/theme/surfaces.h"

#include <QLocale>

namespace serpentine {

namespace {

/// From 0 up to 1 and back, as `phase` goes once round.
qreal pulse(qreal phase) {
    return (1 - qCos(2 * M_PI * phase)) / 2;
}

void paintHalo(QPainter& painter, const QColor& colour, const Theme& theme, qreal phase) {
    if (theme.isHighContrast())
        return;
    QRadialGradient halo({0, 0}, 1);
    halo.setStops(
        {{0.55 + 0.2 * pulse(phase), withAlpha(colour, 0.85)}, {1, withAlpha(colour, 0)}});
    painter.fillRect(QRectF(-1, -1, 2, 2), halo);
}

void paintSmallGem(QPainter& painter, QPointF at, qreal scale, gems::Colour colour, GemSet set,
                   const Theme& theme) {
    painter.save();
    // A triangle's weight lies low, so it is raised to look centred.
    const bool triangle = set == GemSet::Jewels && colour == gems::Colour::Purple;
    painter.translate(at - QPointF(0, triangle ? 0.17 * scale : 0));
    painter.scale(scale, scale);
    paintGem(painter, colour, set, theme);
    painter.restore();
}

void paintFuse(QPainter& painter, const Theme& theme, qreal phase) {
    const QPointF tip(0.72, -0.7);
    QPainterPath cord({0.3, -0.6});
    cord.cubicTo({0.36, -0.92}, {0.56, -0.92}, tip);
    painter.strokePath(cord, roundPen(ink, 0.17));
    painter.strokePath(cord, roundPen(tones::orange.light, 0.1));
    paintGlow(painter, tip, 0.28, tones::orange.body, theme);
    painter.save();
    painter.translate(tip);
    painter.rotate(360.0 / 7 * phase);
    const qreal flare = 0.23 + 0.05 * pulse(2 * phase);
    painter.setPen(Qt::NoPen);
    for (const auto& [share, colour] :
         {std::pair(1.0, tones::orange.body), {0.76, tones::yellow.body}, {0.44, Qt::white}}) {
        painter.setBrush(colour);
        painter.drawPolygon(starPolygon(7, share * flare, 0.5 * share * flare));
    }
    painter.restore();
}

/// A beam from the origin to the top of the cell, `spread` wide on each side.
void paintRay(QPainter& painter, qreal spread, const Tone& tone, const Theme& theme) {
    if (theme.isHighContrast())
        return painter.fillRect(QRectF(-0.13, -0.94, 0.26, 0.94), theme.line);
    const QColor faint = withAlpha(tone.body, 0.3);
    for (const auto& [share, colour] : {std::pair(1.0, faint),
                                        {0.85, faint},
                                        {0.7, faint},
                                        {0.56, tone.body},
                                        {0.42, tone.light},
                                        {0.28, Qt::white}}) {
        QLinearGradient fading(0, -1, 0, -0.94 + 0.24 * share);
        fading.setStops({{0, withAlpha(colour, 0)}, {1, colour}});
        painter.setBrush(fading);
        painter.drawRoundedRect(QRectF(-share * spread, -1, 2 * share * spread, 1), share * spread,
                                0.2);
    }
}

/// A dial in a ring, around the origin.
void paintDial(QPainter& painter, qreal radius, const Tone& ring) {
    const QRectF whole(-radius, -radius, 2 * radius, 2 * radius);
    painter.setPen(QPen(outlineOf(ring), 0.06));
    painter.setBrush(glaze(ring, whole));
    painter.drawEllipse(whole);
    painter.setPen(QPen(ring.shade, 0.04));
    painter.setBrush(glaze({Qt::white, {0xff, 0xfa, 0xf0}, tones::gold.body}, whole));
    painter.drawEllipse(QPointF(), 0.76 * radius, 0.76 * radius);
}

} // namespace

void paintBomb(QPainter& painter, gems::Colour colour, GemSet set, const Theme& theme,
               qreal phase) {
    const Tone& tone = gemTone(colour);
    const QPointF middle(-0.05, 0.12);
    constexpr qreal radius = 0.8;
    paintHalo(painter, tone.body, theme, phase);

    painter.save();
    painter.translate(middle);
    painter.rotate(26);
    const QRectF cap(-0.23, -radius - 0.19, 0.46, 0.3);
    painter.setPen(roundPen(ink, 0.05));
    painter.setBrush(glaze(tones::gold, cap));
    painter.drawRoundedRect(cap, 0.06, 0.06);
    painter.restore();

    QRadialGradient iron(middle - QPointF(0.3, 0.36), 1.25);
    iron.setStops({{0, QColor(0x8a90b0)}, {0.4, QColor(0x2c2c48)}, {0.8, QColor(0x0a0816)}});
    painter.setPen(
        QPen(theme.isHighContrast() ? theme.line : blended(tone.body, tone.light, 0.5), 0.055));
    painter.setBrush(iron);
    painter.drawEllipse(middle, radius, radius);
    paintSmallGem(painter, middle, (colour == gems::Colour::Red ? 0.68 : 0.7) + 0.04 * pulse(phase),
                  colour, set, theme);
    painter.translate(0.05, -0.02);
    painter.scale(0.95, 0.95);
    paintFuse(painter, theme, phase);
}

void paintCross(QPainter& painter, gems::Colour colour, GemSet set, const Theme& theme,
                qreal phase) {
    const Tone& tone = gemTone(colour);
    paintGlow(painter, {}, 1, tone.body, theme);
    // Its light already bursts out along the row and the column.
    const qreal spread = 0.38 + 0.08 * pulse(phase);
    for (int quarter = 0; quarter < 4; ++quarter) {
        paintRay(painter, spread, tone, theme);
        painter.rotate(90);
    }
    paintSmallGem(painter, {}, 0.74, colour, set, theme);
    // The light shines only through jewels. It would hide the finer shapes of the other sets.
    if (set != GemSet::Jewels)
        return paintGlint(painter, {-0.42, -0.42}, 0.2 + 0.16 * pulse(phase));
    for (const QPointF way : {QPointF(1, 0.055), QPointF(0.055, 1)}) {
        painter.setBrush(Qt::white);
        painter.drawPolygon(QTransform::fromScale(way.x(), way.y()).map(regularPolygon(4, 1)));
    }
    paintGlint(painter, {}, 0.3 + 0.25 * pulse(phase));
}

void paintPrism(QPainter& painter, const Theme& theme, qreal phase) {
    constexpr int corners = 16;
    paintHalo(painter, Qt::white, theme, phase);
    const QPolygonF rim = starPolygon(corners / 2, 0.94, 0.72);
    const QPolygonF table = regularPolygon(corners, 0.48, 0.5 / corners);
    painter.setPen(roundPen(ink, 0.11));
    painter.drawPolygon(rim);
    for (int index = 0; index < corners; ++index) {
        const int next = (index + 1) % corners;
        const auto fill = [&](const QPolygonF& facet, qreal offset, float saturation) {
            const qreal hue = std::fmod((index + offset) / corners + 1 - phase, 1);
            painter.setBrush(QColor::fromHsvF(static_cast<float>(hue), saturation, 1));
            painter.drawPolygon(facet);
        };
        painter.setPen(roundPen(withAlpha(Qt::white, 0.6), 0.018));
        fill({{rim[index], rim[next], table[index]}}, 0, 1);
        fill({{rim[next], table[next], table[index]}}, 0.5, 0.72F);
        fill({{{}, table[index], table[next]}}, 0.5, 0.5F);
    }
    paintGlow(painter, {}, 0.5, Qt::white, theme);
    painter.rotate(90 * phase);
    paintGlint(painter, {}, 0.6);
}

void paintTimeGem(QPainter& painter, gems::Colour colour, GemSet set, const Theme& theme,
                  qreal phase) {
    paintHalo(painter, gemTone(colour).light, theme, phase);
    paintGem(painter, colour, set, theme);
    painter.translate(-0.44, 0.44);
    paintDial(painter, 0.5, tones::gold);
    painter.setPen(roundPen(ink, 0.08));
    painter.drawPolyline(QPolygonF({polar(0.27, phase), {}, polar(0.19, 0.33)}));
}

void paintTimer(QPainter& painter, int movesLeft) {
    const Tone& ring = movesLeft <= 1 ? tones::red : tones::gold;
    painter.translate(0, 0.12);
    for (const auto& [degrees, button] :
         {std::pair(0, QRectF(-0.22, -1.05, 0.44, 0.3)), {42, QRectF(-0.12, -0.98, 0.24, 0.25)}}) {
        painter.save();
        painter.rotate(degrees);
        painter.setPen(QPen(outlineOf(ring), 0.05));
        painter.setBrush(glaze(ring, button));
        painter.drawRoundedRect(button, 0.07, 0.07);
        painter.restore();
    }
    paintDial(painter, 0.8, ring);
    painter.fillPath(
        centredText(QLocale().toString(movesLeft), heavyFont(1), movesLeft < 10 ? 0.78 : 0.56),
        movesLeft <= 1 ? ring.shade : ink);
}

} // namespace serpentine
