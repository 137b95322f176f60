#pragma once

#include "app/game/progress/tally.h"
#include "resources/art/looks.h"
#include "resources/art/scenery.h"

#include <QCoreApplication>

#include <span>
#include <variant>

namespace serpentine {

/// A reward that changes only how things look. A player wears one of each kind.
struct Look {
    Q_DECLARE_TR_FUNCTIONS(Look)

public:
    /// Without a scenery, each game has its own.
    using Place = std::optional<Scenery>;
    /// Each type is a kind, and has the row of `lookKinds` with the same index.
    using Thing = std::variant<Avatar, GemSet, BoardFrame, Place, SnakeSkin, Fruit>;

    /// What the looks of one kind share.
    struct Kind {
        const char* key = nullptr;   ///< Of the player's choice. It is stored.
        const char* title = nullptr; ///< Of its tab.
        const char* next = nullptr;  ///< With %1 for the name of the one that comes next.
        const char* news = nullptr;  ///< With %1 for the name of one that has just been earned.
        const char* game = nullptr;  ///< If set, that game's pages have a button that leads to it.
    };

    /// Translates any of the words in these tables.
    static QString inWords(const char* text);

    const Kind& kind() const;
    QString name() const { return inWords(title); }

    const char* id = nullptr; ///< It is stored, and is unique within its kind.
    const char* title = nullptr;
    Thing thing;
    Price price;
};

std::span<const Look::Kind> lookKinds();
/// Each kind has at least one that is free.
std::span<const Look> allLooks();

} // namespace serpentine
