#include "app/platform/sdl.h"
#include "app/sound/sound_player.h"

#include <QCoreApplication>
#include <QTest>

#include <SDL.h>

using namespace serpentine;

/// Plays, waits for the device's thread to end or, given "until-started", for SDL to have started,
/// and quits. Its exit status is whether the thread was still there.
int main(int argc, char* argv[]) {
    const QCoreApplication application(argc, argv);
    const bool onceStarted = QCoreApplication::arguments().value(1) == "until-started";
    auto* wasInit = FROM_SDL(SDL_WasInit);
    SoundPlayer player;
    player.play(SoundEffect::Win);
    const auto isTime = [&] { return !player.isActive() || (onceStarted && wasInit(0) != 0); };
    if (!wasInit || !QTest::qWaitFor(isTime, 20'000))
        qFatal("SDL did not start.");
    return player.isActive() ? 1 : 0;
}
