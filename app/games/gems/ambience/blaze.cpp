#include "app/games/gems/ambience/blaze.h"

#include "resources/art/shine.h"

#include <qdrawutil.h>

namespace serpentine {

namespace {

constexpr qreal catchingSeconds = 0.5;
constexpr int flamePoses = 18;
constexpr qreal flamePosesASecond = 24;
/// In cells.
constexpr qreal firelightReach = 1;
constexpr qreal flameReach = 0.85;

} // namespace

void Blaze::layOut(const Surroundings& surroundings) {
    theme_ = surroundings.theme;
    frame_ = frameAround(geometry_, surroundings).toRect();
    frameWidth_ = surroundings.frameWidth();
    dropPictures();
}

void Blaze::dropPictures() {
    tongues_.clear();
    flames_.clear();
    ember_ = {};
    light_ = core_ = {};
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
    if (heat_ != before || isStill_ != wasStill)
        return band(firelightReach, firelightReach);
    return pose() != last ? band(flameReach, firelightReach) : QRegion();
}

QRegion Blaze::band(qreal outwards, qreal inwards) const {
    return QRegion(frame_ + (QMargins() + qCeil(outwards * geometry_.cellSize))) -
           (frame_ - (QMargins() + qCeil(inwards * geometry_.cellSize)));
}

const Sprite& Blaze::spriteOf(const Tongue& tongue, int layer) {
    const int now = (pose() + tongue.firstPose) % flamePoses;
    Sprite& sprite = flames_[{tongue.side, tongue.isTall, now, layer}];
    if (sprite.isNull()) {
        // There is little room over the board, and its sides must not hide the gems.
        static constexpr std::array heights{0.32, 0.7, 0.7, 0.66};
        static constexpr std::array leans{0.0, -0.6, 0.6, 0.0};
        const auto side = static_cast<std::size_t>(tongue.side);
        const Flame flame{heights.at(side) * (tongue.isTall ? 1.4 : 1) * geometry_.cellSize,
                          leans.at(side), 1.0 * now / flamePoses};
        sprite = Sprite::baked(flame.boundsOf(layer), geometry_.pixelRatio,
                               [&](QPainter& painter) { flame.paint(painter, layer, theme_); });
    }
    return sprite;
}

void Blaze::paint(QPainter& painter, const QRectF& exposed) {
    if (heat_ == 0)
        return;
    const int reach = qFloor(firelightReach * geometry_.cellSize);
    if (light_.isNull()) {
        light_ = firelightPicture(reach, frameWidth_, geometry_.pixelRatio, theme_);
        placeTongues();
    }
    painter.save();
    painter.setOpacity(heat_);
    qDrawBorderPixmap(&painter, frame_ + (QMargins() + reach), QMargins() + 2 * reach, light_);
    painter.setOpacity(isStill_ ? heat_ : 1);
    const QRectF inView = exposed + (QMarginsF() + 1.3 * geometry_.cellSize);
    for (int layer = 0; layer < Flame::layers; ++layer) {
        for (const Tongue& tongue : tongues_) {
            const qreal up = (frame_.bottom() - tongue.foot.y()) / frame_.height();
            const qreal grown =
                isStill_ || heat_ == 1 ? 1 : std::clamp(2 * heat_ - qAbs(up), 0.0, 1.0);
            if (grown > 0 && inView.contains(tongue.foot))
                spriteOf(tongue, layer).draw(painter, tongue.foot, grown);
        }
    }
    if (!theme_.isHighContrast())
        paintCore(painter);
    if (!isStill_)
        paintEmbers(painter);
    painter.restore();
}

/// A white-hot line, which joins the feet of the flames.
void Blaze::paintCore(QPainter& painter) {
    const int reach = qCeil(frameWidth_);
    if (core_.isNull())
        core_ = hotLinePicture(reach, frameWidth_, geometry_.pixelRatio);
    painter.setOpacity(heat_ * heat_);
    qDrawBorderPixmap(&painter, frame_ + (QMargins() + reach), QMargins() + 3 * reach, core_);
}

void Blaze::paintEmbers(QPainter& painter) {
    const qreal cell = geometry_.cellSize;
    if (ember_.isNull())
        ember_ =
            Sprite::baked(QRectF(-cell, -cell, 2 * cell, 2 * cell) - (QMarginsF() + 0.88 * cell),
                          geometry_.pixelRatio, [&](QPainter& to) {
                              paintGlow(to, {}, 0.12 * cell, 0xff8a1c, theme_);
                              paintGlint(to, {}, 0.07 * cell, 0xfff4b8);
                          });
    Random random(2);
    for (int ember = 0; ember < 36; ++ember) {
        const qreal flights =
            pose() / flamePosesASecond * (0.5 + 0.4 * randomShare(random)) + randomShare(random);
        const qreal age = flights - std::floor(flights);
        const qreal start = std::fmod(randomShare(random) + 0.382 * std::floor(flights), 1);
        const qreal out = (0.3 + 0.32 * age + 0.08 * qSin(9 * age + ember)) * cell;
        painter.setOpacity(heat_ * std::min(2 * qSin(M_PI * age), 1.0));
        ember_.draw(painter,
                    {ember % 2 == 0 ? frame_.left() - out : frame_.right() + out,
                     frame_.bottom() - start * (frame_.height() - 1.6 * cell) - 2.2 * age * cell});
    }
}

} // namespace serpentine
