#include "app/screens/map/map_view.h"

#include "app/game/loop/tween.h"

#include <QApplication>
#include <QWheelEvent>

namespace serpentine {

MapView::MapView(const QList<Chapter>& chapters, const QList<BoardEntry>& entries, GameLoop& loop,
                 bool isStill, QWidget* parent)
    : QWidget(parent), loop_(loop), isStill_(isStill),
      map_(new ChapterMap(chapters, entries, this)) {
    setAccessibleName(tr("Map"));
    map_->installEventFilter(this);
    for (MapStop* stop : map_->stops())
        stop->installEventFilter(this);
}

void MapView::jumpTo(qreal place) {
    place_ = place;
    delete glide_;
    setMiddle(std::lerp(middleFor(qFloor(place)), middleFor(qCeil(place)), place - qFloor(place)));
}

void MapView::glideTo(int stop) {
    place_ = stop;
    glide(middleFor(stop));
}

qreal MapView::middleFor(int stop) const {
    constexpr qreal roomForMascot = 160;
    constexpr qreal roomForStop = MapStop::bounds.right() + 10;
    constexpr int nudge = 6;
    const MapLand& land = map_->land();
    const qreal half = width() / map_->scale() / 2;
    const qreal x = land.pointAt(stop).x();
    const qreal next = land.pointAt(std::min<qreal>(stop + 1, map_->stops().size() - 1)).x();
    const qreal centre = (land.regionAt(x) + 0.5) * regionSize.width();
    // The mascot sits on the left of a stop that has stars.
    const qreal room = map_->stops()[stop]->hasStars() ? roomForMascot : roomForStop;
    // The middle stays inside the stop's chapter, since it decides the title.
    const qreal most =
        std::min(std::min(x, next) + half - room, centre + regionSize.width() / 2 - 1);
    const qreal least = std::min(std::max(x, next) + roomForStop - half, most);
    const qreal best = std::clamp(centre, least, most);
    // Take the nearest view that cuts no other stop either, if there is one.
    for (int away = 0; away < MapStop::bounds.width() * 2; away += nudge)
        for (const qreal middle : {best - away, best + away})
            if (middle >= least && middle <= most && !cutsAStop(withinMap(middle)))
                return middle;
    return best;
}

bool MapView::cutsAStop(qreal middle) const {
    const qreal centre = middle * map_->scale();
    return std::ranges::any_of(map_->stops(), [&](const MapStop* stop) {
        const QRectF area = stop->geometry();
        return qAbs(qAbs(area.center().x() - centre) - width() / 2.0) < area.width() / 2;
    });
}

qreal MapView::withinMap(qreal middle) const {
    const qreal half = width() / map_->scale() / 2;
    return std::max(std::min(middle, map_->land().width() - half), half);
}

void MapView::setMiddle(qreal middle) {
    const int before = chapterInView();
    middle_ = withinMap(middle);
    map_->move(std::max(qRound(width() / 2.0 - middle_ * map_->scale()),
                        std::min(width() - map_->width(), 0)),
               0);
    if (chapterInView() != before)
        Q_EMIT chapterChanged();
}

void MapView::glide(qreal middle) {
    constexpr qreal length = 0.4;
    delete glide_;
    goal_ = withinMap(middle);
    if (isStill_ || goal_ == middle_)
        return setMiddle(goal_);
    glide_ = new Tween(loop_, *this, length, [this, from = middle_](qreal time) {
        setMiddle(std::lerp(goal_, from, std::pow(1 - time / length, 3)));
    });
}

void MapView::resizeEvent(QResizeEvent* /*event*/) {
    map_->fitHeight(std::max(height(), 1));
    jumpTo(place_);
}

void MapView::wheelEvent(QWheelEvent* event) {
    constexpr qreal unitsPerAngle = 1.8;
    // A touch pad gives pixels, and is smooth already.
    if (const QPoint pixels = event->pixelDelta();
        event->phase() != Qt::NoScrollPhase && !pixels.isNull()) {
        delete glide_;
        return setMiddle(middle_ - (pixels.x() + pixels.y()) / map_->scale());
    }
    const QPoint angle = event->angleDelta();
    glide((glide_ ? goal_ : middle_) - unitsPerAngle * (angle.x() + angle.y()));
}

bool MapView::eventFilter(QObject* watched, QEvent* event) {
    const QEvent::Type type = event->type();
    if (type != QEvent::MouseButtonPress && type != QEvent::MouseButtonDblClick &&
        type != QEvent::MouseMove && type != QEvent::MouseButtonRelease)
        return false;
    const bool isDragging = followDrag(*static_cast<QMouseEvent*>(event));
    // A drag that began on a stop is no click.
    if (auto* stop = qobject_cast<MapStop*>(watched); stop && isDragging)
        stop->setDown(false);
    return isDragging && type == QEvent::MouseMove;
}

/// Returns whether the event is part of a drag.
bool MapView::followDrag(const QMouseEvent& event) {
    constexpr qreal coastingTime = 160;
    constexpr quint64 longestRest = 80;
    const qreal x = event.globalPosition().x();
    const quint64 time = event.timestamp();
    if (event.isBeginEvent()) {
        delete glide_;
        drag_ = {x, time};
    } else if (event.isEndEvent()) {
        if (drag_.hasBegun && !isStill_ && time - drag_.time < longestRest)
            glide(middle_ - coastingTime * drag_.speed / map_->scale());
        return std::exchange(drag_.hasBegun, false);
    } else if (event.buttons().testFlag(Qt::LeftButton) &&
               (drag_.hasBegun || qAbs(x - drag_.x) > QApplication::startDragDistance())) {
        setMiddle(middle_ - (x - drag_.x) / map_->scale());
        const qreal speed = time > drag_.time ? (x - drag_.x) / (time - drag_.time) : drag_.speed;
        drag_ = {x, time, (speed + drag_.speed) / 2, true};
    }
    return drag_.hasBegun;
}

} // namespace serpentine
