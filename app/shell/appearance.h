#pragma once

#include "app/settings/language.h"
#include "app/settings/settings.h"

namespace serpentine {

/// Keeps the application's style, theme and language in step with the settings.
class Appearance : public QObject {
public:
    /// `language`, if not empty, holds until the user picks another.
    Appearance(Settings& settings, const QString& language);

    /// Call it when the system's colours may have changed.
    void applyTheme();

private:
    void applyChanges();

    Settings& settings_;
    Language language_;
    QString chosenLanguage_;
    QString chosenTheme_;
};

} // namespace serpentine
