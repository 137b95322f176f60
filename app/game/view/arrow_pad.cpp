#include "app/game/view/arrow_pad.h"

#include "app/ui/button.h"
#include "core/base/table.h"

#include <QEvent>

namespace serpentine {
namespace {

struct PadArrow {
    const char* name = nullptr;
    Symbol symbol = Symbol::Up;
    Cell place;
};

constexpr auto padArrows = std::to_array<PadArrow>({{"up", Symbol::Up, {1, 0}},
                                                    {"right", Symbol::Right, {2, 1}},
                                                    {"down", Symbol::Down, {1, 1}},
                                                    {"left", Symbol::Left, {0, 1}}});

} // namespace

ArrowPad::ArrowPad(QWidget* parent) : QWidget(parent) {
    setObjectName("arrows");
    for (const Direction way : allDirections) {
        const PadArrow& arrow = table::rowOf(padArrows, way);
        Button* button =
            arrows_.emplace_back(new Button(arrow.name, {}, tones::blue, arrow.symbol, this));
        button->setFocusPolicy(Qt::NoFocus);
        // Only the first finger is turned into a mouse, and a quick player uses two.
        button->setAttribute(Qt::WA_AcceptTouchEvents);
        button->installEventFilter(this);
        connect(button, &Button::pressed, this, [this, way] { Q_EMIT pressed(way); });
    }
    nameArrows();
}

void ArrowPad::nameArrows() {
    const QStringList names{tr("Up"), tr("Right"), tr("Down"), tr("Left")};
    for (qsizetype index = 0; index < arrows_.size(); ++index)
        arrows_[index]->setAccessibleName(names[index]);
}

void ArrowPad::changeEvent(QEvent* event) {
    if (event->type() == QEvent::LanguageChange)
        nameArrows();
}

bool ArrowPad::eventFilter(QObject* watched, QEvent* event) {
    const QEvent::Type type = event->type();
    if (type != QEvent::TouchBegin && type != QEvent::TouchEnd && type != QEvent::TouchCancel)
        return type == QEvent::TouchUpdate;
    const qsizetype index = arrows_.indexOf(watched);
    arrows_[index]->setDown(type == QEvent::TouchBegin);
    if (type == QEvent::TouchBegin)
        Q_EMIT pressed(static_cast<Direction>(index));
    event->accept();
    return true;
}

void ArrowPad::resizeEvent(QResizeEvent* /*event*/) {
    const QSize side(width() / 3, height() / 2);
    for (qsizetype index = 0; const PadArrow& arrow : padArrows)
        arrows_[index++]->setGeometry(
            {QPoint(arrow.place.x * side.width(), arrow.place.y * side.height()), side});
}

} // namespace serpentine
