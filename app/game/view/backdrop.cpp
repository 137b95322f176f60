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
    delete fade_;
    dropPictures();
    firstPicture_.drop();
    update();
}

void Backdrop::fadeTo(const Scenery& scenery, GameLoop& loop) {
    if (scenery_ == scenery)
        return;
    const Theme theme = Theme::of(palette());
    if (picture_.isNull() || theme.isHighContrast())
        return setScenery(scenery);
    scenery_ = scenery;
    stopFading();
    painting_.start(
        [scenery, theme, size = size(), ratio = devicePixelRatio()](const auto& cancelled) {
            if (cancelled())
                return QImage();
            QImage image(size * ratio, QImage::Format_RGB32);
            image.setDevicePixelRatio(ratio);
            image.fill(theme.window);
            QPainter painter(&image);
            paintScenery(painter, size, scenery, theme);
            painter.end();
            return image;
        },
        [this, &loop](QImage image) { fadeIn(QPixmap::fromImage(std::move(image)), loop); });
}

void Backdrop::fadeIn(QPixmap picture, GameLoop& loop) {
    constexpr qreal length = 1.4;
    // Each step paints the whole window, and the eye needs no more of them than this.
    constexpr qreal steps = 36;
    nextPicture_ = std::move(picture);
    nextOpacity_ = -1;
    fade_ = new Tween(loop, *this, length, [this](qreal time) {
        const qreal opacity = std::floor(time / length * steps) / steps;
        if (std::exchange(nextOpacity_, opacity) == opacity)
            return;
        if (opacity == 1) {
            fade_ = nullptr;
            if (!nextPicture_.isNull())
                picture_ = std::exchange(nextPicture_, {});
        }
        update();
        Q_EMIT faded(opacity < 1);
    });
}

void Backdrop::stopFading() {
    delete fade_;
    if (nextPicture_.isNull())
        return;
    QPainter painter(&picture_);
    painter.setOpacity(nextOpacity_);
    painter.drawPixmap(0, 0, std::exchange(nextPicture_, {}));
}

void Backdrop::dropPictures() {
    painting_.cancel();
    picture_ = nextPicture_ = {};
}

Surroundings Backdrop::surroundingsOf(const QWidget& widget) {
    const QPoint offset = widget.mapTo(this, QPoint());
    return {widget.size(),
            widget.devicePixelRatio(),
            Theme::of(widget.palette()),
            scenery_.value_or(Scenery()),
            [this, offset](QPainter& painter, const QRectF& area) { paint(painter, area, offset); },
            !fade_.isNull(),
            rect().translated(-offset)};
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
        return paintScenery(painter, size(), *scenery_, Theme::of(palette()));
    for (const QRect& part : event->region()) {
        // A picture is copied several times as fast within one rectangle as within a region.
        painter.setClipRect(part);
        paint(painter, rect());
    }
}

void Backdrop::paint(QPainter& painter, const QRectF& area, QPoint offset) {
    const Theme theme = Theme::of(palette());
    if (!scenery_ || theme.isHighContrast())
        return painter.fillRect(area, theme.window);
    const qreal ratio = devicePixelRatio();
    if (std::exchange(drawnIn_, theme.kind) != theme.kind || picture_.size() != size() * ratio) {
        dropPictures();
        picture_ = rasterised(
            size(), ratio,
            [&](QPainter& to, const QRectF& whole) {
                paintScenery(to, whole.size(), *scenery_, theme);
            },
            theme.window);
    }
    const QRectF part((area.topLeft() + offset) * ratio, area.size() * ratio);
    painter.drawPixmap(area, picture_, part);
    if (nextPicture_.isNull())
        return;
    const qreal opacity = painter.opacity();
    painter.setOpacity(opacity * nextOpacity_);
    painter.drawPixmap(area, nextPicture_, part);
    painter.setOpacity(opacity);
}

} // namespace serpentine
