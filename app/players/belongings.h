#pragma once

#include "app/players/player.h"
#include "app/players/user_folders.h"
#include "app/scores/parcels.h"

#include <QCoreApplication>

#include <optional>

namespace serpentine {

/// Players and their files as parcels, and back. Failures are thrown as StoreErrors.
class Belongings {
    Q_DECLARE_TR_FUNCTIONS(serpentine::Belongings)

public:
    /// The kinds of parcel. They are stored.
    static constexpr QLatin1StringView playerKind{"player"};
    static constexpr QLatin1StringView unfinishedKind{"unfinished"};
    static constexpr QLatin1StringView boardKind{"board"};
    /// A player as they were before another was merged into them.
    static constexpr QLatin1StringView mergeTargetKind{"merge-target"};

    explicit Belongings(UserFolders folders) : folders_(std::move(folders)) {}

    static Parcel pack(const Player& player, QLatin1StringView kind = playerKind);
    /// Nothing if the parcel names nobody.
    static std::optional<Player> playerIn(const Parcel& parcel);

    Parcels packUnfinished(const Player& player);
    /// All of My Boards, with the boards that it lists from other folders.
    Parcels packBoards();
    /// A sentence for each file that could not be packed.
    const QStringList& leftOut() const { return leftOut_; }

    /// The id of the game in a parcel of that kind; nothing if its name is not one of ours.
    static std::optional<QUuid> gameIn(const Parcel& unfinished);
    bool hasUnfinished(const Player& player, const Parcel& unfinished) const;
    void unpackUnfinished(const Player& player, const Parcel& unfinished) const;
    void moveUnfinished(const Player& from, const Player& to, const Parcels& unfinished) const;
    void dropUnfinished(const Player& player, const Parcels& unfinished) const;
    /// False if that very file is there already. It gets another name if its own is taken, and
    /// stays within My Boards whatever its name says.
    bool unpackBoard(const Parcel& board) const;

private:
    void packFile(const QString& path, Parcel label, Parcels& parcels);
    QStringList boardsElsewhere() const;

    UserFolders folders_;
    QStringList leftOut_;
};

} // namespace serpentine
