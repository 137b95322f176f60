#pragma once

#include "app/games/gems/ambience/gems_ambience.h"
#include "app/games/gems/ambience/tiled_frame.h"
#include "resources/art/ambience/flames.h"
#include "resources/art/ambience/sprite.h"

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
    void kindle();
    void paintEmbers(QPainter& painter, const QRectF& exposed);
    int pose() const;
    void dropPictures();

    const gems::GemsSession& session_;
    const BoardGeometry& geometry_;
    Theme theme_;
    QRect frame_;
    qreal frameWidth_ = 0;
    std::vector<Tongue> tongues_;
    /// By side, height, pose and layer. Each is baked when it is first needed.
    std::vector<Sprite> flames_;
    Sprite ember_;
    TiledFrame light_;
    TiledFrame heart_;

    qreal heat_; ///< From 0 to 1.
    qreal time_ = 0;
    bool isStill_ = false;
};

} // namespace serpentine
