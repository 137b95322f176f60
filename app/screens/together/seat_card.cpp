#include "app/screens/together/seat_card.h"

#include "app/ui/arrow_focus.h"
#include "resources/art/baked_picture.h"
#include "resources/art/emblems.h"
#include "resources/files/words/prose.h"
#include "resources/theme/cards.h"
#include "resources/theme/lettering.h"
#include "resources/theme/typography.h"

namespace serpentine {

SeatCard::SeatCard() {
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setAttribute(Qt::WA_Hover);
    silence_.setSingleShot(true);
    silence_.setInterval(std::chrono::seconds(3));
    connect(&silence_, &QTimer::timeout, this, qOverload<>(&QWidget::update));
}

void SeatCard::setContent(Content content) {
    content_ = std::move(content);
    Portrait& portrait = content_.portrait;
    for (Picture* picture : {&portrait.face, &portrait.token})
        if (*picture)
            *picture = bakedPicture(*picture);
    setAccessibleName(portrait.name.isEmpty() ? tr("Free seat") : portrait.name);
    setAccessibleDescription(Prose::list({content_.tag, portrait.tokenName}));
    // A screen reader must be able to visit every person, whether or not a press does anything.
    setFocusPolicy(portrait.face || content_.hasMenu ? Qt::StrongFocus : Qt::NoFocus);
    update();
}

void SeatCard::say(const QString& words) {
    said_ = words;
    silence_.start();
    update();
}

void SeatCard::paintEvent(QPaintEvent* /*event*/) {
    const Theme theme = Theme::of(palette());
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const qreal line = fontMetrics().height();
    const Portrait& portrait = content_.portrait;
    if (!portrait.face)
        return paintEmpty(painter, rect(), theme);

    const QRectF face =
        paintCard(painter, rect(), 0.7 * line,
                  {content_.hasMenu && underMouse(), content_.isOwn, showsFocus(*this)}, theme)
            .adjusted(0.4 * line, 0.3 * line, -0.4 * line, -0.3 * line);
    const qreal words = 2.5 * line;
    const QRectF picture =
        squareIn(QRectF(face.topLeft(), QSizeF(face.width(), face.height() - words)), 0.92);
    painter.setOpacity(content_.isAway ? 0.35 : 1);
    portrait.face(painter, picture, theme);
    painter.setOpacity(1);
    if (portrait.token)
        portrait.token(
            painter,
            {picture.bottomRight() - QPointF(0.3, 0.34) * picture.width(), 0.36 * picture.size()},
            theme);
    drawLettering(painter, {face.left(), face.bottom() - words, face.width(), 1.4 * line},
                  portrait.name, {heavyFont(1.0 * line), theme.text, Qt::transparent});
    drawLettering(painter, {face.left(), face.bottom() - 1.1 * line, face.width(), line},
                  content_.tag, {textFont(0.74 * line), theme.text, Qt::transparent});
    if (content_.hasMenu)
        paintSymbol(painter, {face.right() - line, face.top(), line, line}, Symbol::Menu, ink);
    if (silence_.isActive())
        paintBubble(painter, {face.topLeft(), QSizeF(face.width(), 1.8 * line)});
}

void SeatCard::paintEmpty(QPainter& painter, const QRectF& area, const Theme& theme) const {
    const qreal line = fontMetrics().height();
    const QRectF hollow = area.adjusted(3, 3, -3, -3);
    paintHollow(painter, hollow, 0.7 * line, theme);
    if (content_.hasMenu) {
        const QRectF sign(hollow.center() - QPointF(1.1, 2) * line, QSizeF(2.2, 2.2) * line);
        paintSymbol(painter, sign, Symbol::Plus, ink);
        drawFitted(painter, {hollow.left() + 6, sign.bottom(), hollow.width() - 12, 2.4 * line},
                   Qt::AlignHCenter | Qt::TextWordWrap, content_.portrait.name, font(), theme.text);
    } else {
        painter.setOpacity(0.16);
        paintPerson(painter, squareIn(hollow, 0.5), theme);
        painter.setOpacity(1);
    }
    if (showsFocus(*this))
        paintFocusRing(painter, area, 0.7 * line, theme);
}

void SeatCard::paintBubble(QPainter& painter, const QRectF& area) const {
    const qreal tip = area.height() / 4;
    QPainterPath bubble;
    bubble.addRoundedRect(area, area.height() / 2, area.height() / 2);
    QPainterPath tail;
    const QPointF foot(area.center().x() - 2 * tip, area.bottom());
    tail.addPolygon(
        {{foot + QPointF(-tip, -2), foot + QPointF(tip, -2), foot + QPointF(tip, 1.4 * tip)}});
    painter.setPen(QPen(ink, 2));
    painter.setBrush(Qt::white);
    painter.drawPath(bubble.united(tail));
    drawLettering(painter, area.adjusted(tip, 0, -tip, 0), said_,
                  {heavyFont(0.52 * area.height()), ink, Qt::transparent});
}

} // namespace serpentine
