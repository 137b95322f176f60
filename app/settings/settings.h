#pragma once

#include "app/settings/choice.h"
#include "app/settings/key_bindings.h"
#include "resources/files/ini_file.h"

#include <QObject>

namespace serpentine {

/// The user's preferences. A value that is missing or damaged reads as its default.
class Settings : public QObject {
    Q_OBJECT

public:
    static constexpr int longestName = 40;

    explicit Settings(const QString& path);

    static Choice themeChoice();
    static Choice languageChoice();
    static Choice animationChoice();

    QString valueOf(const Choice& choice) const;
    void choose(const Choice& choice, const QString& value) { write(choice.key, value); }

    QString playerName() const;
    void setPlayerName(const QString& name);
    /// 1 is normal; more is faster.
    qreal animationSpeed() const;
    bool reducedMotion() const;
    void setReducedMotion(bool reduced);
    int volume() const;
    void setVolume(int percent);
    bool muted() const;
    void setMuted(bool muted);
    KeyBindings keys() const;
    void setKeys(const KeyBindings& keys);
    /// These come from the desktop, and are not stored.
    const KeyLabels& keyLabels() const { return keyLabels_; }
    void setKeyLabels(const KeyLabels& labels);

    /// Keeps the player's name, and what is not a preference, such as the window's size.
    void restoreDefaults();

    /// For what is remembered rather than chosen.
    IniFile& storage() { return storage_; }

Q_SIGNALS:
    void changed();

private:
    QString read(const QString& key) const;
    void write(const QString& key, const QVariant& value);

    IniFile storage_;
    KeyLabels keyLabels_;
};

} // namespace serpentine
