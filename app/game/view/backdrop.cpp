#include "app/game/view/backdrop.h"

#include "app/game/loop/tween.h"
#include "resources/theme/drawing.h"

#include <QPaintEvent>

namespace serpentine {

/// Paints the scenery over the page, at an opacity that falls as the page fades in.
class Backdrop::Veil : public QWidget {
public:
    explicit Veil(Backdrop& backdrop) : QWidget(&backdrop), backdrop_(backdrop) {
        setObjectName("veil");
        setAttribute(Qt::WA_TransparentForMouseEvents);
    }

    void setOpacity(qreal opacity) {
        opacity_ = opacity;
        setGeometry(backdrop_.rect());
        setVisible(opacity > 0);
        update();
    }

protected:
    void paintEvent(QPaintEvent* event) override {
        QPainter painter(this);
        painter.setOpacity(opacity_);
        backdrop_.paint(painter, event->rect());
    }

private:
    Backdrop& backdrop_;
    qreal opacity_ = 1;
};

void Backdrop::setScenery(const std::optional<Scenery>& scenery) {
    if (std::exchange(scenery_, scenery) == scenery)
        return;
    picture_ = {};
    firstPicture_.drop();
    update();
}

Surroundings Backdrop::surroundingsOf(const QWidget& widget) {
    return {widget.size(), widget.devicePixelRatio(), Theme::of(widget.palette()),
            scenery_.value_or(Scenery()),
            [this, offset = widget.mapTo(this, QPoint())](QPainter& painter, const QRectF& area) {
                paint(painter, area, offset);
            }};
}

void Backdrop::fadePageIn(GameLoop& loop) {
    if (!isPainted_)
        return;
    constexpr qreal length = 0.18;
    delete veil_;
    auto* veil = new Veil(*this);
    veil_ = veil;
    new Tween(loop, *veil, length,
              [veil](qreal time) { veil->setOpacity(0.85 * std::pow(1 - time / length, 2)); });
}

void Backdrop::resizeEvent(QResizeEvent* /*event*/) {
    prepare(size());
}

void Backdrop::prepare(QSize size) {
    if (isPainted_ || !scenery_)
        return;
    firstPicture_.prepare(
        [scenery = *scenery_](QPainter& painter, const QRectF& area, const Theme& theme) {
            paintScenery(painter, area.size(), scenery, theme);
        },
        size, *this);
}

void Backdrop::paintEvent(QPaintEvent* event) {
    isPainted_ = true;
    QPainter painter(this);
    // The first picture is not kept, so that a window at rest holds no copy of it.
    if (firstPicture_.drawOnce(painter, rect(), *this))
        return;
    // Allocating the cached pixmap costs more than drawing, so a resize skips it.
    if (scenery_ && picture_.size() != size() * devicePixelRatio() && event->rect() == rect())
        paintScenery(painter, size(), *scenery_, Theme::of(palette()));
    else
        paint(painter, event->rect());
}

void Backdrop::paint(QPainter& painter, const QRectF& area, QPoint offset) {
    const Theme theme = Theme::of(palette());
    if (!scenery_ || theme.isHighContrast())
        return painter.fillRect(area, theme.window);
    const qreal ratio = devicePixelRatio();
    if (std::exchange(drawnIn_, theme.kind) != theme.kind || picture_.size() != size() * ratio) {
        picture_ = {};
        picture_ = rasterised(
            size(), ratio,
            [&](QPainter& to, const QRectF& whole) {
                paintScenery(to, whole.size(), *scenery_, theme);
            },
            theme.window);
    }
    painter.drawPixmap(area, picture_, {(area.topLeft() + offset) * ratio, area.size() * ratio});
}

} // namespace serpentine
