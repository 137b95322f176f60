#include "app/game/replay/clip_camera.h"

#include "app/game/loop/game_runner.h"
#include "app/game/replay/played_game.h"
#include "core/session/playback.h"
#include "resources/art/logo.h"
#include "resources/theme/lettering.h"

#include <QPainter>

using namespace std::chrono_literals;

namespace serpentine {
namespace {

constexpr auto frameLength = 50ms;
/// No move begins later than this.
constexpr auto usualClip = 4s;
constexpr auto longestClip = 8s;
/// What a stage that has shown its move is given, for the sparks to fade.
constexpr auto afterglow = 600ms;
constexpr auto lastFrameLength = 1s;

constexpr int clipMargin = 8;
constexpr int clipCaption = 56;
/// It is flat, since scenery would take the colours that the pieces need.
constexpr QColor clipBacking = backings::night.bottom;

QSize stageSizeFor(qreal aspect) {
    return QSizeF(std::clamp(aspect, 0.8, 1.5), 1).scaled(496, 400, Qt::KeepAspectRatio).toSize();
}

QImage backgroundFor(QSize stage, const ClipCamera::Caption& caption) {
    const Theme theme = Theme::of(Theme::Kind::Dark);
    QImage image(stage + QSize(2 * clipMargin, clipMargin + clipCaption), QImage::Format_RGB888);
    image.fill(clipBacking);
    QPainter painter(&image);
    const QRectF top(2 * clipMargin, clipMargin + stage.height() + 2,
                     stage.width() - 2 * clipMargin, 28);
    const QRectF logo(top.right() - 92, top.top() + 13, 92, 23);
    const QRectF headline(top.topLeft(), QPointF(logo.left() - clipMargin, top.bottom()));
    drawLettering(painter, headline, caption.headline,
                  {heavyFont(20), theme.gold, Qt::transparent, Qt::AlignLeft});
    drawLettering(painter, {headline.bottomLeft(), QSizeF(headline.width(), 18)}, caption.detail,
                  {textFont(15), Qt::white, Qt::transparent, Qt::AlignLeft});
    paintLogo(painter, logo, theme);
    return image;
}

} // namespace

ClipCamera::ClipCamera(Playback& playback, const Moment& moment, const GameInfo& game,
                       Settings& settings, const Scenery& scenery, const Caption& caption)
    : playback_(playback), climax_(moment.at) {
    silence_.setMuted(true);
    stage_ = game.makeStage(playback.session(), nullptr,
                            contextForWatching(playback.recording(), settings, silence_));
    const QSize size = stageSizeFor(stage_->aspect());
    stage_->arrange({.size = size,
                     .scenery = scenery,
                     .paintBehind = [](QPainter& painter,
                                       const QRectF& area) { painter.fillRect(area, clipBacking); },
                     .page = QRectF({}, size)});
    background_ = backgroundFor(size, caption);
    playback.driver().glide(playback.session().tickLength());
}

bool ClipCamera::film() {
    play();
    // Pictures are drawn fastest, and alike in every frame, in the format of the screen.
    QImage picture = background_.convertToFormat(QImage::Format_RGB32);
    {
        QPainter painter(&picture);
        stage_->render(&painter, stage_->sceneRect().translated(clipMargin, clipMargin));
    }
    filmed_ += frameLength;

    const bool isSettled = playback_.session().traits().realTime
                               ? sinceClimax_ >= 2 * afterglow
                               : sinceClimax_ > 0s && idle_ >= afterglow;
    const bool isWhole =
        filmed_ >= longestClip || (isSettled && (filmed_ >= usualClip || playback_.atEnd()));
    frames_.append({std::move(picture).convertToFormat(QImage::Format_RGB888),
                    isWhole ? lastFrameLength : frameLength});
    return !isWhole;
}

qreal ClipCamera::progress() const {
    return std::min(inSeconds(filmed_) / inSeconds(usualClip + 1s), 1.0);
}

void ClipCamera::play() {
    const bool realTime = playback_.session().traits().realTime;
    // The clip ends with its round, and starts no move that it has no time to show.
    const auto holdsInputs = [&] {
        if (playback_.position() >= climax_ &&
            (realTime ? playback_.session().phase() == Session::Phase::RoundOver
                      : filmed_ >= usualClip))
            return true;
        return stage_->isBusy() || (!realTime && filmed_ < afterglow);
    };
    if (!realTime && idle_ >= afterglow && !holdsInputs())
        skipThinking();
    playback_.play(frameLength, {}, holdsInputs);
    stage_->animate(inSeconds(frameLength), playback_.driver().tickShare());
    idle_ = stage_->isBusy() ? 0ms : idle_ + frameLength;
    if (playback_.position() >= climax_ || playback_.atEnd())
        sinceClimax_ += frameLength;
}

/// A player may think for minutes, and a clip of that would be a still picture.
void ClipCamera::skipThinking() {
    constexpr int mostTicksInAFrame = 10'000;
    for (int tick = 0; tick < mostTicksInAFrame && !playback_.nextIsInput() && !stage_->isBusy();
         ++tick)
        if (!playback_.advance())
            break;
}

} // namespace serpentine
