#include "app/settings/key_bindings.h"

#include <QKeyEvent>
#include <QKeySequence>

#include <algorithm>

namespace serpentine {
namespace {

/// The scan code of a key from its number on a PC keyboard.
constexpr quint32 placeOf([[maybe_unused]] quint32 number) {
#if defined(Q_OS_MACOS)
    return 0; // Qt reports no scan codes there.
#elif defined(Q_OS_WIN)
    return number;
#else
    return number + 8;
#endif
}

constexpr int onPad(Qt::Key key) {
    return QKeyCombination(Qt::KeypadModifier, key).toCombined();
}

std::size_t indexOf(Steering steering) {
    return static_cast<std::size_t>(steering.player) * 4 +
           static_cast<std::size_t>(steering.direction);
}

Steering steeringAt(std::ptrdiff_t index) {
    return {static_cast<int>(index / 4), static_cast<Direction>(index % 4)};
}

} // namespace

Key Key::of(const QKeyEvent& event) {
    const auto key = static_cast<Qt::Key>(event.key());
    const bool arrow = key >= Qt::Key_Left && key <= Qt::Key_Down;
    return {event.modifiers().testFlag(Qt::KeypadModifier) && !arrow ? onPad(key) : key,
            event.nativeScanCode()};
}

QString Key::name() const {
    if (symbol >= Qt::Key_Left && symbol <= Qt::Key_Down)
        return QStringLiteral("←↑→↓").at(symbol - Qt::Key_Left);
    QString text = QKeySequence(symbol).toString(QKeySequence::NativeText);
    // Qt writes a key of the number pad as if two were pressed: "Num+8".
    const qsizetype plus = text.indexOf('+');
    return plus > 0 ? text.remove(plus, 1) : text;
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

// clang-format off
KeyBindings::KeyBindings()
    : keys_{{{Qt::Key_Up}, {Qt::Key_Right}, {Qt::Key_Down}, {Qt::Key_Left},
             {Qt::Key_W, placeOf(17)}, {Qt::Key_D, placeOf(32)},
             {Qt::Key_S, placeOf(31)}, {Qt::Key_A, placeOf(30)},
             {Qt::Key_I, placeOf(23)}, {Qt::Key_L, placeOf(38)},
             {Qt::Key_K, placeOf(37)}, {Qt::Key_J, placeOf(36)},
             {onPad(Qt::Key_8), placeOf(72)}, {onPad(Qt::Key_6), placeOf(77)},
             {onPad(Qt::Key_5), placeOf(76)}, {onPad(Qt::Key_4), placeOf(75)}}} {}
// clang-format on

Key KeyBindings::keyOf(Steering steering) const {
    return keys_.at(indexOf(steering));
}

std::optional<Steering> KeyBindings::steeringOf(Key key) const {
    auto found = key.place != 0 ? std::ranges::find(keys_, key.place, &Key::place) : keys_.end();
    if (found == keys_.end())
        found = std::ranges::find_if(keys_, [key](Key bound) {
            return bound.symbol == key.symbol && (bound.place == 0 || key.place == 0);
        });
    return found == keys_.end() ? std::nullopt : std::optional(steeringAt(found - keys_.begin()));
}

bool KeyBindings::bind(Steering steering, Key key) {
    if (key.isReserved() || steeringOf(key).value_or(steering) != steering)
        return false;
    keys_.at(indexOf(steering)) = key;
    return true;
}

QString KeyBindings::summary(int player) const {
    QStringList names;
    for (const Direction way : {Direction::Up, Direction::Left, Direction::Down, Direction::Right})
        names << keyOf({player, way}).name();
    return names.join(' ');
}

QString KeyBindings::toText() const {
    QStringList parts;
    for (const Key key : keys_)
        parts << QStringLiteral("%1@%2").arg(key.symbol).arg(key.place);
    return parts.join(' ');
}

KeyBindings KeyBindings::fromText(const QString& text) {
    KeyBindings bindings;
    bindings.keys_ = {};
    const QStringList parts = text.split(' ');
    for (std::ptrdiff_t index = 0; index < std::ssize(bindings.keys_); ++index) {
        const QString part = parts.value(index);
        if (!bindings.bind(steeringAt(index),
                           {part.section('@', 0, 0).toInt(), part.section('@', 1).toUInt()}))
            return {};
    }
    return bindings;
}

} // namespace serpentine
