#include "app/shell/appearance.h"

#include "resources/files/words/locales.h"
#include "resources/speech/combo_box_accessibility.h"
#include "resources/theme/faces.h"
#include "resources/theme/kit_style.h"
#include "resources/theme/theme.h"

#include <QApplication>
#include <QFontInfo>
#include <QToolTip>

namespace serpentine {
namespace {

Theme systemTheme(std::optional<Theme::Kind> preference) {
    QApplication::setPalette(QPalette());
    const Theme ofPalette = Theme::of(QApplication::palette());
    return preference && !ofPalette.isHighContrast() ? Theme::of(*preference) : ofPalette;
}

} // namespace

Appearance::Appearance(Settings& settings, const QString& language)
    : settings_(settings), systemFamily_(QApplication::font().family()),
      chosenLanguage_(settings.valueOf(Settings::languageChoice())) {
    QApplication::setStyle(new KitStyle);
    installComboBoxAccessibility();
    applyLanguage(language.isEmpty() ? chosenLanguage_ : language);
    applyTheme();
    connect(&settings, &Settings::changed, this, &Appearance::applyChanges);
}

void Appearance::applyLanguage(const QString& code) {
    language_.use(code);
    faces::use(Locales::language());
    QFont font = QApplication::font();
    // Some platforms default to type that is small for a game.
    font.setPointSizeF(std::max(font.pointSizeF(), 10.0));
    font.setFamilies({systemFamily_});
    // An alias such as "Sans Serif" would lose even its Latin letters to a real name after it.
    if (const QStringList fallback = faces::withFallback({}); !fallback.isEmpty())
        font.setFamilies(QStringList{QFontInfo(font).family()} + fallback);
    QApplication::setFont(font);
}

void Appearance::applyTheme() {
    chosenTheme_ = settings_.valueOf(Settings::themeChoice());
    const QHash<QString, Theme::Kind> kinds{{"dark", Theme::Kind::Dark},
                                            {"light", Theme::Kind::Light},
                                            {"contrast", Theme::Kind::HighContrast}};
    const Theme theme = kinds.contains(chosenTheme_) ? Theme::of(kinds[chosenTheme_])
                                                     : systemTheme(desktopPreference_);
    QApplication::setPalette(theme.palette());
    QToolTip::setPalette(theme.palette());
}

void Appearance::setDesktopPreference(std::optional<Theme::Kind> kind) {
    if (std::exchange(desktopPreference_, kind) != kind)
        applyTheme();
}

void Appearance::applyChanges() {
    if (settings_.valueOf(Settings::themeChoice()) != chosenTheme_)
        applyTheme();
    const QString language = settings_.valueOf(Settings::languageChoice());
    if (std::exchange(chosenLanguage_, language) != language) {
        applyLanguage(language);
        Q_EMIT languageChanged();
    }
}

} // namespace serpentine
