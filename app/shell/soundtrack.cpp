#include "app/shell/soundtrack.h"

#include "app/play/stage_view.h"

#include <QApplication>

namespace serpentine {

Soundtrack::Soundtrack(const ShellContext& shell) : shell_(shell) {
    const auto readSettings = [this] {
        where_ = shell_.profile.settings.valueOf(Settings::musicChoice());
        follow();
    };
    readSettings();
    sampling_.setSingleShot(true);
    connect(&shell.profile.settings, &Settings::changed, this, readSettings);
    connect(&sampling_, &QTimer::timeout, this, &Soundtrack::follow);
    connect(&shell.flow, &ScreenFlow::entered, this, &Soundtrack::follow);
    connect(&shell.loop, &GameLoop::advanced, this, &Soundtrack::follow);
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
    const Screen screen = shell_.flow.current();
    const bool everywhere = where_ == u"everywhere";
    if (const Stage* stage = shell_.page.view().stage(); stage && screen == Screen::Playing) {
        if (everywhere || (where_ == u"zen" && stage->tune() == Tune::Calm))
            return Music{stage->tune(), shell_.page.isUrgent()};
    } else if (everywhere && !shell_.flow.holdsGame() && screen != Screen::Editor &&
               screen != Screen::Replay) {
        return Music{Tune::Calm};
    }
    return std::nullopt;
}

void Soundtrack::follow() {
    shell_.profile.sound.setMusic(due());
}

} // namespace serpentine
