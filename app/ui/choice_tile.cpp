#include "app/ui/choice_tile.h"

#include "app/ui/arrow_focus.h"
#include "app/ui/button.h"
#include "app/ui/pad_navigation.h"
#include "resources/art/shine.h"
#include "resources/theme/cards.h"
#include "resources/theme/lettering.h"

#include <QKeyEvent>

namespace serpentine {

ChoiceTile::ChoiceTile(const QString& name, const QString& text, Picture picture, QWidget* parent)
    : QPushButton(text, parent), picture_(std::move(picture)) {
    setObjectName(name);
    setCheckable(true);
    setAutoDefault(true);
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::PointingHandCursor);
}

void ChoiceTile::setDone(bool done) {
    done_ = done;
    update();
}

void ChoiceTile::paintEvent(QPaintEvent* /*event*/) {
    const Theme theme = Theme::of(palette());
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const qreal radius = width() / 6.0;
    const QRectF face = paintCard(painter, rect(), radius,
                                  {.lit = isEnabled() && underMouse(),
                                   .chosen = isChecked(),
                                   .focused = stateOf(*this).focused},
                                  theme);
    const qreal line = std::max(0.24 * face.height(), 18.0);
    const QRectF area = squareIn(face.adjusted(0, 0.04 * face.height(), 0, -line), 0.94);
    QPixmap picture =
        rasterised(area.size(), devicePixelRatio(),
                   [&](QPainter& to, const QRectF& whole) { picture_(to, whole, theme); });
    if (!isEnabled())
        paintOver(picture, withAlpha(tones::grey.shade, 0.85));
    painter.drawPixmap(area.topLeft().toPoint(), picture);
    if (!isEnabled())
        paintSymbol(painter, squareIn(area, 0.55), Symbol::Lock, ink);
    if (done_)
        paintTick(painter,
                  {face.right() - 0.36 * width(), face.top() + 0.03 * width(), 0.32 * width(),
                   0.32 * width()},
                  theme);
    drawLettering(painter, {face.left() + 4, face.bottom() - 1.08 * line, face.width() - 8, line},
                  text(),
                  {heavyFont(0.7 * line), isEnabled() ? theme.text : theme.quiet, Qt::transparent});
}

void ChoiceTile::keyPressEvent(QKeyEvent* event) {
    if (isArrowKey(event->key()))
        moveFocusFrom(*this, event->key());
    else
        QPushButton::keyPressEvent(event);
}

} // namespace serpentine
