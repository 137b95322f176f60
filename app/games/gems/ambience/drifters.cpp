#include "app/games/gems/ambience/drifters.h"

#include "resources/art/ambience/garden_art.h"

namespace serpentine {

namespace {

constexpr std::size_t mostDrifters = 22;
constexpr qreal driftSeconds = 6;
constexpr qreal driftFade = 1.2;
constexpr int drifterPoses = 36;

} // namespace

void Drifters::layOut(const Surroundings& surroundings, const QRectF& frame, qreal cellSize) {
    page_ = surroundings.page;
    frame_ = frame;
    cellSize_ = cellSize;
    pixelRatio_ = surroundings.pixelRatio;
    isDay_ = surroundings.theme.isLight();
    drifters_.clear();
    sprites_.clear();
}

void Drifters::release(int count) {
    const auto between = [this](qreal low, qreal high) {
        return std::lerp(low, high, randomShare(random_));
    };
    for (; count > 0 && drifters_.size() < mostDrifters; --count) {
        const bool flies = random_.below(isDay_ ? 4 : 2) == 0;
        const Kind kind = !flies ? Kind::Petal : isDay_ ? Kind::Butterfly : Kind::Firefly;
        // On the left, the panel hides the upper half.
        const bool isLeft = random_.below(2) == 0;
        const QRectF side = isLeft ? QRectF(page_.topLeft(), frame_.bottomLeft())
                                   : QRectF(frame_.topRight(), page_.bottomRight());
        const qreal x = side.left() + between(0.12, 0.88) * side.width();
        const qreal down =
            flies ? between(isLeft ? 0.72 : 0.4, 0.95) : between(isLeft ? 0.5 : 0.1, 0.65);
        const QPointF velocity(between(-0.08, 0.08),
                               flies ? -between(0.12, 0.3) : between(0.35, 0.55));
        drifters_.push_back({kind,
                             {x, page_.top() + down * page_.height()},
                             velocity * cellSize_,
                             between(0, 60),
                             -between(0, 0.8)});
    }
}

QPointF Drifters::placeOf(const Drifter& drifter) const {
    const qreal time = drifter.age + drifter.offset;
    const QPointF sway(0.26 * qSin(1.1 * time), drifter.kind == Kind::Petal
                                                    ? 0.05 * qCos(2.2 * time)
                                                    : 0.14 * qSin(1.7 * time));
    return drifter.start + drifter.velocity * drifter.age + sway * cellSize_;
}

qreal Drifters::radiusOf(Kind kind) const {
    return (kind == Kind::Petal ? 0.14 : 0.26) * cellSize_;
}

QRegion Drifters::covered() const {
    QRegion region;
    for (const Drifter& drifter : drifters_)
        if (drifter.age > 0)
            region +=
                (QRectF(drifter.place, QSizeF(0, 0)) + (QMarginsF() + radiusOf(drifter.kind) + 3))
                    .toRect();
    return region;
}

QRegion Drifters::advance(qreal seconds) {
    const QRegion before = covered();
    for (Drifter& drifter : drifters_) {
        drifter.age += seconds;
        drifter.place = placeOf(drifter);
    }
    std::erase_if(drifters_, [](const Drifter& drifter) { return drifter.age >= driftSeconds; });
    return before + covered();
}

QRegion Drifters::clear() {
    const QRegion before = covered();
    drifters_.clear();
    return before;
}

const Sprite& Drifters::spriteOf(const Drifter& drifter) {
    static constexpr std::array roundsASecond{0.35, 0.0, 1.8};
    const qreal rounds =
        (drifter.age + drifter.offset) * roundsASecond.at(static_cast<std::size_t>(drifter.kind));
    const int pose = static_cast<int>(rounds * drifterPoses) % drifterPoses;
    Sprite& sprite = sprites_[{drifter.kind, pose}];
    if (!sprite.isNull())
        return sprite;
    const qreal radius = radiusOf(drifter.kind);
    const qreal phase = 1.0 * pose / drifterPoses;
    sprite = Sprite::baked(QRectF() + (QMarginsF() + radius), pixelRatio_, [&](QPainter& painter) {
        switch (drifter.kind) {
        case Kind::Petal: return paintPetal(painter, radius, phase);
        case Kind::Firefly: return paintFirefly(painter, radius);
        case Kind::Butterfly: return paintButterfly(painter, radius, phase);
        }
    });
    return sprite;
}

void Drifters::paint(QPainter& painter, const QRectF& exposed) {
    const QRectF inView = exposed + (QMarginsF() + cellSize_ / 3);
    for (const Drifter& drifter : drifters_) {
        if (drifter.age <= 0 || !inView.contains(drifter.place))
            continue;
        const qreal glow = drifter.kind == Kind::Firefly
                               ? 0.8 + 0.2 * qSin(2.4 * (drifter.age + drifter.offset))
                               : 1;
        painter.setOpacity(glow * std::min({drifter.age, driftSeconds - drifter.age, driftFade}) /
                           driftFade);
        spriteOf(drifter).draw(painter, drifter.place);
    }
    painter.setOpacity(1);
}

} // namespace serpentine
