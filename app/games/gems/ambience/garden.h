#pragma once

#include "app/games/gems/ambience/drifters.h"
#include "app/games/gems/ambience/gems_ambience.h"
#include "app/games/gems/ambience/vine.h"
#include "core/gems/rules/turn.h"

#include <QObject>

namespace serpentine {

/// What there is to watch in Zen. Each move makes a vine grow, and each match sends ripples over
/// the floor and lets something drift. Under Reduce Motion there is only the vine, and in high
/// contrast nothing.
class Garden final : public QObject, public Ambience {
public:
    Garden(const ShownStats& shown, const GemAnimator& animator, const BoardGeometry& geometry);

    void layOut(const Surroundings& surroundings) override;
    QRegion advance(qreal seconds, bool reducedMotion) override;
    bool needsFrames() const override;
    void paint(QPainter& painter, const QRectF& exposed) override;

private:
    struct Ripple {
        QPointF centre;
        qreal age = 0; ///< From 0 to 1.
    };

    void stir(const gems::Step& step);
    int movesShown() const;
    QRegion spreadRipples(qreal share);
    void paintRipple(QPainter& painter, const Ripple& ripple) const;

    const ShownStats& shown_;
    const BoardGeometry& geometry_;
    Vine vine_;
    Drifters drifters_;
    std::vector<Ripple> ripples_;
    qreal unspent_ = 0; ///< The seconds since the last step.
    bool isBare_ = false;
    bool isStill_ = false;
};

} // namespace serpentine
