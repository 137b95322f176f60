#include "app/input/key.h"

#include "resources/theme/system_keys.h"

#include <QKeyEvent>

#include <algorithm>
#include <array>
#include <string_view>

namespace serpentine {
namespace {

using system_keys::linuxOffset;
using system_keys::placeOf;

/// A PC keyboard's keys by their numbers. A space stands for one that types nothing.
constexpr std::string_view usKeyboard = "  1234567890-=  QWERTYUIOP[]  ASDFGHJKL;'` \\ZXCVBNM,./";

/// Whether a key's number is portable. Keys past F12 are not, but keep their symbols in any layout.
constexpr bool isNumberedAlike(quint32 number) {
    constexpr quint32 f12 = 88;
    return placeOf(0) == linuxOffset || (number > 0 && number <= f12);
}

constexpr int onPad(int key) {
    return key | Qt::KeypadModifier;
}

/// What the digits 0 to 9 of the number pad are without Num Lock.
constexpr std::array unlockedPad{Qt::Key_Insert, Qt::Key_End,   Qt::Key_Down,  Qt::Key_PageDown,
                                 Qt::Key_Left,   Qt::Key_Clear, Qt::Key_Right, Qt::Key_Home,
                                 Qt::Key_Up,     Qt::Key_PageUp};

bool isArrow(int symbol) {
    return symbol >= Qt::Key_Left && symbol <= Qt::Key_Down;
}

} // namespace

Key Key::of(const QKeyEvent& event) {
    bool isOnPad = event.modifiers().testFlag(Qt::KeypadModifier);
#ifdef Q_OS_MACOS
    isOnPad = isOnPad && !isArrow(event.key()); // macOS counts the arrows as part of the pad.
#endif
    if (!isOnPad)
        return {event.key(), event.nativeScanCode()};
    const auto digit =
        static_cast<int>(std::ranges::find(unlockedPad, event.key()) - unlockedPad.begin());
    return {onPad(digit < std::ssize(unlockedPad) ? Qt::Key_0 + digit : event.key()),
            event.nativeScanCode()};
}

Key Key::onUsKeyboard(char symbol) {
    return {symbol, placeOf(usKeyboard.find(symbol))};
}

Key Key::onNumberPad(int digit) {
    constexpr std::array<std::size_t, 9> numbers{79, 80, 81, 75, 76, 77, 71, 72, 73};
    return {onPad(Qt::Key_0 + digit), placeOf(numbers.at(digit - 1))};
}

Key Key::fromText(const QString& text) {
    const quint32 number = text.section('@', 1).toUInt() - linuxOffset;
    return {text.section('@', 0, 0).toInt(), isNumberedAlike(number) ? placeOf(number) : 0};
}

QString Key::toText() const {
    const quint32 number = place - placeOf(0);
    return QStringLiteral("%1@%2").arg(symbol).arg(isNumberedAlike(number) ? number + linuxOffset
                                                                           : 0);
}

QString Key::name() const {
    if (isArrow(symbol))
        return QStringLiteral("←↑→↓").at(symbol - Qt::Key_Left);
    if (symbol >= Qt::Key_Dead_Grave && symbol <= Qt::Key_Dead_Ogonek)
        return QStringLiteral("`´^~¯˘˙¨˚˝ˇ¸˛").at(symbol - Qt::Key_Dead_Grave);
    QString text = QKeySequence(symbol).toString(QKeySequence::NativeText);
    // Qt writes a key of the number pad as if two were pressed: "Num+8".
    const qsizetype plus = text.indexOf('+');
    // A long word for the pad, as in German, is set off from the key.
    return plus > 0 ? text.replace(plus, 1, plus > 3 ? " " : "") : text;
}

char Key::usSymbol() const {
    const std::size_t number = place - placeOf(0);
    return number < usKeyboard.size() && usKeyboard[number] != ' ' ? usKeyboard[number] : '\0';
}

bool Key::isReserved() const {
    constexpr std::array reserved{Qt::Key_Escape, Qt::Key_P,       Qt::Key_Pause,  Qt::Key_Space,
                                  Qt::Key_Tab,    Qt::Key_Backtab, Qt::Key_Return, Qt::Key_Enter,
                                  Qt::Key_AltGr,  Qt::Key_H,       Qt::Key_U,      Qt::Key_R,
                                  Qt::Key_unknown};
    // The range holds the modifiers, the locks and the function keys.
    return symbol <= 0 || (symbol >= Qt::Key_Shift && symbol <= Qt::Key_Menu) ||
           std::ranges::find(reserved, symbol) != reserved.end();
}

QString keyLabel(const QString& character) {
    // Some letters have no capital of their own: ß, and the Greek ς, whose capital is on another
    // key.
    const QString capital = character.toUpper();
    return capital.toLower() == character ? capital : character;
}

} // namespace serpentine
