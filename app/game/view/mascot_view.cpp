#include "app/game/view/mascot_view.h"

#include "app/game/loop/tween.h"
#include "resources/theme/drawing.h"

#include <QEvent>

namespace serpentine {

namespace {

/// The share of the widget's height that is kept free for hopping.
constexpr qreal hopRoom = 0.1;

} // namespace

MascotView::MascotView(GameLoop& loop, QWidget* parent) : QWidget(parent), loop_(loop) {
    setObjectName("mascot");
    setAttribute(Qt::WA_TransparentForMouseEvents);
}

void MascotView::setWorried(bool worried) {
    if (std::exchange(worried_, worried) != worried)
        update();
}

void MascotView::cheer(bool still) {
    constexpr qreal length = 1.1;
    constexpr qreal hopTime = 0.32;
    delete cheer_;
    cheer_ = new Tween(loop_, *this, length, [this, still](qreal time) {
        const qreal hop = still || time > 2 * hopTime ? 0 : qAbs(qSin(M_PI * time / hopTime));
        pose(time < length, qRound(hop * hopRoom * height()));
    });
}

void MascotView::pose(bool cheering, int lift) {
    if (cheering != cheering_ || lift != lift_)
        update();
    cheering_ = cheering;
    lift_ = lift;
}

void MascotView::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange)
        pictures_.clear();
}

void MascotView::resizeEvent(QResizeEvent* /*event*/) {
    pictures_.clear();
}

void MascotView::paintEvent(QPaintEvent* /*event*/) {
    using enum Mascot::Mood;
    const Mascot mascot{.mood = cheering_ ? Cheering : (worried_ ? Worried : Happy),
                        .look = {1, -0.5},
                        .stretch = cheering_ ? 1.0 : 0.0};
    QPixmap& picture = pictures_[mascot.mood];
    if (picture.isNull())
        picture =
            rasterised(size(), devicePixelRatio(), [&](QPainter& painter, const QRectF& area) {
                paintMascot(painter, area.adjusted(0, hopRoom * area.height(), 0, 0), mascot,
                            Theme::of(palette()));
            });
    QPainter(this).drawPixmap(0, -lift_, picture);
}

} // namespace serpentine
