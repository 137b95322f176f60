#include "app/game/replay/clip_maker.h"

#include "app/game/replay/moment_picker.h"
#include "core/session/playback.h"

namespace serpentine {
namespace {

/// How much of the progress is the filming's. The rest is the encoding's.
constexpr int filmingPercent = 40;

} // namespace

ClipMaker::ClipMaker(Order order, const Catalogue& catalogue, Settings& settings)
    : order_(std::move(order)), catalogue_(catalogue), settings_(settings) {
    connect(&shutter_, &QTimer::timeout, this, &ClipMaker::film);
    job_.start(std::bind_front(sceneFor, order_, catalogue.gameOf(order_.recording.setup).referee),
               std::bind_front(&ClipMaker::startFilming, this));
}

ClipMaker::Scene ClipMaker::sceneFor(const Order& order, const Referee& referee,
                                     const Referee::Cancelled& cancelled) {
    const auto playback = std::make_shared<Playback>(*Playback::start(order.recording));
    const QList<Moment> moments = referee.moments(playback->session(), *playback, cancelled);
    const Moment* marked =
        order.position ? momentAround(moments, *order.position) : bestOf(moments);
    if (!marked)
        playback->seekUnless(order.position.value_or(playback->length()), cancelled);
    const Moment moment = marked ? *marked : momentAt(*playback);
    playback->seekUnless(moment.from, cancelled);
    return {playback, moment};
}

void ClipMaker::startFilming(const Scene& scene) {
    playback_ = scene.playback;
    const GameInfo& game = catalogue_.gameOf(order_.recording.setup);
    const GameHeading heading = catalogue_.headingOf(playback_->session());
    camera_.emplace(*playback_, scene.moment, game, settings_, heading.scenery,
                    ClipCamera::Caption{scene.moment.text.isEmpty()
                                            ? game.title + " · " + heading.title
                                            : scene.moment.text,
                                        order_.byline});
    shutter_.start();
}

void ClipMaker::film() {
    if (camera_->film()) {
        Q_EMIT progressed(qRound(filmingPercent * camera_->progress()));
        return;
    }
    shutter_.stop();
    encode(camera_->frames());
    camera_.reset();
}

// The file is written on this thread, so that none can appear after the clip was cancelled.
void ClipMaker::encode(const QList<Frame>& frames) {
    const auto gif = std::make_shared<QByteArray>();
    job_.startPosting(
        [this, frames, gif](const auto& cancelled, const auto& post) {
            *gif = gifOf(frames, mostBytes, [&](qreal done) {
                post([this, done] {
                    Q_EMIT progressed(filmingPercent + qRound((99 - filmingPercent) * done));
                });
                return !cancelled();
            });
        },
        [this, gif] {
            Q_EMIT finished(gif->isEmpty() ? WriteResult(tr("There is not enough memory."))
                                           : writeText(order_.path, gif->toStdString()));
        });
}

} // namespace serpentine
