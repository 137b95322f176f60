#include "resources/theme/surfaces.h"

#include "resources/theme/lettering.h"

#include <QFontMetricsF>

namespace serpentine {

namespace {

constexpr QColor frameOutline(0x5a, 0x30, 0x0c);
constexpr QColor wellColour(0x13, 0x0b, 0x3c);

// These are shares of a ribbon's height.
constexpr qreal ribbonTail = 0.5;
constexpr qreal ribbonLetters = 0.46;
constexpr qreal ribbonPadding = 0.4;

QRectF grown(const QRectF& area, qreal margin) {
    return area.adjusted(-margin, -margin, margin, margin);
}

void fillRounded(QPainter& painter, const QRectF& area, qreal radius, const QBrush& brush) {
    radius = std::min({radius, area.width() / 2, area.height() / 2});
    painter.setBrush(brush);
    painter.drawRoundedRect(area, radius, radius);
}

/// While it lives, the painter fills smoothly and without a pen.
class Filling {
public:
    explicit Filling(QPainter& painter) : painter_(painter) {
        painter.save();
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
    }
    ~Filling() { painter_.restore(); }
    Q_DISABLE_COPY_MOVE(Filling)

private:
    QPainter& painter_;
};

void paintStark(QPainter& painter, const QRectF& area, qreal radius, const QColor& line,
                qreal width) {
    fillRounded(painter, area, radius, line);
    fillRounded(painter, grown(area, -width), radius - width, QColor(Qt::black));
}

QLinearGradient upright(const QRectF& area, const QGradientStops& stops) {
    QLinearGradient gradient(area.topLeft(), area.bottomLeft());
    gradient.setStops(stops);
    return gradient;
}

void paintGloss(QPainter& painter, const QRectF& area, qreal radius) {
    fillRounded(painter, area, radius,
                upright(area, {{0, withAlpha(Qt::white, 0.55)}, {1, withAlpha(Qt::white, 0.05)}}));
}

} // namespace

QLinearGradient glaze(const Tone& tone, const QRectF& area) {
    return upright(area, {{0, blended(tone.light, tone.body, 0.35)},
                          {0.5, tone.body},
                          {1, blended(tone.body, tone.shade, 0.3)}});
}

QColor outlineOf(const Tone& tone) {
    return blended(tone.shade, ink, 0.55);
}

QRectF paintButton(QPainter& painter, const QRectF& area, const Tone& tone, ButtonState state,
                   const Theme& theme, qreal radius) {
    const Filling filling(painter);
    const qreal side = std::min({area.height(), area.width(), 110.0});
    const qreal line = std::max(side / 34, 1.5);
    const qreal lip = side / 11;
    // The margin is for the focus ring, and for the face to spread when it is squashed.
    const QRectF whole = grown(area, -2.6 * line);
    QRectF face = whole.adjusted(0, 0, 0, -lip);
    if (state.down)
        face.adjust(-0.7 * line, lip, 0.7 * line, 0.7 * lip);
    const QRectF body(face.topLeft(), QPointF(face.right(), whole.bottom()));
    radius = radius > 0 ? radius : face.height() / 2;

    if (state.focused) {
        // White within dark, so that it shows on any background.
        fillRounded(painter, area, radius + 2.6 * line,
                    theme.isHighContrast() ? theme.accent : ink);
        if (!theme.isHighContrast())
            fillRounded(painter, grown(area, -0.55 * line), radius + 2 * line, QColor(Qt::white));
    }
    if (theme.isHighContrast()) {
        const bool leads = tone.body == tones::green.body;
        fillRounded(painter, grown(body, line), radius + line, QColor(Qt::black));
        paintStark(painter, body, radius,
                   state.enabled ? (leads ? theme.accent : theme.line) : QColor(Qt::gray),
                   line * (leads || state.hovered ? 2 : 1));
        return state.down ? body : whole;
    }

    Tone lit = state.enabled ? tone : tones::grey;
    if (state.hovered && state.enabled)
        lit.body = blended(lit.body, lit.light, 0.22);
    if (!state.focused)
        fillRounded(painter, grown(body, line).translated(0, 1.5 * line), radius + line,
                    withAlpha(ink, 0.28));
    fillRounded(painter, grown(body, state.focused ? 0.4 * line : line), radius + line,
                outlineOf(lit));
    fillRounded(painter, body, radius, lit.shade);
    fillRounded(painter, face, radius, blended(lit.light, lit.body, 0.35));
    fillRounded(painter, grown(face, -0.6 * line), radius - 0.6 * line, glaze(lit, face));
    const qreal indent = std::min(0.36 * radius, face.width() / 5) + line;
    paintGloss(painter,
               {face.left() + indent, face.top() + 1.8 * line, face.width() - 2 * indent,
                0.4 * std::min(face.height(), side)},
               0.7 * radius);
    return face;
}

Backing backingOf(const Theme& theme) {
    return theme.isLight() ? backings::cream : backings::night;
}

QRectF insideOfPanel(const QRectF& area, qreal frameWidth) {
    return grown(area, -frameWidth).adjusted(0, 0, 0, -frameWidth);
}

void paintPanel(QPainter& painter, const QRectF& area, qreal frameWidth, const Backing& backing,
                const Theme& theme) {
    const Filling filling(painter);
    const QRectF inside = insideOfPanel(area, frameWidth);
    const QRectF frame = grown(inside, frameWidth);
    const qreal radius = 3.4 * frameWidth;
    const qreal line = std::max(frameWidth / 5, 1.0);
    if (theme.isHighContrast())
        return paintStark(painter, frame, radius, theme.line, frameWidth / 3);
    fillRounded(painter, area, radius, withAlpha(ink, 0.3));
    fillRounded(painter, frame.adjusted(0, 0, 0, frameWidth / 2), radius, frameOutline);
    fillRounded(painter, grown(frame, -line), radius - line, glaze(tones::gold, frame));
    fillRounded(painter, grown(inside, line), radius - frameWidth + line, frameOutline);
    fillRounded(painter, inside, radius - frameWidth,
                upright(inside, {{0, backing.top}, {1, backing.bottom}}));
}

void paintGoldFrame(QPainter& painter, const QPainterPath& outline, qreal width,
                    const Theme& theme) {
    const Filling filling(painter);
    if (theme.isHighContrast())
        return painter.strokePath(outline, roundPen(theme.line, width / 3));
    painter.strokePath(outline.translated(0, 0.7 * width), roundPen(withAlpha(ink, 0.3), width));
    for (const qreal drop : {0.35, 0.0})
        painter.strokePath(outline.translated(0, drop * width), roundPen(frameOutline, width));
    painter.strokePath(outline, QPen(glaze(tones::gold, outline.boundingRect()), 0.6 * width,
                                     Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
}

void paintWell(QPainter& painter, const QRectF& area, qreal radius, const Theme& theme) {
    const Filling filling(painter);
    if (theme.isHighContrast())
        return paintStark(painter, area, radius, theme.line, 1);
    fillRounded(painter, area, radius, withAlpha(wellColour, 0.92));
}

void paintRibbon(QPainter& painter, const QRectF& area, const QString& title, const Tone& tone,
                 const Theme& theme) {
    const Filling filling(painter);
    const qreal height = area.height();
    const qreal line = std::max(height / 24, 1.5);
    const qreal tail = ribbonTail * height;
    const QRectF band = area.adjusted(tail, 0, -tail, -0.18 * height);
    if (theme.isHighContrast()) {
        paintStark(painter, band, height / 7, theme.line, line);
    } else {
        for (const qreal side : {-1, 1}) {
            const qreal end = area.center().x() + side * (area.width() / 2 - line);
            const qreal root = area.center().x() + side * (band.width() / 2 - 0.3 * height);
            const qreal top = area.top() + 0.2 * height;
            const qreal bottom = area.bottom() - line;
            painter.setPen(roundPen(tone.shade, line));
            painter.setBrush(blended(tone.body, tone.shade, 0.45));
            painter.drawPolygon(QPolygonF({{root, top},
                                           {end, top},
                                           {end - side * tail / 2, (top + bottom) / 2},
                                           {end, bottom},
                                           {root, bottom}}));
            painter.setBrush(outlineOf(tone));
            painter.drawPolygon(QPolygonF({{root, band.bottom()},
                                           {root, bottom},
                                           {end - side * (tail - 2 * line), band.bottom()}}));
        }
        painter.setPen(Qt::NoPen);
        fillRounded(painter, band, height / 7, tone.shade);
        fillRounded(painter, grown(band, -line), height / 7 - line, glaze(tone, band));
    }
    drawLettering(painter, band.adjusted(2 * line, 0, -2 * line, 0), title,
                  {titleFont(ribbonLetters * height), Qt::white,
                   theme.isHighContrast() ? Qt::transparent : tone.shade});
}

qreal ribbonWidth(const QString& title, qreal height) {
    return QFontMetricsF(titleFont(ribbonLetters * height)).horizontalAdvance(title) +
           2 * (ribbonTail + ribbonPadding) * height;
}

QRectF paintMedallion(QPainter& painter, const QRectF& area, const Tone& tone, const Theme& theme) {
    const Filling filling(painter);
    const qreal side = std::min(area.width(), area.height());
    QRectF ring(0, 0, 0.94 * side, 0.94 * side);
    ring.moveCenter(area.center() - QPointF(0, 0.03 * side));
    const qreal line = std::max(side / 48, 1.0);
    const QRectF disc = grown(ring, -0.095 * side);
    if (theme.isHighContrast()) {
        paintStark(painter, ring, side, tone.body == tones::red.body ? theme.danger : theme.line,
                   2 * line);
        return disc;
    }
    fillRounded(painter, ring.adjusted(0, 0, 0, 0.06 * side), side, frameOutline);
    fillRounded(painter, grown(ring, -line), side, glaze(tones::gold, ring));
    fillRounded(painter, grown(disc, line), side, outlineOf(tone));
    fillRounded(painter, disc, side, glaze(tone, disc));
    return disc;
}

void paintMeter(QPainter& painter, const QRectF& area, qreal share, const Tone& tone,
                const Theme& theme) {
    paintWell(painter, area, area.height(), theme);
    if (share <= 0)
        return;
    const Filling filling(painter);
    QRectF bar = grown(area, -area.height() / 8);
    bar.setWidth(std::lerp(bar.height(), bar.width(), std::min(share, 1.0)));
    fillRounded(painter, bar, bar.height(),
                theme.isHighContrast() ? QBrush(theme.accent) : QBrush(glaze(tone, bar)));
}

} // namespace serpentine
