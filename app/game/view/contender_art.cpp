#include "app/game/view/contender_art.h"

#include "app/game/view/readout_art.h"
#include "resources/art/emblems.h"
#include "resources/art/shine.h"
#include "resources/theme/lettering.h"
#include "resources/theme/surfaces.h"

namespace serpentine {

namespace {

/// A side's card is designed at this size.
constexpr QSizeF contenderCard(218, 132);

QRectF onCard(const QRectF& card, const QRectF& part) {
    const qreal across = card.width() / contenderCard.width();
    const qreal down = card.height() / contenderCard.height();
    return {card.left() + part.x() * across, card.top() + part.y() * down, part.width() * across,
            part.height() * down};
}

QRectF chargeSocket(const QRectF& card, const Contender& side, int socket) {
    constexpr qreal row = 160;
    const qreal pitch = row / side.fullCharge;
    return squareIn(onCard(card, {50 + pitch * socket, 96, pitch, 26}), 1.04);
}

void paintTurnFrame(QPainter& painter, const QRectF& area, qreal radius, const Theme& theme) {
    const qreal line = radius / 5;
    painter.setPen(QPen(theme.gold, line));
    painter.setBrush(theme.isHighContrast() ? QBrush() : withAlpha(tones::purple.body, 0.5));
    painter.drawRoundedRect(area - (QMarginsF() + line / 2 + 0.5), radius, radius);
}

void paintMovesLeft(QPainter& painter, const QRectF& card, int moves, const Theme& theme) {
    for (int move = 0; move < moves; ++move) {
        const QRectF pip = squareIn(onCard(card, {184, 36.0 + 25 * move, 24, 24}));
        painter.setPen(QPen(ink, pip.width() / 12));
        painter.setBrush(theme.isHighContrast() ? QBrush(theme.text) : glaze(tones::green, pip));
        painter.drawEllipse(squareIn(pip, 0.9));
    }
}

} // namespace

void paintContender(QPainter& painter, const QRectF& area, const Contender& side,
                    const Theme& theme) {
    const qreal radius = area.height() / 8;
    painter.setRenderHint(QPainter::Antialiasing);
    paintWell(painter, area, radius, theme);
    if (side.isUp)
        paintTurnFrame(painter, area, radius, theme);
    drawIcon(painter, squareIn(onCard(area, {8, 8, 80, 80})), side.face);
    const QRectF name = onCard(area, {94, 8, 116, 26});
    drawLettering(painter, name, side.name,
                  {heavyFont(0.76 * name.height()), side.isUp ? theme.text : theme.quiet,
                   Qt::transparent, Qt::AlignLeft});
    const QRectF points = onCard(area, {94, 34, 88, 52});
    drawLettering(painter, points, localNumber(side.points),
                  {heavyFont(0.86 * points.height()), theme.gold, Qt::transparent, Qt::AlignLeft});
    paintMovesLeft(painter, area, side.movesLeft, theme);

    const QRectF booster = squareIn(onCard(area, {10, 90, 36, 36}));
    if (side.charge == side.fullCharge)
        paintGlow(painter, booster.center(), 0.62 * booster.width(), tones::yellow.body, theme);
    drawIcon(painter, booster, side.booster);

    for (int socket = 0; socket < side.fullCharge; ++socket) {
        const bool isFilled = socket < side.charge;
        painter.setOpacity(isFilled ? 1 : 0.35);
        drawIcon(painter, squareIn(chargeSocket(area, side, socket), isFilled ? 1 : 0.62),
                 side.chargeIcon);
    }
    painter.setOpacity(1);
}

QRectF chargePlaceOn(const QRectF& card, const Contender& side) {
    return chargeSocket(card, side, std::min(side.charge, side.fullCharge - 1));
}

void paintContenders(QPainter& painter, const QRectF& area, const QList<Contender>& sides,
                     qreal share, const Theme& theme) {
    const qreal unit = area.height() / 220;
    QRectF column(area.topLeft(),
                  QSizeF(area.width() / static_cast<qreal>(sides.size()), area.height()));
    for (const Contender& side : sides) {
        const auto band = [&](qreal top, qreal height) {
            return QRectF(column.left() + 8 * unit, column.top() + top * unit,
                          column.width() - 16 * unit, height * unit);
        };
        const QRectF face = squareIn(band(4, 124), side.isUp ? 1 : 0.84);
        if (side.isUp)
            paintGlow(painter, face.center(), 0.54 * face.width(), tones::yellow.body, theme);
        drawIcon(painter, face, side.face);
        if (side.isUp)
            paintTrophy(painter,
                        {face.right() - 22 * unit, face.bottom() - 54 * unit, 54 * unit, 54 * unit},
                        theme);
        drawLettering(painter, band(128, 30), side.name,
                      {heavyFont(22 * unit), theme.text, Qt::transparent});
        const QColor bright = theme.isLight() ? tones::purple.shade : theme.gold;
        drawLettering(painter, band(158, 58), localNumber(qRound(share * side.points)),
                      {heavyFont(52 * unit), side.isUp ? bright : theme.quiet, Qt::transparent});
        column.translate(column.width(), 0);
    }
}

} // namespace serpentine
