#include "app/settings/settings.h"

#include "app/settings/language.h"

#include <utility>

namespace serpentine {
namespace {
constexpr int formatVersion = 1;
constexpr auto easyStartKey = "easyStart";
constexpr int standardVolume = 80;
constexpr int standardMusicVolume = 70;
} // namespace

Settings::Settings(Roster& roster) : roster_(roster), storage_(roster.folders().settingsFile) {
    noteEasyStart();
    connect(&roster, &Roster::changed, this, &Settings::changed);
}

void Settings::noteEasyStart() {
    startedEasy_ = storage_.isEmpty() || storage_.value(easyStartKey).toBool();
    storage_.addToNextChange(storage_.isEmpty() ? QVariantMap{{easyStartKey, "true"}}
                                                : QVariantMap());
}

void Settings::reload() {
    if (!storage_.reload())
        return;
    noteEasyStart();
    Q_EMIT changed();
}

Choice Settings::themeChoice() {
    return {"theme",
            tr("Theme"),
            {{"system", tr("Same as the computer")},
             {"dark", tr("Dark")},
             //: A theme.
             {"light", tr("Light")},
             {"contrast", tr("High contrast")}},
            "system"};
}

Choice Settings::languageChoice() {
    Choice choice{"language", tr("Language"), {{{}, tr("Same as the computer")}}};
    for (const QString& code : Language::codes())
        choice.options.append({code, Language::nameOf(code)});
    return choice;
}

QString Settings::languageIn(const UserFolders& folders) {
    return IniFile(folders.settingsFile).value(languageChoice().key).toString();
}

Choice Settings::animationChoice() {
    return {"animation",
            tr("Animation speed"),
            {{"70", tr("Slow")}, {"100", tr("Normal")}, {"150", tr("Fast")}},
            "100"};
}

Choice Settings::musicChoice() {
    return {"music",
            tr("Music"),
            {{"off", tr("Off")}, {"zen", tr("Zen only")}, {"everywhere", tr("Everywhere")}},
            "zen"};
}

QString Settings::valueOf(const Choice& choice) const {
    QString value =
        choice.personal ? roster_.current().choices.value(choice.key) : read(choice.key);
    if (!choice.labelOf(value).isEmpty())
        return value;
    return startedEasy_ && !choice.forNewcomers.isEmpty() ? choice.forNewcomers : choice.standard;
}

void Settings::choose(const Choice& choice, const QString& value) {
    if (!choice.personal)
        return write(choice.key, value);
    roster_.setChoices({{choice.key, value}});
}

qreal Settings::animationSpeed() const {
    return valueOf(animationChoice()).toInt() / 100.0;
}

bool Settings::reducedMotion() const {
    const QString chosen = read("reducedMotion");
    return chosen == u"true" || (desktopReducesMotion_ && chosen != u"false");
}

void Settings::setDesktopReducesMotion(bool reduces) {
    if (std::exchange(desktopReducesMotion_, reduces) != reduces)
        Q_EMIT changed();
}

void Settings::setReducedMotion(bool reduced) {
    write("reducedMotion", reduced);
}

int Settings::percentage(const QString& key, int standard) const {
    bool isNumber = false;
    const int percent = read(key).toInt(&isNumber);
    return isNumber && percent >= 0 && percent <= 100 ? percent : standard;
}

int Settings::volume() const {
    return percentage("volume", standardVolume);
}

void Settings::setVolume(int percent) {
    write("volume", percent);
}

int Settings::musicVolume() const {
    return percentage("musicVolume", standardMusicVolume);
}

void Settings::setMusicVolume(int percent) {
    write("musicVolume", percent);
}

bool Settings::muted() const {
    return read("muted") == u"true";
}

void Settings::setMuted(bool muted) {
    write("muted", muted);
}

KeyBindings Settings::keys() const {
    KeyBindings keys = KeyBindings::fromText(read("keys"));
    keys.setLabels(keyLabels_);
    return keys;
}

void Settings::setKeyLabels(const KeyLabels& labels) {
    if (std::exchange(keyLabels_, labels) != labels)
        Q_EMIT changed();
}

void Settings::noteTouch() {
    if (!std::exchange(hasSeenTouch_, true))
        Q_EMIT changed();
}

void Settings::setPadLabels(const PadLabels& labels) {
    if (std::exchange(padLabels_, labels) != labels)
        Q_EMIT changed();
}

void Settings::setKeys(const KeyBindings& keys) {
    write("keys", keys.toText());
}

void Settings::restoreDefaults() {
    QVariantMap removals;
    for (const QString& key : storage_.keysIn("preferences"))
        if (key != u"player") // The store may not have migrated this key yet.
            removals.insert("preferences/" + key, {});
    storage_.change(removals);
    Choices none = roster_.current().choices;
    std::ranges::fill(none, QString());
    if (!none.isEmpty())
        roster_.setChoices(none);
    Q_EMIT changed();
}

QString Settings::read(const QString& key) const {
    return storage_.value("preferences/" + key).toString();
}

void Settings::write(const QString& key, const QVariant& value) {
    // Write the value as text, as it is read back, so that an unchanged value causes no write.
    storage_.change(
        {{"version", QString::number(formatVersion)}, {"preferences/" + key, value.toString()}});
    Q_EMIT changed();
}

} // namespace serpentine
