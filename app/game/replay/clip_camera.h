#pragma once

#include "app/game/catalogue/game_info.h"
#include "resources/clips/gif.h"

namespace serpentine {

/// Films a few seconds of a playback, on a stage of its own that is neither seen nor heard. Like
/// any stage, it belongs to the window's thread.
class ClipCamera {
public:
    /// The lines under the board.
    struct Caption {
        QString headline;
        QString detail;
    };

    /// The playback stands at the start of the moment.
    ClipCamera(Playback& playback, const Moment& moment, const GameInfo& game, Settings& settings,
               const Scenery& scenery, const Caption& caption);

    /// Takes one more frame. Returns false once the clip is whole.
    bool film();
    /// Roughly, from 0 to 1.
    qreal progress() const;
    const QList<Frame>& frames() const { return frames_; }

private:
    void play();
    void skipThinking();

    Playback& playback_;
    std::int64_t climax_;
    SoundPlayer silence_;
    std::unique_ptr<Stage> stage_;
    QImage background_;
    QList<Frame> frames_;
    std::chrono::milliseconds filmed_{};
    std::chrono::milliseconds sinceClimax_{};
    /// For how long the stage has had no move to show.
    std::chrono::milliseconds idle_{};
};

} // namespace serpentine
