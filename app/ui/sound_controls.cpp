#include "app/ui/sound_controls.h"

#include <QGridLayout>
#include <QSlider>

namespace serpentine {

namespace {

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

QSlider* makeVolumeSlider(const QString& name, const QString& text, int percent) {
    auto* slider = new QSlider(Qt::Horizontal);
    slider->setObjectName(name);
    slider->setAccessibleName(text);
    slider->setRange(0, 100);
    slider->setSingleStep(5);
    slider->setValue(percent);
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
    const auto setOn = [&settings](bool on) {
        settings.choose(Settings::musicChoice(), on ? "everywhere" : "off");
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
    QSlider* volume = makeVolumeSlider("volume", tr("Sound volume"), settings.volume());
    QSlider* musicVolume =
        makeVolumeSlider("musicVolume", tr("Music volume"), settings.musicVolume());
    connect(volume, &QSlider::valueChanged, this, [this, &settings](int percent) {
        settings.setVolume(percent);
        Q_EMIT volumeChosen();
    });
    connect(musicVolume, &QSlider::valueChanged, this, [this, &settings](int percent) {
        settings.setMusicVolume(percent);
        Q_EMIT musicVolumeChosen();
    });
    connect(&settings, &Settings::changed, volume, [volume, &settings] {
        const QSignalBlocker blocker(volume);
        volume->setValue(settings.volume());
    });
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(0);
    grid->addWidget(SoundSwitches::effects(settings), 0, 0);
    grid->addWidget(volume, 0, 1);
    grid->addWidget(SoundSwitches::music(settings, isCalm), 1, 0);
    grid->addWidget(musicVolume, 1, 1);
}

void SoundControls::resizeEvent(QResizeEvent* /*event*/) {
    const int side = std::max(height() * 4 / 9, touchTarget + 3);
    for (QPushButton* button : findChildren<QPushButton*>())
        button->setFixedSize(side * 16 / 17, side);
}

} // namespace serpentine
