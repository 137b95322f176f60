#include "app/play/effects.h"

#include "resources/theme/drawing.h"
#include "resources/theme/theme.h"

#include <QGraphicsScene>

namespace serpentine {
namespace {

// A blast of the whole board must not cost more than a frame has.
constexpr std::size_t mostSparks = 240;
constexpr qreal mostCoveredShare = 0.3;

QRectF centredOn(QPointF centre, const QPixmap& picture) {
    QRectF area({}, picture.deviceIndependentSize());
    area.moveCenter(centre);
    return area;
}

/// The outline is the text's own shadow stamped in a circle: stroking it would cost a frame.
QPixmap outlinedText(const QPainterPath& text, const QColor& colour, qreal edge, qreal pixelRatio) {
    const QSizeF size = text.boundingRect().size() + QSizeF(3, 3) * edge;
    const QPainterPath centred = text.translated(size.width() / 2, size.height() / 2);
    const QPixmap shadow = rasterised(
        size, pixelRatio, [&](QPainter& painter, QRectF) { painter.fillPath(centred, ink); });
    return rasterised(size, pixelRatio, [&](QPainter& painter, QRectF) {
        constexpr int stamps = 10;
        for (int stamp = 0; stamp < stamps; ++stamp)
            painter.drawPixmap(polar(edge, static_cast<qreal>(stamp) / stamps), shadow);
        painter.fillPath(centred, colour);
    });
}

} // namespace

void Effects::reset(qreal extent, qreal pixelRatio, const QFont& font) {
    extent_ = extent;
    pixelRatio_ = pixelRatio;
    font_ = font;
    motes_.clear();
    sparkPictures_.clear();
    glowPictures_.clear();
    age(0);
}

void Effects::sparks(QPointF at, const QColor& colour, int count, qreal force) {
    if (calm_)
        return;
    QPixmap& picture = sparkPictures_[colour.rgb()];
    if (picture.isNull())
        picture =
            rasterised(QSizeF(1, 1) * extent_ / 45, pixelRatio_, [&](QPainter& to, QRectF area) {
                const UnitSquare square(to, area);
                to.setBrush(colour);
                to.drawPolygon(starPolygon(4, 1, 0.45));
                to.setBrush(withAlpha(Qt::white, 0.8));
                to.drawEllipse(QPointF(), 0.25, 0.25);
            });
    for (int spark = 0; spark < count && motes_.size() < mostSparks; ++spark) {
        const qreal speed = extent_ * force * (0.12 + 0.3 * chance());
        add({.picture = picture,
             .area = centredOn(at, picture),
             .velocity = polar(speed, chance()) - QPointF(0, extent_ * force * 0.1),
             .gravity = extent_ * force,
             .life = 0.35 + 0.3 * chance()});
    }
}

void Effects::glow(QPointF at, const QColor& colour, qreal radius) {
    if (calm_ || !hasRoomForLarge())
        return;
    QPixmap& picture = glowPictures_[{colour.rgb(), qRound(radius)}];
    if (picture.isNull())
        picture = rasterised(QSizeF(2, 2) * radius, pixelRatio_, [&](QPainter& to, QRectF area) {
            QRadialGradient light(area.center(), radius);
            light.setStops({{0, withAlpha(Qt::white, 0.9)},
                            {0.55, withAlpha(colour, 0.55)},
                            {1, withAlpha(colour, 0)}});
            to.fillRect(area, light);
        });
    add({.picture = picture, .area = centredOn(at, picture), .life = 0.32});
}

void Effects::beam(const QRectF& area, const QColor& colour) {
    if (!calm_ && hasRoomForLarge())
        add({.colour = withAlpha(blended(colour, Qt::white, 0.55), 0.8),
             .area = area,
             .life = 0.3});
}

void Effects::floatText(QPointF at, const QString& text, const QColor& colour, qreal scale) {
    const qreal height = std::max(extent_ / 28, 11.0) * scale;
    const QPixmap picture =
        outlinedText(centredText(text, font_, height), colour, height / 9, pixelRatio_);
    QRectF area = centredOn(at, picture);
    area.moveLeft(qMax(0.0, qMin(area.left(), scene()->width() - area.width())));
    area.moveTop(qMax(height, area.top()));
    add({.picture = picture, .area = area, .velocity = {0, calm_ ? 0 : -extent_ / 16}, .life = 1});
}

void Effects::headline(QPointF at, const QString& text, const QColor& colour) {
    std::erase_if(motes_, [](const Mote& mote) { return mote.isHeadline; });
    floatText(at, text, colour, 1.5);
    motes_.back().isHeadline = true;
}

void Effects::confetti(const QRectF& area) {
    for (int piece = 0; piece < 160 && !calm_; ++piece) {
        const qreal side = piece % 2 == 0 ? 1 : -1;
        const QPointF corner(area.center().x() - side * area.width() / 2, area.bottom());
        const qreal speed = extent_ * (0.6 + 0.8 * chance());
        add({.colour = QColor::fromHsv(random_.below(360), 190, 250),
             .area = {corner, QSizeF(1 + chance(), 1 + chance()) * extent_ / 110},
             .velocity = polar(speed, side * (0.005 + 0.09 * chance())),
             .gravity = extent_ * 0.9,
             .life = 1.8 + chance()});
    }
}

void Effects::age(qreal seconds) {
    if (motes_.empty() && bounds_.isEmpty())
        return;
    prepareGeometryChange();
    std::erase_if(motes_, [seconds](const Mote& mote) { return mote.age + seconds >= mote.life; });
    bounds_ = {};
    for (Mote& mote : motes_) {
        mote.age += seconds;
        mote.velocity.ry() += mote.gravity * seconds;
        mote.area.translate(mote.velocity * seconds);
        bounds_ |= mote.area;
    }
}

void Effects::paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/,
                    QWidget* /*widget*/) {
    for (const Mote& mote : motes_) {
        painter->setOpacity(1 - std::pow(mote.age / mote.life, 3));
        if (mote.picture.isNull())
            painter->fillRect(mote.area.toRect(), mote.colour);
        else
            painter->drawPixmap(mote.area.topLeft(), mote.picture);
    }
}

void Effects::add(Mote mote) {
    prepareGeometryChange();
    bounds_ |= mote.area;
    motes_.push_back(std::move(mote));
}

bool Effects::hasRoomForLarge() const {
    qreal covered = 0;
    for (const Mote& mote : motes_)
        covered += mote.area.width() * mote.area.height();
    return covered < mostCoveredShare * extent_ * extent_;
}

} // namespace serpentine
