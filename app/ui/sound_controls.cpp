#include "app/ui/sound_controls.h"

#include <QGridLayout>
#include <QSlider>

namespace serpentine {

namespace {

constexpr auto lastMusicKey = "window/lastMusic";
constexpr auto lastVolumeKey = "window/lastVolume";

struct Switch {
    QString name;
    QString text;
    Symbol on;
    Symbol off;
    std::function<bool()> isOn;
    std::function<void(bool)> setOn;
};

Button* makeSwitch(const Switch& what, Settings& settings, QWidget* parent) {
    Button* button = Button::round(what.name, what.text, what.on, parent);
    button->setCheckable(true);
    const auto follow = [what, button, &settings] {
        const bool on = !settings.muted() && what.isOn();
        button->setChecked(on);
        button->setSymbol(on ? what.on : what.off);
        button->setTone(on ? tones::blue : tones::slate);
    };
    follow();
    QObject::connect(&settings, &Settings::changed, button, follow);
    QObject::connect(button, &Button::clicked, &settings, [what, &settings](bool on) {
        what.setOn(on);
        if (on)
            settings.setMuted(false);
    });
    return button;
}

QSlider* makeVolumeSlider(const QString& name, const QString& text) {
    auto* slider = new QSlider(Qt::Horizontal);
    slider->setObjectName(name);
    slider->setAccessibleName(text);
    slider->setRange(0, 100);
    slider->setSingleStep(5);

    slider->setTracking(false);
    slider->setMinimumHeight(touchTarget);
    return slider;
}

} // namespace

Button* SoundSwitches::music(Settings& settings, bool isCalm, QWidget* parent) {
    const auto isOn = [&settings, isCalm] {
        const QString where = settings.valueOf(Settings::musicChoice());
        return where == u"everywhere" || (isCalm && where == u"zen");
    };
    const auto setOn = [&settings, isCalm](bool on) {
        const bool wasOnlyZen = isCalm && settings.storage().value(lastMusicKey) == "zen";
        if (!on)
            settings.storage().change({{lastMusicKey, settings.valueOf(Settings::musicChoice())}});
        settings.choose(Settings::musicChoice(), on ? (wasOnlyZen ? "zen" : "everywhere") : "off");
    };
    return makeSwitch({"music", tr("Music"), Symbol::Music, Symbol::MusicOff, isOn, setOn},
                      settings, parent);
}

// Off is a volume of 0, which leaves the music playing.
Button* SoundSwitches::effects(Settings& settings, QWidget* parent) {
    const auto setOn = [&settings](bool on) {
        constexpr int fallback = 80;
        if (!on) {
            settings.storage().change({{lastVolumeKey, QString::number(settings.volume())}});
            settings.setVolume(0);
        } else if (settings.volume() == 0) {
            const int last = settings.storage().value(lastVolumeKey).toInt();
            settings.setVolume(last > 0 ? last : fallback);
        }
    };
    return makeSwitch({"sound", tr("Sound"), Symbol::Sound, Symbol::SoundOff,
                       [&settings] { return settings.volume() > 0; }, setOn},
                      settings, parent);
}

SoundControls::SoundControls(Settings& settings, bool isCalm) {
    QSlider* volume = makeVolumeSlider("volume", tr("Sound volume"));
    QSlider* musicVolume = makeVolumeSlider("musicVolume", tr("Music volume"));
    Button* effects = SoundSwitches::effects(settings);
    Button* music = SoundSwitches::music(settings, isCalm);
    // A slider stands at 0 while its switch is off, and moving it switches it on.
    const auto follow = [=, &settings] {
        const std::array blockers{QSignalBlocker(volume), QSignalBlocker(musicVolume)};
        volume->setValue(effects->isChecked() ? settings.volume() : 0);
        musicVolume->setValue(music->isChecked() ? settings.musicVolume() : 0);
    };
    follow();
    connect(&settings, &Settings::changed, this, follow);
    connect(volume, &QSlider::valueChanged, this, [this, &settings](int percent) {
        settings.setVolume(percent);
        settings.setMuted(false);
        Q_EMIT volumeChosen();
    });
    connect(musicVolume, &QSlider::valueChanged, this, [this, music, &settings](int percent) {
        settings.setMusicVolume(percent);
        if (!music->isChecked())
            music->click();
        Q_EMIT musicVolumeChosen();
    });
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(0);
    grid->addWidget(effects, 0, 0);
    grid->addWidget(volume, 0, 1);
    grid->addWidget(music, 1, 0);
    grid->addWidget(musicVolume, 1, 1);
}

void SoundControls::resizeEvent(QResizeEvent* /*event*/) {
    const int side = std::max(height() * 4 / 9, touchTarget + 3);
    for (QPushButton* button : findChildren<QPushButton*>())
        button->setFixedSize(side * 16 / 17, side);
}

} // namespace serpentine
