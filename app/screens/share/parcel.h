#pragma once

#include "app/game/replay/played_game.h"
#include "app/screens/share/postcard.h"

namespace serpentine {

/// A board, a pack or a result, in each of the forms in which it can be sent.
struct Parcel {
    Q_DECLARE_TR_FUNCTIONS(Parcel)

public:
    static Parcel of(const BoardOrPack& content);
    /// The games must be valid. Several are those of a pack.
    static Parcel of(const PlayedGames& games, const Catalogue& catalogue);

    /// The lines, how to open it, and the code. Call it only if there is a code.
    QString message() const;

    Postcard card;
    QStringList lines; ///< What it is.
    QString byline;    ///< Of one game: who played, and their score.
    QString howToOpen;
    Result<Code, QString> code = Code();
    QString suffix;
    std::function<WriteResult(const QString& path)> saveFile;

private:
    /// How a game went, in words that name whoever won.
    struct Story;

    static Story storyOfGame(const PlayedGame& game, const QString& title);
    static Story storyOfMatch(const PlayedGame& game, const QString& title);
    static QString senderOf(const Recording& recording);
    static Parcel ofGame(const PlayedGame& game, const Catalogue& catalogue);
    static Parcel ofPackGames(const PlayedGames& games);
};

} // namespace serpentine
