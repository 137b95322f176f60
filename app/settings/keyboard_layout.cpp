#include "app/settings/keyboard_layout.h"

#include "app/input/desktop_layout.h"
#include "app/input/keyboard.h"
#include "app/settings/settings.h"

#include <QApplication>
#include <QKeyEvent>
#include <QScopedValueRollback>

#include <algorithm>

namespace serpentine {
namespace {

bool isOfAnotherScript(const QString& label) {
    const QChar::Script script = label.isEmpty() ? QChar::Script_Common : label.front().script();
    return script != QChar::Script_Common && script != QChar::Script_Latin;
}

QKeyEvent copyOf(const QKeyEvent& press, QEvent::Type type, int key, const QString& text) {
    return {type,
            key,
            press.modifiers(),
            press.nativeScanCode(),
            press.nativeVirtualKey(),
            press.nativeModifiers(),
            text,
            press.isAutoRepeat()};
}

} // namespace

KeyboardLayout::KeyboardLayout(Settings& settings)
    : settings_(settings),
      desktop_(watchDesktopLayout(std::bind_front(&Settings::setKeyLabels, &settings))) {
    qApp->installEventFilter(this);
}

// A press gets this far only if it has matched no shortcut.
bool KeyboardLayout::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() != QEvent::KeyPress || !watched->isWidgetType() || sendingTwin_)
        return false;
    const auto& press = *static_cast<QKeyEvent*>(event);
    const char latin = Key::of(press).usSymbol();
    if (latin == 0)
        return false;
    if (!desktop_)
        learnFrom(press);
    if (!needsLatinTwin(*watched, press))
        return false;

    // Menus find their mnemonics by the text, which elsewhere stays what was typed.
    QKeyEvent twin = copyOf(press, QEvent::KeyPress, latin,
                            isMenu(watched) ? QChar::fromLatin1(latin) : press.text());
    const QScopedValueRollback sending(sendingTwin_, true);
    QApplication::sendEvent(watched, &twin);
    event->accept();
    return true;
}

void KeyboardLayout::learnFrom(const QKeyEvent& press) {
    const Key key = Key::of(press);
    if (press.modifiers().testAnyFlags(Qt::ShiftModifier | Qt::GroupSwitchModifier) ||
        key.name().size() != 1)
        return;
    KeyLabels labels = settings_.keyLabels();
    labels.insert(key.place, key.name());
    settings_.setKeyLabels(labels);
}

bool KeyboardLayout::needsLatinTwin(QObject& receiver, const QKeyEvent& press) const {
    const Key key = Key::of(press);
    const auto isLetter = [](int symbol) { return symbol >= Qt::Key_A && symbol <= Qt::Key_Z; };
    // Such a layout may have a sign in a letter's place, as Greek has for Q.
    const bool displaced = isLetter(key.usSymbol()) && !isLetter(key.symbol) &&
                           std::ranges::any_of(settings_.keyLabels(), isOfAnotherScript);
    const bool foreign = key.name().size() == 1 && isOfAnotherScript(key.name());
    if (!displaced && !foreign)
        return false;
    if (isMenu(&receiver))
        return true;

    // A text field, or a board that the key steers, needs the original key.
    QKeyEvent claim = copyOf(press, QEvent::ShortcutOverride, press.key(), press.text());
    claim.ignore();
    QApplication::sendEvent(&receiver, &claim);
    return !claim.isAccepted();
}

} // namespace serpentine
