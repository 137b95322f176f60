#include "app/play/keyboard.h"

#include <QKeyEvent>

namespace serpentine {
namespace {

Command shortcutsFor(Intent::Type intent) {
    using enum Intent::Type;
    switch (intent) {
    case Hint: return {.id = "hint", .keys = {Qt::Key_H}};
    case Undo: return {.id = "undo", .keys = {Qt::Key_U, QKeySequence::Undo}};
    case Redo:
        return {.id = "redo",
                .keys = {Qt::Key_R, Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y}};
    case Finish: return {.id = "finish", .keys = {Qt::CTRL | Qt::Key_F}};
    case Faster: return {.id = "faster", .keys = {Qt::Key_Plus, Qt::Key_Up}};
    case Slower: return {.id = "slower", .keys = {Qt::Key_Minus, Qt::Key_Down}};
    case Move:
    case Confirm:
    case Back: break;
    }
    return {};
}

} // namespace

std::optional<Intent> intentOf(const QKeyEvent& event, const KeyBindings& keys) {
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

Command commandFor(const Offer& offer, const std::function<void(const Intent&)>& send) {
    Command command = shortcutsFor(offer.intent);
    command.text = offer.text;
    command.enabled = offer.enabled;
    command.run = std::bind_front(send, Intent{offer.intent});
    return command;
}

} // namespace serpentine
