#include "app/games/gems/ambience/blaze.h"

#include "resources/art/shine.h"

namespace serpentine {

namespace {

constexpr qreal catchingSeconds = 0.5;
/// A low one and a tall one for each side.
constexpr std::size_t flameShapes = 8;
constexpr int flamePoses = 18;
constexpr qreal flamePosesASecond = 24;
// In cells.
constexpr qreal firelightReach = 1;
constexpr qreal flameReach = 0.8; ///< To the sides, embers and all.

constexpr qreal emberRadius = 0.12;

} // namespace

void Blaze::layOut(const Surroundings& surroundings) {
    theme_ = surroundings.theme;
    frame_ = frameAround(geometry_, surroundings).toRect();
    frameWidth_ = surroundings.frameWidth();
    dropPictures();
}

void Blaze::dropPictures() {
    tongues_.clear();
    flames_ = std::vector<Sprite>();
    ember_ = {};
    light_ = heart_ = {};
}

void Blaze::kindle() {
    const qreal cell = geometry_.cellSize;
    const qreal reach = firelightReach * cell - 1;
    light_ = TiledFrame(reach, geometry_.pixelRatio, [&](QPainter& painter, const QRectF& outline) {
        paintFirelight(painter, outline, reach, frameWidth_, theme_);
    });
    heart_ = TiledFrame(2 * frameWidth_, geometry_.pixelRatio,
                        [&](QPainter& painter, const QRectF& outline) {
                            paintHeartOfFire(painter, outline, frameWidth_, theme_);
                        });
    ember_ = Sprite::baked(QRectF() + (QMarginsF() + emberRadius * cell), geometry_.pixelRatio,
                           [&](QPainter& painter) {
                               paintGlow(painter, {}, emberRadius * cell, 0xff8a1c, theme_);
                               paintGlint(painter, {}, 0.6 * emberRadius * cell, 0xfff4b8);
                           });
    flames_.resize(flameShapes * flamePoses * Flame::layers);
    placeTongues();
}

void Blaze::placeTongues() {
    Random random(1);
    const auto line = [&](Side side, QPointF from, QPointF to, qreal cellsApart) {
        const int count = qRound(QLineF(from, to).length() / (cellsApart * geometry_.cellSize));
        for (int place = 0; place <= count; ++place)
            tongues_.push_back({(from + (to - from) * place / std::max(count, 1)).toPoint(), side,
                                random.below(5) < 2, random.between(0, flamePoses - 1)});
    };
    const QRectF frame = frame_;
    const QPointF corner(frameWidth_, 0);
    const QPointF down(0, 0.4 * geometry_.cellSize);
    line(Side::Top, frame.topLeft() + corner, frame.topRight() - corner, 0.17);
    line(Side::Left, frame.topLeft() + down, frame.bottomLeft() - down / 3, 0.36);
    line(Side::Right, frame.topRight() + down, frame.bottomRight() - down / 3, 0.36);
    // Outlines between the gems would make their shapes hard to tell.
    if (!theme_.isHighContrast())
        line(Side::Bottom, frame.bottomLeft() + corner, frame.bottomRight() - corner, 0.3);
}

int Blaze::pose() const {
    return static_cast<int>(time_ * flamePosesASecond);
}

QRegion Blaze::advance(qreal seconds, bool reducedMotion) {
    const qreal change = (isAblaze(session_) ? seconds : -seconds) / catchingSeconds;
    const qreal before = std::exchange(heat_, std::clamp(heat_ + change, 0.0, 1.0));
    const bool wasStill = std::exchange(isStill_, reducedMotion || theme_.isHighContrast());
    if (heat_ == 0 && before == 0)
        return {};
    if (heat_ == 0)
        dropPictures();
    const int last = pose();
    time_ += isStill_ ? 0 : seconds;
    const bool isSteady = heat_ == before && isStill_ == wasStill;
    if (isSteady && pose() == last)
        return {};
    const QMargins reach =
        QMargins() + qCeil((isSteady ? flameReach : firelightReach) * geometry_.cellSize);
    return QRegion(frame_ + reach) - (frame_ - reach);
}

const Sprite& Blaze::spriteOf(const Tongue& tongue, int layer) {
    const int now = (pose() + tongue.firstPose) % flamePoses;
    const int shape = 2 * static_cast<int>(tongue.side) + (tongue.isTall ? 1 : 0);
    const int index = (shape * flamePoses + now) * Flame::layers + layer;
    Sprite& sprite = flames_.at(static_cast<std::size_t>(index));
    if (sprite.isNull()) {
        // There is little room over the board, and its sides must not hide the gems.
        static constexpr std::array heights{0.32, 0.7, 0.7, 0.66};
        static constexpr std::array leans{0.0, -0.54, 0.54, 0.0};
        const auto side = static_cast<std::size_t>(tongue.side);
        const Flame flame{heights.at(side) * (tongue.isTall ? 1.35 : 1) * geometry_.cellSize,
                          leans.at(side), 1.0 * now / flamePoses};
        sprite = Sprite::baked(flame.boundsOf(layer), geometry_.pixelRatio,
                               [&](QPainter& painter) { flame.paint(painter, layer, theme_); });
    }
    return sprite;
}

void Blaze::paint(QPainter& painter, const QRectF& exposed) {
    if (heat_ == 0)
        return;
    if (light_.isNull())
        kindle();
    painter.save();
    painter.setOpacity(heat_);
    light_.draw(painter, frame_, exposed);
    // A still fire fades in and out, and a living one grows and sinks.
    painter.setOpacity(isStill_ ? heat_ : 1);
    for (int layer = 0; layer < Flame::layers; ++layer) {
        for (const Tongue& tongue : tongues_) {
            const qreal up = (frame_.bottom() - tongue.foot.y()) / frame_.height();
            const qreal grown = isStill_ ? 1 : std::clamp(2 * heat_ - qAbs(up), 0.0, 1.0);
            if (grown == 0)
                continue;
            if (const Sprite& sprite = spriteOf(tongue, layer);
                exposed.intersects(sprite.bounds.translated(tongue.foot)))
                sprite.draw(painter, tongue.foot, grown);
        }
    }
    painter.setOpacity(heat_ * heat_);
    heart_.draw(painter, frame_, exposed);
    if (!isStill_)
        paintEmbers(painter, exposed);
    painter.restore();
}

void Blaze::paintEmbers(QPainter& painter, const QRectF& exposed) {
    const qreal cell = geometry_.cellSize;
    Random random(2);
    for (int ember = 0; ember < 36; ++ember) {
        const qreal flights =
            pose() / flamePosesASecond * (0.5 + 0.4 * randomShare(random)) + randomShare(random);
        const qreal age = flights - std::floor(flights);
        const qreal start = std::fmod(randomShare(random) + 0.382 * std::floor(flights), 1);
        const qreal out = (0.28 + 0.28 * age + 0.08 * qSin(9 * age + ember)) * cell;
        const QPointF place(ember % 2 == 0 ? frame_.left() - out : frame_.right() + out,
                            frame_.bottom() - start * (frame_.height() - 1.6 * cell) -
                                2.2 * age * cell);
        if (exposed.intersects(ember_.bounds.translated(place))) {
            painter.setOpacity(heat_ * std::min(2 * qSin(M_PI * age), 1.0));
            ember_.draw(painter, place);
        }
    }
}

} // namespace serpentine
