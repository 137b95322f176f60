#pragma once

#include "app/data/players/roster.h"
#include "app/input/key_bindings.h"
#include "app/input/pad_button.h"
#include "app/settings/choice.h"
#include "resources/files/ini_file.h"

#include <QObject>

namespace serpentine {

/// The user's preferences. A value that is missing or damaged reads as its default.
class Settings : public QObject {
    Q_OBJECT

public:
    /// The roster must outlive it.
    explicit Settings(Roster& roster);

    static Choice themeChoice();
    static Choice languageChoice();
    /// The language that was chosen there, without opening anything else.
    static QString languageIn(const UserFolders& folders);
    static Choice animationChoice();
    static Choice musicChoice();

    QString valueOf(const Choice& choice) const;
    void choose(const Choice& choice, const QString& value);
    Roster& roster() const { return roster_; }

    /// 1 is normal; more is faster.
    qreal animationSpeed() const;
    /// What the desktop asks for, until the player chooses.
    bool reducedMotion() const;
    void setReducedMotion(bool reduced);
    void setDesktopReducesMotion(bool reduces);
    int volume() const;
    void setVolume(int percent);
    int musicVolume() const;
    void setMusicVolume(int percent);
    bool muted() const;
    void setMuted(bool muted);
    KeyBindings keys() const;
    void setKeys(const KeyBindings& keys);
    /// Key labels come from the desktop, and are not stored.
    const KeyLabels& keyLabels() const { return keyLabels_; }
    void setKeyLabels(const KeyLabels& labels);
    /// Empty unless a game pad was used last. Not stored either.
    const PadLabels& padLabels() const { return padLabels_; }
    void setPadLabels(const PadLabels& labels);
    /// Whether a finger has touched the screen since the program started.
    bool hasSeenTouch() const { return hasSeenTouch_; }
    void noteTouch();

    /// Keeps other players' choices, and what is not a preference, such as the window's size.
    void restoreDefaults();

    /// Reads the file again, for example after a backup has been restored.
    void reload();

    /// The settings file, for state that is remembered but is not a preference.
    IniFile& storage() { return storage_; }

Q_SIGNALS:
    void changed();

private:
    void noteEasyStart();
    QString read(const QString& key) const;
    int percentage(const QString& key, int standard) const;
    void write(const QString& key, const QVariant& value);

    Roster& roster_;
    IniFile storage_;
    bool startedEasy_ = false;
    bool desktopReducesMotion_ = false;
    bool hasSeenTouch_ = false;
    KeyLabels keyLabels_;
    PadLabels padLabels_;
};

} // namespace serpentine
