#include "resources/theme/cards.h"

#include "resources/theme/lettering.h"

namespace serpentine {

namespace {

constexpr Tone nightCard{{0x6d, 0x5f, 0xcf}, {0x43, 0x36, 0x9a}, {0x16, 0x0f, 0x42}};
constexpr Tone creamCard{{0xff, 0xff, 0xff}, {0xff, 0xfd, 0xf6}, {0xd6, 0xac, 0x6c}};

QFont inSizeOf(QFont face, const QFont& base, qreal factor) {
    if (base.pointSizeF() > 0)
        face.setPointSizeF(factor * base.pointSizeF());
    else
        face.setPixelSize(qRound(factor * base.pixelSize()));
    return face;
}

void paintSlab(QPainter& painter, const QRectF& area, qreal radius, const QBrush& fill,
               const QPen& edge = Qt::NoPen) {
    const qreal inset = edge.style() == Qt::NoPen ? 0 : edge.widthF() / 2;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(edge);
    painter.setBrush(fill);
    painter.drawRoundedRect(area.adjusted(inset, inset, -inset, -inset), radius - inset,
                            radius - inset);
    painter.restore();
}

} // namespace

QFont readingFont(const QFont& base, qreal factor) {
    return inSizeOf(textFont(1), base, factor);
}

QFont headingFont(const QFont& base, qreal factor) {
    return inSizeOf(heavyFont(1), base, factor);
}

QColor chosenColour(const Theme& theme) {
    if (theme.isHighContrast())
        return {0x4a, 0x42, 0x00};
    return theme.isLight() ? tones::gold.light : blended(nightCard.body, tones::purple.body, 0.3);
}

QRectF paintCard(QPainter& painter, const QRectF& area, qreal radius, CardState state,
                 const Theme& theme) {
    const qreal lip = std::clamp(radius / 3, 2.0, 6.0);
    const QRectF face = area.adjusted(1, 1, -1, -lip);
    if (theme.isHighContrast()) {
        paintSlab(painter, area, radius, state.chosen ? chosenColour(theme) : theme.surface,
                  QPen(state.chosen ? theme.accent : theme.line, state.lit ? 2 : 1));
    } else {
        Tone tone = theme.isLight() ? creamCard : nightCard;
        if (state.chosen)
            tone = {tones::gold.body, chosenColour(theme), tones::gold.shade};
        if (state.lit)
            tone.body = blended(tone.body, theme.isLight() ? tones::gold.light : tone.light, 0.25);
        QLinearGradient fall(face.topLeft(), face.bottomLeft());
        fall.setStops({{0, tone.body}, {1, blended(tone.body, tone.shade, 0.18)}});
        QLinearGradient rim = fall;
        rim.setStops(
            {{0, tone.light}, {1, blended(tone.light, tone.body, state.chosen ? 0 : 0.8)}});
        paintSlab(painter, area, radius, tone.shade);
        paintSlab(painter, face, radius - 1, fall, QPen(rim, state.chosen ? 2.5 : 1.5));
    }
    if (state.focused)
        paintFocusRing(painter, area, radius, theme);
    return face;
}

void paintHollow(QPainter& painter, const QRectF& area, qreal radius, const Theme& theme) {
    if (theme.isHighContrast())
        return paintSlab(painter, area, radius, theme.surface, theme.line);
    const QColor floor = theme.isLight() ? QColor(0xf6e2ba) : QColor(0x1a1348);
    paintSlab(painter, area, radius, theme.isLight() ? creamCard.shade : QColor(0x0d0828));
    paintSlab(painter, area.adjusted(1, 2.5, -1, -0.5), radius - 1, floor);
}

void paintShowcase(QPainter& painter, const QRectF& area, qreal radius, const Theme& theme,
                   const Backing& backing) {
    if (theme.isHighContrast())
        return paintSlab(painter, area, radius, theme.surface);
    QRadialGradient light(area.center(), 0.6 * std::max(area.width(), area.height()));
    light.setStops({{0, backing.top}, {1, blended(backing.bottom, Qt::black, 0.3)}});
    paintSlab(painter, area, radius, light, QPen(blended(backing.bottom, Qt::black, 0.55), 1.5));
}

void paintFocusRing(QPainter& painter, const QRectF& area, qreal radius, const Theme& theme) {
    constexpr qreal rim = 2.5;
    constexpr qreal light = 2.5;
    const bool stark = theme.isHighContrast();
    paintSlab(painter, area, radius, Qt::NoBrush, QPen(stark ? theme.accent : ink, focusRingWidth));
    if (!stark)
        paintSlab(painter, area.adjusted(rim, rim, -rim, -rim), radius - rim, Qt::NoBrush,
                  QPen(Qt::white, light));
}

} // namespace serpentine
