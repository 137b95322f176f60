#include "app/screens/rewards/look_tile.h"

#include "app/game/progress/look_picture.h"
#include "app/screens/rewards/price_words.h"
#include "app/ui/showcase.h"
#include "resources/art/shine.h"
#include "resources/theme/lettering.h"

namespace serpentine {

LookTile::LookTile(const Look& look, QWidget* parent)
    : CardButton(parent), look_(look), window_(new Showcase(pictureOf(look))) {
    setObjectName(QString(look.kind().key) + u'/' + look.id);
    setText(look.name());
    setCheckable(true);
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::PointingHandCursor);
    window_->setParent(this);
    window_->setAttribute(Qt::WA_TransparentForMouseEvents);
}

void LookTile::showFor(const Tally& tally, bool isWorn) {
    const bool isLocked = !tally.covers(look_.price);
    setAccessibleDescription(isLocked ? tr("Locked. %1").arg(PriceWords::task(look_.price, tally))
                                      : QString());
    if (isLocked == isLocked_ && isWorn == isChecked())
        return;
    isLocked_ = isLocked;
    setChecked(isWorn);
    showPicture();
    update();
}

void LookTile::showPicture() {
    window_->setPicture([this](QPainter& painter, const QRectF& area, const Theme& theme) {
        QPixmap picture =
            rasterised(area.size(), devicePixelRatio(), [&](QPainter& to, const QRectF& whole) {
                pictureOf(look_)(to, whole, theme);
            });
        if (isLocked_)
            paintOver(picture, withAlpha(theme.isHighContrast() ? theme.window : ink, 0.42));
        painter.drawPixmap(area.topLeft(), picture);

        const qreal side = 1.5 * line();
        const QRectF corner(area.right() - 0.85 * side, area.top() - 0.15 * side, side, side);
        if (isLocked_)
            paintSymbol(painter, corner, Symbol::Lock, ink);
        else if (isChecked())
            paintTick(painter, corner, theme);
    });
}

qreal LookTile::line() const {
    return std::max<qreal>(fontMetrics().height(), std::min(width(), height()) / 9.0);
}

void LookTile::resizeEvent(QResizeEvent* /*event*/) {
    const int edge = qRound(0.4 * line());
    window_->setGeometry(rect().adjusted(edge, edge, -edge, -qRound(1.85 * line())));
}

void LookTile::paintEvent(QPaintEvent* /*event*/) {
    const Theme theme = Theme::of(palette());
    const ButtonState state = stateOf(*this);
    const qreal radius = 0.75 * line();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QRectF words(0.3 * line(), window_->geometry().bottom() + 1, width() - 0.6 * line(),
                       1.55 * line());
    if (isLocked_) {
        paintHollow(painter, rect(), radius, theme);
        paintPrice(painter, words, theme);
    } else {
        paintCard(painter, rect(), radius, {.lit = state.hovered, .chosen = isChecked()}, theme);
        drawLettering(painter, words, text(),
                      {heavyFont(0.82 * line()), theme.text, Qt::transparent});
    }
    if (state.focused)
        paintFocusRing(painter, rect(), radius, theme);
}

void LookTile::paintPrice(QPainter& painter, const QRectF& area, const Theme& theme) const {
    const QString words = PriceWords::of(look_.price);
    const QFont font = heavyFont(0.75 * line());
    const qreal sign = 1.2 * line();
    const qreal spare =
        std::max(area.width() - sign - QFontMetricsF(font).horizontalAdvance(words) - 4, 0.0);
    const QRectF used = area.adjusted(spare / 2, 0, -spare / 2, 0);
    PriceWords::signOf(look_.price.unit)(
        painter, squareIn({used.topLeft(), QSizeF(sign, used.height())}, 0.9), theme);
    drawLettering(painter, used.adjusted(sign, 0, 0, 0), words,
                  {font, theme.text, Qt::transparent});
}

} // namespace serpentine
