#include "app/screens/replay/replay_caption.h"

#include "app/ui/stars.h"
#include "resources/art/baked_picture.h"
#include "resources/files/words/prose.h"
#include "resources/theme/lettering.h"

#include <QPainter>

namespace serpentine {

ReplayCaption::ReplayCaption() {
    setObjectName("caption");
    setTextFormat(Qt::PlainText);
}

void ReplayCaption::setFacts(const Facts& facts) {
    facts_ = facts;
    QStringList spoken{facts.player, facts.when, facts.result};
    if (facts.stars > 0)
        spoken << tr("%n star(s)", nullptr, facts.stars);
    setText(Prose::list(spoken));
    // The scenery's effects repaint the bar in many frames.
    picture_ = bakedPicture(std::bind_front(&ReplayCaption::paintFacts, this));
    update();
}

QSize ReplayCaption::sizeHint() const {
    return {0, std::max(qRound(1.5 * fontMetrics().height()), 24)};
}

void ReplayCaption::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    if (picture_)
        picture_(painter, rect(), Theme::of(palette()).onDark());
}

void ReplayCaption::paintFacts(QPainter& painter, const QRectF& area, const Theme& theme) const {
    const qreal side = area.height();
    const qreal gap = side / 3;
    const QFont heavy = heavyFont(0.68 * side);
    QRectF room = area.adjusted(gap / 2, 0, -gap, 0);
    // Each part takes what it needs from one end of the room, up to a share of it.
    const auto write = [&](const QString& words, const Lettering& lettering, qreal mostShare) {
        if (words.isEmpty())
            return;
        const qreal width = std::min(QFontMetricsF(lettering.font).horizontalAdvance(words) + gap,
                                     mostShare * room.width());
        const bool isLeft = lettering.side == Qt::AlignLeft;
        drawLettering(painter,
                      {isLeft ? room.left() : room.right() - width, room.top(), width, side}, words,
                      lettering);
        room.adjust(isLeft ? width + gap / 2 : 0, 0, isLeft ? 0 : -width, 0);
    };

    if (facts_.face) {
        painter.save();
        facts_.face(painter, {room.topLeft(), QSizeF(side, side)}, theme);
        painter.restore();
        room.setLeft(room.left() + side + gap);
    }
    write(facts_.result, {heavy, theme.gold, Qt::transparent, Qt::AlignRight}, 0.55);
    if (facts_.stars > 0) {
        const qreal width = Player::mostStars * side;
        paintStars(painter, {room.right() - width, room.top(), width, side}, facts_.stars, theme);
        room.setRight(room.right() - width - gap);
    }
    write(facts_.player, {heavy, theme.text, Qt::transparent, Qt::AlignLeft}, 0.6);
    write(facts_.when, {textFont(0.62 * side), theme.quiet, Qt::transparent, Qt::AlignLeft}, 1);
}

} // namespace serpentine
