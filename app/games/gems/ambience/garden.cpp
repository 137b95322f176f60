#include "app/games/gems/ambience/garden.h"

#include "app/games/gems/gem_animator.h"
#include "app/games/gems/shown_stats.h"

namespace serpentine {

namespace {

/// All here is so slow that about thirty steps a second look smooth.
constexpr qreal gardenStep = 0.03;
constexpr qreal sproutSeconds = 1.4;
constexpr qreal rippleSeconds = 2.2;
constexpr std::size_t mostRipples = 2;
/// In cells.
constexpr qreal rippleReach = 2.4;

qreal rippleRadius(qreal age) {
    return rippleReach * (1 - std::pow(1 - age, 1.8));
}

} // namespace

Garden::Garden(const ShownStats& shown, const GemAnimator& animator, const BoardGeometry& geometry)
    : shown_(shown), geometry_(geometry) {
    vine_.growTo(movesShown());
    connect(&animator, &GemAnimator::stepShown, this, &Garden::stir);
}

int Garden::movesShown() const {
    return shown_.settled().movesMade();
}

void Garden::layOut(const Surroundings& surroundings) {
    const QRectF frame = frameAround(geometry_, surroundings);
    isBare_ = surroundings.theme.isHighContrast();
    vine_.layOut(frame, geometry_.cellSize, geometry_.pixelRatio);
    drifters_.layOut(surroundings, frame, geometry_.cellSize);
    ripples_.clear();
}

void Garden::stir(const gems::Step& step) {
    if (isStill_ || step.removed.empty())
        return;
    drifters_.release(std::min(static_cast<int>(step.removed.size()) + 2, 9));
    QPointF middle;
    for (const auto& [cell, piece] : step.removed)
        middle += geometry_.centreOf(cell) / static_cast<qreal>(step.removed.size());
    if (ripples_.size() < mostRipples)
        ripples_.push_back({middle});
}

QRegion Garden::advance(qreal seconds, bool reducedMotion) {
    isStill_ = reducedMotion || isBare_;
    const qreal wanted = movesShown();
    if (isStill_)
        return vine_.growTo(wanted) + drifters_.clear() + spreadRipples(1);
    unspent_ += seconds;
    if (unspent_ < gardenStep)
        return {};
    seconds = std::exchange(unspent_, 0);
    // It hurries when it is far behind, as in a fast replay.
    const qreal grown = vine_.moves();
    const qreal most = seconds / sproutSeconds * std::max(qAbs(wanted - grown), 1.0);
    return vine_.growTo(std::clamp(wanted, grown - most, grown + most)) +
           drifters_.advance(seconds) + spreadRipples(seconds / rippleSeconds);
}

QRegion Garden::spreadRipples(qreal share) {
    QRegion changed;
    for (Ripple& ripple : ripples_) {
        ripple.age = std::min(ripple.age + share, 1.0);
        const qreal reach = (rippleRadius(ripple.age) + 0.1) * geometry_.cellSize;
        changed +=
            ((QRectF(ripple.centre, QSizeF(0, 0)) + (QMarginsF() + reach)) & geometry_.bounds())
                .toAlignedRect();
    }
    std::erase_if(ripples_, [](const Ripple& ripple) { return ripple.age == 1; });
    return changed;
}

bool Garden::needsFrames() const {
    return vine_.moves() != movesShown() || !drifters_.isEmpty() || !ripples_.empty();
}

void Garden::paint(QPainter& painter, const QRectF& exposed) {
    if (isBare_)
        return;
    for (const Ripple& ripple : ripples_)
        if (exposed.intersects(geometry_.bounds()))
            paintRipple(painter, ripple);
    vine_.paint(painter, exposed);
    drifters_.paint(painter, exposed);
}

void Garden::paintRipple(QPainter& painter, const Ripple& ripple) const {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setClipRect(geometry_.bounds(), Qt::IntersectClip);
    painter.setBrush(Qt::NoBrush);
    for (int ring = 0; ring < 3; ++ring) {
        const qreal radius = (rippleRadius(ripple.age) - 0.3 * ring) * geometry_.cellSize;
        if (radius <= 0)
            break;
        // A few hairlines cost a fraction of one wide line.
        const int lines = qCeil((0.04 - 0.01 * ring) * geometry_.cellSize * geometry_.pixelRatio);
        painter.setPen(QPen(withAlpha(0x9ce8ff, (0.75 - 0.2 * ring) * (1 - ripple.age)), 0));
        for (int line = 0; line < lines; ++line) {
            const qreal inner = radius - line / geometry_.pixelRatio;
            painter.drawEllipse(ripple.centre, inner, inner);
        }
    }
    painter.restore();
}

} // namespace serpentine
