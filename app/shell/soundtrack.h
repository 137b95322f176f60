#pragma once

#include "app/game/view/game_page.h"
#include "app/screens/navigator.h"

#include <QTimer>

namespace serpentine {

/// Decides what music plays, from the settings, the screen and the game on it.
class Soundtrack : public QObject {
public:
    Soundtrack(const Settings& settings, SoundPlayer& sound, const Catalogue& catalogue,
               const Navigator& navigator, GamePage& page, const GameLoop& loop);

    /// A few seconds of music on any screen, to set its volume by.
    void sample();
    /// Call it when the screen has changed.
    void follow();

private:
    std::optional<Music> due() const;

    SoundPlayer& sound_;
    const Catalogue& catalogue_;
    const Navigator& navigator_;
    GamePage& page_;
    QString where_;
    QTimer sampling_;
};

} // namespace serpentine
