#pragma once

#include "app/settings/settings.h"
#include "app/ui/button.h"

namespace serpentine {

/// Round buttons that switch the music and the sound effects on and off.
struct SoundSwitches {
    Q_DECLARE_TR_FUNCTIONS(SoundSwitches)

public:
    /// `isCalm` says that the music of "Zen only" is heard on this screen.
    static Button* music(Settings& settings, bool isCalm, QWidget* parent = nullptr);
    static Button* effects(Settings& settings, QWidget* parent = nullptr);
};

/// Both switches, each beside a slider for its volume.
class SoundControls : public QWidget {
    Q_OBJECT

public:
    SoundControls(Settings& settings, bool isCalm);

Q_SIGNALS:
    /// So that the new volume can be heard.
    void volumeChosen();
    void musicVolumeChosen();

protected:
    void resizeEvent(QResizeEvent* event) override;
};

} // namespace serpentine
