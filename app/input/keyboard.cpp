#include "app/input/keyboard.h"

#include <QKeyEvent>
#include <QMenu>
#include <QMenuBar>

namespace serpentine {
namespace {

/// Binds the letter with and without Shift, which may still be held from a swap.
QList<QKeySequence> letter(Qt::Key key) {
    return {key, Qt::SHIFT | key};
}

Command boosterCommand(int slot) {
    constexpr std::array buttons{PadButton::LeftShoulder, PadButton::Select,
                                 PadButton::RightShoulder};
    return {.id = "booster" + QString::number(slot + 1),
            .keys = {Qt::Key_1 + slot},
            .button = slot < std::ssize(buttons) ? std::optional(buttons.at(slot)) : std::nullopt};
}

Command bareCommand(Intent::Type intent, int slot = 0) {
    using enum Intent::Type;
    switch (intent) {
    case Hint:
        return {.id = "hint",
                .keys = letter(Qt::Key_H) << Qt::Key_F2,
                .button = PadButton::X,
                .symbol = Symbol::Lamp};
    case Undo:
        return {.id = "undo",
                .keys = letter(Qt::Key_U) << QKeySequence::Undo,
                .repeats = true,
                .button = PadButton::LeftShoulder,
                .symbol = Symbol::Undo};
    case Redo:
        return {.id = "redo",
                .keys = letter(Qt::Key_R)
                        << (Qt::CTRL | Qt::Key_Y) << (Qt::CTRL | Qt::SHIFT | Qt::Key_Z),
                .repeats = true,
                .button = PadButton::RightShoulder,
                .symbol = Symbol::Redo};
    case Finish:
        return {.id = "finish",
                .keys = {Qt::CTRL | Qt::Key_F},
                .button = PadButton::Select,
                .symbol = Symbol::Flag};
    case Boost: return boosterCommand(slot);
    case Faster:
        return {.id = "faster",
                .keys = {Qt::Key_Plus, Qt::Key_Equal, Qt::Key_Up},
                .repeats = true,
                .button = PadButton::RightShoulder,
                .symbol = Symbol::Faster};
    case Slower:
        return {.id = "slower",
                .keys = {Qt::Key_Minus, Qt::Key_Down},
                .repeats = true,
                .button = PadButton::LeftShoulder,
                .symbol = Symbol::Slower};
    case Skip:
        return {
            .id = "skip", .keys = {Qt::Key_End}, .button = PadButton::X, .symbol = Symbol::Skip};
    case Move:
    case Confirm:
    case Back: break;
    }
    return {};
}

} // namespace

std::optional<Intent> intentOf(const QKeyEvent& event, const KeyBindings& keys) {
    if (event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier))
        return std::nullopt;
    const bool repeated = event.isAutoRepeat();
    if (const auto steering = keys.steeringOf(Key::of(event)))
        return Intent{Intent::Type::Move, steering->player, steering->direction,
                      event.modifiers().testFlag(Qt::ShiftModifier), repeated};
    switch (event.key()) {
    case Qt::Key_Space:
    case Qt::Key_Return:
    case Qt::Key_Enter: return Intent{.type = Intent::Type::Confirm, .repeated = repeated};
    case Qt::Key_Backspace: return Intent{.type = Intent::Type::Back, .repeated = repeated};
    default: return std::nullopt;
    }
}

std::optional<Intent> intentOf(PadPress press) {
    if (const auto direction = directionOf(press.button))
        return Intent{Intent::Type::Move, press.seat, *direction, false, press.repeated};
    if (press.button == PadButton::A)
        return Intent{Intent::Type::Confirm, press.seat};
    if (press.button == PadButton::B)
        return Intent{Intent::Type::Back, press.seat};
    return std::nullopt;
}

Command commandFor(const Offer& offer, const std::function<void(const Intent&)>& send) {
    Command command = bareCommand(offer.intent, offer.slot);
    command.text = offer.text;
    command.enabled = offer.enabled;
    command.tuckedAway = offer.tuckedAway;
    command.token = offer.token;
    command.run = std::bind_front(send, Intent{.type = offer.intent, .slot = offer.slot});
    return command;
}

QList<QKeySequence> shortcutsFor(Intent::Type intent) {
    return bareCommand(intent).keys;
}

QList<QKeySequence> pauseShortcuts() {
    return letter(Qt::Key_P) << Qt::Key_Pause;
}

QList<QKeySequence> dismissalShortcuts() {
    return letter(Qt::Key_G) << Qt::Key_F3;
}

QString controlOf(const Command& command, const KeyBindings& keys, const PadLabels& pad) {
    return command.button && !pad.isEmpty() ? pad[*command.button]
                                            : shortcutName(command.keys, keys);
}

QString shortcutName(const QList<QKeySequence>& shortcuts, const KeyBindings& keys) {
    for (const QKeySequence& shortcut : shortcuts) {
        const Qt::Key symbol = shortcut[0].key();
        if (symbol < Qt::Key_A || symbol > Qt::Key_Z ||
            shortcut[0].keyboardModifiers().testFlag(Qt::ControlModifier))
            return shortcut.toString(QKeySequence::NativeText);
        const Key key = keys.keyForLetter(static_cast<char>(symbol));
        if (const auto steering = keys.steeringOf(key);
            !steering || steering->player >= KeyBindings::setsOfALonePlayer)
            return keys.nameOf(key);
    }
    return {};
}

bool isMenu(const QObject* object) {
    return qobject_cast<const QMenu*>(object) || qobject_cast<const QMenuBar*>(object);
}

} // namespace serpentine
