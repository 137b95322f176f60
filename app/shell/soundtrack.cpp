#include "app/shell/soundtrack.h"

#include "app/game/loop/game_loop.h"
#include "app/game/view/stage_view.h"
#include "core/session/session.h"

#include <QApplication>
#include <QWindow>

namespace serpentine {

Soundtrack::Soundtrack(const Settings& settings, SoundPlayer& sound, const Catalogue& catalogue,
                       const Navigator& navigator, GamePage& page, const GameLoop& loop)
    : sound_(sound), catalogue_(catalogue), navigator_(navigator), page_(page) {
    const auto readSettings = [this, &settings] {
        where_ = settings.valueOf(Settings::musicChoice());
        follow();
    };
    readSettings();
    sampling_.setSingleShot(true);
    connect(&settings, &Settings::changed, this, readSettings);
    connect(&sampling_, &QTimer::timeout, this, &Soundtrack::follow);

    connect(&loop, &GameLoop::advanced, this, &Soundtrack::follow);
    connect(qApp, &QApplication::focusWindowChanged, this, &Soundtrack::follow,
            Qt::QueuedConnection);
}

void Soundtrack::sample() {
    sampling_.start(std::chrono::seconds(4));
    follow();
}

std::optional<Music> Soundtrack::due() const {
    if (!QApplication::activeWindow())
        return std::nullopt;
    if (sampling_.isActive())
        return Music{Tune::Sparkling};
    const Screen screen = navigator_.current();
    const bool everywhere = where_ == u"everywhere";
    if (const Stage* stage = page_.view().stage(); stage && isLive(screen)) {
        const Tune tune = catalogue_.tuneOf(stage->session().setup());
        if (everywhere || (where_ == u"zen" && tune == Tune::Calm))
            return Music{tune, page_.isUrgent(), stage->levelsClimbed()};
    } else if (everywhere && !navigator_.holdsGame() && screen != Screen::Editor &&
               screen != Screen::Replay) {
        return Music{Tune::Calm};
    }
    return std::nullopt;
}

void Soundtrack::follow() {
    sound_.setMusic(due());
}

} // namespace serpentine
