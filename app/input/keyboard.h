#pragma once

#include "app/input/command.h"
#include "app/input/intent.h"
#include "app/input/key_bindings.h"

/// The one place where keys and a pad's buttons become intents.
namespace serpentine {

/// For a key that reaches the board: moving, confirming and going back.
std::optional<Intent> intentOf(const QKeyEvent& event, const KeyBindings& keys);
std::optional<Intent> intentOf(PadPress press);

/// What a stage offers, as a button with its shortcuts.
Command commandFor(const Offer& offer, const std::function<void(const Intent&)>& send);

QList<QKeySequence> shortcutsFor(Intent::Type intent);
QList<QKeySequence> pauseShortcuts();
QList<QKeySequence> dismissalShortcuts();
/// The name of the command's key or, while a pad is in use, of its button; empty if it has none.
QString controlOf(const Command& command, const KeyBindings& keys, const PadLabels& pad);
/// Names, in the user's layout, the first shortcut that is not a lone player's steering key.
QString shortcutName(const QList<QKeySequence>& shortcuts, const KeyBindings& keys);

/// A menu or the menu bar, where letters are mnemonics.
bool isMenu(const QObject* object);

} // namespace serpentine
