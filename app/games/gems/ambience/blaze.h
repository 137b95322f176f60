#pragma once

#include "app/games/gems/ambience/gems_ambience.h"
#include "resources/art/ambience/flames.h"
#include "resources/art/ambience/sprite.h"

#include <map>
#include <vector>

namespace serpentine {

/// The fire around a board that is ablaze. It catches at the foot of the frame, and runs up both
/// sides. It keeps no pictures while it is out.
class Blaze final : public Ambience {
public:
    Blaze(const gems::GemsSession& session, const BoardGeometry& geometry)
        : session_(session), geometry_(geometry), heat_(isAblaze(session) ? 1 : 0) {}

    void layOut(const Surroundings& surroundings) override;
    QRegion advance(qreal seconds, bool reducedMotion) override;
    /// A steady fire asks for none: it moves with the game, and stands still in a paused replay.
    bool needsFrames() const override { return heat_ != (isAblaze(session_) ? 1 : 0); }
    void paint(QPainter& painter, const QRectF& exposed) override;

private:
    enum class Side : std::uint8_t { Top, Left, Right, Bottom };

    struct Tongue {
        QPointF foot;
        Side side = Side::Bottom;
        bool isTall = false;
        int firstPose = 0;
    };

    void placeTongues();
    const Sprite& spriteOf(const Tongue& tongue, int layer);
    void paintCore(QPainter& painter);
    void paintEmbers(QPainter& painter);
    /// The band along the frame that reaches this many cells outwards and inwards.
    QRegion band(qreal outwards, qreal inwards) const;
    int pose() const;
    void dropPictures();

    const gems::GemsSession& session_;
    const BoardGeometry& geometry_;
    Theme theme_;
    QRect frame_;
    qreal frameWidth_ = 0;
    std::vector<Tongue> tongues_;
    /// By side, height, pose and layer.
    std::map<std::tuple<Side, bool, int, int>, Sprite> flames_;
    Sprite ember_;
    QPixmap light_;
    QPixmap core_;

    qreal heat_; ///< From 0 to 1.
    qreal time_ = 0;
    bool isStill_ = false;
};

} // namespace serpentine
