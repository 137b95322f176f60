#pragma once

#include "app/input/intent.h"
#include "app/input/pad_button.h"
#include "resources/art/symbols.h"

#include <QKeySequence>

#include <functional>
#include <optional>

namespace serpentine {

/// A thing that a player holds, such as a booster. Its picture stands on a button.
struct Token {
    friend bool operator==(const Token& a, const Token& b) {
        return a.id == b.id && a.count == b.count && a.isInHand == b.isInHand;
    }

    QString id; ///< Tells pictures apart.
    Picture picture;
    QString description;
    std::optional<int> count;
    bool isInHand = false; ///< It waits to be aimed.
};

/// Something that the player can ask for, as a button, a menu item and a key.
struct Command {
    QString id;
    QString text;
    QList<QKeySequence> keys;
    bool enabled = true;
    std::function<void()> run;
    bool repeats = false; ///< While its key is held.
    std::optional<PadButton> button;
    std::optional<Symbol> symbol;
    /// Its button is on the pause's card, and not beside the board. Its keys work all the same.
    bool tuckedAway = false;
    Token token;
    bool hasNews = false; ///< Its button has a dot.
};

/// An intent that a stage wants a button for.
struct Offer {
    Intent::Type intent = Intent::Type::Hint;
    QString text;
    bool enabled = true;
    bool helps = false;      ///< A game in which it is used counts as played with help.
    bool tuckedAway = false; ///< As in a `Command`.
    int slot = 0;            ///< As in an `Intent`.
    Token token;
};

} // namespace serpentine
