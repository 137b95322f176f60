#pragma once

#include "app/platform/screen_saver.h"

#include <QTimer>

namespace serpentine {

class GameLoop;
class Screens;

/// Keeps the screen saver away while a game or a replay runs, since a pad and a pair of eyes do not
/// count as input. A board that has long stood still, waiting for a move, has been left.
class ScreenKeeper : public QObject {
    Q_OBJECT

public:
    ScreenKeeper(Screens& screens, const GameLoop& loop, std::unique_ptr<ScreenSaver> saver);

private:
    bool isRunning() const;
    void follow();
    void letGo();

    Screens& screens_;
    std::unique_ptr<ScreenSaver> saver_;
    QTimer untilLeft_{this};
    bool keeping_ = false;
};

} // namespace serpentine
