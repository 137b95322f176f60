#include "app/ui/panel.h"

#include "resources/theme/surfaces.h"

#include <QEvent>
#include <QPainter>

namespace serpentine {

Panel::Panel(QWidget* parent) : QFrame(parent) {
    fitMargins();
}

void Panel::changeEvent(QEvent* event) {
    QFrame::changeEvent(event);
    if (event->type() == QEvent::FontChange)
        fitMargins();
}

void Panel::paintEvent(QPaintEvent* /*event*/) {
    const Theme theme = Theme::of(palette());
    QPainter painter(this);
    paintPanel(painter, rect(), frameWidth(), backingOf(theme), theme);
}

void Panel::fitMargins() {
    setContentsMargins(frameWidth(), frameWidth(), frameWidth(), 2 * frameWidth());
}

} // namespace serpentine
