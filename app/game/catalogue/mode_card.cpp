#include "app/game/catalogue/mode_card.h"

#include "resources/art/shine.h"
#include "resources/files/words/prose.h"
#include "resources/theme/cards.h"
#include "resources/theme/lettering.h"
#include "resources/theme/typography.h"

namespace serpentine {

ModeCard::ModeCard(const ModeInfo& mode)
    : picture_(mode.picture), tint_(mode.scenery.tint), description_(mode.description) {
    setText(mode.title);
    setAccessibleDescription(description_);
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::PointingHandCursor);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void ModeCard::setFigure(const Figure& figure) {
    figure_ = figure;
    setAccessibleDescription(Prose::paragraph({figure.spoken, description_}));
    update();
}

QSize ModeCard::sizeHint() const {
    return QSize(16, 5) * fontMetrics().height();
}

QSize ModeCard::minimumSizeHint() const {
    return {200, touchTarget + 12};
}

/// A slab that is dark enough for white words. Returns its face.
QRectF ModeCard::paintTile(QPainter& painter, const Theme& theme) const {
    const ButtonState state = stateOf(*this);
    const qreal lip = std::min(height() / 16.0, 9.0);
    const qreal radius = 2.4 * lip;
    const QRectF whole = QRectF(rect()) - (QMarginsF() + 3);
    const QRectF face = whole.adjusted(0, 0, 0, -lip).translated(0, state.down ? 0.8 * lip : 0);
    const qreal lit = (state.hovered ? 1.3 : 1) * (isCheckable() && !isChecked() ? 0.6 : 1);
    const auto fill = [&](const QRectF& area, const QBrush& brush, const QPen& pen) {
        painter.setPen(pen);
        painter.setBrush(brush);
        painter.drawRoundedRect(area, radius, radius);
    };
    const QRectF body(face.topLeft(), whole.bottomRight());
    if (theme.isHighContrast()) {
        fill(body, theme.window, QPen(theme.line, 2));
        return face;
    }
    fill(body, blended(tones::slate.shade, ink, 0.4), QPen(ink, 1.5));
    QLinearGradient wash(face.topLeft(), face.bottomLeft());
    wash.setStops(
        {{0, withLuminance(0x6a4fe0, 0.105 * lit)}, {1, withLuminance(0x6a4fe0, 0.045 * lit)}});
    fill(face - (QMarginsF() + 1.5), wash,
         QPen(isChecked() ? theme.gold : QColor(0x8d7cf0), isChecked() ? 3 : 1.5));
    return face;
}

/// Rays in the mode's colour around a dark middle, on which any picture shows.
void ModeCard::paintWindow(QPainter& painter, const QRectF& frame, const Theme& theme) const {
    if (theme.isHighContrast())
        return;
    const UnitSquare square(painter, frame);
    QRadialGradient light({}, 1.35);
    light.setStops(
        {{0.25, withLuminance(tint_, 0.02)}, {0.62, withLuminance(tint_, 0.1)}, {1, tint_}});
    painter.setPen(QPen(withLuminance(tint_, 0.55), 0.05));
    painter.setBrush(light);
    painter.drawRoundedRect(QRectF(-0.97, -0.97, 1.94, 1.94), 0.34, 0.34);
    painter.setPen(Qt::NoPen);
    painter.setBrush(withAlpha(Qt::white, 0.1));
    for (int ray = 0; ray < 12; ++ray)
        painter.drawPolygon(
            QPolygonF({{}, polar(0.95, (ray - 0.2) / 12), polar(0.95, (ray + 0.2) / 12)}));
}

void ModeCard::paintEvent(QPaintEvent* /*event*/) {
    const Theme theme = Theme::of(palette()).onDark();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QRectF face = paintTile(painter, theme);
    if (stateOf(*this).focused)
        paintFocusRing(painter, rect(), std::min(height() / 6.0, 24.0), Theme::of(palette()));
    const qreal unit =
        std::min({face.width() / 260, face.height() / 76, fontMetrics().height() / 14.5});
    const QRectF inside = face - (QMarginsF() + 8 * unit);

    const qreal side = std::min(inside.height(), 0.41 * inside.width());
    const QRectF frame = squareIn({inside.topLeft(), QSizeF(side, inside.height())});
    paintWindow(painter, frame, theme);
    painter.save();
    picture_(painter, squareIn(frame, 0.78), theme);
    painter.restore();
    const QRectF box(frame.topLeft() - QPointF(4, 4) * unit, QSizeF(24, 24) * unit);
    if (isChecked()) {
        paintTick(painter, box, theme);
    } else if (isCheckable()) {
        painter.setPen(QPen(theme.text, 2));
        painter.setBrush(tones::slate.body);
        painter.drawEllipse(squareIn(box, 0.82));
    }

    constexpr int flags = Qt::AlignTop | Qt::TextWordWrap;
    const QFont font = textFont(std::max(12 * unit, 12.0));
    QRectF words = inside.adjusted(side + 10 * unit, 0, 0, 0);
    const qreal title = 27 * unit;
    const qreal figure = figure_.text.isEmpty() ? 0 : 26 * unit;
    const qreal line =
        std::min(QFontMetricsF(font).boundingRect(words, flags, description_).height(),
                 words.height() - title - figure);
    words.setTop(inside.center().y() - (title + line + figure) / 2);
    const auto take = [&words](qreal height) {
        words.setTop(words.top() + height);
        return QRectF(words.left(), words.top() - height, words.width(), height);
    };
    drawLettering(painter, take(title).adjusted(-2 * unit, 0, 0, 0), text(),
                  {heavyFont(21 * unit), Qt::white, ink, Qt::AlignLeft});
    drawFitted(painter, take(line), flags, description_, font, theme.text);
    QRectF progress = take(figure).adjusted(0, 4 * unit, 0, 0);
    if (figure_.icon) {
        figure_.icon(painter, {progress.topLeft(), QSizeF(1, 1) * progress.height()}, theme);
        progress.setLeft(progress.left() + 1.2 * progress.height());
    }
    drawLettering(painter, progress, figure_.text,
                  {heavyFont(15 * unit), theme.gold, Qt::transparent, Qt::AlignLeft});
}

} // namespace serpentine
