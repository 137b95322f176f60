#include "app/games/gems/ambience/vine.h"

#include "resources/art/ambience/garden_art.h"

#include <span>

namespace serpentine {

namespace {

/// They grow to the left and to the right in turn.
constexpr int sprigCount = 32;
/// How many moves the flowers come after their sprig.
constexpr int movesToFlower = 2;
// In cells.
constexpr qreal vineLeafLength = 0.25;
constexpr qreal vineReach = 0.32;
constexpr qreal blossomRadius = 0.19;

} // namespace

void Vine::layOut(const QRectF& frame, qreal cellSize, qreal pixelRatio) {
    frame_ = frame;
    cellSize_ = cellSize;
    pixelRatio_ = pixelRatio;
    sprigs_.clear();
    blossoms_.clear();
}

QPointF Vine::pointOn(int sprig, qreal along) const {
    const qreal corner = 0.22 * cellSize_;
    const QSizeF straight = frame_.size() - 2 * QSizeF(corner, corner);
    const qreal bend = M_PI_2 * corner;
    const int before = sprig / 2;
    qreal left =
        (before + along) * 2 / sprigCount * (straight.width() + straight.height() + 2 * bend);
    const auto go = [&left](qreal most) {
        const qreal gone = std::min(left, most);
        left -= gone;
        return gone;
    };
    // The centre of the corners' circle runs round a rectangle, and the vine winds at its rim.
    QPointF centre(go(straight.width() / 2), straight.height() / 2);
    qreal turns = 0.5 - go(bend) / bend / 4;
    centre.ry() -= go(straight.height());
    turns -= go(bend) / bend / 4;
    centre.rx() -= left;
    const qreal side = sprig % 2 == 0 ? 1 : -1;
    const QPointF point =
        centre + polar(corner + side * 0.05 * cellSize_ * qSin(2 * M_PI * along), turns);
    return frame_.center() + QPointF(side * point.x(), point.y());
}

QPolygonF Vine::stemOf(int sprig) const {
    constexpr int steps = 24;
    QPolygonF stem;
    // It overlaps the next a little, or a hairline would show between them.
    for (int step = 0; step <= steps; ++step)
        stem << pointOn(sprig, 1.01 * step / steps);
    return stem;
}

QRectF Vine::boundsOf(int sprig) const {
    return QRectF(pointOn(sprig, 0), pointOn(sprig, 1)).normalized() +
           (QMarginsF() + vineReach * cellSize_);
}

QRegion Vine::growTo(qreal moves) {
    const auto [from, to] = std::minmax({std::exchange(moves_, moves), moves});
    QRegion changed;
    for (int move = std::max(qFloor(from), qCeil(to) - sprigCount); move < to && from < to; ++move)
        for (const int sprig : {move, move + sprigCount - movesToFlower})
            changed += boundsOf(sprig % sprigCount).toAlignedRect();
    return changed;
}

void Vine::paint(QPainter& painter, const QRectF& exposed) {
    const QMarginsF reach = QMarginsF() + vineReach * cellSize_;
    if (!exposed.intersects(frame_ + reach) || (frame_ - reach).contains(exposed))
        return;
    const auto begun = static_cast<std::size_t>(std::min(qCeil(moves_), sprigCount));
    while (sprigs_.size() < begun)
        sprigs_.push_back({boundsOf(static_cast<int>(sprigs_.size()))});
    std::vector<int> inView;
    for (int index = 0; Sprig& sprig : std::span(sprigs_).first(begun)) {
        if (exposed.intersects(sprig.bounds)) {
            const qreal share = std::min(moves_ - index, 1.0);
            if (std::exchange(sprig.bakedAt, share) != share)
                sprig.sprite = Sprite::baked(sprig.bounds, pixelRatio_, [&](QPainter& to) {
                    paintSprig(to, stemOf(index), vineLeafLength * cellSize_, share, index);
                });
            sprig.sprite.draw(painter, {});
            inView.push_back(index);
        }
        ++index;
    }
    for (const int sprig : inView)
        paintFlowers(painter, sprig);
}

/// The large flower of one season gives way to that of the next, and a small one stays beside it.
void Vine::paintFlowers(QPainter& painter, int sprig) {
    const qreal age = moves_ - sprig - movesToFlower;
    if (age <= 0)
        return;
    const int season = qFloor(age / sprigCount);
    const qreal open = qSin(M_PI_2 * std::min(age - season * sprigCount, 1.0));
    Random random(static_cast<std::uint64_t>(sprig));
    const qreal along = 0.25 + 0.2 * randomShare(random);
    const QPointF large = pointOn(sprig, along).toPoint();
    const QPointF little = pointOn(sprig, along + 0.36).toPoint();
    if (season > 1)
        blossom(season - 2, false).draw(painter, little, 1 - open);
    if (season > 0) {
        blossom(season - 1, false).draw(painter, little, open);
        blossom(season - 1, true).draw(painter, large, 1 - open);
    }
    blossom(season, true).draw(painter, large, open);
}

const Sprite& Vine::blossom(int season, bool isLarge) {
    const Tone& tone = blossomTone(season);
    Sprite& sprite = blossoms_[{tone.body.rgb(), isLarge}];
    const qreal radius = (isLarge ? 1 : 0.68) * blossomRadius * cellSize_;
    if (sprite.isNull())
        sprite = Sprite::baked(QRectF() + (QMarginsF() + radius), pixelRatio_,
                               [&](QPainter& painter) { paintBlossom(painter, radius, tone); });
    return sprite;
}

} // namespace serpentine
