#pragma once

#include "app/settings/language.h"
#include "app/settings/settings.h"
#include "resources/theme/theme.h"

#include <optional>

namespace serpentine {

/// Keeps the application's style, theme and language in step with the settings.
class Appearance : public QObject {
    Q_OBJECT

public:
    /// `language`, if not empty, holds until the user picks another.
    Appearance(Settings& settings, const QString& language);

    /// Call it when the system's colours may have changed.
    void applyTheme();
    /// The preference overrides the system palette's lightness, but not high contrast.
    void setDesktopPreference(std::optional<Theme::Kind> kind);

Q_SIGNALS:
    /// Emitted before any widget receives its LanguageChange event.
    void languageChanged();

private:
    void applyLanguage(const QString& code);
    void applyChanges();

    Settings& settings_;
    Language language_;
    QString systemFamily_;
    QString chosenLanguage_;
    QString chosenTheme_;
    std::optional<Theme::Kind> desktopPreference_;
};

} // namespace serpentine
