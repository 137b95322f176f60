#pragma once

#include "app/game/catalogue/catalogue.h"
#include "app/game/replay/clip_camera.h"
#include "resources/files/file_writing.h"
#include "resources/jobs/background_job.h"

#include <QTimer>

namespace serpentine {

/// Saves a few seconds of a game as a looping GIF. It starts as it is made, and destroying it
/// cancels it. The window's thread films one frame at a time, and other threads do the rest.
class ClipMaker : public QObject {
    Q_OBJECT

public:
    /// Chats play a file of this size without asking.
    static constexpr qsizetype mostBytes = 2'000'000;

    struct Order {
        Recording recording; ///< It must be valid.
        /// The playback position that the clip shows. Without one, it shows the best moment.
        std::optional<std::int64_t> position;
        QString byline; ///< Who played, and their score.
        QString path;
    };

    ClipMaker(Order order, const Catalogue& catalogue, Settings& settings);

Q_SIGNALS:
    void progressed(int percent);
    void finished(const WriteResult& saved);

private:
    struct Scene {
        std::shared_ptr<Playback> playback; ///< At the start of the moment.
        Moment moment;
    };

    static Scene sceneFor(const Order& order, const Referee& referee,
                          const Referee::Cancelled& cancelled);
    void startFilming(const Scene& scene);
    void film();
    void encode(const QList<Frame>& frames);

    Order order_;
    const Catalogue& catalogue_;
    Settings& settings_;
    std::shared_ptr<Playback> playback_;
    std::optional<ClipCamera> camera_;
    QTimer shutter_;
    BackgroundJob job_;
};

} // namespace serpentine
